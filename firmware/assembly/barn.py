"""The one place where a barn's parts are joined. Real and virtual differ only in those parts."""

from collections.abc import Callable

from firmware.board import Board
from firmware.daemon import Daemon
from firmware.messages.memory import Change, Memory
from firmware.messages.status import Listener
from firmware.modes.table import Table
from firmware.settings import Settings
from firmware.speech.output import Output
from firmware.speech.voice import Voice
from firmware.store.calendar import Calendar
from hardware.clips import Mixer
from hardware.clock import Clock
from hardware.lights import Lights
from hardware.reader.iso14443 import Reader
from hardware.reader.poller import Poller
from hardware.reader.rc522 import RC522, Registers


def reader_on(registers: Registers, clock: Clock, settings: Settings) -> Poller:
    return Poller(Reader(RC522(registers, clock, settings.reader.gain)), clock, settings.reader)


def barn_of(
    settings: Settings,
    memory: Memory,
    voice: Voice,
    devices: tuple[Mixer, Lights],
    save: Callable[[list[Change]], None],
    publish: Listener,
    calendar: Calendar,
    board: Board,
) -> Daemon:
    table = Table(voice.catalogue, settings.table, settings.button, calendar, board)
    table.on_screen = voice.on_screen
    return Daemon(table, memory, Output(voice, *devices, settings.sound, publish), save, publish)
