from contextlib import closing

import pytest

from tests.barn import Barn


def test_a_running_barn_notices_new_rules_and_keeps_the_others(uno_moo, tmp_path):
    with closing(Barn(folder=tmp_path)) as barn:
        uno_moo("rules", "set", "skunk=plain", "--data-dir", tmp_path)
        uno_moo("rules", "set", "Hands", "=", "HIDDEN", "--data-dir", tmp_path)
        barn.store.catch_up()
        barn.do("wait 1; tap; place red cow")
        assert (barn.door, barn.turn) == ("red cow", None)
    listed = uno_moo("rules", "--data-dir", tmp_path).out.split()
    assert {"hands=hidden", "skunk=plain", "dogs=off"} <= set(listed)


@pytest.mark.parametrize(
    ("word", "complaint"),
    [("hand=hidden", "did you mean 'hands'"), ("hands=open", "or hidden"), ("hands", "can be")],
)
def test_a_bad_rule_changes_nothing(uno_moo, refused, word, complaint):
    assert complaint in refused("rules", "set", "dogs=on", word)
    assert "dogs=off" in uno_moo("rules").out


def test_the_demo_plays_by_the_box(uno_moo):
    assert "We have a winner" in uno_moo("demo", "--hands", "hidden").out
