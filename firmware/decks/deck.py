"""A deck is a folder, and the catalogue holds every deck and activity that this barn has.

A deck of picture cards needs only `cards.csv` and the files that it names; see `card_list.py`.
Any other has these:

    deck.toml           the suits' colours, which sound each piece makes, and the game
    words/LANGUAGE.ftl  what the game, its suits and its kinds are called
    pictures/NAME.svg   one for each face and each suit, with hyphens for spaces

The keys under [game] are the fields of the engine's `Game`, and those of a kind are `Kind`'s.

The catalogue is handed to whatever needs it, and nothing else lists games, suits or targets. A
piece is known by its name alone, so no two decks may have one of the same name.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_type_hints

import msgspec

from engine.games import GAMES, MOST_SEATS, Game, by_name, named, plain
from engine.house_rules import RULES
from engine.pieces import Kind, Piece
from firmware.decks.card_list import FILE, Card, game_of, read_cards, title_of
from firmware.errors import BadInput, Refused, unknown
from firmware.files import DECKS, ENGLISH
from firmware.levelling import seconds_in
from firmware.messages.effects import CREATURES, Sound
from firmware.messages.memory import Bookmark
from firmware.messages.practice import Activity, Practice
from firmware.messages.tokens import TOKENS

BUILT_IN = Path(__file__).parent / "builtin"
MOST_DECKS = 50


class Suit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colour: Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]
    light: Literal["red", "blue", "yellow", "green", "purple", "white"]


# A list of cards gives its subjects these, in order.
COLOURS = (
    *(Suit("#d9352c", "red"), Suit("#1f6fd0", "blue"), Suit("#f7c21b", "yellow")),
    *(Suit("#2c9a48", "green"), Suit("#7a4bb0", "purple"), Suit("#d8d2ca", "white")),
)


class _DeckFile(msgspec.Struct, forbid_unknown_fields=True):
    cover: str
    suits: dict[str, Suit]
    sounds: dict[str, Sound] = {}
    game: dict[str, Any] | None = None


@dataclass(frozen=True, eq=False)
class Deck:
    game: Game
    folder: Path
    # The face that stands for the whole deck.
    cover: str
    suits: Mapping[str, Suit]
    # By kind or by suit.
    sounds: Mapping[str, Sound]
    # By face, if it has a list of cards: each one's row, and the seconds of its recording.
    cards: Mapping[str, Card] = field(default_factory=dict)
    seconds: Mapping[str, float] = field(default_factory=dict)
    # Somebody has added it to this barn, so it has no words but its sentences.
    added: bool = False
    title: str = ""

    @classmethod
    def of_cards(cls, folder: Path, added_to: "Catalogue | None" = None) -> "Deck":
        game, cards = _game_and_cards(folder.name, _list_in(folder), added_to)
        voices = {sound.value: sound for sound in CREATURES}
        sounds = {suit: voices.get(suit, Sound.PRESS) for suit in game.suits}
        suits = dict(zip(game.suits, COLOURS, strict=False))
        seconds = {face: seconds_in(f"{folder}/{c.sound}") for face, c in cards.items() if c.sound}
        cover, title = game.pieces[0].face, title_of(folder)
        return cls(game, folder, cover, suits, sounds, cards, seconds, bool(added_to), title)

    @classmethod
    def read(cls, folder: Path) -> "Deck":
        if (folder / FILE).is_file():
            return cls.of_cards(folder)
        try:
            text = (folder / "deck.toml").read_text(encoding="utf-8-sig")
            found = msgspec.convert(tomllib.loads(text), _DeckFile)
            own = {"name": folder.name, "suits": list(found.suits)}
            game = game_from(found.game | own) if found.game else GAMES[folder.name]
            _check(game, found.game or {}, folder)
        except (OSError, ValueError, KeyError, msgspec.MsgspecError) as error:
            raise BadInput(f"the deck in {folder} cannot be used: {error}") from error
        return cls(game, folder, found.cover, found.suits, found.sounds)

    def word(self, word: str) -> str:
        """A subject or a target, as it was first typed."""
        return self._typed.get(word, word)

    @cached_property
    def _typed(self) -> dict[str, str]:
        cards = (card.as_typed for card in reversed(list(self.cards.values())))
        return {plain(word): word for card in cards for word in (card.subject, card.target)}

    def sound_of(self, piece: Piece) -> Sound:
        return self.sounds.get(piece.kind) or self.sounds.get(piece.suit or "", Sound.WILD)

    def picture_file(self, name: str) -> Path:
        if card := self.cards.get(name):
            return self.folder / card.picture
        return self.folder / "pictures" / f"{name.replace(' ', '-')}.svg"

    def picture(self, name: str) -> str | None:
        """A drawing, as SVG. A deck that was added has photos instead."""
        if self.added or not (path := self.picture_file(name)).is_file():
            return None
        return path.read_text(encoding="utf-8")

    def photo(self, piece: Piece) -> Path | None:
        return path if self.added and (path := self.picture_file(piece.face)).is_file() else None

    def recording(self, piece: Piece) -> Path | None:
        return self.folder / self.cards[piece.face].sound if self.seconds.get(piece.face) else None

    def words(self, code: str) -> Path:
        """A deck that has not been translated keeps its English."""
        path = self.folder / "words" / f"{code}.ftl"
        return path if path.is_file() else path.with_stem(ENGLISH)


def cards_in(folder: Path) -> list[Card]:
    return _cards_of(_list_in(folder))


def _list_in(folder: Path) -> str:
    return (folder / FILE).read_text(encoding="utf-8-sig", errors="replace")


def _cards_of(text: str) -> list[Card]:
    """A backup may have come from anywhere, so no card may name a file outside its deck."""
    cards = list(read_cards(text).values())
    for file in (name for card in cards for name in (card.picture, card.sound)):
        if file.startswith("/") or ".." in file.split("/"):
            raise Refused("deck-no-file", word=file[:80])
    return cards


# Changing one deck, or opening a copy of the barn, must not read and hold all the others again.
@lru_cache(maxsize=MOST_DECKS)
def _game_and_cards(
    name: str, text: str, added_to: "Catalogue | None"
) -> tuple[Game, Mapping[str, Card]]:
    game = game_of(name, cards := _cards_of(text), added_to.words_for_targets if added_to else None)
    return game, {card.piece(name).face: card for card in cards}


def _check(game: Game, given: dict[str, Any], folder: Path) -> None:
    for part, kind in ((given, Game), *((each, Kind) for each in given.get("kinds", ()))):
        for key in part.keys() - (keys := get_type_hints(kind)).keys():
            raise unknown("key", key, keys)
    for rule in {rule for k in game.kinds for rule in (k.only_with, k.action_rule) if rule} - {
        *RULES
    }:
        raise unknown("house rule", rule, RULES)
    if not (game.seats and 2 <= game.seats[0] <= game.seats[-1] <= MOST_SEATS):
        raise ValueError(f"its seats must be from 2 to {MOST_SEATS}")
    if not (folder / "words" / f"{ENGLISH}.ftl").is_file():
        raise ValueError(f"it has no words/{ENGLISH}.ftl")


def game_from(data: object) -> Game:
    """Its `seats` are written as the fewest and the most."""
    return msgspec.convert(data, Game, dec_hook=lambda _, seats: range(seats[0], seats[-1] + 1))


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Looking for something that it lacks is a ValueError, which names the nearest that it has."""

    decks: Mapping[str, Deck]
    activities: Mapping[str, Activity]
    # The catalogue that the added decks were added to, and what tells one set of them from another.
    base: "Catalogue | None" = None
    stamps: "_Stamps" = ()

    @classmethod
    def of(cls, folders: Iterable[Path], activities: Iterable[Activity]) -> "Catalogue":
        # The first decks are the defaults, which one that is added must not take over.
        found = sorted(map(Deck.read, folders), key=lambda deck: deck.game.name not in GAMES)
        decks = {deck.game.name: deck for deck in found}
        pieces = Counter([*TOKENS, *(piece for deck in decks.values() for piece in deck.game.box)])
        for piece in (piece for piece, count in pieces.items() if count > 1):
            raise BadInput(f"two decks have a piece called {piece}")
        return cls(decks, {activity.name: activity for activity in activities})

    @property
    def built_in(self) -> "Catalogue":
        return self.base or self

    def with_decks_in(self, data_folder: Path | None) -> "Catalogue":
        """It is the very same catalogue for as long as the folder's decks do not change."""
        stamps = []
        with suppress(OSError):
            for path in sorted(data_folder.glob(f"{DECKS}/[!.]*/{FILE}")) if data_folder else ():
                found = path.stat()
                stamps.append((path.parent, found.st_ino, found.st_mtime_ns, found.st_size))
        if tuple(stamps) == self.stamps:
            return self
        return _with_added(self.built_in, tuple(stamps)) if stamps else self.built_in

    @cached_property
    def games(self) -> tuple[Game, ...]:
        return tuple(deck.game for deck in self.decks.values())

    @cached_property
    def pieces(self) -> Mapping[Piece, Deck]:
        """The pieces are in the order of tagging."""
        return {piece: deck for deck in self.decks.values() for piece in deck.game.box}

    @cached_property
    def taggable(self) -> tuple[Piece, ...]:
        return (*self.pieces, *TOKENS)

    @cached_property
    def names(self) -> Mapping[str, Piece]:
        return by_name(self.taggable)

    @cached_property
    def suits(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(suit for game in self.games for suit in game.suits))

    @cached_property
    def targets(self) -> tuple[str, ...]:
        """The kinds that have a sentence, and so can be practised."""
        return tuple(dict.fromkeys(kind for game in self.games for kind in game.teaches))

    @cached_property
    def words_for_targets(self) -> Mapping[str, str]:
        """Each other word that some language has for a target of ours: "in front of", "sotto".

        The files are read as plain text, because Fluent is too slow to load while the barn starts.
        """
        found: dict[str, str] = {}
        for deck in self.built_in.decks.values():
            text = "".join(
                p.read_text("utf-8-sig") for p in sorted(deck.folder.glob("words/*.ftl"))
            )
            for kind in deck.game.pictures:
                words = re.findall(f"(?m)^word-{re.escape(kind.replace(' ', '-'))} = (.+)$", text)
                found |= dict.fromkeys(map(plain, words), kind)
        return {word: kind for word, kind in found.items() if word not in self.built_in.targets}

    def target_called(self, word: str) -> str:
        return word if word in self.built_in.targets else self.words_for_targets.get(word, word)

    def targets_called(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.target_called, words)))

    @cached_property
    def animals(self) -> tuple[str, ...]:
        """The kinds of figure that every box has, and that are only animals in the game."""
        kinds = (kind for game in self.games if not game.pictures for kind in game.kinds)
        return tuple(k.name for k in kinds if not (k.wild or k.only_with or k.action_rule))

    def game(self, name: str) -> Game:
        if name not in self.decks:
            raise unknown("game", name, self.decks)
        return self.decks[name].game

    def activity(self, name: str) -> Activity:
        if name not in self.activities:
            raise unknown("practice", name, self.activities)
        return self.activities[name]

    def piece(self, name: str) -> Piece:
        return named(name, self.names)

    def has(self, game: Game) -> bool:
        return game.name in self.decks and set(game.box) <= set(self.game(game.name).box)

    def what_is_left_of(self, bookmark: Bookmark) -> Bookmark:
        enrolling = tuple(piece for piece in bookmark.enrolling if str(piece) in self.names)
        setting_up = bookmark.setting_up if bookmark.setting_up in self.decks else None
        return replace(bookmark, enrolling=enrolling, setting_up=setting_up)

    def what_is_left_of_practice(self, practice: Practice) -> Practice | None:
        """It goes on without any card that has gone, unless a child has no target left."""
        if practice.deck not in self.decks or practice.activity not in self.activities:
            return None
        usable = set(self.usable_in(practice))
        kinds = {card.kind for card in usable}
        if not all(kinds.intersection(child.targets or kinds) for child in practice.children):
            return None
        left = replace(practice, cards=tuple(card for card in practice.cards if card in usable))
        return left if practice.card in (None, *usable) else replace(left, card=None, misses=0)

    def usable_in(self, practice: Practice) -> Sequence[Piece]:
        game, activity = self.game(practice.deck), self.activity(practice.activity)
        return activity.pieces_in(game, practice.check) if activity.reported_as else game.box

    def game_of(self, piece: Piece) -> Game:
        return self.pieces[piece].game

    def cards_for(self, targets: Iterable[str]) -> Game:
        return best_for(targets, [game for game in self.games if game.pictures])


def best_for(targets: Iterable[str], games: Iterable[Game]) -> Game:
    """The first of those that have the most of these targets."""
    wanted = set(targets)
    return max(games, key=lambda game: len(wanted.intersection(game.teaches)))


_Stamps = tuple[tuple[Path, int, int, int], ...]


@lru_cache(maxsize=1)
def _with_added(base: Catalogue, stamps: _Stamps) -> Catalogue:
    """A deck that cannot be played is left out, and `uno-moo decks` says why."""
    decks = dict(base.decks)
    for folder, *_ in stamps:
        with suppress(OSError, Refused):
            deck = Deck.of_cards(folder, base)
            if not base.names.keys() & deck.cards.keys():
                decks.setdefault(deck.game.name, deck)
    return Catalogue(decks, base.activities, base, stamps)
