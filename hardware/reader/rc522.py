"""The MFRC522 chip: setting it up, noticing when it fails, and exchanging one frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle
from typing import Protocol

from hardware.clock import NEVER, Clock

COMMAND, COM_IRQ, ERROR, FIFO_DATA, FIFO_LEVEL = 0x01, 0x04, 0x06, 0x09, 0x0A
BIT_FRAMING, COLL, MODE, TX_CONTROL, TX_ASK, RF_CFG = 0x0D, 0x0E, 0x11, 0x14, 0x15, 0x26
T_MODE, T_PRESCALER, T_RELOAD_HIGH, T_RELOAD_LOW, VERSION = 0x2A, 0x2B, 0x2C, 0x2D, 0x37

IDLE, TRANSCEIVE = 0x00, 0x0C
RECEIVED, TIMED_OUT, ALL_FLAGS = 0x20, 0x01, 0x7F
COLLISION, GARBLE = 0x08, 0x13
START_SEND = FLUSH = 0x80
POSITION_INVALID = 0x20
FIELD_ON, FIELD_OFF = 0x83, 0x80
GAINS = {18: 0x08, 23: 0x18, 33: 0x48, 38: 0x58, 43: 0x68, 48: 0x78}
# The other bits of these registers are reserved, and a clone may read them as it likes.
DEFINED_BITS = {MODE: 0xAB, TX_CONTROL: 0xFB, TX_ASK: 0x40, RF_CFG: 0x70}

BYTE_TIME = 85e-6
REPLY_DELAY = 90e-6
# The prescaler makes a tick of 25 µs, and the timer runs for 12 of them. Every reply that the barn
# asks for starts a fixed 90 µs after its question, and the timer stops as a reply starts.
PRESCALER, RELOAD, TIME_OUT = 169, 11, 0.0003
# The waits after the one that should have been enough.
LATE = (0.001, 0.002, 0.01)
START_UP = 0.05
TAG_POWER_UP = 0.0051


class Registers(Protocol):
    def read(self, register: int) -> int: ...

    def write(self, register: int, value: int) -> None: ...

    def read_many(self, registers: Sequence[int]) -> list[int]:
        """Read them all in one transfer."""

    def write_many(self, register: int, values: bytes) -> None:
        """Write them in one transfer, all to the same register."""

    def reset(self) -> None:
        """Pulse the reset pin."""


class ReaderFault(Exception):
    """The chip is not working. Nothing can be concluded about tags."""


class Heard(Enum):
    SILENCE = auto()
    FRAME = auto()
    COLLISION = auto()
    NOISE = auto()


@dataclass(frozen=True)
class Reply:
    heard: Heard
    data: bytes = b""
    # The first bit that collided, counted from 1, if the chip could tell.
    position: int | None = None


_SILENCE, _NOISE = Reply(Heard.SILENCE), Reply(Heard.NOISE)


class RC522:
    def __init__(self, registers: Registers, clock: Clock, gain: int) -> None:
        self._registers = registers
        self._clock = clock
        self._set_up = {
            T_MODE: 0x80,
            T_PRESCALER: PRESCALER,
            T_RELOAD_HIGH: 0,
            T_RELOAD_LOW: RELOAD,
            TX_ASK: 0x40,
            MODE: 0x3D,
            RF_CFG: GAINS[gain],
            TX_CONTROL: FIELD_ON,
        }
        self._to_check = cycle((TX_CONTROL, TX_ASK, T_RELOAD_LOW, RF_CFG))
        # The latest frame, if it met with silence.
        self._unanswered: bytes | None = None
        # When a frame that nobody waited for will have left the antenna.
        self._sent_at = -NEVER

    def start(self, gain: int | None = None) -> int:
        """Reset the chip, set it up and turn the field on. Returns its version."""
        if gain:
            self._set_up[RF_CFG] = GAINS[gain]
        # By the pin, because a deaf chip may ignore the soft reset.
        self._registers.reset()
        self._unanswered = None
        self._clock.sleep(START_UP)
        version = self._registers.read(VERSION)
        if version in (0x00, 0xFF):
            raise ReaderFault(f"no contact with the RC522 (it reads {version:02X})")
        self._registers.write(COLL, 0x00)
        for register, value in self._set_up.items():
            self._registers.write(register, value)
        for register in self._set_up:
            self._check(register, self._registers.read(register))
        self._clock.sleep(TAG_POWER_UP)
        return version

    def stop(self) -> None:
        self._registers.write(TX_CONTROL, FIELD_OFF)

    def rest_field(self, seconds: float) -> None:
        self._finish_sending()
        self.stop()
        self._clock.sleep(seconds)
        self._registers.write(TX_CONTROL, FIELD_ON)
        self._clock.sleep(TAG_POWER_UP)

    def send(self, frame: bytes) -> None:
        """A frame that no tag answers. The caller need not wait while it is on the air."""
        sending = self._start_sending(frame, 0)
        self._sent_at = self._clock.now() + sending + TIME_OUT

    def transceive(self, frame: bytes, *, expect: int, last_bits: int = 0, align: int = 0) -> Reply:
        """Send a frame and hear a reply of `expect` bytes, sleeping while it is on the air."""
        sending = self._start_sending(frame, align << 4 | last_bits)
        first = sending + max(TIME_OUT, REPLY_DELAY + expect * BYTE_TIME)
        # A deaf chip has lost its settings, so a different one is read back with each frame.
        setting = next(self._to_check)
        for wait in (first, *LATE):
            self._clock.sleep(wait)
            flags, errors, level, value = self._registers.read_many(
                (COM_IRQ, ERROR, FIFO_LEVEL, setting)
            )
            if flags == 0xFF:
                raise ReaderFault("no contact with the RC522 (it reads FF)")
            self._check(setting, value)
            if flags & RECEIVED:
                return self._reply(expect, errors, level)
            if flags & TIMED_OUT:
                self._unanswered = None if level else frame
                return _SILENCE
        raise ReaderFault("the RC522 raises no flag")

    def _start_sending(self, frame: bytes, framing: int) -> float:
        """Gives the frame's seconds on the air."""
        self._finish_sending()
        write = self._registers.write
        write(COMMAND, IDLE)
        # Silence leaves the FIFO empty and raises only the timer's flag, so the poll for newcomers
        # can be repeated without clearing either. Any other frame clears both.
        if frame != self._unanswered:
            write(COM_IRQ, ALL_FLAGS)
            write(FIFO_LEVEL, FLUSH)
        self._unanswered = None
        self._registers.write_many(FIFO_DATA, frame)
        write(COMMAND, TRANSCEIVE)
        write(BIT_FRAMING, START_SEND | framing)
        return (len(frame) + 1) * BYTE_TIME

    def _finish_sending(self) -> None:
        """Any command would cut off a frame that is still on the air."""
        if self._clock.now() < self._sent_at:
            self._clock.sleep_until(self._sent_at)

    def _reply(self, expect: int, errors: int, level: int) -> Reply:
        # A collision upsets the parity too, so it is looked at first.
        if errors & COLLISION:
            where = self._registers.read(COLL)
            position = None if where & POSITION_INVALID else (where & 0x1F) or 32
            return Reply(Heard.COLLISION, self._fifo(min(level, expect)), position)
        if errors & GARBLE or level != expect:
            return _NOISE
        return Reply(Heard.FRAME, self._fifo(expect))

    def _fifo(self, count: int) -> bytes:
        return bytes(self._registers.read_many((FIFO_DATA,) * count))

    def _check(self, register: int, value: int) -> None:
        if (value ^ self._set_up[register]) & DEFINED_BITS.get(register, 0xFF):
            raise ReaderFault(f"the RC522 lost its set-up (register {register:02X} is {value:02X})")
