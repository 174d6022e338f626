import pytest

HANDS = "show red cow; show blue pig; show farmer; show yellow cow; show green pig; show blue skunk"


@pytest.fixture
def barn(barn):
    """Player one holds the red cow, blue pig and farmer, and is to play on the red chicken."""
    barn.do(f"start moo players=2 hands=known hand-size=3; {HANDS}; place red chicken")
    barn.forget()
    return barn


def test_each_figure_answers_and_counts_once_and_a_wrong_one_is_undone(barn):
    barn.do("start moo players=2 hands=known hand-size=2; show red cow; show red cow")
    assert (barn.phase, barn.turn, barn.door, barn.hands) == ("show", 1, None, [2, 2])
    assert barn.sounds == ["cow", "cow"]
    barn.do("show red pig; undo; show blue pig")
    assert barn.turn == 2
    assert [str(piece) for piece in barn.state.hand(1).known] == ["red cow", "blue pig"]


def test_a_play_out_of_turn_is_kindly_refused(barn):
    barn.do("place red cow; place farmer; wait 1")
    assert barn.said("not-your-turn", "turn-2")
    assert barn.heard("The red cow goes on the door")
    assert (barn.turn, barn.hands) == (2, [2, 3])


def test_a_seat_with_no_match_is_asked_for_its_draw_when_the_next_one_plays(barn):
    barn.do("place red cow; place yellow cow; place farmer; choose red; show blue pig")
    assert barn.said("turn-2", "no-match-draw")


def test_a_draw_needs_no_hold(barn):
    barn.do("show green sheep")
    assert (barn.turn, barn.hands) == (2, [4, 3])
    barn.place("blue chicken")
    assert (barn.turn, barn.door, barn.hands) == (1, "blue chicken", [4, 3])


def test_a_child_with_a_match_is_told_once_and_may_still_draw(barn):
    barn.hold()
    assert (barn.phase, barn.heard("You have one that matches")) == ("turn", True)
    barn.hold()
    assert (barn.phase, barn.hands) == ("drawn", [4, 3])


def test_after_a_draw_only_the_drawn_piece_is_allowed(barn):
    barn.do("hold; hold; show red cow")
    assert barn.heard("only play the new one")
    assert barn.door == "red chicken"


def test_a_drawn_match_can_be_kept_and_is_then_shown(barn):
    barn.do("hold; hold; hold")
    assert (barn.phase, barn.turn) == ("show", 1)
    barn.show("red pig")
    assert (barn.phase, barn.turn, barn.door, barn.hands) == ("turn", 2, "red chicken", [4, 3])


def test_hints_grow_with_each_tap_and_start_again_next_turn(barn):
    hints = []
    for step in ("tap", "tap", "tap", "show green sheep; tap", "tap"):
        barn.do(step)
        hints.append(barn.words)
        barn.forget()
    assert "Try a chicken" in hints[0]
    assert "matches" not in hints[0]
    assert "You have one that matches" in hints[1]
    assert "red cow" not in hints[1]
    assert "the red cow is a match" in hints[2]
    assert "Try a chicken" in hints[3]
    assert "No match? Take one" in hints[4]


def test_a_piece_tumbling_into_the_barn_is_no_draw(barn):
    barn.do("place red cow; wait 1; show red chicken")
    assert (barn.door, barn.sounds) == ("red cow", ["cow", "yes"])
    barn.do("wait 1; place red chicken")
    assert (barn.door, barn.turn) == ("red chicken", 1)


def test_play_waits_for_a_caught_player_to_show_two(barn):
    barn.do("place red cow; place yellow cow; place farmer; wait 3; choose green; tap; tap")
    barn.do("wait 2; tap")
    assert (barn.phase, barn.turn, barn.hands) == ("show", 1, [3, 2])
    barn.do("place green pig; show red pig; show red sheep")
    assert (barn.phase, barn.door, barn.hands) == ("turn", "green pig", [3, 1])


@pytest.mark.parametrize("one_at_a_time", [False, True])
@pytest.mark.registers
def test_lifting_the_doors_piece_to_show_another_works_as_well(barn, one_at_a_time):
    barn.field.one_at_a_time = one_at_a_time
    barn.do("lift; place green sheep; place red chicken")
    assert (barn.turn, barn.door, barn.hands) == (2, "red chicken", [4, 3])


def test_a_fix_asks_again_for_just_the_hands_that_changed(barn):
    barn.do("fix turn=1 hands=3,2")
    assert (barn.phase, barn.turn) == ("show", 2)
    barn.do("show yellow cow; power-cut; show green cow; place red cow; place green cow")
    assert barn.hands == [2, 1]
