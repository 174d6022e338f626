"""Tries sorted by child, by preposition, and into finding and saying."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from engine.games import all_pictures
from firmware.messages.names import identity
from firmware.messages.practice import Activity, Child, Goal
from firmware.reports.days import Day, When, by_day, days_of_finding, goal_met
from firmware.reports.progress import Progress, progress_of
from firmware.store.tries import Sitting, Try

ACTIVITIES = (Activity.FIND, Activity.SAY)


@dataclass(frozen=True)
class Tally:
    """One child's tries in the range at finding one preposition, or at saying it."""

    preposition: str
    activity: Activity
    days: list[Day]
    # From all tries up to the end of the range, so it can lie before the range.
    met: When | None

    @cached_property
    def tries(self) -> tuple[Try, ...]:
        return tuple(attempt for day in self.days for attempt in day.tries)

    @cached_property
    def progress(self) -> Progress:
        return progress_of(self.tries)


@dataclass(frozen=True)
class ChildReport:
    # None for a seat that nobody named, which has one sitting and no targets.
    name: str | None
    targets: tuple[str, ...]
    goal: Goal
    tries: tuple[Try, ...]
    # For every preposition and activity, whether or not it was tried.
    tallies: tuple[Tally, ...]

    @cached_property
    def days(self) -> list[Day]:
        return by_day(self.tries)

    @cached_property
    def said(self) -> Progress:
        """A try in a game is a sentence said."""
        return progress_of(t for t in self.tries if t.activity != "find")

    @cached_property
    def found(self) -> Progress:
        return progress_of(t for t in self.tries if t.activity == "find")

    @property
    def unsure(self) -> list[Sitting]:
        return list(dict.fromkeys(t.sitting for t in self.tries if not t.sitting.sure))


def since(first: date | None, tries: Iterable[Try]) -> tuple[Try, ...]:
    return tuple(t for t in tries if not first or (t.sitting.day and t.sitting.day >= first))


def by_child(
    tries: Iterable[Try], roster: Iterable[Child], first: date | None
) -> tuple[ChildReport, ...]:
    """Those with a try on or after `first`: the named by name, and then the unnamed seats."""
    known = {identity(child.name): child for child in roster}
    named: dict[str, list[Try]] = {}
    unnamed: dict[tuple[str, int, int], list[Try]] = {}
    for attempt in tries:
        if attempt.child:
            named.setdefault(identity(attempt.child), []).append(attempt)
        else:
            unnamed.setdefault(
                (attempt.sitting.what, attempt.sitting.number, attempt.seat), []
            ).append(attempt)
    reports = [
        *(
            _report(known.get(key) or Child(own[-1].child or ""), own, first)
            for key, own in sorted(named.items())
        ),
        *(_report(Child(""), own, first) for own in unnamed.values()),
    ]
    return tuple(report for report in reports if report.tries)


def _report(child: Child, tries: Sequence[Try], first: date | None) -> ChildReport:
    kinds = all_pictures()
    targets = tuple(k for k in kinds if k in (child.targets or kinds)) if child.name else ()
    found = by_day(t for t in tries if t.activity == "find")
    said = [t for t in tries if t.activity != "find"]

    def tally(kind: str, activity: Activity) -> Tally:
        if activity is Activity.FIND:
            days = days_of_finding(kind, found)
        else:
            days = by_day(t for t in said if t.preposition == kind)
        met = goal_met(days, child.goal) if kind in targets else None
        in_range = [day for day in days if not first or (day.day and day.day >= first)]
        return Tally(kind, activity, in_range, met)

    tallies = tuple(tally(kind, activity) for kind in kinds for activity in ACTIVITIES)
    return ChildReport(child.name or None, targets, child.goal, since(first, tries), tallies)
