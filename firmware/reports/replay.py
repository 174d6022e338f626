"""A past game in words: its outcome, and a script that plays to the same end at default timings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine import facts
from engine.moves import (
    Call,
    Catch,
    Choose,
    Draw,
    Fix,
    Help,
    Keep,
    LateCall,
    Place,
    SayIt,
    TimeUp,
    Win,
)
from engine.state import Phase
from firmware.messages.memory import Entry
from firmware.speech.language import Language
from firmware.store.history import PastGame

# Any sooner, a tap would be taken for the call that was missed.
TOO_LATE_TO_CALL = "wait 6"


def as_script(entries: Sequence[Entry]) -> str:
    dealt = entries[0].state
    rules = (f"{rule}={word}" for rule, word in dealt.rules.unusual().items() if rule != "minutes")
    players = [f"players={len(dealt.hands)}"] if dealt.hands else []
    lines = [" ".join(("start", dealt.game_name, *players, *rules))]
    lines += _with_seats(entries) if dealt.hands else _with_hidden_hands(entries)
    if isinstance(entries[-1].move, TimeUp):
        lines.append("# The game's time ran out here.")
    return "\n".join([*lines, "status", ""])


def _with_hidden_hands(entries: Sequence[Entry]) -> Iterator[str]:
    for before, entry in pairwise(entries):
        door, let_be = before.state.door, before.state.let_be
        match entry.move:
            case Place(piece) if entry.facts:
                if door and let_be and not piece.matches(door):
                    yield from (f"place {let_be}", "wait 7")
                yield from (f"place {piece}", "wait 2")
            case Win():
                yield "press 2"


def _with_seats(entries: Sequence[Entry]) -> list[str]:
    dealt = entries[0].state
    lines: list[str] = []
    if len(entries) == 1 or not isinstance(entries[1].move, Place):
        # Only a piece can end `setup`, and this game's first was taken back.
        lines += [f"show {dealt.game.pieces[0]}", "undo"]
    for before, entry in pairwise(entries):
        if entry.by_barn:
            continue
        if before.state.uncalled and isinstance(entry.move, Call | Catch | Choose):
            lines.append(TOO_LATE_TO_CALL)
        elif isinstance(entry.move, Place) and before.state.door:
            # With known hands, a piece that has only just gone into the barn would be ignored.
            lines.append("wait 3" if dealt.rules.knows_hands else "wait 1")
        if isinstance(entry.move, Draw) and before.state.playable:
            lines.append("hold  # the barn says that a piece fits")
        lines += _steps(entry)
    return lines


def _steps(entry: Entry) -> Iterator[str]:
    match entry.move:
        case Place(piece):
            kept = any(isinstance(fact, facts.Kept | facts.Shown) for fact in entry.facts)
            yield f"{'show' if kept else 'place'} {piece}"
        case SayIt(helped):
            yield from ("hold", "tap") if helped else ("tap",)
        case Draw() | Keep() | Help():
            yield "hold"
        case Choose(suit):
            yield f"choose {suit}"
        case Call() | LateCall():
            yield "tap"
        case Catch():
            yield from ("tap", "wait 2", "tap")
        case Fix(turn, counts):
            yield f"fix turn={turn} hands={','.join(map(str, counts))}"


def player(game: PastGame, seat: int, words: Language) -> str:
    if seat == game.state.barn_seat:
        return words.text("history-the-barn")
    return game.names.get(seat) or words.text("history-player", number=seat)


def outcome(game: PastGame, words: Language) -> str:
    state = game.state
    if state.finished:
        return words.text("history-won", name=player(game, state.finished[0], words))
    if state.phase is not Phase.OVER:
        return words.text("history-still-on" if game.still_on else "history-unfinished")
    return words.text("history-nobody" if state.hands else "history-somebody")
