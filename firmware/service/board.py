"""The real barn's board: its tuning in the data folder, its sound card and its network."""

import logging
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from threading import Thread

import ifaddr
import msgspec
from msgspec.structs import replace

from firmware.board import Board
from firmware.files import write_whole
from firmware.files.data_folder import TUNING
from firmware.messages.tuning import Tuning, WifiChanged, WifiOrder
from firmware.service.log import notes
from firmware.settings import Settings, WebSettings, keys_given
from firmware.store.folder import hand_over, has_a_barn
from hardware.lights import Lights
from hardware.mixer import PygameMixer
from hardware.reader.poller import Poller

# Only root may change the network, so `systemd/wifi.py` does that for whoever can reach this.
WIFI_SOCKET = Path("/run/uno-moo-wifi.socket")
LONGEST_CHANGE = 180.0

log = logging.getLogger(__name__)


class RealBoard(Board):
    def __init__(
        self,
        tuning: Tuning,
        devices: tuple[Poller, Lights, PygameMixer],
        folder: Path,
        web: WebSettings,
        report: Callable[[WifiChanged], None],
    ) -> None:
        reader, lights, self._mixer = devices
        super().__init__(tuning, reader, lights, report)
        self._folder, self._web = folder, web
        self._disk = ThreadPoolExecutor(1)

    def tune(self, tuning: Tuning) -> None:
        if tuning.full_volume and not self.tuning.full_volume:
            self._mixer.turn_up()
        if tuning != self.tuning:
            super().tune(tuning)
            self._disk.submit(keep_tuning, self._folder, tuning)

    def page_address(self) -> str | None:
        return page_address(self._web)

    def change_wifi(self, order: WifiOrder) -> None:
        Thread(target=lambda: self._report(_ask_root(order)), name="wifi", daemon=True).start()


def read_tuning(folder: Path, settings: Settings, config: Path | None) -> Tuning:
    """Call this before the records are opened, since a folder with none is a new barn's."""
    learnt = Tuning(full_volume=not has_a_barn(folder))
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        learnt = msgspec.json.decode((folder / TUNING).read_bytes(), type=Tuning)
    given, wiring = keys_given(config), settings.wiring
    values = {"gain": settings.reader.gain, "rgb": wiring.rgb, "rgb_common": wiring.rgb_common}
    # The order of other pins says nothing of these.
    stale = set() if sorted(learnt.rgb) == sorted(wiring.rgb) else {"rgb"}
    fixed = frozenset(given & values.keys())
    return replace(learnt, fixed=fixed, **{key: values[key] for key in fixed | stale})


def keep_tuning(folder: Path, tuning: Tuning) -> None:
    """A value from the settings file is left out, so that it goes when its line does."""
    learnt = msgspec.to_builtins(tuning)
    kept = {key: value for key, value in learnt.items() if key not in {"fixed", *tuning.fixed}}
    notes.info(
        "Gain %d, colours on %s with a common %s.", tuning.gain, tuning.rgb, tuning.rgb_common
    )
    try:
        write_whole(folder / TUNING, msgspec.json.encode(kept))
        hand_over(folder / TUNING, folder)
    except OSError as error:
        log.warning("What the checks have learnt cannot be kept: %s", error)


def page_address(settings: WebSettings) -> str | None:
    """The address is in digits, which the barn can say, and which work where a name does not.

    This asks the kernel, and never waits for the network.
    """
    # Wi-Fi first: that is where the phone is.
    cards = sorted(ifaddr.get_adapters(), key=lambda card: not card.nice_name.startswith("wl"))
    for address in (IPv4Address(ip.ip) for card in cards for ip in card.ips if ip.is_IPv4):
        # Some routers give out 100.64.0.0/10, which is neither private nor global.
        at_home = not (address.is_global or address.is_loopback or address.is_link_local)
        if at_home and settings.listen in ("0.0.0.0", "", str(address)):
            return f"{address}:{settings.port}"
    return None


def _ask_root(order: WifiOrder) -> WifiChanged:
    try:
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(LONGEST_CHANGE)
            link.connect(str(WIFI_SOCKET))
            link.sendall(msgspec.json.encode(order) + b"\n")
            outcome = link.makefile().readline().strip()
        notes.info("The Wi-Fi was asked for %s: %s", order.do, outcome)
        return msgspec.convert({"order": order, "outcome": outcome}, WifiChanged)
    except (OSError, msgspec.MsgspecError) as error:
        log.warning("The Wi-Fi could not be changed: %s", error)
        return WifiChanged(order, "failed")
