"""The parts that the doctor examines, and the builder who looks, listens and presses."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property

import click
from gpiozero import Factory

from engine.pieces import Piece
from firmware.messages.tuning import CheckStep, Tuning
from firmware.service.devices import claiming_pins, load_lgpio, open_pins, open_registers
from firmware.settings import Settings
from firmware.simulator.pi import virtual_uid
from firmware.speech.language import Language
from hardware.clips import Clip
from hardware.clock import Clock, RealClock, VirtualClock
from hardware.lights import Lights
from hardware.reader.iso14443 import Reader
from hardware.reader.poller import Poller
from hardware.reader.rc522 import RC522, Registers
from hardware.sound_card import BarnsCard
from hardware.virtual.chip import Chip
from hardware.virtual.field import Field
from hardware.virtual.pins import VirtualPins


class Parts(ABC):
    """Each is opened when it is first needed. One that cannot be is a `Failure`."""

    clock: Clock

    def __init__(self, settings: Settings, tuning: Tuning, language: Language) -> None:
        self.settings, self.tuning, self._language = settings, tuning, language
        self.opened = ExitStack()

    @cached_property
    def reader(self) -> Reader:
        return Reader(RC522(self._registers(), self.clock, self.tuning.gain))

    @cached_property
    def poller(self) -> Poller:
        poller = Poller(self.reader, self.clock, self.settings.reader)
        return self.opened.enter_context(closing(poller))

    @cached_property
    def pins(self) -> Factory:
        with claiming_pins():
            return self._pins()

    @cached_property
    def lights(self) -> Lights:
        pins = self.pins
        with claiming_pins():
            lights = self.opened.enter_context(closing(Lights(self.settings.wiring, pins)))
        lights.rewire(self.tuning.rgb, self.tuning.rgb_common)
        return lights

    def words(self, key: str, number: int = 0) -> str:
        return self._language.text(f"page-check-{key}", number=number)

    def tune(self, tuning: Tuning) -> None:
        before, self.tuning = self.tuning, tuning
        if (before.rgb, before.rgb_common) != (tuning.rgb, tuning.rgb_common):
            self.lights.rewire(tuning.rgb, tuning.rgb_common)

    def close(self) -> None:
        self.opened.close()

    @abstractmethod
    def play(self, clip: Clip) -> str | None:
        """Play a clip, or say why not."""

    @abstractmethod
    def ask(self, step: CheckStep) -> str | None:
        """One of the step's choices, or None if there is nobody to ask."""

    @abstractmethod
    def will_press(self, step: CheckStep) -> bool:
        """Ask for a press of the button. False if there is nobody to ask."""

    @abstractmethod
    def _registers(self) -> Registers: ...

    @abstractmethod
    def _pins(self) -> Factory: ...


class RealParts(Parts):
    def __init__(
        self,
        settings: Settings,
        tuning: Tuning,
        language: Language,
        keep: Callable[[Tuning], None],
        *,
        attended: bool,
    ) -> None:
        super().__init__(settings, tuning, language)
        load_lgpio()
        self.clock, self._keep, self._attended = RealClock(), keep, attended

    def tune(self, tuning: Tuning) -> None:
        if tuning != self.tuning:
            super().tune(tuning)
            self._keep(tuning)

    def play(self, clip: Clip) -> str | None:
        from hardware.mixer import play_once

        sound = self.settings.sound
        card = BarnsCard(sound.card, may_raise=self.tuning.full_volume)
        return play_once(clip, sound.max_volume, card, sound.buffer)

    def ask(self, step: CheckStep) -> str | None:
        if not self._attended:
            return None
        click.echo(self.words(step.key, step.number))
        for number, choice in enumerate(step.choices, 1):
            click.echo(f"  {number}  {self._language.text(f'page-choice-{choice}')}")
        chosen: int = click.prompt("Number", type=click.IntRange(1, len(step.choices)))
        return step.choices[chosen - 1]

    def will_press(self, step: CheckStep) -> bool:
        if self._attended:
            click.echo(self.words(step.key))
        return self._attended

    def _registers(self) -> Registers:
        return self.opened.enter_context(closing(open_registers(self.settings)))

    def _pins(self) -> Factory:
        return open_pins()


class VirtualParts(Parts):
    """Its builder looks at the mock pins, and has a figure standing on the door."""

    def __init__(self, settings: Settings, language: Language, figure: Piece) -> None:
        wiring = settings.wiring
        tuning = Tuning(settings.reader.gain, wiring.rgb, wiring.rgb_common)
        super().__init__(settings, tuning, language)
        self.clock = VirtualClock()
        self.field = Field(self.clock)
        self.chip = Chip(self.clock, self.field)
        self.board = VirtualPins()
        self.figure = virtual_uid(figure)
        self.field.enter(self.figure)

    def play(self, clip: Clip) -> str | None:
        return None if clip.path and clip.path.is_file() else "the clips are missing"

    def ask(self, step: CheckStep) -> str | None:
        wiring = self.settings.wiring
        if step.key == "light":
            return self.board.colour_seen(wiring.rgb, wiring.rgb_common)
        if step.key == "seat":
            return "lit" if self.board.level(wiring.seat_lights[step.number - 1]) else "dark"
        if step.key == "rummage":
            self.field.leave(self.figure)
        return None if step.speaks else step.choices[0]

    def will_press(self, step: CheckStep) -> bool:
        self.board.set_contact(self.settings.wiring.moo_button, True)
        self.clock.sleep(0.1)
        self.board.set_contact(self.settings.wiring.moo_button, False)
        return True

    def _registers(self) -> Registers:
        return self.chip

    def _pins(self) -> Factory:
        return self.board.factory
