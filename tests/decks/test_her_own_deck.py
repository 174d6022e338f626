"""A deck that a therapist has added, at the table and in the report."""

import csv
import io
from contextlib import closing

import pytest

from firmware.messages.memory import Tagged
from hardware.virtual.mixer import SilentMixer
from tests.barn import STRANGER, Barn
from tests.decks import own

A_GAME = "start verbs players=2; place verbs girl eating; place verbs zoé eating pear; mark right"


class Listener(SilentMixer):
    def __init__(self):
        super().__init__()
        self.files = []

    def play(self, channel, clip):
        self.files.append(clip.path)


@pytest.fixture
def barn(run, verbs, data):
    run("decks", "add", verbs)
    with closing(Barn(folder=data, mixer=Listener())) as barn:
        yield barn


def tries(run):
    rows = csv.DictReader(io.StringIO(run("report", "--tries", "-").lstrip("\ufeff")))
    return [(r["deck"], r["activity"], r["preposition"], r["result"], r["picked"]) for r in rows]


def test_it_is_played_through_a_power_cut(barn, run):
    barn.do("start verbs players=2 hand-size=1; place verbs girl eating; power-cut")
    assert (barn.status.game, barn.door, barn.suit) == ("verbs", "verbs girl eating", "girl")
    barn.do("place verbs zoé running")
    assert (barn.door, barn.said("fit-a-card")) == ("verbs girl eating", True)
    barn.do("place verbs zoé eating pear; mark right")
    assert (barn.phase, barn.finished) == ("over", [1])
    assert tries(run) == [("verbs", "game", "eating", "right", "")]


def test_a_card_speaks_from_its_recording_or_is_to_be_read_out(barn, data):
    barn.do("place verbs girl running 2")
    assert barn.heard("The girl is running.")
    assert barn.mixer.files[-1].parent == data / "decks/verbs"
    assert "read-it-out" not in barn.lines
    barn.do("practise find deck=verbs targets=eating")
    sentence = barn.snapshot.to_read
    assert "is eating" in sentence
    assert barn.heard(sentence)
    assert "read-it-out" in barn.lines


def test_her_targets_choose_her_deck_and_each_first_pick_is_a_try(barn, run):
    run("children", "set", "Child A", "--targets", "Running,eating")
    barn.do("practise find child=Child A tries=2")
    first = barn.catalogue.piece(barn.status.wanted)
    wrong = next(p for p in barn.catalogue.game("verbs").pieces if p.kind != first.kind)
    barn.do(f"place {wrong}")
    assert "you-found" in barn.lines
    barn.do("power-cut; place wanted; wait 2; place wanted")
    assert barn.phase == "over"
    assert [row[:4] for row in tries(run)] == [
        ("verbs", "find", first.kind, "wrong"),
        ("verbs", "find", wrong.kind, "right"),
    ]
    assert tries(run)[0][4] == str(wrong)


def test_a_target_that_the_deck_lacks_is_named(barn, refused, data, tmp_path):
    (script := tmp_path / "a.barn").write_text("practise find deck=verbs targets=under,eating")
    assert "verbs has no 'under'" in refused("play", script, "--data-dir", data)


def test_the_menu_tags_it(barn):
    barn.open_menu("tag pieces", "one verbs", "zoé", "verbs zoé eating bun")
    assert barn.heard("Zoé is eating a bun.")
    barn.place(STRANGER)
    assert str(barn.store.database.tags()[STRANGER]) == "verbs zoé eating bun"


@pytest.mark.parametrize(
    "last",
    [
        "practise say deck=verbs; place verbs girl eating",
        "practise find deck=verbs",
        "practise do deck=verbs",
        "start verbs players=2 targets=eating,running",
        "start verbs players=2; place verbs girl eating",
    ],
)
def test_removing_it_under_the_barn_keeps_the_results_and_the_tags(barn, run, verbs, last):
    barn.store.save([Tagged(STRANGER, barn.catalogue.piece("verbs girl eating"))])
    barn.do(f"{A_GAME}; practise say deck=verbs; place verbs girl running; mark wrong; {last}")
    before = tries(run)
    run("decks", "remove", "verbs", "--yes")
    barn.look_at_the_disk()
    barn.do("wait 1; place tag 0BADCAFE; tap; hold; undo; wait 60; power-cut")
    assert barn.status.game != "verbs"
    assert (tries(run), len(before)) == (before, 2)
    assert "running" in run("report")
    assert "damage-found" not in barn.lines
    run("decks", "add", verbs)
    barn.look_at_the_disk()
    barn.wait(1)
    barn.do("practise say deck=verbs; place tag 0BADCAFE")
    assert barn.door == "verbs girl eating"


def test_adding_a_card_does_not_disturb_a_practice(barn, run, verbs):
    barn.do("practise find deck=verbs; place wanted")
    before = barn.status
    run("decks", "add", own.make(verbs, f"{own.CARDS}girl,hiding,bun.jpg,Boo!\n"), "--yes")
    barn.look_at_the_disk()
    barn.wait(1)
    assert (barn.status, len(barn.snapshot.tries)) == (before, 1)
    assert "hiding" in barn.catalogue.targets


def test_a_backup_takes_it_to_another_barn_that_is_running(barn, run, uno_moo, tmp_path):
    barn.do("practise say deck=verbs; place verbs girl running")
    run("backup", tmp_path / "backup.zip")
    with closing(Barn(folder=tmp_path / "other")) as other:
        uno_moo("restore", tmp_path / "backup.zip", "--data-dir", tmp_path / "other")
        other.look_at_the_disk()
        other.do("wait 1")
        assert other.door == "verbs girl running"
        other.do("mark wrong")
        assert other.heard("The girl is running.")


def test_her_text_stays_text(run, verbs, data, tmp_path):
    cards = own.CARDS.replace("girl,eating", "girl,=<b>{ $x }").replace("Look,", "<script>,")
    run("decks", "add", own.make(verbs, cards))
    run("children", "set", "Child A", "--targets", "=<b>{ $x }")
    with closing(Barn(folder=data)) as barn:
        barn.do("practise say child=Child A; place verbs girl =<b>{ $x }; mark wrong")
        assert barn.heard("<script>, the girl is eating.")
    assert tries(run) == [("verbs", "say", "'=<b>{ $x }", "wrong", "")]
    assert ",'=<b>" in run("report", "--csv", "-")
    for page in ("--html", "--home"):
        html = run("report", "--child", "Child A", page, "-")
        assert "=&lt;b&gt;{ $x }" in html
        assert "<script>" not in html


def test_another_deck_does_not_stand_in_while_hers_has_no_tags(run, verbs, data):
    run("decks", "add", verbs)
    with closing(Barn(folder=data, tagged=False)) as barn:
        barn.store.save([Tagged(STRANGER, barn.catalogue.piece("cat on"))])
        barn.do("power-cut; practise say targets=running")
        assert (barn.snapshot.practice, "tag-first" in barn.lines) == (None, True)


def test_finding_says_why_it_cannot_use_a_deck_with_no_pairs(run, verbs, data):
    cards = "subject,target,picture,sentence\ncat,c,bun.jpg,Cat.\ndog,d,bun.jpg,Dog.\n"
    run("decks", "add", own.make(verbs, cards))
    with closing(Barn(folder=data)) as barn:
        barn.do("practise find deck=verbs; place verbs cat c")
        assert (barn.snapshot.tries, "no-pairs" in barn.lines) == ((), True)


def test_a_target_that_is_only_kept_is_not_swapped_for_others(run, refused, verbs, data, tmp_path):
    run("decks", "add", own.make(verbs, f"{own.CARDS}girl,2,bun.jpg,Two.,,,,yes\n"))
    run("children", "set", "Child A", "--targets", "2")
    (script := tmp_path / "a.barn").write_text("practise do targets=2")
    assert "kept for checks" in refused("play", script, "--data-dir", data)
    with closing(Barn(folder=data)) as barn:
        barn.do("practise do child=Child A; mark right")
        assert barn.snapshot.tries == ()
        barn.do("practise do child=Child A check=on; mark right")
    assert tries(run) == [("verbs", "do", "2", "right", "")]
    assert run("report").splitlines()[1].split()[2] == "2"


def test_finding_says_when_a_target_can_never_be_asked_for(run, verbs, data):
    run("decks", "add", own.make(verbs, f"{own.CARDS}cat,sleeping,bun.jpg,Shh.\n"))
    with closing(Barn(folder=data)) as barn:
        barn.do("practise find targets=sleeping,running")
        assert "no-pairs" in barn.lines
