"""What is at the door just now, as far as the reader can tell."""

from dataclasses import dataclass

from hardware.clock import NEVER
from hardware.reader.presence import Arrived, Back, Found, Left, Lifted, Sighting, Stayed


@dataclass
class Visit:
    """One tag in range."""

    since: float
    # When it had stayed for long enough to be meant.
    stayed_at: float = NEVER
    # When it stopped answering. It may yet be back.
    lifted_at: float = NEVER
    # It was there when the barn woke.
    found: bool = False
    # It has knocked for the menu, and so is no move.
    knocked: bool = False

    @property
    def stayed(self) -> bool:
        return self.stayed_at < NEVER

    @property
    def answers(self) -> bool:
        return self.lifted_at == NEVER


class Door:
    def __init__(self) -> None:
        self.visits: dict[bytes, Visit] = {}

    @property
    def occupied(self) -> bool:
        return any(visit.stayed for visit in self.visits.values())

    def note(self, sighting: Sighting, now: float) -> None:
        visit = self.visits.setdefault(sighting.uid, Visit(sighting.at))
        match sighting:
            case Found():
                visit.stayed_at, visit.found = -NEVER, True
            case Arrived() | Back():
                visit.since, visit.lifted_at = sighting.at, NEVER
            case Stayed():
                visit.stayed_at = now
            case Lifted():
                visit.lifted_at = sighting.at
            case Left():
                visit.lifted_at = min(visit.lifted_at, sighting.at)
                del self.visits[sighting.uid]
