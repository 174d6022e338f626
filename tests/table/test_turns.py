import pytest


@pytest.mark.parametrize("piece", ["red pig", "blue cow"])
def test_a_piece_fits_by_colour_or_by_animal(barn, piece):
    barn.deal("red cow")
    barn.place(piece)
    assert (barn.door, barn.turn, barn.hands) == (piece, 2, [4, 5])
    assert barn.said("turn-2")


def test_a_refusal_says_what_would_fit_and_asks_for_the_doors_piece(barn):
    barn.deal("red cow")
    barn.place("blue pig")
    assert (barn.door, barn.turn, barn.hands) == ("red cow", 1, [5, 5])
    assert barn.heard("Try a cow or any red one. The red cow goes on the door.")


def test_a_piece_that_was_only_shown_needs_nothing_put_back(barn):
    barn.deal("red cow")
    barn.do("show blue pig; wait 1")
    assert barn.said("no-fit")
    assert barn.heard("hold the button")
    assert not barn.heard("goes on the door")


def test_a_skunk_costs_the_next_player_their_turn(barn):
    barn.deal("red cow", players=3)
    barn.place("red skunk")
    assert barn.turn == 3
    assert barn.said("skipped-2")


def test_an_opening_skunk_does_nothing(barn):
    barn.deal("red skunk")
    assert barn.turn == 1


def test_a_drawn_piece_that_fits_is_played_at_once(barn):
    barn.deal("red cow")
    barn.hold()
    assert (barn.phase, barn.hands) == ("drawn", [6, 5])
    barn.place("red pig")
    assert (barn.door, barn.turn, barn.hands) == ("red pig", 2, [5, 5])


@pytest.mark.parametrize("ending", ["show blue pig", "hold"])
def test_a_drawn_piece_that_is_kept_ends_the_turn(barn, ending):
    barn.deal("red cow")
    barn.do(f"hold; {ending}")
    assert (barn.phase, barn.door, barn.turn, barn.hands) == ("turn", "red cow", 2, [6, 5])


def test_with_nothing_left_to_draw_a_hold_ends_the_turn(barn):
    barn.deal("red cow", players=4)
    barn.do("hold; hold; hold; hold; hold; hold; hold")
    assert (barn.phase, barn.turn, barn.hands) == ("turn", 1, [6, 6, 6, 5])
    assert barn.heard("none left")


def test_the_draw_button_draws_with_one_press(barn):
    barn.deal("red cow")
    barn.pins.set_contact(27, True)
    barn.wait(0.1)
    assert barn.phase == "drawn"


def test_a_spike_on_the_draw_buttons_wire_is_no_draw(barn):
    barn.deal("red cow")
    barn.pins.set_contact(27, True)
    barn.pins.set_contact(27, False)
    barn.wait(0.1)
    assert (barn.phase, barn.sounds) == ("turn", [])


def test_leaning_on_the_button_does_nothing(barn):
    barn.deal("red cow")
    barn.press(8)
    assert (barn.phase, barn.hands, barn.words) == ("turn", [5, 5], "")


def test_a_hold_that_goes_on_too_long_is_told_when_to_let_go(barn):
    barn.deal("red cow")
    barn.press(2.7)
    assert (barn.sounds, barn.hands) == (["press", "hold"], [5, 5])
    assert barn.heard("let go when you hear the bell")


def test_a_last_farmer_wins_without_a_choice(barn):
    barn.deal("red cow")
    barn.play("red skunk", "blue skunk", "green skunk", "yellow skunk", "farmer")
    assert (barn.phase, barn.turn, barn.finished) == ("over", None, [1])
    assert barn.said("wins-1")
    assert "fanfare" in barn.sounds


def test_a_long_silence_brings_the_prompt_twice_and_no_more(barn):
    barn.deal("red cow")
    barn.wait(200)
    assert barn.lines.count("turn-1") == 2


def test_a_forgotten_draw_is_asked_after_within_five_seconds(barn):
    barn.deal("red cow")
    barn.hold()
    barn.forget()
    barn.wait(5)
    assert barn.said("show-drawn")
