"""What the devices, the store and the server tell the daemon, without asking for an answer."""

from dataclasses import dataclass

from engine.house_rules import HouseRules
from engine.pieces import Piece
from firmware.messages.memory import Memory, Names
from firmware.messages.practice import Practice, PracticeTry
from hardware.button import Edge
from hardware.reader.poller import DoorEvent


@dataclass(frozen=True)
class PageOpened:
    port: int


@dataclass(frozen=True)
class TagsChanged:
    """Another program may have changed the tag register."""

    tags: dict[bytes, Piece]


@dataclass(frozen=True)
class RulesChanged:
    """Another program has changed the house rules."""

    rules: HouseRules


@dataclass(frozen=True)
class ChildrenChanged:
    """Another program may have changed the roster, the seats or the latest practice's tries."""

    names: Names
    # As they are on the disk, which the barn may be ahead of.
    practice: Practice | None
    tries: tuple[PracticeTry, ...]


@dataclass(frozen=True)
class DiskHealth:
    fault: str | None


@dataclass(frozen=True)
class DamageFound:
    """Some records could not be read, and the database may lack things that the barn knows."""


@dataclass(frozen=True)
class Restored:
    """The records were replaced under the barn, from a backup."""

    memory: Memory


StoreReport = TagsChanged | ChildrenChanged | RulesChanged | DiskHealth | DamageFound | Restored
News = Edge | DoorEvent | StoreReport | PageOpened
