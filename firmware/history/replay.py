"""A past game in words: its outcome, and a script that plays to the same end at default timings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from engine import Phase, Piece, State, facts, moves
from firmware.history.past_games import PastGame
from firmware.messages.memory import Entry, Paint
from firmware.speech.language import Language

# Any sooner, a tap would be taken for the call that was missed.
TOO_LATE_TO_CALL = "wait 6"
# The facts of a piece that was put on the door, and not only shown.
PLAYS = facts.Opened | facts.Played | facts.Matched | facts.WentOut


def as_script(entries: Sequence[Entry]) -> str:
    dealt = entries[0].state
    # A script may name only targets that its deck has.
    own = tuple(target for target in dealt.rules.targets if dealt.game.kinds_for([target]))
    # The usual hand of a therapist's deck grows with the deck.
    may_grow = dealt.calls_turns and dealt.own_game
    hand_size = dealt.game.hand_size if may_grow else dealt.rules.hand_size
    words = replace(dealt.rules, targets=own, minutes=None, hand_size=hand_size).unusual()
    rules = (f"{rule}={word}" for rule, word in words.items())
    players = [f"players={len(dealt.hands)}"] if dealt.calls_turns else []
    lines = [" ".join(("start", dealt.game_name, *players, *rules))]
    if dealt.calls_turns and (len(entries) == 1 or not isinstance(entries[1].move, moves.Place)):
        # Only a piece can end `setup`, and this game's first was taken back.
        lines += [f"show {dealt.game.pieces[0]}", "undo"]
    pushed_in = None
    for before, entry in pairwise(entries):
        if entry.state.door != before.state.door:
            if before.state.calls_turns and pushed_in and entry.state.door == pushed_in:
                lines.append("wait 10  # any sooner, it would seem to have been sent back")
            pushed_in = before.state.door
        if isinstance(entry.move, moves.TimeUp):
            lines.append("end  # the game's time ran out here" if entry.by_barn else "end")
        elif isinstance(entry.move, Paint):
            lines.append(f"show token {entry.move.colour}")
        elif before.state.phase is Phase.OVER and isinstance(entry.move, moves.Place):
            lines += _plays(entry, entry.move.piece)
            if len(entry.facts) == 1:
                # Only a mark can have taken a win back after a single card.
                lines.append("mark right seat=1")
        elif before.state.calls_turns or isinstance(entry.move, moves.Fix):
            lines += [] if entry.by_barn else _with_seats(entry, before.state)
        else:
            lines += _with_hidden_hands(entry, before.state)
    return "\n".join([*lines, "status", ""])


def _with_hidden_hands(entry: Entry, before: State) -> Iterator[str]:
    match entry.move:
        case moves.Place(piece) if entry.facts:
            if before.let_be and not before.fits_the_door(piece):
                yield from (f"place {before.let_be}", "wait 7")
            yield from (f"place {piece}", "wait 2")
        case moves.SayIt(helped):
            yield "mark right cue=hint" if helped else "tap"
        case moves.Win():
            yield "press 2"


def _with_seats(entry: Entry, before: State) -> Iterator[str]:
    if before.uncalled and isinstance(entry.move, moves.Call | moves.Catch | moves.Choose):
        yield TOO_LATE_TO_CALL
    elif isinstance(entry.move, moves.Place) and before.door:
        # With known hands, a piece that has only just gone into the barn is no draw.
        yield "wait 3" if before.rules.knows_hands else "wait 1"
    match entry.move:
        case moves.Place(piece) if any(isinstance(f, PLAYS) for f in entry.facts):
            yield from _plays(entry, piece)
        case moves.Place(piece):
            yield f"show {piece}"
        case moves.SayIt(helped) if seat := _named_by_a_grown_up(entry, before):
            yield f"mark right seat={seat}{' cue=hint' if helped else ''}"
        case moves.SayIt(helped):
            yield from ("hold", "tap") if helped else ("tap",)
        case moves.Draw() if before.playable:
            yield from ("hold  # the barn says that a piece fits", "hold")
        case moves.Draw() | moves.Keep() | moves.Help():
            yield "hold"
        case moves.Choose(suit):
            yield f"choose {suit}"
        case moves.Call() | moves.LateCall():
            yield "tap"
        case moves.Catch():
            yield from ("tap", "wait 2", "tap")
        case moves.Win():
            yield "press 3"
        case moves.Fix(turn, counts):
            yield f"fix turn={turn} hands={','.join(map(str, counts))}"


def _named_by_a_grown_up(entry: Entry, before: State) -> int | None:
    seat = next(fact.seat for fact in entry.facts if isinstance(fact, facts.Said))
    return seat if seat != before.turn or before.unsure != entry.state.unsure else None


def _plays(entry: Entry, last: Piece) -> list[str]:
    """One step holds two plays when the table went on from a piece that the barn had not taken."""
    played = (fact.piece for fact in entry.facts if isinstance(fact, facts.Played | facts.Matched))
    steps = [f"place {piece}" for piece in dict.fromkeys((*played, last))]
    if len(steps) == 1 and entry.state.calls_turns:
        return steps
    return [line for step in steps for line in ("wait 1", step, "wait 1")]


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
    if state.by_the_box and state.game.has_a_grown_up:
        return words.text("history-ended")
    return words.text("history-nobody" if state.calls_turns else "history-somebody")
