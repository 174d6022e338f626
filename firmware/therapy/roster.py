"""The roster: each child's targets and goal, who sat where, renaming and merging.

A barn may be playing meanwhile, with tries that it has not saved yet. Those carry the child's id,
so they still reach the right child after a renaming or a merge.

Bad input is a ValueError.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import TypeVar

from engine.games import MOST_SEATS
from firmware.errors import Refused
from firmware.messages.memory import What
from firmware.messages.names import identity, tidy, tidy_all
from firmware.messages.practice import Child, Stamp
from firmware.store import encoding, kept_copies, recordings
from firmware.store.database import Database
from firmware.store.rows import (
    Checked,
    ChildRow,
    GoneRow,
    NameRow,
    PracticeTryRow,
    RemarkRow,
    TryRow,
)

# Each column that holds a child's name. The latest practice's note holds some too.
NAMED: dict[type[Checked], str] = {
    ChildRow: "name",
    NameRow: "name",
    PracticeTryRow: "child",
    TryRow: "child",
    RemarkRow: "child",
}

Named = TypeVar("Named", bound=Checked)


def find(database: Database, name: str) -> Child | None:
    return database.roster().called(tidy(name))


def child_called(database: Database, name: str) -> Child:
    if not (child := find(database, name)):
        raise Refused("answer-not-on-roster", f"nobody is called {name[:40]!r}")
    return child


def keep(database: Database, child: Child) -> None:
    """Add the child, or change the targets and goal of the one who has that name."""
    goal = child.goal
    _check_given(child.name)
    if not (1 <= goal.percent <= 100 and 1 <= goal.days <= 30 and 1 <= goal.tries <= 25):
        raise Refused(
            "answer-bad-goal", "a goal is from 1 to 100 per cent, on 1 to 30 days of 1 to 25 tries"
        )
    with database.transaction():
        listed = database.enlist(Child(tidy(child.name)))
        database.put(encoding.from_child(replace(listed, targets=child.targets, goal=goal)))


def rename(database: Database, name: str, new_name: str) -> None:
    _check_given(new_name)
    with database.transaction():
        child = child_called(database, name)
        if find(database, new_name) not in (None, child):
            why = f"there is a child called {new_name!r} already; merge the two instead"
            raise Refused("answer-name-taken", why)
        others = [other for other in database.roster().names if other != child.name]
        recordings.make_room_for(database.folder, new_name, [*others, child.name])
        _move(database, child, replace(child, name=tidy(new_name)))


def merge(database: Database, name: str, into: str) -> None:
    """The second keeps its name, targets and goal, and gains the tries of the first."""
    with database.transaction():
        child, other = child_called(database, name), child_called(database, into)
        if child == other:
            raise ValueError(f"{name!r} and {into!r} are one child already")
        taken = {row.game for row in rows_naming(database, NameRow, other.name)}
        for seat in rows_naming(database, NameRow, child.name):
            if seat.game in taken:
                _give_up(database, seat, other)
        _move(database, child, database.enlist(other))


def unlist(database: Database, child: Child, into: Child | None) -> None:
    """Take the child off the roster, and record whom they were merged `into`, if anybody.

    A running barn needs that record for the tries that it has not saved yet.
    """
    practice = database.practice()
    for row in rows_naming(database, ChildRow, child.name):
        database.delete(ChildRow, name=row.name)
        if row.id and not (into and into.id == row.id):
            database.put(GoneRow(row.id, into.id if into else None))
    if into:
        database.put(encoding.from_child(into))
    if practice:
        # Saving the practice again gives it the new name, or takes the child out of it.
        database.apply(practice)


def _check_given(name: str) -> None:
    if not tidy(name):
        raise Refused("answer-no-name", "the child needs a name, or initials")


def _give_up(database: Database, seat: NameRow, child: Child) -> None:
    """The two merged children both had a seat in this game, and nobody can have two.

    So this seat loses its name, and each of its tries is given to the child directly.
    """
    for row in list(database.rows(TryRow, "WHERE game = ? AND seat = ?", seat.game, seat.seat)):
        if row.child is None:
            database.put(row, child=child.name)
    database.delete(NameRow, game=seat.game, seat=seat.seat)


def _move(database: Database, old: Child, new: Child) -> None:
    roster, listed = database.roster().names, database.enlist(old)
    if database.folder:
        kept_copies.keep_track_of(database.folder, listed, database.roster(), database.catalogue)
    for kind, column in NAMED.items():
        if kind not in (ChildRow, RemarkRow):
            for row in rows_naming(database, kind, old.name):
                database.put(row, unless_there=False, **{column: new.name})
    move_notes(database, old.name, new.name)
    unlist(database, listed, replace(new, id=new.id or listed.id))
    recordings.follow_renaming(database.folder, old.name, new.name, roster)


def move_notes(
    database: Database, old: str, new: str, only: tuple[What, int] | None = None
) -> None:
    """If both children have a note on one game or practice, the two are joined."""
    joined: dict[tuple[What, int], list[str]] = {}
    rows = [*rows_naming(database, RemarkRow, new), *rows_naming(database, RemarkRow, old)]
    for row in (row for row in dict.fromkeys(rows) if only in (None, (row.what, row.number))):
        joined.setdefault((row.what, row.number), []).append(row.text)
        database.delete(RemarkRow, what=row.what, number=row.number, child=row.child)
    for (what, number), texts in joined.items():
        database.put(RemarkRow(what, number, new, " ".join(texts)))


def name_seats(
    database: Database, game: int | None, names: Sequence[str], now: datetime | None = None
) -> None:
    """With no game, the names are for the next one to start, and stay for those after it.

    `now` is None if today's date is not known.
    """
    entries = database.entries(game, most=1)
    if game and not entries:
        raise ValueError(f"there is no game {game}")
    seats = len(entries[0].state.counts_to_fix) if entries else 0
    tidied = tidy_all(names, seats or MOST_SEATS)
    with database.transaction():
        if game is None:
            when = Stamp(now or datetime.now(UTC), sure=now is not None)
            database.seat_for_the_next_game(map(Child, tidied), when)
            return
        before = database.names_by_game(game).get(game, {})
        database.seat(game, map(Child, tidied))
        after = database.names_by_game(game).get(game, {})
        given = {row.child for row in database.rows(TryRow, "WHERE game = ?", game)}
        for seat, old in before.items():
            if seat in after and old not in (*after.values(), *given):
                move_notes(database, old, after[seat], only=("game", game))


def spellings(database: Database, table: str, name: str) -> list[str]:
    """Each way in which this table has the child's name."""
    column = next(column for kind, column in NAMED.items() if table == kind.TABLE)
    stored = database.sql.execute(f"SELECT DISTINCT {column} FROM {table} WHERE {column} != ''")
    return [was for (was,) in stored if identity(str(was)) == identity(name)]


def rows_naming(database: Database, kind: type[Named], name: str) -> list[Named]:
    spelt = spellings(database, kind.TABLE, name)
    return [row for was in spelt for row in database.rows(kind, f"WHERE {NAMED[kind]} = ?", was)]
