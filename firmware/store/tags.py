"""The tag register as CSV: the file that a family imports, and the barn's own spare copy.

An import is read the way that spreadsheets save it, and one doubtful row refuses it whole. The
copy lies beside the database because tagging is an evening's work, and is read for whatever is
left of it.
"""

import csv
import io
import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from engine.pieces import Piece
from firmware.decks.deck import Catalogue
from firmware.errors import BadInput
from firmware.files import SIZE_LIMIT, write_whole
from hardware.reader.uid import LENGTHS, format_uid, is_cut_short, is_random, parse_uid

HEADER = ("uid", "piece")
DELIMITERS = ",;\t|"
# 4.5E+12, 4,53107E+12, 12345678.0 and 12,345,678
NUMBER = re.compile(r"\d+([.,]\d+)?e[+-]\d+|\d+([.,]\d+)+(e\d+)?", re.IGNORECASE)
# 136,4,90,49 and [136, 4, 90, 49, 231]
DECIMAL_BYTES = re.compile(r"\[?(0|[1-9]\d{0,2})(, *(0|[1-9]\d{0,2})){3,}\]?")
WHOLE_UID = "`uno-moo doctor --range` shows the whole UID, or let the barn learn the tag"

Row = tuple[int, list[str]]
Mistake = Literal["piece", "uid", "twice", "quote"]

COPY = "tags-copy.csv"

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
    for line, (uid_cell, piece_cell) in _entries(text, source, catalogue):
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


def _entries(text: str, source: str, catalogue: Catalogue) -> Iterator[Row]:
    """The two cells of each row under the header."""
    names, rows = _under_header(text, source, catalogue)
    for line, row in rows:
        padded = row + [""] * len(names)
        entry = [padded[names.index(name)] for name in HEADER]
        if any(entry) and tuple(cell.lower() for cell in entry) != HEADER:
            yield line, entry


def _under_header(text: str, source: str, catalogue: Catalogue) -> tuple[list[str], Iterator[Row]]:
    """The columns' names and the rows below. The header shows what the delimiter is."""
    refusal = BadInput(f"{source}, line 1: the header row `uid,piece` is missing")
    for delimiter in DELIMITERS:
        rows = _rows(text, delimiter, source, catalogue)
        try:
            for _, cells in rows:
                if set(HEADER) <= set(names := [cell.lower() for cell in cells]):
                    return names, rows
        # Quotes can look wrong only because this is not the file's delimiter.
        except BadInput as error:
            refusal = error
    raise refusal


def _rows(text: str, delimiter: str, source: str, catalogue: Catalogue) -> Iterator[Row]:
    # Only a quote that is never closed can draw the extra last line into a row.
    lines = [*io.StringIO(text, newline=""), "\n"]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    first = 1
    try:
        for row in reader:
            never_closed = first < reader.line_num == len(lines)
            drawn_in = lines[first : reader.line_num]
            if never_closed or any(_is_entry(line, delimiter, catalogue) for line in drawn_in):
                raise BadRow(
                    source,
                    first,
                    "quote",
                    'a quote (") opens here and is not closed, '
                    "which would hide any rows below it; close it or remove it",
                )
            first = reader.line_num + 1
            yield reader.line_num, [cell.strip() for cell in row]
    except csv.Error as error:
        raise BadInput(f"{source}, line {reader.line_num}: {error}") from error


def _is_entry(line: str, delimiter: str, catalogue: Catalogue) -> bool:
    """Tells a row of its own from the second line of a note."""
    found = set()
    for cell in line.split(delimiter):
        for parse in (parse_uid, catalogue.piece):
            with suppress(ValueError):
                parse(cell.strip().strip("\"'"))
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
    # A last line with no end may be cut short, from "farmer 2" to "farmer".
    *lines, _ = _text(folder).replace("\0", "\n").split("\n")
    for line in lines[:1000]:
        uid, _, name = " ".join(line.replace('"', "").lower().split()).partition(",")
        name = str(catalogue.names.get(name.strip(), name))
        with suppress(ValueError):
            if re.fullmatch(r"[\w '-]{1,120}", name) and name not in tags.values():
                tags.setdefault(parse_uid(uid), name)
    return tags


def write_copy(folder: Path, tags: Mapping[bytes, str], catalogue: Catalogue) -> None:
    text, path = write_tags(tags, catalogue), folder / COPY
    if text == _text(folder) or not (tags or path.exists()):
        return
    try:
        write_whole(path, text.encode())
    except OSError as error:
        log.warning("The copy of the tags is out of date until the next start: %s", error)


def _text(folder: Path) -> str:
    with suppress(OSError):
        if (path := folder / COPY).is_file():
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(SIZE_LIMIT)
    return ""
