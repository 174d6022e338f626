"""The roster: each child's targets and goal, renaming and merging. Bad input is a ValueError.

A running barn is not stopped for any of these. What it has yet to save goes by each child's id.
"""

from dataclasses import replace

from firmware.messages.practice import Child
from firmware.store import backup, practice_encoding, recordings
from firmware.store.database import Database
from firmware.store.names import NAMED, rows_naming, tidy
from firmware.store.rows import ChildRow, GoneRow, NameRow, TryRow


def find(database: Database, name: str) -> Child | None:
    return database.roster().called(tidy(name))


def child_called(database: Database, name: str) -> Child:
    if not (child := find(database, name)):
        raise ValueError(f"nobody is called {name[:40]!r}")
    return child


def keep(database: Database, child: Child) -> None:
    """Add the child, or change the targets and goal of the one who has that name."""
    goal = child.goal
    if not tidy(child.name):
        raise ValueError("the child needs a name, or initials")
    if not (1 <= goal.percent <= 100 and 1 <= goal.days <= 30 and 1 <= goal.tries <= 25):
        raise ValueError("a goal is from 1 to 100 per cent, on 1 to 30 days of 1 to 25 tries")
    with database.transaction():
        listed = database.enlist(Child(tidy(child.name)))
        database.put(
            practice_encoding.from_child(replace(listed, targets=child.targets, goal=goal))
        )


def rename(database: Database, name: str, new_name: str) -> None:
    if not tidy(new_name):
        raise ValueError("the child needs a name, or initials")
    with database.transaction():
        child = child_called(database, name)
        if find(database, new_name) not in (None, child):
            raise ValueError(f"there is a child called {new_name!r} already; merge the two instead")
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
    """The child's own row goes, and a note says what has become of them."""
    practice = database.practice()
    for row in rows_naming(database, ChildRow, child.name):
        database.sql.execute("DELETE FROM children WHERE name = ?", (row.name,))
        if row.id and not (into and into.id == row.id):
            database.put(GoneRow(row.id, into.id if into else None))
    if into:
        database.put(practice_encoding.from_child(into))
    if practice:
        database.apply(practice)


def _give_up(database: Database, seat: NameRow, child: Child) -> None:
    """Nobody sits in two seats, so this one loses its name, and its tries go by themselves."""
    where = "WHERE game = ? AND seat = ?", seat.game, seat.seat
    for row in list(database.rows(TryRow, *where)):
        if row.child is None:
            database.put(row, child=child.name)
    database.sql.execute(f"DELETE FROM names {where[0]}", where[1:])


def _move(database: Database, old: Child, new: Child) -> None:
    roster, listed = database.roster().names, database.enlist(old)
    if database.folder:
        backup.keep_track_of(database.folder, listed, database.roster())
    for kind, column in NAMED.items():
        for row in rows_naming(database, kind, old.name) if kind is not ChildRow else ():
            database.put(row, unless_there=False, **{column: new.name})
    unlist(database, listed, replace(new, id=new.id or listed.id))
    recordings.follow_renaming(database.folder, old.name, new.name, roster)
