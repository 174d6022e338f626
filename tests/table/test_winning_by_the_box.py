"""By the box, the barn works out from the call that somebody may have won."""

import pytest

PLAYS = "place blue pig; wait 3; place blue sheep"
MASH = "tap; " * 5


def begin(barn, how="tap; wait 2", call="tap"):
    barn.do(f"{how}; place red cow; wait 2; place red pig; wait 2; {call}; wait 2; {PLAYS}")
    barn.events.clear()


@pytest.mark.parametrize("call", ["tap", "tap; tap", "press 1.2", "press 2"])
@pytest.mark.parametrize("seconds", [0.1, 1, 3, 9])
def test_a_quiet_table_is_asked_and_any_press_says_yes(barn, call, seconds):
    begin(barn, call=call)
    barn.wait(14)
    assert not barn.said("press-if-won")
    barn.wait(3)
    assert barn.said("press-if-won")
    barn.press(seconds)
    assert (barn.phase, barn.said("wins-somebody"), barn.said("call-moo")) == ("over", True, False)


@pytest.mark.parametrize("call", ["", MASH])
def test_without_a_call_nobody_is_asked(barn, call):
    begin(barn, call=call)
    barn.do("wait 22; tap")
    assert (barn.phase, barn.said("press-if-won")) == ("turn", False)


def test_one_play_after_the_call_is_too_few(barn):
    barn.do("tap; wait 2; place red cow; wait 2; tap; place red pig; wait 22; tap")
    assert barn.phase == "turn"


@pytest.mark.parametrize("meanwhile", ["wait 19", "place blue cow", "show green pig"])
def test_the_question_lapses_and_any_figure_ends_it(barn, meanwhile):
    begin(barn)
    barn.do(f"wait 17; {meanwhile}; tap")
    assert barn.phase == "turn"


@pytest.mark.parametrize(
    ("then", "phase"),
    [
        ("wait 8; place blue cow", "turn"),
        ("wait 11; place blue cow", "over"),
        ("wait 2; place green pig", "over"),
        (MASH + "wait 2", "over"),
        (MASH + "place blue cow", "turn"),
    ],
)
def test_one_fitting_figure_soon_after_takes_the_win_back(barn, then, phase):
    begin(barn)
    barn.do(f"wait 17; tap; {then}")
    assert (barn.phase, barn.snapshot.number) == (phase, 1)


def test_a_game_that_is_long_enough_is_asked_about_a_win_before_any_draw(barn):
    begin(barn, how="start moo hands=hidden hand-size=3", call="")
    barn.wait(200)
    assert barn.lines[-3:] == ["did-somebody-win", "fit-blue-sheep", "cant-play"]


@pytest.mark.parametrize(
    ("how", "call", "lull", "door"),
    [
        ("tap; wait 2", "tap", 11, "green pig"),
        ("tap; wait 2", "tap", 8, "blue sheep"),
        ("tap; wait 2", "", 11, "blue sheep"),
        ("start moo hands=hidden", "tap", 11, "blue sheep"),
    ],
)
def test_a_misfit_after_a_call_and_a_lull_is_a_new_deal(barn, how, call, lull, door):
    begin(barn, how, call)
    barn.do(f"wait {lull}; place green pig; wait 2")
    assert (barn.door, "oops" in barn.sounds) == (door, door == "blue sheep")


def test_if_the_table_sends_that_one_back_the_old_game_is_still_there(barn):
    begin(barn)
    barn.do("wait 11; place green pig; wait 2; place blue sheep; wait 2; place blue cow")
    assert (barn.door, barn.snapshot.number) == ("blue cow", 1)


@pytest.mark.parametrize("how", ["start moo hands=hidden", "tap; wait 2", "place token moo"])
@pytest.mark.parametrize(("plays", "door"), [(4, "red cow"), (5, "blue sheep")])
def test_an_empty_door_is_no_pause_until_a_hands_worth_of_plays(barn, how, plays, door):
    figures = ["red skunk", "red sheep", "red chicken", "red skunk", "red pig", "red cow"]
    barn.do(how + "".join(f"; wait 2; place {name}" for name in figures[-1 - plays :]))
    barn.do("wait 2; lift; wait 12; place blue sheep; wait 2")
    assert barn.door == door


def test_the_call_claims_no_count(barn):
    begin(barn)
    barn.do("tap; wait 3; " * 6)
    assert barn.lines.count("call-moo") == 6
    assert "left" not in barn.words
