"""Find the animals, for a small child who is alone with the barn.

Each question is a round, and the `figures` are those that have been asked for and answered.
"""

from collections import Counter
from enum import Enum, auto
from random import Random

from engine.pieces import Piece
from firmware.messages.effects import Hush, Phrase, Say, Sound, Words
from firmware.messages.practice import Activity
from firmware.messages.status import Stage
from firmware.modes.base import Effects
from firmware.modes.pastimes import Pastime, animals
from firmware.speech import lines
from firmware.speech.line import Line, fixed
from firmware.speech.lines import PLAY
from hardware.clock import NEVER

TRIES_EACH_WAY = 3
# After this many the barn moves on, so that a lost figure cannot hold the game up.
MOST_MISSES = 3

FIND = Line("find-{piece}", PLAY, lines.EACH_ANIMAL_FACE)
FIND_KIND = Line("find-kind-{kind}", PLAY, lines.each_animal)
FIND_SOUND = fixed("find-sound", PLAY)


class Ask(Enum):
    """How a figure is asked for. Each way has a few tries, in this order."""

    BY_NAME = auto()
    BY_COLOUR = auto()
    BY_ANIMAL = auto()
    BY_SOUND = auto()


class FindTheAnimals(Pastime):
    phase = Stage.FIND
    _answered_at = -NEVER

    def prompt(self) -> Words:
        return self._question(self.playtime.wanted) if self.playtime.wanted else [lines.TAG_FIRST]

    def begin(self, *first: Phrase | Sound) -> Effects:
        yield self._changed(wanted=self.playtime.wanted or self._next_wanted())
        yield from super().begin(*first)

    def _open(self) -> Effects:
        yield self._changed(wanted=self._next_wanted(), misses=0)
        yield Say(*self.prompt())

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        wanted, left_over = self.playtime.wanted, self._left_over
        self._note_touch()
        if left_over and not (wanted and self._is_right(piece, wanted)):
            yield from self._leave()
        elif piece not in self.game.box:
            yield Say(lines.UNKNOWN)
        # Any sooner it belongs to the last answer, as the next question has not been asked yet.
        elif since >= self._answered_at + self.table.timings.after_answer:
            yield from self._answer(piece, wanted) if wanted else self.begin()

    def _hold(self) -> Effects:
        return ()

    def _answer(self, piece: Piece, wanted: Piece) -> Effects:
        misses, asked = self.playtime.misses, self.playtime.figures
        yield self._changed(figures=asked if misses else (*asked, wanted))
        if self._is_right(piece, wanted):
            self._answered_at = self.table.now
            yield Say(Sound.YES, lines.PRAISE)
        elif misses + 1 == MOST_MISSES:
            yield Say(lines.ANOTHER_ONE)
        else:
            yield from (self._changed(misses=misses + 1), Say(lines.THIS(piece), *self.prompt()))
            return
        yield self._changed(misses=0)
        yield from self._next_round(self._open())

    def _undo(self) -> Effects:
        """The last question is asked again."""
        if not (asked := self.playtime.figures):
            yield from super()._undo()
            return
        rounds = max(0, self.playtime.rounds - (not self.playtime.misses))
        yield self._changed(
            figures=asked[:-1], wanted=asked[-1], misses=0, rounds=rounds, over=False
        )
        yield Hush()
        yield from self.begin(lines.UNDONE)

    def _next_wanted(self) -> Piece | None:
        """It is an animal that has been asked for least, and no recent answer is right for it."""
        asked = self.playtime.figures
        had = Counter(figure.kind for figure in asked)
        random = Random(self.playtime.number * 1000 + len(asked))

        def repeats(piece: Piece) -> list[bool]:
            return [self._is_right(earlier, piece) for earlier in reversed(asked[-2:])]

        return min(
            self.pieces, key=lambda p: (repeats(p), had[p.kind], random.random()), default=None
        )

    def _question(self, wanted: Piece) -> Words:
        match self._way:
            case Ask.BY_NAME:
                return [FIND(wanted)]
            case Ask.BY_COLOUR:
                return [lines.FIND_SUIT(wanted.suit or "")]
            case Ask.BY_ANIMAL:
                return [FIND_KIND(wanted.kind)]
            case Ask.BY_SOUND:
                return [FIND_SOUND, self.table.sound_of(wanted)]

    def _is_right(self, piece: Piece, wanted: Piece) -> bool:
        same_colour, same_animal = piece.suit == wanted.suit, piece.kind == wanted.kind
        if self._way is Ask.BY_NAME:
            return same_colour and same_animal
        return same_colour if self._way is Ask.BY_COLOUR else same_animal

    @property
    def _way(self) -> Ask:
        return list(Ask)[self.playtime.rounds // TRIES_EACH_WAY % len(Ask)]


ACTIVITY = Activity(
    "figures", animals, None, FindTheAnimals, TRIES_EACH_WAY * len(Ask), token="find", place=1
)
