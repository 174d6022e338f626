"""Reading the files that people hand to the barn, and writing those that it hands back."""

import os
import sys
import threading
from pathlib import Path

from firmware.errors import BadInput
from firmware.files.drafts import DRAFT, locked

SIZE_LIMIT = 1_000_000
STDIN = Path("-")
_ESCAPES = {0xDC00 + byte: byte for byte in range(128, 256)}


def source_name(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def read_text(path: Path, most: int = SIZE_LIMIT) -> str:
    try:
        with sys.stdin.buffer if path == STDIN else path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadInput(f"{source_name(path)}: {error.strerror}") from error
    return as_text(data, source_name(path), most)


def as_text(data: bytes, source: str, most: int) -> str:
    if len(data) > most:
        raise BadInput(f"{source}: the file is over the limit of {most // 10**6} MB")
    if b"\0" in data:
        raise BadInput(f"{source}: this is not UTF-8 text; save it as UTF-8")
    # Every word that matters is ASCII, so a stray byte in a comment or a title does no harm.
    return data.decode("utf-8-sig", errors="replace")


def readable(file_name: str) -> str:
    """Python keeps the bytes of a name that is not UTF-8 as escapes. They are read as Latin-1."""
    return os.fsencode(file_name).decode(errors="surrogateescape").translate(_ESCAPES)


def write_whole(path: Path, data: bytes) -> None:
    """However the run ends, the file is the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The barn passes over names that start with a dot, and no two writers share a thread.
    draft = path.with_name(f"{DRAFT}{threading.get_native_id()}")
    try:
        with draft.open("wb") as file, locked(draft):
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
