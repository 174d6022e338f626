"""The buttons' contacts, chatter and all."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from hardware.clock import Clock
from hardware.wiring import Wiring

if TYPE_CHECKING:
    from gpiozero import Factory, InputDevice

# While dozing, a button is looked at this often, which still catches the quickest press.
DOZING_LOOK = 0.05
# An edge that seems to be older than this was stamped by another clock, as before Linux 5.7.
LONGEST_STALL = 60.0


class Button(StrEnum):
    MOO = "moo"
    DRAW = "draw"


@dataclass(frozen=True)
class Edge:
    button: Button
    closed: bool
    at: float
    # How long after that it was reported. A busy Pi may hear of a whole press in one instant.
    late: float = 0


class _Contact:
    def __init__(
        self, button: Button, device: "InputDevice", clock: Clock, report: Callable[[Edge], None]
    ) -> None:
        self._button, self._device, self._clock, self._report = button, device, clock, report
        device.pin.edges = "both"

    @property
    def closed(self) -> bool:
        return not self._device.pin.state

    def watch(self, on: bool) -> None:
        self._device.pin.when_changed = self._changed if on else None

    def tell(self, closed: bool, late: float = 0) -> None:
        self._report(Edge(self._button, closed, self._clock.now() - late, late))

    def _changed(self, ticks: float, level: int) -> None:
        pins = self._device.pin_factory
        late = pins.ticks_diff(pins.ticks(), ticks)
        self.tell(not level, late if 0 <= late < LONGEST_STALL else 0)


class Buttons:
    """Reports every edge, from gpiozero's thread, until closed."""

    def __init__(
        self, wiring: Wiring, pins: "Factory | None", clock: Clock, report: Callable[[Edge], None]
    ) -> None:
        # Loaded late: the commands that only read records need no pins.
        from gpiozero import InputDevice

        self._contacts: dict[Button, _Contact] = {}
        self.dozing = False
        with ExitStack() as stack:
            for button, pin in ((Button.MOO, wiring.moo_button), (Button.DRAW, wiring.draw_button)):
                if pin != "none":
                    device = stack.enter_context(InputDevice(pin, pull_up=True, pin_factory=pins))
                    self._contacts[button] = _Contact(button, device, clock, report)
                    self._contacts[button].watch(True)
            self._devices = stack.pop_all()

    def is_closed(self, button: Button) -> bool:
        return self._contacts[button].closed

    def look(self, *, may_doze: bool) -> bool:
        """Whether a button is down. Call it every `DOZING_LOOK` while `dozing`.

        To watch for edges lgpio wakes 2,000 times a second, so a dozing barn looks for itself.
        """
        if not (may_doze or self.dozing):
            return False
        pressed = any(contact.closed for contact in self._contacts.values())
        if self.dozing != (doze := may_doze and not pressed):
            self.dozing = doze
            for contact in self._contacts.values():
                contact.watch(not doze)
                if not doze and contact.closed:
                    contact.tell(closed=True)
                    # It may have opened between the look and the report.
                    contact.tell(contact.closed)
        return pressed

    def close(self) -> None:
        for contact in self._contacts.values():
            contact.watch(False)
        self._devices.close()
