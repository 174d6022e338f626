"""Leading through the checks from a terminal, with the barn stopped and its parts to ourselves."""

from collections.abc import Iterator
from contextlib import closing, suppress
from enum import StrEnum
from typing import NamedTuple

from firmware import checks
from firmware.doctor.parts import Parts
from firmware.errors import Failure
from firmware.messages.tuning import CheckStep, Tuning
from firmware.service.devices import claiming_pins
from firmware.speech import lines
from firmware.speech.clip_folder import english
from hardware.button import Button, Buttons, Edge
from hardware.gestures import Gestures
from hardware.lights import BEAT, Lighting
from hardware.reader.iso14443 import Garbled
from hardware.reader.poller import Gain, ReaderDown, Reading
from hardware.reader.rc522 import ReaderFault

BUTTON_PATIENCE = 10.0


class Verdict(StrEnum):
    OK = "ok"
    FAILED = "FAILED"
    # Only a person can tell, and there was none to ask.
    UNCONFIRMED = "unconfirmed"


class Finding(NamedTuple):
    part: str
    verdict: Verdict
    detail: str


def check_the_parts(parts: Parts) -> Iterator[Finding]:
    """The phone's checks, and those that only a terminal needs or has."""
    found = list(_reach_the_reader(parts))
    yield from found
    reached = all(finding.verdict is Verdict.OK for finding in found)
    for part, check in checks.CHECKS.items():
        try:
            if reached or part != "reader":
                yield _finding(parts, part, follow(check(lambda: parts.tuning), parts))
            if part == "light":
                yield from _seat_lights(parts)
        except Failure as error:
            yield Finding(part, Verdict.FAILED, str(error))


def follow(check: checks.Check, parts: Parts) -> str:
    reply = None
    try:
        while True:
            step = check.send(reply)
            reply = None if isinstance(step, Tuning) else _do(step, parts)
            if isinstance(step, Tuning):
                parts.tune(step)
    except StopIteration as end:
        return str(end.value)


def listen(parts: Parts, gain: Gain) -> Reading:
    parts.poller.survey = gain
    while True:
        parts.clock.sleep_until(parts.poller.deadline)
        for event in parts.poller.poll():
            if isinstance(event, ReaderDown):
                raise Failure(f"{event.reason}. {parts.words(checks.NO_CONTACT)}")
            if isinstance(event, Reading):
                return event


def _do(step: CheckStep, parts: Parts) -> checks.Reply:
    if step.awaits_a_press:
        return _press(step, parts)
    if step.gain and not step.choices:
        return listen(parts, step.gain)
    if step.speaks and (trouble := parts.play(english().takes(lines.CHECK_SOUND.clip)[0])):
        raise Failure(
            f"{trouble}: plug the speaker in, or choose a card from `aplay -l` with "
            "`sudo make install CARD=name`, and check that this user is in the audio group"
        )
    if step.colour:
        _show(Lighting(step.colour), parts)
    return parts.ask(step)


def _reach_the_reader(parts: Parts) -> Iterator[Finding]:
    try:
        reader = parts.reader
    except Failure as error:
        yield Finding("SPI", Verdict.FAILED, str(error))
        return
    yield Finding("SPI", Verdict.OK, "it is on, and this user has permission to use it")
    try:
        version = reader.start()
        with suppress(Garbled):
            reader.read_newcomer()
        reader.stop()
    except (ReaderFault, OSError) as fault:
        yield Finding("chip", Verdict.FAILED, f"{fault}. {parts.words(checks.NO_CONTACT)}")
    else:
        make = "an MFRC522" if version in (0x91, 0x92) else "a clone, which may work as well"
        yield Finding("chip", Verdict.OK, f"version {version:02X}, {make}")


def _seat_lights(parts: Parts) -> Iterator[Finding]:
    """The first build has none, so it is enough to say so once."""
    for seat in range(1, len(parts.settings.wiring.seat_lights) + 1):
        _show(Lighting(lit=frozenset({seat})), parts)
        reply = parts.ask(CheckStep("light", "seat", ("lit", "dark", "none"), seat))
        if reply == "none":
            return
        outcomes = {None: checks.UNCONFIRMED, "lit": checks.OK}
        yield _finding(parts, f"seat {seat} light", outcomes.get(reply, "seat-dark"))


def _show(lighting: Lighting, parts: Parts) -> None:
    parts.clock.sleep(BEAT + 0.01)
    parts.lights.show(lighting, parts.clock.now())


def _press(step: CheckStep, parts: Parts) -> checks.Reply:
    edges: list[Edge] = []
    with claiming_pins():
        buttons = Buttons(parts.settings.wiring, parts.pins, parts.clock, edges.append)
    with closing(buttons):
        if buttons.is_closed(Button.MOO):
            return "unfelt"
        if not parts.will_press(step):
            return None
        give_up_at = parts.clock.now() + BUTTON_PATIENCE
        while parts.clock.now() < give_up_at:
            # A spike on the wire makes no gesture.
            moo = [edge for edge in edges if edge.button is Button.MOO]
            gestures = Gestures(Button.MOO, parts.settings.button)
            if any(map(gestures.handle, moo)) and not moo[-1].closed:
                return checks.PRESSED
            parts.clock.sleep(0.05)
    return "unfelt"


def _finding(parts: Parts, part: str, outcome: str) -> Finding:
    if outcome == checks.UNCONFIRMED:
        return Finding(part, Verdict.UNCONFIRMED, "only a person can tell")
    if outcome != checks.OK:
        return Finding(part, Verdict.FAILED, parts.words(outcome))
    return Finding(part, Verdict.OK, f"gain {parts.tuning.gain}" if part == "reader" else "")
