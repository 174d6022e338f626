"""Thousands of seeded games, played with real pieces against the referee."""

import re
from itertools import repeat
from pathlib import Path
from random import Random

import pytest

import engine
from engine import GAMES, HouseRules, Phase, Refusal, deal, judge, opponent
from engine.facts import Drew, Kept, Played, Took
from engine.hands import Hand
from engine.house_rules import RULES
from engine.moves import Call, Catch, Choose, Draw, Help, Keep, LateCall, Place, SayIt

MOST_MOVES = 20_000


def with_house_rules(game, players, random):
    """Half of all games are played by the box."""
    rules = HouseRules()
    for rule in random.sample(list(RULES), random.choice([0, len(RULES)])):
        rules = rules.changed(rule, random.choice(list(RULES[rule])[:6]))
    dealt = deal(game.under(rules), players)
    return game if isinstance(dealt, Refusal) or not dealt.hands else game.under(rules)


class Table:
    """Where every piece truly is, kept from the facts alone."""

    def __init__(self, game, random):
        players = random.choice(game.seats)
        self.game = game = with_house_rules(game, players, random)
        self.random = random
        self.barn = random.sample(game.pieces, len(game.pieces))
        self.hands = [[self.barn.pop() for _ in range(game.hand_size)] for _ in range(players)]
        self.door = self.barn.pop()
        self.state = deal(game, players)
        while self.state.door is None:
            self.state = judge(self.state, self.sensible_move()).state

    def sensible_move(self):
        state = self.state
        hand = self.hands[state.turn - 1]
        if move := opponent.own_move(state):
            return move
        if state.phase is Phase.TURN and state.turn == state.barn_seat:
            return Place(opponent.wanted(state) or self.random.choice(self.barn))
        match state.phase:
            case Phase.SHOW if state.showing:
                unseen = (p for p in self.hands[state.showing - 1] if not state.holder(p))
                return Place(next(unseen))
            case Phase.SHOW:
                return Place(self.door)
            case Phase.CHOOSE:
                return Choose(self.random.choice(self.game.suits))
            case Phase.SAY:
                return SayIt()
            case Phase.DRAWN:
                return Place(hand[-1]) if self.random.random() < 0.9 else Keep()
        fits = [p for p in hand if p.wild or p.suit == state.suit or p.kind == self.door.kind]
        return Place(self.random.choice(fits)) if fits and self.random.random() < 0.95 else Draw()

    def any_move(self):
        hand = self.hands[self.state.waiting_for - 1] or [self.door]
        pieces = [Place(self.random.choice(hand)), Place(self.door)]
        return self.random.choice(
            [*pieces, Call(), LateCall(), Catch(), Keep(), Help(), Choose("pink")]
        )

    def accept(self, ruling):
        for fact in ruling.facts:
            match fact:
                case Drew(seat, 1) if ruling.state.phase is not Phase.DRAWN:
                    (shown,) = (f.piece for f in ruling.facts if isinstance(f, Played | Kept))
                    self.barn.remove(shown)
                    self.hands[seat - 1].append(shown)
                case Played(seat, piece):
                    self.hands[seat - 1].remove(piece)
                    self.barn.append(self.door)
                    self.door = piece
                case Drew(seat, count) | Took(seat, count):
                    for _ in range(count):
                        piece = self.barn.pop(self.random.randrange(len(self.barn)))
                        self.hands[seat - 1].append(piece)
        self.state = ruling.state

    def check(self):
        state = self.state
        assert list(state.counts) == [len(hand) for hand in self.hands]
        assert (state.door, state.left_to_draw) == (self.door, len(self.barn))
        for seat, hand in enumerate(self.hands, 1):
            assert all(map(state.may_hold, repeat(seat), hand))
            assert set(state.hand(seat).known) <= set(hand)
        assert state.uncalled is None or state.hand(state.uncalled).count == 1
        assert all(state.hand(seat).count == 0 for seat in state.finished)
        assert state.phase is not Phase.TURN or state.turn in state.in_play


@pytest.mark.parametrize("batch", range(10))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_pieces_are_conserved_and_a_game_can_always_go_on(game, batch):
    for seed in range(batch * 200, batch * 200 + 200):
        table = Table(game, Random(seed))
        for _ in range(MOST_MOVES):
            if table.state.phase is Phase.OVER:
                break
            slip = table.random.random() < 0.3
            verdict = judge(table.state, table.any_move() if slip else table.sensible_move())
            if isinstance(verdict, Refusal):
                assert slip, f"seed {seed}: a lawful move was refused: {verdict}"
            else:
                table.accept(verdict)
                table.check()
        assert table.state.decided, f"seed {seed} never ended"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_refusal_has_a_reason(game):
    refusals = set()
    for seed in range(10):
        table = Table(game, Random(seed))
        while table.state.phase is not Phase.OVER:
            for move in (table.any_move(), Place(table.random.choice(game.pieces))):
                if isinstance(verdict := judge(table.state, move), Refusal):
                    refusals.add(verdict)
            table.accept(judge(table.state, table.sensible_move()))
        assert judge(table.state, Draw()) is Refusal.GAME_OVER
    assert {Refusal.NO_FIT, Refusal.INSIDE, Refusal.NOBODY_TO_CATCH} <= refusals
    assert all(refusal.reason.endswith(".") for refusal in refusals)


@pytest.mark.parametrize("seed", range(5))
def test_a_refusal_changes_nothing(barn, seed):
    """A state is frozen, so only the barn that holds one could lose or record anything."""
    random = Random(seed)
    barn.deal("red cow", players=3)
    barn.play(*random.sample(["red pig", "red sheep", "red chicken"], 2))
    before = (barn.state, barn.status, list(barn.snapshot.record.entries))
    misfits = [p for p in GAMES["moo"].pieces if isinstance(judge(barn.state, Place(p)), Refusal)]
    for piece in random.sample([p for p in misfits if p.suit != "red"], 4):
        barn.forget()
        barn.show(piece)
        assert "oops" in barn.sounds
        assert (barn.state, barn.status, list(barn.snapshot.record.entries)) == before


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_barn_never_looks_at_a_childs_hand(game):
    decisions = 0
    for seed in range(90):
        table = Table(game, Random(seed))
        while (state := table.state).barn_seat and state.phase is not Phase.OVER:
            blind = state
            for seat in state.seats[:-1]:
                blind = blind.with_hand(seat, Hand(unseen=state.hand(seat).count))
            assert opponent.wanted(blind) == opponent.wanted(state)
            assert opponent.own_move(blind) == opponent.own_move(state)
            decisions += state.turn == state.barn_seat
            table.accept(judge(state, table.sensible_move()))
    assert decisions > 100


def test_every_exported_name_exists():
    assert all(hasattr(engine, name) for name in engine.__all__)


def test_the_rules_never_ask_which_game_it_is():
    for path in Path(engine.__file__).parent.glob("*.py"):
        if path.name != "games.py":
            assert not re.search(r"(?i)\b(moo|prepositions)\b|game_name ==", path.read_text())
