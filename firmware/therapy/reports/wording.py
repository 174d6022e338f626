"""The report's values, in a language."""

from collections.abc import Sequence
from functools import lru_cache

from firmware.messages.practice import Goal
from firmware.speech.language import Language
from firmware.therapy.reports.tally import Checks, Day, Progress, Score, When, shown_percent
from firmware.therapy.tries import Sitting, Try

UNSURE, NOT_COUNTED = "*", "†"


def child(attempt: Try, words: Language) -> str:
    return attempt.child or words.text(
        "report-unnamed", number=attempt.seat, sitting=sitting(attempt.sitting, words)
    )


def sitting(which: Sitting, words: Language) -> str:
    # As text, or Fluent would write game 1000 as "1,000".
    return words.text(f"report-{which.what}", number=str(which.number))


def percent(of: Score, aim: Goal) -> str:
    return f"{shown_percent(of.unaided, of.tries, aim)}%"


def score(of: Score, aim: Goal) -> str:
    return f"{percent(of, aim)} ({of.unaided}/{of.tries})"


def deck_of(checks: Checks, words: Language) -> str:
    if not checks.deck:
        return words.text("report-with-figures")
    title = words.deck_title(checks.deck)
    return words.text("report-taught-pictures", deck=title) if checks.has_kept is False else title


def chance(percent: int | None) -> str:
    return "\u2013" if percent is None else f"{percent}%"


def day_of(which: Sitting, words: Language) -> str:
    return day(When(which.day, which.sure), words)


def trend(row: Progress, aim: Goal, words: Language) -> str:
    if row.halves is None:
        return words.text("report-one-game")
    if not row.has_changed:
        return words.text("report-no-clear-change")
    earlier, later = (shown_percent(half.unaided, half.tries, aim) for half in row.halves)
    return words.text(f"report-{'up' if later > earlier else 'down'}", earlier=earlier, later=later)


def goal(aim: Goal, words: Language) -> str:
    allowed = words.text(f"report-allowed-{aim.cue}")
    told = words.text("report-goal", percent=aim.percent, allowed=allowed, days=aim.days)
    return f"{told} {words.text('report-goal-tries', tries=aim.tries)}"


@lru_cache(maxsize=1024)
def day(when: When, words: Language, key: str = "report-day") -> str:
    if when.day is None:
        return words.text("report-unknown-day") + UNSURE
    year, month, number = when.day.isoformat().split("-")
    return words.text(key, year=year, month=month, day=number) + ("" if when.sure else UNSURE)


def span(days: Sequence[Day], words: Language) -> str:
    dated = [each for each in days if each.day] or days
    first, last = day(dated[0].when, words), day(dated[-1].when, words)
    return first if first == last else words.text("report-days", first=first, last=last)
