"""A connection to one SQLite file, set up as the barn needs it.

An older file is migrated as it opens, and its rows are given what they lack: each child an id, and
each row a checksum.
"""

import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import msgspec

from firmware.messages.names import identity
from firmware.messages.practice import Child
from firmware.store import encoding, schema
from firmware.store.encoding import UNREADABLE, to_json
from firmware.store.rows import CHECKSUMS, Checked, Settings, sealed

_EVERY_NAME = """
SELECT name FROM (SELECT name, max(rowid) AS latest FROM names GROUP BY name ORDER BY latest DESC)
UNION ALL SELECT DISTINCT child FROM practice_tries WHERE child != ''
"""


def connect(path: Path | None, *, writable: bool = True) -> sqlite3.Connection:
    """The connection has the newest tables. Without a path, the database is in memory."""
    with ExitStack() as stack:
        sql = stack.enter_context(closing(_connect(path, writable)))
        # One bad byte must cost its row, and not the query.
        sql.text_factory = lambda text: text.decode(errors="replace")
        if not writable:
            # With the lock held for good, SQLite needs no shared-memory file to read its log.
            sql.execute("PRAGMA locking_mode=EXCLUSIVE")
        # The barn seldom reads back what it wrote, so the usual 2 MB cache would be wasted.
        sql.execute("PRAGMA cache_size=-256")
        # Names must not be left in a temporary file, where erasing cannot reach them.
        sql.execute("PRAGMA temp_store=MEMORY")
        schema.check_tables(sql)
        if writable:
            sql.execute(f"PRAGMA page_size={schema.PAGE_SIZE}")
            sql.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
            # An erased name must not stay behind in the file's free space.
            sql.execute("PRAGMA secure_delete=ON")
        if writable and schema.version_of(sql) < schema.VERSION:
            with sql:
                sql.execute("BEGIN IMMEDIATE")
                schema.migrate(sql)
                fill_in(sql)
        if not schema.version_of(sql):
            raise sqlite3.OperationalError("there is no database yet")
        if not writable:
            schema.stand_in_for_new_tables(sql)
        stack.pop_all()
        return sql


def _connect(path: Path | None, writable: bool) -> sqlite3.Connection:
    uri = path.absolute().as_uri() if path else "file::memory:"
    if not writable:
        uri += "?mode=ro&vfs=unix-none" if Path(f"{path}-wal").exists() else "?immutable=1"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def fill_in(sql: sqlite3.Connection) -> None:
    """Call this inside a write transaction. A damaged row stays as damaged as it was."""
    _list_every_child(sql)
    sql.execute("UPDATE children SET id = lower(hex(randomblob(8))) WHERE id IS NULL")
    for (text,) in sql.execute("SELECT json FROM notes WHERE name = 'Preferences'").fetchall():
        with suppress(*UNREADABLE, TypeError):
            if CHECKSUMS not in (settings := msgspec.json.decode(text, type=Settings)):
                text = to_json(sealed(settings))
                sql.execute("UPDATE notes SET json = ? WHERE name = 'Preferences'", (text,))
    for kind in Checked.__subclasses__():
        rows = sql.execute(f"SELECT rowid, * FROM {kind.TABLE} WHERE checksum IS NULL").fetchall()
        sums = [(kind.checksum_of(values), rowid) for rowid, *values in rows]
        sql.executemany(f"UPDATE {kind.TABLE} SET checksum = ? WHERE rowid = ?", sums)
    sql.execute("UPDATE notes SET checksum = NULL WHERE name = 'Preferences'")


def _list_every_child(sql: sqlite3.Connection) -> None:
    """Version 1 had no roster but the seats, and damage could leave a name only in a try."""
    listed = {identity(str(name)) for (name,) in sql.execute("SELECT name FROM children")}
    for (name,) in sql.execute(_EVERY_NAME).fetchall():
        with suppress(*UNREADABLE):
            if identity(str(name)) not in listed:
                row = msgspec.structs.astuple(encoding.from_child(Child(name)))
                sql.execute(f"INSERT INTO children VALUES ({','.join('?' * len(row))})", row)
                listed.add(identity(name))
