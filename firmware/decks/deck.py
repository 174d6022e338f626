"""A deck is a folder, and the catalogue holds every deck and activity that this barn has.

    deck.toml           the suits' colours, which sound each piece makes, and the game
    words/LANGUAGE.ftl  what the game, its suits and its kinds are called
    pictures/NAME.svg   one for each face and each suit, with hyphens for spaces

The keys under [game] are the fields of the engine's `Game`, and those of a kind are `Kind`'s.

The catalogue is handed to whatever needs it, and nothing else lists games, suits or targets. A
piece is known by its name alone, so no two decks may have one of the same name.
"""

import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, get_type_hints

import msgspec

from engine.games import GAMES, MOST_SEATS, Game, by_name, named
from engine.house_rules import RULES
from engine.pieces import Kind, Piece
from firmware.errors import BadInput, unknown
from firmware.files import ENGLISH
from firmware.messages.effects import Sound
from firmware.messages.practice import Activity, Practice
from firmware.messages.tokens import TOKENS

BUILT_IN = Path(__file__).parent / "builtin"


class Suit(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colour: Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]
    light: Literal["red", "blue", "yellow", "green", "purple", "white"]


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

    @classmethod
    def read(cls, folder: Path) -> "Deck":
        try:
            text = (folder / "deck.toml").read_text(encoding="utf-8-sig")
            found = msgspec.convert(tomllib.loads(text), _DeckFile)
            own = {"name": folder.name, "suits": list(found.suits)}
            game = game_from(found.game | own) if found.game else GAMES[folder.name]
            _check(game, found.game or {}, folder)
        except (OSError, ValueError, KeyError, msgspec.MsgspecError) as error:
            raise BadInput(f"the deck in {folder} cannot be used: {error}") from error
        return cls(game, folder, found.cover, found.suits, found.sounds)

    def sound_of(self, piece: Piece) -> Sound:
        return self.sounds.get(piece.kind) or self.sounds.get(piece.suit or "", Sound.WILD)

    def picture_file(self, name: str) -> Path:
        return self.folder / "pictures" / f"{name.replace(' ', '-')}.svg"

    def picture(self, name: str) -> str | None:
        path = self.picture_file(name)
        return path.read_text(encoding="utf-8") if path.is_file() else None

    def words(self, code: str) -> Path:
        """A deck that has not been translated keeps its English."""
        path = self.folder / "words" / f"{code}.ftl"
        return path if path.is_file() else path.with_stem(ENGLISH)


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

    @classmethod
    def of(cls, folders: Iterable[Path], activities: Iterable[Activity]) -> "Catalogue":
        # The first decks are the defaults, which one that is added must not take over.
        found = sorted(map(Deck.read, folders), key=lambda deck: deck.game.name not in GAMES)
        decks = {deck.game.name: deck for deck in found}
        pieces = Counter([*TOKENS, *(piece for deck in decks.values() for piece in deck.game.box)])
        for piece in (piece for piece, count in pieces.items() if count > 1):
            raise BadInput(f"two decks have a piece called {piece}")
        return cls(decks, {activity.name: activity for activity in activities})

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
        return tuple(dict.fromkeys(kind for game in self.games for kind in game.pictures))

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

    def has_all_for(self, practice: Practice) -> bool:
        if practice.deck not in self.decks or practice.activity not in self.activities:
            return False
        game, reported = self.game(practice.deck), self.activity(practice.activity).reported_as
        usable = {piece for piece in game.box if game.has_sentence(piece) or not reported}
        return {practice.card, *practice.cards} <= {None, *usable}

    def game_of(self, piece: Piece) -> Game:
        return self.pieces[piece].game

    def cards_for(self, targets: Iterable[str]) -> Game:
        """The first game of picture cards that has any of these, or else the first of all."""
        wanted, games = set(targets), [game for game in self.games if game.pictures]
        return next((game for game in games if wanted & set(game.pictures)), games[0])
