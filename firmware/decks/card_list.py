"""`cards.csv`, which lists the cards of a deck that a therapist can make herself.

The barn keeps such a deck as she would write it, so one reader serves for what she hands in, what
the barn has kept, and what a colleague is sent. Bad input is `Refused`, with the row if it has one.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from engine.games import MOST_SEATS, Game, plain
from engine.pieces import Kind, Piece
from firmware.errors import Refused
from firmware.files.spreadsheets import NoHeader, SheetRow, Unreadable, as_typed, read_rows, written

FILE = "cards.csv"
NEEDED = ("subject", "target", "picture", "sentence")
COLUMNS = (*NEEDED, "sound", "copies", "object", "check")
PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".svg", ".heic", ".heif", ".webp", ".gif", ".avif")
SOUND_TYPES = (".wav", ".mp3", ".m4a", ".aac", ".ogg", ".opus", ".flac")
FEWEST_SUBJECTS, MOST_SUBJECTS, MOST_TARGETS = 2, 6, 100
# Copies count as cards.
MOST_CARDS, MOST_COPIES = 600, 9
LONGEST_NAME, LONGEST_WORD, LONGEST_SENTENCE = 24, 30, 150
USUAL_HAND = 7
# The share of their letters that two spellings of one word have in common, at least.
SPELT_ALIKE = 0.7
# It holds the deck's name as she typed it.
TITLE = "name.txt"

# As a spreadsheet in English or Italian writes a tick, or as somebody types one.
_YES = {"yes", "y", "true", "x", "1", "on", "check", "\u2713", "\u2714", "s\xec", "si", "vero"}
_NO = {"", "no", "n", "false", "0", "off", "-", "falso"}
# Only these are made plain, since a raised letter matters in a speech sound.
_FULL_WIDTH = {0xFEE0 + code: code for code in range(0x21, 0x7F)}
# A heading means a column if it has one of the first words, and no others but the second.
_HEADINGS = {
    "sound": ("sound sounds audio recording memo voice suono voce", "file name the of"),
    "copies": ("copy copies copie", "number no of how many"),
    "object": ("object objects oggetto", ""),
    "check": (
        "check checks verifica verifiche",
        "keep kept use this picture card for a in only per",
    ),
}
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_A_SOUND = re.compile(rf".({'|'.join(map(re.escape, SOUND_TYPES))})$", re.IGNORECASE)
_A_PICTURE = re.compile(rf".({'|'.join(map(re.escape, PICTURE_TYPES))})$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Card:
    """One row. Its picture and its sound are the names of files."""

    subject: str
    target: str
    picture: str
    sentence: str
    sound: str = ""
    copies: int = 1
    object: str = ""
    check: bool = False
    # The subject, the target and the object with her own capitals. They are no column.
    typed: tuple[str, ...] = field(default=("", "", ""), compare=False)

    @property
    def as_typed(self) -> "Card":
        """For showing, and for writing back. A piece's name is always in small letters."""
        own = zip(self.typed, (self.subject, self.target, self.object), strict=True)
        subject, target, thing = (typed if plain(typed) == word else word for typed, word in own)
        return replace(self, subject=subject, target=target, object=thing)

    @property
    def name(self) -> str:
        return self.piece("").face

    def piece(self, deck: str, copy: int = 1) -> Piece:
        return Piece(self.subject, self.target, copy, deck, self.object)

    def pieces(self, deck: str) -> list[Piece]:
        return [self.piece(deck, copy) for copy in range(1, self.copies + 1)]


def deck_name(text: str) -> str:
    """It is one word, so that a script can tell it from the subject."""
    if not 0 < len(name := "-".join(re.findall(r"\w+", plain(text)))) <= LONGEST_NAME:
        raise Refused("deck-bad-name", most=LONGEST_NAME)
    return name


def title_of(folder: Path) -> str:
    """The deck's name as she typed it, if that was kept."""
    with suppress(OSError, Refused):
        with (folder / TITLE).open(encoding="utf-8", errors="replace") as file:
            title = tidy_title(file.read(1000))
        if deck_name(title) == folder.name:
            return title
    return folder.name


def tidy_title(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[: 2 * LONGEST_NAME]


def read_cards(text: str) -> dict[int, Card]:
    """By the number of each one's row."""
    cards: dict[int, Card] = {}
    so_far = _SoFar()
    try:
        for row in read_rows(text, NEEDED, lambda cells: any(map(_A_PICTURE.search, cells))):
            with in_row(row.number):
                cards[row.number] = so_far.add(_card_in(row))
    except NoHeader:
        raise Refused("deck-no-header") from None
    except Unreadable as error:
        raise Refused("deck-bad-csv" if error.args else "deck-quote", row=error.line) from error
    return cards


def write_cards(cards: Iterable[Card]) -> bytes:
    """Cards that could not be read back are refused."""
    so_far = _SoFar()
    words = attrgetter(*COLUMNS[:-1])
    rows = ((*words(so_far.add(card).as_typed), "yes" if card.check else "") for card in cards)
    return written([COLUMNS, *rows])


@contextmanager
def in_row(number: int) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        error.values["row"] = number
        raise


def card_from(cells: dict[str, str]) -> Card:
    given = {column: " ".join(as_typed(cells.get(column, "")).split()) for column in COLUMNS}
    if empty := [column for column in NEEDED if not given[column]]:
        raise Refused("deck-empty-cell", column=empty[0])
    (subject, target, thing), typed = zip(
        _word(given["subject"]), _word(given["target"]), _word(given["object"]), strict=True
    )
    if target == "all":
        raise Refused("deck-target-all")
    sentence = _text(given["sentence"], LONGEST_SENTENCE)
    copies = _copies(given["copies"] or "1")
    if (check := plain(given["check"])) not in _YES | _NO:
        raise Refused("deck-bad-check", word=check[:40])
    picture, sound = given["picture"], given["sound"]
    return Card(subject, target, picture, sentence, sound, copies, thing, check in _YES, typed)


def respelt(old: Sequence[Card], new: Sequence[Card]) -> dict[str, str]:
    """The targets that have gone, and whose pictures now have a word that is spelt much alike."""
    # The barn names a picture's file after its card, and then after its contents.
    by_picture = {card.picture.rpartition("-")[2]: card.target for card in new}
    kept, mended = {card.target for card in new}, {}
    for card in (card for card in old if card.target not in kept):
        now = by_picture.get(card.picture.rpartition("-")[2], "")
        if SequenceMatcher(None, card.target, now).ratio() >= SPELT_ALIKE:
            mended[card.target] = now
    return mended


def game_of(name: str, cards: Sequence[Card], ours: Mapping[str, str] | None = None) -> Game:
    """Subjects are the suits and targets the kinds, and there are no action cards.

    `ours` gives the barn's own target for each of its words, in any language.
    """
    subjects = tuple(dict.fromkeys(card.subject for card in cards))
    if len(subjects) < FEWEST_SUBJECTS:
        raise Refused("deck-few-subjects")
    targets = dict.fromkeys(card.target for card in cards)
    kinds = tuple(Kind(t, phrase=t, target=(ours or {}).get(t)) for t in targets)
    listed = tuple(piece for card in cards for piece in card.pieces(name))
    kept = tuple(piece for card in cards if card.check for piece in card.pieces(name))
    if kept == listed:
        raise Refused("deck-all-kept")
    # A small deck must still leave some to draw.
    hand = max(1, min(USUAL_HAND, (len(listed) - len(kept)) // 5))
    seats = range(2, MOST_SEATS + 1)
    return Game(
        name, "card", subjects, kinds, seats, hand, True, needs_seats=True, listed=listed, kept=kept
    )


class _SoFar:
    """Checks each card against those above it."""

    def __init__(self) -> None:
        self._names: set[str] = set()
        self._subjects: set[str] = set()
        self._targets: set[str] = set()
        self._count = 0

    def add(self, card: Card) -> Card:
        names = {name := card.name, *(f"{name} {copy + 1}" for copy in range(card.copies))}
        if names & self._names:
            raise Refused("deck-twice", word=name)
        self._names |= names
        self._subjects.add(card.subject)
        self._targets.add(card.target)
        self._count += card.copies
        if len(self._subjects) > MOST_SUBJECTS:
            raise Refused("deck-many-subjects", word=card.subject, most=MOST_SUBJECTS)
        if len(self._targets) > MOST_TARGETS:
            raise Refused("deck-many-targets", most=MOST_TARGETS)
        if self._count > MOST_CARDS:
            raise Refused("deck-many-cards", most=MOST_CARDS)
        return card


def _card_in(row: SheetRow) -> Card:
    if row.overflows or _is_cut_at_a_comma(row):
        raise Refused("deck-overflow")
    if any("\ufffd" in row.cells[column] for column in NEEDED):
        raise Refused("deck-not-text")
    cells: dict[str, str] = {}
    for heading, cell in row.cells.items():
        if column := _column_under(heading):
            cells[column] = cells.get(column) or cell
        elif _A_SOUND.search(cell) and "sound" not in map(_column_under, row.cells):
            cells["sound"] = cell
        elif plain(cell) in _YES and _words_of(heading) & set(_HEADINGS["check"][0].split()):
            raise Refused("deck-unclear-heading", word=heading[:40])
    return card_from(cells)


@lru_cache(maxsize=256)
def _column_under(heading: str) -> str | None:
    """A heading such as "Keep for checks?" or "sound (optional)" must not lose its column."""
    words = _words_of(heading)
    for column, (telling, others) in _HEADINGS.items():
        if words & set(telling.split()) and words <= {*telling.split(), *others.split()}:
            return column
    return heading if heading in NEEDED else None


def _words_of(heading: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", heading)))


def _is_cut_at_a_comma(row: SheetRow) -> bool:
    """The rest of a sentence that was typed with no quotation marks lands in the next column."""
    headings, sentence = list(row.cells), row.cells["sentence"]
    following = headings[headings.index("sentence") + 1 :]
    rest = row.cells[following[0]] if following else ""
    if not (rest and sentence[-1:].isalnum() and f"{sentence}, {rest}" in row.text):
        return False
    # Somebody who puts a space after every comma has done so in the header too.
    return ", " not in row.header or rest.endswith((".", "!", "?"))


@lru_cache(maxsize=16)
def _copies(text: str) -> int:
    with suppress(ValueError):
        if (number := float(text.replace(",", "."))) in range(1, MOST_COPIES + 1):
            return int(number)
    raise Refused("deck-bad-copies", word=text[:40], most=MOST_COPIES)


@lru_cache(maxsize=256)
def _word(text: str) -> tuple[str, str]:
    """As a piece has it, and as she typed it.

    A piece's name has to stand in lists, scripts and the tags file, and has nothing unseen.
    """
    seen = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    # A phone puts a full stop after two spaces, and that must not make another target.
    seen = seen.translate(_FULL_WIDTH).rstrip(". ") or seen
    if set(word := _text(" ".join(seen.split()), LONGEST_WORD)) & set(',"#'):
        raise Refused("deck-bad-word", word=word)
    return plain(word), word


def _text(text: str, longest: int) -> str:
    if len(text := unicodedata.normalize("NFC", text)) > longest:
        raise Refused("deck-too-long", word=f"{text[:LONGEST_WORD]}\u2026", most=longest)
    if _NOT_TEXT.search(text):
        raise Refused("deck-not-text")
    return text
