"""A register-level model of the MFRC522, after its data sheet (rev 3.9)."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto

from hardware.clock import NEVER, Clock
from hardware.virtual.field import Field
from hardware.virtual.tag import crc, to_bits, to_bytes

COMMAND, COM_IRQ, DIV_IRQ, ERROR, FIFO_DATA, FIFO_LEVEL = 0x01, 0x04, 0x05, 0x06, 0x09, 0x0A
CONTROL, BIT_FRAMING, COLL, MODE, TX_MODE, RX_MODE = 0x0C, 0x0D, 0x0E, 0x11, 0x12, 0x13
TX_CONTROL, TX_ASK, CRC_HIGH, CRC_LOW, RF_CFG = 0x14, 0x15, 0x21, 0x22, 0x26
T_MODE, T_PRESCALER, T_RELOAD_HIGH, T_RELOAD_LOW, VERSION = 0x2A, 0x2B, 0x2C, 0x2D, 0x37

RESET_VALUES = {
    **{COMMAND: 0x20, 0x02: 0x80, COM_IRQ: 0x14, CONTROL: 0x10, COLL: 0xA0, MODE: 0x3F},
    **{TX_CONTROL: 0x80, CRC_HIGH: 0xFF, CRC_LOW: 0xFF, RF_CFG: 0x48, VERSION: 0x92},
}
RESERVED_BITS = {MODE: 0x54, TX_CONTROL: 0x04, TX_ASK: 0xBF, RF_CFG: 0x8F}
CRC_PRESETS = (0x0000, 0x6363, 0xA671, 0xFFFF)
# In dB, by bits 6 to 4 of RFCfg.
GAINS = (18, 23, 18, 23, 33, 38, 43, 48)
FIFO_SIZE = 64
BIT_TIME = 85e-6 / 8
REPLY_DELAY = 90e-6


class Fault(Enum):
    """What goes wrong with real boards."""

    READS_00 = auto()
    READS_FF = auto()
    NO_FLAGS = auto()


# What every read gives, while no write gets through.
LOOSE_WIRE = {Fault.READS_00: 0x00, Fault.READS_FF: 0xFF}


class Chip:
    def __init__(self, clock: Clock, field: Field) -> None:
        self._clock = clock
        self.field = field
        self.fault: Fault | None = None
        # The data sheet leaves open whether a collision's position counts the known bits.
        self.position_counts_known_bits = False
        # A clone may read its reserved bits as those of this byte, whatever was written.
        self.reserved_bits_read: int | None = None
        self.transfers = 0
        # Frames that a new command stopped while they were being sent. Tags would not hear those.
        self.frames_cut_off = 0
        self._sent_at = -NEVER
        self._due = NEVER
        self.reset()

    @property
    def field_on(self) -> bool:
        return bool(self._registers[TX_CONTROL] & 0x03) and not self._registers[COMMAND] & 0x10

    def reset(self) -> None:
        """The reset pin."""
        self._wedged = False
        self._soft_reset()

    def go_deaf(self, *, until_reset_pin: bool = False) -> None:
        self._soft_reset()
        self._wedged = until_reset_pin

    def transfer(self, sent: list[int]) -> list[int]:
        """One SPI transfer. A read's answers come one byte late."""
        if sent[0] & 0x80:
            return [0, *self.read_many([address >> 1 & 0x3F for address in sent[:-1]])]
        self.write_many(sent[0] >> 1 & 0x3F, sent[1:])
        return [0] * len(sent)

    def read(self, register: int) -> int:
        return self.read_many((register,))[0]

    def read_many(self, registers: Sequence[int]) -> list[int]:
        self._begin_transfer()
        return [self._read(register) for register in registers]

    def write(self, register: int, value: int) -> None:
        self._begin_transfer()
        self._write(register, value)

    def write_many(self, register: int, values: Sequence[int]) -> None:
        self._begin_transfer()
        for value in values:
            self._write(register, value)

    def _read(self, register: int) -> int:
        if self.fault:
            if self.fault in LOOSE_WIRE:
                return LOOSE_WIRE[self.fault]
            if register == COM_IRQ:
                return 0
        if register == FIFO_DATA:
            return self._fifo.popleft() if self._fifo else 0
        if register == FIFO_LEVEL:
            return len(self._fifo)
        if self.reserved_bits_read is not None:
            reserved = RESERVED_BITS.get(register, 0)
            return self._registers[register] & ~reserved | self.reserved_bits_read & reserved
        return self._registers[register]

    def _write(self, register: int, value: int) -> None:
        if self._wedged or self.fault in LOOSE_WIRE:
            return
        registers = self._registers
        if register == COMMAND:
            self._command(value)
        elif register == FIFO_DATA:
            if len(self._fifo) < FIFO_SIZE:
                self._fifo.append(value)
            else:
                registers[ERROR] |= 0x10
        elif register == FIFO_LEVEL:
            if value & 0x80:
                self._fifo.clear()
                registers[ERROR] &= ~0x10
        elif register in (COM_IRQ, DIV_IRQ):
            marked, old = value & 0x7F, registers[register]
            registers[register] = old | marked if value & 0x80 else old & ~marked
        elif register == COLL:
            registers[COLL] = registers[COLL] & 0x7F | value & 0x80
        elif register not in (ERROR, CONTROL, CRC_HIGH, CRC_LOW, VERSION):
            registers[register] = value
            if register == TX_CONTROL:
                self.field.switch(self.field_on)
            elif register == BIT_FRAMING and value & 0x80 and registers[COMMAND] & 0x0F == 0x0C:
                self._send()

    def _begin_transfer(self) -> None:
        self.transfers += 1
        if self._clock.now() >= self._due:
            self._due = NEVER
            self._finish()

    def _soft_reset(self) -> None:
        self._registers = [RESET_VALUES.get(register, 0) for register in range(0x40)]
        self._fifo: deque[int] = deque()
        self._due = NEVER
        self._finish: Callable[[], None] = self._time_out
        self.field.switch(False)

    def _command(self, value: int) -> None:
        self.frames_cut_off += self._clock.now() < self._sent_at
        self._due = NEVER
        power_changes = (self._registers[COMMAND] ^ value) & 0x10
        self._registers[COMMAND] = value & 0x3F
        match value & 0x0F:
            case 0x0F:
                self._soft_reset()
            case 0x03:
                low, high = self._crc(self._drain())
                self._registers[CRC_LOW], self._registers[CRC_HIGH] = low, high
                self._registers[DIV_IRQ] |= 0x04
            case 0x04:
                self._send()
                self._due = NEVER
                self._registers[COMMAND] &= 0x30
                self._registers[COM_IRQ] |= 0x10
        if power_changes:
            self.field.switch(self.field_on)

    def _drain(self) -> bytes:
        data = bytes(self._fifo)
        self._fifo.clear()
        return data

    def _crc(self, data: bytes) -> bytes:
        return crc(data, CRC_PRESETS[self._registers[MODE] & 0x03])

    def _send(self) -> None:
        registers = self._registers
        data = self._drain()
        frame = to_bits(data + self._crc(data) if registers[TX_MODE] & 0x80 else data)
        if last_bits := registers[BIT_FRAMING] & 0x07:
            frame = frame[: last_bits - 8]
        registers[ERROR] &= 0x10
        registers[COM_IRQ] |= 0x40
        self._sent_at = sent_at = self._clock.now() + len(frame) * BIT_TIME
        # Tags understand only 100% modulation.
        self.field.gain = GAINS[registers[RF_CFG] >> 4 & 7]
        replies = self.field.exchange(frame) if registers[TX_ASK] & 0x40 else []
        if replies and not registers[COMMAND] & 0x20:
            self._due = sent_at + REPLY_DELAY + len(replies[0]) * BIT_TIME
            self._finish = lambda: self._receive(replies, known=max(len(frame) - 16, 0))
        elif registers[T_MODE] & 0x80:
            prescaler = (registers[T_MODE] & 0x0F) << 8 | registers[T_PRESCALER]
            reload = registers[T_RELOAD_HIGH] << 8 | registers[T_RELOAD_LOW]
            self._due = sent_at + (2 * prescaler + 1) * (reload + 1) / 13.56e6
            self._finish = self._time_out

    def _time_out(self) -> None:
        self._registers[COM_IRQ] |= 0x01

    def _receive(self, replies: list[str], known: int) -> None:
        registers = self._registers
        bits = "0" * (registers[BIT_FRAMING] >> 4 & 0x07) + self._overlay(replies, known)
        data = to_bytes(bits)
        if registers[RX_MODE] & 0x80:
            data, check = data[:-2], data[-2:]
            registers[ERROR] |= 0x04 if self._crc(data) != check else 0
        self._fifo.extend(data)
        registers[CONTROL] = 0x10 | len(bits) % 8
        # Transceive goes on after a reply: it raises "received", and not "idle".
        registers[COM_IRQ] |= 0x22 if registers[ERROR] else 0x20

    def _overlay(self, replies: list[str], known: int) -> str:
        """Replies sent at once, as the receiver decodes them."""
        registers = self._registers
        registers[COLL] = registers[COLL] & 0x80 | 0x20
        if len(set(replies)) == 1:
            return replies[0]
        columns = list(zip(*replies, strict=False))
        bits = "".join(map(max, columns))
        first = next((i for i, bit in enumerate(columns) if len(set(bit)) > 1), len(bits) - 1)
        position = first + 1 + (known if self.position_counts_known_bits else 0)
        registers[ERROR] |= 0x08
        if position <= 32:
            registers[COLL] = registers[COLL] & 0x80 | position % 32
        return bits if registers[COLL] & 0x80 else bits[:first].ljust(len(bits), "0")
