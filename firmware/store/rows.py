"""Each table's rows. A row that does not fit its class is damaged.

SQLite keeps no checksums, and one flipped bit can make another child, mark or game. So the rows
that hold those have their own.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple

from firmware.store.documents import Help, Number, Seat
from hardware.reader.uid import parse_uid

Step = Annotated[int, Meta(ge=0, le=10**6)]
Flag = Literal[0, 1]
# Bytes that are not UTF-8 are read as U+FFFD.
Name = Annotated[str, Meta(pattern="^[^\x00-\x1f\ufffd]{1,120}$")]
NameOrNobody = Annotated[str, Meta(pattern="^[^\x00-\x1f\ufffd]{0,120}$")]
Day = Annotated[str, Meta(pattern="^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
Id = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]

_encode = msgspec.json.Encoder().encode
CHECKSUMS = "checksums"
Settings = dict[str, Any]


class Row(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A column that a later version added has a default."""

    TABLE: ClassVar[str]


class Checked(Row, frozen=True):
    """It has a checksum of its other columns. `Database.put` works that out."""

    def __post_init__(self) -> None:
        values = astuple(self)
        if values[self.checksum_column()] not in (None, self.checksum_of(values)):
            raise ValueError("its checksum is wrong")

    @classmethod
    @cache
    def checksum_column(cls) -> int:
        return cls.__struct_fields__.index("checksum")

    @classmethod
    def checksum_of(cls, values: Sequence[object]) -> int:
        """A column that was added after the checksum's own counts only once it has a value."""
        column = cls.checksum_column()
        later = [value for value in values[column + 1 :] if value is not None]
        return row_checksum(cls.TABLE, [*values[:column], *later])


class TagRow(Row, frozen=True):
    TABLE = "tags"
    uid: str
    piece: Name

    def __post_init__(self) -> None:
        parse_uid(self.uid)


class UntaggedRow(Row, frozen=True):
    """A tag that somebody took off its piece, and that an old copy must not bring back."""

    TABLE = "untagged"
    uid: str

    def __post_init__(self) -> None:
        parse_uid(self.uid)


class NoteRow(Checked, frozen=True):
    TABLE = "notes"
    name: Literal["Preferences", "Bookmark", "Practice", "Restored", "Unseen", "Seated"]
    json: str
    # The settings have none here, since each has its own.
    checksum: int | None = None


class PastimeRow(Checked, frozen=True):
    """Only the latest pastime is kept."""

    TABLE = "pastimes"
    number: Number
    json: Annotated[str, Meta(pattern="^[{]")]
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
    # For a check: whether it was taken to its end.
    whole: Flag | None = None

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
    preposition: Name
    helped: Flag
    correct: Flag | None = None
    cue: Help | None = None
    primed: Flag | None = None
    # Whom a grown-up gave the try to, in place of the seat's child.
    child: NameOrNobody | None = None
    at: str | None = None
    sure: Flag | None = None
    deck: Name | None = None
    checksum: int | None = None
    # The day on which it was made, which no later change of time zone moves.
    day: Day | None = None


class PracticeTryRow(Checked, frozen=True):
    TABLE = "practice_tries"
    practice: Number
    step: Step
    child: NameOrNobody
    activity: Name
    card: Name
    correct: Flag
    cue: Help
    primed: Flag
    picked: str | None = None
    choices: Annotated[int, Meta(ge=1, le=200)] | None = None
    at: str | None = None
    sure: Flag | None = None
    deck: Name | None = None
    # The cards' kinds, so that a try outlasts its deck.
    target: Name | None = None
    picked_target: Name | None = None
    in_a_check: Flag | None = None
    checksum: int | None = None
    day: Day | None = None
    # Its check is taken to have been stopped early, where the practice's own row does not say.
    stopped: Literal[1] | None = None


class RemarkRow(Checked, frozen=True):
    """A grown-up's note on how one child got on in one game or practice."""

    TABLE = "remarks"
    what: Literal["game", "practice"]
    number: Number
    child: Name
    text: str
    checksum: int | None = None


class ChildRow(Checked, frozen=True):
    TABLE = "children"
    name: Name
    # With commas between them.
    targets: str
    percent: Annotated[int, Meta(ge=1, le=100)]
    days: Annotated[int, Meta(ge=1, le=30)]
    cue: Help
    tries: Annotated[int, Meta(ge=1, le=25)] | None = None
    id: Id | None = None
    checksum: int | None = None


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
    *(MoveRow, TryRow, PracticeTryRow, RemarkRow, PracticeRow, GameRow),
    *(NameRow, ChildRow, PastimeRow, NoteRow, GoneRow, TagRow, UntaggedRow),
)


def time_in(text: str) -> datetime:
    """Times are stored in UTC."""
    if not 1970 <= (at := datetime.fromisoformat(f"{text}Z")).year < 3000:
        raise ValueError("no clock says that")
    return at


def time_text(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S}"


def move_checksum(move: str | None, facts: str, state: str) -> int:
    return zlib.crc32(f"{move}{facts}{state}".encode())


def row_checksum(table: str, values: Sequence[object]) -> int:
    return zlib.crc32(_encode((table, values)))


def sealed(settings: Settings) -> Settings:
    """Each setting has a checksum of its own, so that damage to one costs no other."""
    sums = {path: row_checksum(path, [group[name]]) for path, group, name in _each(settings)}
    return settings | {CHECKSUMS: sums}


def unsealed(settings: Settings, on_damage: Callable[[str], None]) -> Settings:
    """The settings that are not damaged."""
    if isinstance(sums := settings.pop(CHECKSUMS, None), dict):
        for path, group, name in list(_each(settings)):
            if sums.get(path) != row_checksum(path, [group[name]]):
                on_damage(f"the setting {name[:20]!r}")
                del group[name]
    return settings


def _each(settings: Settings, within: str = "") -> Iterator[tuple[str, Settings, str]]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from _each(value, f"{name}.")
        else:
            yield within + name, settings, name
