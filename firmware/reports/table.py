"""The report as rows for a terminal."""

from collections.abc import Iterable, Iterator

from firmware.reports import wording
from firmware.reports.children import ChildReport, Tally
from firmware.speech.language import Language

COLUMNS = (
    *("child", "preposition", "target", "activity", "tries"),
    *("unaided", "last-day", "goal-met", "trend"),
)


def header(words: Language) -> list[str]:
    return [words.text(f"report-{column}") for column in COLUMNS]


def rows(children: Iterable[ChildReport], words: Language) -> Iterator[tuple[object, ...]]:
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
    what = (words.word(tally.preposition), target, words.text(f"report-{tally.activity}"))
    return (*what, len(tally.tries), unaided, latest, met, trend)
