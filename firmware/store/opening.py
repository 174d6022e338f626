"""The one way to open a data folder's database, whatever state that is in."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from firmware.decks.catalogue import Catalogue
from firmware.errors import Failure
from firmware.store import restoring, schema
from firmware.store.connection import connect
from firmware.store.database import FILE_NAME, Database
from firmware.store.folder import InUse, claimed, has_a_barn
from firmware.store.salvage import SIDE_FILES, finish_mending, mend, salvage

# Nonsense in a file can also come out of SQLite as a failure to decode, or to allocate.
TROUBLE = (sqlite3.Error, OSError, UnicodeError, MemoryError)

# The tables to check as the database is opened. Checking every past move takes time.
Checks = tuple[str, ...]
AT_ONCE = ("tags", "notes")
TALLY = (*AT_ONCE, "children", "names", "games", "tries", "practices", "practice_tries", "remarks")
EVERYTHING = ("1",)

log = logging.getLogger(__name__)


def open_database(
    folder: Path | None, catalogue: Catalogue, *, owner: bool = False, checks: Checks = AT_ONCE
) -> Database:
    """This always gives a database. If it cannot be written, its `fault` says why.

    A damaged one is mended by the barn that is the folder's `owner`, or while there is none.
    """
    if folder is None:
        return Database(connect(None, catalogue), catalogue)
    try:
        return _open(folder, catalogue, checks)
    except TROUBLE as error:
        fault, damaged = str(error), is_damage(error, folder)
        if isinstance(error, sqlite3.NotSupportedError):
            return Database(connect(None, catalogue), catalogue, folder, fault)
    if damaged:
        try:
            with claimed(None if owner else folder):
                mend(folder, catalogue.with_decks_in(folder))
                database = _open(folder, catalogue, checks)
                database.damage.append("the database")
                return database
        except InUse:
            fault = "it is damaged; restart the barn, which mends it"
            log.warning("The database is damaged. Restart the barn, which mends it")
        except TROUBLE as error:
            fault = str(error)
    else:
        with suppress(*TROUBLE):
            return _open(folder, catalogue, checks, fault)
    database = Database(connect(None, catalogue), catalogue.with_decks_in(folder))
    with suppress(*TROUBLE):
        salvage(folder, database)
    database.folder, database.fault = folder, fault
    return database


@contextmanager
def opened(
    folder: Path, catalogue: Catalogue, *, checks: Checks = EVERYTHING, create: bool = False
) -> Iterator[Database]:
    """A command's database, whose trouble is one line. With no barn, it reads as a new one."""
    try:
        is_there = create or has_a_barn(folder)
        if not (is_there or folder.is_dir()):
            log.warning("There is no folder %s, so this is what a new barn would have", folder)
        database = open_database(folder if is_there else None, catalogue, checks=checks)
        with closing(database):
            fault = database.fault
            if fault == schema.TOO_NEW or (fault and not (database.last_game or database.tags())):
                raise sqlite3.OperationalError(fault)
            yield database
            if database.sql.total_changes and not database.fault:
                database.checkpoint()
    except (sqlite3.Error, PermissionError) as error:
        hint = "" if os.access(folder, os.W_OK) else "; is this a job for sudo?"
        raise Failure(f"cannot use {folder / FILE_NAME}: {error}{hint}") from error


def is_damage(error: BaseException, folder: Path) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_READONLY:
        # One bit in the file's header marks it as read-only, whatever the disk allows.
        files = (folder, *folder.glob(f"{FILE_NAME}*"))
        return all(os.access(file, os.W_OK) for file in files)
    # A plain SQLITE_ERROR from our fixed statements means that a table has gone.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    nonsense = schema.Damaged | sqlite3.IntegrityError | sqlite3.DataError
    return code in damage or isinstance(error, nonsense | UnicodeError | MemoryError)


def _open(folder: Path, catalogue: Catalogue, checks: Checks, fault: str | None = None) -> Database:
    if not fault:
        folder.mkdir(parents=True, exist_ok=True)
        finish_mending(folder)
    _check_files(folder / FILE_NAME)
    with ExitStack() as stack:
        sql = connect(folder / FILE_NAME, catalogue, writable=not fault)
        stack.callback(sql.close)
        for table in checks:
            schema.check_integrity(sql, table)
        database = Database(sql, catalogue, folder, fault)
        database.recall()
        if not fault:
            restoring.settle(database, folder)
            database.catalogue = catalogue.with_decks_in(folder)
            database.recover_tags()
        stack.pop_all()
        return database


def _check_files(path: Path) -> None:
    files = [Path(f"{path}{suffix}") for suffix in ("", *SIDE_FILES)]
    if any(file.exists() and not file.is_file() for file in files):
        raise schema.Damaged("it is not a file")
    size, logged = (file.stat().st_size if file.exists() else 0 for file in files[:2])
    # SQLite would take it for a new database, and delete the log.
    if logged and size < schema.PAGE_SIZE:
        raise schema.Damaged("only its log is left")
