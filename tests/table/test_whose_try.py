"""Whose record a try goes into, when the turns are called and when nobody has named the seats."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from firmware.messages.requests import NewGame
from firmware.store.opening import opened
from firmware.therapy import roster
from firmware.therapy.tries import all_tries
from tests.barn import Barn
from tests.bench import therapy

THREE = ("Child A", "Child B", "Child C")


@pytest.fixture
def barn(run, data):
    run("names", "set", *THREE)
    with closing(Barn(folder=data)) as barn:
        yield barn


def tries(barn):
    return [(t.child, t.target) for t in all_tries(barn.store.database)]


class TestWithTheTurnsCalled:
    def test_a_tap_and_a_bare_mark_go_to_the_seat_in_turn(self, barn):
        barn.deal("girl on", 3, game="prepositions")
        barn.do("place girl in; tap; place girl under; mark wrong")
        assert tries(barn) == [("Child A", "in"), ("Child B", "under")]

    def test_naming_another_child_gives_them_the_try_and_puts_the_turn_right(self, barn):
        barn.deal("girl on", 3, game="prepositions")
        barn.do("place girl in; mark right child=child b")
        assert (tries(barn), barn.turn, barn.hands) == ([("Child B", "in")], 3, [8, 6, 7])

    def test_a_new_card_closes_the_one_before_as_no_try(self, barn):
        barn.deal("girl on", 3, game="prepositions")
        barn.do("place girl in; wait 3; place girl under; wait 2; tap")
        assert tries(barn) == [("Child B", "under")]

    def test_a_mark_shows_that_the_win_came_too_soon(self, barn):
        barn.deal("girl on", 2, "hand-size=1 play-on=off", game="prepositions")
        barn.do("place girl in; tap; wait 12; place cat in; wait 2")
        assert barn.phase == "over"
        barn.do("mark right child=Child B")
        assert tries(barn) == [("Child A", "in"), ("Child B", "in")]

    def test_a_marked_card_stays_played_when_the_old_one_is_drawn_again(self, barn):
        barn.deal(None, 2, "hands=known hand-size=2", game="prepositions")
        barn.do("show cat in; show dog in; show girl under; show boy in; place girl on; wait 3")
        barn.do("place girl under; wait 1; mark right child=Child B; wait 3; place girl on; wait 2")
        barn.do("mark right child=Child A")
        assert tries(barn) == [("Child B", "under"), ("Child A", "on")]


@pytest.mark.parametrize("hands", ["hidden", "counted", "known"])
def test_every_mark_reaches_its_child_through_silent_draws_grabs_and_forgotten_marks(hands):
    tally = sum((therapy.play_cards(hands, seed) for seed in range(3)), therapy.Counter())
    assert min(tally[k] for k in ("marks", "draws", "plays out of turn", "forgotten marks")) > 1
    assert tally["marks missing from the child's record"] == tally["tries that nobody made"] == 0


class TestSeatsFromLongAgo:
    SAY_IT = ("practice", "say")

    @pytest.fixture
    def later(self, barn, data):
        """The children were seated on a Monday, and the barn has been off since."""
        monday = datetime(2027, 1, 11, 12, tzinfo=UTC)
        with opened(data, barn.catalogue) as database:
            roster.name_seats(database, None, THREE, monday)
        barn.do("power-cut; date 2027-07-12")
        return barn

    def test_a_practice_from_the_menu_is_nobodys(self, later):
        later.open_menu(*self.SAY_IT)
        later.do("place cat on; tap")
        assert tries(later) == [(None, "on")]

    def test_on_the_same_day_it_is_theirs(self, later):
        later.do("date 2027-01-11")
        later.open_menu(*self.SAY_IT)
        later.do("place cat on; tap")
        assert tries(later) == [("Child A", "on")]

    def test_so_it_is_once_they_are_seated_again(self, later):
        later.request(NewGame("moo", 3, {}, names=THREE))
        later.open_menu(*self.SAY_IT)
        later.do("place cat on; tap")
        assert tries(later) == [("Child A", "on")]

    def test_a_game_that_begins_at_the_button_is_nobodys(self, later):
        later.have_the_turns_called()
        later.do("hold; place girl on; place girl in; tap")
        assert tries(later) == [(None, "in")]

    def test_a_game_from_the_menu_is_nobodys_and_the_next_from_a_script_is_theirs(self, later):
        later.have_the_turns_called()
        later.open_menu("new game")
        later.do("place girl on; place girl in; tap")
        later.deal("girl on", 3, game="prepositions")
        later.do("place girl under; tap")
        assert tries(later) == [(None, "in"), ("Child A", "under")]
