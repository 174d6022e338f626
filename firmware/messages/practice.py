"""The children on the roster, the activities, and a practice with its tries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from functools import cached_property
from secrets import token_hex
from typing import Any, NamedTuple

from msgspec import Struct

from engine import Game, Piece
from firmware.errors import Refused
from firmware.messages.names import identity

# No date before this year can be right.
FIRST_YEAR = 2020


class Cue(StrEnum):
    """The help that a child was given, from the least to the most."""

    NONE = auto()
    HINT = auto()
    CHOICE = auto()
    MODEL = auto()

    @cached_property
    def level(self) -> int:
        return list(Cue).index(self)


class Skill(StrEnum):
    """What the report tallies. A try in a game is one of saying."""

    FIND = auto()
    SAY = auto()
    DO = auto()


@dataclass(frozen=True)
class Activity:
    """A pastime, or a kind of practice. The menu, the page and scripts know it by this alone."""

    name: str
    # Those of a game that it can be played with.
    pieces: Callable[[Game], Sequence[Piece]]
    # None if it is only for fun, and so has no children, targets or report.
    reported_as: Skill | None
    # The class of its mode, which can `start` it, and give it back `resumed` after a power cut.
    mode: Any
    # Its usual length. With none, that is enough for each target's goal.
    tries: int | None = None
    # The kind of the token that starts it, if one does.
    token: str | None = None
    # Whether its pieces come to the door, and so must have tags.
    needs_tags: bool = True
    # Where it comes among its kind, in the menu and on the page.
    place: int = 99

    def pieces_in(self, game: Game, check: bool) -> list[Piece]:
        """A check has the kept pictures of each target that has some, and practice has none."""
        kept = set(game.kept)
        only_kept = {piece.kind for piece in kept} if check else set()
        return [p for p in self.pieces(game) if (p in kept) == (p.kind in only_kept)]

    def targets_in(self, game: Game, check: bool) -> set[str]:
        kinds = {piece.kind for piece in self.pieces_in(game, check)}
        return {kind.target or kind.name for kind in game.kinds if kind.name in kinds}


def picture_cards(game: Game) -> list[Piece]:
    return [piece for piece in game.box if game.has_sentence(piece)]


@dataclass(frozen=True)
class Goal:
    """So many per cent right, with no more help than `cue`, on so many days in a row."""

    percent: int = 80
    days: int = 3
    cue: Cue = Cue.NONE
    # The fewest that make a day.
    tries: int = 5


@dataclass(frozen=True)
class Child:
    # Empty for a child who has not been named.
    name: str
    # With none, every one of a deck's is a target.
    targets: tuple[str, ...] = ()
    goal: Goal = Goal()
    # It outlasts a renaming, so a try that is still on its way to the disk finds its child.
    id: str | None = field(default=None, compare=False)

    def is_called(self, name: str) -> bool:
        return identity(self.name) == identity(name)

    def with_an_id(self) -> "Child":
        return self if self.id else replace(self, id=token_hex(8))


@dataclass(frozen=True)
class Roster:
    children: tuple[Child, ...] = ()
    # By id: the child whom each was merged into, or None for one who was erased.
    gone: Mapping[str, str | None] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [child.name for child in self.children]

    def called(self, name: str) -> Child | None:
        return next((child for child in self.children if child.is_called(name)), None)

    def listed(self, name: str) -> Child:
        """An empty name is for a child who has none."""
        if not (child := self.called(name) if name else Child("")):
            raise Refused("answer-not-on-roster", f"nobody is called {name[:40]!r}")
        return child

    def today(self, child: Child) -> Child | None:
        """The child under today's name, after any renaming or merging. None if erased."""
        if not child.name:
            return child
        own = child.id
        while own and own in self.gone:
            if (own := self.gone[own]) is None:
                return None
        by_id = (listed for listed in self.children if own and listed.id == own)
        listed = next(by_id, None) or self.called(child.name) or child
        return replace(child, name=listed.name, id=listed.id)


@dataclass(frozen=True)
class Mark:
    right: bool
    cue: Cue = Cue.NONE


class Speaker(Struct, frozen=True):
    """Who a grown-up says it was that spoke: a child on the roster, or a seat with no name."""

    child: Child | None = None
    seat: int | None = None


class Stamp(NamedTuple):
    """When something happened, in UTC. A Pi has no clock, so it may not be `sure`."""

    at: datetime
    sure: bool


@dataclass(frozen=True)
class Practice:
    """It ends when each child has had `tries`, or when its `minutes` are up."""

    number: int
    activity: str
    deck: str
    children: tuple[Child, ...]
    tries: int | None = None
    minutes: int | None = None
    # The cards on the table. With none, it is all that have tags.
    cards: tuple[Piece, ...] = ()
    # The card that is to be found, or that waits for its mark.
    card: Piece | None = None
    misses: int = 0
    # The barn had spoken that card's preposition just before.
    primed: bool = False
    seconds: int = 0
    over: bool = False
    # Whose go it is, from 0, and how many whole rounds there have been. The tries cannot tell
    # this, since a grown-up may delete some or give them to another child.
    place: int = 0
    rounds: int = 0
    # The next try's step. None is used twice, so a correction cannot land on another try.
    next_step: int = 0
    # The barn teaches nothing, and the tries are reported apart.
    check: bool = False

    @property
    def child(self) -> Child:
        return self.children[self.place]

    @property
    def is_done(self) -> bool:
        """It ends only after a whole round, so that no child has had fewer tries than another."""
        out_of_tries = self.tries and self.rounds >= self.tries
        out_of_time = self.minutes and self.seconds >= 60 * self.minutes
        return bool(out_of_tries or (out_of_time and self.place == 0))

    def following(self, roster: Roster) -> "Practice":
        """This practice with today's names, one place for each child, and none for the erased."""
        kept: dict[int, Child] = {}
        # Of two places that have become one child's, the one whose go it is stays.
        for place in sorted(range(len(self.children)), key=lambda place: place != self.place):
            child = roster.today(self.children[place])
            if child and not (child.name and any(c.name == child.name for c in kept.values())):
                kept[place] = child
        stopped = replace(self, card=None, misses=0, primed=False)
        if not kept:
            return replace(stopped, children=(Child(""),), place=0, over=True)
        rounds, place = divmod(sum(place < self.place for place in kept), len(kept))
        children = tuple(kept[place] for place in sorted(kept))
        practice = self if self.place in kept else stopped
        return replace(practice, children=children, place=place, rounds=self.rounds + rounds)


@dataclass(frozen=True)
class PracticeTry:
    """One try in a practice."""

    practice: int
    step: int
    child: Child
    activity: str
    deck: str
    card: Piece
    mark: Mark
    primed: bool = False
    # In finding: the first card that came, and the prepositions that were out, if they were shown.
    picked: Piece | None = None
    choices: int | None = None
    when: Stamp | None = None
    check: bool = False


class TryUndone(Struct, frozen=True):
    """This try of the practice never happened."""

    practice: int
    step: int


@dataclass(frozen=True)
class GameTry:
    """The try that a step of a game was."""

    game: int
    step: int
    seat: int
    deck: str
    target: str
    mark: Mark
    primed: bool
    when: Stamp | None = None
    # None leaves it to whoever has the seat. A child with no name keeps it from them.
    child: Child | None = None


class Joined(Struct, frozen=True):
    """The child is on the roster, if nobody of that name was before."""

    child: Child
