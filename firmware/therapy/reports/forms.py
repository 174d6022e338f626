"""The report in each of its forms: rows for a terminal, a page to print, and spreadsheets.

The spreadsheets are always in English, since other programs read them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from engine.games import plain
from firmware.files.spreadsheets import written
from firmware.messages.languages import ENGLISH
from firmware.messages.practice import Cue, Skill
from firmware.speech.language import Language, language
from firmware.therapy.reports import wording
from firmware.therapy.reports.tally import Checks, ChildReport, Report, Tally

COLUMNS = (
    *("child", "preposition", "target", "activity", "tries"),
    *("unaided", "last-day", "goal-met", "trend"),
)

TOTALS_HEADER = (
    *("child", "preposition", "games", "tries", "unaided"),
    *("unaided_percent", "earlier_percent", "later_percent"),
)
TRIES_HEADER = (
    *("date", "child", "activity", "preposition", "result", "cue"),
    *("date_sure", "primed", "sitting", "picked", "choices", "deck", "check"),
)
NOTES = {Skill.SAY: "", Skill.FIND: " (finding)", Skill.DO: " (doing)"}
YES_OR_NO = {True: "yes", False: "no", None: ""}


def table_header(words: Language) -> list[str]:
    return [words.text(f"report-{column}") for column in COLUMNS]


def table_rows(children: Iterable[ChildReport], words: Language) -> Iterator[tuple[object, ...]]:
    for child in children:
        name = wording.child(child.tries[-1], words)
        tallies = [tally for tally in child.tallies if tally.tries or tally.met]
        for tally in tallies:
            yield (name, *_row(child, tally, words))
        for checks in child.checks:
            yield (name, *_check_row(child, checks, words))
        shown = {tally.target for tally in tallies}
        for target in (target for target in child.targets if target not in shown):
            what = (words.target(target), words.text("report-yes"), "")
            yield (name, *what, 0, "", "", words.text("report-not-yet"), "")
        if (said := child.said).tries:
            trend = wording.trend(said, child.goal, words) if child.name else ""
            what = (words.text("report-all"), "", words.text("report-say"))
            yield (name, *what, said.tries, wording.percent(said.score, child.goal), "", "", trend)


def _row(child: ChildReport, tally: Tally, words: Language) -> tuple[object, ...]:
    target = met = unaided = latest = trend = ""
    if tally.target in child.targets:
        target = words.text("report-yes")
        met = wording.day(tally.met, words) if tally.met else words.text("report-not-yet")
    if tally.tries:
        day = tally.days[-1]
        unaided = wording.percent(tally.progress.score, child.goal)
        latest = f"{day.percent(child.goal)}% ({day.counted(child.goal)}/{day.out_of})"
        latest += "" if day.counts(child.goal) or not target else wording.NOT_COUNTED
        trend = wording.trend(tally.progress, child.goal, words) if child.name else ""
    what = (words.target(tally.target), target, words.text(f"report-{tally.skill}"))
    return (*what, len(tally.tries), unaided, latest, met, trend)


def _check_row(child: ChildReport, checks: Checks, words: Language) -> tuple[object, ...]:
    target = words.text("report-yes") if checks.target in child.targets else ""
    how = f"{words.text(f'report-check-{checks.skill}')} ({wording.deck_of(checks, words)})"
    what = words.target(checks.target), target, how
    whole = [checks.baseline, *checks.later] if checks.baseline else []
    tries = sum(check.score.tries - check.mistaken for check in whole or checks.stopped_early)
    if not whole:
        return (*what, tries, "", "", "", words.text("report-stopped-early"))
    first, last = (wording.score(check.score, child.goal) for check in (whole[0], whole[-1]))
    return (*what, tries, "", last, "", words.text("report-baseline-was", score=first))


def as_page(children: Iterable[ChildReport], words: Language) -> bytes:
    return filled_in("report.html", words, children=children, cues=list(Cue))


def filled_in(template: str, words: Language, **values: object) -> bytes:
    # Loaded late: the other forms of the report do without it.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("firmware.therapy.reports")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    page = templates.get_template(template)
    return page.render(values, words=words, text=words.text, wording=wording).encode()


def totals_csv(report: Report, semicolons: bool) -> bytes:
    """For each child and skill, a row for each target, and one for all together.

    The plain rows are of sentences said, which is what other programs sum. Those of finding and of
    doing say so. Checks are left out.
    """
    rows: list[Sequence[object]] = [TOTALS_HEADER]
    english = language(ENGLISH, report.catalogue)
    for child, skill in product(report.children, NOTES):
        name = wording.child(child.tries[-1], english)
        own = [tally for tally in child.tallies if tally.skill is skill]
        parts = [(plain(english.target(tally.target)), tally.progress) for tally in own]
        for preposition, row in (*parts, ("all", child.progress(skill))):
            if row.tries:
                counts = (len(row.sittings), row.tries, row.unaided, row.score.percent)
                halves = [half.percent for half in row.halves] if row.halves else ["", ""]
                rows.append((name, preposition + NOTES[skill], *counts, *halves))
    return written(rows, semicolons=semicolons)


def tries_csv(report: Report, semicolons: bool) -> bytes:
    english = language(ENGLISH, report.catalogue)
    rows = (
        (
            *(t.sitting.day or "", wording.child(t, english), t.activity, t.target),
            *("right" if t.mark.right else "wrong", t.mark.cue),
            *(YES_OR_NO[t.sitting.sure], YES_OR_NO[t.primed]),
            f"{t.sitting.what} {t.sitting.number}",
            *(t.picked or "", t.choices or "", t.deck, YES_OR_NO[t.check]),
        )
        for t in report.tries
    )
    return written([TRIES_HEADER, *rows], semicolons=semicolons)
