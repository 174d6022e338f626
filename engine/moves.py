"""What players do. Each move is made by the seat that the game is waiting for."""

from dataclasses import dataclass

from engine.pieces import Piece


@dataclass(frozen=True)
class Place:
    """A piece comes to the door."""

    piece: Piece


@dataclass(frozen=True)
class Draw:
    """Take one piece instead of playing."""


@dataclass(frozen=True)
class Keep:
    """Keep the drawn piece unshown, and end the turn."""


@dataclass(frozen=True)
class Choose:
    suit: str


@dataclass(frozen=True)
class SayIt:
    """The card's sentence has been said. `helped` is for help that the barn did not give."""

    helped: bool = False


@dataclass(frozen=True)
class Help:
    """Ask to hear the sentence first."""


@dataclass(frozen=True)
class Call:
    """The call, made while holding two."""


@dataclass(frozen=True)
class LateCall:
    """The call of the seat that has just gone down to one."""


@dataclass(frozen=True)
class Catch:
    """Another player catches the seat that did not call."""


@dataclass(frozen=True)
class Fix:
    """A grown-up says whose turn it is, and how many pieces each seat holds."""

    turn: int
    counts: tuple[int, ...]


@dataclass(frozen=True)
class LetBe:
    """With hidden hands: a refused piece was left standing, so the table may be playing on it."""

    piece: Piece


@dataclass(frozen=True)
class Win:
    """With hidden hands: somebody says that their hand is empty."""


@dataclass(frozen=True)
class TimeUp:
    """The game's time has run out, or a grown-up has stopped it, and it ends where it stands."""


Move = (
    Place
    | Draw
    | Keep
    | Choose
    | SayIt
    | Help
    | Call
    | LateCall
    | Catch
    | Fix
    | LetBe
    | Win
    | TimeUp
)
