from contextlib import closing

import pytest

from engine import GAMES, HouseRules
from firmware.assembly.installed import installed
from firmware.messages.requests import NewGame, TakeInChildren, Undo
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import CAREFUL, Habits
from firmware.simulator.listening_children import ListeningChildren
from tests.barn import Barn
from tests.bench import drift
from tests.bench.children import UNRULY, agrees_with


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("barn_plays", "habits"), [(False, CAREFUL), (True, UNRULY)])
def test_children_who_slip_finish_in_step_with_the_barn(game, seed, barn_plays, habits):
    rules = HouseRules(hand_size=3, barn_plays=barn_plays)
    children = ListeningChildren(GAMES[game].under(rules), 2 + seed, seed, habits)
    with closing(VirtualBarn(installed(), children.hear)) as barn:
        children.play(barn)
        assert agrees_with(children.table, barn.state)


def test_a_game_that_a_grown_up_starts_never_gets_children_wrong_who_call_briefly():
    habits = Habits(call_press=(0.1, 1.2))
    tally = sum((drift.play("hidden", habits, seed) for seed in range(8)), start=drift.Counter())
    assert tally["misfits refused"] == tally["misfits"] > 5
    assert tally["legal plays"] > tally["stray reads"] > 10
    assert tally["legal plays refused"] == tally["stray reads played"] == 0


def test_the_barn_joins_in_with_children_who_never_press_to_start_or_win():
    tally = drift.afternoons(Habits(), seed=0, days=2, games=3)
    assert min(tally["opening figures"], tally["misfits refused"], tally["stray reads"]) > 2
    assert tally["opening figures refused"] == 0
    assert tally["legal plays refused"] == tally["stray reads played"] == 0


def test_a_child_who_only_plays_with_the_animals_is_seldom_corrected():
    tally = drift.pretend_play(Habits(), seed=0, spells=4)
    # A hundred figures are too few to hold to the 10% that `make drift` checks.
    assert 0 < tally["pretend figures corrected"] < tally["pretend figures"] / 6
    assert tally["pretend figures corrected for a third time running"] == 0


@pytest.mark.parametrize(("hands", "most_refused"), [("known", 0.04), ("counted", 0.03)])
def test_called_turns_follow_children_who_tell_nothing(hands, most_refused):
    tally = sum((drift.play(hands, Habits(), seed) for seed in range(12)), start=drift.Counter())
    assert tally["legal plays refused"] <= most_refused * tally["legal plays"]
    assert tally["misfits refused"] >= 0.85 * tally["misfits"] > 10
    if hands == "known":
        assert tally["turns named"] >= 0.6 * tally["turns after a play"]


@pytest.mark.parametrize("seed", range(3))
def test_known_hands_follow_unruly_children(seed):
    assert not drift.listen("known", UNRULY, seed)["games out of step"]


def test_names_that_are_given_with_a_new_game_are_the_seats_once_it_opens(barn):
    barn.request(NewGame("moo", 2, {}, names=("", "Child A"), newcomer="Child A"))
    barn.place("red cow")
    assert barn.snapshot.names.last == barn.store.database.names().last == {2: "Child A"}


def test_each_request_is_answered_done_or_declined_with_its_reason(barn):
    barn.request(Undo(id=1))
    barn.request(NewGame("moo", 2, {}, names=("Child Z",), id=2))
    barn.request(NewGame("moo", 2, {}, id=3))
    answers = [(number, why and why.key) for number, why in barn.snapshot.answers]
    assert answers == [(1, "answer-nothing-to-undo"), (2, "answer-not-on-roster"), (3, None)]


def test_an_erased_child_does_not_come_back_with_a_report_that_was_on_its_way(tmp_path, uno_moo):
    uno_moo("names", "set", "Child A", "--data-dir", tmp_path)
    with closing(Barn(folder=tmp_path)) as barn:
        late = TakeInChildren(barn.store.database.children())
        uno_moo("children", "erase", "Child A", "--data-dir", tmp_path)
        barn.look_at_the_disk()
        barn.request(late)
        assert (barn.snapshot.names.next, barn.snapshot.names.roster.names) == ({}, [])
