"""What the devices, the store and the server tell the daemon, without asking for an answer."""

from msgspec import Struct

from engine import HouseRules, Piece
from firmware.messages.memory import Memory, Names
from firmware.messages.practice import Practice, PracticeTry
from firmware.messages.tuning import WifiChanged
from hardware.button import Edge
from hardware.reader.poller import DoorEvent


class PageOpened(Struct, frozen=True):
    port: int


class TagsChanged(Struct, frozen=True):
    """Another program may have changed the tag register."""

    tags: dict[bytes, Piece]


class RulesChanged(Struct, frozen=True):
    """Another program has changed the house rules."""

    rules: HouseRules


class ChildrenChanged(Struct, frozen=True):
    """Another program may have changed the roster, the seats or the latest practice's tries."""

    names: Names
    # As they are on the disk, which the barn may be ahead of.
    practice: Practice | None
    tries: tuple[PracticeTry, ...]


class DiskHealth(Struct, frozen=True):
    fault: str | None


class DamageFound(Struct, frozen=True):
    """Some records could not be read, and the database may lack things that the barn knows."""


class Restored(Struct, frozen=True):
    """The records were replaced under the barn, from a backup."""

    memory: Memory


StoreReport = TagsChanged | ChildrenChanged | RulesChanged | DiskHealth | DamageFound | Restored
News = Edge | DoorEvent | StoreReport | PageOpened | WifiChanged
