"""What the toy's touches do to the barn, with no browser and on a virtual clock."""

import re
from contextlib import closing
from random import Random

import pytest

from engine import piece_named
from engine.facts import Called
from engine.house_rules import HouseRules
from firmware.assembly.installed import installed
from firmware.browser_game.hands import seed_in
from firmware.browser_game.toy import Toy
from firmware.messages.memory import Talk
from firmware.messages.requests import FixTable, NewGame, NewPractice, Prefer, Recount, Touch, Undo
from firmware.messages.status import Spoke
from firmware.simulator.barn import VirtualBarn

OF_THE_REAL_BARN = r"(?i)\bhold\b|show me|let's see|on the door|take one!|for me,|tap until|each\."


class Screen:
    def __init__(self, folder=None, seed=1):
        self.events = []
        self.barn = VirtualBarn(installed(), self.events.append, folder=folder, on_screen=True)
        self.toy = Toy(self.barn, seed, keeps=True)
        self.wait()

    def close(self):
        self.barn.close()

    @property
    def hands(self):
        return [[piece_named(held.piece) for held in hand] for hand in self.toy.toys.hands]

    @property
    def said(self):
        return [event for event in self.events if isinstance(event, Spoke)]

    def wait(self, seconds=1):
        for _ in range(round(seconds / 0.05)):
            self.toy.wait(0.05)

    def ask(self, request):
        self.toy.hear(request)
        self.wait(0.1)

    def touch(self, what, piece=None, suit=None, moment=None, seat=None):
        """Unless a seat is named, it is by the child whose turn it is."""
        moment, seat = moment or self.toy.toys.moment, seat or self.barn.status.turn
        self.toy.hear(Touch(what, moment, piece and str(piece), suit, seat))
        self.wait()

    def start(self, game="moo", players=2, **rules):
        self.ask(NewGame(game, players, HouseRules(**rules).unusual()))

    def begin(self, *game, **rules):
        self.start(*game, **rules)
        self.touch("take")
        self.touch("choose", suit=self.barn.state.game.suits[-1])

    def move(self):
        state = self.barn.state
        if state.turn == state.barn_seat or self.toy.busy:
            self.wait()
        elif state.phase == "choose":
            self.touch("choose", suit=state.game.suits[-1])
        elif state.phase == "say":
            self.touch("tap")
        else:
            playable = [
                piece_named(h.piece) for h in self.toy.toys.hands[state.turn - 1] if h.playable
            ]
            fit = next(filter(state.fits, playable), None)
            self.touch("put" if fit else "take", fit)

    def play_a_farmer_from(self, count):
        """With the first seed that deals one to seat 1, in a hand of so many."""
        for seed in range(100):
            self.toy = Toy(self.barn, seed, keeps=True)
            self.start(hand_size=count)
            if farmer := next((piece for piece in self.hands[0] if piece.wild), None):
                self.begin(hand_size=count)
                self.touch("put", farmer)
                return


@pytest.fixture
def screen():
    with closing(Screen()) as screen:
        yield screen


@pytest.mark.parametrize(("what", "held"), [("take", 2), ("tap", 2), ("put", 12)])
def test_a_touch_from_a_turn_that_has_passed_does_nothing(screen, what, held):
    screen.begin()
    old = screen.toy.toys.moment
    screen.ask(FixTable(2, (5, held)))
    before = screen.barn.state
    for piece in screen.hands[1]:
        screen.touch(what, piece, moment=old)
    assert screen.barn.state == before


def test_a_double_tap_at_the_start_deals_no_sixth_figure(screen):
    screen.start()
    setting_up = screen.toy.toys.moment
    for _ in range(2):
        screen.touch("take", moment=setting_up)
    assert screen.barn.state.counts == (5, 5)


@pytest.mark.parametrize("what", ["tap", "hold"])
def test_moo_adds_no_player_and_starts_nothing(screen, what):
    screen.touch(what)
    assert screen.barn.status.phase == "idle"
    screen.start(barn_plays=True)
    screen.touch(what)
    assert screen.barn.status.players == 2
    screen.ask(NewPractice("figures", tries=1))
    screen.touch("put", piece_named(screen.barn.status.wanted))
    screen.touch(what)
    assert screen.barn.status.phase == "over"


def test_a_call_after_a_farmer_picks_no_colour(screen):
    screen.play_a_farmer_from(2)
    for _ in range(2):
        screen.touch("tap")
    screen.wait(4)
    assert (screen.barn.state.phase, screen.barn.state.uncalled) == ("choose", None)


def test_choosing_a_colour_makes_no_call_names_no_other_and_leaves_time_to_call(screen):
    screen.play_a_farmer_from(2)
    screen.wait(3)
    screen.events.clear()
    screen.touch("choose", suit="green")
    screen.wait(0.5)
    assert (screen.barn.state.suit, screen.barn.state.uncalled) == ("green", 1)
    assert re.findall("red|blue|yellow|green", " ".join(s.name for s in screen.said)) == ["green"]
    screen.touch("tap", seat=1)
    assert screen.barn.snapshot.record.entries[-1].facts == (Called(1),)


def test_a_catcher_who_holds_two_catches_and_calls_with_one_tap(screen):
    screen.begin("prepositions", hand_size=2, targets=("on",), say_it=False)
    screen.touch("put", screen.hands[0][0])
    screen.touch("tap", seat=2)
    assert (screen.barn.state.counts, screen.barn.state.called) == ((3, 2), True)


def test_another_seats_buttons_neither_draw_nor_call_nor_mark(screen):
    screen.begin("prepositions", hand_size=2, targets=("on",))
    for _ in ("turn", "say"):
        before = screen.barn.state
        screen.touch("take", seat=2)
        screen.touch("tap", seat=2)
        assert screen.barn.state == before
        screen.touch("put", screen.hands[0][0])
    assert screen.barn.state.phase == "say"


@pytest.mark.parametrize("rules", [{}, {"hands": "known"}])
def test_fixing_one_seats_count_leaves_every_other_hand_alone(screen, rules):
    random = Random(1)
    screen.begin("moo", 3, **rules)
    for _ in range(40):
        seat, before = random.randint(1, 3), screen.hands
        screen.ask(Recount(seat, random.choice((-1, 1))))
        after = screen.hands
        del before[seat - 1], after[seat - 1]
        assert after == before


def test_against_the_barn_an_undo_is_announced_once(screen):
    screen.begin(barn_plays=True)
    before = screen.hands
    while screen.hands[1] == before[1] or screen.barn.status.turn == 2:
        if (screen.barn.state.phase, screen.barn.state.turn) == ("turn", 1):
            before = screen.hands
        screen.move()
    screen.barn.finish_speaking()
    screen.events.clear()
    screen.ask(Undo())
    screen.barn.finish_speaking()
    assert screen.hands == before
    assert [line.name for line in screen.said].count("undone") == 1


def test_hidden_hands_are_played_as_counted_and_stay_stored(screen):
    screen.begin(hands="hidden")
    assert screen.barn.state.counts == (5, 5)
    assert screen.barn.snapshot.preferences.rules.hands == "hidden"


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("moo", {}),
        ("moo", {"hands": "known"}),
        ("moo", {"barn_plays": True}),
        ("prepositions", {"barn_plays": True, "hand_size": 3}),
    ],
)
def test_a_whole_game_needs_only_the_childrens_own_moves_and_speaks_of_the_screen(
    screen, game, rules
):
    screen.ask(Prefer("talk", Talk.EVERYTHING))
    screen.begin(game, **rules)
    for _ in range(300):
        if screen.barn.state.phase == "over":
            break
        assert screen.barn.state.phase != "show" or screen.toy.busy
        screen.move()
        screen.barn.finish_speaking()
    assert screen.barn.state.finished
    assert not [line.text for line in screen.said if re.search(OF_THE_REAL_BARN, line.text)]


def test_a_drawn_misfit_is_kept_and_never_called_a_fit(screen):
    screen.begin()
    while not any(line.name == "keep-unfit" for line in screen.said):
        screen.touch("hold")
        screen.events.clear()
        screen.touch("take")
    assert "screen-drawn-fits" not in [line.name for line in screen.said]


@pytest.mark.parametrize("rules", [{}, {"barn_plays": True}])
def test_a_restart_and_each_undo_give_back_the_same_hands(tmp_path, rules):
    past = []
    with closing(Screen(tmp_path, seed_in(tmp_path, Random(1)))) as screen:
        screen.begin(hand_size=8, **rules)
        while len(past) < 5 or screen.barn.state.turn == screen.barn.state.barn_seat:
            state = screen.barn.state
            if state.phase != "choose" and state.turn != state.barn_seat:
                past.append(screen.hands)
            screen.move()
        hands = screen.hands
    with closing(Screen(tmp_path, seed_in(tmp_path, Random(2)))) as screen:
        assert screen.hands == hands
        for hands in reversed(past):
            screen.ask(Undo())
            screen.wait(3)
            assert screen.hands == hands


def test_played_pieces_come_back_only_when_the_pile_has_run_out(screen):
    screen.begin(hand_size=8)
    for _ in range(6):
        screen.move()
    screen.touch("choose", suit="red")
    state = screen.barn.state
    played = {entry.state.door for entry in screen.barn.snapshot.record.entries} - {
        None,
        state.door,
    }
    first, second = state.counts
    screen.ask(FixTable(1, (first + state.left_to_draw - len(played), second)))
    assert played
    assert not played & set(screen.hands[0])
    screen.ask(FixTable(1, (first + state.left_to_draw, second)))
    assert played <= set(screen.hands[0])
