"""What the barn tells its listeners. Each of these is one JSON line."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from zlib import crc32

from msgspec import UNSET, Struct, UnsetType

from engine import Piece, State, opponent
from firmware.messages.memory import Bookmark, Names, Playtime, Preferences, Record
from firmware.messages.practice import GameTry, Practice, PracticeTry
from firmware.messages.requests import Answer
from firmware.messages.tuning import CheckStep


class Event(Struct, frozen=True, tag_field="event"):
    pass


class Ready(Event, frozen=True, tag="ready"):
    pass


class Sounded(Event, frozen=True, tag="sound"):
    name: str


class Spoke(Event, frozen=True, tag="say"):
    text: str
    name: str
    seconds: float


class ReaderHealth(Event, frozen=True, tag="reader"):
    fault: str | None


class StoreHealth(Event, frozen=True, tag="disk"):
    fault: str | None


class PageServed(Event, frozen=True, tag="page"):
    port: int


class TagsLoaded(Event, frozen=True, tag="tags"):
    count: int


class Stage(StrEnum):
    """The status's `phase`: one of the engine's, or what else is going on. Pastimes add theirs."""

    IDLE = auto()
    SETUP = auto()
    TURN = auto()
    DRAWN = auto()
    CHOOSE = auto()
    SAY = auto()
    SHOW = auto()
    OVER = auto()
    FIND = auto()
    # The cards that are on the table are being shown to the barn.
    CARDS = auto()
    DO = auto()
    MENU = auto()
    ENROL = auto()
    OFF = auto()


class Status(Event, frozen=True, tag="status", kw_only=True):
    game: str | None = None
    phase: str
    turn: int | None = None
    door: str | None = None
    suit: str | None = None
    hands: tuple[int, ...] = ()
    finished: tuple[int, ...] = ()
    # Only while setting up.
    players: int | UnsetType = UNSET
    # Only while a suit is on offer.
    offer: str | UnsetType = UNSET
    # Only in the menu: the item on offer.
    item: str | UnsetType = UNSET
    # Only while the barn asks for a piece, to tag it, play it or find it.
    wanted: str | UnsetType = UNSET
    # Only from a script's `status` step.
    line: int | UnsetType = UNSET

    @classmethod
    def of(cls, state: State) -> "Status":
        return cls(
            game=state.game_name,
            phase=Stage(state.phase),
            turn=state.waiting_for,
            door=str(state.door) if state.door else None,
            suit=state.suit,
            hands=state.counts,
            finished=state.finished,
            wanted=str(wanted) if (wanted := opponent.wanted(state)) else UNSET,
        )


Listener = Callable[[Event], None]


@dataclass(frozen=True, kw_only=True)
class Details:
    """What only the mode in charge knows, beyond its status."""

    pairing_code: str | None = None
    # While tagging: the pieces still to come, and the one that has the sticker that was just shown.
    to_tag: tuple[Piece, ...] = ()
    tag_clash: Piece | None = None
    # In a game: the card whose sentence can be marked, and the try that it has just made.
    to_mark: Piece | None = None
    marked: GameTry | None = None
    # Only while the barn is practising, or has just finished. `asked` is the card of its question.
    practice: Practice | None = None
    tries: tuple[PracticeTry, ...] = ()
    asked: Piece | None = None
    # Only during a pastime, or just after it.
    playtime: Playtime | None = None
    # Only while the build is being checked. Each question has a number, which its answer repeats.
    check: CheckStep | None = None
    question: int = 0


def step_of(record: Record | None, details: Details) -> int:
    """A number that changes with every move, try and undo, and with each card to mark."""
    last, practice, fun = record and record.entries[-1], details.practice, details.playtime
    marks = (
        last and (last.game, last.step, last.move),
        details.to_mark,
        details.marked and (details.marked.mark, details.marked.seat),
        practice and (practice.number, practice.next_step, practice.card),
        fun and (fun.number, fun.rounds, len(fun.figures)),
    )
    return crc32(repr(marks).encode())


@dataclass(frozen=True)
class Snapshot(Details):
    status: Status
    record: Record | None
    bookmark: Bookmark
    preferences: Preferences
    tags: dict[bytes, Piece]
    tagged: frozenset[Piece]
    # The two pieces of the latest swap, while it can be taken back.
    swapped: tuple[Piece, ...]
    in_range: frozenset[bytes]
    # The number in history of the game at the table, or of the next one.
    number: int
    reader_fault: str | None
    disk_fault: str | None
    names: Names
    # The last game, while the barn is practising or setting up another.
    put_aside: Record | None
    # The figures that have not come to the door for several games.
    missing: tuple[Piece, ...]
    # Whether there are clips in the barn's language.
    has_a_voice: bool
    # The sentence that a grown-up is to read out, as its card has no voice.
    to_read: str | None
    # The colours of the pots of paint that would choose a suit now.
    pots: tuple[str, ...]
    # It changes whenever a deck is added, changed or removed.
    decks: object
    # To the latest requests. There are several, since not every snapshot is passed on.
    answers: tuple[Answer, ...]

    @property
    def state(self) -> State | None:
        return self.record.state if self.record else None
