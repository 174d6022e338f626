import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from firmware.messages.names import clip_name
from firmware.messages.requests import ResumeGame, SetDate
from firmware.store import recordings
from firmware.store.calendar import Calendar
from firmware.therapy.tries import all_tries
from tests.barn import Barn

GAME = (
    "start prepositions players=2; place girl on; place girl in; hold; tap; place cat in; hold; tap"
)
PRACTICE = "practise say child=Child A tries=2; place dog under; mark wrong"


@pytest.fixture
def on(uno_moo, tmp_path):
    return lambda *args: uno_moo(*args, "--data-dir", tmp_path)


@pytest.fixture
def barn(on, tmp_path):
    on("names", "set", "Child A", "Child B")
    with closing(Barn(folder=tmp_path)) as barn:
        yield barn


def who_tried(barn):
    return [attempt.child for attempt in all_tries(barn.store.database)]


def test_the_roster_keeps_targets_and_goals(on):
    on("children", "set", "Child", "A", "--targets", "Under, next-to", "--percent", 90)
    listed = on("children", "set", "child a", "--cue", "hint", "--tries", 7).out
    assert listed.splitlines()[1].split()[2:] == ["next", "to,under", "90%", "3", "hint", "7"]


def test_seats_stay_through_a_false_start_and_for_the_next_game(barn):
    barn.do(f"start moo players=2; place red cow; {GAME}; {GAME}")
    assert who_tried(barn) == ["Child A", "Child B"] * 2


def test_a_curly_apostrophe_makes_no_second_child(on, barn):
    barn.do(
        "practise say child=O'A; place cat on; tap; practise say child=o\u2019a; place cat in; tap"
    )
    assert who_tried(barn) == ["O'A", "O'A"]
    assert len(on("children").out.splitlines()) == 4


def test_records_are_merged_and_renamed_beside_a_running_practice(on, barn):
    barn.do(f"{GAME}; {PRACTICE}")
    on("children", "merge", "Child A", "Child B")
    on("children", "rename", "child b", "Child C")
    barn.look_at_the_disk()
    barn.do("place dog on; tap")
    assert who_tried(barn) == ["Child C"] * 4


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (("set", "A", "--targets", "undr"), "did you mean 'under'"),
        (("set", " "), "needs a name"),
        (("rename", "Child A", "child b"), "merge the two"),
        (("merge", "Child A", "Z"), "nobody is called"),
    ],
)
def test_bad_input_gets_one_line(refused, barn, tmp_path, args, complaint):
    assert complaint in refused("children", *args, "--data-dir", tmp_path)


def test_erasing_leaves_no_name_recording_or_result_in_any_file(on, barn, tmp_path):
    barn.do(f"{GAME}; {PRACTICE}")
    for place in ("sounds", "voices/names"):
        (tmp_path / place).mkdir(parents=True)
        (tmp_path / place / "name-child-a.ogg").touch()
    (tmp_path / "barn.db.damaged-1").write_bytes((tmp_path / "barn.db").read_bytes())
    assert "backups" in on("names", "erase", "child a").out
    barn.do("place dog on; tap; wait 1")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [p for p in files if b"child a" in p.read_bytes().lower() or "child-a" in p.name] == []
    assert who_tried(barn) == ["Child B"]
    script = on("history", 1).out.replace("wait 1\n", "")
    assert "place girl in\ntap\nplace cat in\nhold\ntap" in script


def test_erasing_does_not_claim_success_while_a_reader_keeps_the_name(
    on, barn, tmp_path, monkeypatch
):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, timeout=0, **k))
    with closing(connect(tmp_path / "barn.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM names").fetchall()
        result = on("children", "erase", "Child A")
    assert (result.status, "another program" in result.err) == (1, True)
    on("children", "erase", "Child A")
    assert not any(b"Child A" in path.read_bytes() for path in tmp_path.iterdir())


def test_without_network_time_dates_are_unsure_until_a_phone_or_a_grown_up_says(on, barn):
    barn.calendar = Calendar(has_network_time=lambda: False)
    barn.do(f"power-cut; {GAME}")
    barn.calendar = Calendar(has_network_time=lambda: False)
    barn.do(f"power-cut; {PRACTICE}")
    assert [line.split()[3] for line in on("dates").out.splitlines()[1:]] == ["no", "no"]
    barn.request(SetDate(datetime(2031, 3, 4, 12, tzinfo=UTC).timestamp()))
    on("dates", "set", "game", 1, "2031-03-01")
    assert [line.split() for line in on("dates").out.splitlines()[1:]] == [
        ["game", "1", "2031-03-01", "yes", "2"],
        ["practice", "1", "2031-03-04", "yes", "1"],
    ]


def test_a_try_has_its_own_day_and_only_the_unsure_ones_are_corrected(on, barn):
    barn.do(f"date 2026-03-01; {GAME}; date 2026-03-08; place dog in; tap; {PRACTICE}")
    barn.calendar = Calendar(has_network_time=lambda: False)
    barn.do("power-cut; place cat on; mark right")
    on("dates", "set", "practice", 1, "2026-03-15")
    sittings = [attempt.sitting for attempt in all_tries(barn.store.database)]
    assert [(s.day.day, s.sure) for s in sittings] == [(day, True) for day in (1, 1, 8, 8, 15)]


def test_days_are_those_of_the_phone(on, barn):
    afternoon = datetime(2026, 3, 2, 23, 59, 58, tzinfo=UTC)
    barn.request(SetDate(afternoon.timestamp(), "America/Los_Angeles"))
    barn.calendar.set(afternoon, barn.clock.now())
    barn.do(f"{PRACTICE}; wait 5; place cat on; mark right")
    assert {t.sitting.day for t in all_tries(barn.store.database)} == {date(2026, 3, 2)}
    assert "America/Los_Angeles" in on("doctor", "--virtual").out


@pytest.mark.parametrize(("now", "status"), [(datetime.now(UTC), 2), (None, 0)])
def test_a_date_in_the_future_is_refused_if_today_is_known(on, barn, monkeypatch, now, status):
    monkeypatch.setattr("firmware.cli.children.known_time", lambda: now)
    barn.do(PRACTICE)
    assert on("dates", "set", "practice", 1, date.today() + timedelta(days=2)).status == status


def test_changing_one_child_leaves_the_others_practice_and_the_game_put_aside(on, barn):
    barn.do(f"{GAME}; practise say child=Child A,Child B,Child C; place cat on; tap; place dog on")
    on("children", "erase", "Child B")
    on("children", "rename", "Child A", "Child D")
    barn.look_at_the_disk()
    barn.do("wait 1; place cat in; tap; place cat on; tap")
    assert who_tried(barn) == ["Child D", "Child D", "Child C", "Child D"]
    barn.request(ResumeGame())
    assert barn.door == "cat in"


def test_a_merge_leaves_nobody_in_two_seats(on, barn):
    barn.do(f"{GAME}; practise say child=Child A,Child B")
    on("children", "merge", "Child A", "Child B")
    barn.look_at_the_disk()
    barn.wait(1)
    names, practice = barn.snapshot.names, barn.snapshot.practice
    assert (names.last, names.next, len(practice.children)) == ({2: "Child B"}, {2: "Child B"}, 1)
    assert who_tried(barn) == ["Child B"] * 2


def test_erasing_keeps_a_game_that_has_a_damaged_move(on, barn):
    barn.do(f"{GAME}; {PRACTICE}")
    barn.store.database.sql.execute("UPDATE moves SET facts = '' WHERE step = 1")
    on("children", "erase", "Child A")
    assert "player 1, Child B" in on("history").out


@pytest.mark.parametrize("first", [0, 1])
def test_names_that_differ_by_a_hyphen_have_a_recording_each(on, tmp_path, first):
    """The child who is listed first has a recording under the plain name."""
    names = ["Mary Jane", "Mary-Jane"]
    on("children", "set", names[first])
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "name-mary-jane.wav").touch()
    on("children", "set", names[1 - first])
    with closing(Barn(folder=tmp_path)) as barn:
        barn.do(f"practise say child={','.join(names)}; wait 5; place cat on; tap")
        assert [name for name in names if barn.heard(f"{name}!")] == [names[first]]
    on("children", "erase", names[1 - first])
    assert len(list(tmp_path.glob("sounds/*"))) == 1
    on("children", "erase", names[first])
    assert not list(tmp_path.glob("sounds/*"))


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Jos\u00e9", "Name-Jose\u0301"),
        ("Jo\u200bs\u00e9\u200e", "name-jos\u00e9"),
        ("O\u2019A", "name-o'a"),
        ("\U0001f404" * 40, None),
    ],
)
def test_a_recording_is_found_and_erased_however_the_name_is_spelt(on, tmp_path, name, stem):
    on("children", "set", name)
    recordings.save(tmp_path, [stem or clip_name(name)], b"")
    with closing(Barn(folder=tmp_path)) as barn:
        barn.do(f"practise say child={name},B")
        assert barn.said(clip_name(name), "turn-you")
    on("children", "erase", name)
    assert not list(tmp_path.glob("sounds/*"))


@pytest.mark.parametrize(
    "typed",
    [
        "Child\u200b A,Child\u00a0B\ufe0f",
        '"Child A","Child B"',
        '"Child A, Child B"',
        "\u201cChild A\u201d, 'Child B'",
    ],
)
def test_quotes_and_unseen_characters_make_no_second_child(barn, typed):
    barn.do(f"practise say child={typed}; place cat on; tap; place cat in; tap")
    assert who_tried(barn) == barn.store.database.roster().names == ["Child A", "Child B"]
