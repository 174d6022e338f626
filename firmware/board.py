"""The parts that a check can adjust, and the network. The real barn's also keeps what is learnt."""

from collections.abc import Callable

from firmware.messages.tuning import HOTSPOT_ADDRESS, Tuning, WifiChanged, WifiOrder
from hardware.lights import Lights
from hardware.reader.poller import Poller


class Board:
    def __init__(
        self, tuning: Tuning, reader: Poller, lights: Lights, report: Callable[[WifiChanged], None]
    ) -> None:
        self.reader, self._lights, self._report = reader, lights, report
        Board.tune(self, tuning)

    def tune(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self.reader.gain = tuning.gain
        self._lights.rewire(tuning.rgb, tuning.rgb_common)

    def page_address(self) -> str | None:
        """Such as "192.168.1.20:8000", or None while the barn is on no network."""
        return None

    @property
    def is_a_hotspot(self) -> bool:
        return (self.page_address() or "").startswith(f"{HOTSPOT_ADDRESS}:")

    def change_wifi(self, order: WifiOrder) -> None:
        """It does not wait, and reports what came of it."""
        self._report(WifiChanged(order, "failed"))
