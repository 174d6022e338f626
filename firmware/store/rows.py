"""Each table's rows. A row that does not fit its class is damaged."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple

from engine.games import game_of, piece_named
from engine.pieces import Piece
from firmware.store import checksums
from firmware.store.records import Activity, Cue, Number, Preposition, Seat
from hardware.reader.uid import parse_uid

Step = Annotated[int, Meta(ge=0, le=10**6)]
Flag = Literal[0, 1]
# Bytes that are not UTF-8 are read as U+FFFD.
Name = Annotated[str, Meta(pattern="^[^\x00-\x1f\ufffd]{1,120}$")]
NameOrNobody = Annotated[str, Meta(pattern="^[^\x00-\x1f\ufffd]{0,120}$")]
Id = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A column that a later version added has a default."""

    TABLE: ClassVar[str]


class Checked(Row, frozen=True):
    """Its last column is a checksum of the others. `Database.put` works it out."""

    def __post_init__(self) -> None:
        *values, checksum = astuple(self)
        if checksum is not None and checksum != checksums.of_row(self.TABLE, values):
            raise ValueError("its checksum is wrong")


class TagRow(Row, frozen=True):
    TABLE = "tags"
    uid: str
    piece: str

    def __post_init__(self) -> None:
        parse_uid(self.uid)
        piece_named(self.piece)


class UntaggedRow(Row, frozen=True):
    """A tag that somebody took off its piece, and that an old copy must not bring back."""

    TABLE = "untagged"
    uid: str

    def __post_init__(self) -> None:
        parse_uid(self.uid)


class NoteRow(Checked, frozen=True):
    TABLE = "notes"
    name: Literal["Preferences", "Bookmark", "Practice", "Restored"]
    json: str
    # The settings have none here, since each has its own.
    checksum: int | None = None


class GameRow(Row, frozen=True):
    TABLE = "games"
    game: Number
    started: str
    sure: Flag | None = None

    def __post_init__(self) -> None:
        time_in(self.started)


class PracticeRow(Row, frozen=True):
    """Its columns are in another order than a game's, so that salvage can tell the two apart."""

    TABLE = "practices"
    practice: Number
    sure: Flag
    started: str

    def __post_init__(self) -> None:
        time_in(self.started)


class MoveRow(Row, frozen=True):
    TABLE = "moves"
    game: Number
    step: Step
    move: str | None
    facts: str
    state: str
    by_barn: Flag | None = None
    checksum: int | None = None


class TryRow(Checked, frozen=True):
    TABLE = "tries"
    game: Number
    step: Step
    seat: Seat
    preposition: Preposition
    helped: Flag
    correct: Flag | None = None
    cue: Cue | None = None
    primed: Flag | None = None
    # Whom a grown-up gave the try to, in place of the seat's child.
    child: NameOrNobody | None = None
    at: str | None = None
    sure: Flag | None = None
    checksum: int | None = None


class PracticeTryRow(Checked, frozen=True):
    TABLE = "practice_tries"
    practice: Number
    step: Step
    child: NameOrNobody
    activity: Activity
    card: str
    correct: Flag
    cue: Cue
    primed: Flag
    picked: str | None = None
    choices: Annotated[int, Meta(ge=1, le=200)] | None = None
    at: str | None = None
    sure: Flag | None = None
    checksum: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_practised(self.card, self.activity)


class ChildRow(Checked, frozen=True):
    TABLE = "children"
    name: Name
    # With commas between them.
    targets: str
    percent: Annotated[int, Meta(ge=1, le=100)]
    days: Annotated[int, Meta(ge=1, le=30)]
    cue: Cue
    tries: Annotated[int, Meta(ge=1, le=25)] | None = None
    id: Id | None = None
    checksum: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        msgspec.convert(self.targets.split(",") if self.targets else [], list[Preposition])


class GoneRow(Checked, frozen=True):
    """A child who was merged into another, or erased. A running barn may not know that yet."""

    TABLE = "gone"
    id: Id
    merged_into: Id | None
    checksum: int | None = None


class NameRow(Checked, frozen=True):
    TABLE = "names"
    game: Number
    seat: Seat
    name: Name
    checksum: int | None = None


# In the order that salvage tries them, the most particular first.
ROWS = (
    *(MoveRow, TryRow, PracticeTryRow, PracticeRow, GameRow),
    *(NameRow, ChildRow, NoteRow, GoneRow, TagRow, UntaggedRow),
)


@lru_cache(maxsize=512)
def card_named(name: str) -> Piece:
    return piece_named(name)


def time_in(text: str) -> datetime:
    """Times are stored in UTC."""
    if not 1970 <= (at := datetime.fromisoformat(f"{text}Z")).year < 3000:
        raise ValueError("no clock says that")
    return at


def time_text(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S}"


@lru_cache(maxsize=512)
def _check_practised(name: str, activity: str) -> None:
    card = piece_named(name)
    if game_of(card).has_sentence(card) == (activity == "figures"):
        raise ValueError("that piece is not practised so")
