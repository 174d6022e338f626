"""Opening the real reader and pins, or saying in one line why not."""

import os
import time
import warnings
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from gpiozero import Device, Factory

from firmware.errors import Failure
from firmware.settings import Settings
from hardware.reader.spi import SpiRegisters, Unavailable

DEV = Path("/dev")


class NoReader(Failure):
    pass


class NoPins(Failure):
    pass


def load_lgpio() -> None:
    """Importing lgpio makes a pipe in the working directory, which may not be writable."""
    # If this fails, opening the reader or the pins says why.
    with suppress(ImportError, OSError), TemporaryDirectory() as folder, chdir(folder):
        import_module("lgpio")


def devices_due() -> float:
    """The unit starts the barn before udev has finished, and says by when every device is due.

    That is in seconds since the boot, which is what the monotonic clock counts.
    """
    return float(os.environ.get("DEVICES_DUE", 0))


def open_registers(settings: Settings, until: float = 0) -> SpiRegisters:
    while True:
        try:
            return SpiRegisters(settings.wiring.reader_reset, settings.reader.spi_speed)
        except Unavailable as error:
            if time.monotonic() >= until:
                raise NoReader(str(error)) from error
        time.sleep(0.2)


@contextmanager
def claiming_pins() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    # gpiozero passes on whatever the library beneath it raises.
    except Exception as error:
        raise NoPins(
            f"cannot use the GPIO pins ({error}): they need python3-lgpio, the gpio group and "
            "no other owner; try `uno-moo play` for the virtual barn"
        ) from error


def open_pins() -> Factory:
    if os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio") == "lgpio":
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory(chip=header_chip())
    Device.ensure_pin_factory()
    return Device.pin_factory


def header_chip() -> int | None:
    """The chip behind the 40-pin header. Its number depends on the model and the kernel."""
    import lgpio

    for number in sorted(int(path.name.removeprefix("gpiochip")) for path in DEV.glob("gpiochip*")):
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            *_, label = lgpio.gpio_get_chip_info(handle)
            lgpio.gpiochip_close(handle)
            if label.startswith("pinctrl-"):
                return number
    return None
