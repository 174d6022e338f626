"""What every mode is given, and what it can answer.

A mode reads the table and yields effects. The daemon performs each one before it asks for the next,
so after `yield change` the table already has that change, and after `yield Become(other)` the other
mode is in charge. A mode relies on that whenever it looks at the table again. Sounds, words and
saving wait until the last effect, so that one input is one transaction.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from engine.games import Game
from engine.pieces import Piece
from engine.state import Phase, State
from firmware.messages.effects import Occasion, Phrase, Say, Signal, Sound, Words
from firmware.messages.memory import Bookmark, Change, Record, Talk
from firmware.messages.practice import GameTry, Mark, Speaker
from firmware.messages.status import Status
from firmware.modes.table import Table
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.gestures import Gesture, Motion
from hardware.reader.presence import Stayed


@dataclass(frozen=True)
class Become:
    mode: "Mode"


@dataclass(frozen=True)
class TakenUp:
    """This earlier game is the table's again, as the one after it never happened."""

    record: Record


@dataclass(frozen=True)
class Declined:
    """The request is not carried out. `reason` is the key of its words in page.ftl."""

    reason: str
    # The child whom it is about, if any.
    name: str = ""


@dataclass(frozen=True)
class UseSeats:
    """Whether the next game goes to the children who were last seated."""

    use: bool


class Switch(Enum):
    """A way back to a mode that leads to this one, which importing would make a circle of."""

    SETUP = auto()
    MENU = auto()
    # Whichever mode goes on with the table's game, as that now stands.
    GAME = auto()


Effect = Signal | Change | Become | TakenUp | Switch | Declined | UseSeats
Effects = Iterator[Effect]


class Mode(ABC):
    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def prompt(self) -> Words:
        """What to do now."""

    @property
    def record(self) -> Record | None:
        return None

    @property
    def likely_game(self) -> Game:
        """What the next game will probably be, under today's rules."""
        if self.state is None:
            return self.table.tagged_games[0]
        return self.state.game.under(self.table.next_rules)

    @property
    def undoable(self) -> Record | None:
        """The game that an undo goes back into."""
        return self.record

    @property
    def sure(self) -> bool:
        """Whether the barn knows that a game is on, and has no need to guess."""
        return False

    @property
    def heeds_tokens(self) -> bool:
        """Whether a child's token may start something else. The key opens the menu anywhere."""
        return True

    @property
    def state(self) -> State | None:
        return self.record.state if self.record else None

    @property
    def to_mark(self) -> Piece | None:
        """In a game, the card whose sentence a grown-up can mark now."""
        state = self.state
        return state.door if state and state.phase is Phase.SAY else None

    @property
    def marked(self) -> GameTry | None:
        """In a game, the try that the card in play has just made."""
        return None

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(game=self.record.game if self.record else None)

    @property
    def volume(self) -> int:
        return self.table.preferences.volume

    @property
    def language(self) -> str:
        return self.table.preferences.language

    @property
    def talk(self) -> Talk:
        return self.table.preferences.talk

    @property
    def names(self) -> Mapping[int, str]:
        return self.table.names.last if self.record else self.table.next_names

    @property
    def patience(self) -> float:
        """The seconds of silence after which the barn gives a `reminder`."""
        return self.table.timings.remind

    @property
    def time_limit(self) -> float:
        """The seconds without a press after which `time_out` is called."""
        return NEVER

    @property
    def deadline(self) -> float:
        """When to `watch`, if nothing has happened at the door by then."""
        return NEVER

    @property
    def press_sound(self) -> Sound:
        return Sound.PRESS

    @property
    def bells(self) -> dict[float, Sound]:
        """The sounds that ring during a press, by its length so far."""
        return {self.table.button.hold: Sound.HOLD, self.table.button.long_hold: Sound.MENU}

    def is_tagging(self, token: Piece) -> bool:
        """Whether this token's sticker is to be learnt, and not obeyed."""
        return False

    def recap(self) -> Words:
        """Where things stand, for a table that may have forgotten."""
        return self.prompt()

    def reminder(self, given_before: int) -> Words:
        """What to say to a table that has gone quiet."""
        return self.prompt()

    def begin(self, *first: Phrase | Sound) -> Effects:
        yield Become(self)
        yield Say(*first, *self.prompt())

    def arrived(self, piece: Piece | None) -> Effects:
        yield self.table.sound_of(piece) if piece else Sound.HMM

    def stayed(self, tag: Stayed) -> Effects:
        if piece := self.table.tags.get(tag.uid):
            yield from self.piece_stayed(piece, tag.since)
        else:
            yield Say(lines.UNKNOWN)

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        yield from ()

    def left(self, piece: Piece | None) -> Effects:
        yield from ()

    def watch(self) -> Effects:
        """Something has changed at the door, or the `deadline` has come."""
        yield from ()

    def released(self, gesture: Gesture) -> Effects:
        match gesture.motion:
            case Motion.TAP:
                yield from self.tap(gesture)
            case Motion.HOLD:
                yield from self.hold()
            case Motion.LATE_HOLD:
                yield Say(lines.LET_GO_SOONER)
            case Motion.LONG_HOLD:
                yield Switch.MENU

    def remind(self) -> Effects:
        yield Say(*self.prompt(), occasion=Occasion.STUCK)

    def tap(self, gesture: Gesture) -> Effects:
        yield from self.remind()

    def hold(self) -> Effects:
        yield from self.remind()

    def rules_changed(self) -> Effects:
        yield Say(lines.RULE_SAVED, follow=True)

    def mark(self, mark: Mark, speaker: Speaker) -> Effects:
        """A grown-up has judged a sentence."""
        yield Declined("answer-nothing-to-mark")

    def mark_again(self, mark: Mark, speaker: Speaker) -> Effects:
        yield Declined("answer-nothing-to-mark")

    def paint(self, colour: str) -> Effects:
        """A pot of paint has touched the door."""
        yield Say(lines.POT(colour))

    def time_out(self) -> Effects:
        yield from ()

    def carry_on(self) -> Effects:
        """Do whatever needs nobody's touch."""
        yield from ()

    def tags_imported(self) -> Effects:
        yield from ()


class Aside(Mode):
    """A mode that interrupts another, and goes back to it."""

    def __init__(self, back: Mode) -> None:
        super().__init__(back.table)
        self.back = back

    @property
    def record(self) -> Record | None:
        return self.back.record

    @property
    def undoable(self) -> Record | None:
        return self.back.undoable

    @property
    def heeds_tokens(self) -> bool:
        return False

    @property
    def bookmark(self) -> Bookmark:
        return self.back.bookmark

    @property
    def names(self) -> Mapping[int, str]:
        return self.back.names

    @property
    def talk(self) -> Talk:
        """These are for grown-ups, and cannot be used without their words."""
        return Talk.EVERYTHING


def beneath(mode: Mode) -> Mode:
    """The mode that is in charge once every aside has ended."""
    return beneath(mode.back) if isinstance(mode, Aside) else mode
