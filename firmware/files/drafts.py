"""Folders for work in progress, which may hold photos and names, and so must not outlive it.

A draft is locked while it is in use. One that is not locked was left by a power cut.
"""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

DRAFT = ".draft-"


@contextmanager
def locked(path: Path, *, wait: bool = True) -> Iterator[None]:
    handle = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(handle)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """It goes on the folder's own disk if it can, since a Pi's /tmp is in its memory."""
    place = folder if os.access(folder, os.W_OK) else None
    with TemporaryDirectory(prefix=DRAFT, dir=place) as name, locked(Path(name)):
        yield Path(name)


def sweep(folder: Path) -> None:
    """Delete the drafts in this folder that nobody is using."""
    for path in folder.glob(f"{DRAFT}*"):
        with suppress(OSError):
            # An empty one may have been made this instant, and be about to be locked.
            if any(path.iterdir()) if path.is_dir() else path.stat().st_size:
                with locked(path, wait=False):
                    shutil.rmtree(path) if path.is_dir() else path.unlink()
