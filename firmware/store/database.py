"""The open database: reading the barn's memory, and making changes. `opening` opens it."""

import logging
import secrets
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import astuple

from engine.games import piece_named
from engine.pieces import Piece
from engine.state import Phase
from firmware.messages.memory import (
    Bookmark,
    Change,
    Dated,
    Entry,
    Memory,
    Names,
    Preferences,
    Tagged,
    Undone,
    Untagged,
)
from firmware.messages.names import folded
from firmware.messages.practice import Child, Joined, Marked, Practice, Tried, Untried
from firmware.store import encoding, practice_encoding, schema, tags_copy
from firmware.store.encoding import UNREADABLE
from firmware.store.rows import (
    ChildRow,
    Flag,
    GameRow,
    MoveRow,
    NameRow,
    NoteRow,
    PracticeRow,
    PracticeTryRow,
    Row,
    TagRow,
    UntaggedRow,
)
from hardware.reader.uid import format_uid, parse_uid

FILE_NAME = "barn.db"
# SQLite drops a spoilt log in silence, so no more than this many saves are left in it.
MOST_IN_THE_LOG = 20

AnyRow = TypeVar("AnyRow", bound=Row)
Note = TypeVar("Note")

log = logging.getLogger(__name__)


class Replaced(sqlite3.OperationalError):
    """The records have been replaced since the database was opened."""


class Database:
    """A row that is damaged is skipped, logged, and named in `damage`."""

    def __init__(self, sql: sqlite3.Connection, folder: Path | None, fault: str | None) -> None:
        self.sql = sql
        self.folder = folder
        # Why nothing can be saved, if nothing can.
        self.fault = fault
        self.damage: list[str] = []
        self._in_the_log = 0
        self._restored = self._note_text("Restored")

    @property
    def outside_changes(self) -> int:
        """A number that changes whenever another program commits."""
        return int(self.sql.execute("PRAGMA data_version").fetchone()[0])

    @property
    def replaced(self) -> bool:
        return self._note_text("Restored") != self._restored

    @property
    def is_from_a_backup(self) -> bool:
        return "backup" in (self._restored or "")

    @property
    def last_practice(self) -> int:
        return self._highest("practice", "practices", "practice_tries")

    @property
    def last_game(self) -> int:
        return self._highest("game", "games", "moves", "tries")

    def rows(self, kind: type[AnyRow], clauses: str = "", *values: object) -> Iterator[AnyRow]:
        for found in self.sql.execute(f"SELECT * FROM {kind.TABLE} {clauses}", values):
            try:
                yield msgspec.convert(found, kind)
            except UNREADABLE:
                of_a_game = "game" in kind.__struct_fields__ and isinstance(found[0], int)
                self.note_damage(f"game {found[0]}" if of_a_game else f"one of the {kind.TABLE}")

    def put(self, row: Row, *, unless_there: bool = False) -> None:
        verb, values = "INSERT OR IGNORE" if unless_there else "REPLACE", astuple(row)
        self.sql.execute(f"{verb} INTO {row.TABLE} VALUES ({','.join('?' * len(values))})", values)

    def note_damage(self, what: str) -> None:
        if what not in self.damage:
            self.damage.append(what)
            log.warning("The record of %s is damaged, and is skipped", what)

    def is_damaged(self, game: int) -> bool:
        """Known only once the game has been read."""
        return f"game {game}" in self.damage

    def tags(self) -> dict[bytes, Piece]:
        return self._stored_tags() | (self._lost_tags() if self.fault else {})

    def entry_of(self, row: MoveRow) -> Entry | None:
        try:
            return encoding.to_entry(row)
        except UNREADABLE:
            self.note_damage(f"game {row.game}")
            return None

    def entries(self, game: int | None) -> tuple[Entry, ...]:
        """The game's steps, back from the last for as long as they are whole."""
        (step,) = self.sql.execute("SELECT max(step) FROM moves WHERE game = ?", (game,)).fetchone()
        entries: list[Entry] = []
        for row in self.rows(MoveRow, "WHERE game = ? ORDER BY step DESC", game):
            if row.step != step or not (entry := self.entry_of(row)):
                break
            entries.append(entry)
            step -= 1
        if step not in (None, -1):
            self.note_damage(f"game {game}")
        return tuple(reversed(entries))

    def announce_replacement(self, why: str) -> None:
        """A running barn then drops what it was about to save, and reads its records afresh."""
        self._restored = f'"{why} {secrets.token_hex()}"'
        self.put(NoteRow("Restored", self._restored))

    def preferences(self) -> Preferences:
        decode = partial(encoding.to_preferences, on_damage=self.note_damage)
        # On a read-only disk an older file stays at its version.
        unset = schema.COUNTED if schema.counted_hands(schema.version_of(self.sql)) else "{}"
        return self._note("Preferences", decode, "the settings") or decode(unset)

    def bookmark(self) -> Bookmark:
        return self._note("Bookmark", encoding.to_bookmark, "what was being played") or Bookmark()

    def practice(self) -> Practice | None:
        return self._note("Practice", practice_encoding.to_practice, "the latest practice")

    def recall(self) -> Memory:
        bookmark, practice = self.bookmark(), self.practice()
        number = practice.number if practice else None
        tries = self.rows(PracticeTryRow, "WHERE practice = ? ORDER BY step", number)
        return Memory(
            tags=self.tags(),
            preferences=self.preferences(),
            bookmark=bookmark,
            entries=self.entries(bookmark.game),
            last_game=self.last_game,
            names=self.names(),
            practice=practice,
            tries=tuple(map(practice_encoding.to_tried, tries)),
            last_practice=self.last_practice,
        )

    def names(self) -> Names:
        def of(game: int) -> dict[int, str]:
            return {row.seat: row.name for row in self.rows(NameRow, "WHERE game = ?", game)}

        return Names(of(self.last_game), of(self.last_game + 1), self.roster())

    def roster(self) -> tuple[Child, ...]:
        """Whoever has been given a seat is on it, as version 1 had no other list."""
        latest = self.rows(NameRow, "WHERE rowid IN (SELECT max(rowid) FROM names GROUP BY name)")
        seated = [Child(row.name) for row in latest]
        listed = map(practice_encoding.to_child, self.rows(ChildRow))
        by_name = {folded(child.name): child for child in (*seated, *listed)}
        return tuple(by_name[name] for name in sorted(by_name))

    def save(self, changes: Sequence[Change]) -> None:
        """All or none. Saving the same changes twice does no harm."""
        with self.transaction():
            if self.replaced:
                raise Replaced("the records have just been replaced")
            for change in changes:
                self._apply(change)
        self._in_the_log += 1
        if self._in_the_log >= MOST_IN_THE_LOG or not all(map(_is_mid_game, changes)):
            self.checkpoint()
        if any(isinstance(change, Tagged | Untagged) for change in changes):
            self.copy_tags()

    def checkpoint(self) -> bool:
        """Move the log into the file, and empty it. False if another reader is in the way."""
        (busy, *_) = self.sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        self._in_the_log = 0
        return not busy

    def import_tags(self, tags: Mapping[bytes, Piece]) -> None:
        for uid, owner in self.tags().items():
            if uid in tags and owner not in tags.values():
                raise ValueError(
                    f"{format_uid(uid)} is given to {tags[uid]}, but it is on {owner}; "
                    f"retag that piece, or run `uno-moo tags forget {owner}` first"
                )
        changes: list[Change] = [Tagged(uid, piece) for uid, piece in tags.items()]
        # Whoever imports tags no longer wants to be asked for them.
        if (bookmark := self.bookmark()).enrolling:
            changes.append(replace(bookmark, enrolling=()))
        self.save(changes)

    def recover_tags(self) -> None:
        """Take from the copy what the database has lost, and only then update the copy."""
        for kind in (TagRow, UntaggedRow):
            # A damaged row would otherwise be reported at every start.
            readable = list(self.rows(kind))
            if f"one of the {kind.TABLE}" in self.damage:
                with self.transaction():
                    self.sql.execute(f"DELETE FROM {kind.TABLE}")
                    for row in readable:
                        self.put(row)
        if lost := self._lost_tags():
            self.save([Tagged(uid, piece) for uid, piece in lost.items()])
            log.warning("%d tags had been lost, and came back from their copy", len(lost))
        self.copy_tags()

    def copy_tags(self) -> None:
        if self.folder:
            tags_copy.write(self.folder, self.tags())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self.fault:
            raise sqlite3.OperationalError(self.fault)
        with self.sql:
            self.sql.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        self.sql.close()

    def _highest(self, column: str, *tables: str) -> int:
        """From each table, since a number that was lost from one of them is still taken."""
        query = f"SELECT max({column}) FROM {{}} WHERE {column} BETWEEN 1 AND 1e8"
        return max(int(self.sql.execute(query.format(t)).fetchone()[0] or 0) for t in tables)

    def _stored_tags(self) -> dict[bytes, Piece]:
        return {parse_uid(row.uid): piece_named(row.piece) for row in self.rows(TagRow)}

    def _lost_tags(self) -> dict[bytes, Piece]:
        tags = self._stored_tags()
        known = {*tags, *tags.values(), *(parse_uid(row.uid) for row in self.rows(UntaggedRow))}
        copy = tags_copy.read(self.folder) if self.folder else {}
        return {uid: piece for uid, piece in copy.items() if not {uid, piece} & known}

    def _note_text(self, name: str) -> str | None:
        return next((row.json for row in self.rows(NoteRow, "WHERE name = ?", name)), None)

    def _note(self, name: str, decode: Callable[[str], Note], called: str) -> Note | None:
        try:
            return None if (text := self._note_text(name)) is None else decode(text)
        except UNREADABLE:
            self.note_damage(called)
            return None

    def _apply(self, change: Change) -> None:
        run = self.sql.execute
        match change:
            case Tagged(uid, piece):
                self._apply(Untagged(piece))
                self.put(TagRow(format_uid(uid), str(piece)))
                run("DELETE FROM untagged WHERE uid = ?", (format_uid(uid),))
            case Untagged(piece):
                run("REPLACE INTO untagged SELECT uid FROM tags WHERE piece = ?", (str(piece),))
                run("DELETE FROM tags WHERE piece = ?", (str(piece),))
            case Preferences():
                self.put(NoteRow("Preferences", encoding.from_preferences(change)))
            case Bookmark():
                self.put(NoteRow("Bookmark", encoding.from_bookmark(change)))
            case Entry():
                self.put(encoding.to_row(change))
                if change.step == 0 and change.game == self.last_game:
                    # The children keep their seats for the next game.
                    seated = "SELECT game + 1, seat, name FROM names WHERE game = ?"
                    run(f"INSERT OR IGNORE INTO names {seated}", (change.game,))
            case Marked():
                self.put(practice_encoding.from_marked(change))
            case Dated(what, number, at, sure):
                started = f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
                flag: Flag = 1 if sure else 0
                game = what == "game"
                self.put(
                    GameRow(number, started, flag) if game else PracticeRow(number, flag, started)
                )
            case Practice():
                self.put(NoteRow("Practice", practice_encoding.from_practice(change)))
            case Tried():
                self.put(practice_encoding.from_tried(change))
            case Untried(practice, step):
                run("DELETE FROM practice_tries WHERE practice = ? AND step >= ?", (practice, step))
            case Joined(name) if folded(name) not in [folded(c.name) for c in self.roster()]:
                self.put(practice_encoding.from_child(Child(name)))
            case Undone(game, step):
                run("DELETE FROM moves WHERE game = ? AND step >= ?", (game, step))
                run("DELETE FROM tries WHERE game = ? AND step >= ?", (game, step))
                if step == 0:
                    run("DELETE FROM games WHERE game = ?", (game,))
                    run("DELETE FROM names WHERE game > ?", (game,))


def _is_mid_game(change: Change) -> bool:
    return isinstance(change, Entry) and change.state.phase is not Phase.OVER
