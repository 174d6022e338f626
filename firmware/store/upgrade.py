"""The one home of earlier formats. Their rows are given here what the rest of the barn expects.

    Version   What it lacked, or did otherwise
    -------   ---------------------------------------------------------------------------------
    1         a roster; marks, as every try was right; who moved; whether a date was sure
    2         checksums; children's ids; a try's deck and time; hidden hands as the default
    3         a try's day; whether a check was whole
    4         a state for pastimes, which it kept as practices

Each step goes by what a row lacks, since rows that are salvaged come with no version. A damaged
row stays as damaged as it was.
"""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, tzinfo
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from engine import HouseRules, moves
from engine.games import PREPOSITIONS
from firmware.decks.catalogue import Catalogue
from firmware.messages.days import NOON
from firmware.messages.memory import Playtime, Preferences
from firmware.messages.names import identity
from firmware.messages.practice import FIRST_YEAR, Child, Practice
from firmware.store import documents, encoding, schema
from firmware.store.database import TRIES, Database
from firmware.store.dates import starts, zone_of
from firmware.store.encoding import UNREADABLE, to_json
from firmware.store.grouping import grouped
from firmware.store.rows import (
    CHECKSUMS,
    Checked,
    ChildRow,
    MoveRow,
    NoteRow,
    PracticeRow,
    PracticeTryRow,
    Settings,
    TryRow,
    sealed,
    time_in,
    time_text,
)

_EVERY_NAME = """
SELECT name FROM (SELECT name, max(rowid) AS latest FROM names GROUP BY name ORDER BY latest DESC)
UNION ALL SELECT DISTINCT child FROM practice_tries WHERE child != ''
"""
# Only each game's deal is looked at, since there may be years of moves.
_AGAINST_THE_BARN = """WHERE by_barn IS NULL AND game IN (
    SELECT game FROM moves WHERE step = 0 AND by_barn IS NULL AND instr(state, '"barn_plays":true')
)"""
_PASTIMES = ("figures", "copy", "song", "bedtime")


def upgrade(sql: sqlite3.Connection, catalogue: Catalogue) -> None:
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        version = schema.version_of(sql)
        if version:
            schema.migrate(sql)
        else:
            schema.create(sql)
        database = Database(sql, catalogue)
        if version in (1, 2):
            counted = encoding.from_preferences(Preferences(rules=HouseRules(hands="counted")))
            database.put(NoteRow("Preferences", counted), unless_there=True)
        # Another program may have done it while this one waited for the lock.
        if 0 < version < schema.VERSION:
            fill_in(database)


def fill_in(database: Database) -> None:
    """Call this inside a transaction."""
    sure = f"UPDATE games SET sure = started >= '{FIRST_YEAR}' WHERE sure IS NULL"
    database.sql.execute(sure)
    for step in (_children, _tries, _checks, _moves, _practice, _checksums):
        step(database)


def old_drafts(folder: Path) -> list[Path]:
    """What a power cut could leave of a backup that version 2 or 3 was making."""
    copies = folder.glob(f"tmp{'[a-z0-9_]' * 8}/barn.db")
    return [*(copy.parent for copy in copies), *folder.glob("backing-up-*")]


def _children(database: Database) -> None:
    """Damage too can leave a name only in a seat or a try."""
    run = database.sql.execute
    listed = {identity(str(name)) for (name,) in run("SELECT name FROM children")}
    for (name,) in run(_EVERY_NAME).fetchall():
        with suppress(*UNREADABLE):
            if identity(str(name)) not in listed:
                database.put(encoding.from_child(Child(name).with_an_id()))
                listed.add(identity(name))
    for row in list(database.rows(ChildRow, "WHERE id IS NULL")):
        database.put(row, id=Child(row.name).with_an_id().id)


def _tries(database: Database) -> None:
    """A try keeps the day that it has shown so far, whatever becomes of the time zone."""
    zone = zone_of(database)
    for what, kind in TRIES.items():
        began = dict(starts(database, what))
        for row in list(database.rows(kind, "WHERE day IS NULL OR deck IS NULL")):
            lacking = _deck_and_mark(row, database.catalogue) if not row.deck else {}
            if row.at:
                lacking["day"] = time_in(row.at).astimezone(zone).date().isoformat()
            elif start := began.get(getattr(row, what)):
                day = _day_of_a_start(start.at, zone).isoformat()
                lacking |= {"at": time_text(start.at), "sure": int(start.sure), "day": day}
            lacking["day"] = row.day or lacking.get("day")
            database.put(row, **lacking)


def _deck_and_mark(row: TryRow | PracticeTryRow, catalogue: Catalogue) -> dict[str, Any]:
    """A word that no deck has is damage, as there was no checksum. That try gets no deck."""
    if isinstance(row, PracticeTryRow):
        card = catalogue.names.get(row.card)
        deck = catalogue.pieces.get(card) if card else None
        return {"deck": deck.game.name, "target": card.kind} if card and deck else {}
    known = {"deck": PREPOSITIONS.name} if row.preposition in catalogue.targets else {}
    cue = row.cue or ("model" if row.helped else "none")
    return known | {"correct": int(row.correct != 0), "cue": cue}


def _day_of_a_start(at: datetime, zone: tzinfo | None) -> date:
    """Version 2 kept a corrected day as noon by this computer's zone, whatever the family's was."""
    own = at.astimezone()
    return own.date() if own.time() == NOON else at.astimezone(zone).date()


def _checks(database: Database) -> None:
    """Nothing says whether a check was finished.

    It is taken to have been stopped for a child who had at most half as many tries in it as in
    their longest check of that activity and deck.
    """
    recorded = {row.practice for row in database.rows(PracticeRow, "WHERE whole IS NOT NULL")}
    in_checks = database.rows(PracticeTryRow, "WHERE in_a_check = 1")
    for own in grouped(in_checks, lambda t: (identity(t.child), t.activity, t.deck)).values():
        checks = grouped(own, lambda row: row.practice)
        longest = max(map(len, checks.values()))
        for practice, tries in checks.items():
            for row in tries if practice not in recorded and 2 * len(tries) <= longest else ():
                database.put(row, stopped=1)


def _moves(database: Database) -> None:
    """These were the moves that the barn made by itself in version 1."""
    own_moves = moves.LateCall | moves.SayIt | moves.Choose | moves.Draw
    for row in list(database.rows(MoveRow, _AGAINST_THE_BARN)):
        entry = database.entry_of(row)
        if entry and entry.facts and isinstance(entry.move, own_moves):
            seat = getattr(entry.facts[0], "seat", 0)
            database.put(row, by_barn=int(seat == entry.state.barn_seat))


def _practice(database: Database) -> None:
    for note in list(database.rows(NoteRow, "WHERE name = 'Practice'")):
        with suppress(*UNREADABLE):
            old = msgspec.json.decode(note.json, type=documents.Practice)
            in_order = "WHERE practice = ? ORDER BY step"
            tries = list(database.rows(PracticeTryRow, in_order, old.number))
            text = to_json(whole_practice(old, tries[-1].step + 1 if tries else 0))
            if old.activity in _PASTIMES:
                _pastime(database, encoding.to_practice(text), tries)
            else:
                database.put(NoteRow("Practice", text))


def whole_practice(old: documents.Practice, tries: int) -> documents.Practice:
    """Version 2 told whose go it was from the number of tries."""
    return structs.replace(
        old,
        deck=old.deck or ("moo" if old.activity in _PASTIMES else PREPOSITIONS.name),
        ids=old.ids or (None,) * len(old.children),
        goes=max(0, tries - bool(old.misses)) if old.goes is None else old.goes,
        next_step=tries if old.next_step is None else old.next_step,
    )


def _pastime(database: Database, old: Practice, tries: list[PracticeTryRow]) -> None:
    """Find the animals kept what it had asked as tries, and the others kept figures as `cards`."""
    figures = old.cards or tuple(database.catalogue.piece(row.card) for row in tries)
    begun = Playtime(old.number, old.activity, old.deck, old.tries, old.minutes, figures, old.card)
    database.apply(
        replace(begun, misses=old.misses, rounds=old.rounds, seconds=old.seconds, over=old.over)
    )
    database.delete(NoteRow, name="Practice")
    if (bookmark := database.bookmark()).practising:
        database.apply(replace(bookmark, practising=False, in_a_pastime=True))


def _checksums(database: Database) -> None:
    run = database.sql.execute
    for (text,) in run("SELECT json FROM notes WHERE name = 'Preferences'").fetchall():
        with suppress(*UNREADABLE, TypeError):
            if CHECKSUMS not in (settings := msgspec.json.decode(text, type=Settings)):
                database.put(NoteRow("Preferences", to_json(sealed(settings))))
    for kind in Checked.__subclasses__():
        rows = run(f"SELECT rowid, * FROM {kind.TABLE} WHERE checksum IS NULL").fetchall()
        sums = [(kind.checksum_of(values), rowid) for rowid, *values in rows]
        database.sql.executemany(f"UPDATE {kind.TABLE} SET checksum = ? WHERE rowid = ?", sums)
    run("UPDATE notes SET checksum = NULL WHERE name = 'Preferences'")
