import pytest

from tests.barn import Barn


@pytest.fixture
def barn(tmp_path):
    barn = Barn(folder=tmp_path)
    yield barn
    barn.close()


@pytest.mark.parametrize(
    "steps",
    [
        "",
        "start moo players=3; tap",
        "start moo players=2; place farmer",
        "start moo players=2; place red cow; hold",
        "start moo players=2; place red cow; place farmer; choose blue",
        "start moo players=2; place red cow; place blue pig",
        "start moo players=2 hand-size=2; place red cow; tap",
        "start moo players=2 hand-size=1; place red cow; place red pig",
        "start moo players=2 hand-size=1; place red cow; place red pig; hold",
        "start moo players=2; place red cow; place red pig; undo",
    ],
)
def test_everything_stands_as_it_did(barn, steps):
    barn.do(steps)
    before = barn.status, barn.state
    barn.power_cut()
    assert (barn.status, barn.state) == before


def test_the_barn_says_where_the_game_is(barn):
    barn.deal("red cow")
    barn.do("place farmer; choose blue")
    barn.forget()
    barn.power_cut()
    assert barn.said("door-farmer", "chose-blue", "turn-2")
    assert "farmer" not in barn.sounds


def test_a_catch_and_an_undo_still_work(barn):
    barn.deal("red cow", rules="hand-size=3")
    barn.do("fix turn=1 hands=2,3; place red pig; power-cut; tap; wait 2; tap")
    assert barn.hands == [3, 3]
    barn.do("power-cut; undo; undo")
    assert (barn.door, barn.hands) == ("red cow", [2, 3])


def test_a_take_two_that_was_cut_off_is_made_good(barn):
    barn.deal("red cow", players=3, rules="skunk=draw-two")
    barn.do("place red skunk; power-cut")
    assert barn.heard("Player two, please count yours. You have seven left.")


def test_a_resumed_game_holds_each_piece_once_however_many_moves_it_has(barn):
    barn.do("start moo players=2; place red cow; place red pig; place blue pig; place blue cow")
    states = [entry.state for entry in barn.store.recall().entries]
    inside = [piece for state in states for piece in state.inside]
    assert len(inside) > len(set(inside)) == len(set(map(id, inside)))
    assert len({id(state.rules) for state in states}) == 1
