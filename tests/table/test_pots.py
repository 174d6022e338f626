"""Pots of paint, which tell the barn the colour that was chosen for a farmer or a wild."""

from contextlib import closing

import pytest

from firmware.history.replay import as_script
from firmware.messages.inputs import TagsChanged
from firmware.messages.requests import PickPot
from tests.barn import Barn

KNOWN = "players=2 hands=known hand-size=3; " + "; ".join(
    f"show {name}"
    for name in ("farmer", "blue cow", "blue pig", "yellow pig", "green pig", "red pig")
)
WAYS = {"by the box": "hands=hidden", "counted": "players=2", "known": KNOWN}


@pytest.fixture(params=WAYS.values(), ids=WAYS)
def farmer(barn, request):
    barn.do(f"start moo {request.param}; place red cow; wait 3; place farmer; wait 2")
    barn.forget()
    return barn


@pytest.mark.parametrize("pot", ["show token green", "place token green; wait 12"])
def test_a_pot_beside_the_farmer_or_in_its_place_sets_the_colour(farmer, pot):
    farmer.do(pot)
    assert (farmer.door, farmer.suit) == ("farmer", "green")
    assert farmer.lights.glow.colour.name == "GREEN"
    farmer.do("place yellow pig; wait 2")
    assert (farmer.door, farmer.heard("Any green one will do")) == ("farmer", True)
    farmer.place("green pig")
    assert farmer.door == "green pig"


def test_a_touch_is_enough(farmer):
    farmer.show("token blue", seconds=0.05)
    assert farmer.suit == "blue"


def test_the_first_pot_counts_and_undo_takes_back_only_that(farmer):
    farmer.do("show token green; show token red; power-cut")
    assert farmer.suit == "green"
    farmer.do("undo")
    assert (farmer.door, farmer.suit) == ("farmer", None)
    farmer.show("token red")
    assert farmer.suit == "red"


def test_a_game_with_a_pot_replays(farmer):
    farmer.do("show token green; place green pig")
    with closing(Barn()) as replay:
        replay.do(as_script(farmer.store.recall().entries))
        assert replay.snapshot.record == farmer.snapshot.record


def test_the_phone_offers_the_same_four_while_a_colour_is_wanted(farmer):
    assert farmer.snapshot.pots == ("red", "blue", "yellow", "green")
    farmer.request(PickPot("yellow", id=1))
    farmer.request(PickPot("red", id=2))
    assert (farmer.suit, farmer.snapshot.pots) == ("yellow", ())
    assert [why and why.key for _, why in farmer.snapshot.answers] == [None, "answer-no-wild"]


def test_a_wild_card_takes_the_suit_with_that_frame(barn):
    barn.deal("girl on", game="prepositions")
    barn.do("place wild; show token yellow")
    assert (barn.suit, barn.turn) == ("cat", 2)


@pytest.mark.parametrize(
    "scene", ["", "start moo players=2; place red cow", "tap; place red cow", "practise say"]
)
def test_with_no_wild_in_play_a_pot_only_says_its_colour(barn, scene):
    barn.do(scene)
    barn.forget()
    before = barn.status
    barn.show("token blue")
    assert (barn.status, barn.lines) == (before, ["pot-blue"])


@pytest.mark.parametrize("way", ["hands=hidden", "players=2"])
@pytest.mark.parametrize("tagged", [True, False])
def test_the_barn_asks_for_a_pot_only_if_they_are_tagged(way, tagged):
    with closing(Barn(tagged=False)) as barn:
        pieces = barn.catalogue.taggable if tagged else barn.catalogue.pieces
        barn.send(TagsChanged({barn.uid(piece): piece for piece in pieces}))
        barn.do(f"start moo {way}; place red cow; wait 3; place farmer")
        assert (barn.door, barn.said("show-a-pot")) == ("farmer", tagged)


@pytest.mark.parametrize("start", ["", "start moo hands=hidden"])
@pytest.mark.parametrize(("pot", "cheered"), [("", False), ("show token yellow", True)])
def test_a_figure_after_a_farmer_is_cheered_only_if_the_colour_was_told(barn, start, pot, cheered):
    barn.do(f"{start}; place red cow; wait 2; place farmer; wait 2; {pot}")
    barn.forget()
    barn.do("place yellow pig; wait 2")
    assert ("yes" in barn.sounds, "oops" in barn.sounds) == (cheered, False)
    assert not barn.said("chose-yellow")


def test_in_free_play_the_lantern_shows_the_pot_and_another_colour_is_no_match(barn):
    barn.do("place farmer; wait 2; show token green")
    assert barn.lights.glow.colour.name == "GREEN"
    barn.forget()
    barn.do("place yellow pig; wait 2")
    assert (barn.sounds, barn.lights.glow.colour.name) == (["pig"], "WHITE")


@pytest.mark.parametrize("pause", [0, 1, 4])
def test_the_first_pot_overrules_a_tap_and_its_colour_is_the_last_one_heard(barn, pause):
    barn.deal("red cow")
    barn.do(f"place farmer; tap; wait {pause}; show token green")
    assert (barn.suit, barn.lines[-2:]) == ("green", ["chose-green", "turn-2"])
