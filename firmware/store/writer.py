"""The one thread that touches the disk while the barn runs."""

import logging
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from firmware.messages.memory import Change
from firmware.store.saver import Saver

LOOK_EVERY = 0.5

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, saver: Saver, also: Callable[[], None]) -> None:
        """`also` is called now and then, while there is nothing to write."""
        self._also = also
        self._saver = saver
        self._queue: queue.SimpleQueue[list[Change] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def save(self, changes: list[Change]) -> None:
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
                self._saver.save([change for changes in batch for change in changes or ()])
                if not batch and next(quiet_turns) % 3 == 0:
                    self._also()
            except Exception as error:
                # Nothing would restart this thread, and the barn would play on as if it saved.
                if self._saver.note_fault(repr(error)):
                    log.exception("Saving has failed, and will be tried again")
            if None in batch:
                self._saver.close()
                return
