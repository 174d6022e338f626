"""Every deck and activity that this barn has.

The catalogue is handed to whatever needs it, and nothing else lists games, suits or targets. A
piece is known by its name alone, so no two decks may have one of the same name.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from engine.caching import Caching
from engine.games import GAMES, Game, by_name, named, plain
from engine.pieces import Piece
from firmware.decks.card_list import FILE
from firmware.decks.deck import Deck
from firmware.errors import BadInput, Refused, unknown
from firmware.files.data_folder import DECKS
from firmware.messages.memory import Bookmark
from firmware.messages.practice import Activity, Practice
from firmware.messages.tokens import KEY, MOO, POTS, TOKEN


@dataclass(frozen=True, eq=False)
class Catalogue(Caching):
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
        made = cls(decks, {activity.name: activity for activity in activities})
        pieces = Counter([*made.tokens, *(piece for game in made.games for piece in game.box)])
        if twice := [piece for piece, count in pieces.items() if count > 1]:
            raise BadInput(f"two decks have a piece called {twice[0]}")
        return made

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
        return (*self.pieces, *self.tokens)

    @cached_property
    def tokens(self) -> tuple[Piece, ...]:
        starters = (Piece(TOKEN, each.token) for each in self.activities.values() if each.token)
        return (MOO, *starters, KEY, *POTS)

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
            files = sorted(deck.folder.glob("words/*.ftl"))
            text = "".join(file.read_text("utf-8-sig") for file in files)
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
        kinds = (kind for game in self.games if not game.is_of_cards for kind in game.kinds)
        return tuple(k.name for k in kinds if not (k.wild or k.only_with or k.action_rule))

    @property
    def for_toddlers(self) -> Game:
        """The game that the Moo token starts."""
        return min(self.games, key=lambda game: game.is_of_cards)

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
        return self.activity(practice.activity).pieces_in(self.game(practice.deck), practice.check)

    def game_of(self, piece: Piece) -> Game:
        return self.pieces[piece].game

    def cards_for(self, targets: Iterable[str]) -> Game:
        return best_for(targets, [game for game in self.games if game.is_of_cards])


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
            deck = Deck.of_cards(folder, tuple(base.words_for_targets.items()))
            if not base.names.keys() & deck.cards.keys():
                decks.setdefault(deck.game.name, deck)
    return Catalogue(decks, base.activities, base, stamps)
