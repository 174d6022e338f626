import pytest

from engine import GAMES, piece_named
from firmware.messages.inputs import TagsChanged
from firmware.messages.requests import SwapTags, TagPieces
from firmware.printing.sheets import cards_of
from tests.barn import Barn

FIGURES = GAMES["moo"].pieces


def sticker(number):
    return bytes((4, 1, 2, 3, 4, number, 0x80))


@pytest.fixture
def barn():
    barn = Barn(tagged=False)
    yield barn
    barn.close()


def tag_them(barn, numbers):
    for number in numbers:
        barn.listen()
        barn.show(sticker(number))


def test_a_new_barn_learns_its_figures_in_two_minutes(barn):
    assert barn.heard("The red cow is next")
    tag_them(barn, range(24))
    assert barn.clock.now() < 120
    assert barn.phase == "idle"
    assert barn.store.database.tags() == {sticker(n): piece for n, piece in enumerate(FIGURES)}


def test_a_power_cut_loses_no_tag_and_no_place(barn):
    tag_them(barn, range(2))
    barn.hold()
    barn.place(sticker(3))
    barn.power_cut()
    assert (barn.phase, barn.status.wanted) == ("enrol", "red skunk")
    assert len(barn.snapshot.tags) == 3


def test_a_taken_sticker_is_refused_with_its_figures_name(barn):
    tag_them(barn, [0])
    barn.forget()
    barn.show(sticker(0))
    assert barn.said("enrol-taken", "this-red-cow")
    assert barn.status.wanted == "red sheep"


def test_a_phone_is_refused(barn):
    barn.do("show tag 08:11:22:33")
    assert barn.heard("phone")
    assert barn.snapshot.tags == {}


def test_a_tap_repeats_the_question(barn):
    barn.forget()
    barn.tap()
    assert barn.words == "The red cow is next. Show it to me."


def test_one_figure_is_retagged_in_the_middle_of_a_game(barn):
    tag_them(barn, range(24))
    barn.deal("red cow")
    barn.open_menu("tag pieces", "one figure", "red", "red pig")
    barn.show(sticker(99))
    barn.place(sticker(2))
    assert barn.door == "red cow"
    barn.place(sticker(99))
    assert (barn.door, barn.hands) == ("red pig", [4, 5])


def test_skipped_figures_are_added_later(barn):
    barn.hold()
    tag_them(barn, [1])
    barn.open_menu("stop tagging")
    assert barn.phase == "idle"
    barn.open_menu("tag pieces", "missing figure")
    tag_them(barn, [0])
    assert barn.status.wanted == "red pig"


def test_two_stickers_that_were_mixed_up_are_put_right_by_starting_again(barn):
    tag_them(barn, [1, 0])
    barn.open_menu("tag pieces", "every figure")
    tag_them(barn, [0, 1])
    assert barn.store.database.tags()[sticker(0)] == piece_named("red cow")
    assert barn.store.database.tags()[sticker(1)] == piece_named("red sheep")


def test_two_swapped_stickers_are_put_right_by_showing_one_twice(barn):
    tag_them(barn, [1, 0, *range(2, 24)])
    barn.open_menu("tag pieces", "one figure", "red", "red cow")
    tag_them(barn, [0])
    assert (barn.phase, str(barn.snapshot.tag_clash)) == ("enrol", "red sheep")
    tag_them(barn, [0])
    assert barn.store.database.tags() == {sticker(n): piece for n, piece in enumerate(FIGURES)}


def test_a_child_who_tries_twice_swaps_nothing_when_a_phone_began_the_tagging(barn):
    tag_them(barn, range(24))
    before = barn.store.database.tags()
    barn.deal("red cow")
    barn.request(TagPieces(("blue pig",)))
    tag_them(barn, [1, 1])
    assert barn.store.database.tags() == before


def test_a_figure_with_no_sticker_has_none_to_swap(barn):
    tag_them(barn, [0])
    tag_them(barn, [0])
    barn.request(SwapTags(("red sheep", "red cow"), id=1))
    assert barn.snapshot.answers[-1].refusal.key == "answer-cannot-swap"
    assert barn.store.database.tags() == {sticker(0): FIGURES[0]}


@pytest.mark.parametrize(("count", "thanks"), [(3, "enrol-some-left"), (24, "enrol-done")])
def test_an_import_is_called_complete_only_if_it_is(barn, count, thanks):
    barn.forget()
    barn.send(TagsChanged({sticker(n): piece for n, piece in enumerate(FIGURES[:count])}))
    assert barn.lines[0] == thanks


def test_fixing_one_tag_does_not_end_the_run(barn):
    tag_them(barn, range(2))
    barn.request(TagPieces(("red cow",)))
    tag_them(barn, [99])
    assert barn.status.wanted == "red pig"


def test_a_new_barn_mentions_the_menu_and_claims_all_only_when_it_has_all(barn):
    assert barn.heard("For the menu, or a phone")
    barn.do("hold; " * 24)
    assert barn.said("enrol-some-left", "menu-by-knocking")


def test_cards_are_asked_for_in_the_order_that_they_are_printed(barn):
    barn.open_menu("tag pieces", "missing card")
    barn.forget()
    barn.show(sticker(0))
    assert barn.words == "Show me this card. The girl is in front of the box. Number two."
    asked = ["girl front"]
    while barn.phase == "enrol":
        asked.append(barn.status.wanted)
        barn.show(sticker(len(asked)))
    assert asked == [str(card) for card in cards_of(GAMES["prepositions"]) if card]


@pytest.mark.parametrize("then", ["wait 180", "power-cut"])
def test_a_stray_touch_does_not_leave_the_barn_tagging(barn, then):
    tag_them(barn, range(24))
    barn.request(TagPieces(("blue pig", "blue cow")))
    barn.do("wait 60; tap")
    assert barn.phase == "enrol"
    barn.do(then)
    assert barn.phase == "idle"


def test_tagging_that_is_under_way_outlasts_a_power_cut_and_a_cup_of_tea(barn):
    tag_them(barn, range(24))
    barn.request(TagPieces(("blue pig", "blue cow")))
    tag_them(barn, [40])
    barn.do("power-cut; wait 300")
    assert barn.status.wanted == "blue cow"
    barn.wait(3600)
    assert barn.phase == "idle"


def test_a_barn_with_no_tags_waits_for_ever(barn):
    barn.wait(3600)
    assert barn.phase == "enrol"


def test_a_sticker_that_clashes_leaves_time_to_swap_it(barn):
    tag_them(barn, range(24))
    barn.request(TagPieces(("red cow",)))
    barn.wait(100)
    tag_them(barn, [1])
    barn.wait(60)
    barn.request(SwapTags(("red cow", "red sheep")))
    assert barn.store.database.tags()[sticker(1)] == FIGURES[0]
