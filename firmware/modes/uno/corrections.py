"""Putting a game right: undo, and fixing the table."""

from engine import Refusal, Ruling, judge
from engine.moves import Fix
from firmware.messages.effects import Hush, Occasion, Say
from firmware.messages.memory import Undone
from firmware.modes.base import Become, Declined, Effects, Mode, beneath
from firmware.modes.practising import practice_of
from firmware.modes.table import Table
from firmware.modes.uno.by_the_box import ByTheBox
from firmware.modes.uno.starting import mode_for
from firmware.speech import lines
from firmware.speech.narration import narrate, narrate_undo


def undo(mode: Mode) -> Effects:
    if practising := practice_of(beneath(mode)):
        yield from practising.undo()
        return
    if mode.record is None and mode.undoable:
        # The step to take back is the start of a new game.
        yield from resume_game(mode.table)
        return
    if isinstance(box := beneath(mode), ByTheBox) and box.just_opened:
        yield Become(box)
        yield from box.take_back_opener()
        return
    record = mode.record
    taken = record.last_step if record else ()
    if not (record and taken):
        yield Declined("answer-nothing-to-undo")
        yield from mode.begin(lines.NOTHING_TO_UNDO)
        return
    yield Undone(record.game, taken[0].step)
    yield Become(mode := mode_for(mode.table, sure=beneath(mode).sure))
    yield from narrate_undo([fact for entry in taken for fact in entry.facts], taken[0].state)
    yield Say(*mode.recap(), occasion=Occasion.STUCK)


def resume_game(table: Table) -> Effects:
    yield Become(mode := mode_for(table))
    yield from (Hush(), Say(lines.BACK_TO_THE_GAME, *mode.recap(), occasion=Occasion.STUCK))


def recount_seat(mode: Mode, seat: int, change: int) -> Effects:
    """Corrections with no play between them are one step to undo, or none if they cancel out."""
    record = mode.record
    if record is None or seat not in record.state.seats:
        yield from _cannot_fix(mode)
        return
    state, last = record.state, record.entries[-1]
    counts = tuple(count + change * (s == seat) for s, count in enumerate(state.counts, 1))
    fix = Fix(state.turn, counts)
    if (
        isinstance(last.move, Fix)
        and len(record.entries) > 1
        and isinstance(judge(state, fix), Ruling)
    ):
        yield Undone(last.game, last.step)
        yield Become(mode := mode_for(mode.table))
        before = record.entries[-2].state
        if Fix(before.turn, before.counts) == fix:
            yield from (Hush(), Say(lines.FIXED, *mode.prompt()))
            return
    yield from fix_table(mode, fix)


def fix_table(mode: Mode, fix: Fix) -> Effects:
    record = mode.record
    verdict = judge(record.state, fix) if record else None
    if record is None or verdict is None or isinstance(verdict, Refusal):
        yield from _cannot_fix(mode)
        return
    yield record.entry_for(fix, verdict)
    yield Become(mode := mode_for(mode.table))
    yield Hush()
    yield from narrate(verdict, record.state)
    yield from mode.carry_on()


def _cannot_fix(mode: Mode) -> Effects:
    yield Declined("answer-cannot-fix")
    yield from mode.begin(lines.CANNOT_FIX if mode.record else lines.NO_GAME)
