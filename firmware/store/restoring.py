"""Finishing a restore, or forgetting it, wherever the power went.

A restore unpacks into a folder that is named by a token, and holds a lock on it. Then one
transaction replaces the records, and notes the token in them. That is the moment of change: whoever
next opens the database moves the recordings across if it has the token, and discards them if not.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from firmware.files.data_folder import FOLDERS
from firmware.files.drafts import locked
from firmware.store.database import Database

WORK = "restoring-"


def settle(database: Database, folder: Path) -> None:
    for work in folder.glob(f"{WORK}*"):
        # The restore may be running still, or may have just ended.
        with suppress(BlockingIOError, FileNotFoundError), locked(work, wait=_took(database, work)):
            if _took(database, work):
                _finish(database, folder, work)
            shutil.rmtree(work)


def _finish(database: Database, folder: Path, work: Path) -> None:
    """Each step can be done again."""
    # Or the old copy would bring back tags that the backup does not have.
    database.copy_tags()
    for own in FOLDERS:
        if (work / own).exists():
            if (folder / own).exists() or (folder / own).is_symlink():
                (folder / own).rename(work / f"old-{own}")
            (work / own).rename(folder / own)
    sync(folder)


def sync(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _took(database: Database, work: Path) -> bool:
    return database.restore_token == work.name.removeprefix(WORK)
