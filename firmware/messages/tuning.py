"""What a barn knows of its own parts and Wi-Fi. It is true of one build, so no backup has it."""

from typing import Literal

from msgspec import Struct

from hardware.lights import Colour
from hardware.reader.poller import Gain, ReaderSettings
from hardware.wiring import Wiring

# The barn's address on its own hotspot. `systemd/wifi.py` gives it that.
HOTSPOT_ADDRESS = "10.42.0.1"
PAIRING = "pairing"

Part = Literal["sound", "light", "button", "reader"]


class Tuning(Struct, frozen=True):
    gain: Gain = ReaderSettings().gain
    rgb: tuple[int, int, int] = Wiring().rgb
    rgb_common: Literal["cathode", "anode"] = Wiring().rgb_common
    # The settings file gives these, so no check may change them.
    fixed: frozenset[str] = frozenset()
    # Whether the sound card may be turned up. On an upgraded barn the owner must ask for that.
    full_volume: bool = False
    # How far a new barn has got with leading its builder: to the pairing, or to a part's check.
    to_do: Literal["pairing"] | Part | None = None
    hotspot_password: str = ""


class CheckStep(Struct, frozen=True):
    """One thing that a check does, while it waits for a reply."""

    part: Part
    # Its words are `page-check-KEY`, and those of a choice are `page-choice-NAME`.
    key: str
    choices: tuple[str, ...] = ()
    # It fills the blank in its words.
    number: int = 0
    speaks: bool = False
    colour: Colour | None = None
    awaits_a_press: bool = False
    # The reader listens with this gain, and a `Reading` is a reply.
    gain: Gain | None = None
    # How full its meter is, from 0 to 1.
    meter: float | None = None


class WifiOrder(Struct, frozen=True):
    do: Literal["hotspot", "home", "join"]
    password: str = ""
    name: str = ""


class WifiChanged(Struct, frozen=True):
    order: WifiOrder
    # A network that is "away" is out of reach now, and has been kept for later.
    outcome: Literal["done", "away", "failed"]
