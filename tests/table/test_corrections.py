import pytest

from engine.moves import Call
from firmware.messages.requests import Make, Recount, ShowCards, SkipTag


def test_undo_walks_back_through_every_kind_of_step(barn):
    barn.deal("red cow", rules="hand-size=3")
    steps = [
        "place farmer; choose blue",
        "hold",
        "hold",
        "place blue pig",
        "wait 3; tap; wait 2; tap",
        "fix turn=1 hands=1,4",
        "place green pig",
    ]
    before = []
    for step in steps:
        before.append(barn.state)
        barn.do(step)
    assert barn.phase == "over"
    for state in reversed(before):
        barn.do("undo")
        assert barn.state == state
    barn.do("undo")
    assert barn.state == before[0]
    assert barn.heard("nothing to undo")


def test_undo_gives_the_call_back(barn):
    barn.deal("red cow", rules="hand-size=2")
    barn.do("tap; place red pig; undo; place red sheep; wait 3; hold; undo")
    assert (barn.hands, barn.state.uncalled) == ([1, 2], None)


def test_undo_gives_the_chance_to_catch_back(barn):
    barn.deal("red cow", players=3, rules="hand-size=3")
    barn.do("fix turn=1 hands=2,3,3; place red pig; wait 3; hold; undo; tap; wait 2; tap")
    assert barn.hands == [3, 3, 3]


@pytest.mark.parametrize("undone", [False, True])
def test_news_that_was_undone_is_not_spoken(barn, undone):
    barn.deal("red cow", rules="skunk=draw-two")
    # The skunk has counted, and the voice is still waiting for its sound to end.
    barn.field.enter(barn.uid("red skunk"))
    barn.wait(0.35)
    assert barn.hands == [4, 7]
    if undone:
        barn.do("undo")
    assert barn.heard("takes two") != undone


@pytest.mark.parametrize(("hands", "phase"), [("6,6", "drawn"), ("5,5", "turn"), ("6,0", "over")])
def test_correcting_another_seats_count_does_not_cancel_a_draw(barn, hands, phase):
    barn.deal("red cow")
    barn.do(f"hold; fix turn=1 hands={hands}")
    assert barn.phase == phase


def test_a_new_game_that_has_not_begun_can_be_taken_back(barn):
    barn.do("start moo players=2; place red cow; place red pig")
    before = barn.status
    barn.do("start prepositions players=3; undo")
    assert barn.status == before


@pytest.mark.parametrize(("changes", "count"), [((1, 1, 1), 8), ((1, -1), 5), ((-1,) * 9, 0)])
def test_quick_corrections_all_count_and_are_at_most_one_step_to_undo(barn, changes, count):
    barn.deal("red cow", players=3)
    barn.place("red pig")
    for change in changes:
        barn.send(Recount(3, change))
    barn.wait(1)
    assert barn.hands == [4, 5, count]
    barn.do("undo")
    assert barn.hands == [4 + (count == 5), 5, 5]


def test_a_turn_and_a_count_are_undone_one_at_a_time(barn):
    barn.deal("red cow", players=3)
    barn.do("fix turn=2 hands=5,5,5")
    barn.request(Recount(3, 1))
    barn.do("undo")
    assert (barn.turn, barn.hands) == (2, [5, 5, 5])


def test_a_count_that_goes_to_nothing_and_back_keeps_the_turn(barn):
    barn.deal("red cow", players=3, rules="hand-size=1")
    for change in (-1, 1):
        barn.request(Recount(1, change))
    assert (barn.turn, barn.hands) == (1, [1, 1, 1])


def test_a_child_leaves_and_comes_back(barn):
    barn.deal("red cow", players=3)
    barn.do("fix turn=1 hands=4,0,3; place red pig")
    assert (barn.turn, barn.finished) == (3, [])
    barn.do("fix turn=1 hands=3,2,3; place red sheep")
    assert barn.turn == 2


def test_a_fix_forgets_what_was_inside_and_any_catch(barn):
    barn.deal("red cow", rules="hand-size=2")
    barn.do("place red pig; wait 3; fix turn=2 hands=1,3; tap; wait 2; tap; place red cow")
    assert (barn.door, barn.hands) == ("red cow", [1, 2])


def test_a_fix_takes_back_a_win_that_was_none(barn):
    barn.deal("red cow", rules="hand-size=1")
    barn.do("place farmer; fix turn=2 hands=1,1")
    assert (barn.phase, barn.turn, barn.finished) == ("choose", 2, [])


@pytest.mark.parametrize("hands", ["12,12", "0,0", "3,3,3"])
def test_an_impossible_fix_changes_nothing(barn, hands):
    barn.deal("red cow")
    barn.do(f"fix turn=2 hands={hands}")
    assert (barn.turn, barn.hands) == (1, [5, 5])
    assert barn.heard("can't be right")


def test_with_no_game_there_is_nothing_to_put_right(barn):
    barn.do("undo; fix turn=1 hands=2,2")
    assert barn.phase == "idle"


def test_two_quick_undos_lose_no_news(barn):
    barn.deal("red cow", players=3, rules="skunk=draw-two")
    barn.do("place red pig; place red skunk; wait 20; undo; undo")
    assert barn.heard("Player three, put back what you took, please. Player two, take that one")
    assert barn.heard("Player one, take that one back")


def test_a_fix_of_the_counts_leaves_a_wild_to_take_its_course(barn):
    barn.deal("girl on", players=3, rules="draw-four=on", game="prepositions")
    barn.do("place wild draw four; fix turn=1 hands=5,7,7; choose cat")
    assert (barn.turn, barn.hands) == (3, [5, 11, 7])


@pytest.mark.parametrize("steps", ["fix turn=1 hands=0,1,2; tap", "fix turn=2 hands=0,1,2"])
def test_a_fix_does_not_cost_a_last_card_its_win(barn, steps):
    barn.deal("girl on", players=3, rules="hand-size=1", game="prepositions")
    barn.do(f"place girl in; {steps}")
    assert (barn.phase, barn.turn, barn.finished) == ("turn", 2, [1])


@pytest.mark.parametrize("asked", [SkipTag(id=1), ShowCards(id=1), Make(Call(), id=1)])
def test_a_request_that_nothing_has_a_use_for_is_declined(barn, asked):
    barn.request(asked)
    assert barn.snapshot.answers[-1].refusal.key == "answer-not-now"
