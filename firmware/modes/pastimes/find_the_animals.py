"""Find the animals, for a small child who is alone with the barn. It is only for fun."""

from collections import Counter
from enum import Enum, auto
from random import Random

from engine.pieces import Piece
from firmware.messages.effects import Words
from firmware.messages.practice import Activity
from firmware.modes.base import Effects
from firmware.modes.pastimes import Pastime, animals
from firmware.speech import lines
from firmware.therapy.practice import Finding

TRIES_EACH_WAY = 3


class Ask(Enum):
    """How a figure is asked for. Each way has a few tries, in this order."""

    BY_NAME = auto()
    BY_COLOUR = auto()
    BY_ANIMAL = auto()
    BY_SOUND = auto()


class FindTheAnimals(Pastime, Finding):
    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        wanted, left_over = self.practice.card, self._left_over
        self._note_touch()
        goes_on = not left_over or (wanted and self.is_right(piece, wanted))
        yield from super().piece_stayed(piece, since) if goes_on else self._leave()

    def next_card(self) -> Piece | None:
        tries = self.table.tries
        had, last = Counter(tried.card.kind for tried in tries), tries[-1].card if tries else None
        random = Random(self.practice.number * 1000 + len(tries))
        return min(self.out, key=lambda p: (had[p.kind], p == last, random.random()), default=None)

    def question(self, wanted: Piece) -> Words:
        match self._way:
            case Ask.BY_NAME:
                return [lines.FIND(wanted)]
            case Ask.BY_COLOUR:
                return [lines.FIND_SUIT(wanted.suit or "")]
            case Ask.BY_ANIMAL:
                return [lines.FIND_KIND(wanted.kind)]
            case Ask.BY_SOUND:
                return [lines.FIND_SOUND, self.table.sound_of(wanted)]

    def is_right(self, piece: Piece, wanted: Piece) -> bool:
        same_colour, same_animal = piece.suit == wanted.suit, piece.kind == wanted.kind
        if self._way is Ask.BY_NAME:
            return same_colour and same_animal
        return same_colour if self._way is Ask.BY_COLOUR else same_animal

    def contrast(self, piece: Piece, wanted: Piece) -> Words:
        return [lines.THIS(piece), *self.question(wanted)]

    @property
    def _way(self) -> Ask:
        return list(Ask)[self.practice.rounds // TRIES_EACH_WAY % len(Ask)]


ACTIVITY = Activity(
    "figures", animals, None, FindTheAnimals, TRIES_EACH_WAY * len(Ask), token="find", place=1
)
