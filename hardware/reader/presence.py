"""From single reads to tags that arrive, stay and leave."""

from dataclasses import dataclass

from hardware.clock import NEVER

# A tag that is silent for longer than this was moved. A newcomer then starts its stay again.
FLICKER = 0.12
# For this long after a tag comes, every tag is checked often: one may be replacing another.
BUSY_FOR, BUSY_CHECK = 1.5, 0.08
# Quick enough that a few missed replies in a row do not pass for a flicker.
DOUBT_CHECK = 0.01
MISSING_CHECK = 0.04


@dataclass(frozen=True)
class _TagEvent:
    uid: bytes
    at: float


class Found(_TagEvent):
    """The tag was there before the reader started."""


class Arrived(_TagEvent):
    """The tag has answered for the first time in this visit."""


@dataclass(frozen=True)
class Stayed(_TagEvent):
    """The tag has been there for long enough to be meant."""

    since: float


class Lifted(_TagEvent):
    """The tag has stopped answering. It will be `Back`, or have `Left`."""


class Back(_TagEvent):
    """The tag was `Lifted`, and answers again."""


class Left(_TagEvent):
    """The tag has been silent for long enough to count as gone."""


Sighting = Found | Arrived | Stayed | Lifted | Back | Left


@dataclass
class _Visit:
    since: float
    stayed: bool
    check_at: float = NEVER
    silent_since: float = NEVER
    lifted: bool = False

    @property
    def retry(self) -> float:
        return MISSING_CHECK if self.lifted and self.stayed else DOUBT_CHECK


class Presence:
    def __init__(self, stay: float, leave: float, check: float) -> None:
        self._stay = stay
        self._leave = leave
        self._check = check
        self._visits: dict[bytes, _Visit] = {}
        self._busy_until = -NEVER
        # When the next check is due. It is kept, and not worked out, as every poll reads it.
        self.deadline = NEVER

    def knows(self, uid: bytes) -> bool:
        return uid in self._visits

    def most_due(self, now: float) -> bytes | None:
        due = [(visit.check_at, uid) for uid, visit in self._visits.items()]
        return min(due)[1] if self.deadline <= now else None

    def found(self, uid: bytes, now: float) -> list[Sighting]:
        if uid in self._visits:
            return []
        self._visits[uid] = _Visit(now, stayed=True)
        self._schedule(uid, now + self._check)
        return [Found(uid, now)]

    def seen(self, uid: bytes, now: float, *, rest: float = 0) -> list[Sighting]:
        """The tag answered. `rest` puts its next check off, for a barn that is dozing."""
        sightings: list[Sighting] = []
        if uid not in self._visits:
            self._visits[uid] = _Visit(now, stayed=False)
            sightings.append(Arrived(uid, now))
        visit = self._visits[uid]
        if visit.lifted:
            visit.since, visit.lifted = now, False
            sightings.append(Back(uid, now))
        if sightings:
            self._busy_until = now + BUSY_FOR
            for other in self._visits.values():
                other.check_at = min(other.check_at, now + BUSY_CHECK)
        visit.silent_since = NEVER
        if not visit.stayed and now >= visit.since + self._stay:
            visit.stayed = True
            sightings.append(Stayed(uid, now, visit.since))
        check_at = now + (BUSY_CHECK if now < self._busy_until else max(self._check, rest))
        self._schedule(uid, check_at if visit.stayed else min(check_at, visit.since + self._stay))
        return sightings

    def silent(self, uid: bytes, now: float) -> list[Sighting]:
        visit = self._visits[uid]
        visit.silent_since = min(visit.silent_since, now)
        if now >= visit.silent_since + self._leave:
            self._schedule(uid, NEVER)
            del self._visits[uid]
            return [Left(uid, now)]
        just_lifted = not visit.lifted and now - visit.silent_since > FLICKER
        visit.lifted |= just_lifted
        self._schedule(uid, min(now + visit.retry, visit.silent_since + self._leave))
        return [Lifted(uid, now)] if just_lifted else []

    def unsure(self, uid: bytes, now: float) -> None:
        """Noise is no sign of absence, so the count of silence starts again."""
        visit = self._visits[uid]
        visit.silent_since = NEVER
        self._schedule(uid, now + visit.retry)

    def blinded(self, now: float) -> None:
        for uid in self._visits:
            self.unsure(uid, now)

    def _schedule(self, uid: bytes, check_at: float) -> None:
        self._visits[uid].check_at = check_at
        self.deadline = min(visit.check_at for visit in self._visits.values())
