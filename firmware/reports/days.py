"""Tries counted day by day, and the day on which they met a goal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from firmware.messages.practice import Cue, Goal, Mark
from firmware.store.tries import Try


class When(NamedTuple):
    """A date as the report gives it. `day` is None if its record was lost."""

    day: date | None
    sure: bool


@dataclass(frozen=True)
class Day:
    day: date | None
    tries: tuple[Try, ...]
    # In finding: the first picks of this preposition when another was asked for, and whether the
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

    def right_with(self, cue: Cue) -> int:
        return self._marks[Mark(True, cue)]

    def counted(self, goal: Goal) -> int:
        """The right tries that had no more help than the goal allows."""
        return sum(self.right_with(cue) for cue in Cue if cue.level <= goal.cue.level)

    def percent(self, goal: Goal) -> int:
        """Rounded down, so that a day which just misses 80% never shows as 80%."""
        return 100 * self.counted(goal) // self.out_of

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


def by_day(tries: Iterable[Try]) -> list[Day]:
    """In the calendar's order, whatever order they came in. Tries with no date come first."""
    groups: dict[date | None, list[Try]] = {}
    for attempt in tries:
        groups.setdefault(attempt.sitting.day, []).append(attempt)
    return [Day(day, tuple(groups[day])) for day in sorted(groups, key=lambda d: d or date.min)]


def days_of_finding(preposition: str, found: Sequence[Day]) -> list[Day]:
    """`found` has all the child's finding, since the other questions bear on this preposition."""
    days = []
    for day in found:
        if own := tuple(t for t in day.tries if t.preposition == preposition):
            others = [t for t in day.tries if t.preposition != preposition]
            # Before version 3 the barn did not keep the pick, so only a right one tells anything.
            missed_with = [t.picked.kind for t in others if t.picked and not t.mark.right]
            passed_over = any(t.mark.right for t in others) or set(missed_with) - {preposition}
            days.append(Day(day.day, own, missed_with.count(preposition), bool(passed_over)))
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
