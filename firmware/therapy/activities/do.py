"""Do it: the barn says where an animal is to go, the child puts it there, and a grown-up marks it.

Nothing comes to the door, so nothing needs a tag. With a deck that lists its cards, the barn says a
card's sentence instead, and the child acts it out with whatever is at hand.
"""

from engine import Game, Piece
from firmware.messages.effects import Phrase, Say, Words
from firmware.messages.practice import Activity, Child, Mark, Skill, picture_cards
from firmware.messages.status import Stage, Status
from firmware.modes.base import NOTHING_TO_MARK, Effects
from firmware.speech import lines
from firmware.therapy.practice import Practising, chance_for, drawn
from firmware.therapy.setting_up import targets_among
from hardware.clock import NEVER
from hardware.gestures import Gesture

# In seconds. The next task opens at once, so a mark that comes sooner would be for an unheard one.
DOUBLE_TAP = 0.8


class DoIt(Practising):
    # A reminder would be a cue that nobody has recorded.
    patience = NEVER
    _marked_at = -NEVER

    @property
    def status(self) -> Status:
        return self._status(Stage.DO)

    def prompt(self) -> Words:
        if not (task := self.practice.card):
            return []
        return [*self._whose(), *([lines.ACT_IT_OUT] if task.suit else []), self._words(task)]

    def next_card(self) -> Piece:
        practice, random = self.practice, chance_for(self.practice)
        kind = drawn(targets_among(self.pieces, practice.child), practice, self.table.tries, random)
        return random.choice([task for task in self.pieces if task.kind == kind])

    def _tap(self, gesture: Gesture) -> Effects:
        yield from self._mark(Mark(right=True))

    def _hold(self) -> Effects:
        yield from self._mark(Mark(right=False))

    def _mark(self, mark: Mark, child: Child | None = None) -> Effects:
        before, self._marked_at = self._marked_at, self.table.now
        if (task := self.practice.card) and self.table.now >= before + DOUBLE_TAP:
            yield from self._judge(task, mark, Say(lines.TOGETHER, self._words(task)), child)
        else:
            yield NOTHING_TO_MARK

    def _introduction(self) -> Words:
        return [lines.HOW_TO_DO, lines.HOW_TO_MARK]

    def _words(self, task: Piece) -> Phrase:
        if task.suit:
            return lines.THIS(task)
        animals, practice = self.table.catalogue.animals, self.practice
        return lines.DO(animals[(practice.rounds + practice.place) % len(animals)], task.kind)


def tasks(game: Game) -> list[Piece]:
    """A target alone is a piece with no suit."""
    return picture_cards(game) if game.listed else [Piece(None, kind) for kind in game.pictures]


ACTIVITY = Activity("do", tasks, Skill.DO, DoIt, needs_tags=False, place=3)
