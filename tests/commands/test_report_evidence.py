"""What the report adds to the tally: checks, picks, guessing, notes, and the sheet for home."""

import re
from contextlib import closing

import pytest

from tests.barn import Barn

SAY = "practise say child=Child A deck=places tries=2"
KEPT, TAUGHT = "place places bee in bucket", "place places bee in box"


@pytest.fixture
def barn(data):
    with closing(Barn(folder=data)) as barn:
        yield barn


def part(run, name, *options):
    """The words of each part of the page that has this class."""
    found = re.findall(
        rf'(?s)<article class="{name}">.*?</article>', run("report", "--html", "-", *options)
    )
    return [" ".join(re.sub("<.*?>", " ", each).split()) for each in found]


def test_checks_stand_apart_and_the_first_is_the_baseline(barn, run):
    run("children", "set", "Child A", "--targets", "in", "--days", "1", "--tries", "2")
    barn.do(f"date 2026-01-05; {SAY} check=on; {KEPT}; hold; lift; {KEPT}; hold")
    barn.do(f"date 2026-01-12; {SAY}; {TAUGHT}; tap; lift; {TAUGHT}; hold")
    barn.do(f"date 2026-02-02; {SAY} check=on; {KEPT}; tap; lift; {KEPT}; tap")
    (checks,) = part(run, "checks", "--from", "2026-02-01")
    assert "in Saying: Places 2026-01-05 baseline 0% (0/2) \u2013 2026-02-02 100% (2/2)" in checks
    table = [" ".join(row.split()) for row in run("report").splitlines()]
    assert table[1].startswith("Child A in yes Saying 2 50% 50% (1/2) not yet")
    assert table[2] == "Child A in yes Saying check (Places) 4 100% (2/2) baseline 0% (0/2)"
    assert "Child A,all,1,2,1,50" in run("report", "--csv", "-")
    rows = run("report", "--tries", "-").splitlines()
    assert [row.split(",", 11)[11] for row in rows[::2]] == [
        *("deck,check", "places,yes", "places,no", "places,yes")
    ]


def test_always_picking_one_card_does_not_pass_its_check(barn, run):
    barn.do("date 2026-01-05; practise find child=Child A deck=places targets=on,under check=on")
    barn.do("wait 2; lift; place places bee on bucket;" * 10)
    (checks,) = part(run, "checks")
    assert "on Finding: Places 2026-01-05 baseline 50% (5/10) 5" in checks
    assert "under Finding: Places 2026-01-05 baseline 0% (0/5) 0" in checks


def test_doing_has_a_goal_of_its_own(barn, run):
    run("children", "set", "Child A", "--targets", "behind", "--days", "1", "--tries", "2")
    barn.do("date 2026-01-05; practise do child=Child A tries=2; mark right; mark right")
    assert re.search(r"Doing:\s+goal met on 2026-01-05", run("report", "--html", "-"))
    assert "2026-01-05,Child A,do,behind,right,none,yes,no,practice 1,,,,no" in run(
        "report", "--tries", "-"
    )


def test_it_shows_which_was_picked_for_which_and_what_a_guess_would_get(barn, run):
    barn.do("practise find child=Child A targets=on,under,in tries=6; hold")
    barn.do("show cat on; show cat under; show cat in; tap")
    for _ in range(6):
        barn.do("wait 2; lift; place cat on")
        if barn.snapshot.practice.misses:
            barn.do("place wanted")
    (picks,) = part(run, "picks")
    for asked in ("on", "under", "in"):
        assert f" {asked} on \xd7 2" in picks
    last_cells = re.findall(r"<td>(\d+)<td>(\d+%)\s+</table>", run("report", "--html", "-"))
    assert last_cells == [("4", "33%"), ("0", "33%"), ("0", "33%")]


def test_a_note_is_one_childs_and_follows_them(barn, run, refused, data):
    barn.do("date 2026-01-05; practise do child=Child A,Child B tries=1; mark right; mark wrong")
    assert "--child" in refused("note", "practice", 1, "Tired", "--data-dir", data)
    run("note", "practice", 1, "Slip", "--child", "child a")
    run("note", "practice", 1, "Tired <today>", "--child", "child a")
    run("note", "practice", 1, "Had a cold.", "--child", "Child B")
    run("children", "rename", "Child A", "Child C")
    assert part(run, "notes", "--child", "Child C") == [
        "Notes Child C 2026-01-05, practice 1: Tired &lt;today&gt;"
    ]
    run("children", "merge", "Child B", "Child C")
    assert part(run, "notes")[0].endswith("Tired &lt;today&gt; Had a cold.")
    run("children", "erase", "Child C")
    assert not any(b"a cold" in path.read_bytes() for path in data.glob("barn.db*"))


def test_a_note_may_hold_a_joined_emoji(barn, run):
    barn.do("practise do child=Child A; mark right")
    run("note", "practice", 1, note := "With \U0001f469\u200d\U0001f467")
    assert part(run, "notes")[0].endswith(note)


def test_an_empty_note_removes_it_and_a_long_one_is_refused(barn, run, refused, data):
    barn.do("practise do child=Child A; mark right")
    run("note", "practice", 1, "Tired")
    assert "500" in refused("note", "practice", 1, "z" * 501, "--data-dir", data)
    run("note", "practice", 1, "")
    assert part(run, "notes") == []


def test_the_sheet_for_home_has_the_pictures_last_used_and_no_kept_one(barn, run, refused, data):
    run("children", "set", "Child A")
    sheet = ("report", "--child", "Child A", "--home", "-")
    assert "targets" in refused(*sheet, "--data-dir", data)
    run("children", "set", "Child A", "--targets", "in,under")
    assert "The girl is under the chair." in run(*sheet)
    barn.do(f"{SAY}; {TAUGHT}; tap")
    page = run(*sheet)
    assert (page.count("<img"), page.count("<li>")) == (8, 3)
    assert "The bee is under the table." in page
    assert "bucket" not in page
