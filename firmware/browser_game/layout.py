"""The table in front of a virtual barn: what lies where, and what a hand can get at.

The screen also does by itself what hands do for the barn at a real table: it shows the barn each
piece that it must see, and moves the barn's own.
"""

from collections.abc import Sequence
from itertools import product
from random import Random
from zlib import crc32

from engine import Call, Game, Help, LateCall, Phase, Piece, State, opponent
from firmware.browser_game.hands import PretendHands
from firmware.messages.status import Snapshot, Stage
from firmware.simulator.barn import VirtualBarn
from firmware.web.messages import Held, Toys

SUITS, KINDS = 2, 3
MOST_TO_SAY = 8
MOST_FREE = 7


class Layout:
    def __init__(self, barn: VirtualBarn, seed: int) -> None:
        self._barn = barn
        self.pretend = PretendHands(seed)
        self.game: Game = barn.catalogue.games[0]

    def follow(self) -> None:
        barn, game = self._barn.snapshot, self._barn.catalogue.game
        if not self._barn.catalogue.has(self.game):
            self.game = self._barn.catalogue.games[0]
        if players := barn.bookmark.players:
            rules = barn.preferences.rules
            self.game = game(barn.bookmark.setting_up or self.game.name).under(rules)
            self.pretend.deal(barn.number, self.game, players)
        else:
            self.game = barn.state.game if barn.state else self.game
            if (barn.practice or barn.playtime) and barn.status.game:
                self.game = game(barn.status.game).under(barn.preferences.rules)
            self.pretend.follow(barn.record)

    @property
    def moment(self) -> int:
        """A call or a hint leaves the same child with the same choice, and so does not count."""
        barn = self._barn.snapshot
        if barn.playtime and barn.status.phase is not Stage.FIND:
            # Nobody else has a turn, and a quick child taps before the last figure has landed.
            return crc32(repr((barn.status.phase, go_of(barn)[:2])).encode())
        entries = reversed(barn.record.entries if barn.record else ())
        moves = (e.step for e in entries if not isinstance(e.move, Call | LateCall | Help))
        marks = barn.number, next(moves, None), barn.status, barn.bookmark.setting_up, go_of(barn)
        return crc32(repr(marks).encode())

    @property
    def wants_opening(self) -> bool:
        """The hands are dealt, and the door is still empty."""
        state = self._barn.state
        return bool(self.pretend.hands) and (state is None or state.door is None)

    @property
    def can_take(self) -> bool:
        phase = self._barn.status.phase
        opening = phase in (Stage.SETUP, Stage.SHOW) and self.wants_opening
        return opening or (phase is Stage.TURN and bool(self._playable()))

    def steps_back_to_a_choice(self) -> int:
        """An undo goes back to a child's own choice, as the screen would only move again."""
        record, steps = self._barn.snapshot.record, 1
        while record and (record := record.before_last_step).last_step:
            self.pretend.follow(record)
            if not (to_show(record.state, self) or barns_piece(record.state, self)):
                break
            steps += 1
        self.follow()
        return steps

    def drawn(self, state: State | None) -> Piece | None:
        if state is None or state.phase is not Phase.DRAWN:
            return None
        return self.pretend.hands[state.turn - 1][-1]

    def touchable(self) -> list[Piece]:
        return self._loose() or self._playable()

    def _playable(self) -> list[Piece]:
        """Only the child whose turn it is can move."""
        state, hands = self._barn.state, self.pretend.hands
        if not hands or self._barn.status.phase is Stage.ENROL:
            return []
        if drawn := self.drawn(state):
            return [drawn]
        if state and state.phase is Phase.TURN and state.turn != state.barn_seat:
            return hands[state.turn - 1]
        return []

    def toys(self, standing: Piece | None, landing: Piece | None, *, keeps: bool) -> Toys:
        door = landing or standing
        barn, playable, drawn = self._barn, self._playable(), self.drawn(self._barn.state)
        return Toys(
            game=self.game.name,
            moment=self.moment,
            hands=tuple(
                tuple(Held(str(p), p in playable, p == drawn) for p in hand)
                for hand in self.pretend.hands
            ),
            loose=tuple(map(str, self._loose())),
            door=str(door) if door else None,
            landing=landing is not None,
            can_take=self.can_take,
            wants_opening=self.wants_opening,
            lamp=barn.lights.glow.colour.name.lower(),
            seat_lights=barn.lights.glow.seats,
            keeps=keeps,
        )

    def _loose(self) -> list[Piece]:
        barn = self._barn.snapshot
        if barn.status.phase is Stage.ENROL:
            return [self._barn.catalogue.piece(barn.status.wanted)] if barn.status.wanted else []
        if (playtime := barn.playtime) and barn.status.phase is not Stage.OVER:
            pastime = self._barn.catalogue.activity(playtime.pastime).mode
            if barn.status.phase is Stage.FIND and playtime.wanted:
                random = Random(f"{playtime.number} {playtime.rounds} 0")
                return choices_for(playtime.wanted, self.game, self.game.pieces, (), random)
            laid_out = pastime.laid_out(playtime, self.game, MOST_FREE)
            return for_free_play(self.game) if laid_out is None else list(laid_out)
        if barn.practice and not barn.practice.over and barn.status.phase is not Stage.DO:
            return choices(barn, self.game, self._barn.catalogue.usable_in(barn.practice))
        return for_free_play(self.game) if barn.status.phase is Stage.IDLE else []


def go_of(barn: Snapshot) -> tuple[int, int, int]:
    """The activity's number, the answers that it has had, and the misses at this question."""
    if practice := barn.practice:
        return practice.number, practice.next_step, practice.misses
    playtime = barn.playtime
    return (playtime.number, playtime.rounds, playtime.misses) if playtime else (0, 0, 0)


def for_free_play(game: Game) -> list[Piece]:
    """One of each kind, in each suit by turns: few enough to be big on a phone."""
    kinds = list(dict.fromkeys(piece.kind for piece in game.pieces))[:MOST_FREE]
    pieces = ([p for p in game.pieces if p.kind == kind and p.copy == 1] for kind in kinds)
    return [of_a_kind[place % len(of_a_kind)] for place, of_a_kind in enumerate(pieces)]


def choices(barn: Snapshot, game: Game, usable: Sequence[Piece]) -> list[Piece]:
    """They stay in their places for the whole of a try, through any misses."""
    practice = barn.practice
    assert practice
    random = Random(f"{practice.number} {practice.rounds} {practice.place}")
    pieces = [p for p in usable if p.copy == 1 and not p.wild]
    if barn.status.phase is Stage.CARDS:
        return pieces
    if practice.cards:
        return list({card.face: card for card in practice.cards}.values())
    targets = practice.child.targets
    if barn.status.phase is not Stage.FIND or not (wanted := practice.card):
        own = [piece for piece in pieces if piece.kind in targets] or pieces
        return random.sample(own, min(len(own), MOST_TO_SAY))
    return choices_for(wanted, game, usable, targets, random)


def choices_for(
    wanted: Piece, game: Game, usable: Sequence[Piece], targets: Sequence[str], random: Random
) -> list[Piece]:
    """The wanted piece must not be the odd one out.

    So as far as the deck allows, each suit comes with each kind, and all show one object.
    """
    pieces = [p for p in usable if p.copy == 1 and not p.wild]
    suits = random.sample(
        [suit for suit in game.suits if suit != wanted.suit], min(SUITS, len(game.suits)) - 1
    )
    own = [piece for piece in pieces if piece.suit == wanted.suit and piece.kind != wanted.kind]
    alike = {piece.kind for piece in own if piece.object == wanted.object}
    others = sorted(alike or {piece.kind for piece in own})
    kinds = sorted(others, key=lambda kind: (kind not in targets, random.random()))[: KINDS - 1]
    best = {(p.suit, p.kind): p for p in sorted(pieces, key=lambda p: p.object == wanted.object)}
    pairs = product((wanted.suit, *suits), (wanted.kind, *kinds))
    laid = [best[pair] for pair in pairs if pair in best]
    return random.sample(laid, len(laid))


def to_show(state: State | None, layout: Layout) -> Piece | None:
    """The next piece that the barn must see: of a hand that it follows, or a drawn misfit."""
    hands = layout.pretend.hands
    if state is None:
        return hands[0][0] if hands and layout.game.rules.knows_hands else None
    if state.showing:
        return next(piece for piece in hands[state.showing - 1] if not state.holder(piece))
    drawn = layout.drawn(state)
    return drawn if drawn and not state.fits(drawn) else None


def barns_piece(state: State | None, layout: Layout) -> Piece | None:
    """On the barn's own turn, the piece that it plays or draws."""
    if state is None or state.phase is not Phase.TURN or state.turn != state.barn_seat:
        return None
    return opponent.wanted(state) or layout.pretend.next_in_the_pile
