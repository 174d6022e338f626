"""Carrying all that can still be read from a damaged database into a new one.

SQLite stops at the first bad page on the way to a row, and reads nothing at all if the first page
is bad. Its own recovery is not in Python's module. So rows are read straight from the file's pages,
by the layout in sqlite.org/fileformat.html, and each goes into the first table that it fits.
"""

import logging
import struct
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

import msgspec

from firmware.decks.catalogue import Catalogue
from firmware.messages.memory import Tagged
from firmware.store.connection import connect
from firmware.store.database import FILE_NAME, Database
from firmware.store.encoding import UNREADABLE
from firmware.store.rows import ROWS
from firmware.store.schema import PAGE_SIZE
from firmware.store.tags import of_pieces, read_copy
from firmware.store.upgrade import fill_in

DRAFT = f"{FILE_NAME}.mended"
SIDE_FILES = ("-wal", "-shm", "-journal")

log = logging.getLogger(__name__)

TABLE_LEAF = 0x0D
LOG_HEADER, FRAME_HEADER = 32, 24
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
CONSTANTS = {0: None, 8: 0, 9: 1}

Values = list[int | str | None]


def salvage(folder: Path, into: Database) -> None:
    with into.transaction():
        for values in rows_in(folder / FILE_NAME):
            for kind in ROWS:
                with suppress(*UNREADABLE):
                    into.put(msgspec.convert(values, kind), unless_there=True)
                    break
        fill_in(into)
    # A flipped bit can make another valid UID, and it is this file that is known to be damaged.
    copied = of_pieces(read_copy(folder, into.catalogue), into.catalogue)
    into.save([Tagged(uid, piece) for uid, piece in copied.items()])


def mend(folder: Path, catalogue: Catalogue) -> None:
    """The damaged files are kept, untouched, under another name."""
    for suffix in ("", *SIDE_FILES):
        (folder / f"{DRAFT}{suffix}").unlink(missing_ok=True)
    with closing(Database(connect(folder / DRAFT, catalogue), catalogue)) as draft:
        salvage(folder, draft)
    names = (f"{FILE_NAME}.damaged-{number}" for number in count(1))
    name = next(name for name in names if not any(folder.glob(f"{name}*")))
    # The file goes first: a draft with no database beside it is known to be complete.
    for suffix in ("", *SIDE_FILES):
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


def rows_in(path: Path) -> Iterator[Values]:
    """The rows of every table, but for any that overflows its page, as only a huge deck's can."""
    for page in _pages(path):
        if len(page) < 8 or page[0] != TABLE_LEAF:
            continue
        cells = min(int.from_bytes(page[3:5]), (len(page) - 8) // 2)
        for (start,) in struct.iter_unpack(">H", page[8 : 8 + 2 * cells]):
            with suppress(IndexError, ValueError):
                yield _row(page, start)


def _pages(path: Path) -> Iterator[bytes]:
    log = Path(f"{path}-wal")
    newer = _committed_pages(log.read_bytes()) if log.is_file() else {}
    if path.is_file():
        with path.open("rb") as file:
            for number, page in enumerate(iter(partial(file.read, PAGE_SIZE), b""), 1):
                yield newer.pop(number, page)
    yield from newer.values()


def _committed_pages(log: bytes) -> dict[int, bytes]:
    """The log's pages up to the first wrong checksum, as SQLite would read them."""
    pages: dict[int, bytes] = {}
    uncommitted: dict[int, bytes] = {}
    size = FRAME_HEADER + PAGE_SIZE
    if len(log) < LOG_HEADER:
        return pages
    words = ">II" if log[3] & 1 else "<II"
    total = _checksum(log[:24], words, (0, 0))
    for start in range(LOG_HEADER, len(log) - size + 1, size):
        header, page = log[start : start + FRAME_HEADER], log[start + FRAME_HEADER : start + size]
        number, commits, _, _, *expected = struct.unpack(">6I", header)
        total = _checksum(header[:8] + page, words, total)
        if list(total) != expected:
            break
        uncommitted[number] = page
        if commits:
            pages |= uncommitted
            uncommitted = {}
    return pages


def _checksum(data: bytes, words: str, total: tuple[int, int]) -> tuple[int, int]:
    low, high = total
    for first, second in struct.iter_unpack(words, data):
        low = (low + first + high) & 0xFFFFFFFF
        high = (high + second + low) & 0xFFFFFFFF
    return low, high


def _row(page: bytes, at: int) -> Values:
    length, at = _varint(page, at)
    rowid, start = _varint(page, at)
    header, at = _varint(page, start)
    body = start + header
    values: Values = []
    while at < start + header:
        kind, at = _varint(page, at)
        if kind in CONSTANTS:
            size = 0
            values.append(CONSTANTS[kind])
        elif kind in INTEGER_SIZES:
            size = INTEGER_SIZES[kind]
            values.append(int.from_bytes(page[body : body + size], signed=True))
        elif kind >= 13 and kind % 2:
            size = (kind - 13) // 2
            values.append(page[body : body + size].decode(errors="replace"))
        else:
            raise ValueError("the barn stores no such value")
        body += size
    if body != start + length or body > len(page):
        raise ValueError("the row's parts do not add up")
    # An INTEGER PRIMARY KEY is stored as the row's number.
    return [rowid, *values[1:]] if values[:1] == [None] else values


def _varint(page: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            return value, end + 1
    raise ValueError("no number of the barn's is this long")
