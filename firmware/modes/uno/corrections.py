"""Putting a game right: undo, and fixing the table."""

from engine import Fix, Ruling, State, judge
from firmware.messages import requests as asked
from firmware.messages.effects import Hush, Occasion, Say
from firmware.messages.memory import Undone
from firmware.modes.base import Become, CarryOn, Declined, Effects, Mode
from firmware.modes.table import Table
from firmware.modes.uno.starting import mode_for
from firmware.speech import lines
from firmware.speech.narration import narrate, narrate_undo


def undo(mode: Mode, steps: int = 1) -> Effects:
    if (own := mode.beneath.handle(asked.Undo())) is not None:
        yield from own
        return
    record = mode.record
    if not (record and record.last_step):
        yield Declined("answer-nothing-to-undo")
        yield from mode.begin(lines.NOTHING_TO_UNDO)
        return
    kept = record
    for _ in range(steps):
        kept = kept.before_last_step
    taken = record.entries[len(kept.entries) :]
    yield Undone(record.game, taken[0].step)
    yield Become(mode := mode_for(mode.table, sure=mode.beneath.sure))
    yield from narrate_undo([fact for entry in taken for fact in entry.facts], taken[0].state)
    yield Say(*mode.recap(), occasion=Occasion.STUCK)


def resume_game(table: Table) -> Effects:
    yield Become(mode := mode_for(table))
    yield from (Hush(), Say(lines.BACK_TO_THE_GAME, *mode.recap(), occasion=Occasion.STUCK))


def recount_seat(mode: Mode, seat: int, change: int) -> Effects:
    """A run of corrections to one seat is one step to undo, or none if they cancel out."""
    record = mode.record
    if record is None or not 1 <= seat <= len(record.state.counts_to_fix):
        yield from _cannot_fix(mode)
        return
    state, last, before = record.state, record.entries[-1], record.entries[-2:][0].state
    held = state.counts_to_fix[seat - 1]
    fix = _with_count(state, seat, held + change)
    if last.move == _with_count(before, seat, held) and isinstance(judge(state, fix), Ruling):
        yield Undone(last.game, last.step)
        yield Become(mode := mode_for(mode.table))
        if before.counts_to_fix[seat - 1] == held + change:
            yield from (Hush(), Say(lines.FIXED, *mode.prompt()))
            return
        fix = _with_count(before, seat, held + change)
    yield from fix_table(mode, fix)


def _with_count(state: State, seat: int, count: int) -> Fix:
    counts = state.counts_to_fix
    return Fix(state.turn, (*counts[: seat - 1], count, *counts[seat:]))


def fix_table(mode: Mode, fix: Fix) -> Effects:
    record = mode.record
    verdict = judge(record.state, fix) if record else None
    if record is None or not isinstance(verdict, Ruling):
        yield from _cannot_fix(mode)
        return
    yield record.entry_for(fix, verdict)
    yield Become(mode := mode_for(mode.table))
    yield Hush()
    yield from narrate(verdict, record.state)
    yield from mode.handle(CarryOn()) or ()


def _cannot_fix(mode: Mode) -> Effects:
    yield Declined("answer-cannot-fix")
    yield from mode.begin(lines.CANNOT_FIX if mode.record else lines.NO_GAME)
