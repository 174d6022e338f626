"""Table scripts: one step a line, each a thing done to the hardware."""

import io
import re
from collections.abc import Callable

from msgspec.structs import replace

from engine.games import MOST_SEATS, plain
from engine.house_rules import RULES
from engine.pieces import Piece
from firmware.decks.catalogue import Catalogue
from firmware.decks.rules_and_targets import check_activity, check_deal, house_rules, read_targets
from firmware.errors import as_bad_input, unknown
from firmware.messages.days import read_day
from firmware.messages.names import tidy, tidy_all
from firmware.messages.practice import Cue
from firmware.messages.requests import EndGame, FixTable, MarkSentence, NewPractice, Undo
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.options import read_options
from firmware.store.dates import noon_on
from hardware.reader.uid import parse_uid

Step = Callable[[VirtualBarn], None]

LONGEST_STEP = 86_400


def read_script(text: str, source: str, catalogue: Catalogue) -> list[Step]:
    steps = []
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        with as_bad_input(f"{source}, line {number}"):
            if step := read_step(line, number, catalogue):
                steps.append(step)
    return steps


def read_step(line: str, number: int, catalogue: Catalogue) -> Step | None:
    """The step on this line, or None for a blank or a comment; else ValueError."""
    words = line.partition("#")[0].split()
    if not words:
        return None
    verb, rest = words[0].lower(), " ".join(words[1:])
    if verb in ("practise", "practice"):
        # A name keeps its capitals.
        return _practise(rest, catalogue)
    if verb == "mark":
        return _mark(rest)
    if verb in _WITH_WORDS:
        return _WITH_WORDS[verb](rest.lower(), catalogue)
    if verb not in VERBS:
        raise unknown("step", verb, VERBS)
    if rest:
        raise ValueError(f"{verb!r} takes nothing after it, but {rest[:40]!r} follows")
    if verb == "status":
        return lambda barn: barn.publish(replace(barn.status, line=number))
    return _BARE[verb]


def _start(text: str, catalogue: Catalogue) -> Step:
    name, _, rest = text.partition(" ")
    usual = catalogue.game(plain(name))
    options = read_options(rest, ["players", *RULES])
    uncounted = options.get("hands") == "hidden" and "players" not in options
    players = None if uncounted else _whole_number(options, "players", f"start {name} players=2")
    game = usual.under(house_rules(options, catalogue))
    check_deal(game, players)
    return lambda barn: barn.start(game, players)


def _fix(text: str, _catalogue: Catalogue) -> Step:
    example = "fix turn=2 hands=4,0,3"
    options = read_options(text, ["turn", "hands"])
    turn = _whole_number(options, "turn", example)
    if not re.fullmatch(r"[0-9]{1,4}(,[0-9]{1,4})+", hands := options.get("hands", "")):
        raise ValueError(f"'hands' needs a count for each seat, as in {example!r}")
    counts = tuple(map(int, hands.split(",")))
    if not 1 <= turn <= len(counts):
        raise ValueError(f"'turn' must be one of the {len(counts)} seats, not {turn}")
    return lambda barn: barn.request(FixTable(turn, counts))


def _practise(text: str, catalogue: Catalogue) -> Step:
    word, _, rest = text.partition(" ")
    activity = catalogue.activity(word.lower())
    options = read_options(rest, ["child", "targets", "tries", "minutes", "deck", "check"])
    names = tidy_all(options["child"].split(",")) if "child" in options else []
    targets = read_targets(options["targets"], catalogue) if "targets" in options else ()
    tries, minutes = (
        _whole_number(options, key, f"practise find {key}=10") if key in options else None
        for key in ("tries", "minutes")
    )
    if 0 in (tries, minutes):
        raise ValueError("a practice needs at least one try, or one minute")
    if (check := options.get("check", "off").lower()) not in ("on", "off"):
        raise ValueError(f"'check' can be on or off, not {check[:40]!r}")
    deck = catalogue.game(plain(options["deck"])).name if "deck" in options else None
    request = NewPractice(activity.name, tuple(names), targets, tries, minutes, deck)
    request = replace(request, check=check == "on", may_join=True)
    check_activity(request, catalogue)
    return lambda barn: barn.start_with(request)


def _mark(text: str) -> Step:
    word, _, rest = text.partition(" ")
    options = read_options(rest, ["cue", "child", "seat"])
    word, cue = word.lower(), options.get("cue", Cue.NONE).lower()
    if word not in ("right", "wrong"):
        raise unknown("mark", word, ("right", "wrong"))
    if cue not in list(Cue):
        raise ValueError(f"'cue' can be {' or '.join(Cue)}, not {cue[:40]!r}")
    child = tidy(options["child"]) if "child" in options else None
    if child == "":
        raise ValueError("'child' needs a name, as in 'mark right child=A'")
    seat = _whole_number(options, "seat", "mark right seat=2") if "seat" in options else None
    if seat is not None and not 1 <= seat <= MOST_SEATS:
        raise ValueError(f"'seat' must be from 1 to {MOST_SEATS}, not {seat}")
    request = MarkSentence(word == "right", Cue(cue), child, seat, may_join=True)
    return lambda barn: barn.request(request)


def _date(text: str, _catalogue: Catalogue) -> Step:
    day = read_day(text)
    noon_on(day, None)
    return lambda barn: barn.calendar.set(noon_on(day, barn.zone), barn.clock.now())


def _place(text: str, catalogue: Catalogue) -> Step:
    if text == "wanted":
        return VirtualBarn.place_wanted
    tag = _tag(text, catalogue)
    return lambda barn: barn.place(tag)


def _show(text: str, catalogue: Catalogue) -> Step:
    tag = _tag(text, catalogue)
    return lambda barn: barn.show(tag)


def _press(text: str, _catalogue: Catalogue) -> Step:
    seconds = _seconds(text)
    return lambda barn: barn.press(seconds)


def _wait(text: str, _catalogue: Catalogue) -> Step:
    seconds = _seconds(text)
    return lambda barn: barn.wait(seconds)


def _choose(suit: str, catalogue: Catalogue) -> Step:
    if suit not in catalogue.suits:
        raise unknown("suit", suit, catalogue.suits)
    return lambda barn: barn.choose(suit)


def _tag(text: str, catalogue: Catalogue) -> Piece | bytes:
    word, _, uid = text.partition(" ")
    return parse_uid(uid.upper()) if word == "tag" else catalogue.piece(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text) or float(text) > LONGEST_STEP:
        raise ValueError(f"give seconds from 0 to {LONGEST_STEP}, such as 1.5, not {text[:40]!r}")
    return float(text)


def _whole_number(options: dict[str, str], key: str, example: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", value := options.pop(key, "")):
        raise ValueError(f"{key!r} needs a whole number, as in {example!r}")
    return int(value)


_WITH_WORDS: dict[str, Callable[[str, Catalogue], Step]] = {
    "start": _start,
    "place": _place,
    "show": _show,
    "press": _press,
    "wait": _wait,
    "choose": _choose,
    "fix": _fix,
    "practise": _practise,
    "date": _date,
}
_BARE: dict[str, Step] = {
    "lift": VirtualBarn.lift,
    "tap": VirtualBarn.tap,
    "hold": VirtualBarn.hold,
    "undo": lambda barn: barn.request(Undo()),
    "end": lambda barn: barn.request(EndGame()),
    "power-cut": VirtualBarn.power_cut,
}
VERBS = [*_WITH_WORDS, "mark", *_BARE, "status"]
