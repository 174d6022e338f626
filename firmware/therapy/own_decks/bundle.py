"""A deck as she brings it: a folder or a zip, with a sheet and the files that it names.

Bad input is `Refused`, with the row if it has one.
"""

import codecs
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZipFile, is_zipfile

from engine.games import plain
from firmware.decks.card_list import PICTURE_TYPES, SOUND_TYPES, TITLE, Card, in_row, read_cards
from firmware.errors import Refused, reading
from firmware.files import SIZE_LIMIT, readable
from firmware.files.zips import BAD_ZIP, names_in_a_zip
from firmware.jobs.progress import counted

MOST_FILES, LARGEST_FILE = 20_000, 50_000_000
# Excel saves its "Unicode Text" as .txt, but so is many a note, so that comes last.
SHEET_TYPES = (".csv", ".xlsx", ".tsv", ".txt")
OTHER_SHEETS = (".xls", ".ods", ".numbers", ".gsheet")


class File(NamedTuple):
    size: int
    open: Callable[[], IO[bytes]]
    # What it may really be called, if Windows has zipped it.
    other_names: Sequence[str] = ()


# By their paths from the top.
Files = Mapping[PurePosixPath, File]


class Bundle:
    def __init__(self, files: Files, sheet: PurePosixPath) -> None:
        self._files, self._home = files, sheet.parent
        self._by_name: dict[str, list[PurePosixPath]] = {}
        for path, file in files.items():
            spellings = (path, *map(PurePosixPath, file.other_names))
            # Windows and the Mac both hide the end of a name.
            for name in {plain(name) for each in spellings for name in (each.name, each.stem)}:
                self._by_name.setdefault(name, []).append(path)
        # By the number of each one's row.
        self.rows: dict[int, Card] = read_cards(self._text_of(sheet))

    @classmethod
    @contextmanager
    def opened(cls, source: Path) -> Iterator["Bundle"]:
        with ExitStack() as stack:
            if is_a_sheet(source):
                sheet = PurePosixPath(readable(source.name))
                files: Files = {**_files_in(source.parent), sheet: _file(source)}
            elif source.is_dir():
                sheet = _sheet_in(files := _files_in(source))
            elif is_zipfile(source):
                with reading(source.name, "deck-unreadable", BAD_ZIP):
                    archive = stack.enter_context(ZipFile(source))
                sheet = _sheet_in(files := _wanted(_members(archive)))
            else:
                raise Refused("deck-no-list")
            try:
                yield cls(files, sheet)
            except Refused as refusal:
                refusal.values["sheet"] = sheet.name
                raise

    @property
    def title(self) -> str:
        path = self._home / TITLE
        return self._read(path).decode(errors="replace") if path in self._files else ""

    def look_for_every_file(self) -> None:
        """This comes before the first photo is read, which is the slow part."""
        for number, card in self.rows.items():
            with in_row(number):
                for cell, endings in ((card.picture, PICTURE_TYPES), (card.sound, SOUND_TYPES)):
                    if cell:
                        self._check_size(self._find(cell, endings), LARGEST_FILE)

    def files_fit_to_keep(self) -> Iterator[tuple[int, bytes | None, bytes | None]]:
        """Each row's picture, and then each row's memo.

        In that order the sound decoder is not yet loaded while the largest pictures are read.
        """
        for number, card in counted(self.rows.items()):
            with in_row(number), self._open(self._find(card.picture, PICTURE_TYPES)) as file:
                picture = _made_fit(file, card.picture, is_a_memo=False)
            yield number, picture, None
        for number, card in counted([row for row in self.rows.items() if row[1].sound]):
            with in_row(number), self._open(self._find(card.sound, SOUND_TYPES)) as file:
                memo = _made_fit(file, card.sound, is_a_memo=True)
            yield number, None, memo

    def _find(self, cell: str, endings: Sequence[str]) -> PurePosixPath:
        """The file that a cell means, in any letter case, and with or without its folder."""
        given = PurePosixPath(cell.replace("\\", "/"))
        if (meant := self._home / given) in self._files:
            return meant
        named = self._by_name.get(plain(given.name), [])
        named = [path for path in named if path.suffix.lower() in endings] or named
        in_place = [path for path in named if plain(str(path.parent)) == plain(str(meant.parent))]
        if len(found := in_place or named) == 1:
            return found[0]
        if not (found or cell.isascii()) and any(f.other_names for f in self._files.values()):
            raise Refused("deck-zip-names", word=cell[:80])
        raise Refused("deck-two-files" if found else "deck-no-file", word=cell[:80])

    def _text_of(self, sheet: PurePosixPath) -> str:
        if sheet.suffix.lower() == ".xlsx":
            from firmware.therapy.own_decks.workbook import as_csv

            self._check_size(sheet, LARGEST_FILE)
            with self._open(sheet) as file:
                return as_csv(io.BytesIO(file.read()), sheet.name)
        data = self._read(sheet)
        # Any other encoding would have to be guessed, and a wrong guess garbles her words.
        is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        if "\0" in (text := data.decode("utf-16" if is_utf_16 else "utf-8-sig", errors="replace")):
            raise Refused("deck-not-text")
        return text

    def _read(self, path: PurePosixPath) -> bytes:
        self._check_size(path, SIZE_LIMIT)
        with self._open(path) as file:
            return file.read()

    def _check_size(self, path: PurePosixPath, most: int) -> None:
        if self._files[path].size > most:
            raise Refused("deck-large-file", word=path.name, most=most // 10**6)

    @contextmanager
    def _open(self, path: PurePosixPath) -> Iterator[IO[bytes]]:
        with reading(path.name, "deck-unreadable", BAD_ZIP), self._files[path].open() as file:
            yield file


def made_fit_to_keep(path: Path, called: str, *, is_a_memo: bool) -> bytes:
    """One picture or one memo, as it would be kept if it had come in a folder."""
    with path.open("rb") as file:
        return _made_fit(file, called, is_a_memo)


def _made_fit(file: IO[bytes], called: str, is_a_memo: bool) -> bytes:
    """Each decoder is large, so it is loaded only if it is needed."""
    if is_a_memo:
        from firmware.recordings.memos import as_a_memo

        return as_a_memo(file, called)
    from firmware.therapy.own_decks.pictures import as_a_picture

    return as_a_picture(file, called)


def is_a_sheet(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() in SHEET_TYPES


def _files_in(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return _wanted((PurePosixPath(readable(str(p.relative_to(folder)))), _file(p)) for p in paths)


def _file(path: Path) -> File:
    return File(path.stat().st_size, lambda: path.open("rb"))


def _members(archive: ZipFile) -> Iterator[tuple[PurePosixPath, File]]:
    for member in archive.infolist():
        name, *others = (name.replace("\\", "/") for name in names_in_a_zip(member))
        if not member.is_dir():
            yield PurePosixPath(name), File(member.file_size, partial(archive.open, member), others)


def _wanted(found: Iterator[tuple[PurePosixPath, File]]) -> Files:
    """A Mac adds notes of its own under the same names, and so does Excel while a sheet is open."""
    if len(files := dict(islice(found, MOST_FILES + 1))) > MOST_FILES:
        raise Refused("deck-many-files", most=MOST_FILES)
    return {
        path: file
        for path, file in files.items()
        if "__MACOSX" not in path.parts and not path.name.startswith((".", "~$"))
    }


def _sheet_in(files: Files) -> PurePosixPath:
    """It is the one that is called cards, or else the only one."""

    def rank(path: PurePosixPath) -> tuple[int, ...]:
        kind = SHEET_TYPES.index(ending := path.suffix.lower())
        is_called_cards = path.name.lower().partition(".")[0] == "cards"
        return (0, kind, len(path.parts)) if is_called_cards else (1 + (ending == ".txt"),)

    sheets = sorted(
        (p for p in files if p.suffix.lower() in SHEET_TYPES and p.name != TITLE), key=rank
    )
    if not sheets:
        other = next((path for path in files if path.suffix.lower() in OTHER_SHEETS), None)
        raise Refused("deck-other-sheet", word=other.name) if other else Refused("deck-no-list")
    if len(sheets) > 1 and rank(sheets[0]) == rank(sheets[1]):
        raise Refused("deck-two-lists", word=str(sheets[0]), other=str(sheets[1]))
    return sheets[0]
