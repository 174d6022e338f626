"""Between the stored records and the children, their practices and their tries."""

from functools import cache
from typing import Any, cast

import msgspec

from firmware.messages.practice import (
    Activity,
    Child,
    Cue,
    Goal,
    Mark,
    Marked,
    Practice,
    Stamp,
    Tried,
)
from firmware.store import records
from firmware.store.encoding import to_json, to_piece, to_pieces
from firmware.store.rows import ChildRow, PracticeTryRow, TryRow, card_named, time_in, time_text
from firmware.store.soundness import check_practice


def from_practice(value: Practice) -> str:
    return to_json(
        records.Practice(
            number=value.number,
            activity=cast(Any, value.activity.value),
            children=cast(Any, tuple((child.name, child.targets) for child in value.children)),
            tries=value.tries,
            minutes=value.minutes,
            cards=value.cards,
            card=value.card,
            misses=value.misses,
            primed=value.primed,
            seconds=value.seconds,
            over=value.over,
            ids=tuple(child.id for child in value.children),
            goes=value.rounds * len(value.children) + value.place,
            next_step=value.next_step,
        )
    )


def to_practice(text: str, tries_kept: int = 0) -> Practice:
    """Version 2 told whose go it was from the number of tries that the practice had."""
    stored = msgspec.json.decode(text, type=records.Practice)
    goes = max(0, tries_kept - bool(stored.misses)) if stored.goes is None else stored.goes
    rounds, place = divmod(goes, len(stored.children))
    children = zip(stored.children, stored.ids or [None] * len(stored.children), strict=True)
    practice = Practice(
        number=stored.number,
        activity=Activity(stored.activity),
        children=tuple(Child(name, targets, id=own) for (name, targets), own in children),
        tries=stored.tries,
        minutes=stored.minutes,
        cards=to_pieces(stored.cards),
        card=to_piece(stored.card) if stored.card else None,
        misses=stored.misses,
        primed=stored.primed,
        seconds=stored.seconds,
        over=stored.over,
        place=place,
        rounds=rounds,
        next_step=tries_kept if stored.next_step is None else stored.next_step,
    )
    return check_practice(practice)


def from_tried(value: Tried) -> PracticeTryRow:
    where = (value.practice, value.step, value.child.name, value.activity.value, str(value.card))
    mark = (int(value.mark.right), value.mark.cue.value, int(value.primed))
    picked = (value.picked and str(value.picked), value.choices)
    return msgspec.convert((*where, *mark, *picked, *_stored(value.when)), PracticeTryRow)


def to_tried(row: PracticeTryRow) -> Tried:
    where = row.practice, row.step, Child(row.child), Activity(row.activity), card_named(row.card)
    picked = card_named(row.picked) if row.picked else None
    return Tried(*where, mark_in(row), bool(row.primed), picked, row.choices, _stamp(row))


def from_marked(value: Marked) -> TryRow:
    mark = value.mark
    where = (value.game, value.step, value.seat, value.preposition)
    marked = (int(mark.cue is not Cue.NONE), int(mark.right), mark.cue.value, int(value.primed))
    return msgspec.convert((*where, *marked, None, *_stored(value.when)), TryRow)


def mark_in(row: TryRow | PracticeTryRow) -> Mark:
    """In version 1 every try was right, and the only help was to say the sentence."""
    helped = isinstance(row, TryRow) and row.helped
    return _mark(row.correct != 0, row.cue or ("model" if helped else "none"))


def from_child(value: Child) -> ChildRow:
    goal = (value.goal.percent, value.goal.days, value.goal.cue.value, value.goal.tries)
    return msgspec.convert((value.name, ",".join(value.targets), *goal, value.id), ChildRow)


def to_child(row: ChildRow) -> Child:
    targets = tuple(filter(None, row.targets.split(",")))
    goal = Goal(row.percent, row.days, Cue(row.cue), row.tries or Goal().tries)
    return Child(row.name, targets, goal, row.id)


@cache
def _mark(right: bool, cue: str) -> Mark:
    return Mark(right, Cue(cue))


def _stored(when: Stamp | None) -> tuple[str | None, int | None]:
    return (time_text(when.at), int(when.sure)) if when else (None, None)


def _stamp(row: PracticeTryRow) -> Stamp | None:
    return Stamp(time_in(row.at), bool(row.sure)) if row.at else None
