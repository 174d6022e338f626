"""A kind of thing that the barn can say, with every value that it can be said of."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import Generic, TypeVarTuple

from engine import Game, Piece
from firmware.decks.catalogue import Catalogue
from firmware.messages.effects import Need, Phrase
from firmware.speech.language import Language, capitalised

Values = TypeVarTuple("Values")

_LINES: list["Line[*tuple[object, ...]]"] = []


class Who(StrEnum):
    """These stand in place of a seat's number."""

    BARN = "barn"
    # Spoken just after the child's own name.
    YOU = "you"


class Line(Generic[*Values]):
    """`pattern` is its clip's name, such as "take-{count}-{seat}". Families' files have these."""

    def __init__(
        self,
        pattern: str,
        need: Need,
        every: Callable[[Catalogue], Iterable[tuple[*Values]]],
        key: str | None = None,
    ) -> None:
        self._pattern, self._need, self._every = pattern, need, every
        self._names = [part.partition("}")[0] for part in pattern.split("{")[1:]]
        self._key = key or pattern.partition("-{")[0]
        _LINES.append(self)

    def __call__(self, *values: *Values) -> Phrase:
        given: tuple[object, ...] = values
        named = dict(zip(self._names, given, strict=True))
        parts = {name: _part(value) for name, value in named.items()}
        clip = self._pattern.format(**parts).replace(" ", "-")
        return Phrase(self._key, self._need, tuple(named.items()), clip)

    def phrases(self, catalogue: Catalogue) -> Iterator[Phrase]:
        return (self(*values) for values in self._every(catalogue))


def fixed(clip: str, need: Need = Need.ALWAYS) -> Phrase:
    line: Line[()] = Line(clip, need, lambda _: [()])
    return line()


def every_phrase(catalogue: Catalogue) -> dict[str, Phrase]:
    """Those that have clips, by their names. Import `lines` first, which makes them."""
    return {phrase.clip: phrase for line in _LINES for phrase in line.phrases(catalogue.built_in)}


def seat_of(phrase: Phrase) -> object:
    return dict(phrase.values).get("seat")


def addressed(phrase: Phrase) -> Phrase:
    """The same, said to the seat's own player. A seat always comes last in a clip's name."""
    values = tuple((dict(phrase.values) | {"seat": Who.YOU}).items())
    return phrase._replace(values=values, clip=f"{phrase.clip.rpartition('-')[0]}-{Who.YOU}")


def of_the_game(phrase: Phrase, game: Game) -> Phrase:
    """The same, said of another game. Such a line has no other value."""
    return phrase._replace(values=(("game", game),), clip=f"{phrase.key}-{game.name}")


def wordings(phrase: Phrase, language: Language) -> list[str]:
    """The first message that exists: the clip's own, its sort of piece's or seat's, its key's."""
    values: dict[str, object] = {}
    special: list[object] = []
    games = language.catalogue.games
    for name, value in phrase.values:
        match value:
            case Piece():
                values |= (words := language.values_of(value))
                if phrase.key == "this" and value.deck:
                    return [language.sentence(value)]
                special += [words["sort"], words["noun"]]
            case Game():
                values |= {name: value.name, "noun": value.noun}
                values |= {"fewest": value.seats[0], "most": value.seats[-1]}
            case Who():
                special.append(value)
            case _:
                values[name] = value
                if name == "suit" and any(value in g.suits and g.is_of_cards for g in games):
                    special.append("picture")
    keys = (phrase.clip, *(f"{phrase.key}_{word}" for word in special), phrase.key)
    return [capitalised(text) for text in language.wordings([f"say-{k}" for k in keys], **values)]


def _part(value: object) -> object:
    return (
        value.face if isinstance(value, Piece) else value.name if isinstance(value, Game) else value
    )
