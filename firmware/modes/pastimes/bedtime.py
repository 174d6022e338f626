"""Bedtime: each figure goes to bed through the door, and the barn counts along.

Many are inside already, and the barn cannot know which. So when the child stops, it asks after
three at most, and plays the lullaby whatever the answers. It asks first after those that it has not
seen for longest, as one of them may be under the sofa.

The `figures` are in bed, and each round asks after one that is not.
"""

from random import Random

from engine import Game, Piece
from firmware.messages.effects import Flash, Say, Sound, Words
from firmware.messages.memory import Playtime
from firmware.messages.practice import Activity
from firmware.modes.base import Effects
from firmware.modes.pastimes import Pastime, figures
from firmware.speech import lines
from firmware.speech.line import Line, fixed
from firmware.speech.lines import PLAY
from hardware.clock import NEVER
from hardware.lights import SeatPattern

MOST_ASKED_AFTER = 3
# A small child needs this long to fetch a figure from across the room.
STOPPED_AFTER = 15.0
# The last words and the lullaby. Free play would talk over them, as the next figure goes in.
GOING_TO_SLEEP = 18.0


HOW_TO_TIDY, HOW_ON_SCREEN = fixed("how-to-tidy", PLAY), fixed("screen-tidy", PLAY)
COUNT = Line("count-{count}", PLAY, lines.each(range(1, lines.LARGEST_NUMBER + 1)))
GOOD_NIGHT = Line("good-night-{kind}", PLAY, lines.each_kind_of_figure)
IN_BED_YET = Line("in-bed-yet-{piece}", PLAY, lines.each_face(lambda game, _: not game.is_of_cards))
ALL_IN_BED, SLEEP_WELL = fixed("all-in-bed", PLAY), fixed("sleep-well", PLAY)


class Bedtime(Pastime):
    phase, patience = "bedtime", NEVER
    _asleep_at = NEVER

    @staticmethod
    def laid_out(playtime: Playtime, game: Game, most: int) -> list[Piece]:
        """The figures come in heaps, each few enough to be big on a phone."""
        order = Random(playtime.number).sample(game.pieces, len(game.pieces))
        in_bed = set(playtime.figures)
        heaps = (order[at : at + most] for at in range(0, len(order), most))
        heap = next((heap for heap in heaps if not set(heap) <= in_bed), [])
        return [p for p in dict.fromkeys((*heap, playtime.wanted)) if p and p not in in_bed]

    @property
    def deadline(self) -> float:
        return min(super().deadline, self._stopped_at, self._asleep_at)

    def prompt(self) -> Words:
        if wanted := self.playtime.wanted:
            return [IN_BED_YET(wanted)]
        return [HOW_ON_SCREEN if self.table.on_screen else HOW_TO_TIDY]

    def _remind(self) -> Effects:
        yield from [] if self._is_singing else super()._remind()

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        """Even a figure that is only read through the wall is in bed."""
        in_bed = self.playtime.figures
        if self._is_singing or piece in in_bed or piece not in self.game.box:
            return
        self._note_touch()
        yield self._changed(figures=(*in_bed, piece), wanted=None)
        count = [COUNT(len(in_bed) + 1)] if len(in_bed) < lines.LARGEST_NUMBER else []
        yield from (Flash(SeatPattern.MATCH), Say(*count, GOOD_NIGHT(piece.kind)))
        if not self._still_up:
            yield Say(ALL_IN_BED)
            yield from self._sing()

    def watch(self) -> Effects:
        if self.table.now >= self._asleep_at:
            yield from self._leave()
        elif self.table.now >= self._stopped_at:
            yield from self._ask_after_one()
        else:
            yield from super().watch()

    def _ask_after_one(self) -> Effects:
        self._note_touch()
        asked = self.playtime.rounds
        if asked < min(MOST_ASKED_AFTER, len(up := self._still_up)):
            yield self._changed(wanted=up[asked], rounds=asked + 1)
            yield Say(*self.prompt())
        else:
            yield from self._sing()

    def _sing(self) -> Effects:
        self._asleep_at = self.table.now + GOING_TO_SLEEP
        yield from (self._changed(wanted=None), Say(SLEEP_WELL, Sound.LULLABY))

    @property
    def _is_singing(self) -> bool:
        return self._asleep_at < NEVER

    @property
    def _stopped_at(self) -> float:
        """Nobody is sung to by a real barn that has only been switched on."""
        return NEVER if self._left_over or self._is_singing else self._touched_at + STOPPED_AFTER

    @property
    def _still_up(self) -> list[Piece]:
        tagged = self.pieces
        shuffled = Random(self.playtime.number).sample(tagged, len(tagged))
        up = (piece for piece in shuffled if piece not in self.playtime.figures)
        return sorted(up, key=lambda piece: -self.table.unseen.games.get(piece, 0))


ACTIVITY = Activity("bedtime", figures, None, Bedtime, token="bedtime", place=4)
