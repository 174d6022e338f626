"""What called turns and the cards by the box share: a game that is surely on, and its marks."""

from abc import abstractmethod

from engine.state import State
from firmware.messages.memory import Record
from firmware.messages.practice import Mark, Speaker
from firmware.messages.requests import EndGame
from firmware.modes.base import Effects, Judged, Message, Mode
from firmware.modes.table import Table
from firmware.modes.uno.marks import Marks


class Refereeing(Mode):
    heeds_tokens = False

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._marks = Marks(table)

    @property
    def record(self) -> Record:
        assert self.table.record
        return self.table.record

    @property
    def state(self) -> State:
        return self.record.state

    def handle(self, message: Message) -> Effects | None:
        match message:
            case Judged(mark, speaker, again=True):
                return self._marks.mark_again(self.record, mark, speaker)
            case Judged(mark, speaker):
                return self._mark(mark, speaker)
            case EndGame():
                return self._end()
        return super().handle(message)

    @abstractmethod
    def _mark(self, mark: Mark, speaker: Speaker) -> Effects: ...

    @abstractmethod
    def _end(self) -> Effects: ...
