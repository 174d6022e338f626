"""Keeping the barn's memory on a disk that may be full, read-only or damaged. Nothing raises.

Changes wait, in order, until they can be written. Commands and the page's server write to the same
database, so the `Store` also watches it, and reports what they have changed. On the real barn the
`StoreThread` does all this, and is the one thread that touches the disk.
"""

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from firmware.decks.catalogue import Catalogue
from firmware.files.drafts import sweep
from firmware.messages import inputs, memory
from firmware.messages.practice import Joined
from firmware.store import schema
from firmware.store.database import Unstorable
from firmware.store.opening import AT_ONCE, EVERYTHING, TROUBLE, Checks, is_damage, open_database

# With more changes than this waiting for the disk, all games but the latest are let go.
MOST_WAITING = 5_000
_OF_PLAY = memory.Entry | memory.Undone | memory.Bookmark | memory.Unseen | memory.Playtime

log = logging.getLogger(__name__)

LOOK_EVERY = 0.5


class Store:
    def __init__(
        self,
        folder: Path | None,
        catalogue: Catalogue,
        report: Callable[[inputs.StoreReport | Catalogue], None],
    ) -> None:
        """A new catalogue is reported before anything that names its pieces."""
        self._folder = folder
        self.catalogue = catalogue
        self._report = report
        self._waiting: list[memory.Change] = []
        self._fault: str | None = None
        self._seen: int | None = None
        self._checked = False
        # A backup has been restored, and the barn does not know yet. What it asks to save until
        # then belongs to the old records, and is dropped.
        self._out_of_date = False
        self._open()
        self.catalogue = self.database.catalogue
        self._on_disk = replace(self.recall(), entries=())

    def recall(self) -> memory.Memory:
        return self.database.recall()

    def save(self, changes: list[memory.Change]) -> None:
        """Changes that cannot be written wait, in order, for the next try."""
        for change in changes:
            if isinstance(change, memory.Reloaded):
                self._out_of_date = False
            elif isinstance(change, memory.LookAgain):
                self._seen = None
            elif not self._out_of_date:
                self._waiting.append(change)
        if len(self._waiting) > MOST_WAITING:
            self._drop_older_games()
        self.catch_up()

    def catch_up(self) -> None:
        """Write what is waiting, and notice what other programs have written."""
        try:
            if self._waiting and self._fault:
                self._try_again()
            self._look()
            self._write()
            self._look()
            if not self._checked:
                # This reads every past game, so it is left until the barn is playing.
                self._checked = True
                schema.check_integrity(self.database.sql)
                if self._folder:
                    sweep(self._folder)
        except TROUBLE as error:
            if self._folder and is_damage(error, self._folder) and not self.database.fault:
                self._mend()
            else:
                self.note_fault(str(error))

    def close(self) -> None:
        self.database.close()

    def _open(self, checks: Checks = AT_ONCE) -> None:
        self.database = open_database(self._folder, self.catalogue, owner=True, checks=checks)
        self._seen = None
        if self.database.damage:
            self._report(inputs.DamageFound())
        if self.database.fault:
            self.note_fault(self.database.fault)

    def _mend(self) -> None:
        self.close()
        self._open(EVERYTHING)
        with suppress(*TROUBLE):
            self._write()

    def _try_again(self) -> None:
        """Open it afresh, since a connection that began read-only stays so on a mended disk."""
        if self._folder is None:
            return
        fresh = open_database(self._folder, self.catalogue, owner=True)
        # If the database could not be read at the start, this run numbered its games from too low.
        # Saving them now would write over the real games that have those numbers.
        unseen = self.database.fault and fresh.last_game > self._on_disk.last_game
        if fresh.fault or unseen or self.database.replaced:
            fresh.close()
        else:
            self.close()
            self.database, self._seen = fresh, None

    def _write(self) -> None:
        while self._waiting:
            try:
                self.database.save(self._waiting)
            except Unstorable as error:
                # It can never be saved, and would keep every later change waiting, so it is
                # dropped.
                log.exception("One change is lost, and saving goes on")
                self._waiting = [change for change in self._waiting if change is not error.change]
                self.note_fault(str(error))
                continue
            if not all(isinstance(change, _OF_PLAY) for change in self._waiting):
                tags, preferences = self.database.tags(), self.database.preferences()
                self._on_disk = replace(self._on_disk, tags=tags, preferences=preferences)
            if any(map(_changes_the_seats, self._waiting)):
                # The barn may just have been sent the seats as they were before this write. Reading
                # them again puts that right.
                self._seen = None
            self._waiting = []
            self.note_fault(None)

    def _look(self) -> None:
        database = self.database
        decks = self.catalogue.with_decks_in(self._folder)
        if self._seen == (seen := database.outside_changes) and decks is self.catalogue:
            return
        self._seen, before = seen, self._on_disk
        if database.replaced:
            self.close()
            self._open()
            self._use(self.database.catalogue)
            self._waiting, self._out_of_date = [], True
            self._on_disk = self.recall()
            self._report(inputs.Restored(self._on_disk))
            return
        self._use(decks)
        # Only what has changed on the disk is reported. The barn may hold newer values of the rest,
        # which are still waiting to be saved.
        self._on_disk = replace(before, tags=database.tags(), preferences=database.preferences())
        with database.one_read():
            self._report(database.children())
        if self._on_disk.tags != before.tags:
            self._report(inputs.TagsChanged(self._on_disk.tags))
        if self._on_disk.preferences.rules != before.preferences.rules:
            self._report(inputs.RulesChanged(self._on_disk.preferences.rules))

    def _use(self, catalogue: Catalogue) -> None:
        self.database.catalogue = catalogue
        if catalogue is not self.catalogue:
            self.catalogue = catalogue
            self._report(catalogue)

    def _drop_older_games(self) -> None:
        latest = max((c.game for c in self._waiting if isinstance(c, memory.Entry)), default=0)
        replaced = memory.Bookmark | memory.Unseen | memory.Playtime
        newest = {type(change): change for change in self._waiting if isinstance(change, replaced)}
        self._waiting = [
            change
            for change in self._waiting
            if not isinstance(change, replaced)
            and not (isinstance(change, memory.Entry | memory.Undone) and change.game != latest)
        ] + list(newest.values())

    def note_fault(self, fault: str | None) -> bool:
        """Gives whether that is news."""
        if news := (fault is None) != (self._fault is None):
            if fault:
                log.warning("Saving in %s has failed, but play goes on: %s", self._folder, fault)
            self._report(inputs.DiskHealth(fault))
        self._fault = fault
        return news


def _changes_the_seats(change: memory.Change) -> bool:
    is_a_deal = isinstance(change, memory.Entry) and change.step == 0
    return is_a_deal or isinstance(change, memory.Seated | Joined | memory.Nameless)


class StoreThread:
    def __init__(self, store: Store, also: Callable[[], None]) -> None:
        """`also` is called now and then, while there is nothing to write."""
        self._also = also
        self._store = store
        self._queue: queue.Queue[list[memory.Change] | None] = queue.Queue()
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def save(self, changes: list[memory.Change]) -> None:
        self._queue.put(changes)

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join(timeout=0.5)

    def _work(self) -> None:
        quiet_turns = count()
        while True:
            batch = []
            with suppress(queue.Empty):
                batch.append(self._queue.get(timeout=LOOK_EVERY))
                # A slow disk catches up in one write, and so never falls far behind the table.
                while True:
                    batch.append(self._queue.get_nowait())
            try:
                self._store.save([change for changes in batch for change in changes or ()])
                if not batch and next(quiet_turns) % 3 == 0:
                    self._also()
            except Exception as error:
                # Nothing would restart this thread, and the barn would play on as if it saved.
                if self._store.note_fault(repr(error)):
                    log.exception("Saving has failed, and will be tried again")
            if None in batch:
                self._store.close()
                return
