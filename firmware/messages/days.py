"""Which day a moment belongs to."""

import re
from contextlib import suppress
from datetime import date, time, tzinfo
from zoneinfo import ZoneInfo

NOON = time(12)


def zone_called(name: str | None) -> tzinfo | None:
    """None stands for this computer's own zone, which is also used for one that it lacks."""
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name) if name else None
    return None


def read_day(text: str) -> date:
    """The year must come first, as 01/02 means another day on each side of the Atlantic."""
    with suppress(ValueError):
        if re.fullmatch("[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}", text.strip()):
            return date(*map(int, text.split("-")))
    raise ValueError(f"give a date as YYYY-MM-DD, such as 2027-01-11, not {text[:40]!r}")
