"""Everything that can reach the daemon's queue."""

from dataclasses import dataclass
from datetime import datetime

from engine.games import Game
from engine.house_rules import HouseRules
from engine.moves import Choose, Fix, LateCall
from engine.pieces import Piece
from firmware.messages.memory import Memory, Names, Talk
from firmware.messages.practice import Activity, Mark, Practice, Tried
from hardware.button import Edge
from hardware.reader.door import DoorEvent


@dataclass(frozen=True)
class NewGame:
    """Go to `setup` with this game, and make its house rules the barn's."""

    game: Game
    # None keeps the last game's number.
    players: int | None


@dataclass(frozen=True)
class NewPractice:
    """With no names it is for the seated children, and with no targets for each child's own."""

    activity: Activity
    names: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    tries: int | None = None
    minutes: int | None = None


@dataclass(frozen=True)
class ShowCards:
    """Start, or finish, showing the barn which cards are on the table."""


@dataclass(frozen=True)
class StopPractice:
    pass


@dataclass(frozen=True)
class SetDate:
    """A phone's clock, which is believed where the Pi has no network time."""

    at: datetime
    zone: str | None = None


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class ResumeGame:
    """Go back to the game that a practice, or setting up another, has put aside."""


@dataclass(frozen=True)
class Recount:
    """One seat holds so many more than the barn thinks. Unlike a `Fix`, several of these add up."""

    seat: int
    change: int


@dataclass(frozen=True)
class Hold:
    """Whatever a hold of the button means now, with no wait for the bell."""


@dataclass(frozen=True)
class Remind:
    """Moo, say what to do now, and change nothing."""


@dataclass(frozen=True)
class Show:
    """The barn sees this piece, which need not come to the door."""

    piece: Piece


@dataclass(frozen=True)
class SkipTag:
    pass


@dataclass(frozen=True)
class SetVolume:
    step: int


@dataclass(frozen=True)
class SetTalk:
    talk: Talk


@dataclass(frozen=True)
class SetLanguage:
    code: str


@dataclass(frozen=True)
class TagPieces:
    """With no pieces, tagging stops. A single piece goes ahead of any that are being tagged."""

    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Paired:
    """A phone gave the right code. With no key, there were too many wrong ones."""

    code: str
    key_digest: str | None


@dataclass(frozen=True)
class PageOpened:
    port: int


@dataclass(frozen=True)
class Marker:
    """Its number in a snapshot proves that the barn has handled all that was queued before it."""

    number: int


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
    tries: tuple[Tried, ...]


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


# What the barn in the browser asks for, where its one button would be a poor way to say it.
ScreenRequest = Hold | Remind | Show | Choose | LateCall
# What a grown-up can ask for without the menu.
Request = (NewGame | Undo | Fix | Recount | Mark | NewPractice | ShowCards | StopPractice) | (
    SetVolume | SetTalk | SetLanguage | TagPieces | SkipTag | Paired | ResumeGame | ScreenRequest
)
StoreReport = TagsChanged | ChildrenChanged | RulesChanged | DiskHealth | DamageFound | Restored
Input = Edge | DoorEvent | Request | StoreReport | PageOpened | SetDate | Marker
