"""Every try at a target, from games and practices alike, putting one right, and the notes.

Bad input is a ValueError.
"""

from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, date, datetime
from functools import cache
from sys import intern
from typing import Any, NamedTuple

from firmware.errors import Refused
from firmware.messages.memory import Dated, What
from firmware.messages.names import identity
from firmware.messages.practice import Cue, Mark, Skill
from firmware.store import encoding
from firmware.store.database import TRIES, Database
from firmware.store.dates import noon_on, starts, zone_of
from firmware.store.rows import (
    ChildRow,
    PracticeRow,
    PracticeTryRow,
    RemarkRow,
    TryRow,
    time_in,
    time_text,
)
from firmware.therapy.roster import move_notes, rows_naming, spellings

LONG_AGO = datetime.min.replace(tzinfo=UTC)
LONGEST_NOTE = 500


class Sitting(NamedTuple):
    """One game or one practice, or one day of it if it was taken up again on another."""

    what: What
    number: int
    # None if its record was lost.
    day: date | None
    sure: bool


class Try(NamedTuple):
    # As the roster spells it. None if nobody named the seat: such a child is known to one sitting.
    child: str | None
    seat: int
    sitting: Sitting
    # An activity's name, or "game".
    activity: str
    skill: Skill
    target: str
    mark: Mark
    # The barn had just spoken this preposition. None where that was not recorded.
    primed: bool | None
    deck: str
    step: int
    # In finding: the name of the first card that came, the target that the child is taken to have
    # picked, and how many targets were out.
    picked: str | None = None
    picked_target: str | None = None
    choices: int | None = None
    check: bool = False
    # Whether its check was taken to the end.
    whole: bool = True


def all_tries(database: Database, child: str | None = None) -> list[Try]:
    """Everybody's, or one child's. Oldest first."""
    reader = _Reader(database)
    tries = [*reader.in_games(child), *reader.in_practices(child)]
    own = [t for t in tries if child is None or identity(t.child or "") == identity(child)]
    return sorted(own, key=lambda attempt: reader.order[attempt.sitting])


def tries_in(database: Database, what: What, number: int) -> list[Try]:
    reader = _Reader(database, f"{what} = {number:d}")
    return list(reader.in_games(None) if what == "game" else reader.in_practices(None))


def correct(database: Database, what: What, number: int, step: int, mark: Mark) -> None:
    with database.transaction():
        row = _row(database, what, number, step)
        helped = {"helped": int(mark.cue is not Cue.NONE)} if isinstance(row, TryRow) else {}
        marked: dict[str, Any] = {"correct": int(mark.right), "cue": mark.cue.value, **helped}
        database.put(row, **marked)


def give(database: Database, what: What, number: int, steps: Collection[int], child: str) -> None:
    """An empty name is for nobody. A note goes with the last of its child's tries."""
    with database.transaction():
        before = {t.child for t in tries_in(database, what, number) if t.step in steps}
        for step in steps:
            database.put(_row(database, what, number, step), child=child)
        left = {identity(t.child or "") for t in tries_in(database, what, number)}
        for note in list(database.rows(RemarkRow, "WHERE what = ? AND number = ?", what, number)):
            # Its tries may have been given to nobody first.
            was_theirs = any(identity(old or note.child) == identity(note.child) for old in before)
            if child and was_theirs and identity(note.child) not in left:
                move_notes(database, note.child, child, only=(what, number))


def respell(database: Database, deck: str, mended: Mapping[str, str]) -> None:
    """The children's goals, and their tries with this deck, follow a target's new spelling."""
    with database.transaction():
        for child in list(database.rows(ChildRow)):
            targets = [mended.get(target, target) for target in child.targets.split(",")]
            if (joined := ",".join(dict.fromkeys(targets))) != child.targets:
                database.put(child, targets=joined)
        for played in list(database.rows(TryRow, "WHERE deck = ?", deck)):
            if played.preposition in mended:
                database.put(played, preposition=mended[played.preposition])
        for row in list(database.rows(PracticeTryRow, "WHERE deck = ?", deck)):
            old = {"target": row.target, "picked_target": row.picked_target}
            new: dict[str, Any] = {
                column: mended[was] for column, was in old.items() if was and was in mended
            }
            if new:
                database.put(row, **new)


def delete(database: Database, what: What, number: int, step: int) -> None:
    with database.transaction():
        database.delete(type(_row(database, what, number, step)), step=step, **{str(what): number})


def notes(database: Database) -> dict[tuple[What, int, str], str]:
    """By the game or practice, and the child's `identity`."""
    return {(r.what, r.number, identity(r.child)): r.text for r in database.rows(RemarkRow)}


def set_note(database: Database, what: What, number: int, child: str | None, text: str) -> None:
    """Each child has their own, since each has their own report. No text removes the note."""
    text = " ".join(text.split())
    if len(text) > LONGEST_NOTE or not all(map(_may_be_in_a_note, text)):
        why = f"a note can have up to {LONGEST_NOTE} characters, and no hidden ones"
        raise Refused("answer-bad-note", why, count=LONGEST_NOTE)
    with database.transaction():
        there = {t.child for t in tries_in(database, what, number) if t.child}
        meant = [name for name in there if child is None or identity(name) == identity(child)]
        if len(meant) > 1:
            raise ValueError(f"{what} {number} has several children; name one with --child")
        if not meant:
            raise ValueError(f"{what} {number} has no tries by {child or 'a child with a name'}")
        for old in rows_naming(database, RemarkRow, meant[0]):
            database.delete(RemarkRow, what=what, number=number, child=old.child)
        if text:
            database.put(RemarkRow(what, number, meant[0], text))


def _may_be_in_a_note(letter: str) -> bool:
    """Joiners and tags make up emoji, and a new emoji may be one that Python does not know yet."""
    joins = letter in "\u200c\u200d" or "\U000e0020" <= letter <= "\U000e007f"
    return letter.isprintable() or joins or "\U0001f000" <= letter <= "\U0001faff"


def set_date(
    database: Database,
    what: What,
    number: int,
    day: date,
    now: datetime | None,
    only: Sitting | None = None,
) -> None:
    """Set the date of `only` one day's tries, or else of those that are unsure, or else of all.

    `now` is None if today's date is not known.
    """
    if not 1 <= number <= (database.last_game if what == "game" else database.last_practice):
        raise ValueError(f"there is no {what} {number}")
    at = noon_on(day, zone := zone_of(database))
    # The barn may have been told a later date than this computer was.
    if now and day > (today := max(now, _latest_sure_time(database)).astimezone(zone).date()):
        raise Refused("answer-date-in-the-future", f"{day} is in the future: today is {today}")
    with database.transaction():
        tries = tries_in(database, what, number)
        unsure = [attempt for attempt in tries if not attempt.sitting.sure]
        meant = [t for t in tries if t.sitting == only] if only else unsure or tries
        if only and not meant:
            raise ValueError(f"{what} {number} has no tries on that day")
        for attempt in meant:
            row = _row(database, what, number, attempt.step)
            database.put(row, at=time_text(at), sure=1, day=day.isoformat())
        if not tries or tries[0] in meant:
            database.apply(Dated(what, number, at, sure=True))


def _latest_sure_time(database: Database) -> datetime:
    columns = {"games": "started", "practices": "started", "tries": "at", "practice_tries": "at"}
    query = "SELECT max({1}) FROM {0} WHERE sure = 1 AND datetime({1}) NOT NULL"
    found = (database.sql.execute(query.format(*place)).fetchone()[0] for place in columns.items())
    return max(map(time_in, filter(None, found)), default=LONG_AGO)


def _row(database: Database, what: What, number: int, step: int) -> TryRow | PracticeTryRow:
    found = database.rows(TRIES[what], f"WHERE {what} = ? AND step = ?", number, step)
    if (row := next(found, None)) is None:
        raise ValueError(f"{what} {number} has no such try")
    return row


class _Reader:
    """It works each name and each target out once, as there may be 100,000 tries."""

    def __init__(self, database: Database, where: str = "1") -> None:
        self._database = database
        self._where = where
        self._starts = {what: dict(starts(database, what)) for what in TRIES}
        self._spelling = {identity(name): name for name in database.roster().names}
        self._whole = {row.practice: row.whole for row in database.rows(PracticeRow)}
        self._target = cache(database.catalogue.target_called)
        self._sittings: dict[Sitting, Sitting] = {}
        self.order: dict[Sitting, tuple[date, datetime]] = {}

    def in_games(self, child: str | None) -> Iterator[Try]:
        names, own = self._database.names_by_game(), self._names(child, "names", "tries")
        seated = f"(game, seat) IN (SELECT game, seat FROM names WHERE name IN ({_marks(own)}))"
        whose = "1" if child is None else f"({seated} OR child IN ({_marks(own)}))"
        clauses = f"WHERE {self._where} AND {whose} ORDER BY game, step"
        for row in self._database.tries(TryRow, clauses, *own, *own):
            name = names.get(row.game, {}).get(row.seat) if row.child is None else row.child
            yield Try(
                child=self._spelt(name),
                seat=row.seat,
                sitting=self._sitting("game", row.game, row),
                activity="game",
                skill=Skill.SAY,
                target=self._target(row.preposition),
                mark=encoding.mark_in(row),
                primed=None if row.primed is None else bool(row.primed),
                deck=intern(row.deck or ""),
                step=row.step,
            )

    def in_practices(self, child: str | None) -> Iterator[Try]:
        own = self._names(child, "practice_tries")
        whose = "1" if child is None else f"child IN ({_marks(own)})"
        clauses = f"WHERE {self._where} AND {whose} ORDER BY practice, step"
        catalogue = self._database.catalogue
        for row in self._database.tries(PracticeTryRow, clauses, *own):
            if (activity := catalogue.activities.get(row.activity)) and activity.reported_as:
                target, mark = self._target(row.target or ""), encoding.mark_in(row)
                yield Try(
                    child=self._spelt(row.child),
                    seat=1,
                    sitting=self._sitting("practice", row.practice, row),
                    activity=activity.name,
                    skill=activity.reported_as,
                    target=target,
                    mark=mark,
                    primed=bool(row.primed),
                    # A task that is only a target is on no card.
                    deck="" if row.card == row.target else intern(row.deck or ""),
                    step=row.step,
                    picked=row.picked,
                    picked_target=self._picked_target(row, target, mark),
                    choices=row.choices,
                    check=bool(row.in_a_check),
                    whole=self._whole.get(row.practice) != 0 and not row.stopped,
                )

    def _picked_target(self, row: PracticeTryRow, target: str, mark: Mark) -> str | None:
        """A grown-up who has corrected the mark has overruled what the barn saw being picked."""
        picked = row.picked_target and self._target(row.picked_target)
        if picked and mark.right:
            return target
        return None if picked == target else picked

    def _names(self, child: str | None, *tables: str) -> list[str]:
        return [was for t in tables for was in spellings(self._database, t, child)] if child else []

    def _spelt(self, name: str | None) -> str | None:
        return self._spelling.get(identity(name), name) if name else None

    def _sitting(self, what: What, number: int, row: TryRow | PracticeTryRow) -> Sitting:
        day = date.fromisoformat(row.day) if row.day else None
        if (sitting := Sitting(what, number, day, bool(row.sure))) not in self.order:
            start = self._starts[what].get(number)
            self.order[sitting] = day or date.min, start.at if start else LONG_AGO
        return self._sittings.setdefault(sitting, sitting)


def _marks(values: list[str]) -> str:
    return ",".join("?" * len(values))
