"""The open database: reading the barn's memory, and making changes. `opening` opens it."""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict

from engine import Phase, Piece
from firmware.decks.catalogue import Catalogue
from firmware.files import write_whole
from firmware.messages.days import zone_called
from firmware.messages.inputs import ChildrenChanged
from firmware.messages.memory import (
    Bookmark,
    Change,
    Dated,
    Entry,
    Memory,
    Nameless,
    Names,
    Playtime,
    Preferences,
    Redated,
    Seated,
    Tagged,
    Undone,
    Unseen,
    Untagged,
    What,
)
from firmware.messages.names import identity
from firmware.messages.practice import (
    Child,
    GameTry,
    Joined,
    Practice,
    PracticeTry,
    Roster,
    Stamp,
    TryUndone,
)
from firmware.store import encoding, recordings
from firmware.store.encoding import UNREADABLE, AnyTry
from firmware.store.folder import OLD_TAGS, hand_over
from firmware.store.rows import (
    ROWS,
    Checked,
    ChildRow,
    Flag,
    GameRow,
    GoneRow,
    MoveRow,
    NameRow,
    NoteRow,
    PastimeRow,
    PracticeRow,
    PracticeTryRow,
    RemarkRow,
    Row,
    TagRow,
    TryRow,
    UntaggedRow,
    time_in,
    time_text,
)
from firmware.store.tags import copy_has, of_pieces, read_copy, write_copy, write_tags
from hardware.reader.uid import format_uid, parse_uid

FILE_NAME = "barn.db"
# SQLite discards a damaged write-ahead log without a word. So the log is emptied into the file
# after this many saves, which is all that can then be lost.
MOST_IN_THE_LOG = 20
# The barn wakes with this many steps to undo, so that a long game cannot slow its start.
STEPS_RECALLED = 200
TRIES: dict[What, type[TryRow | PracticeTryRow]] = {"game": TryRow, "practice": PracticeTryRow}

AnyRow = TypeVar("AnyRow", bound=Row)
Note = TypeVar("Note")

log = logging.getLogger(__name__)


class Replaced(sqlite3.OperationalError):
    """The records have been replaced since the database was opened."""


class Unstorable(Exception):
    """The change cannot be put into rows, however well the disk works."""

    def __init__(self, change: Change) -> None:
        super().__init__(f"a {type(change).__name__} cannot be stored")
        self.change = change


class Database:
    """A row that is damaged is skipped, logged, and named in `damage`.

    A deck that the catalogue lacks keeps its tags, unused. Its games and tries can still be read,
    since a game holds the deck that it was dealt from, and a try its target.
    """

    def __init__(
        self,
        sql: sqlite3.Connection,
        catalogue: Catalogue,
        folder: Path | None = None,
        fault: str | None = None,
    ) -> None:
        self.sql = sql
        self.catalogue = catalogue.with_decks_in(folder) if folder else catalogue
        self.folder = folder
        # Why nothing can be saved, if nothing can.
        self.fault = fault
        self.damage: list[str] = []
        self._in_the_log = 0
        self._opened_under = self.restore_token

    @property
    def outside_changes(self) -> int:
        """A number that changes whenever another program commits."""
        return int(self.sql.execute("PRAGMA data_version").fetchone()[0])

    @property
    def restore_token(self) -> str | None:
        """It changes whenever the records are replaced from a backup."""
        return self._note("Restored", partial(msgspec.json.decode, type=str), "the last restore")

    @property
    def replaced(self) -> bool:
        return self.restore_token != self._opened_under

    @property
    def is_empty(self) -> bool:
        return not any(self.sql.execute(f"SELECT 1 FROM {kind.TABLE}").fetchone() for kind in ROWS)

    @property
    def last_practice(self) -> int:
        practised = self._highest("practice", "practices", "practice_tries")
        return max(practised, self._highest("number", "pastimes"))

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

    def put(self, row: Row, *, unless_there: bool = False, **changes: Any) -> None:
        values = list((asdict(row) | changes).values())
        has_its_own = isinstance(row, NoteRow) and row.name == "Preferences"
        if isinstance(row, Checked) and not has_its_own:
            values[row.checksum_column()] = row.checksum_of(values)
        verb = "INSERT OR IGNORE" if unless_there else "REPLACE"
        self.sql.execute(f"{verb} INTO {row.TABLE} VALUES ({','.join('?' * len(values))})", values)

    def delete(self, kind: type[Row], **columns: object) -> None:
        where = " AND ".join(f"{name} = ?" for name in columns) or "1"
        self.sql.execute(f"DELETE FROM {kind.TABLE} WHERE {where}", list(columns.values()))

    def note_damage(self, what: str) -> None:
        if what not in self.damage:
            self.damage.append(what)
            log.warning("The record of %s is damaged, and is skipped", what)

    def is_damaged(self, game: int) -> bool:
        """Known only once the game has been read."""
        return f"game {game}" in self.damage

    def tags(self) -> dict[bytes, Piece]:
        return of_pieces(self._tag_names(), self.catalogue)

    def entry_of(self, row: MoveRow) -> Entry | None:
        try:
            return encoding.to_entry(row, self.catalogue)
        except UNREADABLE:
            self.note_damage(f"game {row.game}")
            return None

    def entries(self, game: int | None, most: int = -1) -> tuple[Entry, ...]:
        """The game's last steps, in order. If one is damaged, only those after it are given."""
        (step,) = self.sql.execute("SELECT max(step) FROM moves WHERE game = ?", (game,)).fetchone()
        entries: list[Entry] = []
        for row in self.rows(MoveRow, "WHERE game = ? ORDER BY step DESC LIMIT ?", game, most):
            if row.step != step or not (entry := self.entry_of(row)):
                break
            entries.append(entry)
            step -= 1
        if step not in (None, -1) and len(entries) != most:
            self.note_damage(f"game {game}")
        return tuple(reversed(entries))

    def note_restore(self, token: str) -> None:
        """A running barn then drops what it was about to save, and reads its records afresh."""
        self.put(NoteRow("Restored", encoding.to_json(token)))

    def preferences(self) -> Preferences:
        decode = partial(encoding.to_preferences, on_damage=self.note_damage)
        found = self._note("Preferences", decode, "the settings") or Preferences()
        called = self.catalogue.targets_called(found.rules.targets)
        targets = tuple(target for target in called if target in self.catalogue.targets)
        return replace(found, rules=replace(found.rules, targets=targets))

    def bookmark(self) -> Bookmark:
        found = self._note("Bookmark", encoding.to_bookmark, "what was being played") or Bookmark()
        return self.catalogue.what_is_left_of(found)

    def practice(self) -> Practice | None:
        practice = self._note("Practice", encoding.to_practice, "the latest practice")
        return practice and practice.following(self.roster())

    def playtime(self) -> Playtime | None:
        """None if the barn no longer has that pastime, or its figures."""
        for row in self.rows(PastimeRow):
            with suppress(*UNREADABLE):
                found = encoding.to_playtime(row)
                self.catalogue.activity(found.pastime)
                if {*found.figures, found.wanted} <= {*self.catalogue.game(found.deck).box, None}:
                    return found
        return None

    def tries(self, kind: type[AnyTry], clauses: str, *values: object) -> Iterator[AnyTry]:
        for row in self.rows(kind, clauses, *values):
            if row.deck:
                yield row
            else:
                self.note_damage(f"one of the {kind.TABLE}")

    def children(self) -> ChildrenChanged:
        """The seats, the roster, and the latest practice with its tries."""
        names, practice, catalogue = self.names(), self.practice(), self.catalogue
        if not (practice and (practice := catalogue.what_is_left_of_practice(practice))):
            return ChildrenChanged(names, None, ())
        pieces = {str(piece): piece for piece in catalogue.usable_in(practice)}
        rows = self.tries(PracticeTryRow, "WHERE practice = ? ORDER BY step", practice.number)
        tries = (encoding.to_practice_try(row, pieces) for row in rows)
        own = tuple(replace(t, child=names.roster.today(t.child) or t.child) for t in tries)
        return ChildrenChanged(names, practice, own)

    def recall(self) -> Memory:
        bookmark, children = self.bookmark(), self.children()
        entries = self.entries(bookmark.game, STEPS_RECALLED)
        return Memory(
            tags=self.tags(),
            preferences=self.preferences(),
            bookmark=bookmark,
            entries=entries if entries and self.catalogue.has(entries[-1].state.game) else (),
            last_game=self.last_game,
            names=children.names,
            practice=children.practice,
            tries=children.tries,
            playtime=self.playtime(),
            last_practice=self.last_practice,
            unseen=self._note("Unseen", encoding.to_unseen, "the figures not seen") or Unseen(),
        )

    @contextmanager
    def one_read(self) -> Iterator[None]:
        """Another program's changes are seen whole, or not at all."""
        with self.sql:
            self.sql.execute("BEGIN")
            yield

    def names(self) -> Names:
        seats = self.names_by_game(since=(game := self.last_game))
        seated = self._note("Seated", encoding.to_stamp, "when the seats were taken")
        return Names(seats.get(game, {}), seats.get(game + 1, {}), self.roster(), seated)

    def names_by_game(self, since: int = 0) -> dict[int, dict[int, str]]:
        games: dict[int, dict[int, str]] = {}
        for row in self.rows(NameRow, "WHERE game >= ?", since):
            games.setdefault(row.game, {})[row.seat] = row.name
        return games

    def roster(self) -> Roster:
        children = list(map(encoding.to_child, self.rows(ChildRow)))
        if "one of the children" in self.damage:
            # A seat still names a child whose own row is damaged.
            latest = "WHERE rowid IN (SELECT max(rowid) FROM names GROUP BY name)"
            children = [*(Child(row.name) for row in self.rows(NameRow, latest)), *children]
        called = self.catalogue.targets_called
        by_name = {identity(c.name): replace(c, targets=called(c.targets)) for c in children}
        gone = {row.id: row.merged_into for row in self.rows(GoneRow)}
        return Roster(tuple(by_name[name] for name in sorted(by_name)), gone)

    def enlist(self, child: Child) -> Child:
        """Gives the roster's child of that name, with an id. This one is added if there is none."""
        roster = self.roster()
        if (listed := roster.called(child.name)) and listed.id:
            return listed
        recordings.make_room_for(self.folder, child.name, roster.names)
        self.put(encoding.from_child(child := (listed or child).with_an_id()))
        return child

    def seat(self, game: int, children: Iterable[Child | None]) -> None:
        self.delete(NameRow, game=game)
        for seat, child in enumerate(children, 1):
            if child and child.name:
                self.put(NameRow(game, seat, self.enlist(child).name))

    def seat_for_the_next_game(self, children: Iterable[Child | None], when: Stamp | None) -> None:
        self.seat(self.last_game + 1, children)
        if when:
            self.put(NoteRow("Seated", encoding.from_stamp(when)))

    def day_of(self, at: datetime) -> str:
        return at.astimezone(zone_called(self.preferences().zone)).date().isoformat()

    def save(self, changes: Sequence[Change]) -> None:
        """All or none. Saving the same changes twice does no harm."""
        with self.transaction():
            if self.replaced:
                raise Replaced("the records have just been replaced")
            for change in changes:
                try:
                    self.apply(change)
                except (sqlite3.ProgrammingError, sqlite3.InterfaceError) as error:
                    raise Unstorable(change) from error
                except (sqlite3.Error, OSError, MemoryError, UnicodeDecodeError):
                    raise
                except Exception as error:
                    raise Unstorable(change) from error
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

    def tags_replaced_by(self, tags: Mapping[bytes, Piece]) -> dict[bytes, Piece]:
        pieces = set(tags.values())
        return {uid: p for uid, p in self.tags().items() if p in pieces and tags.get(uid) != p}

    def import_tags(self, tags: Mapping[bytes, Piece]) -> None:
        """The tags that they replace are kept in a file, to be imported in their turn."""
        old, pieces = self.tags(), set(tags.values())
        for uid, owner in old.items():
            if uid in tags and owner not in pieces:
                raise ValueError(
                    f"{format_uid(uid)} is given to {tags[uid]}, but it is on {owner}; "
                    f"retag that piece, or run `uno-moo tags forget {owner}` first"
                )
        if self.folder and (replaced := self.tags_replaced_by(tags)):
            write_whole(self.folder / OLD_TAGS, write_tags(replaced, self.catalogue).encode())
            hand_over(self.folder / OLD_TAGS, self.folder)
        changes: list[Change] = [Tagged(*tag) for tag in tags.items() if tag not in old.items()]
        # Whoever imports tags no longer wants to be asked for them.
        if (bookmark := self.bookmark()).enrolling:
            changes.append(replace(bookmark, enrolling=()))
        self.save(changes)

    def recover_tags(self) -> None:
        """Take from the copy what the database has lost, and only then update the copy."""
        stored, untagged = list(self.rows(TagRow)), list(self.rows(UntaggedRow))
        for kind, readable in ((TagRow, stored), (UntaggedRow, untagged)):
            # A damaged row would otherwise be reported at every start.
            if f"one of the {kind.TABLE}" in self.damage:
                with self.transaction():
                    self.delete(kind)
                    for row in readable:
                        self.put(row)
        if self.folder and copy_has(self.folder, stored, self.catalogue):
            return
        if lost := self._lost_tags():
            with self.transaction():
                for uid, name in lost.items():
                    self.put(TagRow(format_uid(uid), name))
            self.checkpoint()
            log.warning("%d tags had been lost, and came back from their copy", len(lost))
        self.copy_tags()

    def copy_tags(self) -> None:
        if self.folder:
            write_copy(self.folder, self._tag_names(), self.catalogue)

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
        """Damage may have cost one table its last row, so the number is looked for in them all."""
        query = f"SELECT max({column}) FROM {{}} WHERE {column} BETWEEN 1 AND 1e8"
        return max(int(self.sql.execute(query.format(t)).fetchone()[0] or 0) for t in tables)

    def _tag_names(self) -> dict[bytes, str]:
        return self._stored_tags() | (self._lost_tags() if self.fault else {})

    def _stored_tags(self) -> dict[bytes, str]:
        return {parse_uid(row.uid): row.piece for row in self.rows(TagRow)}

    def _lost_tags(self) -> dict[bytes, str]:
        names = self.catalogue.names
        copy = read_copy(self.folder, self.catalogue) if self.folder else {}
        # A stored name that no deck has is kept, as its deck may come back. But if the copy has a
        # known piece for that tag, the stored name is damaged, and the copy's is taken.
        stored = self._stored_tags().items()
        tags = {uid: name for uid, name in stored if name in names or copy.get(uid) not in names}
        known = {*tags, *tags.values(), *(parse_uid(row.uid) for row in self.rows(UntaggedRow))}
        return {uid: name for uid, name in copy.items() if not {uid, name} & known}

    def _note(self, name: str, decode: Callable[[str], Note], called: str) -> Note | None:
        try:
            return next((decode(r.json) for r in self.rows(NoteRow, "WHERE name = ?", name)), None)
        except UNREADABLE:
            self.note_damage(called)
            return None

    def apply(self, change: Change) -> None:
        """Call this inside a `transaction`."""
        run = self.sql.execute
        match change:
            case Tagged(uid, piece):
                self.apply(Untagged(piece))
                self.put(TagRow(format_uid(uid), str(piece)))
                self.delete(UntaggedRow, uid=format_uid(uid))
            case Untagged(piece):
                run("REPLACE INTO untagged SELECT uid FROM tags WHERE piece = ?", (str(piece),))
                self.delete(TagRow, piece=str(piece))
            case Preferences():
                self.put(NoteRow("Preferences", encoding.from_preferences(change)))
            case Bookmark():
                self.put(NoteRow("Bookmark", encoding.from_bookmark(change)))
            case Unseen():
                self.put(NoteRow("Unseen", encoding.from_unseen(change)))
            case Playtime():
                self.delete(PastimeRow)
                self.put(encoding.from_playtime(change))
            case Entry():
                self.put(encoding.to_row(change))
                if change.step == 0 and change.game == self.last_game:
                    # The children keep their seats for the next game.
                    self._copy_seats(change.game, change.game + 1)
            case GameTry(child=None):
                self._put_try(encoding.from_game_try(change))
            case GameTry(child=Child() as given) if child := self.roster().today(given):
                self._put_try(encoding.from_game_try(replace(change, child=child)))
            case Nameless(game):
                self.delete(NameRow, game=game)
            case Dated(what, number, at, sure):
                started = time_text(at)
                flag: Flag = 1 if sure else 0
                if what == "game":
                    self.put(GameRow(number, started, flag))
                else:
                    old_row = next(self.rows(PracticeRow, "WHERE practice = ?", number), None)
                    self.put(PracticeRow(number, flag, started, old_row.whole if old_row else None))
            case Redated(what, number, None, at):
                update = f"UPDATE {what}s SET started = ?, sure = 1 WHERE {what} = ? AND sure = 0"
                run(update, (time_text(at), number))
            case Redated(what, number, step, at):
                still_unsure = f"WHERE {what} = ? AND step = ? AND sure = 0"
                for row in list(self.rows(TRIES[what], still_unsure, number, step)):
                    self.put(row, at=time_text(at), sure=1, day=self.day_of(at))
            case Practice():
                text = encoding.from_practice(change.following(self.roster()))
                self.put(NoteRow("Practice", text))
                if change.check:
                    whole = int(change.over and change.is_done)
                    run("UPDATE practices SET whole = ? WHERE practice = ?", (whole, change.number))
            case PracticeTry() if child := self.roster().today(change.child):
                self._put_try(encoding.from_practice_try(replace(change, child=child)))
            case TryUndone(practice, step):
                self.delete(PracticeTryRow, practice=practice, step=step)
            case Joined(child) if child.id and child.id not in self.roster().gone:
                # Another program may have added a child of that name a moment earlier.
                if (listed := self.enlist(child)).id != child.id:
                    self.put(GoneRow(child.id, listed.id))
            case Seated(children, when):
                self.seat_for_the_next_game(map(self.roster().today, children), when)
            case Undone(game, step):
                run("DELETE FROM moves WHERE game = ? AND step >= ?", (game, step))
                run("DELETE FROM tries WHERE game = ? AND step >= ?", (game, step))
                if step == 0:
                    self.delete(GameRow, game=game)
                    self.delete(RemarkRow, what="game", number=game)
                    # The next game will have this number, and so needs the seats' names back. They
                    # were deleted if this game was `Nameless`.
                    self._copy_seats(game + 1, game)
                    run("DELETE FROM names WHERE game > ?", (game,))

    def _copy_seats(self, game: int, to: int) -> None:
        for seat in list(self.rows(NameRow, "WHERE game = ?", game)):
            self.put(seat, unless_there=True, game=to)

    def _put_try(self, row: TryRow | PracticeTryRow) -> None:
        self.put(row, day=row.at and self.day_of(time_in(row.at)))


def _is_mid_game(change: Change) -> bool:
    playing = isinstance(change, Entry) and change.state.phase is not Phase.OVER
    return playing or isinstance(change, Unseen)
