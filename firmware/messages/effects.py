"""What modes ask to be heard and seen. Only the daemon performs it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from hardware.lights import Pattern, SeatPattern


class Sound(StrEnum):
    """A clip's name. Alone it plays at once, over the voice; in a `Say` it takes its turn."""

    COW = auto()
    SHEEP = auto()
    PIG = auto()
    CHICKEN = auto()
    DOG = auto()
    SKUNK = auto()
    FARMER = auto()
    GIRL = auto()
    BOY = auto()
    CAT = auto()
    WILD = auto()
    PRESS = auto()
    HOLD = auto()
    MENU = auto()
    YES = auto()
    OOPS = auto()
    HMM = auto()
    CAUGHT = auto()
    FANFARE = auto()
    HELLO = auto()
    TROUBLE = auto()
    SONG_FARM = "song-farm"
    SONG_ANIMAL = "song-animal"
    SONG_CHORUS = "song-chorus"
    LULLABY = auto()


# The sounds that somebody on a card can make.
CREATURES = tuple(Sound)[: tuple(Sound).index(Sound.WILD)]


class Need(Enum):
    """When a line is worth saying."""

    # For grown-ups, even with sounds only.
    ALWAYS = auto()
    PLAY = auto()
    # An explanation: the first time, and when somebody is stuck.
    ONCE = auto()
    # Only when somebody is stuck, or the barn is to say everything.
    EXTRA = auto()


class Phrase(NamedTuple):
    """Something that the barn means, in no language yet. `speech.lines` makes these."""

    key: str
    need: Need
    values: tuple[tuple[str, object], ...]
    clip: str


Words = list[Phrase | Sound]


class Occasion(Enum):
    USUAL = auto()
    STUCK = auto()
    # The words are the point: they were asked for, so no setting silences them.
    ASKED = auto()


@dataclass(frozen=True, init=False)
class Say:
    """Its parts in turn. They cut the voice short, unless they only `follow` what it is saying."""

    parts: tuple[Phrase | Sound, ...]
    # News that changes a hand is never cut short.
    news: bool
    follow: bool
    occasion: Occasion

    def __init__(
        self,
        *parts: Phrase | Sound,
        news: bool = False,
        follow: bool = False,
        occasion: Occasion = Occasion.USUAL,
    ) -> None:
        vars(self).update(parts=parts, news=news, follow=follow, occasion=occasion)


class Flash(Struct, frozen=True):
    pattern: Pattern | SeatPattern


class Hush(Struct, frozen=True):
    """Drop what was still to be said, news too, as it is no longer true: these parts, or all."""

    parts: tuple[Phrase | Sound, ...] | None = None


class Pause(Struct, frozen=True):
    """The voice waits for this long, in which time newer words may replace those that wait."""

    seconds: float


Signal = Sound | Say | Flash | Hush | Pause
