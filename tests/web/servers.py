"""The virtual barn and the real one, each serving its page on loopback."""

import http.client
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

from tests.real.process import PATIENCE
from tests.warm import Warm

MENU_IN_A_HURRY = """
[reader]
stay = 0.02
poll = 0.04
[button]
hold = 0.5
hold_limit = 1.9
long_hold = 2
long_hold_limit = 30
[sound]
voice_delay = 0
[web]
listen = "127.0.0.1"
port = {port}
"""
# The voice takes a twentieth of its time, and the main loop hangs while a certain file exists.
QUICK_BARN = (
    "-c",
    """
import os, sys, time, firmware.cli, firmware.daemon, hardware.mixer
length, handle = hardware.mixer.PygameMixer.length, firmware.daemon.Daemon.handle
def hanging(*arguments):
    while os.path.exists(os.environ.get("HANG_FILE", "")):
        time.sleep(0.02)
    handle(*arguments)
hardware.mixer.PygameMixer.length = lambda *arguments: length(*arguments) / 20
firmware.daemon.Daemon.handle = hanging
sys.exit(firmware.cli.main())
""",
)
SEEDED = """
import random, sys, firmware.cli, firmware.browser_game.run
firmware.browser_game.run.Random = lambda: random.Random({seed})
sys.exit(firmware.cli.main())
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@cache
def usual_port(_kind_of_barn):
    """A browser keeps a page's files only for the port that they came from."""
    return free_port()


class ToyBarn:
    def __init__(self, home, port=0, seed=1, keeps=True, popen=Warm):
        self.home = home
        quick = "[reader]\nstay = 0.02\nleave = 0.1\n[table]\nlate_call = 0.3"
        (home / "toy.toml").write_text(f"{quick}\n[web]\nport = {port}")
        options = ["--config", home / "toy.toml", *(["--data-dir", home / "toy"] if keeps else [])]
        no_screen = {k: v for k, v in os.environ.items() if "DISPLAY" not in k} | {
            "BROWSER": "true"
        }
        self.process = popen(
            [sys.executable, "-c", SEEDED.format(seed=seed), "play", *options],
            env=no_screen,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.url, port = re.search(
            r"http://127.0.0.1:(\d+)/", self.process.stdout.readline()
        ).group(0, 1)
        self.port = int(port)

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        assert self.process.wait(timeout=PATIENCE) == 0


class Relay:
    """While `silent` it passes nothing on and closes nothing, like a barn cut off at the wall."""

    def __init__(self, port):
        self.silent = False
        self._ends = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, args=(port,), daemon=True).start()

    def come_back(self):
        """A barn that has restarted knows none of the old connections."""
        self._drop(self._ends)
        self.silent = False

    def close(self):
        self._drop([self._listener, *self._ends])

    def _drop(self, ends):
        for end in list(ends):
            with suppress(OSError), end:
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self, port):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", port))
                self._ends += near, far
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._copy, args=ends, daemon=True).start()

    def _copy(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.silent:
                    target.sendall(data)
        if not self.silent:
            self._drop([source, target])


def choose_in_the_menu(barn, *items):
    barn.press(until="menu")
    for item in items:
        while barn.expect(phase="menu")["item"] != item:
            barn.tap()
        barn.hold()


def listen_for_the_code(barn):
    choose_in_the_menu(barn, "phones", "pair a phone")
    barn.expect(name="pair-code")
    return "".join(barn.expect(event="say")["name"].removeprefix("digit-") for _ in range(6))


def port_of(barn):
    served = [event for event in barn.seen if event["event"] == "page"]
    return (served[-1] if served else barn.expect(event="page"))["port"]


def fetch(port, path="/", method="GET", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()
