"""What every mode is given, and what it can answer.

A mode reads the table and yields effects. The daemon performs each one before it asks for the next,
so after `yield change` the table already has that change, and after `yield Become(other)` the other
mode is in charge. A mode relies on that whenever it looks at the table again. Sounds, words and
saving wait until the last effect, so that one input is one transaction.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from engine import Game, Phase, Piece, State
from firmware.messages.effects import Occasion, Pause, Phrase, Say, Signal, Sound, Words
from firmware.messages.inputs import RulesChanged, TagsChanged
from firmware.messages.memory import Bookmark, Change, Record, Talk
from firmware.messages.practice import Mark, Speaker
from firmware.messages.requests import Hold, Remind, Request, Show
from firmware.messages.status import Details, Status
from firmware.messages.tokens import POTS
from firmware.messages.tuning import Tuning, WifiOrder
from firmware.modes.table import Table
from firmware.modes.uno.guess import Belief
from firmware.speech import lines
from firmware.speech.voice import Manner
from hardware.clock import NEVER
from hardware.gestures import Gesture, Motion
from hardware.reader.poller import Reading
from hardware.reader.presence import Arrived, Left, Sighting, Stayed


class Become(Struct, frozen=True):
    mode: "Mode"


class TakenUp(Struct, frozen=True):
    """Make this earlier game the table's again. The barn was wrong that a new one had begun."""

    record: Record


class Declined(Struct, frozen=True):
    """The request is not carried out. `reason` is the key of its words in page.ftl."""

    reason: str
    # The child whom it is about, if any.
    name: str = ""


class UseSeats(Struct, frozen=True):
    """Whether the next game goes to the children who were last seated."""

    use: bool


class Swapped(Struct, frozen=True):
    """Two pieces have just been given these tags, which were each other's."""

    tags: dict[bytes, Piece]


class Switch(Enum):
    """Asks the daemon to change to a mode that could not be imported without making a circle."""

    SETUP = auto()
    MENU = auto()
    # Whichever mode goes on with the table's game, as that now stands.
    GAME = auto()
    # The same after that game was put aside, which the barn then says.
    BACK_TO_THE_GAME = auto()


ForTheDaemon = Become | TakenUp | Switch | Declined | UseSeats | Swapped
Effect = Signal | Change | Tuning | WifiOrder | ForTheDaemon
Effects = Iterable[Effect]


class Judged(NamedTuple):
    """A grown-up has marked a sentence. With `again`, this replaces the mark that it just had."""

    mark: Mark
    speaker: Speaker
    again: bool = False


class StillPlaying:
    """A grown-up has said who spoke, so a game that seemed to be won is not."""


class CarryOn:
    """Do whatever needs nobody's touch."""


# What a mode may be asked or told, apart from touches. A `Piece` is a token that was meant.
Message = Request | RulesChanged | TagsChanged | Judged | StillPlaying | CarryOn | Piece | Reading
NOTHING_TO_MARK = Declined("answer-nothing-to-mark")


class Mode(ABC):
    """Its properties say how things stand. Its methods give words, or answer an input."""

    # Whether a child's token may start something else. The key opens the menu anywhere.
    heeds_tokens = True
    _press_sound = Sound.PRESS

    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    def details(self) -> Details:
        state = self.state
        return Details(to_mark=state.door if state and state.phase is Phase.SAY else None)

    @property
    def record(self) -> Record | None:
        return None

    @property
    def state(self) -> State | None:
        return self.record.state if self.record else None

    @property
    def likely_game(self) -> Game:
        """What the next game will probably be, under today's rules."""
        if self.state is None:
            return self.table.tagged_games[0]
        return self.state.game.under(self.table.next_rules)

    @property
    def sure(self) -> bool:
        """Whether the barn knows that a game is on, and has no need to guess."""
        return False

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(game=self.record.game if self.record else None)

    @property
    def manner(self) -> Manner:
        table, chosen = self.table, self.table.preferences
        names, roster = table.names.last if self.record else table.next_names, table.names.roster
        return Manner(chosen.language, chosen.volume, chosen.talk, names, roster, table.has_pots)

    @property
    def patience(self) -> float:
        """The seconds of silence after which the barn gives a `reminder`."""
        return self.table.timings.remind

    @property
    def deadline(self) -> float:
        """When to `watch`, if nothing has happened at the door by then."""
        return NEVER

    @property
    def bells(self) -> dict[float, Sound]:
        """The sounds that ring during a press, by its length so far."""
        return {self.table.button.hold: Sound.HOLD, self.table.button.long_hold: Sound.MENU}

    @property
    def beneath(self) -> "Mode":
        """The mode that is in charge once every aside has ended."""
        return self

    def successor(self) -> "Mode | Belief":
        """Who should be in charge now. A `Belief` stands for `ByTheBox`, starting with that."""
        return self

    @abstractmethod
    def prompt(self) -> Words:
        """What to do now."""

    def recap(self) -> Words:
        """Where things stand, for a table that may have forgotten."""
        return self.prompt()

    def reminder(self, given_before: int) -> Words:
        """What to say to a table that has gone quiet."""
        return self.prompt()

    def begin(self, *first: Phrase | Sound) -> Effects:
        yield Become(self)
        yield Say(*first, *self.prompt())

    def at_the_door(self, sighting: Sighting) -> Effects:
        piece = self.table.tags.get(sighting.uid)
        match sighting:
            case Arrived():
                yield from self._arrived(piece)
            case Stayed():
                yield from self._stayed(sighting)
            case Left():
                yield from self._left(piece)

    def at_the_button(self, gesture: Gesture) -> Effects:
        yield from [self._press_sound] if gesture.motion is Motion.DOWN else self._released(gesture)

    def watch(self) -> Effects:
        """Something has changed at the door, or the `deadline` has come."""
        yield from ()

    def handle(self, message: Message) -> Effects | None:
        """What this mode does about the message, or None if it has no use for it."""
        match message:
            case Hold():
                # The pause lets the screen show a drawn piece before anything is said of it.
                return chain([Sound.PRESS, Pause(0.3)], self._hold())
            case Remind():
                return chain([Sound.COW], self._remind())
            case Show(piece, since):
                return self._piece_stayed(piece, self.table.now if since is None else since)
            case RulesChanged():
                return [Say(lines.RULE_SAVED, follow=True)]
            case Piece() if message in POTS:
                return self._paint(message.kind)
        return None

    # The rest are for a mode to fill in. Only the methods above call them.

    def _arrived(self, piece: Piece | None) -> Effects:
        yield self.table.sound_of(piece) if piece else Sound.HMM

    def _stayed(self, tag: Stayed) -> Effects:
        piece = self.table.tags.get(tag.uid)
        yield from self._piece_stayed(piece, tag.since) if piece else [Say(lines.UNKNOWN)]

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        yield from ()

    def _left(self, piece: Piece | None) -> Effects:
        yield from ()

    def _paint(self, colour: str) -> Effects:
        yield Say(lines.POT(colour))

    def _released(self, gesture: Gesture) -> Effects:
        match gesture.motion:
            case Motion.TAP:
                yield from self._tap(gesture)
            case Motion.HOLD:
                yield from self._hold()
            case Motion.LATE_HOLD:
                yield Say(lines.LET_GO_SOONER)
            case Motion.LONG_HOLD:
                yield Switch.MENU

    def _tap(self, gesture: Gesture) -> Effects:
        yield from self._remind()

    def _hold(self) -> Effects:
        yield from self._remind()

    def _remind(self) -> Effects:
        yield Say(*self.prompt(), occasion=Occasion.STUCK)


class Aside(Mode):
    """A mode that interrupts another, and goes back to it."""

    heeds_tokens = False

    def __init__(self, back: Mode) -> None:
        super().__init__(back.table)
        self.back = back

    @property
    def record(self) -> Record | None:
        return self.back.record

    @property
    def details(self) -> Details:
        return replace(
            self.back.details, to_mark=super().details.to_mark, marked=None, asked=None, check=None
        )

    @property
    def bookmark(self) -> Bookmark:
        return self.back.bookmark

    @property
    def manner(self) -> Manner:
        """These are for grown-ups, and cannot be used without their words."""
        return self.back.manner._replace(talk=Talk.EVERYTHING)

    @property
    def beneath(self) -> Mode:
        return self.back.beneath
