"""Carrying all that can still be read from a damaged database into a new one."""

import logging
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import msgspec

from firmware.messages.memory import Tagged
from firmware.store import tags_copy
from firmware.store.connection import connect
from firmware.store.database import FILE_NAME, Database
from firmware.store.encoding import UNREADABLE
from firmware.store.raw_rows import rows_in
from firmware.store.rows import ROWS
from firmware.store.upgrading import fill_in

DRAFT = f"{FILE_NAME}.mended"
SIDE_FILES = ("-wal", "-shm", "-journal")

log = logging.getLogger(__name__)


def salvage(folder: Path, into: Database) -> None:
    with into.transaction():
        for values in rows_in(folder / FILE_NAME):
            for kind in ROWS:
                with suppress(*UNREADABLE):
                    into.put(msgspec.convert(values, kind), unless_there=True)
                    break
        fill_in(into.sql)
    # A flipped bit can make another valid UID, and it is this file that is known to be damaged.
    into.save([Tagged(uid, piece) for uid, piece in tags_copy.read(folder).items()])


def mend(folder: Path) -> None:
    """The damaged files are kept, untouched, under another name."""
    for suffix in ("", *SIDE_FILES):
        (folder / f"{DRAFT}{suffix}").unlink(missing_ok=True)
    with closing(Database(connect(folder / DRAFT), None, None)) as draft:
        salvage(folder, draft)
    names = (f"{FILE_NAME}.damaged-{number}" for number in count(1))
    name = next(name for name in names if not any(folder.glob(f"{name}*")))
    # The file goes first: a draft with no database beside it is known to be complete.
    with suppress(FileNotFoundError):
        (folder / FILE_NAME).rename(folder / name)
    for suffix in SIDE_FILES:
        with suppress(FileNotFoundError):
            (folder / f"{FILE_NAME}{suffix}").rename(folder / f"{name}{suffix}")
    finish_mending(folder)
    log.warning(
        "The database was damaged. All that could be read is carried over, and the old file is "
        "set aside as %s",
        folder / name,
    )


def finish_mending(folder: Path) -> None:
    """The power may have gone between two renames."""
    if (folder / DRAFT).is_file() and not (folder / FILE_NAME).exists():
        # The old log must never meet the new database.
        for suffix in SIDE_FILES:
            (folder / f"{FILE_NAME}{suffix}").unlink(missing_ok=True)
        (folder / DRAFT).rename(folder / FILE_NAME)
