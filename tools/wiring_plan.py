"""Which leg of which part goes to which pin of the Pi's 40-pin header."""

from dataclasses import dataclass
from typing import Literal

from hardware.wiring import Wiring

# Physical pins 1 to 40: a BCM number, or the name of a rail.
# fmt: off
HEADER: dict[int, int | str] = dict(enumerate((
    "3.3 V", "5 V",   2, "5 V",     3, "GND",   4, 14,     "GND", 15,
    17, 18,           27, "GND",    22, 23,     "3.3 V", 24,   10, "GND",
    9, 25,            11, 8,        "GND", 7,   0, 1,      5, "GND",
    6, 12,            13, "GND",    19, 16,     26, 20,    "GND", 21,
), 1))
# fmt: on
PHYSICAL = {gpio: pin for pin, gpio in HEADER.items() if isinstance(gpio, int)}


@dataclass(frozen=True)
class Lead:
    leg: str
    pin: int | None
    ohms: int | None = None


@dataclass(frozen=True)
class Part:
    name: str
    kind: Literal["reader", "button", "rgb", "module", "seats", "amplifier"]
    note: str
    leads: tuple[Lead, ...]


def signal(pin: int) -> str:
    use = HEADER[pin]
    return use if isinstance(use, str) else f"GPIO {use}"


def plan(wiring: Wiring) -> list[Part]:
    """Each part has a ground pin of its own, so that no header pin takes two wires."""
    parts = [_reader(wiring), _button("Moo", wiring.moo_button, 9, "either way round")]
    if wiring.draw_button != "none":
        parts.append(_button("Draw", wiring.draw_button, 14, "optional"))
    parts.append(_rgb(wiring))
    if wiring.seat_lights:
        parts.append(_seats(wiring))
    if wiring.amplifier:
        parts.append(_amplifier())
    return parts


def without_solder() -> list[Part]:
    """The guide's first build. Its light is a module, which has its own resistors."""
    wiring = Wiring()
    pins = [lead.pin for lead in _rgb(wiring).leads]
    leads = tuple(map(Lead, ("R", "G", "B", "\N{MINUS SIGN}"), pins))
    light = Part("Light module", "module", "go by the letters on the board", leads)
    return [*plan(wiring)[:2], light]


def _reader(wiring: Wiring) -> Part:
    leads = (
        Lead("SDA", PHYSICAL[8]),
        Lead("SCK", PHYSICAL[11]),
        Lead("MOSI", PHYSICAL[10]),
        Lead("MISO", PHYSICAL[9]),
        Lead("IRQ", None),
        Lead("GND", 20),
        Lead("RST", PHYSICAL[wiring.reader_reset]),
        Lead("3.3V", 17),
    )
    return Part("RC522", "reader", "3.3 V only, never 5 V", leads)


def _button(name: str, gpio: int, ground: int, note: str) -> Part:
    return Part(f"{name} button", "button", note, (Lead("NO", PHYSICAL[gpio]), Lead("COM", ground)))


def _rgb(wiring: Wiring) -> Part:
    channels = zip(("red", "green", "blue"), wiring.rgb, (220, 100, 100), strict=True)
    leads = [Lead(colour, PHYSICAL[gpio], ohms) for colour, gpio, ohms in channels]
    common = Lead("common", 34 if wiring.rgb_common == "cathode" else 1)
    return Part("RGB light", "rgb", f"common {wiring.rgb_common}", (*leads, common))


def _seats(wiring: Wiring) -> Part:
    leads = [Lead(str(n), PHYSICAL[gpio], 330) for n, gpio in enumerate(wiring.seat_lights, 1)]
    note = "optional; long legs to the resistors"
    return Part("Seat lights", "seats", note, (*leads, Lead("common", 30)))


def _amplifier() -> Part:
    leads = (
        Lead("LRC", PHYSICAL[19]),
        Lead("BCLK", PHYSICAL[18]),
        Lead("DIN", PHYSICAL[21]),
        Lead("GAIN", None),
        Lead("SD", None),
        Lead("GND", 6),
        Lead("VIN", 4),
    )
    return Part("MAX98357A", "amplifier", "optional amplifier", leads)
