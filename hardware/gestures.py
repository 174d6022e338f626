"""From a contact's edges to taps and holds."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from hardware.button import Button, Edge
from hardware.clock import NEVER

Seconds = Annotated[float, Meta(gt=0, le=60)]


class ButtonSettings(Struct, frozen=True, forbid_unknown_fields=True):
    debounce: Annotated[float, Meta(gt=0, le=0.1)] = 0.03
    shortest_press: Annotated[float, Meta(ge=0, le=0.05)] = 0.004
    hold: Seconds = 0.8
    hold_limit: Seconds = 2.5
    long_hold: Seconds = 4.0
    long_hold_limit: Seconds = 6.0

    def __post_init__(self) -> None:
        if not self.hold < self.hold_limit <= self.long_hold < self.long_hold_limit:
            raise ValueError("hold, hold_limit, long_hold and long_hold_limit must rise in turn")


class Motion(Enum):
    DOWN = auto()
    TAP = auto()
    HOLD = auto()
    # Too long for a hold, and too short for a long one.
    LATE_HOLD = auto()
    LONG_HOLD = auto()
    LEAN = auto()


@dataclass(frozen=True)
class Gesture:
    motion: Motion
    at: float
    pressed_at: float
    # How long the button had been left alone before this press.
    pause: float

    @property
    def length(self) -> float:
        return round(self.at - self.pressed_at, 3)


class Gestures:
    """One button. A press must outlast a spike on the wire, and a release the chatter."""

    def __init__(self, button: Button, settings: ButtonSettings) -> None:
        self._button = button
        self._settings = settings
        # The contact has closed, but not yet for long enough to be a finger.
        self._closed_at = NEVER
        self._pressed_at = NEVER
        self._opened_at = NEVER
        self._released_at = -NEVER
        self._late = 0.0

    @property
    def down(self) -> bool:
        return self._pressed_at < NEVER

    @property
    def held_since(self) -> float:
        """NEVER from the moment that the finger starts to lift."""
        return self._pressed_at if self._opened_at == NEVER else NEVER

    @property
    def deadline(self) -> float:
        """If the last edge was reported late, the next one may be too, so it is waited for."""
        return self._settles_at + self._late

    def handle(self, edge: Edge) -> list[Gesture]:
        gestures = self._settle() if edge.at >= self._settles_at else []
        self._late = edge.late
        if self.down:
            self._opened_at = NEVER if edge.closed else edge.at
        else:
            self._closed_at = min(self._closed_at, edge.at) if edge.closed else NEVER
        return gestures

    def advance(self, now: float) -> list[Gesture]:
        return self._settle() if now >= self.deadline else []

    @property
    def _settles_at(self) -> float:
        if self.down:
            return self._opened_at + self._settings.debounce
        return self._closed_at + self._settings.shortest_press

    def _settle(self) -> list[Gesture]:
        return self._release() if self.down else self._press()

    def _press(self) -> list[Gesture]:
        at = self._closed_at
        self._pressed_at, self._closed_at = at, NEVER
        if self._button is Button.DRAW:
            return [self._gesture(Motion.DOWN, at), self._gesture(Motion.HOLD, at)]
        return [self._gesture(Motion.DOWN, at)]

    def _release(self) -> list[Gesture]:
        at = self._opened_at
        gesture = self._gesture(self._motion(at - self._pressed_at), at)
        self._released_at, self._pressed_at, self._opened_at = at, NEVER, NEVER
        return [gesture] if self._button is Button.MOO else []

    def _motion(self, length: float) -> Motion:
        settings = self._settings
        length = round(length, 3)
        if length < settings.hold:
            return Motion.TAP
        if length <= settings.hold_limit:
            return Motion.HOLD
        if length < settings.long_hold:
            return Motion.LATE_HOLD
        return Motion.LONG_HOLD if length <= settings.long_hold_limit else Motion.LEAN

    def _gesture(self, motion: Motion, at: float) -> Gesture:
        return Gesture(motion, at, self._pressed_at, self._pressed_at - self._released_at)
