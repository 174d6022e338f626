"""The parts that the doctor examines, and the builder who looks, listens and presses."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack, closing

from gpiozero import Factory

from engine.pieces import Piece
from firmware.service.devices import claiming_pins, load_lgpio, open_pins, open_registers
from firmware.settings import Settings
from firmware.simulator.pi import virtual_uid
from hardware.clips import Clip
from hardware.clock import Clock, RealClock, VirtualClock
from hardware.reader.iso14443 import Reader
from hardware.reader.rc522 import RC522, Registers
from hardware.virtual.chip import Chip
from hardware.virtual.field import Field
from hardware.virtual.pins import VirtualPins


class Parts(ABC):
    clock: Clock

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.opened = ExitStack()

    def reader(self) -> Reader:
        return Reader(RC522(self.registers(), self.clock, self.settings.reader.gain))

    @abstractmethod
    def registers(self) -> Registers: ...

    @abstractmethod
    def pins(self) -> Factory: ...

    @abstractmethod
    def play(self, clip: Clip) -> str | None:
        """Play a clip, or say why not."""

    @abstractmethod
    def sees(self, light: str, pin: int, level: bool) -> bool | None:
        """Whether the light is lit. None if there is nobody to ask."""

    @abstractmethod
    def hears(self) -> bool | None: ...

    @abstractmethod
    def will_press(self, pin: int) -> bool:
        """Ask for a press of the button. False if there is nobody to ask."""

    def stand_a_figure(self) -> None:
        """On a real barn the builder does this."""
        return

    def close(self) -> None:
        self.opened.close()


class RealParts(Parts):
    def __init__(
        self,
        settings: Settings,
        ask: Callable[[str], bool] | None,
        tell: Callable[[str], None],
    ) -> None:
        super().__init__(settings)
        load_lgpio()
        self.clock = RealClock()
        self._ask = ask
        self._tell = tell
        self._pins: Factory | None = None

    def registers(self) -> Registers:
        return self.opened.enter_context(closing(open_registers(self.settings)))

    def pins(self) -> Factory:
        with claiming_pins():
            self._pins = self._pins or open_pins()
        return self._pins

    def play(self, clip: Clip) -> str | None:
        from hardware.mixer import play_once

        sound = self.settings.sound
        return play_once(clip, sound.max_volume, sound.card, sound.buffer)

    def sees(self, light: str, pin: int, level: bool) -> bool | None:
        if self._ask:
            return self._ask(f"Is the {light} on, and nothing else?")
        self.clock.sleep(0.4)
        return None

    def hears(self) -> bool | None:
        return self._ask("Did you hear the barn speak?") if self._ask else None

    def will_press(self, pin: int) -> bool:
        if self._ask:
            self._tell("Press the Moo button, and let go.")
        return self._ask is not None


class VirtualParts(Parts):
    """Its builder looks at the mock pins."""

    def __init__(self, settings: Settings, figure: Piece) -> None:
        super().__init__(settings)
        self._figure = figure
        self.clock = VirtualClock()
        self.field = Field(self.clock)
        self.chip = Chip(self.clock, self.field)
        self.board = VirtualPins()

    def registers(self) -> Registers:
        return self.chip

    def pins(self) -> Factory:
        return self.board.factory

    def play(self, clip: Clip) -> str | None:
        return None if clip.path and clip.path.is_file() else "the clips are missing"

    def sees(self, light: str, pin: int, level: bool) -> bool:
        return self.board.level(pin) == level

    def hears(self) -> None:
        return None

    def will_press(self, pin: int) -> bool:
        self.board.set_contact(pin, True)
        self.clock.sleep(0.1)
        self.board.set_contact(pin, False)
        return True

    def stand_a_figure(self) -> None:
        self.field.enter(virtual_uid(self._figure))
