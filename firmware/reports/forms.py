"""The report in each of its forms: rows for a terminal, a page to print, and spreadsheets.

The spreadsheets are always in English, since other programs read them.
"""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from firmware.files import ENGLISH
from firmware.messages.practice import Cue, Skill
from firmware.reports import wording
from firmware.reports.tally import ChildReport, Report, Tally
from firmware.speech.language import Language, language
from firmware.store.tries import Try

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
    *("date_sure", "primed", "sitting", "picked", "choices"),
)
YES_OR_NO = {True: "yes", False: "no", None: ""}


def table_header(words: Language) -> list[str]:
    return [words.text(f"report-{column}") for column in COLUMNS]


def table_rows(children: Iterable[ChildReport], words: Language) -> Iterator[tuple[object, ...]]:
    for child in children:
        name = wording.child(child.tries[-1], words)
        for tally in child.tallies:
            if tally.tries or tally.met:
                yield (name, *_row(child, tally, words))
        shown = {tally.preposition for tally in child.tallies if tally.tries or tally.met}
        for target in (target for target in child.targets if target not in shown):
            what = (words.word(target), words.text("report-yes"), "")
            yield (name, *what, 0, "", "", words.text("report-not-yet"), "")
        if (said := child.said).tries:
            trend = wording.trend(said, words) if child.name else ""
            what = (words.text("report-all"), "", words.text("report-say"))
            yield (name, *what, said.tries, f"{said.percent}%", "", "", trend)


def _row(child: ChildReport, tally: Tally, words: Language) -> tuple[object, ...]:
    target = met = unaided = latest = trend = ""
    if tally.preposition in child.targets:
        target = words.text("report-yes")
        met = wording.day(tally.met, words) if tally.met else words.text("report-not-yet")
    if tally.tries:
        day = tally.days[-1]
        unaided = f"{tally.progress.percent}%"
        latest = f"{day.percent(child.goal)}% ({day.counted(child.goal)}/{day.out_of})"
        latest += "" if day.counts(child.goal) or not target else wording.NOT_COUNTED
        trend = wording.trend(tally.progress, words) if child.name else ""
    what = (words.word(tally.preposition), target, words.text(f"report-{tally.skill}"))
    return (*what, len(tally.tries), unaided, latest, met, trend)


def as_page(children: Iterable[ChildReport], words: Language) -> bytes:
    # Loaded late: the other forms of the report do without it.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("firmware.reports")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    html = templates.get_template("report.html").render(
        children=children, words=words, text=words.text, wording=wording, cues=list(Cue)
    )
    return html.encode()


def totals_csv(report: Report, semicolons: bool) -> bytes:
    """For each child, a row for each preposition, and one for all together.

    They are of sentences said, which is what other programs sum. Only a child who has said none
    has rows of finding, and those say so.
    """
    rows: list[Sequence[object]] = [TOTALS_HEADER]
    english = language(ENGLISH, report.catalogue)
    for child in report.children:
        said = child.said.tries > 0
        skill, note = (Skill.SAY, "") if said else (Skill.FIND, " (finding)")
        own = [tally for tally in child.tallies if tally.skill is skill]
        parts = [(english.word(tally.preposition), tally.progress) for tally in own]
        for preposition, row in (*parts, ("all", child.said if said else child.found)):
            if row.tries:
                counts = (len(row.sittings), row.tries, row.unaided, row.percent)
                name = _name(child.tries[-1], english)
                rows.append((name, preposition + note, *counts, *(row.halves or ("", ""))))
    return _written(rows, semicolons)


def tries_csv(report: Report, semicolons: bool) -> bytes:
    english = language(ENGLISH, report.catalogue)
    rows = (
        (
            *(t.sitting.day or "", _name(t, english), t.activity, t.preposition),
            *("right" if t.mark.right else "wrong", t.mark.cue),
            *(YES_OR_NO[t.sitting.sure], YES_OR_NO[t.primed]),
            f"{t.sitting.what} {t.sitting.number}",
            *(str(t.picked or ""), t.choices or ""),
        )
        for t in report.tries
    )
    return _written([TRIES_HEADER, *rows], semicolons)


def _name(attempt: Try, english: Language) -> str:
    name = wording.child(attempt, english)
    # A spreadsheet would run a cell that starts like a formula.
    return f"'{name}" if name.startswith(tuple("=+-@")) else name


def _written(rows: Iterable[Sequence[object]], semicolons: bool) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";" if semicolons else ",").writerows(rows)
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")
