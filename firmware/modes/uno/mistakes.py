"""Steps that the next figure shows to have been the barn's mistake.

Each function gives the steps to take back, or none.
"""

from engine import Choose, Phase, Piece, Place, Ruling, SayIt
from engine.facts import Opened, Played
from firmware.messages.memory import Entry, Paint, Record
from firmware.modes.door import Door
from firmware.modes.uno.following import follow
from firmware.settings import TableSettings

# No mistake is looked for further back than this, which is a round of draws at a full table.
MOST_STEPS = 12


def sent_back(record: Record, piece: Piece) -> tuple[Entry, ...]:
    """The old figure is straight back, so the one that the barn explained away was a slip."""
    step, before = record.last_step, record.before_last_step.state
    if not (step and isinstance(step[0].move, Place) and before.door == piece != record.state.door):
        return ()
    if any(isinstance(entry.move, SayIt) and not entry.by_barn for entry in step):
        # Its sentence has been marked, so the table took it.
        return ()
    seats = {fact.seat for fact in step[0].facts if isinstance(fact, Played)}
    passed_over = before.phase is Phase.TURN and seats - {before.turn}
    return step if before.wants_a_suit or passed_over else ()


def stray_opener(
    record: Record, piece: Piece, door: Door, timings: TableSettings
) -> tuple[Entry, ...]:
    """A card passed the empty door during the deal, and this one is the real first card."""
    state, last = record.state, record.entries[-1]
    opened = next((fact.piece for fact in last.facts if isinstance(fact, Opened)), None)
    if not (opened and state.game.has_a_grown_up and (visit := door.latest_visit_of(opened))):
        return ()
    only_passed = visit.lifted_at < min(visit.since + timings.beside, door.now - timings.follow)
    may_open = piece in state.game.pieces and not (state.hands and state.holder(piece))
    return (last,) if only_passed and may_open and not state.fits(piece) else ()


def misread(record: Record, piece: Piece, replaced: Piece | None) -> tuple[Entry, ...]:
    """The steps since `replaced` was in play, if this figure can be played straight on that one.

    It is called when the figure in play never stood on the door, and so was read through the wall.
    """
    recent = record.entries[-MOST_STEPS:]
    for place in reversed(range(len(recent))):
        if replaced and (state := recent[place].state).door == replaced:
            return recent[place + 1 :] if isinstance(follow(state, piece), Ruling) else ()
    return ()


def mistapped(record: Record, piece: Piece) -> tuple[Entry, ...]:
    """The wild's colour came from taps, and this figure has another."""
    state, recent = record.state, record.entries[-MOST_STEPS:]
    if not (state.door and state.door.wild and state.suit) or state.fits(piece):
        return ()
    for place in reversed(range(1, len(recent))):
        if isinstance((entry := recent[place]).move, Choose):
            return () if entry.by_barn or isinstance(entry.move, Paint) else recent[place:]
    return ()
