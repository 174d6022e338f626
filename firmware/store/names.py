"""Children's names as they are typed and stored, and those of each game's seats.

Bad input is a ValueError.
"""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from engine.games import MOST_SEATS
from firmware.messages.names import identity
from firmware.messages.practice import Child
from firmware.store.database import Database
from firmware.store.rows import Checked, ChildRow, NameRow, PracticeTryRow, TryRow

LONGEST_NAME = 40
NO_NAME = "-"
# They are unseen, but Persian and other scripts need them to shape their letters.
JOINERS = "\u200c\u200d"
# Each column that holds a child's name. The latest practice's note holds some too.
NAMED: dict[type[Checked], str] = {
    ChildRow: "name",
    NameRow: "name",
    PracticeTryRow: "child",
    TryRow: "child",
}

Named = TypeVar("Named", bound=Checked)


def tidy(name: str) -> str:
    """One name typed in two ways, with extra spaces or split accents, comes out the same."""
    seen = "".join(c for c in name if c in JOINERS or unicodedata.category(c) != "Cf")
    name = unicodedata.normalize("NFC", " ".join(seen.split()))
    if len(name) > LONGEST_NAME:
        raise ValueError(f"the name {name[:20]!r}... is over {LONGEST_NAME} characters long")
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter == "\ufffd" for letter in name):
        raise ValueError(f"the name {name!a} has a character that cannot be printed")
    return "" if identity(name) in ("", NO_NAME) else name


def tidy_all(names: Sequence[str], seats: int = MOST_SEATS) -> list[str]:
    if len(names) > seats:
        raise ValueError(f"there are {len(names)} names for {seats} seats")
    tidied = [tidy(name) for name in names]
    given = [identity(name) for name in tidied if name]
    if len(set(given)) < len(given):
        raise ValueError("two seats have the same name; add an initial to tell them apart")
    return tidied


def name_seats(database: Database, game: int | None, names: Sequence[str]) -> None:
    """With no game, the names are for the next one to start, and stay for those after it."""
    entries = database.entries(game, most=1)
    if game and not entries:
        raise ValueError(f"there is no game {game}")
    tidied = tidy_all(names, len(entries[0].state.hands) if entries else MOST_SEATS)
    with database.transaction():
        game = game or database.last_game + 1
        database.sql.execute("DELETE FROM names WHERE game = ?", (game,))
        for seat, name in enumerate(tidied, 1):
            if name:
                database.put(NameRow(game, seat, database.enlist(Child(name)).name))


def names_by_game(database: Database, since: int = 0) -> dict[int, dict[int, str]]:
    games: dict[int, dict[int, str]] = {}
    for row in database.rows(NameRow, "WHERE game >= ?", since):
        games.setdefault(row.game, {})[row.seat] = row.name
    return games


def spellings(database: Database, table: str, name: str) -> list[str]:
    """Each way in which this table has the child's name."""
    column = next(column for kind, column in NAMED.items() if table == kind.TABLE)
    stored = database.sql.execute(f"SELECT DISTINCT {column} FROM {table} WHERE {column} != ''")
    return [was for (was,) in stored if identity(str(was)) == identity(name)]


def rows_naming(database: Database, kind: type[Named], name: str) -> list[Named]:
    spelt = spellings(database, kind.TABLE, name)
    return [row for was in spelt for row in database.rows(kind, f"WHERE {NAMED[kind]} = ?", was)]
