"""The tag register as CSV: the file that a family imports, and the barn's own spare copy.

An import is read the way that spreadsheets save it, and one doubtful row refuses it whole. The
copy lies beside the database because tagging is an evening's work, and is read for whatever is
left of it.
"""

import csv
import io
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import Literal

from engine.pieces import Piece
from firmware.decks.catalogue import Catalogue
from firmware.errors import BadInput
from firmware.files import SIZE_LIMIT, write_whole
from firmware.files.spreadsheets import NoHeader, Unreadable, read_rows
from firmware.store.rows import TagRow
from hardware.reader.uid import LENGTHS, format_uid, is_cut_short, is_random, parse_uid

HEADER = ("uid", "piece")
# 4.5E+12, 4,53107E+12, 12345678.0 and 12,345,678
NUMBER = re.compile(r"\d+([.,]\d+)?e[+-]\d+|\d+([.,]\d+)+(e\d+)?", re.IGNORECASE)
# 136,4,90,49 and [136, 4, 90, 49, 231]
DECIMAL_BYTES = re.compile(r"\[?(0|[1-9]\d{0,2})(, *(0|[1-9]\d{0,2})){3,}\]?")
WHOLE_UID = "`uno-moo doctor --range` shows the whole UID, or let the barn learn the tag"
OPEN_QUOTE = (
    'a quote (") opens here and is not closed, which would hide any rows below it; '
    "close it or remove it"
)

Mistake = Literal["piece", "uid", "twice", "quote"]

COPY = "tags-copy.csv"
# With the longest names.
ROWS_IN_A_MEGABYTE = 3000

log = logging.getLogger(__name__)


class BadRow(BadInput):
    """Its parts let the page say the same in a parent's words."""

    def __init__(self, source: str, line: int, mistake: Mistake, details: str) -> None:
        super().__init__(f"{source}, line {line}: {details}")
        self.line, self.mistake = line, mistake


@contextmanager
def _checking(source: str, line: int, mistake: Mistake) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadRow(source, line, mistake, str(error)) from error


def largest_file(catalogue: Catalogue) -> int:
    """In bytes. A barn with thousands of cards must be able to read the file that it writes."""
    return SIZE_LIMIT * (1 + len(catalogue.taggable) // ROWS_IN_A_MEGABYTE)


def write_tags(tags: Mapping[bytes, Piece | str], catalogue: Catalogue) -> str:
    """The pieces are in the order of tagging."""
    order = {str(piece): place for place, piece in enumerate(catalogue.taggable)}
    rows = [(format_uid(uid), str(piece)) for uid, piece in tags.items()]
    rows.sort(key=lambda row: order.get(row[1], len(order)))
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows([HEADER, *rows])
    return text.getvalue()


def read_tags(text: str, source: str, catalogue: Catalogue) -> dict[bytes, Piece]:
    """Any doubtful row refuses the whole file."""
    tags: dict[bytes, Piece] = {}
    lines: dict[bytes | Piece, int] = {}
    for line, uid_cell, piece_cell in _entries(text, source, catalogue):
        with _checking(source, line, "piece"):
            piece = catalogue.piece(piece_cell)
        with _checking(source, line, "uid"):
            uid = _uid(uid_cell, piece)
        with _checking(source, line, "twice"):
            if tags.get(uid, piece) != piece:
                clash = f"{tags[uid]} (line {lines[uid]}) and {piece}"
                raise ValueError(f"{format_uid(uid)} is given to both {clash}")
            if uid not in tags and piece in lines:
                raise ValueError(f"{piece} already has another UID on line {lines[piece]}")
        tags[uid] = piece
        lines[uid] = lines[piece] = line
    return tags


def _entries(text: str, source: str, catalogue: Catalogue) -> Iterator[tuple[int, str, str]]:
    try:
        for row in read_rows(text, HEADER, partial(_is_entry, catalogue)):
            yield row.line, row.cells["uid"], row.cells["piece"]
    except NoHeader:
        raise BadInput(f"{source}, line 1: the header row `uid,piece` is missing") from None
    except Unreadable as error:
        if error.args:
            raise BadInput(f"{source}, line {error.line}: {error}") from error
        raise BadRow(source, error.line, "quote", OPEN_QUOTE) from error


def _is_entry(catalogue: Catalogue, cells: list[str]) -> bool:
    found = set()
    for cell, parse in product(cells, (parse_uid, catalogue.piece)):
        with suppress(ValueError):
            parse(cell)
            found.add(parse)
    return len(found) == 2


def _is_decimal_id(cell: str) -> bool:
    """Reader scripts print four or five bytes as one number, or as a list of numbers."""
    if DECIMAL_BYTES.fullmatch(cell):
        return all(int(number) < 256 for number in re.findall(r"\d+", cell))
    return cell.isdecimal() and 9 <= len(cell) <= 13 and int(cell) < 256**5


def _uid(cell: str, piece: Piece) -> bytes:
    # A leading apostrophe is how people make a spreadsheet keep text.
    cell = cell.removeprefix("'")
    if not cell:
        raise ValueError(f"{piece} has no UID")
    if _is_decimal_id(cell):
        raise ValueError(
            f"{piece} has the decimal ID {cell[:40]}, as SimpleMFRC522 and other readers print, "
            f"and not a UID in hex; {WHOLE_UID}"
        )
    lost_its_zero = cell.isdecimal() and len(cell) not in [2 * length for length in LENGTHS]
    if lost_its_zero or NUMBER.fullmatch(cell):
        raise ValueError(
            f"the spreadsheet turned the UID of {piece} into the number {cell[:40]}; "
            "format the column as text, and type it again with colons"
        )
    digits = re.sub(r"0x|[\s:-]", "", cell.lower())
    if re.fullmatch(r"([0-9a-f]{2})+", digits) and is_cut_short(bytes.fromhex(digits)):
        raise ValueError(
            f"the UID of {piece}, {cell[:40]}, is cut short: 88 marks the start of a longer one, "
            f"where many reader scripts stop; {WHOLE_UID}"
        )
    uid = parse_uid(cell)
    if is_random(uid):
        raise ValueError(f"{format_uid(uid)} is a phone's random UID, which never comes again")
    return uid


def of_pieces(names: Mapping[bytes, str], catalogue: Catalogue) -> dict[bytes, Piece]:
    return {uid: catalogue.names[name] for uid, name in names.items() if name in catalogue.names}


def read_copy(folder: Path, catalogue: Catalogue) -> dict[bytes, str]:
    """Each tag's piece, by name. Damage costs only the lines that it touched."""
    tags: dict[bytes, str] = {}
    taken: set[str] = set()
    # A last line with no end may be cut short, from "farmer 2" to "farmer".
    *lines, _ = _text(folder, catalogue).replace("\0", "\n").split("\n")
    for line in lines:
        uid, _, name = " ".join(line.replace('"', "").lower().split()).partition(",")
        name = str(catalogue.names.get(name.strip(), name))
        with suppress(ValueError):
            is_a_name = name in catalogue.names or re.fullmatch(r"[\w '-]{1,120}", name)
            if is_a_name and name not in taken:
                taken.add(tags.setdefault(parse_uid(uid), name))
    return tags


def copy_has(folder: Path, rows: Iterable[TagRow], catalogue: Catalogue) -> bool:
    """Whether it has just these tags, as it nearly always does. This is quicker than reading it."""
    header, *lines = _text(folder, catalogue).split("\n")
    written = {"", *(f"{row.uid},{row.piece}" for row in rows)}
    return header == ",".join(HEADER) and set(lines) == written


def write_copy(folder: Path, tags: Mapping[bytes, str], catalogue: Catalogue) -> None:
    text, path = write_tags(tags, catalogue), folder / COPY
    if text == _text(folder, catalogue) or not (tags or path.exists()):
        return
    try:
        write_whole(path, text.encode())
    except OSError as error:
        log.warning("The copy of the tags is out of date until the next start: %s", error)


def _text(folder: Path, catalogue: Catalogue) -> str:
    with suppress(OSError):
        if (path := folder / COPY).is_file():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(largest_file(catalogue))
    return ""
