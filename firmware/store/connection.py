"""A connection to one SQLite file, set up as the barn needs it, and of the newest version."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from firmware.decks.catalogue import Catalogue
from firmware.store import schema
from firmware.store.upgrade import upgrade


def connect(
    path: Path | None, catalogue: Catalogue, *, writable: bool = True
) -> sqlite3.Connection:
    """Without a path, the database is in memory."""
    with ExitStack() as stack:
        sql = stack.enter_context(closing(_connect(path, writable)))
        # The barn seldom reads back what it wrote, so the usual 2 MB cache would be wasted.
        sql.execute("PRAGMA cache_size=-256")
        schema.check_tables(sql)
        if not (writable or schema.version_of(sql)):
            raise sqlite3.OperationalError("there is no database yet")
        if writable:
            sql.execute(f"PRAGMA page_size={schema.PAGE_SIZE}")
            sql.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
            # An erased name must not stay behind in the file's free space.
            sql.execute("PRAGMA secure_delete=ON")
        if schema.version_of(sql) < schema.VERSION:
            if not writable:
                # The file cannot be brought up to date, so a copy in memory is.
                with closing(sql) as file:
                    file.backup(sql := stack.enter_context(closing(_connect(None, writable=True))))
            upgrade(sql, catalogue)
        stack.pop_all()
        return sql


def _connect(path: Path | None, writable: bool) -> sqlite3.Connection:
    uri = path.absolute().as_uri() if path else "file::memory:"
    if not writable:
        uri += "?mode=ro&vfs=unix-none" if Path(f"{path}-wal").exists() else "?immutable=1"
    sql = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    # One bad byte must cost its row, and not the query.
    sql.text_factory = lambda text: text.decode(errors="replace")
    if not writable:
        # With the lock held for good, SQLite needs no shared-memory file to read its log.
        sql.execute("PRAGMA locking_mode=EXCLUSIVE")
    # Names must not be left in a temporary file, where erasing cannot reach them.
    sql.execute("PRAGMA temp_store=MEMORY")
    return sql
