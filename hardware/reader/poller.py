"""The reader at the door: when to look, and getting over faults."""

from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct

from hardware.clock import NEVER, Clock
from hardware.reader.iso14443 import Garbled, Reader
from hardware.reader.presence import Presence, Sighting
from hardware.reader.rc522 import ReaderFault

RETRY = 0.4
# Nobody is waiting to hear that a piece has left a dozing barn.
DOZING_CHECK = 2.0
# Between searches for a tag that was given up for gone, but is still there.
SEARCH = 0.5
# One failure is mended quietly; this many in a row is worth telling the table.
FAILURES_TO_REPORT = 3
EMPTY_POLLS_AT_START = 3
MOST_POLLS_AT_START = 30
TAGS_REMEMBERED = 256
# About how long a check keeps the reader busy.
CHECK_TAKES = 0.006

# A reading is of this many looks, with the field off for this long before each.
LOOKS, REST = 20, 0.02
MOST_TAGS_AT_ONCE = 8

Gain = Literal[18, 23, 33, 38, 43, 48]
Interval = Annotated[float, Meta(ge=0.005, le=1)]


class ReaderSettings(Struct, frozen=True, forbid_unknown_fields=True):
    spi_speed: Annotated[int, Meta(ge=100_000, le=10_000_000)] = 4_000_000
    gain: Gain = 33
    poll: Interval = 0.0125
    check: Interval = 0.2
    stay: Annotated[float, Meta(ge=0, le=5)] = 0.24
    leave: Annotated[float, Meta(gt=0, le=10)] = 0.7
    doze_after: Annotated[float, Meta(gt=0, le=86_400)] = 300.0
    doze_poll: Interval = 0.13


@dataclass(frozen=True)
class ReaderDown:
    reason: str
    at: float


@dataclass(frozen=True)
class ReaderBack:
    at: float


@dataclass(frozen=True)
class Reading:
    """How many of the latest looks found each tag."""

    gain: Gain
    reads: Counter[bytes]
    seconds: float

    @property
    def share(self) -> float:
        return max(self.reads.values(), default=0) / LOOKS


DoorEvent = Sighting | ReaderDown | ReaderBack | Reading


class Poller:
    """Call `poll` at or after `deadline`. It blocks for a few milliseconds."""

    def __init__(self, reader: Reader, clock: Clock, settings: ReaderSettings) -> None:
        self._clock = clock
        self._settings = settings
        self._reader = reader
        self._presence = Presence(settings.stay, settings.leave, settings.check)
        self._working = self._swept = False
        self._failures = 0
        # Any thread may set these. With a gain to `survey`, there are readings and no sightings.
        self.gain: Gain = settings.gain
        self.survey: Gain | None = None
        self._started_for: tuple[Gain, Gain | None] | None = None
        self._looks: list[set[bytes]] = []
        self._looking_since = 0.0
        self._known: deque[bytes] = deque(maxlen=TAGS_REMEMBERED)
        self.deadline = self._poll_at = self._searched_at = self._touched_at = clock.now()

    @property
    def dozing(self) -> bool:
        return self._clock.now() - self._touched_at > self._settings.doze_after

    def note_touch(self) -> None:
        """Somebody is about, so do not doze. Any thread may call this."""
        self._touched_at = self._clock.now()

    def poll(self) -> list[DoorEvent]:
        events: list[DoorEvent] = []
        gain, survey = wanted = self.gain, self.survey
        if wanted != self._started_for:
            # A sticker that a check has left on the door is not being played.
            self._started_for, self._working, self._swept, self._looks = wanted, False, False, []
        try:
            if not self._working:
                self._start(survey or gain, events)
            if survey:
                self._count_the_tags(survey, events)
            else:
                self._look(events)
        except (ReaderFault, OSError) as fault:
            self._fail(str(fault), events)
        else:
            if self._failures >= FAILURES_TO_REPORT:
                events.insert(0, ReaderBack(self._clock.now()))
            self._failures = 0
        if events:
            self.note_touch()
        watching = self._working and not survey
        self.deadline = min(self._poll_at, self._presence.deadline if watching else NEVER)
        return events

    def close(self) -> None:
        with suppress(OSError):
            self._reader.stop()

    def _start(self, gain: Gain, events: list[DoorEvent]) -> None:
        self._reader.start(gain)
        if not (self._swept or self.survey):
            self._sweep(events)
        self._presence.blinded(self._clock.now())
        self._working = self._swept = True

    def _sweep(self, events: list[DoorEvent]) -> None:
        """Note what stands on the door already: nobody is playing it now."""
        empty = 0
        for _ in range(MOST_POLLS_AT_START):
            with suppress(Garbled):
                if uid := self._reader.read_newcomer():
                    events += self._presence.found(uid, self._clock.now())
                elif (empty := empty + 1) == EMPTY_POLLS_AT_START:
                    return

    def _count_the_tags(self, gain: Gain, events: list[DoorEvent]) -> None:
        """Each look reads every tag afresh, as a moment without field makes them new again."""
        if not self._looks:
            self._looking_since = self._clock.now()
        self._reader.rest_field(REST)
        found: set[bytes] = set()
        self._looks.append(found)
        with suppress(Garbled):
            while len(found) < MOST_TAGS_AT_ONCE and (uid := self._reader.read_newcomer()):
                found.add(uid)
        self._poll_at = self._clock.now()
        if len(self._looks) == LOOKS:
            reads = Counter(uid for look in self._looks for uid in look)
            events.append(Reading(gain, reads, self._poll_at - self._looking_since))
            self._looks = []

    def _look(self, events: list[DoorEvent]) -> None:
        now, dozing = self._clock.now(), self.dozing
        due = self._presence.most_due(now)
        # Somebody is waiting for a newcomer's sound, so a poll comes early rather than late.
        if not due or now + CHECK_TAKES >= self._poll_at:
            self._poll_at = now + (self._settings.doze_poll if dozing else self._settings.poll)
            with suppress(Garbled):
                self._meet_a_newcomer(dozing, events)
            # On a slow bus a poll outlasts its interval, and other threads must get their turn.
            self._poll_at = max(self._poll_at, self._clock.now() + 0.002)
        if due and not events:
            self._ask_after(due, dozing, events)

    def _meet_a_newcomer(self, dozing: bool, events: list[DoorEvent]) -> None:
        if newcomer := self._reader.read_newcomer(self._known):
            events += self._presence.seen(newcomer, self._clock.now())
            if newcomer not in self._known:
                self._known.append(newcomer)
        elif self._presence.deadline == NEVER:
            self._search(dozing, events)

    def _search(self, dozing: bool, events: list[DoorEvent]) -> bytes | None:
        """Now and then, read a tag even if it is halted.

        One that went unheard without losing power ignores the poll for newcomers.
        """
        now, uid = self._clock.now(), None
        if now >= self._searched_at + (DOZING_CHECK if dozing else SEARCH):
            self._searched_at = now
            with suppress(Garbled):
                uid = self._reader.read_any()
        if uid and not self._presence.knows(uid):
            events += self._presence.seen(uid, self._clock.now())
        return uid

    def _ask_after(self, uid: bytes, dozing: bool, events: list[DoorEvent]) -> None:
        try:
            # A search that finds this very tag saves asking, and so costs little more.
            there = self._search(dozing, events) == uid or self._reader.answers(uid)
        except Garbled:
            self._presence.unsure(uid, self._clock.now())
            return
        now = self._clock.now()
        if there:
            events += self._presence.seen(uid, now, rest=DOZING_CHECK if dozing else 0)
        else:
            events += self._presence.silent(uid, now)

    def _fail(self, reason: str, events: list[DoorEvent]) -> None:
        now = self._clock.now()
        self._working = False
        self._poll_at = now + (RETRY if self._failures else 0)
        self._failures += 1
        if self._failures == FAILURES_TO_REPORT:
            events.append(ReaderDown(reason, now))
