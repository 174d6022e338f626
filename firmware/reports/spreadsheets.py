"""The report as CSV. It is always in English, since other programs read it."""

import csv
import io
from collections.abc import Iterable, Sequence

from firmware.messages.practice import Activity
from firmware.reports import wording
from firmware.reports.children import ChildReport
from firmware.speech.language import ENGLISH, language
from firmware.store.tries import Try

TOTALS_HEADER = (
    *("child", "preposition", "games", "tries", "unaided"),
    *("unaided_percent", "earlier_percent", "later_percent"),
)
TRIES_HEADER = (
    *("date", "child", "activity", "preposition", "result", "cue"),
    *("date_sure", "primed", "sitting", "picked", "choices"),
)
YES_OR_NO = {True: "yes", False: "no", None: ""}


def totals(children: Iterable[ChildReport], semicolons: bool) -> bytes:
    """For each child, a row for each preposition, and one for all together.

    They are of sentences said, which is what other programs sum. Only a child who has said none
    has rows of finding, and those say so.
    """
    rows: list[Sequence[object]] = [TOTALS_HEADER]
    for child in children:
        said = child.said.tries > 0
        activity, note = (Activity.SAY, "") if said else (Activity.FIND, " (finding)")
        own = [tally for tally in child.tallies if tally.activity is activity]
        parts = [(language(ENGLISH).word(tally.preposition), tally.progress) for tally in own]
        for preposition, row in (*parts, ("all", child.said if said else child.found)):
            if row.tries:
                counts = (len(row.sittings), row.tries, row.unaided, row.percent)
                name = _name(child.tries[-1])
                rows.append((name, preposition + note, *counts, *(row.halves or ("", ""))))
    return _written(rows, semicolons)


def tries(attempts: Iterable[Try], semicolons: bool) -> bytes:
    rows = (
        (
            *(t.sitting.day or "", _name(t), t.activity, t.preposition),
            *("right" if t.mark.right else "wrong", t.mark.cue),
            *(YES_OR_NO[t.sitting.sure], YES_OR_NO[t.primed]),
            f"{t.sitting.what} {t.sitting.number}",
            *(str(t.picked or ""), t.choices or ""),
        )
        for t in attempts
    )
    return _written([TRIES_HEADER, *rows], semicolons)


def _name(attempt: Try) -> str:
    name = wording.child(attempt, language(ENGLISH))
    # A spreadsheet would run a cell that starts like a formula.
    return f"'{name}" if name.startswith(tuple("=+-@")) else name


def _written(rows: Iterable[Sequence[object]], semicolons: bool) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";" if semicolons else ",").writerows(rows)
    # Without the byte order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")
