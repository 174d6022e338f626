"""Where every piece really is, and whose turn it really is, kept without asking the barn."""

from random import Random

from engine.games import Game
from engine.pieces import Action, Piece


class TrueTable:
    def __init__(self, game: Game, players: int, random: Random) -> None:
        self.game = game
        self._random = random
        self.pile = random.sample(game.pieces, len(game.pieces))
        self.hands = {
            seat: [self.pile.pop() for _ in range(game.hand_size)] for seat in range(1, players + 1)
        }
        self.door = self.pile.pop()
        self.suit = self.door.suit
        self.turn = 1
        self._way = 1

    @property
    def hand(self) -> list[Piece]:
        return self.hands[self.turn]

    @property
    def next_seat(self) -> int:
        seat = self.turn
        while not self.hands[seat := (seat - 1 + self._way) % len(self.hands) + 1]:
            pass
        return seat

    def fits(self, piece: Piece) -> bool:
        return piece.wild or piece.suit == self.suit or piece.kind == self.door.kind

    def take(self, seat: int) -> Piece | None:
        if not self.pile:
            return None
        self.hands[seat].append(self.pile.pop(self._random.randrange(len(self.pile))))
        return self.hands[seat][-1]

    def play(self, piece: Piece) -> None:
        self.hand.remove(piece)
        self.pile.append(self.door)
        self.door, self.suit = piece, piece.suit

    def act(self) -> None:
        """Move the turn on, as the piece on the door demands."""
        action = self.game.action_of(self.door)
        skips = action is not Action.PLAIN
        if action is Action.REVERSE:
            self._way = -self._way
            two_left = sum(map(bool, self.hands.values())) == 2
            skips = self.game.rules.reverse_skips and two_left and bool(self.hand)
        for _ in range(1 + skips):
            self.pass_turn()

    def pass_turn(self) -> None:
        self.turn = self.next_seat
