"""A language's text, from the Fluent files in its folder under `languages/`, and from the decks."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from engine.pieces import Piece
from firmware.decks.card_list import FILE
from firmware.decks.catalogue import Catalogue
from firmware.errors import Refused
from firmware.messages.languages import ENGLISH, LANGUAGES, languages


# Each change to a deck makes a new catalogue, and an old one is too large to keep.
@lru_cache(maxsize=3)
def language(code: str | None, catalogue: Catalogue) -> "Language":
    """A backup can name a language that this barn does not have, and then it is English."""
    return Language(code if code and code in languages() else ENGLISH, catalogue)


class Language:
    def __init__(self, code: str, catalogue: Catalogue) -> None:
        # Loaded late: a barn that has clips for all it says needs none of this.
        from fluent.runtime import FluentBundle

        self.code, self.catalogue = code, catalogue
        # English lends its plural rules to a language that Babel does not know.
        functions: dict[str, Any] = {"WORD": self.word, "PLACE": self._place}
        self._bundle = FluentBundle([code, ENGLISH], functions=functions, use_isolating=False)
        self.keys: list[str] = []
        of_decks = (deck.words(code) for deck in catalogue.built_in.decks.values())
        for resource in map(_parsed, (*sorted((LANGUAGES / code).glob("*.ftl")), *of_decks)):
            self._bundle.add_resource(resource)
            named = (entry.id.name for entry in resource.body if hasattr(entry, "id"))
            self.keys += filter(self.has, named)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def text(self, key: str, **values: object) -> str:
        """A key or a value that is missing is a KeyError."""
        return self.wordings([key], **values)[0]

    def wordings(self, keys: Iterable[str], **values: object) -> list[str]:
        """The value and each attribute of the first of these keys that the language has."""
        if not (key := next(filter(self.has, keys), None)):
            raise KeyError(f"{self.code} has none of {keys}")
        message = self._bundle.get_message(key)
        return [self._format(key, p, values) for p in (message.value, *message.attributes.values())]

    def word(self, name: Any, form: str = "") -> str:
        """What a suit, a kind or a number is called. `form` names one of the word's attributes."""
        if not self.has(key := _word_key(name)):
            return str(name)
        message = self._bundle.get_message(key)
        return self._format(key, message.attributes.get(form, message.value), {})

    def name_of(self, piece: Piece) -> str:
        """The name has no article and no copy number: "red cow"."""
        if (deck := self.catalogue.pieces[piece]).added:
            return deck.cards[piece.face].as_typed.name
        return self.text(self._key("piece-name", piece), **self.values_of(piece))

    def sentence(self, piece: Piece) -> str:
        """A picture card's: "The cat is under the chair." """
        card, key = self.catalogue.pieces[piece].cards.get(piece.face), self._key("sentence", piece)
        if card and key == "sentence":
            return card.sentence
        return capitalised(self.text(key, **self.values_of(piece)))

    def target(self, kind: str) -> str:
        """One that somebody has added stays as they wrote it."""
        if kind in self.catalogue.built_in.targets:
            return self.word(kind)
        decks = (deck for deck in self.catalogue.decks.values() if kind in deck.game.pictures)
        return next((deck.word(kind) for deck in decks), kind)

    def deck_title(self, name: str) -> str:
        if name in self.catalogue.built_in.decks:
            return self.word(name)
        return self.catalogue.decks[name].title if name in self.catalogue.decks else name

    def why(self, refusal: Refused) -> str:
        told = self.text(refusal.key, **refusal.values)
        row, sheet = refusal.values.get("row"), refusal.values.get("sheet", FILE)
        return self.text("deck-in-row", row=str(row), sheet=sheet, why=told) if row else told

    def title_of(self, activity: str) -> str:
        key = f"page-activity-{activity}"
        return self.text(key) if self.has(key) else capitalised(activity)

    def values_of(self, piece: Piece) -> dict[str, str]:
        """The values by which a language tells of a piece."""
        game = self.catalogue.game_of(piece)
        sort = "picture" if game.has_sentence(piece) else "wild" if piece.wild else game.noun
        named = {"suit": piece.suit or "", "kind": piece.kind, "object": piece.object}
        return named | {"sort": sort, "noun": game.noun}

    def _key(self, key: str, piece: Piece) -> str:
        """A deck that comes with the barn may have a wording of its own."""
        own = f"{key}-{piece.deck}"
        return own if piece.deck in self.catalogue.built_in.decks and self.has(own) else key

    def _place(self, kind: Any, apart: str = "") -> str:
        """How a card's sentence ends: its `.link`, and its `.thing` if it has one."""
        key = _word_key(kind)
        has_thing = self.has(key) and "thing" in self._bundle.get_message(key).attributes
        forms = ("link", "thing") if has_thing else ("link",)
        return ("\n" if apart else " ").join(self.word(kind, form) for form in forms)

    def _format(self, key: str, pattern: Any, values: dict[str, Any]) -> str:
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise KeyError(f"{self.code}, {key}: {errors[0]}")
        return str(text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _word_key(name: object) -> str:
    return f"word-{name}".replace(" ", "-")


@cache
def _parsed(path: Path) -> Any:
    from fluent.syntax import FluentParser

    return FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8-sig"))
