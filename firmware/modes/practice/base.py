"""What every kind of practice shares: whose try it is, keeping the tries, and the end."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.games import game_of
from engine.pieces import Piece
from firmware.messages.effects import Flash, Hush, Say, Sound, Words
from firmware.messages.memory import Bookmark, Talk
from firmware.messages.practice import Activity, Child, Mark, Practice, Tried, Untried
from firmware.messages.status import Stage, Status
from firmware.modes.base import Become, Effects, Mode, Switch
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.speech import lines
from hardware.gestures import Gesture, Motion
from hardware.lights import Pattern


class Practising(Mode):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        # Set at the first touch, so that time with the barn switched off does not count.
        self._began_at: float | None = None

    @property
    def practice(self) -> Practice:
        assert self.table.practice
        return self.table.practice

    @property
    def seat(self) -> int:
        return self.practice.cards_done(self.table.tries) % len(self.practice.children) + 1

    @property
    def child(self) -> Child:
        return self.practice.children[self.seat - 1]

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(practising=True)

    @property
    def names(self) -> Mapping[int, str]:
        return {seat: child.name for seat, child in enumerate(self.practice.children, 1)}

    @property
    def talk(self) -> Talk:
        """There is no practice without words."""
        return Talk.BRIEF if super().talk is Talk.SOUNDS else super().talk

    @abstractmethod
    def next_card(self) -> Piece | None:
        """The one that the next try is about, if the barn chooses it."""

    def open(self) -> Effects:
        yield Become(self)
        yield self._changed(card=self.next_card())
        yield Say(*self.prompt())

    def undo(self) -> Effects:
        """The last try is open again."""
        if not self.table.tries:
            yield from self.begin(lines.NOTHING_TO_UNDO)
            return
        last = self.table.tries[-1]
        yield from (Untried(last.practice, last.step), Hush())
        yield self._changed(card=last.card, primed=last.primed, misses=0, over=False)
        yield from self.begin(lines.UNDONE)

    def stop(self) -> Effects:
        yield self._changed(card=None, misses=0, over=True)
        yield from (Become(PracticeOver(self)), Flash(Pattern.WIN))
        yield Say(Sound.FANFARE, lines.ALL_DONE)

    def _whose(self) -> Words:
        return [lines.TURN(self.seat)] if len(self.practice.children) > 1 else []

    def _tried(self, card: Piece, mark: Mark) -> Tried:
        practice, step = self.practice, len(self.table.tries)
        name = self.child.name
        return Tried(practice.number, step, name, practice.activity, card, mark, practice.primed)

    def _go_on(self) -> Effects:
        yield self._changed(misses=0, primed=False)
        practice, done = self.practice, len(self.table.tries)
        out_of_tries = practice.tries and done >= practice.tries * len(practice.children)
        # Only after a whole round, so that no child has had fewer tries than another.
        out_of_time = practice.minutes and practice.seconds >= 60 * practice.minutes
        if out_of_tries or (out_of_time and self.seat == 1):
            yield from self.stop()
        else:
            yield self._changed(card=self.next_card())
            yield Say(*self.prompt())

    def _changed(self, **changes: Any) -> Practice:
        if self._began_at is None:
            self._began_at = self.table.now - self.practice.seconds
        return replace(self.practice, seconds=round(self.table.now - self._began_at), **changes)

    def _status(self, phase: Stage, door: Piece | None = None) -> Status:
        game = game_of(door).name if door else self.table.game_for(self.practice.activity).name
        return Status(game=game, phase=phase, turn=self.seat, door=str(door) if door else None)


class PracticeOver(Idle):
    """As between games, but the last try can still be taken back."""

    def __init__(self, ended: Practising) -> None:
        super().__init__(ended.table)
        self.ended = ended
        self._stale_at = ended.table.now + ended.table.timings.quiet

    @property
    def makes_way(self) -> bool:
        return self._last_seen is not None and super().makes_way

    @property
    def bells(self) -> dict[float, Sound]:
        return {} if self.likely_game.hides_hands else super().bells

    @property
    def status(self) -> Status:
        return Status(game=self.table.game_for(self.ended.practice.activity).name, phase=Stage.OVER)

    @property
    def bookmark(self) -> Bookmark:
        return self.ended.bookmark

    def released(self, gesture: Gesture) -> Effects:
        if gesture.motion is not Motion.TAP or gesture.at >= self._stale_at:
            blind = gesture.motion is Motion.LONG_HOLD and self.table.reader_fault
            starts = self.likely_game.hides_hands and not blind
            yield from self.hold() if starts else super().released(gesture)
        elif self.ended.practice.activity is Activity.FIGURES:
            yield Switch.FIND_FIGURES
        else:
            # One tap too many, after the last mark, must not leave the practice.
            yield Say(lines.ALL_DONE)
