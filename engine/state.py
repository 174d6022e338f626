"""Where a game stands. Seats count from 1."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.games import GAMES, Game
from engine.hands import Hand
from engine.house_rules import HouseRules
from engine.pieces import Piece


class Phase(StrEnum):
    TURN = "turn"
    DRAWN = "drawn"
    CHOOSE = "choose"
    SAY = "say"
    SHOW = "show"
    OVER = "over"


@dataclass(frozen=True)
class State:
    game_name: str
    rules: HouseRules
    # A game by the box has none.
    hands: tuple[Hand, ...]
    # None until the opening piece comes.
    door: Piece | None = None
    suit: str | None = None
    phase: Phase = Phase.SHOW
    turn: int = 1
    clockwise: bool = True
    # Pieces that were pushed into the barn and not seen since, oldest first.
    # Known hands need no such list.
    inside: tuple[Piece, ...] = ()
    # Nobody played the wild on the door, so whoever chooses its suit then takes a turn.
    chooser_plays: bool = False
    # The sentence that is due has been heard from the barn.
    helped: bool = False
    called: bool = False
    # The seat that went down to one piece without the call, while it can still be caught.
    uncalled: int | None = None
    finished: tuple[int, ...] = ()
    # With hidden hands: a refused piece that was left standing. The next may fit it too.
    let_be: Piece | None = None
    # With known hands: somebody drew without showing it. Play no longer waits to see each piece,
    # and the counts are only estimates.
    untold: bool = False
    # Nothing proves which seat the latest piece came from.
    unsure: bool = False
    # Once the count has been lost, the hands are hidden. These were the counts until then.
    last_counts: tuple[int, ...] = ()
    # The game that was dealt, if it is not the one that `GAMES` has under its name.
    own_game: Game | None = field(default=None, repr=False)

    @property
    def game(self) -> Game:
        return (self.own_game or GAMES[self.game_name]).under(self.rules)

    @property
    def by_the_box(self) -> bool:
        """The hands are hidden, so the referee keeps no turns and no counts."""
        return not self.hands

    @property
    def calls_turns(self) -> bool:
        return bool(self.hands)

    @property
    def seats(self) -> range:
        return range(1, len(self.hands) + 1)

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(hand.count for hand in self.hands)

    @property
    def counts_to_fix(self) -> tuple[int, ...]:
        """What a fix starts from. A game that was dealt with hidden hands cannot be fixed."""
        return self.counts or self.last_counts

    @property
    def in_play(self) -> list[int]:
        return [seat for seat in self.seats if self.hand(seat).count]

    @property
    def decided(self) -> bool:
        if self.by_the_box:
            return self.phase is Phase.OVER
        return len(self.in_play) < 2 or bool(self.finished and not self.game.plays_on)

    @property
    def waiting_for(self) -> int | None:
        return self.showing or self.turn if self.names_turns else None

    @property
    def names_turns(self) -> bool:
        # The barn must go on naming them when it plays too, or its own would never come.
        lost = self.untold and self.unsure and not self.barn_seat
        return self.calls_turns and self.phase is not Phase.OVER and not lost

    @property
    def showing(self) -> int | None:
        """The seat that is showing its hand. With none, `show` waits for the opening piece."""
        if self.phase is not Phase.SHOW or not self.rules.knows_hands:
            return None
        return next((seat for seat in self.seats if self.hand(seat).unseen), None)

    @property
    def barn_seat(self) -> int | None:
        return len(self.hands) if self.calls_turns and self.rules.barn_plays else None

    @property
    def playable(self) -> list[Piece]:
        """The pieces that the seat to play is known to hold, and that fit."""
        known = self.hand(self.turn).known if self.calls_turns else ()
        return [piece for piece in known if self.fits(piece)]

    @property
    def left_to_draw(self) -> int:
        return len(self.game.pieces) - sum(self.counts) - 1

    @property
    def wants_a_suit(self) -> bool:
        """A wild is in play, and nobody has told the referee its suit."""
        return self.door is not None and self.suit is None and self.phase is not Phase.OVER

    @property
    def call_due(self) -> bool:
        playing = self.phase in (Phase.TURN, Phase.DRAWN)
        holds_two = self.calls_turns and self.hand(self.turn).count == 2
        return playing and holds_two and not self.called and self.turn != self.barn_seat

    def hand(self, seat: int) -> Hand:
        return self.hands[seat - 1]

    def holder(self, piece: Piece) -> int | None:
        return next((seat for seat in self.seats if piece in self.hand(seat).known), None)

    def with_hand(self, seat: int, hand: Hand) -> "State":
        return replace(self, hands=(*self.hands[: seat - 1], hand, *self.hands[seat:]))

    def seat_after(self, seat: int) -> int:
        """The next seat that still holds a piece."""
        way = 1 if self.clockwise else -1
        return min(self.in_play, key=lambda other: ((other - seat) * way - 1) % len(self.hands))

    def fits(self, piece: Piece) -> bool:
        return self.fits_the_door(piece) or (self.let_be is not None and piece.matches(self.let_be))

    def fits_the_door(self, piece: Piece) -> bool:
        if self.by_the_box and self.door and not self.suit:
            # With hidden hands nobody has to tell a wild's suit, so anything may follow it.
            return True
        same_kind = self.door is not None and piece.kind == self.door.kind
        return piece.wild or piece.suit == self.suit or same_kind

    def may_hold(self, seat: int, piece: Piece) -> bool:
        """A piece that went into the barn comes back only through a seat that drew since."""
        return piece not in self.inside[self.hand(seat).inside_at_draw :]

    def only_inside(self, piece: Piece) -> bool:
        return piece in self.inside and not any(self.may_hold(seat, piece) for seat in self.seats)
