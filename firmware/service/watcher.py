"""The thread that polls the reader, and the buttons while the barn dozes."""

import threading
import time
from collections.abc import Callable

from hardware.button import DOZING_LOOK, Buttons
from hardware.clock import Clock
from hardware.reader.poller import DoorEvent, Poller


class Watcher:
    def __init__(
        self, reader: Poller, buttons: Buttons, clock: Clock, report: Callable[[DoorEvent], None]
    ) -> None:
        self._reader = reader
        self._buttons = buttons
        self._clock = clock
        self._report = report
        self._stopping = False
        # Once before the thread starts, so that "ready" means that the door is being watched.
        self._poll()
        self._thread = threading.Thread(target=self._work, name="reader", daemon=True)
        self._thread.start()

    def note_touch(self) -> None:
        self._reader.note_touch()

    def close(self) -> None:
        self._stopping = True
        self._thread.join(timeout=0.3)
        self._reader.close()

    def _work(self) -> None:
        while not self._stopping:
            wait = self._reader.deadline - self._clock.now()
            # A plain sleep costs less than waiting on an event, and none is long enough to matter.
            time.sleep(max(0, min(wait, DOZING_LOOK)))
            if self._buttons.look(may_doze=self._reader.dozing):
                self.note_touch()
            if wait <= DOZING_LOOK:
                self._poll()

    def _poll(self) -> None:
        for event in self._reader.poll():
            self._report(event)
        self.polled_at = self._clock.now()
