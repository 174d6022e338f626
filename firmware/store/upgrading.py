"""Giving the rows of an older version what they lack: each child an id, and each row a checksum."""

import sqlite3
from contextlib import suppress

import msgspec

from firmware.messages.names import identity
from firmware.messages.practice import Child
from firmware.store import checksums, practice_encoding
from firmware.store.encoding import UNREADABLE, to_json
from firmware.store.rows import ROWS, Checked

_EVERY_NAME = """
SELECT name FROM (SELECT name, max(rowid) AS latest FROM names GROUP BY name ORDER BY latest DESC)
UNION ALL SELECT DISTINCT child FROM practice_tries WHERE child != ''
"""


def fill_in(sql: sqlite3.Connection) -> None:
    """Call this inside a write transaction. A damaged row stays as damaged as it was."""
    _list_every_child(sql)
    sql.execute("UPDATE children SET id = lower(hex(randomblob(8))) WHERE id IS NULL")
    for (text,) in sql.execute("SELECT json FROM notes WHERE name = 'Preferences'").fetchall():
        with suppress(*UNREADABLE, TypeError):
            if checksums.KEY not in (
                settings := msgspec.json.decode(text, type=checksums.Settings)
            ):
                sealed = to_json(checksums.sealed(settings))
                sql.execute("UPDATE notes SET json = ? WHERE name = 'Preferences'", (sealed,))
    for table in (kind.TABLE for kind in ROWS if issubclass(kind, Checked)):
        rows = sql.execute(f"SELECT rowid, * FROM {table} WHERE checksum IS NULL").fetchall()
        sums = [(checksums.of_row(table, row[1:-1]), row[0]) for row in rows]
        sql.executemany(f"UPDATE {table} SET checksum = ? WHERE rowid = ?", sums)
    sql.execute("UPDATE notes SET checksum = NULL WHERE name = 'Preferences'")


def _list_every_child(sql: sqlite3.Connection) -> None:
    """Version 1 had no roster but the seats, and damage could leave a name only in a try."""
    listed = {identity(str(name)) for (name,) in sql.execute("SELECT name FROM children")}
    for (name,) in sql.execute(_EVERY_NAME).fetchall():
        with suppress(*UNREADABLE):
            if identity(str(name)) not in listed:
                row = msgspec.structs.astuple(practice_encoding.from_child(Child(name)))
                sql.execute(f"INSERT INTO children VALUES ({','.join('?' * len(row))})", row)
                listed.add(identity(name))
