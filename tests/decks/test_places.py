"""The deck in which knowing a picture is not enough."""

from contextlib import closing
from itertools import combinations

import pytest

from firmware.assembly.installed import installed
from firmware.messages.memory import Tagged
from firmware.simulator.pi import virtual_uid
from firmware.speech.language import language
from tests.barn import Barn

PLACES = installed().game("places")


@pytest.mark.parametrize("cards", [PLACES.pieces, PLACES.kept])
def test_any_two_prepositions_have_pictures_that_differ_in_nothing_else(cards):
    scenes = {
        kind: {(c.suit, c.object) for c in cards if c.kind == kind} for kind in PLACES.pictures
    }
    assert set(scenes) == set(installed().game("prepositions").pictures)
    assert all(scenes[one] & scenes[other] for one, other in combinations(scenes, 2))


def test_each_preposition_is_taught_with_several_objects_and_checked_with_a_new_one():
    for kind in PLACES.pictures:
        assert len({card.object for card in PLACES.pieces if card.kind == kind}) > 1
    assert not {card.object for card in PLACES.pieces} & {card.object for card in PLACES.kept}


def test_it_is_in_the_format_that_anybody_can_add(run):
    assert "50 cards" in run("decks", "add", installed().decks["places"].folder, "--name", "mine")


@pytest.mark.parametrize(
    ("name", "english", "italian"),
    [
        ("bird on table", "The bird is on the table.", "L'uccellino è sul tavolo."),
        ("bee front house", "The bee is in front of the house.", "L'ape è davanti alla casetta."),
        ("bee between bucket", "The bee is between the buckets.", "L'ape è tra i secchi."),
    ],
)
def test_it_speaks_both_languages(name, english, italian):
    card = installed().piece(f"places {name}")
    assert [language(code, installed()).sentence(card) for code in ("en", "it")] == [
        english,
        italian,
    ]


def test_the_question_names_no_object_so_any_object_is_right(barn):
    barn.do("practise find deck=places targets=on,under")
    wanted = barn.catalogue.piece(barn.status.wanted)
    assert barn.heard(f"Find the {wanted.suit} who is {wanted.kind}.")
    thing = "table" if wanted.object == "box" else "box"
    barn.do(f"place places {wanted.suit} {wanted.kind} {thing}")
    assert barn.heard(f"The {wanted.suit} is {wanted.kind} the {thing}.")
    assert barn.snapshot.tries[0].mark.right


@pytest.mark.parametrize("check", ["off", "on"])
def test_only_a_check_asks_for_the_kept_pictures(barn, check):
    barn.do(f"practise find deck=places tries=24 check={check}")
    for _ in range(24):
        barn.do("place wanted; wait 2")
    assert {tried.card in PLACES.kept for tried in barn.snapshot.tries} == {check == "on"}
    assert len(barn.snapshot.tries) == 24


@pytest.mark.parametrize(
    "steps",
    [
        "practise say deck=places; place places bee in bucket; tap",
        "practise find deck=places; place places bee in bucket",
        "practise say deck=places check=on; place places bee in box; tap",
    ],
)
def test_a_kept_picture_is_not_taught_and_a_taught_one_is_no_check(barn, steps):
    barn.do(steps)
    assert (barn.snapshot.tries, "not-that-one" in barn.lines) == ((), True)


def test_a_check_is_not_made_with_taught_pictures_because_the_kept_ones_have_no_tags(data):
    with closing(Barn(folder=data, tagged=False)) as barn:
        barn.store.save([Tagged(virtual_uid(card), card) for card in PLACES.pieces])
        barn.do("power-cut; practise find check=on")
        assert (barn.snapshot.practice, "tag-first" in barn.lines) == (None, True)
