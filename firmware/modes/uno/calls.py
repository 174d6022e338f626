"""What a tap means while a game is on: a call, a catch, or neither."""

from enum import Enum, auto

from engine.state import Phase, State
from firmware.settings import TableSettings
from hardware.clock import NEVER
from hardware.gestures import Gesture

JUDGED_WITHIN = 0.3
# Presses that are closer together than this are one burst. A child who means one press often makes
# two, so only a third shows that the button is being mashed.
BURST_GAP, MASHING_FROM = 0.8, 3


class Burst:
    """The presses that have come one straight after another."""

    def __init__(self) -> None:
        self.count = 0

    def note(self, press: Gesture) -> None:
        self.count = self.count + 1 if press.pause < BURST_GAP else 1

    @property
    def is_mashing(self) -> bool:
        return self.count >= MASHING_FROM


class Meaning(Enum):
    CALL = auto()
    ASK_IF_CAUGHT = auto()
    CATCH = auto()
    CHEER = auto()
    NOTHING = auto()
    REMINDER = auto()


class Calls:
    def __init__(self, timings: TableSettings) -> None:
        self._timings = timings
        self._late_until = -NEVER
        self._asked_at = -NEVER
        self._landing_at = -NEVER

    def landing(self, at: float) -> None:
        """A piece has touched the door, and is about to be judged."""
        self._landing_at = at

    def landed(self, at: float) -> None:
        self._late_until = at + self._timings.late_call
        self._asked_at = -NEVER

    def said(self, at: float) -> None:
        self._late_until = at + self._timings.late_call_said

    def just_in_time(self, state: State, tap: Gesture) -> bool:
        # The barn makes its own calls, so a tap just after its play is a child catching it.
        return state.uncalled not in (None, state.barn_seat) and tap.pressed_at <= self._late_until

    def read(self, state: State, tap: Gesture) -> Meaning:
        if state.untold and state.uncalled is None:
            # The barn cannot tell who holds two, so it joins in with any call.
            return Meaning.CHEER
        if state.call_due:
            too_late = self._timings.late_call < tap.pressed_at - self._landing_at < JUDGED_WITHIN
            return Meaning.NOTHING if too_late else Meaning.CALL
        if state.uncalled is None or state.phase is Phase.SHOW:
            return Meaning.REMINDER
        if tap.pressed_at - self._asked_at > self._timings.catch_window:
            self._asked_at = tap.at
            return Meaning.ASK_IF_CAUGHT
        return Meaning.CATCH if tap.pause >= self._timings.catch_pause else Meaning.NOTHING
