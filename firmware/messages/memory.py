"""What the barn remembers when it is off, and the changes that are made to it."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Literal

from engine.facts import Fact
from engine.house_rules import HouseRules
from engine.moves import Move
from engine.pieces import Piece
from engine.state import State
from firmware.messages.practice import Joined, Marked, Practice, Roster, Tried, Untried

# The share of `max_volume` at each step of the menu. Each is about 4 dB above the last.
VOLUMES = {1: 0.16, 2: 0.25, 3: 0.4, 4: 0.63, 5: 1.0}


What = Literal["game", "practice"]
BY_THE_BOX = HouseRules(hands="hidden")


class Talk(StrEnum):
    """How much the barn says in a game."""

    SOUNDS = "sounds"
    BRIEF = "brief"
    EVERYTHING = "everything"


@dataclass(frozen=True)
class Preferences:
    """What a family changes."""

    players: int = 2
    volume: int = 4
    rules: HouseRules = BY_THE_BOX
    serves_page: bool = False
    # A digest of each paired phone's key.
    phones: tuple[str, ...] = ()
    talk: Talk = Talk.BRIEF
    language: str = "en"
    # The time zone of the phone that was last used, such as "America/Los_Angeles".
    zone: str | None = None


@dataclass(frozen=True)
class Bookmark:
    """What the barn was doing, so that it can go on after a power cut."""

    game: int | None = None
    # While setting up: the players so far, and the game if one was named.
    players: int | None = None
    setting_up: str | None = None
    enrolling: tuple[Piece, ...] = ()
    practising: bool = False
    # How long a game with a time limit has lasted, in whole minutes.
    minutes: int = 0
    # The win of a game by the box may yet turn out to have been a long call.
    just_won: bool = False


@dataclass(frozen=True)
class Entry:
    """One step of a game. Step 0 is the deal, which has no move."""

    game: int
    step: int
    move: Move | None
    facts: tuple[Fact, ...]
    state: State
    # The barn made this move itself, as a player.
    by_barn: bool = False


@dataclass(frozen=True)
class Names:
    """By seat: those of the last game to start, and of the next."""

    last: dict[int, str] = field(default_factory=dict)
    next: dict[int, str] = field(default_factory=dict)
    roster: Roster = field(default_factory=Roster)


@dataclass(frozen=True)
class Memory:
    tags: dict[bytes, Piece] = field(default_factory=dict)
    preferences: Preferences = Preferences()
    bookmark: Bookmark = Bookmark()
    # The latest steps of the bookmarked game.
    entries: tuple[Entry, ...] = ()
    last_game: int = 0
    names: Names = field(default_factory=Names)
    # The latest practice, with its tries.
    practice: Practice | None = None
    tries: tuple[Tried, ...] = ()
    last_practice: int = 0


@dataclass(frozen=True)
class Dated:
    """When a game or a practice began, in UTC. A Pi has no clock, so it may not be `sure`."""

    what: What
    number: int
    at: datetime
    sure: bool


@dataclass(frozen=True)
class Redated:
    """The true time of a try, or with no step of a start, unless a grown-up has given one since."""

    what: What
    number: int
    step: int | None
    at: datetime


@dataclass(frozen=True)
class Undone:
    """The game's steps from this one on never happened."""

    game: int
    step: int


@dataclass(frozen=True)
class Tagged:
    """The piece has this tag now, and no other."""

    uid: bytes
    piece: Piece


@dataclass(frozen=True)
class Untagged:
    piece: Piece


@dataclass(frozen=True)
class Reloaded:
    """The barn has read its records afresh, and the changes that follow belong to those."""


Change = (
    (Tagged | Untagged | Preferences | Bookmark | Reloaded | Dated | Redated)
    | (Entry | Undone | Marked)
    | (Practice | Tried | Untried | Joined)
)
