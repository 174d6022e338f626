"""When each game and practice began, and which day that was."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, tzinfo

from firmware.messages.days import NOON, zone_called
from firmware.messages.memory import What
from firmware.messages.practice import FIRST_YEAR, Stamp
from firmware.store.database import Database
from firmware.store.rows import GameRow, PracticeRow, time_in


def zone_of(database: Database) -> tzinfo | None:
    return zone_called(database.preferences().zone)


def starts(database: Database, what: What) -> Iterator[tuple[int, Stamp]]:
    rows: Iterator[GameRow | PracticeRow] = database.rows(GameRow)
    for row in rows if what == "game" else database.rows(PracticeRow):
        at = time_in(row.started)
        number = row.game if isinstance(row, GameRow) else row.practice
        yield number, Stamp(at, bool(row.sure) and at.year >= FIRST_YEAR)


def noon_on(day: date, zone: tzinfo | None) -> datetime:
    """A day is stored as its noon, so that it is the same when it is read back."""
    if not FIRST_YEAR <= day.year < 2200:
        raise ValueError(f"{day} cannot be right: give a year from {FIRST_YEAR}")
    return datetime.combine(day, NOON, zone).astimezone(UTC)
