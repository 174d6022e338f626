"""What the barn remembers when it is off, and the changes that are made to it."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from enum import StrEnum
from itertools import islice, takewhile
from typing import Any, Literal

from msgspec import Struct

from engine import HouseRules, Piece, Ruling, State, judge
from engine.facts import Fact, Matched, Played
from engine.moves import Catch, Choose, Draw, Fix, Keep, Move, Place, TimeUp, Win
from firmware.messages.languages import ENGLISH, languages
from firmware.messages.practice import (
    Child,
    GameTry,
    Joined,
    Practice,
    PracticeTry,
    Roster,
    Stamp,
    TryUndone,
)

# The share of `max_volume` at each step of the menu. Each is about 4 dB above the last.
VOLUMES = {1: 0.16, 2: 0.25, 3: 0.4, 4: 0.63, 5: 1.0}
# About half of the figures come to the door in a game, so one that misses a few is not lost.
GAMES_TO_BE_MISSED = 6

What = Literal["game", "practice"]
BY_THE_BOX = HouseRules(hands="hidden")


class Talk(StrEnum):
    """How much the barn says in a game."""

    SOUNDS = "sounds"
    BRIEF = "brief"
    EVERYTHING = "everything"


@dataclass(frozen=True)
class Preferences:
    """What a family changes. One with `choices` gets a request, a menu item and a form field."""

    players: int = 2
    volume: int = field(default=4, metadata={"choices": tuple(VOLUMES)})
    rules: HouseRules = BY_THE_BOX
    serves_page: bool = False
    # A digest of each paired phone's key.
    phones: tuple[str, ...] = ()
    talk: Talk = field(default=Talk.BRIEF, metadata={"choices": tuple(Talk)})
    language: str = field(default=ENGLISH, metadata={"choices": tuple(languages())})
    # The time zone in which days are counted, such as "America/Los_Angeles".
    zone: str | None = None

    def choosing(self, name: str, value: object) -> "Preferences":
        for choice in CHOICES.get(name, ()):
            if choice == value:
                return replace(self, **{name: choice})
        raise ValueError(f"{name[:40]!r} cannot be set to that")


CHOICES: dict[str, tuple[Any, ...]] = {
    each.name: each.metadata["choices"] for each in fields(Preferences) if each.metadata
}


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
    in_a_pastime: bool = False


@dataclass(frozen=True)
class Playtime:
    """How far a pastime has got. Each pastime's file says what its `figures` and `rounds` are."""

    # Pastimes and practices share their numbers, from which each draws its questions.
    number: int
    pastime: str
    deck: str
    # It ends after this many rounds or minutes, if it has not ended by itself.
    most_rounds: int | None = None
    minutes: int | None = None
    figures: tuple[Piece, ...] = ()
    # The figure that the barn is asking for, and how often another has come instead.
    wanted: Piece | None = None
    misses: int = 0
    rounds: int = 0
    seconds: int = 0
    over: bool = False

    @property
    def is_done(self) -> bool:
        out_of_rounds = self.most_rounds and self.rounds >= self.most_rounds
        return bool(out_of_rounds or (self.minutes and self.seconds >= 60 * self.minutes))


@dataclass(frozen=True)
class Paint(Choose):
    """A suit that was chosen with a pot of paint, which can be undone without its wild."""

    colour: str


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
    """The names, by seat, of the last game to start and of the next."""

    last: dict[int, str] = field(default_factory=dict)
    next: dict[int, str] = field(default_factory=dict)
    roster: Roster = field(default_factory=Roster)
    # When somebody last said who sits where.
    seated: Stamp | None = None


@dataclass(frozen=True)
class Unseen:
    """For each figure, the games that have been played since it last came to the door."""

    games: Mapping[Piece, int] = field(default_factory=dict)

    @property
    def missing(self) -> list[Piece]:
        return [piece for piece, games in self.games.items() if games >= GAMES_TO_BE_MISSED]

    def after_seeing(self, piece: Piece) -> "Unseen":
        return Unseen({other: games for other, games in self.games.items() if other != piece})

    def after_a_game_with(self, pieces: Iterable[Piece]) -> "Unseen":
        return Unseen({**self.games, **{piece: self.games.get(piece, 0) + 1 for piece in pieces}})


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
    tries: tuple[PracticeTry, ...] = ()
    last_practice: int = 0
    unseen: Unseen = field(default_factory=Unseen)
    playtime: Playtime | None = None


class Dated(Struct, frozen=True):
    """When a game or a practice began, in UTC. A Pi has no clock, so it may not be `sure`."""

    what: What
    number: int
    at: datetime
    sure: bool


class Redated(Struct, frozen=True):
    """The true time of a try, or with no step of a start, unless a grown-up has given one since."""

    what: What
    number: int
    step: int | None
    at: datetime


class Undone(Struct, frozen=True):
    """The game's steps from this one on never happened."""

    game: int
    step: int


@dataclass(frozen=True)
class Seated:
    """Who sits where from the next game on. A seat may have a child with no name."""

    children: tuple[Child, ...]
    when: Stamp | None = None


class Nameless(Struct, frozen=True):
    """This game is not the seated children's. They keep their seats for the next."""

    game: int


class Tagged(Struct, frozen=True):
    """The piece has this tag now, and no other."""

    uid: bytes
    piece: Piece


class Untagged(Struct, frozen=True):
    piece: Piece


class Reloaded(Struct, frozen=True):
    """The barn has read its records afresh, and the changes that follow belong to those."""


class LookAgain(Struct, frozen=True):
    """Asks the store to report the children again, as the barn may just have heard older news."""


Change = (
    (Tagged | Untagged | Preferences | Bookmark | Reloaded | LookAgain | Dated | Redated)
    | (Entry | Undone | GameTry | Unseen | Playtime)
    | (Practice | PracticeTry | TryUndone | Joined | Seated | Nameless)
)


@dataclass(frozen=True)
class Record:
    entries: tuple[Entry, ...]

    @property
    def game(self) -> int:
        return self.entries[-1].game

    @property
    def state(self) -> State:
        return self.entries[-1].state

    @property
    def last_step(self) -> tuple[Entry, ...]:
        """The last play, pot, draw, pass, catch, end or fix, with all that followed it."""
        for index in range(len(self.entries) - 1, 0, -1):
            if _starts_a_step(self.entries[index], self.entries[index - 1].state):
                return self.entries[index:]
        return ()

    @property
    def before_last_step(self) -> "Record":
        return Record(self.entries[: len(self.entries) - len(self.last_step)])

    @property
    def last_play(self) -> Played | Matched | None:
        return next(self._plays(), None)

    @property
    def is_long_enough_to_win(self) -> bool:
        return self.has_had(self.state.game.hand_size)

    def has_had(self, plays: int, after_step: int = 0) -> bool:
        """It counts back from the end and stops early, as a game may have thousands of steps."""
        return len(list(islice(self._plays(after_step), plays))) == plays

    def _plays(self, after_step: int = 0) -> Iterator[Played | Matched]:
        """The latest comes first."""
        for entry in takewhile(lambda entry: entry.step > after_step, reversed(self.entries)):
            yield from (f for f in reversed(entry.facts) if isinstance(f, Played | Matched))

    def entry_for(self, move: Move, ruling: Ruling, *, by_barn: bool = False) -> Entry:
        step = self.entries[-1].step + 1
        return Entry(self.game, step, move, ruling.facts, ruling.state, by_barn)


def with_moves(record: Record, *moves: Move) -> Record:
    """The record with those of these moves that the referee takes."""
    for move in moves:
        if isinstance(ruling := judge(record.state, move), Ruling):
            record = Record((*record.entries, record.entry_for(move, ruling)))
    return record


def after(record: Record | None, change: Entry | Undone) -> Record | None:
    same_game = record.entries if record and record.game == change.game else ()
    kept = same_game[: bisect_left(same_game, change.step, key=lambda entry: entry.step)]
    entries = (*kept, change) if isinstance(change, Entry) else kept
    return Record(entries) if entries else None


def rewriting(old: Sequence[Record], new: Sequence[Record]) -> Iterator[Entry | Undone]:
    """The changes that turn one account of the latest games into another."""
    had = {record.game: record.entries for record in old}
    latest = new[-1].game if new else 0
    yield from (Undone(game, 0) for game in reversed(had) if game > latest)
    for record in new:
        entries, before = record.entries, had.get(record.game, ())
        if before or record.game > max(had, default=0):
            same = min(len(entries), len(before))
            while same and entries[same - 1] is not before[same - 1]:
                same -= 1
            if same < len(before):
                yield Undone(record.game, before[same].step)
            yield from entries[same:]


def _starts_a_step(entry: Entry, before: State) -> bool:
    if entry.by_barn:
        return False
    if isinstance(entry.move, TimeUp):
        return True
    if isinstance(entry.move, Choose):
        # A suit that was tapped goes with its wild, unless nobody played that.
        return before.chooser_plays or isinstance(entry.move, Paint)
    # Unless hands are known, there is no game before its opening piece.
    if before.door is None and not before.rules.knows_hands:
        return False
    return bool(entry.facts) and isinstance(entry.move, Place | Draw | Keep | Catch | Fix | Win)
