"""Say it: the child puts a card on the door and says its sentence, and a grown-up marks it."""

from engine.pieces import Piece
from firmware.messages.effects import Say, Words
from firmware.messages.practice import Activity, Child, Mark, Skill, picture_cards
from firmware.messages.status import Stage, Status
from firmware.modes.base import Effects
from firmware.modes.table import Table
from firmware.speech import lines
from firmware.speech.narration import model_of
from firmware.therapy.practice import Practising
from hardware.clock import NEVER
from hardware.gestures import Gesture


class Saying(Practising):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._landed_at = table.now

    @property
    def status(self) -> Status:
        card = self.practice.card
        return self._status(Stage.SAY if card else Stage.TURN, card)

    @property
    def patience(self) -> float:
        """A child who is working on a sentence must not be talked over."""
        return NEVER if self.practice.card else super().patience

    def prompt(self) -> Words:
        if self.practice.card:
            return [lines.MARK_IT]
        return [*self._whose(), lines.PICK_A_CARD, lines.HOW_TO_MARK]

    def next_card(self) -> None:
        return None

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        if refusal := self._turn_away(piece):
            yield refusal
        elif piece != self.practice.card:
            yield self._changed(card=piece, primed=self.table.has_primed(piece, self._landed_at))
            self._landed_at = since
            # No words, but they end whatever the barn was saying: it is the child's turn to speak.
            yield Say()

    def _tap(self, gesture: Gesture) -> Effects:
        yield from self._mark(Mark(right=True)) if self.practice.card else self._remind()

    def _hold(self) -> Effects:
        yield from self._mark(Mark(right=False)) if self.practice.card else self._remind()

    def _mark(self, mark: Mark, child: Child | None = None) -> Effects:
        if card := self.practice.card:
            yield from self._judge(card, mark, model_of(card), child)
        else:
            yield from super()._mark(mark, child)


ACTIVITY = Activity("say", picture_cards, Skill.SAY, Saying, place=2)
