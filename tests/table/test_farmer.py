import pytest


@pytest.fixture
def barn(barn):
    barn.deal("red cow")
    barn.place("farmer")
    return barn


def test_taps_step_through_the_suits_and_quiet_settles_one(barn):
    barn.do("tap; tap; wait 2.5")
    assert (barn.phase, barn.suit, barn.lights.glow.colour.name) == ("choose", None, "BLUE")
    barn.wait(0.5)
    assert (barn.phase, barn.suit, barn.turn) == ("turn", "blue", 2)


def test_nothing_settles_before_the_first_tap(barn):
    barn.do("hold; wait 100")
    assert (barn.phase, barn.hands) == ("choose", [4, 5])


def test_a_slow_hold_settles_the_suit_and_is_not_the_next_players_draw(barn):
    barn.do("tap; wait 2.5; hold")
    assert (barn.phase, barn.suit, barn.hands) == ("turn", "red", [4, 5])


def test_the_next_piece_settles_the_suit_and_is_played(barn):
    barn.do("tap; tap; place blue pig")
    assert (barn.door, barn.turn, barn.hands) == ("blue pig", 1, [4, 4])


def test_with_no_colour_told_the_next_figure_gives_it_and_is_not_cheered(barn):
    barn.forget()
    barn.place("green pig")
    assert (barn.door, barn.turn, barn.hands) == ("green pig", 1, [4, 4])
    assert (barn.lines, barn.sounds) == (["turn-1"], ["pig"])
    barn.do("undo")
    assert (barn.phase, barn.door) == ("choose", "farmer")


def test_a_piece_that_was_only_shown_gives_no_colour(barn):
    barn.do("show green pig; wait 3")
    assert barn.heard("Choose first")
    barn.choose("green")
    assert (barn.door, barn.turn) == ("farmer", 2)


def test_nor_does_one_that_was_read_through_the_wall_at_an_empty_door(barn):
    barn.do("lift; show green pig; wait 1")
    assert (barn.phase, barn.door, barn.hands) == ("choose", "farmer", [4, 5])


def test_a_misfit_that_the_table_sends_back_gave_no_colour(barn):
    barn.do("wait 3; place green pig; wait 3; place farmer; wait 3; place blue pig")
    assert (barn.door, barn.turn, barn.hands) == ("blue pig", 1, [4, 4])


@pytest.mark.parametrize(("taps", "door"), [(2, "farmer"), (6, "green pig")])
def test_mashing_past_every_colour_chooses_none_that_is_enforced(barn, taps, door):
    barn.do("tap; " * taps + "wait 4; place green pig")
    assert barn.door == door


def test_only_the_chosen_suit_or_a_farmer_fits(barn):
    barn.do("choose green; place red pig")
    assert barn.heard("Any green one will do")
    barn.place("farmer 2")
    assert (barn.phase, barn.turn) == ("choose", 2)


def test_after_an_opening_farmer_the_first_player_chooses_and_plays(barn):
    barn.deal("farmer 3")
    barn.choose("yellow")
    assert (barn.phase, barn.suit, barn.turn) == ("turn", "yellow", 1)


def test_a_tap_that_is_a_late_call_still_names_the_colour_it_offers(barn):
    barn.deal("red cow", rules="hand-size=2")
    barn.do("place farmer; tap; wait 5")
    assert barn.said("call-moo", "offer-red")
