"""What all activities share: starting one, whose go it is, keeping the tries, and the end.

Each child has one go in each round. In finding, a go lasts until the right piece comes or the third
miss, and only its first pick is a try. All that a practice knows is in its `Practice` value, so it
goes on after a power cut.

In a check the barn teaches nothing: whatever the answer, it thanks the child and goes on.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import Any

from msgspec import structs

from engine.games import Game
from engine.pieces import Piece
from firmware.decks.choosing import read_targets
from firmware.errors import Refused
from firmware.messages.effects import Flash, Hush, Phrase, Say, Sound, Words
from firmware.messages.memory import Bookmark, Talk
from firmware.messages.names import tidy_all
from firmware.messages.practice import (
    Activity,
    Child,
    Joined,
    Mark,
    Practice,
    PracticeTry,
    Skill,
    TryUndone,
)
from firmware.messages.requests import NewPractice
from firmware.messages.status import Stage, Status
from firmware.modes.base import Become, Declined, Effects, Mode
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.gestures import Gesture, Motion
from hardware.lights import Pattern

FEWEST_TRIES = 10
# After this many the barn moves on, so that a lost piece cannot hold the practice up.
MOST_MISSES = 3
# In a practice that goes by minutes, the bag of targets is filled again and again.
EACH_IN_A_BAG = 3


class Practising(Mode):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        # Set at the first touch, so that time with the barn switched off does not count.
        self._began_at: float | None = None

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
        return self.table.practice_pieces(self.activity, self.game, check=self.practice.check)

    @property
    def seat(self) -> int:
        return self.practice.place + 1

    @property
    def heeds_tokens(self) -> bool:
        return False

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(practising=True)

    @property
    def names(self) -> Mapping[int, str]:
        return {seat: child.name for seat, child in enumerate(self.practice.children, 1)}

    @property
    def talk(self) -> Talk:
        """There is no practice without words."""
        return Talk.BRIEF if super().talk is Talk.SOUNDS else super().talk

    @abstractmethod
    def next_card(self) -> Piece | None:
        """The one that the next try is about, if the barn chooses it."""

    def open(self) -> Effects:
        yield Become(self)
        yield self._changed(card=self.next_card())
        yield Say(*self._introduction(), *self.prompt())

    def carry_on(self) -> Effects:
        """The child whose go it was may have been erased."""
        if self.practice.over:
            yield Become(PracticeOver(self))
        elif self.practice.card:
            pass
        elif self.practice.is_done:
            yield from self.stop()
        elif card := self.next_card():
            yield self._changed(card=card)
            yield Say(*self.prompt())

    def undo(self) -> Effects:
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

    def stop(self) -> Effects:
        yield self._changed(card=None, over=True)
        yield Become(PracticeOver(self))
        if self.practice.check:
            yield Say(lines.CHECK_DONE)
        else:
            yield from (Flash(Pattern.WIN), Say(Sound.FANFARE, lines.ALL_DONE))

    def _introduction(self) -> Words:
        return []

    def _whose(self) -> Words:
        return [lines.TURN(self.seat)] if len(self.practice.children) > 1 else []

    def _keep_try(
        self, card: Piece, mark: Mark, picked: Piece | None = None, child: Child | None = None
    ) -> Effects:
        practice = self.practice
        where = practice.number, practice.next_step, child or practice.child, practice.activity
        choices = len({card.kind for card in practice.cards}) or None
        marked = mark, practice.primed, picked, choices
        yield PracticeTry(*where, practice.deck, card, *marked, check=practice.check)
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
        if piece not in game.box or game.has_sentence(piece) != bool(game.pictures):
            return Say(lines.UNKNOWN)
        usable = self.table.catalogue.usable_in(self.practice)
        return None if piece in usable else Say(lines.NOT_THAT_ONE)

    def _go_on(self) -> Effects:
        practice = self.practice
        rounds, place = divmod(practice.place + 1, len(practice.children))
        yield self._changed(misses=0, primed=False, place=place, rounds=practice.rounds + rounds)
        if self.practice.is_done:
            yield from self.stop()
        else:
            yield self._changed(card=self.next_card())
            yield Say(*self.prompt())

    def _changed(self, **changes: Any) -> Practice:
        if self._began_at is None:
            self._began_at = self.table.now - self.practice.seconds
        return replace(self.practice, seconds=round(self.table.now - self._began_at), **changes)

    def _asking(self, phase: Stage) -> Status:
        """The status, with the practice's card as the piece that is wanted."""
        status, card = self._status(phase), self.practice.card
        return structs.replace(status, wanted=str(card)) if card else status

    def _status(self, phase: Stage, door: Piece | None = None) -> Status:
        return Status(
            game=self.practice.deck, phase=phase, turn=self.seat, door=str(door) if door else None
        )


class Finding(Practising):
    """The barn asks for a piece, and the child puts it on the door."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._answered_at = -NEVER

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
        return self._asking(Stage.FIND)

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

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        if refusal := self._turn_away(piece):
            yield refusal
        # Any sooner it belongs to the last answer, as the next question has not been asked yet.
        elif since >= self._answered_at + self.table.timings.after_answer:
            yield from self._answer(piece)

    def hold(self) -> Effects:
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


class PracticeOver(Idle):
    """As between games, but the last try can still be taken back."""

    def __init__(self, ended: Practising) -> None:
        super().__init__(ended.table)
        self.ended = ended
        self._stale_at = ended.table.now + ended.table.timings.quiet

    @property
    def makes_way(self) -> bool:
        return self._last_seen is not None and super().makes_way

    @property
    def bells(self) -> dict[float, Sound]:
        return {} if self.likely_game.is_guessed else super().bells

    @property
    def status(self) -> Status:
        return Status(game=self.ended.practice.deck, phase=Stage.OVER)

    @property
    def bookmark(self) -> Bookmark:
        return self.ended.bookmark

    def released(self, gesture: Gesture) -> Effects:
        if gesture.motion is not Motion.TAP or gesture.at >= self._stale_at:
            blind = gesture.motion is Motion.LONG_HOLD and self.table.reader_fault
            starts = self.likely_game.is_guessed and not blind
            yield from self.hold() if starts else super().released(gesture)
        elif not self.ended.activity.reported_as:
            yield from start_practice(self, NewPractice(self.ended.activity.name))
        else:
            # One tap too many, after the last mark, must not leave the practice.
            yield Say(lines.CHECK_DONE if self.ended.practice.check else lines.ALL_DONE)


def start_practice(mode: Mode, request: NewPractice) -> Effects:
    table, activity = mode.table, mode.table.catalogue.activity(request.activity)
    children = _children(table, request) if activity.reported_as else [Child("")]
    if request.check and not activity.reported_as:
        raise ValueError(f"{activity.name} is only for fun, so it cannot be a check")
    if not (game := _game_for(table, request, children)):
        yield Declined("answer-tag-first")
        yield from mode.begin(lines.TAG_FIRST)
        return
    offered = table.practice_pieces(activity, game, check=request.check)
    for child in children:
        if child.targets and not _can_practise(child, game, offered):
            yield Declined("answer-child-not-in-deck", child.name)
            yield from mode.begin(lines.NOT_IN_ONE_DECK)
            return
    children = [replace(child, targets=game.kinds_for(child.targets)) for child in children]
    roster = table.names.roster
    yield from (
        Joined(Child(c.name, id=c.id)) for c in children if c.name and not roster.called(c.name)
    )
    enough = max(_enough(activity, offered, child) for child in children)
    tries = request.tries or activity.tries or (None if request.minutes else enough)
    which = table.last_practice + 1, activity.name, game.name
    yield Hush()
    yield Practice(*which, tuple(children), tries, request.minutes, check=request.check)
    if request.check and activity.needs_tags and not set(offered) & set(game.kept):
        yield Say(lines.NONE_KEPT)
    yield from activity.mode(table).open()


def resume_practice(table: Table, practice: Practice) -> Mode:
    mode: Practising = table.catalogue.activity(practice.activity).mode(table)
    return PracticeOver(mode) if practice.over else mode


def practice_of(mode: Mode) -> Practising | None:
    if isinstance(mode, PracticeOver):
        return mode.ended
    return mode if isinstance(mode, Practising) else None


def targets_among(cards: Sequence[Piece], child: Child) -> list[str]:
    """If none of the child's own is there, any will do."""
    kinds = list(dict.fromkeys(card.kind for card in cards))
    return [kind for kind in kinds if kind in child.targets] or kinds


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


def _game_for(table: Table, request: NewPractice, children: Sequence[Child]) -> Game | None:
    """None if too few pieces have tags."""
    catalogue, activity = table.catalogue, table.catalogue.activity(request.activity)
    games = [catalogue.game(request.deck)] if request.deck else catalogue.games
    if not any(map(activity.pieces, games)):
        raise Refused("answer-wrong-deck")
    targets = {target for child in children for target in child.targets}
    # Other targets must not stand in for the child's own, while a deck has those.
    suited = [game for game in games if game.kinds_for(targets)]
    offers = {game: activity.targets_in(game, request.check) for game in suited}
    if activity.reported_as and request.targets and not any(map(targets.issubset, offers.values())):
        raise Refused("answer-targets-not-in-deck")
    games = [game for game in suited if targets & offers[game]] if suited else games
    usable = {game: table.practice_pieces(activity, game, check=request.check) for game in games}

    def merits(game: Game) -> tuple[int, int, bool]:
        served = sum(_can_practise(child, game, usable[game]) for child in children)
        kinds = game.kinds_for(targets) or game.pictures
        # A check of pictures that have been taught shows less than one of kept pictures.
        has_kept = any(card in game.kept and card.kind in kinds for card in usable[game])
        return served, len(targets.intersection(game.teaches)), has_kept and activity.needs_tags

    return max(filter(usable.get, usable), key=merits, default=None)


def _can_practise(child: Child, game: Game, offered: Sequence[Piece]) -> bool:
    kinds = game.kinds_for(child.targets)
    return any(card.kind in kinds for card in offered)


def _children(table: Table, request: NewPractice) -> list[Child]:
    roster, seated = table.names.roster, [name for _, name in sorted(table.names.next.items())]
    targets = request.targets and read_targets(",".join(request.targets), table.catalogue)
    children = []
    for name in tidy_all(request.names) or seated or [""]:
        may_join = name and (request.may_join or not request.names) and not roster.called(name)
        child = Child(name).with_an_id() if may_join else roster.listed(name)
        children.append(replace(child, targets=targets or child.targets))
    return children


def _enough(activity: Activity, pieces: Sequence[Piece], child: Child) -> int:
    """The length at which each target gets the tries that make a day."""
    if not (child.name or child.targets):
        return FEWEST_TRIES
    kinds = targets_among(pieces, child)
    # A single target shares the finding with its contrast.
    fewest = 2 if activity.reported_as is Skill.FIND else 1
    return max(FEWEST_TRIES, max(fewest, len(kinds)) * child.goal.tries)
