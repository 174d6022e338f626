"""What came of a move, in the order that it happened."""

from dataclasses import dataclass

from engine.pieces import Piece


@dataclass(frozen=True)
class Opened:
    piece: Piece


@dataclass(frozen=True)
class Shown:
    seat: int
    piece: Piece


@dataclass(frozen=True)
class Played:
    seat: int
    piece: Piece


@dataclass(frozen=True)
class Drew:
    """A draw by choice. The count is 0 when nothing was left."""

    seat: int
    count: int


@dataclass(frozen=True)
class Kept:
    """The drawn piece stays in the hand. `piece` is None if it was not shown."""

    seat: int
    piece: Piece | None


@dataclass(frozen=True)
class Took:
    """A draw by force."""

    seat: int
    count: int


@dataclass(frozen=True)
class Skipped:
    seat: int


@dataclass(frozen=True)
class Chose:
    """With hidden hands there is no seat."""

    seat: int | None
    suit: str


@dataclass(frozen=True)
class Reversed:
    """The order of play has turned round."""


@dataclass(frozen=True)
class Helped:
    piece: Piece


@dataclass(frozen=True)
class Said:
    seat: int
    piece: Piece
    helped: bool


@dataclass(frozen=True)
class Called:
    seat: int


@dataclass(frozen=True)
class Forgot:
    """The call was missed, in a game without catching."""

    seat: int


@dataclass(frozen=True)
class Caught:
    seat: int


@dataclass(frozen=True)
class WentOut:
    seat: int
    place: int


@dataclass(frozen=True)
class Fixed:
    """The counts and the turn were set from outside."""


@dataclass(frozen=True)
class Matched:
    """With hidden hands: somebody played the piece."""

    piece: Piece


@dataclass(frozen=True)
class Won:
    """With hidden hands: somebody won."""


Fact = (
    Opened
    | Shown
    | Played
    | Drew
    | Kept
    | Took
    | Skipped
    | Chose
    | Reversed
    | Helped
    | Said
    | Called
    | Forgot
    | Caught
    | WentOut
    | Fixed
    | Matched
    | Won
)
