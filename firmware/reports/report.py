"""The report on the children's tries: making it, and each form that it is written in."""

from dataclasses import dataclass
from datetime import date

from firmware.reports import html, spreadsheets
from firmware.reports.children import ChildReport, by_child, since
from firmware.speech.language import Language
from firmware.store.database import Database
from firmware.store.names import tidy
from firmware.store.tries import Try, all_tries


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
    return Report(by_child(tries, database.roster().children, first), in_range)


def _tries_of(child: str, database: Database) -> list[Try]:
    try:
        name = tidy(child)
    except ValueError as error:
        raise NoSuchChild(str(error)) from error
    own = all_tries(database, name) if name else []
    if not own and all_tries(database):
        raise NoSuchChild(f"there are no tries for anybody called {child!r}")
    return own


def as_page(report: Report, language: Language) -> bytes:
    return html.page(report.children, language)


def as_csv(report: Report, *, semicolons: bool = False) -> bytes:
    return spreadsheets.totals(report.children, semicolons)


def tries_csv(report: Report, *, semicolons: bool = False) -> bytes:
    return spreadsheets.tries(report.tries, semicolons)
