"""Worked cases for the date on which a goal is met."""

from datetime import date

import pytest

from firmware.assembly.installed import installed
from firmware.messages.languages import languages
from firmware.messages.practice import Child, Cue, Goal, Mark, Skill
from firmware.speech.language import language
from firmware.therapy.reports.forms import as_page
from firmware.therapy.reports.tally import When, by_child
from firmware.therapy.tries import Sitting, Try

MARKS = {
    "r": Mark(True),
    "h": Mark(True, Cue.HINT),
    "c": Mark(True, Cue.CHOICE),
    "w": Mark(False),
}
USUAL = Goal(80, 3, Cue.NONE, tries=1)


def on(day, marks, activity="say", preposition="under", sure=True):
    """A number is a day of January 2027."""
    sitting = Sitting("practice", 7, date(2027, 1, day) if isinstance(day, int) else day, sure)
    return [
        Try(
            "Child A",
            1,
            sitting,
            activity,
            Skill.FIND if activity == "find" else Skill.SAY,
            preposition,
            MARKS[m],
            None,
            "prepositions",
            0,
        )
        for m in marks
    ]


def picked(day, asked, *kinds):
    """Tries at finding, by the preposition of each first pick."""
    (first,) = on(day, "r", "find", asked)
    return [first._replace(mark=Mark(k == asked), picked_target=k) for k in kinds]


def report(sittings, goal=USUAL):
    tries = [attempt for sitting in sittings for attempt in sitting]
    return by_child(tries, [Child("Child A", ("under",), goal)], None, installed(), {})


def met(sittings, goal=USUAL):
    return {(t.target, t.skill): t.met for t in report(sittings, goal)[0].tallies if t.met}


CASES = {
    "exactly 80% is enough": ([on(d, "rrrrw") for d in (4, 5, 6)], USUAL, 6),
    "two days are too few": ([on(4, "r"), on(5, "r")], USUAL, None),
    "days without practice end no run": ([on(4, "r"), on(11, "r"), on(25, "r")], USUAL, 25),
    "a poor day starts it again": ([on(d, m) for d, m in enumerate("rrwrrr", 1)], USUAL, 6),
    "the first run stands": ([on(d, m) for d, m in enumerate("rrrwrrr", 1)], USUAL, 3),
    "79.6% is not 80%": ([on(4, "r" * 39 + "w" * 10)], Goal(80, 1, tries=1), None),
    "two of three is not 67%": ([on(4, "rrw")], Goal(67, 1, tries=1), None),
    "29 of 100 is 29%": ([on(4, "r" * 29 + "w" * 71)], Goal(29, 1, tries=1), 4),
    "three sittings are one day": ([on(4, "r")] * 3, USUAL, None),
    "a day's sittings are added up": ([on(4, "w"), on(4, "rrrr", "game")], Goal(80, 1, tries=1), 4),
    "help counts against it": ([on(4, "rrrhh")], Goal(80, 1, tries=1), None),
    "allowed help counts for it": ([on(4, "rrhhc")], Goal(80, 1, Cue.HINT, tries=1), 4),
    "more help than allowed does not": ([on(4, "rrhcc")], Goal(80, 1, Cue.HINT, tries=1), None),
    "finding is apart": ([on(4, "r"), on(5, "w", "find"), on(6, "r")], Goal(80, 2, tries=1), 6),
    "targets are apart": (
        [on(4, "r"), on(5, "w", "say", "on"), on(6, "r")],
        Goal(80, 2, tries=1),
        6,
    ),
    "only a target has a goal": ([on(4, "r", "say", "on")], Goal(80, 1, tries=1), None),
    "a day of four tries is no day": ([on(4, "rrrr")], Goal(80, 1), None),
    "and ends no run": ([on(4, "rrrrr"), on(5, "wwww"), on(6, "rrrrr")], Goal(80, 2), 6),
    "a lost date is no day": ([on(None, "r"), on(4, "r"), on(5, "r")], USUAL, None),
}


@pytest.mark.parametrize(("sittings", "goal", "day"), CASES.values(), ids=CASES)
def test_the_goals_date(sittings, goal, day):
    expected = {("under", "say"): When(date(2027, 1, day), True)} if day else {}
    assert met(sittings, goal) == expected


@pytest.mark.parametrize(
    ("when_asked_for_on", "is_met"),
    [
        ((), False),
        (("under",), False),
        (("on",), True),
        (("in",), True),
        (("on", "under"), True),
        (("on", "under", "under"), False),
    ],
)
def test_finding_counts_only_if_the_target_was_told_apart(when_asked_for_on, is_met):
    day = [picked(4, "under", *["under"] * 5), picked(4, "on", *when_asked_for_on)]
    assert bool(met(day, Goal(80, 1))) == is_met


def test_a_day_with_no_contrast_ends_no_run_unless_it_was_poor():
    def day(number, *contrast, kind="under"):
        return picked(number, "under", *[kind] * 5) + picked(number, "on", *contrast)

    assert met([day(4, "on"), day(5), day(6, "on")], Goal(80, 2))
    assert not met([day(4, "on"), day(5, kind="in"), day(6, "on")], Goal(80, 2))


def test_an_unsure_day_in_the_run_makes_the_goals_date_unsure():
    sittings = [on(4, "r", sure=False), on(5, "r"), on(6, "r")]
    assert met(sittings) == {("under", "say"): When(date(2027, 1, 6), False)}


def test_unsure_dates_are_marked_and_the_range_runs_forwards():
    sittings = [on(4, "r"), on(date(1970, 1, 1), "r", sure=False), on(None, "w", sure=False)]
    sheet = as_page(report(sittings), language("en", installed())).decode()
    assert "1970-01-01* to 2027-01-04." in sheet
    assert all(words in sheet for words in ("unknown*", "practice 7", "uno-moo dates set"))
    assert "dates set" not in as_page(report(sittings[:1]), language("en", installed())).decode()


def test_the_sheet_counts_the_help_and_lists_other_prepositions():
    sheet = as_page(
        report([on(4, "rrrhhcw"), on(4, "rw", "game", "in")]), language("en", installed())
    ).decode()
    assert "<td>3/7<td>43%<td>3<td>2<td>1<td>0<td>1" in sheet
    assert "1 of 2 unaided" in sheet
    assert "a tally, and no assessment" in sheet


@pytest.mark.parametrize("code", languages())
def test_each_goal_has_its_own_words(code):
    goals = [Goal(80, days, cue) for days in (1, 3) for cue in Cue]
    assert len(
        {as_page(report([on(4, "w")], goal), language(code, installed())) for goal in goals}
    ) == len(goals)
