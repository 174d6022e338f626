"""Bedtime: each figure goes to bed through the door, and the barn counts along.

Many are inside already, and the barn cannot know which. So when the child stops, it asks after
three at most, and plays the lullaby whatever the answers. It asks first after those that it has not
seen for longest, as one of them may be under the sofa.

The practice's `cards` are in bed, its `card` is being asked after, and `rounds` counts the asking.
"""

from random import Random

from engine.pieces import Piece
from firmware.messages.effects import Flash, Say, Sound, Words
from firmware.messages.practice import Activity
from firmware.messages.status import Stage, Status
from firmware.modes.base import Effects
from firmware.modes.pastimes import Pastime, figures
from firmware.modes.table import Table
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.lights import SeatPattern

MOST_ASKED_AFTER = 3
# A small child needs this long to fetch a figure from across the room.
STOPPED_AFTER = 15.0
# The last words and the lullaby. Free play would talk over them, as the next figure goes in.
GOING_TO_SLEEP = 18.0


class Bedtime(Pastime):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._asleep_at = NEVER

    @property
    def status(self) -> Status:
        return self._asking(Stage.BEDTIME)

    @property
    def patience(self) -> float:
        return NEVER

    @property
    def deadline(self) -> float:
        return min(super().deadline, self._stopped_at, self._asleep_at)

    def prompt(self) -> Words:
        wanted = self.practice.card
        return [lines.IN_BED_YET(wanted) if wanted else lines.HOW_TO_TIDY]

    def remind(self) -> Effects:
        yield from [] if self._is_singing else super().remind()

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        """Even a figure that is only read through the wall is in bed."""
        in_bed = self.practice.cards
        if self._is_singing or piece in in_bed or piece not in self.game.box:
            return
        self._note_touch()
        yield self._changed(cards=(*in_bed, piece), card=None)
        count = [lines.COUNT(len(in_bed) + 1)] if len(in_bed) < lines.LARGEST_NUMBER else []
        yield from (Flash(SeatPattern.MATCH), Say(*count, lines.GOOD_NIGHT(piece.kind)))
        if not self._still_up:
            yield Say(lines.ALL_IN_BED)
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
        asked = self.practice.rounds
        if asked < min(MOST_ASKED_AFTER, len(up := self._still_up)):
            yield self._changed(card=up[asked], rounds=asked + 1)
            yield Say(*self.prompt())
        else:
            yield from self._sing()

    def _sing(self) -> Effects:
        self._asleep_at = self.table.now + GOING_TO_SLEEP
        yield from (self._changed(card=None), Say(lines.SLEEP_WELL, Sound.LULLABY))

    @property
    def _is_singing(self) -> bool:
        return self._asleep_at < NEVER

    @property
    def _stopped_at(self) -> float:
        """Nobody is sung to by a barn that has only been switched on."""
        return NEVER if self._left_over or self._is_singing else self._touched_at + STOPPED_AFTER

    @property
    def _still_up(self) -> list[Piece]:
        tagged = self.pieces
        shuffled = Random(self.practice.number).sample(tagged, len(tagged))
        up = (piece for piece in shuffled if piece not in self.practice.cards)
        return sorted(up, key=lambda piece: -self.table.unseen.games.get(piece, 0))


ACTIVITY = Activity("bedtime", figures, None, Bedtime, token="bedtime", place=4)
