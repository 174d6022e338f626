"""Free play, before or after a game in which the turns are called."""

from itertools import cycle

from engine import Game, Piece
from firmware.messages.effects import Say, Sound, Words
from firmware.messages.memory import Record
from firmware.messages.status import Stage, Status
from firmware.modes.base import Effects, Mode, Switch
from firmware.modes.table import Table
from firmware.modes.uno.guess import Belief
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.gestures import Gesture


class SmallTalk:
    """In free play every figure is named, and every other one gets something true said of it."""

    def __init__(self) -> None:
        self._adds_a_fact = cycle((False, True))

    def about(self, game: Game, piece: Piece) -> Say:
        adds = not game.is_of_cards and next(self._adds_a_fact)
        return Say(lines.THIS(piece), *([lines.ABOUT(piece.kind)] if adds else []))


class Idle(Mode):
    patience = NEVER

    def __init__(
        self, table: Table, last_seen: Game | None = None, ended: Record | None = None
    ) -> None:
        super().__init__(table)
        self._ended = ended
        self._last_seen = last_seen
        self._small_talk = SmallTalk()

    @property
    def record(self) -> Record | None:
        return self._ended

    @property
    def likely_game(self) -> Game:
        if self._last_seen is None:
            return super().likely_game
        return self._last_seen.under(self.table.next_rules)

    def successor(self) -> Mode | Belief:
        """Play by the box has a free play of its own."""
        return Belief.QUIET if self.likely_game.is_guessed else self

    @property
    def status(self) -> Status:
        return Status.of(self._ended.state) if self._ended else Status(phase=Stage.IDLE)

    def prompt(self) -> Words:
        return [lines.PUT_ONE_ON if self.likely_game.is_guessed else lines.HOW_TO_START]

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        self._last_seen = self.table.game_of(piece)
        if self.successor() is self:
            yield self._small_talk.about(self._last_seen, piece)

    def _tap(self, gesture: Gesture) -> Effects:
        yield Sound.COW
        yield Say(*self.prompt())

    def _hold(self) -> Effects:
        yield Switch.SETUP
