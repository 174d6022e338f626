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
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from firmware.decks.card_list import FILE, TITLE, Card, deck_name, game_of, tidy_title, write_cards
from firmware.decks.catalogue import Catalogue
from firmware.decks.deck import MOST_DECKS, cards_in
from firmware.errors import Refused
from firmware.files import write_whole
from firmware.files.data_folder import DECKS, MOST_BYTES, bytes_in, room_in
from firmware.files.drafts import draft_in
from firmware.jobs.progress import counted
from firmware.therapy.own_decks.bundle import Bundle

# The start of the name of a sound that `uno-moo voice` has made, and that says only its sentence.
RENDERED = "voice"
# A script's `place` and `show` take these words before any deck's name.
RESERVED = ("token", "tag", "wanted")


class Listing(NamedTuple):
    name: str
    cards: list[Card]
    # Why it cannot be played, if it cannot.
    fault: Refused | None


class Shelf:
    def __init__(
        self,
        data_folder: Path,
        catalogue: Catalogue,
        before_removing: Callable[[Sequence[Path]], None] = lambda _: None,
    ) -> None:
        self._data_folder, self._folder = data_folder, data_folder / DECKS
        self._before_removing = before_removing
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
        """From a folder, its sheet or a zip. It replaces any deck of that name."""
        if (name := deck_name(title)) not in self.names:
            self.check_is_free(name)
        self._data_folder.mkdir(parents=True, exist_ok=True)
        with Bundle.opened(source) as bundle, draft_in(self._data_folder) as work:
            self._check(name, list(bundle.rows.values()))
            game_of(name, list(bundle.rows.values()))
            bundle.look_for_every_file()
            cards, room = dict(bundle.rows), self._room(but_for=name)
            made: dict[str, bytes | Path] = {}
            for number, picture, sound in bundle.files_fit_to_keep():
                rendered = Path(cards[number].sound).name.startswith(f"{RENDERED}-")
                cards[number], own = _with_files(cards[number], picture, sound, rendered=rendered)
                for file in own.keys() - made.keys():
                    _check_room(room := room - len(own[file]))
                    write_whole(work / file, own[file])
                    made[file] = work / file
            # A colleague's zip is called by the deck's name, and holds it as she typed it.
            title = (title == name and bundle.title) or title
            self._write(name, list(cards.values()), made | {TITLE: tidy_title(title).encode()})
        return list(cards.values())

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
        if files:
            _check_room(self._room() - sum(map(len, files.values())))
        self._write(name, [*cards[:place], card, *cards[place + 1 :]], files)

    def card(self, name: str, called: str) -> Card:
        cards = cards_in(self.folder_of(name))
        return cards[_place_of(called, cards)]

    def remove_card(self, name: str, called: str) -> None:
        cards = cards_in(self.folder_of(name))
        del cards[_place_of(called, cards)]
        self._write(name, cards, {})

    def remove(self, name: str) -> None:
        self._before_removing(list((folder := self.folder_of(name)).iterdir()))
        # As a draft, it is deleted even if the power goes halfway.
        with draft_in(self._data_folder) as work:
            shutil.move(folder, work)

    def _check(self, name: str, cards: Sequence[Card]) -> None:
        """A deck called "cat" could have a card with the name of one of the barn's own."""
        if taken := {card.piece(name).face for card in cards} & self._built_in.names.keys():
            raise Refused("deck-twice", word=min(taken))

    def _write(self, name: str, cards: Sequence[Card], files: Mapping[str, bytes | Path]) -> None:
        self._check(name, cards)
        listing, folder = write_cards(cards), self._folder / name
        folder.mkdir(parents=True, exist_ok=True)
        named = {FILE, TITLE, *(file for card in cards for file in (card.picture, card.sound))}
        spares = [path for path in folder.iterdir() if path.name not in named]
        self._before_removing(spares)
        for file, data in files.items():
            if isinstance(data, Path):
                data.replace(folder / file)
            else:
                write_whole(folder / file, data)
        write_whole(folder / FILE, listing)
        for spare in spares:
            with suppress(OSError):
                spare.unlink()

    def _room(self, but_for: str = "") -> int:
        """The bytes that may still be added. A deck that is being replaced may stay as large."""
        own = bytes_in(self._folder / but_for) if but_for else 0
        return max(0, room_in(self._data_folder)) + own


def pack(folder: Path, target: Path) -> None:
    """A deck's folder, as a zip for a colleague."""
    with ZipFile(target, "w", strict_timestamps=False) as archive:
        for path in counted(sorted(folder.glob("[!.]*"))):
            archive.write(path, f"{folder.name}/{path.name}")


def _check_room(left: int) -> None:
    if left < 0:
        raise Refused("deck-barn-full", most=MOST_BYTES // 10**6)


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
