"""The barn's own hotspot, for a phone where there is no Wi-Fi, and learning a new network."""

import re

from msgspec.structs import replace

from firmware.errors import Refused
from firmware.messages.effects import Say
from firmware.messages.requests import JoinWifi
from firmware.messages.tuning import PAIRING, WifiChanged, WifiOrder
from firmware.modes.base import Effects, Mode
from firmware.modes.menu.pairing import Pairing, random_digits
from firmware.modes.menu.picker import beneath_the_menu
from firmware.speech import lines

# Whoever overhears a phone joining can try every password of eight digits in minutes.
PASSWORD_DIGITS = 12
LONGEST_NAME = 32


def start_the_hotspot(back: Mode) -> Effects:
    """The password stays the same, so that a phone joins by itself the next time."""
    tuning = back.table.board.tuning
    password = tuning.hotspot_password or random_digits(PASSWORD_DIGITS)
    yield replace(tuning, hotspot_password=password)
    yield WifiOrder("hotspot", password)
    yield from back.begin(lines.WIFI_WAIT)


def go_home(back: Mode) -> Effects:
    yield WifiOrder("home")
    yield from back.begin(lines.WIFI_WAIT)


def join(request: JoinWifi) -> Effects:
    if not 0 < len(request.name.encode()) <= LONGEST_NAME:
        raise Refused("answer-wifi-name")
    if not re.fullmatch("([ -~]{8,63})?", request.password):
        raise Refused("answer-wifi-password")
    yield from (WifiOrder("join", request.password, request.name), Say(lines.WIFI_WAIT))


def after_a_change(mode: Mode, change: WifiChanged) -> Effects:
    """A phone must pair again at a new address. A new barn goes on to say that by itself."""
    if change.outcome != "done":
        yield Say(lines.WIFI_AWAY if change.outcome == "away" else lines.WIFI_FAILED, news=True)
    elif change.order.do == "home":
        yield Say(lines.WIFI_HOME)
    elif mode.table.board.tuning.to_do != PAIRING:
        yield from Pairing(beneath_the_menu(mode)).open()
