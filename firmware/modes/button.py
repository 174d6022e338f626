"""The button: its gestures, the bells that ring during a press, and knocking for the menu.

The menu opens after exactly three knocks. A fourth keeps it shut, so that a child who leans on the
button and slides a figure to and fro does not open it.
"""

from collections import Counter
from collections.abc import Mapping

from firmware.messages.effects import Sound
from hardware.button import Button, Edge
from hardware.clock import NEVER
from hardware.gestures import ButtonSettings, Gesture, Gestures, Motion
from hardware.reader.presence import Arrived, Back, Sighting

# With the button down and with one tag. No pressing alone can do this by accident. They are counted
# when the button is let go, since a toddler who slides a figure to and fro does not stop at three.
KNOCKS = 3

# The sounds that ring during a press, by its length so far.
Bells = Mapping[float, Sound]


class Presses:
    def __init__(self, settings: ButtonSettings) -> None:
        self._buttons = {button: Gestures(button, settings) for button in Button}
        self._rung_at = -NEVER
        self._knocks: Counter[bytes] = Counter()
        # The tag whose knocks will open the menu, unless another knock follows.
        self.knocker: bytes | None = None
        self.last_at = 0.0

    @property
    def idle_since(self) -> float:
        return NEVER if self.finger_down else self.last_at

    @property
    def finger_down(self) -> bool:
        return self._buttons[Button.MOO].down

    @property
    def used_for_knocking(self) -> bool:
        """Such a press is no gesture, whether or not it opens the menu."""
        return any(count >= KNOCKS for count in self._knocks.values())

    def deadline(self, bells: Bells) -> float:
        return min(*(gestures.deadline for gestures in self._buttons.values()), *self._due(bells))

    def handle(self, edge: Edge) -> list[Gesture]:
        return self._noted(self._buttons[edge.button].handle(edge))

    def advance(self, now: float) -> list[Gesture]:
        return self._noted([g for button in self._buttons.values() for g in button.advance(now)])

    def ring(self, bells: Bells, now: float) -> Sound | None:
        due = self._due(bells)
        if (at := min(due, default=NEVER)) > now:
            return None
        self._rung_at = at
        return due[at]

    def count_knock(self, sighting: Sighting) -> None:
        if not (self.finger_down and isinstance(sighting, Arrived | Back)):
            return
        enough = self.used_for_knocking
        self._knocks[sighting.uid] += 1
        knocks = self._knocks[sighting.uid]
        # A board that hears one tag at a time has the door's figure come back between knocks.
        if knocks > KNOCKS or (enough and isinstance(sighting, Arrived)):
            self.knocker = None
        elif knocks == KNOCKS and not enough:
            self.knocker = sighting.uid

    def _noted(self, gestures: list[Gesture]) -> list[Gesture]:
        if any(g.motion is Motion.DOWN for g in gestures) and self.finger_down:
            self._knocks.clear()
            self.knocker = None
        self.last_at = gestures[-1].at if gestures else self.last_at
        return gestures

    def _due(self, bells: Bells) -> dict[float, Sound]:
        since = NEVER if self.used_for_knocking else self._buttons[Button.MOO].held_since
        return {
            at: sound for length, sound in bells.items() if (at := since + length) > self._rung_at
        }
