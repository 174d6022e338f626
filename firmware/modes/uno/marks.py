"""The tries of a card game. Each goes to the child whom a grown-up named, or the barn called on."""

from dataclasses import replace

from engine import Piece, State
from firmware.messages.memory import Record
from firmware.messages.practice import Child, GameTry, Mark, Speaker
from firmware.modes.base import NOTHING_TO_MARK, Effects
from firmware.modes.table import Table
from hardware.clock import NEVER


def can_be_said(card: Piece, state: State) -> bool:
    return state.rules.say_it and card in state.game.pieces and state.game.has_sentence(card)


class Marks:
    def __init__(self, table: Table) -> None:
        self._table = table
        # Whether the barn had spoken the target of the card in play just before it came.
        self._primed = False
        self._landed_at = -NEVER
        self._latest: tuple[Piece, GameTry] | None = None

    def landed(self, card: Piece, since: float) -> None:
        self._primed = self._table.has_primed(card, self._landed_at)
        self._landed_at, self._latest = since, None

    def seat_of(self, speaker: Speaker) -> int | None:
        seats = self._table.names.last.items()
        child = speaker.child
        return next((seat for seat, name in seats if child and child.is_called(name)), speaker.seat)

    def keep(self, record: Record, mark: Mark, speaker: Speaker) -> GameTry:
        """The try belongs to the record's next step, so an undo of the card takes it back."""
        state, step = record.state, record.entries[-1].step + 1
        assert state.door
        tried = GameTry(record.game, step, 1, state.game_name, state.door.kind, mark, self._primed)
        self._latest = state.door, self._given_to(tried, speaker, state.waiting_for)
        return self._latest[1]

    def latest_on(self, record: Record) -> GameTry | None:
        """The try at the card in play, which can still be marked again."""
        if not self._latest or self._latest[0] != record.state.door:
            return None
        tried = self._latest[1]
        return tried if tried.step <= record.entries[-1].step else None

    def mark_again(self, record: Record, mark: Mark, speaker: Speaker) -> Effects:
        if not (self._latest and (tried := self.latest_on(record))):
            yield NOTHING_TO_MARK
            return
        tried = replace(tried, mark=mark)
        tried = tried if speaker == Speaker() else self._given_to(tried, speaker, None)
        self._latest = self._latest[0], tried
        yield tried

    def _given_to(self, tried: GameTry, speaker: Speaker, called_on: int | None) -> GameTry:
        if speaker.child:
            return replace(tried, seat=self.seat_of(speaker) or 1, child=speaker.child)
        seat = speaker.seat or called_on
        return replace(tried, seat=seat or 1, child=None if seat else Child(""))
