"""Find it: the barn asks for a card or a figure, and the child puts it on the door."""

from collections import Counter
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
        self._judged: Piece | None = None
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
        yield from super().begin(*first)

    def watch(self) -> Effects:
        if self.table.now >= self.deadline:
            yield from self._leave()

    def prompt(self) -> Words:
        wanted = self.practice.card
        return [*self._whose(), *self._question(wanted)] if wanted else []

    def next_card(self) -> Piece | None:
        """Of the target that this child has had least, and not the one that is on the door."""
        practice, tries = self.practice, self.table.tries
        out = practice.cards or self.table.practice_pieces(practice.activity)
        last = tries[-1].card.face if tries else None
        own = [piece for piece in out if piece.kind in self.child.targets] or out
        had = Counter(tried.card.kind for tried in tries[self.seat - 1 :: len(practice.children)])
        random = Random(practice.number * 1000 + len(tries))
        return min(own, key=lambda p: (had[p.kind], p.face == last, p.copy, random.random()))

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        self._note_touch()
        wanted = self.practice.card
        if wanted is None or piece not in self._askable(wanted):
            yield Say(lines.UNKNOWN)
            return
        right, wobbled = self._is_right(piece, wanted), piece == self._judged
        self._judged = piece
        if wobbled and not right:
            return
        if not self.practice.misses:
            yield self._tried(wanted, Mark(right))
        if right:
            yield Say(Sound.YES, lines.PRAISE)
            yield from self._go_on()
        elif self.practice.misses + 1 == MOST_MISSES:
            yield Say(lines.ANOTHER_ONE)
            yield from self._go_on()
        else:
            yield self._changed(misses=self.practice.misses + 1)
            yield Say(*self._contrast(piece, wanted))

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
            self._judged = cards[-1]
            yield self._changed(cards=cards)
            if not any(self.practice.card and c.face == self.practice.card.face for c in cards):
                yield self._changed(misses=0)
                yield self._changed(card=self.next_card())
        yield from self.begin()

    def _note_touch(self) -> None:
        self._touched_at, self._left_over = self.table.now, False

    def _leave(self) -> Effects:
        yield self._changed(card=None, misses=0, over=True)
        yield Become(Idle(self.table))

    @property
    def _way(self) -> Ask:
        return list(Ask)[self.practice.cards_done(self.table.tries) // TRIES_EACH_WAY % len(Ask)]

    def _askable(self, wanted: Piece) -> list[Piece]:
        game = game_of(wanted)
        return [
            piece for piece in game.box if game.has_sentence(piece) == game.has_sentence(wanted)
        ]

    def _question(self, wanted: Piece) -> Words:
        if self.practice.activity is Activity.FIND:
            return [lines.FIND_THIS, lines.THIS(wanted)]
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
        return [lines.THAT_IS(piece.kind), lines.FIND_KIND(wanted.kind), lines.THIS(wanted)]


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
