"""Find the animals, for a small child who is alone with the barn. It is only for fun."""

from collections import Counter
from enum import Enum, auto
from random import Random

from engine.games import Game
from engine.pieces import Piece
from firmware.messages.effects import Phrase, Sound, Words
from firmware.messages.practice import Activity
from firmware.modes.base import Become, Effects, Switch
from firmware.modes.idle import Idle
from firmware.modes.practising import Finding
from firmware.modes.table import Table
from firmware.speech import lines
from hardware.gestures import Gesture

TRIES_EACH_WAY = 3


class Ask(Enum):
    """How a figure is asked for. Each way has a few tries, in this order."""

    BY_NAME = auto()
    BY_COLOUR = auto()
    BY_ANIMAL = auto()
    BY_SOUND = auto()


class FindTheAnimals(Finding):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._touched_at = table.now
        # The barn was switched on in the middle of this, and nobody has gone on with it yet.
        self._left_over = True

    @property
    def bells(self) -> dict[float, Sound]:
        return {}

    @property
    def deadline(self) -> float:
        return self._touched_at + self.table.timings.quiet

    def open(self) -> Effects:
        self._left_over = False
        yield from super().open()

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._note_touch()
        yield from super().begin(*first)

    def watch(self) -> Effects:
        if self.table.now >= self.deadline:
            yield from self._leave()

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        wanted, left_over = self.practice.card, self._left_over
        self._note_touch()
        goes_on = not left_over or (wanted and self.is_right(piece, wanted))
        yield from super().piece_stayed(piece, since) if goes_on else self._leave()

    def released(self, gesture: Gesture) -> Effects:
        blind, left_over = self.table.reader_fault, self._left_over
        self._note_touch()
        if blind:
            yield from super().released(gesture)
        elif left_over:
            yield from self._leave()
            yield Switch.SETUP
        else:
            # The child must not find the menu by leaning on the button.
            yield from self.remind()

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

    def _note_touch(self) -> None:
        self._touched_at, self._left_over = self.table.now, False

    def _leave(self) -> Effects:
        yield self._changed(card=None, misses=0, over=True)
        yield Become(Idle(self.table))

    @property
    def _way(self) -> Ask:
        return list(Ask)[self.practice.rounds // TRIES_EACH_WAY % len(Ask)]


def plain_figures(game: Game) -> list[Piece]:
    return [] if game.pictures else [piece for piece in game.pieces if not piece.wild]


ACTIVITY = Activity("figures", plain_figures, None, FindTheAnimals, TRIES_EACH_WAY * len(Ask))
