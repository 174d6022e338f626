"""A therapist's own words: as she typed them, towards her goals, and when she changes them."""

import io
from contextlib import closing

import pytest
from pypdf import PdfReader

from firmware.therapy.tries import all_tries
from tests.barn import Barn
from tests.decks import own


def add(run, verbs, cards, *options):
    run("decks", "add", own.make(verbs, cards), "--yes", *options)


@pytest.fixture
def barn(run, verbs, data):
    run("decks", "add", verbs)
    with closing(Barn(folder=data)) as barn:
        yield barn


def change(barn, run, verbs, cards):
    add(run, verbs, cards)
    barn.forget()
    barn.look_at_the_disk()
    barn.wait(1)


def tries(barn):
    return [(t.target, t.mark.right) for t in all_tries(barn.store.database)]


@pytest.mark.parametrize(("hers", "ours"), [("in front of", "front"), ("Sotto", "under")])
def test_her_word_for_one_of_our_targets_counts_towards_its_goal(run, verbs, data, hers, ours):
    add(run, verbs, own.CARDS.replace(",running,", f",{hers},"))
    run("children", "set", "Child A", "--targets", ours)
    with closing(Barn(folder=data)) as barn:
        barn.do("practise find child=Child A deck=verbs tries=1; place wanted")
        assert tries(barn) == [(ours, True)]
        assert hers.lower() not in barn.catalogue.targets


def test_children_with_no_deck_in_common_are_told_why_nothing_starts(barn, run):
    run("children", "set", "Child A", "--targets", "running")
    run("children", "set", "Child B", "--targets", "under")
    barn.do("practise find child=Child A,Child B")
    assert (barn.snapshot.practice, "not-in-one-deck" in barn.lines) == (None, True)


def test_a_game_is_not_started_on_a_target_that_its_deck_lacks(barn):
    with pytest.raises(Exception, match="verbs has no 'under'"):
        barn.do("start verbs players=2 targets=under")


def test_a_goal_and_its_tries_follow_a_mended_spelling(run, verbs, data):
    add(run, verbs, own.CARDS.replace(",running,", ",runing,"))
    run("children", "set", "Child A", "--targets", "runing")
    with closing(Barn(folder=data)) as barn:
        barn.do("practise find child=Child A tries=1; place wanted")
        change(barn, run, verbs, own.CARDS)
        assert barn.snapshot.names.roster.called("Child A").targets == ("running",)
        assert tries(barn) == [("running", True)]


class TestACardIsRemoved:
    FEWER = own.CARDS.replace("Zoé,eating,zoé-eating.jpg,Zoé is eating a pear.,,,pear,\n", "")

    def test_a_game_says_why_it_stops(self, barn, run, verbs):
        barn.do("start verbs hands=hidden; place verbs girl eating")
        change(barn, run, verbs, self.FEWER)
        assert (barn.phase, "cards-changed" in barn.lines) == ("idle", True)

    def test_a_practice_goes_on_and_undo_takes_back_its_last_try(self, barn, run, verbs):
        barn.do("practise say deck=verbs; place verbs girl running; tap")
        barn.do("place verbs zoé eating pear; hold")
        change(barn, run, verbs, self.FEWER)
        assert not barn.snapshot.practice.over
        barn.do("undo")
        assert tries(barn) == [("running", True)]


def test_her_words_are_shown_as_she_typed_them_and_named_as_ever(run, verbs, tmp_path):
    add(run, verbs, own.CARDS.replace(",running,", ",I,"), "--name", "My Verbs")
    assert "I, eating" in run("decks")
    assert "My Verbs" in run("decks")
    run("print", "--game", "my-verbs", "-o", pdf := tmp_path / "cards.pdf")
    words = PdfReader(io.BytesIO(pdf.read_bytes())).pages[0].extract_text().split()
    assert ("I" in words, "i" in words) == (True, False)
    (script := tmp_path / "one.barn").write_text("place my-verbs girl i")
    assert "The girl is running." in run("play", script)
