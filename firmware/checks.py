"""The checks of a build, which a phone and `uno-moo doctor` both lead through.

A check touches no device. It yields a step and is sent the reply, or it yields a tuning that is to
be kept. It returns `OK`, or `UNCONFIRMED` if there was nobody to ask, or the key of a remedy.
"""

from collections.abc import Callable, Generator, Iterable
from functools import partial
from typing import get_args

from msgspec.structs import replace

from firmware.messages.tuning import CheckStep, Part, Tuning
from hardware.lights import Colour
from hardware.reader.poller import Gain, Reading

OK, UNCONFIRMED = "ok", "unconfirmed"
# These are replies from the parts themselves.
PRESSED, NO_CONTACT = "pressed", "reader-wires"
# The share of looks that must find a sticker.
READS_WELL = 0.9
RUMMAGE_SECONDS = 30
PRIMARIES = {"red": Colour.RED, "green": Colour.GREEN, "blue": Colour.BLUE}

Reply = str | Reading | None
Check = Generator[CheckStep | Tuning, Reply, str]
# It gives the tuning as it is now, since the menu may change that in the middle of a check.
Current = Callable[[], Tuning]


def sound(tuning: Current) -> Check:
    step = CheckStep("sound", "sound", ("heard", "repeat", "quiet", "silent"), speaks=True)
    while True:
        match (yield step):
            case "quiet" if not tuning().full_volume:
                yield replace(tuning(), full_volume=True)
            case "repeat":
                pass
            case reply:
                return _told(reply, "heard", f"sound-{reply}")


def light(tuning: Current) -> Check:
    """The builder names the colour that each wire gives, which shows any that are swapped."""
    seen, common = (yield from _colours_seen(PRIMARIES.values())), tuning().rgb_common
    if seen == ["mixed"] and "rgb_common" not in tuning().fixed:
        # A light with the other common leg shows the opposite of each colour that it is given.
        common = "anode" if common == "cathode" else "cathode"
        seen = yield from _colours_seen((Colour.CYAN, Colour.PURPLE, Colour.YELLOW))
    if set(seen) != set(PRIMARIES):
        return _told(seen[-1], None, "light-dark" if "dark" in seen else "light-mixed")
    if seen != list(PRIMARIES) and "rgb" in tuning().fixed:
        return "light-fixed"
    red, green, blue = (tuning().rgb[seen.index(name)] for name in PRIMARIES)
    yield replace(tuning(), rgb=(red, green, blue), rgb_common=common)
    return OK


def _colours_seen(colours: Iterable[Colour]) -> Generator[CheckStep, Reply, list[Reply]]:
    seen = []
    for number, colour in enumerate(colours, 1):
        choices = (*PRIMARIES, "mixed", "dark")
        seen.append((yield CheckStep("light", "light", choices, number, colour=colour)))
        if seen[-1] not in PRIMARIES:
            break
    return seen


def button(_: Current) -> Check:
    reply = yield CheckStep("button", "button", ("unfelt",), awaits_a_press=True)
    return _told(reply, PRESSED, "button-unfelt")


def reader(tuning: Current) -> Check:
    """It keeps the gain that reads a sticker best, of those that do not hear the played figures."""
    step = partial(CheckStep, "reader")
    gain, share = tuning().gain, 0.0
    gains: tuple[Gain, ...] = (gain,) if "gain" in tuning().fixed else get_args(Gain)
    while isinstance(reply := (yield step("sticker", ("next",), gain=gain, meter=share)), Reading):
        if (share := reply.share) < READS_WELL:
            # The meter must not stay empty for a sticker that only another gain can read.
            gain = gains[(gains.index(gain) + 1) % len(gains)]
    if reply != "next":
        return _told(reply, None, NO_CONTACT)

    shares: dict[Gain, float] = {}
    for gain in gains:
        reply = yield step("gains", gain=gain, meter=len(shares) / len(gains))
        if not isinstance(reply, Reading):
            return NO_CONTACT
        shares[gain] = reply.share
    if not (good := [gain for gain in gains if shares[gain] >= READS_WELL]):
        return "reader-weak"
    # This one is the least likely to hear too much, should the rest be skipped.
    yield replace(tuning(), gain=tuning().gain if tuning().gain in good else min(good))

    yield step("rummage", ("stirring",))
    for gain in sorted(good, key=lambda gain: (shares[gain], gain), reverse=True):
        if (outcome := (yield from rummage(gain))) == OK:
            yield replace(tuning(), gain=gain)
        if outcome != "reader-hears":
            break
    return outcome


def rummage(gain: Gain) -> Check:
    quiet_for = 0.0
    while quiet_for < RUMMAGE_SECONDS:
        reply = yield CheckStep("reader", "stir", gain=gain, meter=quiet_for / RUMMAGE_SECONDS)
        if not isinstance(reply, Reading):
            return NO_CONTACT
        if reply.reads:
            return "reader-hears"
        quiet_for += reply.seconds
    return OK


CHECKS: dict[Part, Callable[[Current], Check]] = {
    "sound": sound,
    "light": light,
    "button": button,
    "reader": reader,
}


def tour(tuning: Current) -> Check:
    """Every check in turn. A new barn goes on where it was, as most remedies need it unplugged."""
    parts, skipped, to_do = list(CHECKS), 0, tuning().to_do
    for part in parts[parts.index(to_do) if to_do in CHECKS else 0 :]:
        if tuning().to_do not in (None, part):
            yield replace(tuning(), to_do=part)
        while (outcome := (yield from CHECKS[part](tuning))) != OK:
            if (yield CheckStep(part, outcome, ("again", "skip"))) == "skip":
                skipped += 1
                break
    yield CheckStep(part, "some-skipped" if skipped else "done", ("finish",))
    return OK


def _told(reply: Reply, good: str | None, remedy: str) -> str:
    return UNCONFIRMED if reply is None else OK if reply == good else remedy
