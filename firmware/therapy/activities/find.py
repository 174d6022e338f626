"""Find it: the barn asks for a picture card, so that only knowing its target gets it right.

- A card is asked for only if another with its subject is out. Otherwise the subject gives it away.
- One target alone could be picked every time, so it shares the questions with a contrast.
- The first question is on a target, and the second on another preposition. The rest are drawn as
  from a bag that holds as many of each, so each gets its share and no rule foretells the next.
- An added deck has no words but its sentences, so there the sentence is the question. Its object
  would give it away, unless another card that is out has the same, so such cards are asked first.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec import UNSET, structs

from engine import Game, Piece
from firmware.messages import requests as asked
from firmware.messages.effects import Say, Sound, Words
from firmware.messages.practice import Activity, Child, Practice, PracticeTry, Skill, picture_cards
from firmware.messages.status import Stage, Status
from firmware.modes.base import Aside, Become, Effects, Message
from firmware.speech import lines
from firmware.therapy.practice import Finding, chance_for, drawn
from firmware.therapy.setting_up import targets_among
from hardware.gestures import Gesture


class FindIt(Finding):
    def prompt(self) -> Words:
        return super().prompt() if self.practice.card else self._what_to_add() or [lines.NO_PAIRS]

    def next_card(self) -> Piece | None:
        return next_question(self.game, self.practice, self.table.tries, self.out)

    def question(self, wanted: Piece) -> Words:
        if self._is_added:
            return [lines.NOW_FIND, lines.THIS(wanted)]
        return [lines.FIND_THIS, lines.FIND_WHO(wanted)]

    def is_right(self, piece: Piece, wanted: Piece) -> bool:
        return (piece.suit, piece.kind) == (wanted.suit, wanted.kind)

    def scores(self, piece: Piece, wanted: Piece) -> bool:
        return piece.kind == wanted.kind

    def contrast(self, piece: Piece, wanted: Piece) -> Words:
        if self._is_added:
            return [lines.YOU_FOUND, lines.THIS(piece), *self.question(wanted)]
        if piece.kind == wanted.kind:
            return [lines.THAT_IS(piece.suit or ""), lines.FIND_SUIT(wanted.suit or "")]
        return [lines.THAT_IS(piece.kind), lines.FIND_WHO(wanted)]

    def handle(self, message: Message) -> Effects | None:
        return self._hold() if isinstance(message, asked.ShowCards) else super().handle(message)

    def _hold(self) -> Effects:
        yield from ShowingCards(self).begin()

    def cards_shown(self, cards: tuple[Piece, ...]) -> Effects:
        if cards:
            yield self._changed(cards=cards)
        wanted, missed = self.practice.card, self.practice.misses
        if not wanted or wanted.face not in {card.face for card in askable(self.out)}:
            yield self._changed(card=None)
            if missed:
                yield Become(self)
                yield from self._go_on()
                return
        yield from self.begin(*(self._what_to_add() if self.next_card() else []))

    def _answer(self, piece: Piece) -> Effects:
        """While there is no question, a card is the one that the barn has asked to have added."""
        if self.practice.card:
            yield from super()._answer(piece)
        else:
            shown = self.practice.cards
            yield from self.cards_shown((*shown, piece) if shown else ())

    def _introduction(self) -> Words:
        """The therapist has laid out the targets, and cannot know which contrast will be asked."""
        children, out = self.practice.children, self.out
        asked = (kind for child in children for kind in kinds_to_ask(self.game, out, child))
        targets = {kind for child in children for kind in targets_among(out, child)}
        contrasts = [kind for kind in dict.fromkeys(asked) if kind not in targets]
        words = [part for kind in contrasts for part in self._lay_out(kind)]
        if not self.practice.card:
            return words
        own = {kind for child in children for kind in child.targets} & targets
        never_asked = own - {card.kind for card in askable(out)}
        return [*words, *(self._what_to_add() or ([lines.NO_PAIRS] if never_asked else []))]

    @property
    def _is_added(self) -> bool:
        return self.table.catalogue.decks[self.practice.deck].added

    def _lay_out(self, kind: str) -> Words:
        if not self._is_added:
            return [lines.LAY_OUT(kind)]
        return [lines.LAY_OUT_LIKE, lines.THIS(next(c for c in self.out if c.kind == kind))]

    def _what_to_add(self) -> Words:
        usable = self.table.catalogue.usable_in(self.practice)
        lacking = (card_to_add(self.game, usable, self.out, c) for c in self.practice.children)
        card = next(filter(None, lacking), None)
        return [lines.ADD_A_CARD, lines.THIS(card)] if card else []


class ShowingCards(Aside):
    """The therapist shows each card that is on the table. A press, or some quiet, ends it."""

    def __init__(self, finding: FindIt) -> None:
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

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        self._shown_at = self.table.now
        if piece in self._finding.pieces:
            self._cards.append(piece)
            yield Say(Sound.YES)

    def handle(self, message: Message) -> Effects | None:
        return self._hold() if isinstance(message, asked.ShowCards) else super().handle(message)

    def watch(self) -> Effects:
        if self.table.now >= self.deadline:
            yield from self._hold()

    def _tap(self, gesture: Gesture) -> Effects:
        yield from self._hold()

    def _hold(self) -> Effects:
        yield from self._finding.cards_shown(tuple(dict.fromkeys(self._cards)))


def askable(out: Sequence[Piece]) -> list[Piece]:
    kinds = Counter(suit for suit, _ in {(card.suit, card.kind) for card in out})
    return [card for card in out if kinds[card.suit] > 1]


def kinds_to_ask(game: Game, out: Sequence[Piece], child: Child) -> list[str]:
    """The targets that can be asked for, and after a single one its contrast."""
    cards = askable(out)
    kinds = [kind for kind in targets_among(out, child) if any(c.kind == kind for c in cards)]
    if len(kinds) == 1:
        own = [card for card in cards if card.kind == kinds[0]]
        subjects = {card.suit for card in own}
        others = [card for card in cards if card.kind != kinds[0] and card.suit in subjects]
        kinds.append(_best_contrast(game, own[0], others).kind)
    return kinds


def card_to_add(
    game: Game, usable: Sequence[Piece], out: Sequence[Piece], child: Child
) -> Piece | None:
    """The partner that a target lacks, if the deck has one."""
    lacking = set(targets_among(out, child)) - {card.kind for card in askable(out)}
    for card in (card for card in out if card.kind in lacking):
        if others := [o for o in usable if o.suit == card.suit and o.kind != card.kind]:
            own = [other for other in others if other.kind in child.targets]
            return _best_contrast(game, card, own or others)
    return None


def next_question(
    game: Game, practice: Practice, tries: Sequence[PracticeTry], out: Sequence[Piece]
) -> Piece | None:
    if not (kinds := kinds_to_ask(game, out, practice.child)):
        return None
    random = chance_for(practice)
    if any(tried.child.name == practice.child.name for tried in tries):
        due = [drawn(kinds, practice, tries, random)]
    else:
        due = [kind for kind in kinds if kind in targets_among(out, practice.child)]
    # The last answer may still be on the door.
    last = tries[-1].card.face if tries else None
    alike = Counter(pair[:2] for pair in {(c.suit, c.object, c.kind) for c in out})
    cards = (card for card in askable(out) if card.kind in due)
    return min(
        cards, key=lambda c: (c.face == last, alike[c.suit, c.object] < 2, c.copy, random.random())
    )


def _best_contrast(game: Game, card: Piece, others: Sequence[Piece]) -> Piece:
    """One with the same landmark differs in nothing but the preposition."""

    def landmark(piece: Piece) -> str:
        return piece.object if game.listed else game.kind_of(piece).landmark

    return min(others, key=lambda other: landmark(other) != landmark(card))


ACTIVITY = Activity("find", picture_cards, Skill.FIND, FindIt, place=1)
