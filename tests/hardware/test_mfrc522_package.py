"""The unmodified package against our chip, so that driver and fake cannot share a mistake."""

from pathlib import Path

import pytest

from hardware.clock import VirtualClock
from hardware.reader.iso14443 import Reader
from hardware.reader.poller import Poller, ReaderSettings
from hardware.reader.rc522 import RC522
from hardware.reader.spi import SpiRegisters


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "standins")
    import rig

    rig.plug_in(VirtualClock())
    return rig


@pytest.fixture
def stock(rig):
    from mfrc522 import MFRC522

    return MFRC522(pin_mode=11, pin_rst=25)


def test_the_package_reads_and_selects_a_classic_tag(rig, stock):
    rig.field.enter(bytes.fromhex("DEADBEEF"))
    rig.clock.sleep(0.01)
    assert stock.MFRC522_Request(stock.PICC_REQIDL) == (stock.MI_OK, 16)
    status, answer = stock.MFRC522_Anticoll()
    assert (status, bytes(answer).hex()) == (stock.MI_OK, "deadbeef22")
    assert stock.MFRC522_SelectTag(answer) == 0x08


def test_the_package_sees_only_the_first_level_of_a_sticker_and_only_every_second_poll(rig, stock):
    rig.field.enter(bytes.fromhex("045A31072F6B80"))
    rig.clock.sleep(0.01)
    stock.MFRC522_Request(stock.PICC_REQIDL)
    assert bytes(stock.MFRC522_Anticoll()[1][:4]).hex() == "88045a31"
    polls = [stock.MFRC522_Request(stock.PICC_REQIDL)[0] == stock.MI_OK for _ in range(4)]
    assert polls == [False, True, False, True]


def test_the_packages_empty_poll_is_busy_waiting(rig, stock):
    before = rig.chip.transfers
    stock.MFRC522_Request(stock.PICC_REQIDL)
    assert rig.chip.transfers - before == 2013


def test_recovering_by_the_reset_pin_opens_nothing_again(rig):
    registers = SpiRegisters(25, 4_000_000)
    reader = Poller(Reader(RC522(registers, rig.clock, 33)), rig.clock, ReaderSettings())
    for _ in range(20):
        rig.chip.go_deaf(until_reset_pin=True)
        reader.poll()
        reader.poll()
        assert rig.chip.field_on
    assert rig.open_handles == 1
    registers.close()
    assert rig.open_handles == 0
