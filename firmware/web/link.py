"""The barn's end of the server. Nothing here blocks its caller.

In a thread, a flood of requests or one PDF would hold Python's lock and slow every read of a tag.
"""

import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path

from firmware.messages.requests import Input
from firmware.messages.status import Event
from firmware.web.messages import ServerSnapshot, Site

MOST_WAITING = 500
RESTART_AFTER = 5.0
LAST_WORDS_TAKE = 1.0
ROOT = Path(__file__).parents[2]


class Link:
    def __init__(self, site: Site, deliver: Callable[[Input], None]) -> None:
        self._site = site
        self._deliver = deliver
        self._shown: ServerSnapshot | None = None
        self._outbox: queue.Queue[ServerSnapshot | Event | None] = queue.Queue(MOST_WAITING)
        self._closed = threading.Event()
        self._server: subprocess.Popen[bytes] | None = None
        threading.Thread(target=self._keep_up, name="page", daemon=True).start()

    def show(self, snapshot: ServerSnapshot) -> None:
        if snapshot != self._shown:
            with suppress(queue.Full):
                self._outbox.put_nowait(snapshot)
                self._shown = snapshot

    def tell(self, event: Event | None) -> None:
        with suppress(queue.Full):
            self._outbox.put_nowait(event)

    def close(self) -> None:
        self._closed.set()
        if self._server:
            self._server.kill()

    def close_after(self, last: Event) -> None:
        self.tell(last)
        closing = threading.Timer(LAST_WORDS_TAKE, self.close)
        closing.daemon = True
        closing.start()

    def _keep_up(self) -> None:
        while not self._closed.is_set():
            with suppress(OSError):
                self._serve()
            self._closed.wait(RESTART_AFTER)

    def _serve(self) -> None:
        ours, theirs = Pipe()
        with ours:
            with theirs:
                self._server = server = _start_server(theirs.fileno())
            threading.Thread(target=self._listen, args=(ours,), name="page", daemon=True).start()
            try:
                ours.send(self._site)
                message: ServerSnapshot | Event | None = self._shown
                while server.poll() is None and not self._closed.is_set():
                    # None only wakes this loop, and finds out whether the server is still there.
                    ours.send(message)
                    message = self._outbox.get()
            finally:
                server.kill()
                server.wait()

    def _listen(self, connection: Connection) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._deliver(connection.recv())
        self.tell(None)


def _start_server(descriptor: int) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "firmware.web", str(descriptor)],
        # Python's own allocator could not give back the gaps that a long report leaves.
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONMALLOC": "malloc"},
        pass_fds=[descriptor],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        # Out of reach of Ctrl-C. It ends when the barn's end of the pipe closes.
        start_new_session=True,
    )
