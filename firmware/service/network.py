"""Where a phone can find the barn. This asks the kernel, and never waits for the network."""

from ipaddress import IPv4Address

import ifaddr

from firmware.settings import WebSettings


def page_address(settings: WebSettings) -> str | None:
    """The address is in digits, which the barn can say, and which work where a name does not."""
    # Wi-Fi first: that is where the phone is.
    cards = sorted(ifaddr.get_adapters(), key=lambda card: not card.nice_name.startswith("wl"))
    for address in (IPv4Address(ip.ip) for card in cards for ip in card.ips if ip.is_IPv4):
        # Some routers give out 100.64.0.0/10, which is neither private nor global.
        at_home = not (address.is_global or address.is_loopback or address.is_link_local)
        if at_home and settings.listen in ("0.0.0.0", "", str(address)):
            return f"{address}:{settings.port}"
    return None
