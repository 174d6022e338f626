"""Every try at a target, from games and practices alike, putting one right, and the notes.

Bad input is a ValueError.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime, tzinfo
from functools import cache
from typing import Any, NamedTuple

from firmware.errors import Refused
from firmware.messages.memory import Dated, What
from firmware.messages.names import identity
from firmware.messages.practice import Cue, Mark, Skill, Stamp
from firmware.store import encoding
from firmware.store.database import TRIES, Database
from firmware.store.dates import day_of_a_start, noon_on, starts, zone_of
from firmware.store.roster import names_by_game, rows_naming, spellings
from firmware.store.rows import PracticeTryRow, RemarkRow, TryRow, time_in, time_text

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
    # In finding: the name of the first card that came, its target, and how many targets were out.
    picked: str | None = None
    picked_target: str | None = None
    choices: int | None = None
    check: bool = False


def all_tries(database: Database, child: str | None = None) -> list[Try]:
    """Everybody's, or one child's. Oldest first."""
    reader = _Reader(database)
    tries = [*reader.in_games(child), *reader.in_practices(child)]
    own = [t for t in tries if child is None or identity(t.child or "") == identity(child)]
    return sorted(own, key=lambda attempt: reader.order[attempt.sitting])


def tries_in(database: Database, what: What, number: int) -> list[Try]:
    reader = _Reader(database, f"{what} = {number:d}")
    return list(reader.in_games(None) if what == "game" else reader.in_practices(None))


def correct(
    database: Database, what: What, number: int, step: int, mark: Mark, child: str | None
) -> None:
    """Mark the try again, and give it to this child. An empty name is for nobody's."""
    with database.transaction():
        row = _row(database, what, number, step)
        helped = {"helped": int(mark.cue is not Cue.NONE)} if isinstance(row, TryRow) else {}
        whose = row.child if child is None else child
        marked: dict[str, Any] = {"correct": int(mark.right), "cue": mark.cue.value, **helped}
        database.put(row, child=whose, **marked)


def delete(database: Database, what: What, number: int, step: int) -> None:
    with database.transaction():
        row = _row(database, what, number, step)
        database.sql.execute(
            f"DELETE FROM {row.TABLE} WHERE {what} = ? AND step = ?", (number, step)
        )


def notes(database: Database) -> dict[tuple[What, int, str], str]:
    """By the game or practice, and the child's `identity`."""
    return {(r.what, r.number, identity(r.child)): r.text for r in database.rows(RemarkRow)}


def set_note(database: Database, what: What, number: int, child: str | None, text: str) -> None:
    """Each child has their own, since each has their own report. No text removes the note."""
    if len(text := " ".join(text.split())) > LONGEST_NOTE or not text.isprintable():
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
            where = "what = ? AND number = ? AND child = ?"
            database.sql.execute(f"DELETE FROM remarks WHERE {where}", (what, number, old.child))
        if text:
            database.put(RemarkRow(what, number, meant[0], text))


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
            database.put(_row(database, what, number, attempt.step), at=time_text(at), sure=1)
        if not tries or tries[0] in meant:
            database.apply(Dated(what, number, at, sure=True))


def _latest_sure_time(database: Database) -> datetime:
    columns = {"games": "started", "practices": "started", "tries": "at", "practice_tries": "at"}
    query = "SELECT max({1}) FROM {0} WHERE sure = 1 AND datetime({1}) NOT NULL"
    found = (database.sql.execute(query.format(*place)).fetchone()[0] for place in columns.items())
    return max(map(time_in, filter(None, found)), default=LONG_AGO)


def _row(database: Database, what: What, number: int, step: int) -> TryRow | PracticeTryRow:
    for row in database.rows(TRIES[what], f"WHERE {what} = ? AND step = ?", number, step):
        return row
    raise ValueError(f"{what} {number} has no such try")


class _Reader:
    """It works each name and each day out once, as there may be 100,000 tries."""

    def __init__(self, database: Database, where: str = "1") -> None:
        self._database = database
        self._where = where
        self._first_deck = database.catalogue.cards_for(()).name
        self._zone: tzinfo | None = zone_of(database)
        self._starts = {what: dict(starts(database, what)) for what in TRIES}
        self._spelling = {identity(name): name for name in database.roster().names}
        self._day = cache(self._day_in_the_quarter_hour)
        self.order: dict[Sitting, tuple[date, datetime]] = {}

    def in_games(self, child: str | None) -> Iterator[Try]:
        names, own = names_by_game(self._database), self._names(child, "names", "tries")
        seated = f"(game, seat) IN (SELECT game, seat FROM names WHERE name IN ({_marks(own)}))"
        whose = "1" if child is None else f"({seated} OR child IN ({_marks(own)}))"
        clauses = f"WHERE {self._where} AND {whose} ORDER BY game, step"
        for row in self._database.tries(TryRow, clauses, *own, *own):
            name = names.get(row.game, {}).get(row.seat) if row.child is None else row.child
            who = self._spelt(name), row.seat, self._sitting("game", row.game, row)
            primed = None if row.primed is None else bool(row.primed)
            mark, deck = encoding.mark_in(row), row.deck or self._first_deck
            yield Try(*who, "game", Skill.SAY, row.preposition, mark, primed, deck, row.step)

    def in_practices(self, child: str | None) -> Iterator[Try]:
        own = self._names(child, "practice_tries")
        whose = "1" if child is None else f"child IN ({_marks(own)})"
        clauses = f"WHERE {self._where} AND {whose} ORDER BY practice, step"
        catalogue, names = self._database.catalogue, self._database.catalogue.names
        for row in self._database.tries(PracticeTryRow, clauses, *own):
            if (activity := catalogue.activities.get(row.activity)) and activity.reported_as:
                who = self._spelt(row.child), 1, self._sitting("practice", row.practice, row)
                asked = row.activity, activity.reported_as, row.target or names[row.card].kind
                marked = encoding.mark_in(row), bool(row.primed)
                # A task that is only a target is on no card.
                deck = "" if row.card == row.target else row.deck or self._first_deck
                found = row.picked, row.picked_target, row.choices, bool(row.in_a_check)
                yield Try(*(*who, *asked, *marked, deck, row.step, *found))

    def _names(self, child: str | None, *tables: str) -> list[str]:
        return [was for t in tables for was in spellings(self._database, t, child)] if child else []

    def _spelt(self, name: str | None) -> str | None:
        return self._spelling.get(identity(name), name) if name else None

    def _sitting(self, what: What, number: int, row: TryRow | PracticeTryRow) -> Sitting:
        """Before version 3 a try had no time but that of its game or practice."""
        start: Stamp | None = self._starts[what].get(number)
        if row.at:
            # Every time zone's day begins on a quarter hour.
            day = self._day(row.at[:14], int(row.at[14:16]) // 15)
            sitting = Sitting(what, number, day, bool(row.sure))
        elif start:
            sitting = Sitting(what, number, day_of_a_start(start.at, self._zone), start.sure)
        else:
            sitting = Sitting(what, number, None, False)
        if sitting not in self.order:
            self.order[sitting] = sitting.day or date.min, start.at if start else LONG_AGO
        return sitting

    def _day_in_the_quarter_hour(self, hour: str, quarter: int) -> date:
        return time_in(f"{hour}{15 * quarter:02}:00").astimezone(self._zone).date()


def _marks(values: list[str]) -> str:
    return ",".join("?" * len(values))
