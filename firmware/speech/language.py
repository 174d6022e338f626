"""A language's text, from the Fluent files in its folder under `languages/`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from engine.games import game_of
from engine.pieces import Piece

FOLDER = Path(__file__).parent / "languages"
ENGLISH = "en"


def languages() -> list[str]:
    return sorted(path.name for path in FOLDER.iterdir() if path.is_dir())


@cache
def language(code: str) -> "Language":
    return Language(code)


class Language:
    def __init__(self, code: str) -> None:
        # Loaded late: a barn that has clips for all it says needs none of this.
        from fluent.runtime import FluentBundle
        from fluent.syntax import FluentParser

        self.code = code
        # English lends its plural rules to a language that Babel does not know.
        functions: dict[str, Any] = {"WORD": self.word}
        self._bundle = FluentBundle([code, ENGLISH], functions=functions, use_isolating=False)
        self.keys: list[str] = []
        for path in sorted((FOLDER / code).glob("*.ftl")):
            resource = FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8-sig"))
            self._bundle.add_resource(resource)
            named = (entry.id.name for entry in resource.body if hasattr(entry, "id"))
            self.keys += filter(self.has, named)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def text(self, key: str, **values: object) -> str:
        """A key or a value that is missing is a KeyError."""
        return self.wordings([key], **values)[0]

    def wordings(self, keys: Iterable[str], **values: object) -> list[str]:
        """Of the first of these keys that the language has: its value, and each attribute."""
        if not (key := next(filter(self.has, keys), None)):
            raise KeyError(f"{self.code} has none of {keys}")
        message = self._bundle.get_message(key)
        return [self._format(key, p, values) for p in (message.value, *message.attributes.values())]

    def word(self, name: Any, form: str = "") -> str:
        """What a suit, a kind or a number is called. `form` names one of the word's attributes."""
        key = f"word-{name}".replace(" ", "-")
        message = self._bundle.get_message(key)
        return self._format(key, message.attributes.get(form, message.value), {})

    def name_of(self, piece: Piece) -> str:
        """With no article and no copy number: "red cow"."""
        return self.text("piece-name", **values_of(piece))

    def sentence(self, piece: Piece) -> str:
        """A picture card's: "The cat is under the chair." """
        return capitalised(self.text("sentence", **values_of(piece)))

    def _format(self, key: str, pattern: Any, values: dict[str, Any]) -> str:
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise KeyError(f"{self.code}, {key}: {errors[0]}")
        return str(text)


def values_of(piece: Piece) -> dict[str, str]:
    """The values by which a language tells of a piece."""
    game = game_of(piece)
    sort = "picture" if game.has_sentence(piece) else "wild" if piece.wild else game.noun
    return {"suit": piece.suit or "", "kind": piece.kind, "sort": sort, "noun": game.noun}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
