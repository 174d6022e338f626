"""Which day a moment belongs to."""

from contextlib import suppress
from datetime import date, datetime, time, tzinfo
from zoneinfo import ZoneInfo

NOON = time(12)


def zone_called(name: str | None) -> tzinfo | None:
    """None stands for this computer's own zone, which is also used for one that it lacks."""
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name) if name else None
    return None


def day_of_a_start(at: datetime, zone: tzinfo | None) -> date:
    """Version 2 kept a corrected day as noon by this computer's zone, whatever the family's was."""
    own = at.astimezone()
    return own.date() if own.time() == NOON else at.astimezone(zone).date()
