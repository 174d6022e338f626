"""An Excel workbook's list of cards, as the CSV that Excel would save of it."""

import csv
import io
import warnings
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from zipfile import ZipFile

import openpyxl

from firmware.decks.card_list import NEEDED
from firmware.errors import Refused

# The words in it, unpacked. A list of 600 cards has about a twentieth of this.
LARGEST = 5_000_000
MOST_ROWS, MOST_COLUMNS = 5_000, 50


def as_csv(file: IO[bytes], called: str) -> str:
    """It is the one sheet that has the header."""
    with ZipFile(file) as parts:
        if sum(p.file_size for p in parts.infolist() if "/media/" not in p.filename) > LARGEST:
            raise Refused("deck-large-file", word=called, most=LARGEST // 10**6)
    try:
        # It warns of styles and other things that a list of cards can do without.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(file, data_only=True, keep_links=False)
    except (ParseError, TypeError) as error:
        raise Refused("deck-unreadable", word=called) from error
    sheets = {sheet.title: _rows_of(sheet) for sheet in book.worksheets}
    lists = [title for title, rows in sheets.items() if any(map(_is_the_header, rows))]
    if len(lists) > 1:
        raise Refused("deck-two-sheets", word=lists[0], other=lists[1])
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(sheets[lists[0]] if lists else [])
    return text.getvalue()


def _rows_of(sheet: Any) -> list[list[str]]:
    size = min(sheet.max_row, MOST_ROWS), min(sheet.max_column, MOST_COLUMNS)
    found = sheet.iter_rows(max_row=size[0], max_col=size[1], values_only=True)
    rows = [["" if value is None else str(value) for value in row] for row in found]
    for merged in sheet.merged_cells.ranges:
        # A word that is merged down a column belongs to each of those rows.
        for row in rows[merged.min_row : merged.max_row] if merged.min_col <= size[1] else ():
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return rows


def _is_the_header(row: list[str]) -> bool:
    return set(NEEDED) <= {cell.strip().lower() for cell in row}
