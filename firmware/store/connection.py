"""A connection to one SQLite file, set up as the barn needs it."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from firmware.store import schema
from firmware.store.upgrading import fill_in


def connect(path: Path | None, *, writable: bool = True) -> sqlite3.Connection:
    """With the newest tables. Without a path, the database is in memory."""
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
