"""Each try keeps the day on which it was made, wherever a phone says that it is."""

import shutil
from contextlib import closing
from datetime import UTC, datetime

import pytest

from firmware.messages.days import zone_called
from firmware.messages.requests import SetDate
from firmware.therapy.tries import all_tries
from tests.barn import Barn
from tests.store.test_old_databases import FIXTURES

# It is still the 2nd in California.
NIGHT = datetime(2027, 3, 3, 1, tzinfo=UTC)
A_TRY = "practise say child=Child A; place cat on; tap"


@pytest.fixture
def barn(data):
    with closing(Barn(folder=data)) as barn:
        yield barn


def visit(barn, zone, **more):
    barn.request(SetDate(NIGHT.timestamp(), zone, **more))


def days(barn):
    return [str(attempt.sitting.day) for attempt in all_tries(barn.store.database)]


def test_the_first_phone_sets_the_zone_and_a_later_one_must_be_told_to(barn):
    visit(barn, "America/Los_Angeles")
    visit(barn, "Atlantic/Reykjavik")
    assert barn.snapshot.preferences.zone == "America/Los_Angeles"
    visit(barn, "Atlantic/Reykjavik", change_zone=True)
    assert barn.snapshot.preferences.zone == "Atlantic/Reykjavik"


def test_a_change_of_zone_moves_only_the_tries_to_come(barn):
    barn.calendar.set(NIGHT, barn.clock.now())
    visit(barn, "America/Los_Angeles")
    barn.do(A_TRY)
    visit(barn, "Europe/Rome", change_zone=True)
    barn.do(A_TRY)
    assert days(barn) == ["2027-03-02", "2027-03-03"]


def test_tries_from_older_releases_keep_the_day_that_they_showed(tmp_path):
    shutil.copy(FIXTURES / "version-3.db", tmp_path / "barn.db")
    with closing(Barn(folder=tmp_path, tagged=False)) as barn:
        before = days(barn)
        visit(barn, "Pacific/Kiritimati")
        assert days(barn) == before != []


def test_a_day_can_still_be_put_right(barn, run):
    barn.do(f"date 2027-03-02; {A_TRY}")
    run("dates", "set", "practice", 1, "2027-02-01")
    assert days(barn) == ["2027-02-01"]


@pytest.mark.parametrize("name", ["Asia/Calcutta", "Europe/Kiev", "America/Buenos_Aires"])
def test_chromes_old_names_are_known_where_the_system_lacks_them(name, monkeypatch):
    monkeypatch.setattr("zoneinfo._tzpath.TZPATH", ())
    assert zone_called(name).utcoffset(NIGHT)
