"""The tally of the children's tries, and the day on which each goal was met.

Tries are sorted by child, by target, and by skill. Then they are counted in two ways. By `Day`,
they are held against the goal: a day counts only if it has enough tries, and in finding only if the
child also told the target from another. By sitting, which is one game or one practice, they give
the `Progress`: the share that was right with no help, and its trend.

A check's tries are in neither count. Each whole check stands beside the first with the same deck,
which is the baseline.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby, product
from typing import NamedTuple

from firmware.decks.catalogue import Catalogue
from firmware.messages.memory import What
from firmware.messages.names import identity, tidy
from firmware.messages.practice import Child, Cue, Goal, Mark, Skill
from firmware.store.database import Database
from firmware.store.grouping import grouped
from firmware.therapy.reports.chance import UNLIKELY, chance_of_such_a_change
from firmware.therapy.tries import Sitting, Try, all_tries, notes


class When(NamedTuple):
    """A date as the report gives it. `day` is None if its record was lost."""

    day: date | None
    sure: bool


@dataclass(frozen=True)
class Day:
    day: date | None
    tries: tuple[Try, ...]
    # In finding: the first picks of this target when another was asked for, and whether the
    # child ever passed it over for the one that was.
    mistaken: int = 0
    told_apart: bool = True

    @property
    def out_of(self) -> int:
        return len(self.tries) + self.mistaken

    @property
    def when(self) -> When:
        return When(self.day, all(attempt.sitting.sure for attempt in self.tries))

    @property
    def wrong(self) -> int:
        return sum(not attempt.mark.right for attempt in self.tries)

    @property
    def primed(self) -> int | None:
        """None if it was recorded for none of the tries."""
        known = [attempt.primed for attempt in self.tries if attempt.primed is not None]
        return sum(known) if known else None

    @property
    def chance(self) -> int | None:
        return chance_of(self.tries)

    def right_with(self, cue: Cue) -> int:
        return self._marks[Mark(True, cue)]

    def counted(self, goal: Goal) -> int:
        """The right tries that had no more help than the goal allows."""
        return sum(self.right_with(cue) for cue in Cue if cue.level <= goal.cue.level)

    def percent(self, goal: Goal) -> int:
        return shown_percent(self.counted(goal), self.out_of, goal)

    def meets(self, goal: Goal) -> bool:
        return self.counts(goal) and self._is_accurate(goal)

    def counts(self, goal: Goal) -> bool:
        """A day that proves nothing either way neither adds to a run nor ends one."""
        return len(self.tries) >= goal.tries and (self.told_apart or not self._is_accurate(goal))

    @cached_property
    def _marks(self) -> Counter[Mark]:
        return Counter(attempt.mark for attempt in self.tries)

    def _is_accurate(self, goal: Goal) -> bool:
        return 100 * self.counted(goal) >= goal.percent * self.out_of


def shown_percent(right: int, out_of: int, goal: Goal) -> int:
    """It is rounded to the nearest, except that 79.6% never shows as a goal of 80%."""
    nearest = round(100 * right / out_of)
    return nearest - (nearest == goal.percent and 100 * right < goal.percent * out_of)


def chance_of(tries: Iterable[Try]) -> int | None:
    """The per cent that guessing would get right, where the barn knew how many targets were out."""
    known = [1 / attempt.choices for attempt in tries if attempt.choices]
    return round(100 * sum(known) / len(known)) if known else None


def by_day(tries: Iterable[Try]) -> list[Day]:
    """The days are in the calendar's order. Tries with no date come first."""
    groups = grouped(tries, lambda attempt: attempt.sitting.day)
    return [Day(day, tuple(groups[day])) for day in sorted(groups, key=lambda d: d or date.min)]


def days_of_finding(target: str, found: Sequence[Day]) -> list[Day]:
    """`found` has all the child's finding, since the other questions bear on this target."""
    days = []
    for day in found:
        if own := tuple(t for t in day.tries if t.target == target):
            others = [t for t in day.tries if t.target != target]
            missed_with = [t.picked_target for t in others if t.picked_target and not t.mark.right]
            passed_over = any(t.mark.right for t in others) or set(missed_with) - {target}
            days.append(Day(day.day, own, missed_with.count(target), bool(passed_over)))
    return days


def goal_met(days: Sequence[Day], goal: Goal) -> When | None:
    """The last day of the first run that is long enough. It is unsure if any day of the run is."""
    run: list[Day] = []
    # Tries with no date have no place in the order, so they neither add to a run nor end one.
    for day in (day for day in days if day.day and day.counts(goal)):
        run = [*run, day] if day.meets(goal) else []
        if len(run) == goal.days:
            return When(day.day, all(each.when.sure for each in run))
    return None


class Score(NamedTuple):
    """One game's tries, or one practice's."""

    tries: int
    unaided: int

    @property
    def percent(self) -> int:
        return round(100 * self.unaided / self.tries)


def total(scores: Sequence[Score]) -> Score:
    return Score(sum(score.tries for score in scores), sum(score.unaided for score in scores))


@dataclass(frozen=True)
class Progress:
    sittings: tuple[Score, ...]

    @property
    def tries(self) -> int:
        return self.score.tries

    @property
    def unaided(self) -> int:
        return self.score.unaided

    @property
    def score(self) -> Score:
        return total(self.sittings)

    @property
    def halves(self) -> tuple[Score, Score] | None:
        """The earlier half of the sittings, and the later half."""
        half = len(self.sittings) // 2
        return (total(self.sittings[:half]), total(self.sittings[half:])) if half else None

    @property
    def has_changed(self) -> bool:
        return self.halves is not None and chance_of_such_a_change(*self.halves) < UNLIKELY


def progress_of(tries: Iterable[Try]) -> Progress:
    sittings = groupby(tries, key=lambda attempt: attempt.sitting)
    marks = ([attempt.mark for attempt in group] for _, group in sittings)
    return Progress(tuple(Score(len(each), each.count(Mark(right=True))) for each in marks))


@dataclass(frozen=True)
class Tally:
    """One child's tries in the range at one target, in one skill."""

    target: str
    skill: Skill
    days: list[Day]
    # From all tries up to the end of the range, so it can lie before the range.
    met: When | None

    @cached_property
    def tries(self) -> tuple[Try, ...]:
        return tuple(attempt for day in self.days for attempt in day.tries)

    @cached_property
    def progress(self) -> Progress:
        return progress_of(self.tries)


class Check(NamedTuple):
    """One child's tries at one target in one check."""

    sitting: Sitting
    # As on a `Day`, each pick of this target when another was asked for is one more wrong try.
    score: Score
    mistaken: int
    chance: int | None


class Checks(NamedTuple):
    target: str
    skill: Skill
    # Empty for tasks with the figures.
    deck: str
    # Whether the deck keeps pictures of this target for checks. None if there is no such deck.
    has_kept: bool | None
    # The first whole one of all, so it can lie before the range.
    baseline: Check | None
    later: list[Check]
    stopped_early: list[Check]


class Note(NamedTuple):
    sitting: Sitting
    text: str


@dataclass(frozen=True)
class ChildReport:
    # None for a seat that nobody named, which has one sitting and no targets.
    name: str | None
    targets: tuple[str, ...]
    goal: Goal
    tries: tuple[Try, ...]
    # For each target and skill, whether or not it was tried.
    tallies: tuple[Tally, ...]
    checks: tuple[Checks, ...]
    notes: tuple[Note, ...]

    @cached_property
    def days(self) -> list[Day]:
        return by_day(self.tries)

    @cached_property
    def said(self) -> Progress:
        """A try in a game is a sentence said."""
        return self.progress(Skill.SAY)

    def progress(self, skill: Skill) -> Progress:
        return progress_of(t for t in self.tries if t.skill is skill and not t.check)

    def picks(self, *, check: bool) -> Counter[tuple[str, str]]:
        """How often each target was picked first, by the one that was asked for."""
        own = (attempt for attempt in self.tries if attempt.check == check)
        return Counter((t.target, t.picked_target) for t in own if t.picked_target)

    @property
    def unsure(self) -> list[Sitting]:
        return list(dict.fromkeys(t.sitting for t in self.tries if not t.sitting.sure))


def since(first: date | None, tries: Iterable[Try]) -> tuple[Try, ...]:
    return tuple(t for t in tries if not first or (t.sitting.day and t.sitting.day >= first))


Notes = Mapping[tuple[What, int, str], str]


def by_child(
    tries: Sequence[Try],
    roster: Iterable[Child],
    first: date | None,
    catalogue: Catalogue,
    noted: Notes,
) -> tuple[ChildReport, ...]:
    """Those with a try on or after `first`: the named by name, and then the unnamed seats."""
    known = {identity(child.name): child for child in roster}
    named = grouped((t for t in tries if t.child), lambda t: identity(t.child or ""))
    unnamed = (attempt for attempt in tries if not attempt.child)
    seats = grouped(unnamed, lambda t: (t.sitting.what, t.sitting.number, t.seat))
    reports = []
    for key, own in sorted(named.items()):
        child = known.get(key) or Child(own[-1].child or "")
        reports.append(_report(child, own, first, catalogue, noted))
    reports += [_report(Child(""), own, first, catalogue, noted) for own in seats.values()]
    return tuple(report for report in reports if report.tries)


def _report(
    child: Child, tries: Sequence[Try], first: date | None, catalogue: Catalogue, noted: Notes
) -> ChildReport:
    kinds = _kinds(child, tries, catalogue)
    targets = tuple(k for k in kinds if k in (child.targets or kinds)) if child.name else ()
    practised = [attempt for attempt in tries if not attempt.check]
    found = by_day(t for t in practised if t.skill is Skill.FIND)
    said_or_done = (attempt for attempt in practised if attempt.skill is not Skill.FIND)
    marked = grouped(said_or_done, lambda attempt: (attempt.target, attempt.skill))

    def tally(kind: str, skill: Skill) -> Tally:
        if skill is Skill.FIND:
            days = days_of_finding(kind, found)
        else:
            days = by_day(marked.get((kind, skill), ()))
        met = goal_met(days, child.goal) if kind in targets else None
        in_range = [day for day in days if not first or (day.day and day.day >= first)]
        return Tally(kind, skill, in_range, met)

    tallies = tuple(tally(kind, skill) for kind in kinds for skill in Skill)
    checks = tuple(_checks([t for t in tries if t.check], kinds, first, catalogue))
    in_range, who = since(first, tries), identity(child.name)
    sittings = {(t.sitting.what, t.sitting.number, who): t.sitting for t in reversed(in_range)}
    own = tuple(Note(sittings[key], noted[key]) for key in reversed(sittings) if key in noted)
    return ChildReport(child.name or None, targets, child.goal, in_range, tallies, checks, own)


def _kinds(child: Child, tries: Sequence[Try], catalogue: Catalogue) -> list[str]:
    """The child's own targets, and those of each deck that they have used, even a removed one."""
    decks = (catalogue.game(name) for name in {t.deck for t in tries} & catalogue.decks.keys())
    own = {*child.targets, *(t.target for t in tries), *(k for g in decks for k in g.teaches)}
    return [*(k for k in catalogue.targets if k in own), *sorted(own.difference(catalogue.targets))]


def _checks(
    tries: Sequence[Try], kinds: Sequence[str], first: date | None, catalogue: Catalogue
) -> Iterator[Checks]:
    """A check that was finished on another day is still one check."""
    by_practice = grouped(tries, lambda attempt: attempt.sitting.number)
    of_a_deck = grouped(by_practice.values(), lambda check: (check[0].skill, check[0].deck))
    for target, (skill, deck) in product(kinds, of_a_deck):
        asked = [c for c in of_a_deck[skill, deck] if any(t.target == target for t in c)]
        whole = [check for check in asked if check[0].whole]
        later = [_check(c, target) for c in whole[1:] if since(first, c)]
        early = [_check(c, target) for c in asked if not c[0].whole and since(first, c)]
        if whole or early:
            baseline = _check(whole[0], target) if whole else None
            has_kept = _has_kept(catalogue, deck, target)
            yield Checks(target, skill, deck, has_kept, baseline, later, early)


def _check(tries: Sequence[Try], target: str) -> Check:
    own = [attempt for attempt in tries if attempt.target == target]
    mistaken = sum(t.picked_target == target != t.target for t in tries)
    score = Score(len(own) + mistaken, progress_of(own).unaided)
    return Check(own[0].sitting, score, mistaken, chance_of(own))


def _has_kept(catalogue: Catalogue, deck: str, target: str) -> bool | None:
    if deck not in catalogue.decks:
        return None
    kinds = (game := catalogue.game(deck)).kinds_for([target])
    return any(card.kind in kinds for card in game.kept)


class NothingToReport(ValueError):
    """There are no tries, or none in the range."""


class NoSuchChild(ValueError):
    """There are tries, but none under that name."""


class BackwardsRange(ValueError):
    """The first day is after the last."""


@dataclass(frozen=True)
class Report:
    children: tuple[ChildReport, ...]
    # Oldest first.
    tries: tuple[Try, ...]
    catalogue: Catalogue


def make_report(
    database: Database,
    *,
    child: str | None = None,
    first: date | None = None,
    last: date | None = None,
) -> Report:
    """The range includes both of its days. A try with no date is in no range."""
    if first and last and first > last:
        raise BackwardsRange(f"the range runs backwards: {first} is after {last}")
    tries = all_tries(database) if child is None else _tries_of(child, database)
    if not tries:
        raise NothingToReport("there is nothing to report: no picture card has been tried yet")
    if last:
        tries = [t for t in tries if t.sitting.day and t.sitting.day <= last]
    if not (in_range := since(first, tries)):
        raise NothingToReport("there is nothing to report: there are no tries on those dates")
    roster = database.roster().children
    children = by_child(tries, roster, first, database.catalogue, notes(database))
    return Report(children, in_range, database.catalogue)


def _tries_of(child: str, database: Database) -> list[Try]:
    try:
        name = tidy(child)
    except ValueError as error:
        raise NoSuchChild(str(error)) from error
    own = all_tries(database, name) if name else []
    if not own and all_tries(database):
        raise NoSuchChild(f"there are no tries for anybody called {child!r}")
    return own
