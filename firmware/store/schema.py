"""The database's tables. A released migration is never edited: append another.

A migration only adds tables and columns, so that rows salvaged from any version fit the newest.
`upgrade.py` fills them in.

It must add at least one, or a newer release's file could not be told from a flipped version number.
"""

import sqlite3
from contextlib import closing
from functools import cache

PAGE_SIZE = 4096

MIGRATIONS = (
    (
        "CREATE TABLE tags (uid TEXT PRIMARY KEY, piece TEXT NOT NULL UNIQUE)",
        "CREATE TABLE notes (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
        "CREATE TABLE games (game INTEGER PRIMARY KEY, started TEXT NOT NULL)",
        """CREATE TABLE moves (
            game INTEGER, step INTEGER, move TEXT, facts TEXT NOT NULL, state TEXT NOT NULL,
            PRIMARY KEY (game, step))""",
        """CREATE TABLE tries (
            game INTEGER, step INTEGER, seat INTEGER NOT NULL, preposition TEXT NOT NULL,
            helped INTEGER NOT NULL, PRIMARY KEY (game, step))""",
        """CREATE TABLE names (
            game INTEGER, seat INTEGER, name TEXT NOT NULL, PRIMARY KEY (game, seat))""",
    ),
    (
        "ALTER TABLE moves ADD COLUMN by_barn INTEGER",
        "ALTER TABLE moves ADD COLUMN checksum INTEGER",
        "CREATE TABLE untagged (uid TEXT PRIMARY KEY)",
        "ALTER TABLE games ADD COLUMN sure INTEGER",
        "ALTER TABLE tries ADD COLUMN correct INTEGER",
        "ALTER TABLE tries ADD COLUMN cue TEXT",
        "ALTER TABLE tries ADD COLUMN primed INTEGER",
        """CREATE TABLE children (
            name TEXT PRIMARY KEY, targets TEXT NOT NULL, percent INTEGER NOT NULL,
            days INTEGER NOT NULL, cue TEXT NOT NULL)""",
        """CREATE TABLE practices (
            practice INTEGER PRIMARY KEY, sure INTEGER NOT NULL, started TEXT NOT NULL)""",
        """CREATE TABLE practice_tries (
            practice INTEGER, step INTEGER, child TEXT NOT NULL, activity TEXT NOT NULL,
            card TEXT NOT NULL, correct INTEGER NOT NULL, cue TEXT NOT NULL,
            primed INTEGER NOT NULL, PRIMARY KEY (practice, step))""",
    ),
    (
        *(f"ALTER TABLE tries ADD COLUMN {c}" for c in ("child TEXT", "at TEXT", "sure INTEGER")),
        *(
            f"ALTER TABLE practice_tries ADD COLUMN {column}"
            for column in ("picked TEXT", "choices INTEGER", "at TEXT", "sure INTEGER")
        ),
        *(f"ALTER TABLE {table} ADD COLUMN deck TEXT" for table in ("tries", "practice_tries")),
        *(
            f"ALTER TABLE practice_tries ADD COLUMN {column}"
            for column in ("target TEXT", "picked_target TEXT", "in_a_check INTEGER")
        ),
        "ALTER TABLE children ADD COLUMN tries INTEGER",
        "ALTER TABLE children ADD COLUMN id TEXT",
        *(
            f"ALTER TABLE {table} ADD COLUMN checksum INTEGER"
            for table in ("notes", "tries", "names", "children", "practice_tries")
        ),
        "CREATE TABLE gone (id TEXT PRIMARY KEY, merged_into TEXT, checksum INTEGER)",
        """CREATE TABLE remarks (
            what TEXT, number INTEGER, child TEXT, text TEXT NOT NULL, checksum INTEGER,
            PRIMARY KEY (what, number, child))""",
    ),
    (
        *(f"ALTER TABLE {table} ADD COLUMN day TEXT" for table in ("tries", "practice_tries")),
        "ALTER TABLE practices ADD COLUMN whole INTEGER",
    ),
    (
        "CREATE TABLE pastimes (number INTEGER PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER)",
        "ALTER TABLE practice_tries ADD COLUMN stopped INTEGER",
    ),
)
VERSION = len(MIGRATIONS)
TOO_NEW = "it was written by a newer release; upgrade the barn"


class Damaged(sqlite3.DatabaseError):
    """SQLite raised nothing, but the file is not as the barn left it."""


def version_of(sql: sqlite3.Connection) -> int:
    version = int(sql.execute("PRAGMA user_version").fetchone()[0])
    if version > VERSION:
        if _tables(sql) in map(_tables_of, range(1, VERSION + 1)):
            raise Damaged("its version is not that of its tables")
        raise sqlite3.NotSupportedError(TOO_NEW)
    return version


def migrate(sql: sqlite3.Connection, to: int = VERSION) -> None:
    """Call this inside a write transaction."""
    for migration in MIGRATIONS[version_of(sql) : to]:
        for statement in migration:
            sql.execute(statement)
    sql.execute(f"PRAGMA user_version = {to}")


def create(sql: sqlite3.Connection) -> None:
    """A new database gets the tables that migrating would give it, in a fifth of the time."""
    for statement in sorted(statement for *_, statement in _tables_of(VERSION) if statement):
        sql.execute(statement)
    sql.execute(f"PRAGMA user_version = {VERSION}")


def check_tables(sql: sqlite3.Connection) -> None:
    # In one read, as another program may be migrating.
    with sql:
        sql.execute("BEGIN")
        if (version := version_of(sql)) < 0 or not _tables(sql) >= _tables_of(version):
            raise Damaged("its tables are not the barn's")


def check_integrity(sql: sqlite3.Connection, table: str = "1") -> None:
    """Check one table, or all. This also compares each row with its copy in the indexes."""
    (verdict,) = sql.execute(f"PRAGMA integrity_check({table})").fetchone()
    if verdict != "ok":
        raise Damaged(" ".join(verdict.split()))


def _tables(sql: sqlite3.Connection) -> set[tuple[str, ...]]:
    return set(sql.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


@cache
def _tables_of(version: int) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as sql:
        migrate(sql, version)
        return _tables(sql)
