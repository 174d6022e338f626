"""The decks in a data folder: adding, changing, removing and packing them.

Each is a folder of `cards.csv` and the files that it names, and a file is named by its contents.
So the new files can be written first, and the list last: whenever the power goes, the deck is the
old one or the new one. A deck that has only one subject so far is kept, but cannot be played.

Bad input is `Refused`, and changes nothing.
"""

import re
import shutil
import unicodedata
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import ZipFile, is_zipfile

from engine.games import plain
from firmware.decks.card_list import (
    FILE,
    TITLE,
    Card,
    deck_name,
    game_of,
    in_row,
    read_cards,
    tidy_title,
    write_cards,
)
from firmware.decks.deck import Catalogue, cards_in
from firmware.errors import Refused
from firmware.files import (
    BAD_ZIP,
    DECKS,
    SIZE_LIMIT,
    SOUND_TYPES,
    name_in_a_zip,
    readable,
    write_whole,
)

MOST_DECKS = 50
MOST_FILES, LARGEST_FILE = 20_000, 50_000_000
PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".svg")
# The start of the name of a sound that `uno-moo voice` has made, and that says only its sentence.
RENDERED = "voice"
# A script's `place` and `show` take these words before any deck's name.
RESERVED = ("token", "tag", "wanted")

# A folder's files or a zip's, by their paths from its top.
Files = Mapping[PurePosixPath, Callable[[], IO[bytes]]]


class Listing(NamedTuple):
    name: str
    cards: list[Card]
    # Why it cannot be played, if it cannot.
    fault: Refused | None


class Shelf:
    def __init__(self, data_folder: Path, catalogue: Catalogue) -> None:
        self._folder = data_folder / DECKS
        self._built_in = catalogue.built_in

    @property
    def names(self) -> list[str]:
        return sorted(path.parent.name for path in self._folder.glob(f"[!.]*/{FILE}"))

    def listing(self, name: str) -> Listing:
        cards: list[Card] = []
        try:
            game_of(name, cards := cards_in(self.folder_of(name)))
        except Refused as fault:
            return Listing(name, cards, fault)
        return Listing(name, cards, None)

    def folder_of(self, name: str) -> Path:
        if name not in self.names:
            is_built_in = name in self._built_in.decks
            raise Refused("deck-built-in" if is_built_in else "deck-unknown", word=name[:40])
        return self._folder / name

    def start(self, title: str) -> None:
        """Make a deck that has no cards yet."""
        self.check_is_free(name := deck_name(title))
        self._write(name, [], {TITLE: tidy_title(title).encode()})

    def cards(self, name: str) -> list[Card]:
        """A deck that is not there yet has none."""
        return self.listing(name).cards if name in self.names else []

    def check_is_free(self, name: str) -> None:
        if name in (*self._built_in.decks, *RESERVED):
            raise Refused("deck-name-reserved", word=name)
        if name in self.names:
            raise Refused("deck-name-taken", word=name)
        if len(self.names) >= MOST_DECKS:
            raise Refused("deck-many-decks", most=MOST_DECKS)

    def add(self, title: str, source: Path) -> list[Card]:
        """From a folder, its `cards.csv` or a zip. It replaces any deck of that name."""
        from firmware.decks.media import as_a_picture, as_a_sound

        if (name := deck_name(title)) not in self.names:
            self.check_is_free(name)
        with _opened(source) as files:
            home, rows = _list_in(files)
            self._check(name, list(rows.values()))
            game_of(name, list(rows.values()))
            # Every name is looked for before the first photo is read, which is the slow part.
            finder, cards = _Finder(files, home), []
            made: dict[str, bytes | Path] = {}
            for number, card in rows.items():
                with in_row(number):
                    finder.find(card.picture, PICTURE_TYPES)
                    if card.sound:
                        finder.find(card.sound, SOUND_TYPES)
            with self._workbench() as work:
                for number, card in rows.items():
                    with in_row(number):
                        picture = as_a_picture(
                            finder.read(card.picture, PICTURE_TYPES), card.picture
                        )
                        sound = card.sound and as_a_sound(
                            finder.read(card.sound, SOUND_TYPES), card.sound
                        )
                    rendered = Path(card.sound).name.startswith(f"{RENDERED}-")
                    card, own = _with_files(card, picture, sound or None, rendered=rendered)
                    for file, data in own.items():
                        write_whole(work / file, data)
                        made[file] = work / file
                    cards.append(card)
                # A colleague's zip is called by the deck's name, and holds it as she typed it.
                if home / TITLE in files and title == name:
                    title = _read(files, home / TITLE, SIZE_LIMIT).decode(errors="replace")
                self._write(name, cards, made | {TITLE: tidy_title(title).encode()})
        return cards

    def put(
        self,
        name: str,
        card: Card,
        picture: bytes | None = None,
        sound: bytes | None = None,
        *,
        instead_of: str | None = None,
        rendered: bool = False,
    ) -> None:
        """Add one card, or change the one of that name. The files are fit to keep already."""
        cards = cards_in(self.folder_of(name))
        place = len(cards) if instead_of is None else _place_of(instead_of, cards)
        for old in cards[place : place + 1]:
            if card.sentence != old.sentence and card.sound.startswith(f"{RENDERED}-"):
                card = replace(card, sound="")
        card, files = _with_files(card, picture, sound, rendered=rendered)
        self._write(name, [*cards[:place], card, *cards[place + 1 :]], files)

    def card(self, name: str, called: str) -> Card:
        cards = cards_in(self.folder_of(name))
        return cards[_place_of(called, cards)]

    def remove_card(self, name: str, called: str) -> None:
        cards = cards_in(self.folder_of(name))
        del cards[_place_of(called, cards)]
        self._write(name, cards, {})

    def remove(self, name: str) -> None:
        (folder := self.folder_of(name)).joinpath(FILE).unlink()
        shutil.rmtree(folder)

    def pack(self, name: str, target: Path) -> None:
        with ZipFile(target, "w", strict_timestamps=False) as archive:
            for path in sorted(self.folder_of(name).glob("[!.]*")):
                archive.write(path, f"{name}/{path.name}")

    def _check(self, name: str, cards: Sequence[Card]) -> None:
        """A deck called "cat" could have a card with the name of one of the barn's own."""
        for card in (card for card in cards if card.piece(name).face in self._built_in.names):
            raise Refused("deck-twice", word=card.piece(name).face)

    def _write(self, name: str, cards: Sequence[Card], files: Mapping[str, bytes | Path]) -> None:
        self._check(name, cards)
        listing, folder = write_cards(cards), self._folder / name
        folder.mkdir(parents=True, exist_ok=True)
        for file, data in files.items():
            if isinstance(data, Path):
                data.replace(folder / file)
            else:
                write_whole(folder / file, data)
        write_whole(folder / FILE, listing)
        named = {FILE, TITLE, *(file for card in cards for file in (card.picture, card.sound))}
        for spare in (path for path in folder.iterdir() if path.name not in named):
            with suppress(OSError):
                spare.unlink()

    @contextmanager
    def _workbench(self) -> Iterator[Path]:
        """It is on the same disk, since a Pi's /tmp is in its memory."""
        self._folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".draft-", dir=self._folder.parent) as work:
            yield Path(work)


def _place_of(called: str, cards: Sequence[Card]) -> int:
    if called not in (names := [card.name for card in cards]):
        raise Refused("deck-no-card")
    return names.index(called)


def _with_files(
    card: Card, picture: bytes | None, sound: bytes | None, *, rendered: bool
) -> tuple[Card, dict[str, bytes]]:
    letters = unicodedata.normalize("NFKD", card.name).encode("ascii", "ignore").decode()
    stem, files = "-".join(("card", *re.findall("[a-z0-9]+", letters)))[:60], {}
    if picture:
        card = replace(card, picture=f"{stem}-{zlib.crc32(picture):08x}.jpg")
        files[card.picture] = picture
    if sound:
        card = replace(card, sound=f"{RENDERED if rendered else stem}-{zlib.crc32(sound):08x}.wav")
        files[card.sound] = sound
    return card, files


@contextmanager
def _opened(source: Path) -> Iterator[Files]:
    if source.is_file() and source.suffix.lower() == ".csv":
        yield {**_files_in(source.parent, but_for=FILE), PurePosixPath(FILE): _opener(source)}
    elif source.is_dir():
        yield _files_in(source)
    elif not is_zipfile(source):
        raise Refused("deck-no-list")
    else:
        with _reading(source.name):
            archive = ZipFile(source)
        with archive:
            members = (member for member in archive.infolist() if not member.is_dir())
            yield _wanted(
                (PurePosixPath(name_in_a_zip(m).replace("\\", "/")), partial(archive.open, m))
                for m in members
            )


def _files_in(folder: Path, but_for: str = "") -> Files:
    paths = (p for p in folder.rglob("*") if p.is_file() and p.name.lower() != but_for)
    return _wanted((PurePosixPath(readable(str(p.relative_to(folder)))), _opener(p)) for p in paths)


def _opener(path: Path) -> Callable[[], IO[bytes]]:
    return lambda: path.open("rb")


def _wanted(found: Iterator[tuple[PurePosixPath, Callable[[], IO[bytes]]]]) -> Files:
    """A Mac adds notes of its own, under the same names."""
    if len(files := dict(islice(found, MOST_FILES + 1))) > MOST_FILES:
        raise Refused("deck-many-files", most=MOST_FILES)
    return {p: file for p, file in files.items() if "__MACOSX" not in p.parts and p.name[:1] != "."}


def _list_in(files: Files) -> tuple[PurePosixPath, dict[int, Card]]:
    """The folder that the list is in, and its rows."""
    lists = sorted((len(p.parts), p) for p in files if p.name.lower() in (FILE, f"{FILE}.csv"))
    if not lists:
        raise Refused("deck-no-list")
    if len(lists) > 1 and lists[0][0] == lists[1][0]:
        raise Refused("deck-two-lists")
    data = _read(files, path := lists[0][1], SIZE_LIMIT)
    # Any other encoding would have to be guessed, and a wrong guess garbles her words.
    if b"\0" in data:
        raise Refused("deck-not-text")
    return path.parent, read_cards(data.decode("utf-8-sig", errors="replace"))


class _Finder:
    """Finds the file that a cell means, in any letter case, and with or without its folder."""

    def __init__(self, files: Files, home: PurePosixPath) -> None:
        self._files, self._home = files, home
        self._by_name: dict[str, list[PurePosixPath]] = {}
        for path in files:
            # Windows and the Mac both hide the end of a name.
            for name in {plain(path.name), plain(path.stem)}:
                self._by_name.setdefault(name, []).append(path)

    def find(self, cell: str, endings: Sequence[str]) -> PurePosixPath:
        given = PurePosixPath(cell.replace("\\", "/"))
        if (meant := self._home / given) in self._files:
            return meant
        named = self._by_name.get(plain(given.name), [])
        named = [path for path in named if path.suffix.lower() in endings] or named
        in_place = [path for path in named if plain(str(path.parent)) == plain(str(meant.parent))]
        if len(found := in_place or named) != 1:
            raise Refused("deck-two-files" if found else "deck-no-file", word=cell[:80])
        return found[0]

    def read(self, cell: str, endings: Sequence[str]) -> bytes:
        return _read(self._files, self.find(cell, endings), LARGEST_FILE)


def _read(files: Files, path: PurePosixPath, most: int) -> bytes:
    with _reading(path.name), files[path]() as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise Refused("deck-large-file", word=path.name, most=most // 10**6)
    return data


@contextmanager
def _reading(called: str) -> Iterator[None]:
    try:
        yield
    except BAD_ZIP as error:
        raise Refused("deck-unreadable", word=called) from error
