"""What every kind of practice shares: whose go it is, keeping the tries, and the end.

Each child has one go in each round. In finding, a go lasts until the right piece comes or the third
miss, and only its first pick is a try. All that a practice knows is in its `Practice` value, so it
goes on after a power cut.

In a check the barn teaches nothing: whatever the answer, it thanks the child and goes on.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import Any

from msgspec import structs

from engine import Game, Piece
from firmware.messages import requests as asked
from firmware.messages.effects import Hush, Phrase, Say, Sound, Words
from firmware.messages.memory import Bookmark
from firmware.messages.practice import Activity, Child, Mark, Practice, PracticeTry, TryUndone
from firmware.messages.status import Details, Stage, Status
from firmware.modes.activities import WELL_DONE, Finished
from firmware.modes.base import (
    NOTHING_TO_MARK,
    Become,
    CarryOn,
    Declined,
    Effects,
    Judged,
    Message,
    Mode,
)
from firmware.modes.table import Table
from firmware.speech import lines
from firmware.speech.voice import Manner
from firmware.therapy.setting_up import set_up_practice
from hardware.clock import NEVER

# After this many the barn moves on, so that a lost piece cannot hold the practice up.
MOST_MISSES = 3
# In a practice that goes by minutes, the bag of targets is filled again and again.
EACH_IN_A_BAG = 3


class Practising(Mode):
    heeds_tokens = False
    # Set at the first touch, so that time with the barn switched off does not count.
    _began_at: float | None = None

    @property
    def practice(self) -> Practice:
        assert self.table.practice
        return self.table.practice

    @property
    def activity(self) -> Activity:
        return self.table.catalogue.activity(self.practice.activity)

    @property
    def game(self) -> Game:
        return self.table.catalogue.game(self.practice.deck)

    @property
    def pieces(self) -> list[Piece]:
        """Those that this practice can use."""
        return self.table.pieces_for(self.activity, self.game, check=self.practice.check)

    @property
    def seat(self) -> int:
        return self.practice.place + 1

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(practising=True)

    @property
    def details(self) -> Details:
        asked = self.practice.card if self.status.phase in (Stage.FIND, Stage.DO) else None
        return Details(practice=self.practice, tries=self.table.tries, asked=asked)

    @property
    def manner(self) -> Manner:
        names = {seat: child.name for seat, child in enumerate(self.practice.children, 1)}
        return super().manner.with_words()._replace(names=names)

    @abstractmethod
    def next_card(self) -> Piece | None:
        """The one that the next try is about, if the barn chooses it."""

    @classmethod
    def start(cls, before: Mode, request: asked.NewPractice) -> Effects:
        if (yield from set_up_practice(before, request)):
            yield Become(mode := cls(before.table))
            yield mode._changed(card=mode.next_card())
            yield Say(*mode._introduction(), *mode.prompt())

    @classmethod
    def resumed(cls, table: Table) -> Mode:
        return mode._finished() if (mode := cls(table)).practice.over else mode

    def handle(self, message: Message) -> Effects | None:
        match message:
            case CarryOn():
                return self._carry_on()
            case asked.Undo():
                return self._undo()
            case asked.StopPractice():
                return self._stop()
            case Judged(mark, speaker, again=False):
                return self._mark(mark, speaker.child)
        return super().handle(message)

    def _mark(self, mark: Mark, child: Child | None = None) -> Effects:
        yield NOTHING_TO_MARK

    def _finished(self) -> Mode:
        # One tap too many, after the last mark, must not leave the practice.
        done = lines.CHECK_DONE if self.practice.check else lines.ALL_DONE
        return Finished(self, on_a_tap=lambda _: [Say(done)])

    def _carry_on(self) -> Effects:
        """The child whose go it was may have been erased."""
        if self.practice.over:
            yield Become(self._finished())
        elif self.practice.card:
            pass
        elif self.practice.is_done:
            yield from self._stop()
        elif card := self.next_card():
            yield self._changed(card=card)
            yield Say(*self.prompt())

    def _undo(self) -> Effects:
        """The last try is open again."""
        if not self.table.tries:
            yield Declined("answer-nothing-to-undo")
            yield from self.begin(lines.NOTHING_TO_UNDO)
            return
        practice, last = self.practice, self.table.tries[-1]
        size = len(practice.children)
        # After a miss the try is kept, but the child has not finished with the card.
        latest = practice.rounds * size + practice.place - (not practice.misses)
        goes = range(latest, max(-1, latest - size), -1)
        own = (go for go in goes if practice.children[go % size].name == last.child.name)
        rounds, place = divmod(next(own, max(0, latest)), size)
        yield from (TryUndone(last.practice, last.step), Hush())
        yield self._changed(place=place, rounds=rounds, misses=0, over=False)
        # The card may have been changed or removed since.
        is_there = last.card in self.table.catalogue.usable_in(practice)
        yield self._changed(card=last.card if is_there else self.next_card(), primed=last.primed)
        yield from self.begin(lines.UNDONE)

    def _stop(self) -> Effects:
        yield self._changed(card=None, over=True)
        yield Become(self._finished())
        yield from [Say(lines.CHECK_DONE)] if self.practice.check else WELL_DONE

    def _introduction(self) -> Words:
        return []

    def _whose(self) -> Words:
        return [lines.TURN(self.seat)] if len(self.practice.children) > 1 else []

    def _keep_try(
        self, card: Piece, mark: Mark, picked: Piece | None = None, child: Child | None = None
    ) -> Effects:
        practice = self.practice
        yield PracticeTry(
            practice=practice.number,
            step=practice.next_step,
            child=child or practice.child,
            activity=practice.activity,
            deck=practice.deck,
            card=card,
            mark=mark,
            primed=practice.primed,
            picked=picked,
            choices=len({card.kind for card in practice.cards}) or None,
            check=practice.check,
        )
        yield self._changed(next_step=practice.next_step + 1)

    def _judge(self, card: Piece, mark: Mark, model: Say, child: Child | None = None) -> Effects:
        """Keep a grown-up's mark. The `model` shows a child who was wrong how it goes."""
        yield from self._keep_try(card, mark, child=child)
        if self.practice.check:
            yield Say(lines.THANK_YOU)
        else:
            yield Say(Sound.YES, lines.PRAISE) if mark.right else model
        yield from self._go_on()

    def _turn_away(self, piece: Piece) -> Say | None:
        """A kept picture must stay new until a check, and a check must not be of a taught one."""
        game = self.game
        if piece not in game.box or game.has_sentence(piece) != game.is_of_cards:
            return Say(lines.UNKNOWN)
        usable = self.table.catalogue.usable_in(self.practice)
        return None if piece in usable else Say(lines.NOT_THAT_ONE)

    def _go_on(self) -> Effects:
        practice = self.practice
        rounds, place = divmod(practice.place + 1, len(practice.children))
        yield self._changed(misses=0, primed=False, place=place, rounds=practice.rounds + rounds)
        if self.practice.is_done:
            yield from self._stop()
        else:
            yield self._changed(card=self.next_card())
            yield Say(*self.prompt())

    def _changed(self, **changes: Any) -> Practice:
        if self._began_at is None:
            self._began_at = self.table.now - self.practice.seconds
        return replace(self.practice, seconds=round(self.table.now - self._began_at), **changes)

    def _status(self, phase: Stage, door: Piece | None = None) -> Status:
        return Status(
            game=self.practice.deck, phase=phase, turn=self.seat, door=str(door) if door else None
        )


class Finding(Practising):
    """The barn asks for a piece, and the child puts it on the door."""

    _answered_at = -NEVER

    @abstractmethod
    def question(self, wanted: Piece) -> Words: ...

    @abstractmethod
    def is_right(self, piece: Piece, wanted: Piece) -> bool: ...

    @abstractmethod
    def contrast(self, piece: Piece, wanted: Piece) -> Words:
        """What to say after a miss."""

    def scores(self, piece: Piece, wanted: Piece) -> bool:
        """Whether a first pick makes the try a right one."""
        return self.is_right(piece, wanted)

    @property
    def status(self) -> Status:
        """The status, with the practice's card as the piece that is wanted."""
        status, card = self._status(Stage.FIND), self.practice.card
        return structs.replace(status, wanted=str(card)) if card else status

    @property
    def out(self) -> Sequence[Piece]:
        """The pieces that the child can choose among."""
        return self.practice.cards or self.pieces

    def begin(self, *first: Phrase | Sound) -> Effects:
        if self.practice.card is None:
            # The piece that was lacking may have been shown or tagged since.
            yield self._changed(card=self.next_card())
        yield from super().begin(*first)

    def prompt(self) -> Words:
        wanted = self.practice.card
        return [*self._whose(), *self.question(wanted)] if wanted else [lines.TAG_FIRST]

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        if refusal := self._turn_away(piece):
            yield refusal
        # Any sooner it belongs to the last answer, as the next question has not been asked yet.
        elif since >= self._answered_at + self.table.timings.after_answer:
            yield from self._answer(piece)

    def _hold(self) -> Effects:
        yield from ()

    def _answer(self, piece: Piece) -> Effects:
        practice = self.practice
        if not (wanted := practice.card):
            yield from self.begin()
            return
        if not practice.misses:
            yield from self._keep_try(wanted, Mark(self.scores(piece, wanted)), piece)
        sentence = [lines.THIS(wanted)] if self.game.has_sentence(wanted) else []
        if practice.check:
            self._answered_at = self.table.now
            yield Say(lines.THANK_YOU)
            yield from self._go_on()
        elif self.is_right(piece, wanted):
            self._answered_at = self.table.now
            praise = [] if sentence and practice.misses else [lines.PRAISE]
            # The right card may show another object than the one that the barn had in mind.
            yield Say(Sound.YES, *praise, *(sentence and [lines.THIS(piece)]))
            yield from self._go_on()
        elif practice.misses + 1 == MOST_MISSES:
            yield Say(*sentence, lines.ANOTHER_ONE)
            yield from self._go_on()
        else:
            yield self._changed(misses=practice.misses + 1)
            yield Say(*self.contrast(piece, wanted))


def chance_for(practice: Practice) -> Random:
    """The same script asks the same questions, and each practice asks others."""
    return Random(practice.number * 1000 + practice.next_step)


def drawn(
    kinds: Sequence[str], practice: Practice, tries: Sequence[PracticeTry], random: Random
) -> str:
    """The next target, as from a bag that holds as many of each. The first two differ."""
    asked = [tried.card.kind for tried in tries if tried.child.name == practice.child.name]
    had = Counter(asked)
    each = ceil(practice.tries / len(kinds)) if practice.tries else EACH_IN_A_BAG
    if len(asked) == 1:
        return random.choice([kind for kind in kinds if not had[kind]] or kinds)
    bags = min(had[kind] for kind in kinds) // each + 1
    left = {kind: max(0, bags * each - had[kind]) for kind in kinds}
    # Chance alone sometimes alternates from first to last, which a child can follow.
    alternating = asked and asked[-4:-2] == asked[-2:] and asked[-1] != asked[-2]
    if alternating and left.get(asked[-1]):
        return asked[-1]
    return random.choices(kinds, list(left.values()))[0]
