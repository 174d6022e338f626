"""One check for each part. A failure always names its remedy."""

from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from engine.house_rules import HouseRules
from engine.pieces import Piece
from firmware.decks.catalogue import Catalogue
from firmware.doctor.parts import Parts
from firmware.errors import Failure
from firmware.files import readable
from firmware.messages.days import zone_called
from firmware.service.devices import claiming_pins
from firmware.speech import lines
from firmware.speech.clip_folder import english, shipped
from firmware.speech.library import read_library
from hardware.button import Button, Buttons, Edge
from hardware.gestures import ButtonSettings, Gestures
from hardware.lights import BEAT, Colour, Lighting, Lights
from hardware.reader.iso14443 import Garbled
from hardware.reader.rc522 import ReaderFault

BUTTON_PATIENCE = 10.0
CHECK_THE_WIRES = "unplug, and check the reader's seven wires and their solder joints"


class Verdict(StrEnum):
    OK = "ok"
    FAILED = "FAILED"
    # Only a person can tell, and there was none to ask.
    UNCONFIRMED = "unconfirmed"


class Finding(NamedTuple):
    part: str
    verdict: Verdict
    detail: str


def check_reader(parts: Parts) -> Iterator[Finding]:
    try:
        reader = parts.reader()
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
        yield Finding("chip", Verdict.FAILED, f"{fault}: {CHECK_THE_WIRES}")
    else:
        make = "an MFRC522" if version in (0x91, 0x92) else "a clone, which may work as well"
        yield Finding("chip", Verdict.OK, f"version {version:02X}, {make}")


def check_lights(parts: Parts) -> Iterator[Finding]:
    wiring = parts.settings.wiring
    colours = (Colour.RED, Colour.GREEN, Colour.BLUE)
    lamps = [
        (f"{colour.name.lower()} light", Lighting(colour), pin, wiring.rgb_common == "cathode")
        for colour, pin in zip(colours, wiring.rgb, strict=True)
    ] + [
        (f"seat {seat} light", Lighting(lit=frozenset({seat})), pin, True)
        for seat, pin in enumerate(wiring.seat_lights, 1)
    ]
    try:
        pins = parts.pins()
        with claiming_pins():
            lights = Lights(wiring, pins)
    except Failure as error:
        yield Finding("lights", Verdict.FAILED, str(error))
        return
    with closing(lights):
        for name, lighting, pin, level in lamps:
            parts.clock.sleep(BEAT + 0.01)
            lights.show(lighting, parts.clock.now())
            setting = "`seat_lights` if you have none" if lighting.lit else "`rgb` and `rgb_common`"
            remedy = f"check the LED's way round, its resistor and wire, and {setting}"
            yield _as_told(name, parts.sees(name, pin, level), f"GPIO {pin}", remedy)


def check_button(parts: Parts) -> Iterator[Finding]:
    wiring, clock = parts.settings.wiring, parts.clock
    edges: list[Edge] = []
    try:
        pins = parts.pins()
        with claiming_pins():
            buttons = Buttons(wiring, pins, clock, edges.append)
    except Failure as error:
        yield Finding("button", Verdict.FAILED, str(error))
        return
    with closing(buttons):
        worked: bool | None = None
        if buttons.is_closed(Button.MOO):
            worked = False
        elif parts.will_press(wiring.moo_button):
            give_up_at = clock.now() + BUTTON_PATIENCE
            while (
                not (worked := _let_go(edges, parts.settings.button)) and clock.now() < give_up_at
            ):
                clock.sleep(0.05)
    remedy = "wire its COM tab to ground, and its NO tab (not NC) to that pin"
    yield _as_told("button", worked, f"GPIO {wiring.moo_button}", remedy)


def check_speaker(parts: Parts) -> Iterator[Finding]:
    name_it = "choose a card from `aplay -l` with `sudo make install CARD=name`"
    if trouble := parts.play(english().takes(lines.READY.clip)[0]):
        remedy = f"{name_it}, and check that this user is in the audio group"
        yield Finding("speaker", Verdict.FAILED, f"{trouble}: {remedy}")
    else:
        card = f"card {parts.settings.sound.card or 'default'}"
        yield _as_told("speaker", parts.hears(), card, f"check its wires, or {name_it}")


def check_sounds(folder: Path, language: str) -> Iterator[Finding]:
    library = read_library(folder)
    unused = dict(library.unused)
    if recordings := library.in_language(language):
        from hardware.mixer import decode

        broken = (path for path in recordings.values() if not decode(path))
        unused |= dict.fromkeys(broken, "it cannot be played; save it again as WAV")
    for path, reason in sorted(unused.items()):
        name = readable(path.name)
        yield Finding("sounds", Verdict.FAILED, f"{name} is not used, because {reason}")
    if not shipped(language):
        voiced = library.voices[language].manifest if language in library.voices else {}
        if missing := len(english().manifest.keys() - voiced.keys()):
            remedy = f"run `uno-moo voice --language {language}`"
            yield Finding("voice", Verdict.FAILED, f"{missing} lines are said in English: {remedy}")


def check_tags(
    tagged: Collection[Piece], rules: HouseRules, catalogue: Catalogue
) -> Iterator[Finding]:
    """A game that nobody has begun to tag is not owned, unless there are no tags at all."""
    games = [game.under(rules) for game in catalogue.games]
    for game in [game for game in games if set(game.pieces) & set(tagged)] or games[:1]:
        missing = [str(piece) for piece in game.pieces if piece not in tagged]
        if missing:
            names = ", ".join(missing[:8]) + (
                f" and {len(missing) - 8} more" if missing[8:] else ""
            )
            remedy = 'start the barn, and choose "Tag some pieces" in its menu if it does not ask'
            yield Finding("tags", Verdict.FAILED, f"no tag for {names}: {remedy}")
        else:
            yield Finding("tags", Verdict.OK, f"all {len(game.pieces)} {game.noun}s have one")


def check_zone(name: str | None) -> Iterator[Finding]:
    if zone_called(name):
        yield Finding("time zone", Verdict.OK, f"days are counted in {name}")
    else:
        own = f"days are counted in this computer's {datetime.now().astimezone():%Z (UTC%z)}"
        yield Finding("time zone", Verdict.OK, f"{own}, until a paired phone opens the page")


def _let_go(edges: list[Edge], settings: ButtonSettings) -> bool:
    """A spike on the wire is no press."""
    moo, gestures = [e for e in edges if e.button is Button.MOO], Gestures(Button.MOO, settings)
    return any(gestures.handle(edge) for edge in moo) and not moo[-1].closed


def _as_told(part: str, works: bool | None, where: str, remedy: str) -> Finding:
    if works is None:
        return Finding(part, Verdict.UNCONFIRMED, f"{where}: only a person can tell")
    if works:
        return Finding(part, Verdict.OK, where)
    return Finding(part, Verdict.FAILED, f"{where}: {remedy}")
