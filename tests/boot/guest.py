"""Runs inside the virtual machine: works the stand-in hardware, and watches the installed unit."""

import json
import os
import re
import signal
import subprocess
import sys
import time
import traceback
from pathlib import Path
from statistics import median
from urllib.request import HTTPCookieProcessor, build_opener

from engine import piece_named
from firmware.assembly.installed import installed
from firmware.simulator.pi import virtual_uid
from hardware.wiring import Wiring

EVENTS = Path("/run/barn-events")
CONTROL = Path("/run/rig-control")
DOOR = Path("/srv/door.env")
GAME = ("game", "phase", "turn", "door", "suit", "hands", "finished")
PATIENCE = 180
SAMPLES = 20


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def unit(name):
    return run("systemctl", "show", "--value", "--property", name, "uno-moo")


def journal():
    return run("journalctl", "--boot", "--unit", "uno-moo", "--output", "short-monotonic")


def wait_for(what, happened):
    deadline = time.monotonic() + PATIENCE
    while not (result := happened()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return result


def uid_of(name):
    return virtual_uid(piece_named(name)).hex()


def game_in(status):
    return {field: status[field] for field in GAME}


class Barn:
    def __init__(self):
        wait_for("the unit to start", EVENTS.exists)
        self._events = EVENTS.open()
        self._orders = os.open(CONTROL, os.O_RDWR)
        self._on_door = DOOR.read_text().partition("=")[2] if DOOR.exists() else None

    def _news(self):
        return map(json.loads, iter(self._events.readline, ""))

    def expect(self, **fields):
        def found():
            return next((event for event in self._news() if fields.items() <= event.items()), None)

        return wait_for(fields, found)

    def ready(self):
        """Gives the game as the barn found it."""
        self.expect(event="ready")
        game = game_in(self.expect(event="status"))
        wait_for("READY=1", lambda: unit("SubState") == "running")
        self.ready_at = time.monotonic()
        # Long enough to read the figure on the door, which must not be played again.
        time.sleep(3)
        for event in self._news():
            assert event["event"] != "status" or game_in(event) == game, event
        return game

    def order(self, line):
        os.write(self._orders, f"{line}\n".encode())

    def press(self, seconds):
        self.order("down")
        time.sleep(seconds)
        self.order("up")
        time.sleep(0.5)

    def choose(self, *items):
        self.press(5)
        for item in items:
            while self.expect(phase="menu")["item"] != item:
                self.order("tap")
                time.sleep(0.7)
            self.press(1.5)

    def play(self, name):
        if self._on_door:
            self.order(f"leave {self._on_door}")
        self._on_door = uid_of(name)
        # Synced before the move, so that it cannot flush the move on the barn's behalf.
        if os.access(DOOR.parent, os.W_OK):
            DOOR.write_text(f"RIG_TAGS={self._on_door}")
            os.sync()
        self.order(f"enter {self._on_door}")
        status = self.expect(event="status", door=name)
        # The move in flight may be lost, so it gets a moment to land.
        time.sleep(2)
        return game_in(status)

    def measure(self):
        """Free play, in which every figure sounds. The times include passing on the order."""
        times = []
        for number in range(SAMPLES):
            self.order(f"enter {(uid := uid_of(('red cow', 'blue pig')[number % 2]))}")
            began = time.monotonic()
            while not any(event.get("name") in ("cow", "pig") for event in self._news()):
                assert time.monotonic() < began + PATIENCE
                time.sleep(0.005)
            times.append(1000 * (time.monotonic() - began))
            time.sleep(0.4)
            self.order(f"leave {uid}")
            time.sleep(1.2)
        cpu, began = int(unit("CPUUsageNSec")), time.monotonic()
        time.sleep(15)
        share = (int(unit("CPUUsageNSec")) - cpu) / 1e7 / (time.monotonic() - began)
        print(f"ok: tag to mixer, median {median(times):.0f} ms and slowest {max(times):.0f} ms")
        print(f"ok: {share:.0f}% of a core, awake at an empty door")
        loop = "sum(n * n for n in range(100_000))"
        print("ok: the guest's Python:", run(sys.executable, "-m", "timeit", "-n", "3", loop))


def tags():
    print("uid,piece")
    for piece in list(installed().pieces):
        print(f"{virtual_uid(piece).hex(':')},{piece}")


def first():
    barn = Barn()
    assert barn.ready()["phase"] == "enrol"
    assert not run("loginctl", "list-sessions", "--no-legend")
    assert [path.name for path in Path("/sys/class/net").iterdir()] == ["lo"]
    assert Path(f"/proc/{unit('MainPID')}").owner() == "uno-moo"
    assert unit("NRestarts") == "0"
    seconds = int(unit("ActiveEnterTimestampMonotonic")) / 1e6
    print(f"ok: ready {seconds:.0f} s after boot, as uno-moo, with no network and nobody logged in")
    assert "cloud-" not in run("systemctl", "list-units", "--state=active", "--type=service")
    print("ok: nothing waited for cloud-init")
    print("ok:", run("systemd-analyze", "security", "uno-moo").splitlines()[-1].lstrip("→-> "))

    run("modprobe", "snd-aloop")
    playback = Path("/proc/asound/Loopback/pcm0p/sub0/status")
    wait_for("sound", lambda: "RUNNING" in playback.read_text())
    print("ok: playing through a sound card that came late")

    run("uno-moo", "tags", "import", "/srv/tags.csv")
    barn.expect(event="tags")
    print("ok: a new barn asks for tags, and takes those that root imports while it runs")

    barn.measure()

    run("uno-moo", "rules", "set", "hands=counted")
    barn.expect(name="rule-saved")
    barn.press(1.5)
    barn.expect(phase="setup")
    barn.play("red cow")
    game = barn.play("red pig")
    time.sleep(20)
    assert unit("NRestarts") == "0"
    print("ok: the watchdog leaves a quiet barn alone")

    started = time.monotonic()
    os.kill(int(unit("MainPID")), signal.SIGKILL)
    assert barn.ready() == game
    print(f"ok: back {barn.ready_at - started:.0f} s after SIGKILL, with the same game")

    game = barn.play("blue pig")
    started = time.monotonic()
    barn.order("hang")
    assert barn.ready() == game
    assert "Watchdog timeout" in journal()
    assert unit("NRestarts") == "2"
    print(f"ok: back {barn.ready_at - started:.0f} s after a hang, with the same game")

    game = barn.play("blue sheep")
    # The machine may stop as soon as it has asked, so the game is reported first.
    print("before the cut:", json.dumps(game))
    print("pull the plug")


def second():
    barn = Barn()
    game = barn.ready()
    print("after the cut:", json.dumps(game))
    assert barn.play("green sheep")["turn"] != game["turn"]
    print("ok: the game goes on")

    barn.choose("phones", "pair a phone")
    barn.expect(name="pair-code")
    code = "".join(barn.expect(event="say")["name"][-1] for _ in range(6))
    phone = build_opener(HTTPCookieProcessor())
    wait_for("the page", lambda: '"page"' in EVENTS.read_text())
    phone.open("http://127.0.0.1:8000/pair", code.encode())
    assert b"red cow" in phone.open("http://127.0.0.1:8000/tags.csv").read()
    print("ok: a phone pairs, and the page is served from inside the unit's sandbox")

    run("systemctl", "restart", "uno-moo")
    barn.ready()
    assert "Failed with result" not in journal()
    print("ok: a plain restart is clean, and leaves the machine on")

    print("switching off from the menu")
    barn.choose("switch off")
    time.sleep(PATIENCE)
    raise AssertionError("the machine is still on")


def third():
    assert not os.access("/var/lib/uno-moo", os.W_OK)
    barn = Barn()
    game = barn.ready()
    assert game["door"] == "green sheep"
    assert barn.play("green chicken")["turn"] != game["turn"]
    assert unit("NRestarts") == "0"
    print("ok: on a read-only disk the barn starts, resumes and plays")
    print("pull the plug")


def fourth():
    barn = Barn()
    game = barn.ready()
    venv = Path("/opt/uno-moo/venv").resolve()
    make = ("make", "--directory", "/srv/uno-moo")

    # This passes the installer's own checks, and fails only as a service.
    with Path("/srv/uno-moo/firmware/service/run.py").open("a") as code:
        code.write("\nimport os\nassert os.getuid() == 0\n")
    offline = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "/srv/wheels"}
    upgrade = subprocess.run((*make, "install"), env=offline, capture_output=True, text=True)
    assert "The new barn did not start" in upgrade.stderr, upgrade.stderr
    assert list(venv.parent.glob("venv-*")) == [venv]
    assert barn.ready() == game
    print("ok: an upgrade that does not start is rolled back, with the same game")

    run(*make, "uninstall")
    assert (unit("LoadState"), unit("ActiveState")) == ("not-found", "inactive")
    assert Path("/var/lib/uno-moo/barn.db").exists()
    print("ok: uninstall stops a running barn, and keeps its data")
    print("pull the plug")


def pi():
    """No stand-ins: the unit's own sandbox must let it reach the kernel's devices."""
    barn = Barn()
    barn.ready()
    seconds = int(unit("ActiveEnterTimestampMonotonic")) / 1e6
    model = Path("/proc/device-tree/model").read_text().strip("\0")
    print(f"ok: ready {seconds:.0f} s after boot, on qemu's {model}")

    process = Path(f"/proc/{unit('MainPID')}")
    # Not `readlink`, which fails on a handle that has just been closed.
    held = {str(handle.resolve()) for handle in (process / "fd").iterdir()}
    assert {"/dev/spidev0.0", "/dev/gpiochip0"} <= held, held
    assert (process.owner(), unit("DevicePolicy")) == ("uno-moo", "closed")
    wait_for("the missing reader", lambda: "it reads 00" in EVENTS.read_text())
    assert int(Path("/sys/bus/spi/devices/spi0.0/statistics/transfers").read_text()) > 0
    print("ok: through its sandbox the barn uses the kernel's SPI, and finds no reader on it")

    def pins():
        return Path("/sys/kernel/debug/gpio").read_text()

    claimed = set(map(int, re.findall(r"\(GPIO(\d+) *\|lg ", pins())))
    assert claimed == {pin for _, pin in Wiring().parts()}, pins()
    for level in ("hi", "lo"):
        wait_for("the light to blink", lambda at=level: re.search(rf"\(GPIO12 .* out {at}", pins()))
    print("ok: lgpio holds every pin of the wiring, and the light blinks for the missing reader")
    print("pull the plug")


if __name__ == "__main__":
    try:
        {job.__name__: job for job in (tags, first, second, third, fourth, pi)}[sys.argv[1]]()
    except Exception:
        print(traceback.format_exc(), journal(), EVENTS.read_text()[-2000:], "FAILED", sep="\n")
        sys.exit(1)
