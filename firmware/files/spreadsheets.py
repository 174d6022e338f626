"""CSV as spreadsheets save it and people type it, and CSV that a spreadsheet takes for text."""

import csv
import io
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

DELIMITERS = ",;\t|"
# A spreadsheet would run a cell that starts with one of these.
FORMULA = tuple("=+-@")


class SheetRow(NamedTuple):
    # In a text editor, and in a spreadsheet. They differ below a cell that has several lines.
    line: int
    number: int
    # By the header's names, in lower case.
    cells: dict[str, str]
    # It has cells where the header has no name.
    overflows: bool
    # The row and the header as they stand in the file.
    text: str
    header: str


class NoHeader(ValueError):
    pass


class Unreadable(ValueError):
    """With no text of its own, the cause is a quote that is not closed."""

    def __init__(self, line: int, *text: str) -> None:
        super().__init__(*text)
        self.line = line


IsARow = Callable[[list[str]], bool]
_Numbered = Iterator[tuple[int, int, list[str], str]]


def read_rows(text: str, columns: Collection[str], is_a_row: IsARow) -> Iterator[SheetRow]:
    """The rows below the header that has these columns, but for blank ones and its repeats.

    `is_a_row` tells a row that a stray quote has swallowed from the second line of a cell.
    """
    names, header, rows = _under_header(text, columns, is_a_row)
    for line, number, found, raw in rows:
        padded = found + [""] * len(names)
        cells = {name: padded[names.index(name)] for name in filter(None, names)}
        if any(cells[name].lower() not in ("", name) for name in columns):
            # A first column with no name holds the rows' own numbers.
            named_from = names.index(next(filter(None, names)))
            pairs = zip_longest(found[named_from:], names[named_from:])
            overflows = any(cell and not name for cell, name in pairs)
            yield SheetRow(line, number, cells, overflows, raw, header)


def _under_header(
    text: str, columns: Collection[str], is_a_row: IsARow
) -> tuple[list[str], str, _Numbered]:
    """The header shows what the delimiter is."""
    refusal: ValueError = NoHeader()
    for delimiter in DELIMITERS:
        rows = _rows(text, delimiter, is_a_row)
        try:
            for _, _, cells, header in rows:
                if set(columns) <= set(names := [cell.lower() for cell in cells]):
                    return names, header, rows
        # Quotes can look wrong only because this is not the file's delimiter.
        except Unreadable as error:
            refusal = error
    raise refusal


def _rows(text: str, delimiter: str, is_a_row: IsARow) -> _Numbered:
    # Only a quote that is never closed can draw the extra last line into a row.
    lines = [*io.StringIO(text, newline=""), "\n"]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    first = 1
    try:
        for number, row in enumerate(reader, 1):
            drawn_in = (
                [cell.strip().strip("\"'") for cell in line.split(delimiter)]
                for line in lines[first : reader.line_num]
            )
            if first < reader.line_num == len(lines) or any(map(is_a_row, drawn_in)):
                raise Unreadable(first)
            raw, first = "".join(lines[first - 1 : reader.line_num]), reader.line_num + 1
            yield reader.line_num, number, [cell.strip() for cell in row], raw
    except csv.Error as error:
        raise Unreadable(reader.line_num, str(error)) from error


def written(rows: Iterable[Sequence[object]], *, semicolons: bool = False) -> bytes:
    """A cell that starts like a formula gets an apostrophe in front."""
    text = io.StringIO()
    csv.writer(text, delimiter=";" if semicolons else ",").writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA) else cell for cell in row]
        for row in rows
    )
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def as_typed(cell: str) -> str:
    """The cell without an apostrophe that `written` has added."""
    return cell.removeprefix("'") if cell[1:].startswith(FORMULA) else cell
