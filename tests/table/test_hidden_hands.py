from contextlib import closing
from random import Random

import pytest

from firmware.history.replay import as_script
from firmware.messages.status import Status
from hardware.virtual.chip import Fault
from tests.barn import Barn


@pytest.fixture
def barn(barn):
    barn.do("start moo hands=hidden; place red cow; wait 2")
    barn.forget()
    return barn


def doors(barn):
    return [event.door for event in barn.events if isinstance(event, Status)]


def push_in_but_stay_in_range(barn, piece):
    barn.field.enter(barn.uid(piece))
    barn.wait(2)


def test_there_are_no_seats_and_the_light_shows_the_colour(barn):
    barn.do("place blue cow; wait 1")
    assert (barn.phase, barn.turn, barn.hands, barn.finished) == ("turn", None, [], [])
    assert (barn.lights.glow.colour.name, barn.lights.glow.seats) == ("BLUE", frozenset())


def test_a_figure_that_fits_is_played_wherever_it_was_before(barn):
    barn.do("place red pig; wait 2; place red cow; wait 2; place blue cow; place blue pig")
    assert doors(barn) == ["red pig", "red cow", "blue cow", "blue pig"]


def test_a_misfit_is_refused_with_what_would_fit(barn):
    barn.place("blue pig")
    assert barn.heard("Try a cow or any red one. The red cow goes on the door.")
    assert barn.door == "red cow"


def test_a_skunk_is_for_the_next_player_and_no_call_cuts_that_short(barn):
    barn.do("place red skunk; tap; tap")
    assert barn.said("skipped-next", "call-moo")


def test_anything_follows_a_farmer_and_sets_the_colour(barn):
    barn.do("place farmer; wait 2")
    assert (barn.phase, barn.suit) == ("turn", None)
    barn.do("place green pig; wait 2; place blue sheep")
    assert (barn.door, barn.suit) == ("green pig", "green")


@pytest.mark.parametrize("seconds", [0.3, 0.6, 1])
@pytest.mark.parametrize("stray", ["red pig", "blue pig"])
def test_a_read_through_the_wall_is_no_move(barn, stray, seconds):
    barn.show(stray, seconds)
    assert (doors(barn), barn.words) == ([], "")


def test_a_figure_held_beside_the_doors_for_long_is_no_move_in_the_end(barn):
    barn.show("red pig", seconds=4)
    barn.do("wait 1; place blue pig")
    assert barn.door == "red cow"
    assert len(barn.store.recall().entries) == 2


@pytest.mark.parametrize("how", ["the door's figure is off", "the board hears only one"])
@pytest.mark.registers
def test_a_stray_read_that_passed_for_a_play_is_taken_back(barn, how):
    if how == "the board hears only one":
        barn.field.one_at_a_time = True
    else:
        barn.lift()
    barn.show("red skunk", seconds=0.8)
    barn.wait(1)
    assert barn.door == "red cow"
    assert len(barn.store.recall().entries) == 2


def test_a_figure_that_was_dropped_straight_into_the_barn_can_still_be_matched(barn):
    barn.do("lift; show red pig; wait 2; place blue pig")
    assert barn.door == "blue pig"


def test_rummaging_for_the_hands_opens_no_game(barn):
    barn.do("start moo hands=hidden; show blue pig; wait 1")
    assert barn.phase == "setup"
    barn.do("place green cow")
    assert (barn.door, barn.store.recall().last_game) == ("green cow", 2)


def test_a_landing_waits_for_a_figure_that_is_only_just_arriving(barn):
    """The door's figure made way for the blue cow, and not for the one read through the wall."""
    barn.field.enter(barn.uid("red pig"))
    barn.wait(0.6)
    barn.field.leave(barn.uid("red cow"))
    barn.wait(0.1)
    barn.field.enter(barn.uid("blue cow"))
    barn.wait(0.4)
    barn.field.leave(barn.uid("red pig"))
    barn.wait(2)
    assert doors(barn) == ["blue cow"]


def test_a_masher_gets_one_cheer_at_a_time(barn):
    for _ in range(10):
        barn.press(0.3)
    assert barn.lines.count("call-moo") <= 5


def test_play_works_where_old_figures_stay_in_range(barn):
    for piece in ("red pig", "blue pig", "green cow", "blue sheep"):
        push_in_but_stay_in_range(barn, piece)
    assert doors(barn) == ["red pig", "blue pig", "blue sheep"]


@pytest.mark.parametrize("seconds", [0.2, 1.2])
def test_a_wobble_plays_nothing_twice(barn, seconds):
    barn.place("red skunk")
    barn.wobble("red skunk", seconds)
    barn.wait(2)
    assert doors(barn) == ["red skunk"]
    barn.do("place red cow; wait 2; undo")
    assert barn.door == "red skunk"


@pytest.mark.parametrize(
    ("steps", "door"),
    [
        ("wait 4; place blue sheep", "red cow"),
        ("wait 6; place blue sheep", "blue sheep"),
        ("wait 6; place green cow", "green cow"),
        ("wait 6; place green sheep", "red cow"),
        ("wait 6; place red cow; wait 2; place blue sheep", "red cow"),
        ("wait 6; place red chicken; wait 2; place blue pig; place blue sheep", "blue sheep"),
        ("wait 6; power-cut; place blue sheep", "blue sheep"),
    ],
)
def test_a_misfit_left_standing_has_been_let_be(barn, steps, door):
    barn.do(f"place blue pig; {steps}")
    assert barn.door == door


def test_the_table_may_play_on_through_a_power_cut(barn):
    barn.field.leave(barn.uid("red cow"))
    barn.field.enter(barn.uid("blue pig"))
    barn.do("power-cut; place blue sheep")
    assert barn.door == "blue sheep"


@pytest.mark.parametrize("seconds", [0.1, 0.9, 1.4])
def test_a_short_press_is_always_the_call(barn, seconds):
    barn.press(seconds)
    assert (barn.phase, barn.lines, barn.sounds) == ("turn", ["call-moo"], ["cow", "yes"])


@pytest.mark.parametrize("seconds", [1.6, 3, 4.2, 6])
def test_from_the_bell_it_is_the_win(barn, seconds):
    barn.press(seconds)
    barn.listen()
    assert (barn.phase, barn.sounds) == ("over", ["cow", "hold", "fanfare"])


def test_leaning_does_nothing(barn):
    barn.press(9)
    assert (barn.phase, barn.words) == ("turn", "")


@pytest.mark.parametrize("seconds", [0.1, 3, 5, 8])
def test_any_press_starts_the_next_game(barn, seconds):
    barn.do(f"press 2; press {seconds}")
    assert barn.status == Status(phase="setup")
    barn.place("blue pig")
    assert (barn.door, barn.turn) == ("blue pig", None)


def test_undo_takes_back_a_restart_a_win_and_a_play(barn):
    barn.do("place red pig; wait 2; press 2; tap; undo")
    assert barn.phase == "over"
    barn.do("undo")
    assert (barn.phase, barn.door) == ("turn", "red pig")
    barn.do("undo; wait 3; power-cut")
    assert barn.door == "red cow"


@pytest.mark.parametrize("knocker", ["red cow", "red pig", "blue pig"])
def test_three_knocks_with_the_button_down_open_the_menu_and_are_no_move(barn, knocker):
    barn.do("place green cow; wait 2; place red cow; wait 2")
    barn.knock(knocker)
    barn.wait(3)
    assert (barn.phase, barn.door) == ("menu", "red cow")
    barn.pick("undo")
    assert (barn.phase, barn.door) == ("turn", "green cow")


@pytest.mark.parametrize("times", [4, 5, 6, 9])
def test_a_toddler_who_leans_on_the_button_and_slides_a_figure_does_not_open_it(barn, times):
    barn.knock("red cow", times)
    assert (barn.phase, barn.door, "fanfare" in barn.sounds) == ("turn", "red cow", False)


@pytest.mark.parametrize("fourth", ["red cow", "blue pig"])
def test_a_fourth_knock_leaves_it_shut_however_late_it_comes(barn, fourth):
    barn.push(True)
    barn.do("lift; place red cow; " * 3 + f"wait 20; lift; show {fourth}")
    barn.push(False)
    barn.wait(1)
    assert "menu" not in {e.phase for e in barn.events if isinstance(e, Status)}


def test_the_third_knock_may_stay_on_the_door_until_the_button_is_let_go(barn):
    barn.push(True)
    barn.wait(0.2)
    for seconds in (0.2, 0.2, 3):
        barn.show("red pig", seconds)
    barn.push(False)
    barn.wait(1)
    assert (barn.phase, barn.door) == ("menu", "red cow")


@pytest.mark.registers
def test_with_a_dead_reader_a_long_hold_opens_it(barn):
    barn.chip.fault = Fault.READS_00
    barn.do("wait 3; press 5")
    assert barn.phase == "menu"


def test_no_presses_of_any_length_reach_the_menu(barn):
    random = Random(1)
    for _ in range(150):
        barn.press(random.choice([random.uniform(0.05, 1), random.uniform(0, 12)]))
        if random.random() < 0.3:
            barn.place(random.choice(["red pig", "red cow", "blue cow"]))
    phases = {e.phase for e in barn.events if isinstance(e, Status)}
    assert {"turn", "over", "setup"} <= phases <= {"turn", "over", "setup", "idle"}


def test_history_replays_the_game(barn):
    barn.do("place red pig; wait 2; place blue cow; wait 7; place blue sheep; wait 2; press 2")
    with closing(Barn()) as replay:
        replay.do(as_script(barn.store.recall().entries))
        assert (replay.status, replay.door) == (barn.status, "blue sheep")


def test_a_game_that_the_barn_plays_in_still_has_seats(barn):
    barn.do("start moo players=2 hands=hidden barn-plays=on; show red cow")
    assert (barn.phase, barn.hands) == ("show", [5, 5])


def test_after_a_card_is_shown_a_hold_starts_the_card_game(barn):
    barn.do("press 2; place cat on; hold; place cat in")
    assert (barn.status.game, barn.door, barn.hands) == ("prepositions", "cat in", [])
