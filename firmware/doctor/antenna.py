"""Two tests for placing the antenna: what it reads at the door, and through the wall."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress

from firmware.doctor.checks import CHECK_THE_WIRES
from firmware.doctor.parts import Parts
from firmware.errors import Failure
from hardware.reader.iso14443 import Garbled, Reader
from hardware.reader.rc522 import ReaderFault

TRIES = 20
PAUSE = 0.02
RUMMAGE_SECONDS = 30
MOST_TAGS_AT_ONCE = 8


def measure_range(parts: Parts) -> Generator[Counter[bytes], None, None]:
    """How many of the last TRIES reads found each tag, again and again."""
    parts.stand_a_figure()
    with _reading(parts) as looks:
        while True:
            yield Counter(uid for _ in range(TRIES) for uid in next(looks))


def rummage(parts: Parts) -> Counter[bytes]:
    """How often each tag was read, while none should be."""
    reads: Counter[bytes] = Counter()
    with _reading(parts) as looks:
        until = parts.clock.now() + RUMMAGE_SECONDS
        while parts.clock.now() < until:
            reads.update(next(looks))
    return reads


@contextmanager
def _reading(parts: Parts) -> Iterator[Iterator[set[bytes]]]:
    reader = parts.reader()
    try:
        reader.start()
        yield _looks(reader)
    except (ReaderFault, OSError) as fault:
        raise Failure(f"{fault}: {CHECK_THE_WIRES}") from fault
    finally:
        with suppress(OSError):
            reader.stop()


def _looks(reader: Reader) -> Iterator[set[bytes]]:
    """Each look is a whole read of every tag, as a moment without field makes them new again."""
    while True:
        found: set[bytes] = set()
        with suppress(Garbled):
            while len(found) < MOST_TAGS_AT_ONCE and (uid := reader.read_newcomer()):
                found.add(uid)
        yield found
        reader.rest_field(PAUSE)
