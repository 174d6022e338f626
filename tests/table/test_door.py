import pytest

from hardware.virtual.chip import Fault

pytestmark = pytest.mark.registers


@pytest.fixture
def barn(barn):
    """The red cow is inside, and player two is to play on the red pig."""
    barn.deal("red cow")
    barn.place("red pig")
    barn.wait(4)
    barn.forget()
    return barn


def test_a_glimpse_sounds_but_is_no_move(barn):
    barn.show("red sheep", seconds=0.15)
    assert (barn.sounds, barn.door) == (["sheep"], "red pig")


def test_putting_the_doors_piece_back_is_no_move(barn):
    barn.do("lift; place red pig")
    assert (barn.turn, barn.hands, barn.words) == (2, [4, 5], "")


def test_a_piece_read_through_the_wall_gets_no_answer(barn):
    barn.show("red cow", seconds=3)
    assert (barn.sounds, barn.words, barn.hands) == ([], "", [4, 5])


def test_a_piece_comes_back_unasked_only_through_the_seat_that_drew(barn):
    barn.do("hold; hold; place red sheep; wait 1; place red cow")
    assert (barn.door, barn.hands) == ("red cow", [3, 5])
    assert not barn.said("did-you-draw")


@pytest.mark.parametrize("uid", ["04:A1:B2:C3:D4:E5:80", "08:11:22:33"])
def test_a_strange_tag_or_a_phone_changes_nothing(barn, uid):
    barn.do(f"show tag {uid}")
    assert barn.heard("I don't know that one here")
    assert (barn.door, barn.hands) == ("red pig", [4, 5])


def test_a_board_that_reads_one_tag_at_a_time_is_enough(barn):
    barn.field.one_at_a_time = True
    barn.do("hold; show blue sheep; wait 1; place green pig")
    assert (barn.door, barn.hands) == ("green pig", [3, 6])


def test_a_loose_wire_is_spoken_of_and_the_game_goes_on_after_it(barn):
    barn.chip.fault = Fault.READS_00
    barn.wait(10)
    assert barn.heard("I can't see the door")
    barn.chip.fault = None
    barn.do("wait 2; place green pig")
    assert (barn.door, barn.hands) == ("green pig", [4, 4])


def test_a_drawn_piece_that_was_played_by_showing_is_asked_for(barn):
    barn.do("hold; show red sheep")
    assert barn.door == "red sheep"
    assert barn.heard("The red sheep goes on the door")


@pytest.mark.parametrize("stranger", ["girl on", "tag 08:11:22:33"])
def test_the_doors_piece_is_asked_back_whatever_pushed_it_in(barn, stranger):
    barn.do(f"place {stranger}; wait 1")
    assert barn.words.count("The red pig goes on the door") == 1
