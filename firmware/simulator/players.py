"""What all simulated children share: real pieces, habits, and a tally of the barn's mistakes."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import ClassVar

from engine import Game, Piece
from firmware.messages.status import Event
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import Habits
from firmware.simulator.true_table import TrueTable


class Players(ABC):
    USUAL_HABITS: ClassVar[Habits]
    _barn: VirtualBarn

    def __init__(
        self,
        game: Game,
        players: int,
        seed: int,
        habits: Habits | None = None,
        tell: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.game = game
        self._habits = habits or self.USUAL_HABITS
        self._random = Random(seed)
        self._tell = tell
        self.table = TrueTable(game, players, self._random)
        self.tally: Counter[str] = Counter()

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def hear(self, event: Event) -> None: ...

    @abstractmethod
    def begin(self, barn: VirtualBarn) -> None: ...

    @abstractmethod
    def take_turn(self) -> None: ...

    def play(self, barn: VirtualBarn) -> None:
        self.begin(barn)
        while not self.over:
            self.take_turn()

    def _slips(self, chance: float) -> bool:
        return self._random.random() < chance

    def _piece_out_of_turn(self) -> Piece:
        table = self.table
        others = [p for hand in table.hands.values() if hand is not table.hand for p in hand]
        return self._random.choice([piece for piece in others if table.fits(piece)] or others)

    def _best_suit(self) -> str:
        held = [piece.suit for piece in self.table.hand if piece.suit]
        return self._random.choice(held or self.game.suits)

    def _rummage(self) -> None:
        barn, pile = self._barn, self.table.pile
        if pile and self._slips(self._habits.rummage):
            self._tell("Rummaging brings a tag near the reader.")
            stray, before = self._random.choice(pile), barn.moves_made
            door = barn.status.door
            barn.show(stray, self._random.uniform(*self._habits.rummage_for))
            if barn.field.uids:
                self.tally["stray reads"] += 1
                self.tally["stray reads played"] += barn.moves_made != before
            else:
                # With nothing to compare it with, the barn answers first and takes it back after.
                self.tally["stray reads at an empty door"] += 1
                kept = barn.status.door == str(stray) != door
                self.tally["stray reads at an empty door kept"] += kept
