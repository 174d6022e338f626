"""Changes the Wi-Fi for the barn, which has no right to. Root runs it once for each order.

The order is one line of JSON, and the answer one word: done, away or failed. Nothing in an order
reaches a command or a file as text, so the barn can ask for no more than these three things.
"""

import fcntl
import hashlib
import json
import os
import re
import subprocess
import sys
import uuid
from pathlib import Path

# What is in the first is gone at the next start, so the barn then goes back to a known network.
PASSING = Path("/run/NetworkManager/system-connections")
KEPT = Path("/etc/NetworkManager/system-connections")
HOTSPOT, TRIAL = "uno-moo-hotspot", "uno-moo-trial"
HOTSPOT_NAME, HOTSPOT_ADDRESS = b"Barn", "10.42.0.1/24"


def nmcli(*words: str) -> str | None:
    """What it printed, or None if it failed."""
    done = subprocess.run(["nmcli", "--wait", "45", *words], capture_output=True, text=True)
    sys.stderr.write(done.stderr)
    return None if done.returncode else done.stdout


def profile(title: str, name: bytes, password: str, *, hotspot: bool = False) -> str:
    if not (0 < len(name) <= 32 and re.fullmatch("([ -~]{8,63})?", password)):
        raise ValueError("no network has such a name or password")
    text = f"""[connection]
id={title}
uuid={uuid.uuid5(uuid.NAMESPACE_URL, title)}
type=wifi
autoconnect={str(title not in (HOTSPOT, TRIAL)).lower()}
autoconnect-priority=10
[ipv4]
{f"method=shared{os.linesep}address1={HOTSPOT_ADDRESS}" if hotspot else "method=auto"}
[ipv6]
method={"disabled" if hotspot else "auto"}
[wifi]
ssid={"".join(f"{byte};" for byte in name)}
{f"mode=ap{os.linesep}band=bg" if hotspot else "mode=infrastructure"}
"""
    if password or hotspot:
        key = hashlib.pbkdf2_hmac("sha1", password.encode(), name, 4096, 32).hex()
        text += f"[wifi-security]\nkey-mgmt=wpa-psk\npsk={key}\n"
    # With protected frames the Pi's chip can fail to start a hotspot.
    return text + ("proto=rsn\npairwise=ccmp\ngroup=ccmp\npmf=1\n" if hotspot else "")


def load(folder: Path, title: str, text: str) -> None:
    """However the power goes, the file is the old one or the new one."""
    folder.mkdir(parents=True, exist_ok=True)
    with (draft := folder / f".{title}").open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    nmcli("connection", "load", str(draft.replace(folder / f"{title}.nmconnection")))
    os.sync()


def switch_to(title: str, text: str) -> bool:
    load(PASSING, title, text)
    return nmcli("connection", "up", "id", title) is not None


def drop(title: str) -> None:
    """NetworkManager then joins a known network by itself."""
    (PASSING / f"{title}.nmconnection").unlink(missing_ok=True)
    nmcli("connection", "reload")


def join(name: bytes, password: str) -> str:
    """It is tried before it is kept, so that a wrong password cannot replace the right one."""
    title = f"uno-moo-{hashlib.sha256(name).hexdigest()[:12]}"
    works = switch_to(TRIAL, profile(TRIAL, name, password))
    in_reach = (nmcli("-g", "SSID-HEX", "device", "wifi", "list") or "").lower().split()
    outcome = "done" if works else "failed" if name.hex() in in_reach else "away"
    # A network may only seem to be away, so an untried password must not replace a kept one.
    if outcome == "away" and (KEPT / f"{title}.nmconnection").exists():
        outcome = "failed"
    if outcome != "failed":
        load(KEPT, title, profile(title, name, password))
    if works:
        nmcli("connection", "up", "id", title)
    drop(TRIAL)
    return outcome


def obey(order: dict[str, str]) -> str:
    nmcli("radio", "wifi", "on")
    active = (nmcli("-g", "NAME", "connection", "show", "--active") or "").splitlines()
    if order["do"] == "join":
        outcome = join(order["name"].encode(), order["password"])
        if outcome != "done" and HOTSPOT in active:
            # The phone that asked is waiting there.
            nmcli("connection", "up", "id", HOTSPOT)
        return outcome
    if order["do"] == "hotspot":
        if switch_to(HOTSPOT, profile(HOTSPOT, HOTSPOT_NAME, order["password"], hotspot=True)):
            return "done"
        drop(HOTSPOT)
        return "failed"
    drop(HOTSPOT)
    return "done"


if __name__ == "__main__":
    os.umask(0o077)
    with Path(__file__).open() as one_at_a_time:
        fcntl.flock(one_at_a_time, fcntl.LOCK_EX)
        print(obey(json.loads(sys.stdin.readline(1000))))
