"""What every kind of practice shares: whose try it is, keeping the tries, and the end."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.games import game_of
from engine.pieces import Piece
from firmware.messages.effects import Flash, Hush, Say, Sound, Words
from firmware.messages.memory import Bookmark, Talk
from firmware.messages.practice import Activity, Mark, Practice, Tried, Untried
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
        return self.practice.place + 1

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
        yield Say(*self._introduction(), *self.prompt())

    def carry_on(self) -> Effects:
        """The child whose go it was may have been erased."""
        if self.practice.over:
            yield Become(PracticeOver(self))
        elif self.practice.card:
            pass
        elif self._is_done:
            yield from self.stop()
        elif card := self.next_card():
            yield self._changed(card=card)
            yield Say(*self.prompt())

    def undo(self) -> Effects:
        """The last try is open again."""
        if not self.table.tries:
            yield from self.begin(lines.NOTHING_TO_UNDO)
            return
        practice, last = self.practice, self.table.tries[-1]
        size = len(practice.children)
        # After a miss the try is kept, but the child has not finished with the card.
        latest = practice.rounds * size + practice.place - (not practice.misses)
        goes = range(latest, max(-1, latest - size), -1)
        own = (go for go in goes if practice.children[go % size].name == last.child.name)
        rounds, place = divmod(next(own, max(0, latest)), size)
        yield from (Untried(last.practice, last.step), Hush())
        yield self._changed(place=place, rounds=rounds, misses=0, over=False)
        yield self._changed(card=last.card, primed=last.primed)
        yield from self.begin(lines.UNDONE)

    def stop(self) -> Effects:
        yield self._changed(card=None, over=True)
        yield from (Become(PracticeOver(self)), Flash(Pattern.WIN))
        yield Say(Sound.FANFARE, lines.ALL_DONE)

    def _introduction(self) -> Words:
        return []

    def _whose(self) -> Words:
        return [lines.TURN(self.seat)] if len(self.practice.children) > 1 else []

    def _keep_try(self, card: Piece, mark: Mark, picked: Piece | None = None) -> Effects:
        practice = self.practice
        where = practice.number, practice.next_step, practice.child, practice.activity
        choices = len({card.kind for card in practice.cards}) or None
        yield Tried(*where, card, mark, practice.primed, picked, choices)
        yield self._changed(next_step=practice.next_step + 1)

    def _go_on(self) -> Effects:
        practice = self.practice
        rounds, place = divmod(practice.place + 1, len(practice.children))
        yield self._changed(misses=0, primed=False, place=place, rounds=practice.rounds + rounds)
        if self._is_done:
            yield from self.stop()
        else:
            yield self._changed(card=self.next_card())
            yield Say(*self.prompt())

    @property
    def _is_done(self) -> bool:
        """Only after a whole round, so that no child has had fewer tries than another."""
        practice = self.practice
        out_of_tries = practice.tries and practice.rounds >= practice.tries
        out_of_time = practice.minutes and practice.seconds >= 60 * practice.minutes
        return bool(out_of_tries or (out_of_time and practice.place == 0))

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
