"""`uno-moo run` as a process of its own, with the real `mfrc522` over the stand-ins."""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from engine import HouseRules
from firmware.assembly.installed import installed
from firmware.messages.memory import Tagged
from firmware.simulator.pi import virtual_uid
from firmware.store.opening import open_database

STANDINS = Path(__file__).parents[1] / "standins"
# These tests run in real time, so the barn is hurried. They wait for events, and time nothing.
HURRIED = """
[reader]
stay = 0.02
[button]
hold = 0.5
hold_limit = 30
long_hold = 31
long_hold_limit = 32
"""
PATIENCE = 30
TURNS_CALLED = HouseRules(hands="counted")


def tag_everything(folder, turns_called=True):
    with closing(open_database(folder, installed())) as database:
        database.save([Tagged(virtual_uid(piece), piece) for piece in installed().taggable])
        if turns_called:
            database.save([replace(database.preferences(), rules=TURNS_CALLED)])


def uid_of(name):
    return virtual_uid(installed().piece(name)).hex()


def wait_until(happened):
    give_up_at = time.monotonic() + PATIENCE
    while not (result := happened()):
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.02)
    return result


def environment(**more):
    standing_in = {"PYTHONPATH": str(STANDINS), "GPIOZERO_PIN_FACTORY": "mock"}
    return os.environ | standing_in | {"SDL_AUDIODRIVER": "dummy"} | more


class RunningBarn:
    def __init__(
        self, home, toml=HURRIED, command=("-m", "firmware"), popen=subprocess.Popen, **env
    ):
        self.data = home / "data"
        (home / "barn.toml").write_text(toml)
        if not (pipe := home / "control").exists():
            os.mkfifo(pipe)
        self._orders = os.open(pipe, os.O_RDWR)
        self._report = home / "report.json"
        self._events = queue.SimpleQueue()
        self.on_door = None
        self.seen = []
        options = ["--json", "--data-dir", self.data, "--config", home / "barn.toml"]
        self.process = popen(
            [sys.executable, *command, "run", *options],
            env=environment(**{"RIG_CONTROL": str(pipe), "RIG_REPORT": str(self._report)} | env),
            stdout=subprocess.PIPE,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.expect(event="ready")

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self._events.put(json.loads(line) | {"read_at": time.monotonic()})

    def expect(self, **fields):
        while True:
            try:
                self.seen.append(self._events.get(timeout=PATIENCE))
            except queue.Empty:
                raise AssertionError(f"no {fields} after {self.seen[-8:]}") from None
            if fields.items() <= self.seen[-1].items():
                return self.seen[-1]

    def catch_up(self):
        while not self._events.empty():
            self.seen.append(self._events.get())
        return self.seen

    def order(self, line):
        os.write(self._orders, f"{line}\n".encode())

    def let_it_look(self, times):
        """Time passes by the barn's own looks at the door, at least one for each `poll`."""
        self.order(f"polls {times}")
        self.expect(event="polled")

    def place(self, name):
        self.order(f"enter {uid_of(name)}")
        if self.on_door:
            self.order(f"leave {uid_of(self.on_door)}")
        self.on_door = name

    def play(self, name):
        self.place(name)
        return self.expect(event="status", door=name)

    def press(self, until):
        self.order("down")
        self.expect(event="sound", name=until)
        self.order("up")

    def tap(self):
        self.press(until="press")

    def hold(self):
        self.press(until="hold")

    def stop(self):
        self.process.terminate()
        assert self.process.wait(timeout=PATIENCE) == 0
        return json.loads(self._report.read_text())

    def kill(self):
        """Gives every event that the barn printed."""
        self.process.kill()
        self.process.wait()
        self._reader.join()
        if self._orders:
            self._orders = os.close(self._orders)
        return self.catch_up()
