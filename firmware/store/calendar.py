"""The date, which a Pi knows only from the network or a phone. It is used only for history."""

import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from firmware.messages.memory import Redated, What
from firmware.messages.practice import Stamp

# systemd-timesyncd makes this file once it has set the clock.
SYNCHRONISED = Path("/run/systemd/timesync/synchronized")
# A Pi has this folder, and a PC, whose clock has a battery, does not.
BOARD = Path("/proc/device-tree")


def known_time() -> datetime | None:
    """What this computer's clock says, if that can be believed."""
    return datetime.now(UTC) if SYNCHRONISED.exists() or not BOARD.exists() else None


class Calendar:
    """`now` is always the barn's own clock, which never jumps."""

    def __init__(self, has_network_time: Callable[[], bool] = SYNCHRONISED.exists) -> None:
        self._has_network_time = has_network_time
        # What the date was when the barn's own clock stood at 0, if somebody has said.
        self._zero: datetime | None = None
        self._unsure: dict[tuple[What, int, int | None], float] = {}

    def set(self, at: datetime, now: float) -> None:
        self._zero = at - timedelta(seconds=now)

    def told(self, at: datetime, now: float) -> None:
        if not self._has_network_time():
            self.set(at, now)

    def known(self, now: float) -> datetime | None:
        return today.at if (today := self.today(now)).sure else None

    def stamp(self, what: What, number: int, step: int | None, now: float) -> Stamp:
        """The time of one try, or with no step of the start of the game or practice."""
        if not (stamp := self.today(now)).sure:
            self._unsure[what, number, step] = now
        return stamp

    def corrections(self, now: float) -> Iterator[Redated]:
        """Once the date is known, so is that of all that happened since the barn woke."""
        if self._unsure and (today := self.today(now)).sure:
            unsure, self._unsure = self._unsure, {}
            for which, then in unsure.items():
                yield Redated(*which, today.at - timedelta(seconds=now - then))

    def today(self, now: float) -> Stamp:
        if self._zero:
            return Stamp(self._zero + timedelta(seconds=now), True)
        return Stamp(datetime.fromtimestamp(time.time(), UTC), self._has_network_time())
