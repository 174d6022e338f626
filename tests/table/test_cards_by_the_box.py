"""Preposition UNO with hidden hands: the barn judges each card, and keeps no turns."""

from contextlib import closing

import pytest

from firmware.history.replay import as_script
from firmware.messages.practice import Cue
from firmware.messages.requests import EndGame, MarkSentence
from firmware.messages.status import step_of
from firmware.therapy.tries import all_tries
from tests.barn import Barn


@pytest.fixture
def cards(barn):
    """The girl is on the bed, and no sentence is due."""
    barn.do("start prepositions hands=hidden; place girl on; wait 3")
    barn.forget()
    return barn


def play(barn, *cards):
    for card in cards:
        barn.do(f"place {card}; wait 2")


def tries(barn):
    return [(t.child, t.target, t.mark.right) for t in all_tries(barn.store.database)]


def test_a_number_of_players_with_no_word_on_hands_is_still_counted(barn):
    barn.do("start prepositions players=3; place girl on")
    assert (barn.turn, barn.hands) == (1, [7, 7, 7])


def test_a_card_is_judged_and_nobody_is_called_on(cards):
    play(cards, "girl under")
    assert (cards.phase, cards.turn, cards.hands) == ("say", None, [])
    play(cards, "cat behind")
    assert (cards.door, cards.sounds[-1]) == ("girl under", "oops")
    assert not cards.heard("player one")


def test_every_misfit_is_refused(cards):
    for misfit in ("cat in", "dog under", "boy behind", "cat above", "dog front"):
        cards.forget()
        play(cards, misfit)
        assert (cards.door, "oops" in cards.sounds) == ("girl on", True)


@pytest.mark.parametrize(("card", "words"), [("skip", "next player"), ("draw two", "two")])
def test_an_action_card_is_announced(cards, card, words):
    play(cards, f"girl {card}")
    assert (cards.phase, words in cards.words.lower()) == ("turn", True)


def test_a_misfit_that_is_let_be_may_be_played_on(cards):
    cards.do("place cat in; wait 7; place cat under")
    assert cards.door == "cat under"


def test_a_pot_tells_a_wilds_suit(cards):
    play(cards, "wild")
    light = cards.catalogue.decks["prepositions"].suits["dog"].light
    cards.do(f"show token {light}; place cat in")
    assert (cards.door, cards.suit) == ("wild", "dog")


def test_a_card_that_only_passed_the_door_during_the_deal_gives_way_to_the_first(barn):
    for hands in ("hands=hidden", "players=2"):
        barn.do(f"start prepositions {hands}; show dog skip; wait 5")
        play(barn, "girl on", "cat in")
        assert (barn.door, barn.phase) == ("girl on", "turn")


def test_a_card_that_was_pushed_in_at_once_may_be_played_on(cards):
    cards.do("lift; place girl under; lift; wait 1; place cat under")
    assert cards.door == "cat under"


class TestMarks:
    def test_each_goes_to_the_child_who_is_named(self, cards):
        play(cards, "girl under")
        cards.do("mark right child=Child A")
        play(cards, "cat under")
        cards.do("mark wrong child=Child C cue=hint")
        assert tries(cards) == [("Child A", "under", True), ("Child C", "under", False)]
        assert all_tries(cards.store.database)[-1].mark.cue is Cue.HINT

    def test_a_forgotten_one_is_no_try_and_moves_no_other(self, cards):
        play(cards, "girl under", "girl behind")
        cards.do("mark right child=Child B; mark wrong child=Child A")
        assert tries(cards) == [("Child B", "behind", True)]

    @pytest.mark.parametrize(("how", "right"), [("tap", True), ("hold", False), ("mark right", 1)])
    def test_the_button_makes_a_try_with_no_name(self, run, data, how, right):
        run("names", "set", "Child A", "Child B")
        with closing(Barn(folder=data)) as barn:
            barn.do(f"start prepositions hands=hidden; place girl on; place girl in; {how}; tap")
            assert tries(barn) == [(None, "in", right)]

    def test_a_misfit_is_no_try(self, cards):
        play(cards, "cat in")
        cards.do("mark right child=Child A")
        assert (cards.door, tries(cards)) == ("girl on", [])

    def test_but_she_can_take_a_card_that_the_table_played_on_one(self, cards):
        play(cards, "cat in", "cat under")
        cards.do("mark right child=Child A")
        assert (cards.door, tries(cards)) == ("cat under", [("Child A", "under", True)])

    def test_one_that_crossed_with_the_next_card_is_declined(self, cards):
        play(cards, "girl under")
        seen = step_of(cards.snapshot.record, cards.snapshot)
        play(cards, "girl in")
        cards.request(MarkSentence(True, seen=seen, id=1))
        assert (tries(cards), cards.snapshot.answers[-1][1].key) == ([], "answer-moved-on")

    def test_a_second_touch_puts_the_first_right(self, cards):
        play(cards, "girl under")
        cards.do("mark right child=Child A")
        cards.request(MarkSentence(False, child="Child B", again=True, may_join=True))
        assert tries(cards) == [("Child B", "under", False)]

    def test_undo_takes_the_try_back_with_its_card(self, cards):
        cards.do("place girl under; mark right child=Child A; undo")
        assert (cards.door, tries(cards)) == ("girl on", [])


class TestTheEnd:
    def test_on_the_phone(self, cards):
        cards.request(EndGame())
        assert (cards.phase, "fanfare" in cards.sounds) == ("over", True)

    def test_in_the_menu(self, cards):
        cards.open_menu("end game")
        assert cards.phase == "over"

    def test_after_ten_quiet_minutes_and_no_sooner(self, cards):
        cards.do("wait 590; place girl in; wait 590")
        assert cards.phase == "say"
        cards.wait(15)
        assert cards.phase == "over"

    def test_a_long_press_is_no_win(self, cards):
        cards.press(3)
        assert cards.phase == "turn"


def test_a_sentence_is_still_due_after_a_power_cut(cards):
    cards.do("place girl under; power-cut; mark right child=Child A; place cat in")
    assert (cards.door, tries(cards)) == ("girl under", [("Child A", "under", True)])


def test_its_history_plays_again(cards):
    cards.do("place girl under; hold; place girl skip; place cat in; wait 7; place cat on")
    with closing(Barn()) as again:
        again.do(as_script(cards.store.recall().entries))
        assert again.status == cards.status
