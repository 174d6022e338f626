"""A small log that outlasts switching off, for a bug report. A Pi's journal is only in memory.

Erasing a child cannot reach a log that has been sent, so no name may get into it. A message is
kept, but not its values, since any path, word or error could hold a name.
"""

import logging
import os
import platform
import queue
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path

from firmware.files.data_folder import LOG
from firmware.messages.status import Event, PageServed, ReaderHealth, Ready, StoreHealth

LARGEST = 100_000
MODEL = Path("/proc/device-tree/model")

# Its messages are for the file alone, and hold nothing that anybody has typed.
notes = logging.getLogger(__name__)
notes.setLevel(logging.INFO)
notes.propagate = False


class _WithoutNames(QueueHandler):
    def format(self, record: logging.LogRecord) -> str:
        given = record.args if isinstance(record.args, tuple) else ()
        if record.name == notes.name:
            text = record.getMessage()
        elif record.name.startswith(("firmware.", "hardware.")):
            names_a_file = any(isinstance(value, Path) for value in given)
            text = str(record.msg) % tuple(_safe(v, names_a_file) for v in given)
        else:
            text = f"A warning from {record.name}"
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            text += f": {type(error).__name__} at {places}"
        return text


class _File(RotatingFileHandler):
    def flush(self) -> None:
        super().flush()
        if self.stream:
            os.fsync(self.stream.fileno())

    def handleError(self, record: logging.LogRecord) -> None:
        """The barn reports a disk that cannot be written to in its own way."""


@contextmanager
def kept_in(folder: Path) -> Iterator[None]:
    file = _File(folder / LOG, maxBytes=LARGEST, backupCount=1, encoding="utf-8", delay=True)
    file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler = _WithoutNames(queue.SimpleQueue())
    (writer := QueueListener(handler.queue, file)).start()
    for logger in (logging.getLogger(), notes):
        logger.addHandler(handler)
    try:
        yield
    except Exception:
        notes.exception("The barn has failed")
        raise
    finally:
        notes.info("The barn has stopped.")
        for logger in (logging.getLogger(), notes):
            logger.removeHandler(handler)
        writer.stop()
        with suppress(OSError):
            file.close()


def note(event: Event) -> None:
    match event:
        case Ready():
            notes.info("The barn is ready: %s", _Machine())
        case PageServed(port):
            notes.info("The page is on port %d.", port)
        case ReaderHealth(fault):
            notes.info("The reader: %s", fault or "working again")
        case StoreHealth(fault):
            notes.info("Saving: %s", _opening_words(fault or "working again"))


class _Machine:
    def __str__(self) -> str:
        model = MODEL.read_text().strip("\0") if MODEL.exists() else platform.machine()
        return f"version {version('uno-moo')}, {model}, Linux {platform.release()}"


def _safe(value: object, names_a_file: bool) -> object:
    if isinstance(value, int | float):
        return value
    is_a_fault = isinstance(value, Exception) and not names_a_file
    return _opening_words(str(value)) if is_a_fault else "…"


def _opening_words(fault: str) -> str:
    """A system's own words come first in an error, and what they are about comes after."""
    return re.split(r"""["'(]| /""", fault)[0].rstrip(": ")
