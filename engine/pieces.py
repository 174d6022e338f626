"""Pieces, and the kinds that they come in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Piece(NamedTuple):
    """One figure or card. A wild has no suit."""

    suit: str | None
    kind: str
    copy: int = 1
    # These tell apart the pieces of a game that lists its cards. Neither bears on a match.
    deck: str = ""
    object: str = ""

    @property
    def wild(self) -> bool:
        return self.suit is None

    @property
    def face(self) -> str:
        """What a player sees: the name that all copies share."""
        return " ".join(filter(None, (self.deck, self.suit, self.kind, self.object)))

    def matches(self, other: "Piece") -> bool:
        return self.wild or other.wild or self.suit == other.suit or self.kind == other.kind

    def __str__(self) -> str:
        return self.face if self.copy == 1 else f"{self.face} {self.copy}"


class Action(StrEnum):
    """What playing a piece does to the next seat. The values are the house rules' words."""

    PLAIN = "plain"
    SKIP = "skip"
    REVERSE = "reverse"
    DRAW_TWO = "draw-two"
    DRAW_FOUR = "draw-four"


@dataclass(frozen=True)
class Kind:
    name: str
    action: Action = Action.PLAIN
    wild: bool = False
    copies: int = 1
    # How its sentence ends, for a kind that is played by saying one.
    phrase: str | None = None
    # The house rule that brings this kind into the game, and the one that sets its action.
    only_with: str | None = None
    action_rule: str | None = None
    # The target that it counts towards, if that has another name.
    target: str | None = None

    @property
    def landmark(self) -> str:
        """The phrase's object: "box"."""
        return (self.phrase or "").rpartition(" the ")[2]
