"""Asking whether somebody has won, which the barn cannot see. A press in time says yes."""

from engine.facts import Played
from firmware.messages.effects import Phrase, Words
from firmware.messages.memory import Record
from firmware.modes.door import Visit
from firmware.modes.table import Table
from firmware.modes.uno.calls import BURST_GAP
from firmware.modes.uno.following import with_none_shown
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.gestures import Gesture


class WinQuestion:
    def __init__(self, table: Table) -> None:
        self._table = table
        # When to ask, if nothing happens first.
        self.due_at = NEVER
        self._asked_at = NEVER

    def ask_when_quiet(self) -> None:
        self.due_at = self._table.now + self._table.timings.ask_who_won

    def ask(self, words: Phrase) -> Phrase:
        self.due_at, self._asked_at = NEVER, self._table.now
        return words

    def drop(self) -> None:
        self.due_at = self._asked_at = NEVER

    def is_answered_by(self, press: Gesture) -> bool:
        return 0 <= press.pressed_at - self._asked_at <= self._table.timings.answer


class LastOneQuestion(WinQuestion):
    """With known hands, once a draw has gone untold and the counts prove no win.

    It is asked in the thick of play, where a press may as well be the next child's call, or the
    start of mashing. So a yes counts only once a moment has passed with nothing after it.
    """

    yes_at = NEVER
    _on_the_door: Visit | None = None

    def after(self, record: Record) -> Words:
        """What to ask at once, now that the last play is complete."""
        play, bare = record.last_play, with_none_shown(record.state)
        if isinstance(play, Played):
            return [self.ask(lines.LAST_ONE)] if play.seat in bare else []
        if bare:
            # Nobody knows who played that one, so it is not worth interrupting for.
            self.ask_when_quiet()
        return []

    def answered(self, on_the_door: Visit | None) -> None:
        self.yes_at = self._table.now + BURST_GAP
        self._on_the_door = on_the_door if on_the_door and on_the_door.answers else None

    def has_been_answered(self) -> bool:
        """If the door's figure has gone in since, the press was the next child's call."""
        if self._table.now < self.yes_at:
            return False
        self.yes_at = NEVER
        return self._on_the_door is None or self._on_the_door.answers

    def drop(self) -> None:
        super().drop()
        self.yes_at = NEVER
