"""The report claims no more than it knows."""

from contextlib import closing
from random import Random

import pytest

from firmware.messages.practice import Goal, Mark
from firmware.store.opening import opened
from firmware.therapy import tries
from firmware.therapy.reports.chance import chance_of_such_a_change
from firmware.therapy.reports.tally import Progress, Score, shown_percent
from tests.barn import Barn
from tests.commands.test_report_evidence import part

FIND = "practise find child=Child A deck=places targets=on,under check=on"


@pytest.fixture
def barn(data):
    with closing(Barn(folder=data)) as barn:
        barn.do("date 2027-01-05")
        yield barn


def sittings(random, count, each, chance):
    return [Score(each, sum(random.random() < chance for _ in range(each))) for _ in range(count)]


class TestTheTrend:
    @pytest.mark.parametrize("chance", [0.3, 0.5, 0.7, 0.9])
    @pytest.mark.parametrize(("count", "each"), [(2, 5), (8, 10), (40, 20)])
    def test_is_seldom_named_for_a_child_who_never_changes(self, chance, count, each):
        random = Random(1)
        rows = [Progress(tuple(sittings(random, count, each, chance))) for _ in range(200)]
        assert sum(row.has_changed for row in rows) < len(rows) / 10

    def test_is_named_nine_times_in_ten_for_one_who_goes_from_40_to_80(self):
        random = Random(1)
        rows = [
            Progress((*sittings(random, 4, 10, 0.4), *sittings(random, 4, 10, 0.8)))
            for _ in range(1000)
        ]
        assert sum(row.has_changed for row in rows) >= 0.9 * len(rows)

    def test_is_fishers_test(self):
        """His tea taster got all eight cups right, which is one chance in 70 each way."""
        assert chance_of_such_a_change((4, 4), (4, 0)) == pytest.approx(2 / 70)

    def test_says_which_way(self, barn, run):
        for how in ("hold", "tap"):
            barn.do("practise do child=Child A targets=on tries=6")
            barn.do(f"wait 2; {how};" * 12)
        assert "up from 0% to 100%" in run("report")


@pytest.mark.parametrize(
    ("right", "out_of", "shown"), [(25, 34, 74), (39, 49, 79), (4, 5, 80), (43, 54, 79)]
)
def test_a_share_is_rounded_to_the_nearest_but_never_up_to_the_goal(right, out_of, shown):
    assert shown_percent(right, out_of, Goal(percent=80)) == shown


class TestChecks:
    @staticmethod
    def correct(barn, attempt, right):
        with opened(barn.store.database.folder, barn.catalogue) as database:
            tries.correct(database, "practice", 1, attempt.step, Mark(right))

    def test_a_right_try_that_is_corrected_counts_once(self, barn, run):
        barn.do(FIND + "; wait 2; place wanted" * 10)
        first = tries.all_tries(barn.store.database)[0]
        self.correct(barn, first, right=False)
        (checks,) = part(run, "checks")
        assert f"{first.target} Finding: Places 2027-01-05 baseline 80% (4/5) 0" in checks

    def test_a_wrong_try_that_is_corrected_is_no_confusion(self, barn, run):
        barn.do(FIND + "; wait 2; lift; place places bee on bucket" * 10)
        for attempt in tries.all_tries(barn.store.database):
            self.correct(barn, attempt, right=True)
        (checks,) = part(run, "checks")
        assert "on Finding: Places 2027-01-05 baseline 100% (5/5) 0" in checks

    def test_a_deck_with_kept_pictures_is_preferred(self, barn):
        barn.do("practise find targets=on,under check=on")
        assert (barn.status.game, "none-kept" in barn.lines) == ("places", False)

    def test_taught_pictures_are_owned_up_to_and_compared_only_with_their_own(self, barn, run):
        barn.do(FIND.replace("places", "prepositions"))
        assert "none-kept" in barn.lines
        barn.do("wait 2; place wanted;" * 10 + FIND + "; wait 2; place wanted" * 10)
        (checks,) = part(run, "checks")
        assert "Preposition UNO, taught pictures 2027-01-05 baseline" in checks
        assert checks.count("baseline") == 4

    def test_one_that_was_stopped_is_no_baseline(self, barn, run):
        barn.do(f"{FIND}; wait 2; place wanted; date 2027-01-12; {FIND}")
        barn.do("wait 2; place wanted;" * 10)
        (checks,) = part(run, "checks")
        assert "2027-01-05 stopped early" in checks
        assert checks.count("2027-01-12 baseline") == 2


def test_a_try_at_saying_leaves_the_finding_in_the_spreadsheet(barn, run):
    barn.do("practise find child=Child A targets=on tries=1; place wanted")
    barn.do("practise say child=Child A; place cat in; tap")
    rows = [row.split(",")[1] for row in run("report", "--csv", "-").splitlines()[1:]]
    assert (rows[:2], len(rows), rows[2].startswith("on ")) == (["in", "all"], 4, True)


def test_a_note_goes_with_the_tries_that_are_given_to_another_child(barn, run, data):
    run("children", "set", "Child B")
    barn.do("practise say child=Child A; place cat on; tap; place cat in; tap")
    with opened(data, barn.catalogue) as database:
        tries.set_note(database, "practice", 1, "Child A", "Quick today")
        steps = [attempt.step for attempt in tries.all_tries(database)]
        tries.give(database, "practice", 1, steps, "Child B")
    assert "Quick today" in run("report", "--child", "Child B", "--html", "-")
