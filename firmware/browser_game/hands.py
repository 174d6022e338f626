"""Pretend hands for somebody who has no pieces.

They follow from a seed and the game's record alone, so an undo or a restart finds the same ones.
Each data folder keeps a seed of its own, or every family's first game would be alike.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from random import Random

from engine import Game, Piece, State
from firmware.files.data_folder import TOY_SEED
from firmware.messages.memory import Entry, Record


@dataclass
class Places:
    """Where every piece is."""

    hands: list[list[Piece]] = field(default_factory=list)
    # The next to be drawn comes first.
    pile: list[Piece] = field(default_factory=list)
    played: list[Piece] = field(default_factory=list)
    door: Piece | None = None

    def after(self, state: State, random: Random) -> "Places":
        new = Places([list(hand) for hand in self.hands], list(self.pile), list(self.played))
        if self.door and self.door != state.door:
            new.played.append(self.door)
        new.door = state.door
        new._remove(state.door)
        for seat, hand in enumerate(new.hands, 1):
            for piece in state.hand(seat).known:
                if piece not in hand:
                    new._remove(piece)
                    hand.append(piece)
        for seat in state.seats:
            new._trim(state, seat)
        for seat in state.seats:
            new._fill(state, seat, random)
        return new

    def _remove(self, piece: Piece | None) -> None:
        for place in (*self.hands, self.pile, self.played):
            if piece in place:
                place.remove(piece)

    def _trim(self, state: State, seat: int) -> None:
        """A grown-up can lower a count, and at a prompt any piece can be played."""
        hand, counted = self.hands[seat - 1], state.hand(seat)
        for piece in [piece for piece in hand if piece not in counted.known][counted.unseen :]:
            hand.remove(piece)
            self.pile.append(piece)

    def _fill(self, state: State, seat: int, random: Random) -> None:
        hand = self.hands[seat - 1]
        while len(hand) < state.hand(seat).count:
            if not self.pile:
                self.pile, self.played = random.sample(self.played, len(self.played)), []
            hand.append(self.pile.pop(0))


# The screen asks for the deal at every tick while a game is being set up.
@lru_cache(maxsize=1)
def _shuffled(game: Game, seed: str) -> tuple[Piece, ...]:
    return tuple(Random(seed).sample(game.pieces, len(game.pieces)))


class PretendHands:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._now = Places()
        # Each step of the game so far, to save going through them all again.
        self._steps: list[tuple[Entry, Places]] = []

    @property
    def hands(self) -> list[list[Piece]]:
        return self._now.hands

    @property
    def next_in_the_pile(self) -> Piece | None:
        return next(iter(self._now.pile or self._now.played), None)

    def deal(self, number: int, game: Game, players: int) -> None:
        """Deal the game that will have this number."""
        pieces = list(_shuffled(game, f"{self._seed} {number}"))
        size = game.hand_size
        hands = [pieces[seat * size : (seat + 1) * size] for seat in range(players)]
        self._now = Places(hands, pieces[players * size :])

    def follow(self, record: Record | None) -> None:
        if record is None or record.state.by_the_box:
            self._now = Places()
            return
        entries, steps = record.entries, self._steps
        del steps[len(entries) :]
        while steps and steps[-1][0] is not entries[len(steps) - 1]:
            steps.pop()
        if steps:
            self._now = steps[-1][1]
        else:
            self.deal(record.game, record.state.game, len(record.state.hands))
        for entry in entries[len(steps) :]:
            random = Random(f"{self._seed} {entry.game} {entry.step}")
            self._now = self._now.after(entry.state, random)
            steps.append((entry, self._now))


def seed_in(folder: Path, random: Random) -> int:
    with suppress(OSError, ValueError):
        return int((folder / TOY_SEED).read_text(encoding="ascii"))
    seed = random.getrandbits(64)
    # The barn reports a disk that cannot be written to, and play goes on.
    with suppress(OSError):
        (folder / TOY_SEED).write_text(f"{seed}\n", encoding="ascii")
    return seed
