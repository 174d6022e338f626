"""Find it: the barn asks for a card or a figure, and the child puts it on the door."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from msgspec import UNSET, structs

from engine.games import game_of
from engine.pieces import Piece
from firmware.messages.effects import Phrase, Say, Sound, Words
from firmware.messages.practice import Activity, Mark
from firmware.messages.status import Stage, Status
from firmware.modes.base import Aside, Become, Effects, Switch
from firmware.modes.idle import Idle
from firmware.modes.practice import questions
from firmware.modes.practice.base import Practising
from firmware.modes.table import Table
from firmware.speech import lines
from firmware.speech.naming import sound_of
from hardware.clock import NEVER
from hardware.gestures import Gesture

# After this many the barn moves on, so that a lost card cannot hold the practice up.
MOST_MISSES = 3


class Ask(Enum):
    """How a figure is asked for. Each way has a few tries, in this order."""

    BY_NAME = auto()
    BY_COLOUR = auto()
    BY_ANIMAL = auto()
    BY_SOUND = auto()


TRIES_EACH_WAY = 3
FIGURE_TRIES = TRIES_EACH_WAY * len(Ask)


class Finding(Practising):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._answered_at = -NEVER
        self._touched_at = table.now
        # The barn was switched on in the middle of this, and nobody has gone on with it yet.
        self._left_over = True

    @property
    def status(self) -> Status:
        status, card = self._status(Stage.FIND), self.practice.card
        return structs.replace(status, wanted=str(card)) if card else status

    @property
    def bells(self) -> dict[float, Sound]:
        return {} if self.practice.activity is Activity.FIGURES else super().bells

    @property
    def deadline(self) -> float:
        """A therapist's practice waits for her. A child alone may have wandered off."""
        alone = self.practice.activity is Activity.FIGURES
        return self._touched_at + self.table.timings.quiet if alone else NEVER

    def open(self) -> Effects:
        self._left_over = False
        yield from super().open()

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._note_touch()
        if self.practice.card is None:
            # The card that was lacking may have been shown or tagged since.
            yield self._changed(card=self.next_card())
        yield from super().begin(*first)

    def watch(self) -> Effects:
        if self.table.now >= self.deadline:
            yield from self._leave()

    def prompt(self) -> Words:
        if wanted := self.practice.card:
            return [*self._whose(), *self._question(wanted)]
        return self._what_to_add() or [lines.TAG_FIRST]

    def next_card(self) -> Piece | None:
        practice, tries = self.practice, self.table.tries
        if practice.activity is Activity.FIND:
            return questions.next_question(practice, tries, self._out)
        had = Counter(tried.card.kind for tried in tries)
        random, last = (
            Random(practice.number * 1000 + len(tries)),
            tries[-1].card if tries else None,
        )
        return min(self._out, key=lambda p: (had[p.kind], p == last, random.random()), default=None)

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        """A wobble does not come here: a piece stays once, unless it has really left the door."""
        practice, left_over = self.practice, self._left_over
        self._note_touch()
        for_fun = practice.activity is Activity.FIGURES
        if for_fun and left_over and not (practice.card and self._is_right(piece, practice.card)):
            yield from self._leave()
        elif not self._is_practised(piece):
            yield Say(lines.UNKNOWN)
        elif since < self._answered_at + self.table.timings.after_answer:
            # It belongs to the last answer, as the next question has not been asked yet.
            pass
        elif practice.card:
            yield from self._judge(piece, practice.card)
        else:
            yield from self.cards_shown((*practice.cards, piece) if practice.cards else ())

    def released(self, gesture: Gesture) -> Effects:
        # A child who is alone with the barn must not find the menu by leaning on the button.
        alone = self.practice.activity is Activity.FIGURES and not self.table.reader_fault
        if alone and self._left_over:
            yield from self._leave()
            yield Switch.SETUP
        else:
            self._note_touch()
            yield from self.remind() if alone else super().released(gesture)

    def hold(self) -> Effects:
        if self.practice.activity is Activity.FIND:
            yield from ShowingCards(self).begin()

    def cards_shown(self, cards: tuple[Piece, ...]) -> Effects:
        if cards:
            yield self._changed(cards=cards)
        wanted, missed = self.practice.card, self.practice.misses
        if not wanted or wanted.face not in {card.face for card in questions.askable(self._out)}:
            yield self._changed(card=None)
            if missed:
                yield Become(self)
                yield from self._go_on()
                return
        yield from self.begin(*(self._what_to_add() if self.next_card() else []))

    def _note_touch(self) -> None:
        self._touched_at, self._left_over = self.table.now, False

    def _leave(self) -> Effects:
        yield self._changed(card=None, misses=0, over=True)
        yield Become(Idle(self.table))

    @property
    def _way(self) -> Ask:
        return list(Ask)[self.practice.rounds // TRIES_EACH_WAY % len(Ask)]

    @property
    def _out(self) -> Sequence[Piece]:
        return self.practice.cards or self.table.practice_pieces(self.practice.activity)

    def _introduction(self) -> Words:
        """The therapist has laid out the targets, and cannot know which contrast will be asked."""
        if self.practice.activity is not Activity.FIND:
            return []
        children, out = self.practice.children, self._out
        contrasts = (
            kind
            for child in children
            for kind in questions.kinds_to_ask(out, child)
            if not any(kind in questions.targets_among(out, other) for other in children)
        )
        lacking = self._what_to_add() if self.practice.card else []
        return [*(lines.LAY_OUT(kind) for kind in dict.fromkeys(contrasts)), *lacking]

    def _what_to_add(self) -> Words:
        lacking = (questions.card_to_add(self._out, child) for child in self.practice.children)
        card = next(filter(None, lacking), None)
        return [lines.ADD_A_CARD, lines.THIS(card)] if card else []

    def _is_practised(self, piece: Piece) -> bool:
        game = self.table.game_for(self.practice.activity)
        return piece in game.box and game.has_sentence(piece) == bool(game.pictures)

    def _judge(self, piece: Piece, wanted: Piece) -> Effects:
        practice, found = self.practice, self._is_right(piece, wanted)
        with_cards = practice.activity is Activity.FIND
        if not practice.misses:
            right = piece.kind == wanted.kind if with_cards else found
            yield from self._keep_try(wanted, Mark(right), piece)
        sentence = [lines.THIS(wanted)] if with_cards else []
        if found:
            self._answered_at = self.table.now
            praise = [] if sentence and practice.misses else [lines.PRAISE]
            yield Say(Sound.YES, *praise, *sentence)
            yield from self._go_on()
        elif practice.misses + 1 == MOST_MISSES:
            yield Say(*sentence, lines.ANOTHER_ONE)
            yield from self._go_on()
        else:
            yield self._changed(misses=practice.misses + 1)
            yield Say(*self._contrast(piece, wanted))

    def _question(self, wanted: Piece) -> Words:
        if self.practice.activity is Activity.FIND:
            return [lines.FIND_THIS, lines.FIND_WHO(wanted)]
        match self._way:
            case Ask.BY_NAME:
                return [lines.FIND(wanted)]
            case Ask.BY_COLOUR:
                return [lines.FIND_SUIT(wanted.suit or "")]
            case Ask.BY_ANIMAL:
                return [lines.FIND_KIND(wanted.kind)]
            case Ask.BY_SOUND:
                return [lines.FIND_SOUND, sound_of(wanted)]

    def _is_right(self, piece: Piece, wanted: Piece) -> bool:
        if self.practice.activity is Activity.FIND or self._way is Ask.BY_NAME:
            return piece.face == wanted.face
        return (
            piece.suit == wanted.suit if self._way is Ask.BY_COLOUR else piece.kind == wanted.kind
        )

    def _contrast(self, piece: Piece, wanted: Piece) -> Words:
        if self.practice.activity is Activity.FIGURES:
            return [lines.THIS(piece), *self._question(wanted)]
        if piece.kind == wanted.kind:
            return [lines.THAT_IS(piece.suit or ""), lines.FIND_SUIT(wanted.suit or "")]
        return [lines.THAT_IS(piece.kind), lines.FIND_WHO(wanted)]


class ShowingCards(Aside):
    """The therapist shows each card that is on the table. A press, or some quiet, ends it."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self._finding = finding
        self._cards: list[Piece] = []
        self._shown_at = self.table.now

    @property
    def status(self) -> Status:
        return structs.replace(self.back.status, phase=Stage.CARDS, wanted=UNSET)

    @property
    def deadline(self) -> float:
        return self._shown_at + 2 * self.table.timings.menu

    def prompt(self) -> Words:
        return [lines.SHOW_THE_CARDS]

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        self._shown_at = self.table.now
        if game_of(piece).has_sentence(piece):
            self._cards.append(piece)
            yield Say(Sound.YES)

    def watch(self) -> Effects:
        if self.table.now >= self.deadline:
            yield from self.hold()

    def tap(self, gesture: Gesture) -> Effects:
        yield from self.hold()

    def hold(self) -> Effects:
        yield from self._finding.cards_shown(tuple(dict.fromkeys(self._cards)))
