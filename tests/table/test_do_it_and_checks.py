"""Practice with real things, and checks in which the barn teaches nothing."""

from contextlib import closing

import pytest

from firmware.messages.practice import Cue, Mark
from firmware.therapy.tries import all_tries
from tests.barn import Barn


def tries(barn):
    return [(t.activity, t.target, t.mark) for t in all_tries(barn.store.database)]


def test_do_it_needs_no_tags_and_is_marked_like_say_it():
    with closing(Barn(tagged=False)) as barn:
        barn.do("practise do child=Child A targets=behind tries=3")
        assert (barn.phase, barn.heard("Put the cow behind the barn.")) == ("do", True)
        barn.do("tap; wait 3; power-cut")
        barn.forget()
        barn.do("hold")
        assert barn.said("together", "do-sheep-behind", "do-pig-behind")
        barn.do("mark right cue=hint")
        assert barn.phase == "over"
        marks = Mark(True), Mark(False), Mark(True, Cue.HINT)
        assert tries(barn) == [("do", "behind", mark) for mark in marks]


def test_in_do_it_mashing_is_one_mark_and_a_figure_on_the_door_is_none(barn):
    barn.do("practise do; wait 3; place red cow; tap; tap; tap; tap; tap; tap")
    assert len(tries(barn)) == 1


def test_a_mark_in_do_it_can_be_taken_back(barn):
    barn.do("practise do targets=on,under; wait 3")
    asked = barn.snapshot.practice.card
    barn.do("tap; power-cut; undo; mark wrong")
    assert tries(barn) == [("do", asked.kind, Mark(False))]


def test_each_target_gets_its_share_of_do_it(barn):
    barn.do("practise do child=Child A targets=on,under,in;" + "mark right;" * 15)
    assert barn.phase == "over"
    assert sorted(target for _, target, _ in tries(barn)) == sorted(["on", "under", "in"] * 5)


def test_with_a_deck_of_sentences_the_child_acts_one_out(barn):
    barn.do("practise do deck=places targets=in check=on")
    assert (barn.heard("is in the bucket."), "act-it-out" in barn.lines) == (True, True)


@pytest.mark.parametrize(
    ("activity", "right", "wrong"),
    [
        ("find", "place wanted", "place cat between"),
        ("say", "place cat on; tap", "place cat under; hold"),
        ("do", "tap", "hold"),
    ],
)
def test_in_a_check_nothing_tells_a_child_who_was_right_from_one_who_was_wrong(
    barn, activity, right, wrong
):
    deck = "" if activity == "do" else "deck=prepositions"
    barn.do(f"practise {activity} {deck} targets=on,under tries=2 check=on; wait 2; power-cut")
    barn.forget()
    barn.do(f"{right}; wait 5; {wrong}")
    assert barn.phase == "over"
    assert [mark.right for *_, mark in tries(barn)] == [True, False]
    asking = ("find-", "do-", "pick-a-card", "how-to-mark")
    told = [line for line in barn.lines if not line.startswith(asking)]
    assert told == ["thank-you", "thank-you", "check-done"]
    assert not {"yes", "oops", "fanfare"} & set(barn.sounds)
    assert all(attempt.check for attempt in all_tries(barn.store.database))


def test_what_is_only_for_fun_is_no_check(barn):
    with pytest.raises(Exception, match="only for fun"):
        barn.do("practise song check=on")
