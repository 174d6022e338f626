"""A deck is a folder, which holds a game with its words, pictures and sounds.

A deck of picture cards needs only `cards.csv` and the files that it names; see `card_list.py`.
Any other has these:

    deck.toml           the suits' colours, which sound each piece makes, and the game
    words/LANGUAGE.ftl  what the game, its suits and its kinds are called
    pictures/NAME.svg   one for each face and each suit, with hyphens for spaces

The keys under [game] are the fields of the engine's `Game`, and those of a kind are `Kind`'s.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, get_type_hints

import msgspec

from engine.caching import Caching
from engine.games import GAMES, MOST_SEATS, Game, plain
from engine.house_rules import RULES
from engine.pieces import Kind, Piece
from firmware.decks.card_list import FILE, Card, game_of, read_cards, title_of
from firmware.errors import BadInput, Refused, unknown
from firmware.messages.effects import CREATURES, Sound
from firmware.messages.languages import ENGLISH
from firmware.recordings.levelling import seconds_in

BUILT_IN = Path(__file__).parent / "builtin"
MOST_DECKS = 50
# Each of the barn's own words for a target, with that target: ("in front of", "front").
OurTargets = tuple[tuple[str, str], ...]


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
class Deck(Caching):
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
    def of_cards(cls, folder: Path, our_targets: OurTargets | None = None) -> "Deck":
        """A deck that somebody has added is given the barn's own words for its targets."""
        game, cards = _game_and_cards(folder.name, _list_in(folder), our_targets or ())
        voices = {sound.value: sound for sound in CREATURES}
        sounds = {suit: voices.get(suit, Sound.PRESS) for suit in game.suits}
        suits = dict(zip(game.suits, COLOURS, strict=False))
        seconds = {face: seconds_in(f"{folder}/{c.sound}") for face, c in cards.items() if c.sound}
        cover, added = game.pieces[0].face, our_targets is not None
        return cls(game, folder, cover, suits, sounds, cards, seconds, added, title_of(folder))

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
    name: str, text: str, our_targets: OurTargets
) -> tuple[Game, Mapping[str, Card]]:
    game = game_of(name, cards := _cards_of(text), dict(our_targets))
    return game, {card.piece(name).face: card for card in cards}


def _check(game: Game, given: dict[str, Any], folder: Path) -> None:
    for part, kind in ((given, Game), *((each, Kind) for each in given.get("kinds", ()))):
        if strays := part.keys() - (keys := get_type_hints(kind)).keys():
            raise unknown("key", min(strays), keys)
    named = {rule for kind in game.kinds for rule in (kind.only_with, kind.action_rule) if rule}
    if strays := named - RULES.keys():
        raise unknown("house rule", min(strays), RULES)
    if not (game.seats and 2 <= game.seats[0] <= game.seats[-1] <= MOST_SEATS):
        raise ValueError(f"its seats must be from 2 to {MOST_SEATS}")
    if not (folder / "words" / f"{ENGLISH}.ftl").is_file():
        raise ValueError(f"it has no words/{ENGLISH}.ftl")


def game_from(data: object) -> Game:
    """Its `seats` are written as the fewest and the most."""
    return msgspec.convert(data, Game, dec_hook=lambda _, seats: range(seats[0], seats[-1] + 1))
