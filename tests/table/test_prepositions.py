import pytest

from engine import GAMES
from firmware.assembly.installed import installed
from firmware.speech.language import language


@pytest.fixture
def deal(barn):
    def deal(door="girl above", players=3, rules=""):
        barn.deal(door, players, rules, game="prepositions")

    return deal


def test_the_deck_is_two_sets_of_46_with_32_sentences():
    game = GAMES["prepositions"]
    assert len(set(game.pieces)) == 92
    assert (
        len({language("en", installed()).sentence(p) for p in game.pieces if game.has_sentence(p)})
        == 32
    )


def test_the_first_piece_tells_the_barn_which_game_it_is(barn):
    barn.have_the_turns_called()
    barn.do("hold; tap; tap; tap; tap; place red cow")
    assert barn.heard("This game is for two to four players")
    barn.place("cat under")
    assert (barn.status.game, barn.phase, barn.hands) == ("prepositions", "turn", [7] * 6)


def test_in_free_play_the_cards_are_talking_flash_cards(barn):
    barn.forget()
    barn.place("dog front 2")
    assert (barn.sounds, barn.words) == (["dog"], "The dog is in front of the box.")


def test_a_card_counts_once_its_sentence_is_said(barn, deal):
    deal()
    barn.place("cat above")
    assert (barn.phase, barn.turn, barn.hands) == ("say", 1, [6, 7, 7])
    assert not barn.heard("above the chair")
    barn.tap()
    assert barn.said("this-cat-above", "turn-2")


def test_a_hold_asks_for_help(barn, deal):
    deal()
    barn.do("place girl in; hold")
    assert barn.heard("The girl is in the box. Now you say it")
    assert barn.phase == "say"


def test_the_next_card_does_not_wait_for_the_sentence_and_makes_no_try_of_it(barn, deal):
    deal()
    barn.do("place girl in; place boy in; wait 1")
    assert (barn.phase, barn.turn, barn.door) == ("say", 2, "boy in")
    barn.tap()
    assert barn.store.database.sql.execute("SELECT seat FROM tries").fetchall() == [(2,)]


def test_a_refusal_says_what_to_look_for(barn, deal):
    deal()
    barn.do("place cat in; wait 1")
    assert barn.heard("Find the girl or someone above the chair. This card goes on the door.")


def test_reverse_draw_two_and_skip(barn, deal):
    deal(players=4)
    barn.place("girl reverse")
    assert barn.turn == 4
    barn.place("girl draw two")
    assert (barn.turn, barn.hands) == (2, [6, 7, 9, 6])
    barn.place("girl skip")
    assert barn.turn == 4


@pytest.mark.parametrize(("rule", "turn"), [("off", 2), ("on", 1)])
def test_a_reverse_between_two(barn, deal, rule, turn):
    deal(players=2, rules=f"reverse-skips={rule}")
    barn.place("girl reverse")
    assert barn.turn == turn


def test_a_reverse_that_is_a_last_card_skips_nobody(barn, deal):
    deal(rules="reverse-skips=on hand-size=1")
    barn.place("girl reverse")
    assert (barn.turn, barn.finished) == (3, [1])


def test_the_blanks_can_be_wild_draw_fours(barn, deal):
    deal()
    barn.place("wild draw four")
    assert barn.door == "girl above"
    deal(rules="draw-four=on")
    barn.do("place wild draw four; choose cat")
    assert (barn.turn, barn.suit, barn.hands) == (3, "cat", [6, 11, 7])


def test_without_say_it_a_card_just_counts(barn, deal):
    deal(rules="say-it=off")
    barn.place("girl in")
    assert (barn.phase, barn.turn) == ("turn", 2)


@pytest.mark.parametrize(("pause", "held"), [(4.5, 1), (5.5, 3)])
def test_the_call_is_in_time_for_five_seconds_after_the_sentence(barn, deal, pause, held):
    deal(rules="hand-size=3")
    barn.do(f"fix turn=1 hands=2,3,3; place girl in; wait 9; tap; wait {pause}; tap; wait 2; tap")
    assert barn.hands[0] == held


def test_a_last_card_needs_its_sentence_and_the_others_play_on(barn, deal):
    deal(rules="hand-size=1")
    barn.place("girl in")
    assert (barn.phase, barn.finished) == ("say", [])
    barn.do("tap; place boy in; tap")
    assert (barn.phase, barn.finished, barn.hands) == ("over", [1, 2], [0, 0, 1])


def test_help_outlasts_a_power_cut_and_undo_takes_the_card_with_its_sentence(barn, deal):
    deal()
    barn.do("place girl in; hold; power-cut")
    assert (barn.phase, barn.state.helped) == ("say", True)
    barn.do("tap; undo")
    assert (barn.phase, barn.turn, barn.door) == ("turn", 1, "girl above")


def test_a_figure_is_a_stranger_here(barn, deal):
    deal()
    barn.show("farmer")
    assert barn.heard("I don't know that one here")
