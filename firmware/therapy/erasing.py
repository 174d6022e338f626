"""Erasing a child: the name, its recording and every result, from every file that the barn made."""

import shutil
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.facts import Helped, Said
from engine.moves import SayIt
from firmware.errors import Failure
from firmware.messages.memory import Entry
from firmware.messages.names import tidy
from firmware.messages.practice import Child
from firmware.store import encoding, kept_copies, recordings
from firmware.store.database import Database
from firmware.store.folder import leftovers, set_aside
from firmware.store.rows import Checked, MoveRow, NameRow, NoteRow
from firmware.store.upgrade import old_drafts
from firmware.therapy import roster
from firmware.therapy.roster import NAMED, rows_naming, spellings

# A game that is known to have no sentences cannot show who needed help, and most games are such.
_MAY_SHOW_HELP = """
WHERE game IN (
    SELECT value FROM json_each(?) WHERE NOT EXISTS (
        SELECT 1 FROM moves, json_each(?) AS plain
        WHERE game = json_each.value AND step = 0 AND instr(state, plain.value)
    )
) AND instr(coalesce(move, '') || facts || state, '"helped":true')
"""


class StillOnDisk(Failure):
    def __str__(self) -> str:
        return (
            "another program is reading the database, which keeps the name on the disk; "
            "close it, and erase the child again"
        )


class Unreached(NamedTuple):
    """The zips in the barn's folder that may still hold the name."""

    # Copies that a restore made, and that cannot be read. Only their owner may delete them.
    damaged: list[Path]
    # Backups that somebody else has put there.
    others: list[Path]


def erase(database: Database, name: str) -> Unreached:
    """No such child is a ValueError."""
    # First, so that a try which was held up at its last step can be finished by trying again.
    if not database.fault and not database.checkpoint():
        raise StillOnDisk
    listed, folder = database.roster(), database.folder
    child = listed.called(tidy(name)) or Child(tidy(name))
    # An older file may have the child under another name, or as a record since merged in.
    ids = {own for own in listed.gone if listed.today(Child("?", id=own)) == Child(child.name)}
    ids |= {child.id} if child.id else set()
    written = {was for kind in NAMED for was in spellings(database, kind.TABLE, child.name)}
    others = {other.id for other in listed.children} - ids
    erase_there = partial(_erase_from, name=child.name, ids=ids, others=others)
    # The copies come first, so that one which cannot be changed is tried again.
    copies = kept_copies.paths(folder) if folder else []
    outcomes = {path: kept_copies.rewrite(path, erase_there, database.catalogue) for path in copies}
    if not (written or any(outcomes.values())):
        raise ValueError(f"nobody is called {name[:40]!r}")
    if folder:
        for path in (*set_aside(folder, written | ids), *leftovers(folder), *old_drafts(folder)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    erase_there(database)
    if not database.checkpoint():
        raise StillOnDisk
    damaged = [path for path, outcome in outcomes.items() if outcome is None]
    return Unreached(damaged, sorted(set(folder.glob("*.zip")) - set(copies)) if folder else [])


def _erase_from(
    database: Database, name: str, ids: Collection[str], others: set[str | None]
) -> bool:
    """Whether the child was there. In an older copy, one of the `others` may have had the name."""
    with database.transaction():
        listed = database.roster()
        named = (c for c in listed.children if c.is_called(name) or c.id in ids)
        children = [child for child in named if child.id not in others - {None}]
        if not listed.called(name) and any(spellings(database, t.TABLE, name) for t in NAMED):
            # A name that damage has changed is on no roster.
            children.append(Child(name))
        for child in children:
            recordings.erase(database.folder, child.name, listed.names)
            _erase_from_games(database, child.name)
            roster.unlist(database, database.enlist(child), into=None)
            for kind, column in NAMED.items():
                rows = zip(spellings(database, kind.TABLE, child.name))
                database.sql.executemany(f"DELETE FROM {kind.TABLE} WHERE {column} = ?", rows)
        if children:
            _write_afresh(database)
    return bool(children)


def _erase_from_games(database: Database, name: str) -> None:
    """Each game stays in the history, step for step, but no longer shows who needed help."""
    seats: dict[int, set[int]] = {}
    for seat in rows_naming(database, NameRow, name):
        seats.setdefault(seat.game, set()).add(seat.seat)
    own = ((game, seat) for game in seats for seat in seats[game])
    database.sql.executemany("DELETE FROM tries WHERE game = ? AND seat = ? AND child IS NULL", own)
    games = database.catalogue.games
    plain = [f'"game_name":"{game.name}"' for game in games if not game.is_of_cards]
    lists = (encoding.to_json(list(seats)), encoding.to_json(plain))
    for row in list(database.rows(MoveRow, _MAY_SHOW_HELP, *lists)):
        theirs = seats[row.game]
        # Reading a step is slow, and most of these are other children's.
        may_be = any(f'"turn":{n},' in row.state or f'"seat":{n},' in row.facts for n in theirs)
        if may_be and (entry := database.entry_of(row)):
            database.put(encoding.to_row(_unhelped(entry, theirs)))


def _unhelped(entry: Entry, seats: set[int]) -> Entry:
    if entry.state.turn in seats:
        entry = replace(entry, state=replace(entry.state, helped=False))
        if any(isinstance(fact, Helped) for fact in entry.facts):
            return replace(entry, move=None, facts=())
    if any(isinstance(fact, Said) and fact.seat in seats for fact in entry.facts):
        told = (replace(f, helped=False) if isinstance(f, Said) else f for f in entry.facts)
        entry = replace(entry, move=SayIt(), facts=tuple(told))
    return entry


def _write_afresh(database: Database) -> None:
    """Moving rows between pages leaves copies behind, which only emptying the table wipes.

    A damaged row is left out, since it may hold the name with one letter changed. VACUUM would
    do too, but would copy every move of every game.
    """
    run = database.sql.execute
    kinds: list[type[Checked]] = [*NAMED, NoteRow]
    for kind in kinds:
        damaged = list(_damaged(database, kind))
        database.sql.executemany(f"DELETE FROM {kind.TABLE} WHERE rowid = ?", zip(damaged))
        run(f"CREATE TEMP TABLE kept AS SELECT * FROM {kind.TABLE} ORDER BY rowid")
        run(f"DELETE FROM {kind.TABLE}")
        run(f"INSERT INTO {kind.TABLE} SELECT * FROM kept")
        run("DROP TABLE kept")


def _damaged(database: Database, kind: type[Checked]) -> Iterator[int]:
    for rowid, *values in database.sql.execute(f"SELECT rowid, * FROM {kind.TABLE}"):
        if values[kind.checksum_column()] not in (None, kind.checksum_of(values)):
            yield rowid
