"""The board behind the stand-in `spidev` and `RPi.GPIO`.

With this folder on PYTHONPATH and GPIOZERO_PIN_FACTORY=mock, `uno-moo run` works on any machine.
RIG_CONTROL names a pipe that takes one order a line:

    enter UID | leave UID | down | up | tap | draw | fault NAME | fault none | deaf | hang
    polls N | needs UID:GAIN | look

After `needs`, only a receiver with that gain hears the tag. After `look`, the event "seen" gives
the light's colour. RIG_RGB lists the pins that its red, green and blue legs are really on.

After `polls N`, the event "polled" is printed once the barn has called for tags N more times.

RIG_TAGS lists the UIDs that stand on the door at start. RIG_REPORT names a file that gets the
state of the antenna and the pins at exit.
"""

import atexit
import json
import os
import threading
import time
from pathlib import Path

from hardware.clock import RealClock
from hardware.virtual.chip import Chip, Fault
from hardware.virtual.field import Field

MOO_BUTTON, DRAW_BUTTON = 17, 27
PRESS, TAP = 0.06, 0.2
# The bits of a call for tags.
SHORT_FRAME = 7


def plug_in(new_clock):
    global clock, field, chip, open_handles
    clock = new_clock
    field = Field(clock)
    chip = Chip(clock, field)
    open_handles = 0


def pins():
    from gpiozero import Device

    return Device.pin_factory


def obey(order, word=""):
    match order:
        case "enter":
            field.enter(bytes.fromhex(word))
        case "leave":
            field.leave(bytes.fromhex(word))
        case "down":
            pins().pin(MOO_BUTTON).drive_low()
        case "up":
            pins().pin(MOO_BUTTON).drive_high()
        case "tap":
            _press(MOO_BUTTON, TAP)
        case "draw":
            _press(DRAW_BUTTON, PRESS)
        case "fault":
            chip.fault = None if word == "none" else Fault[word]
        case "deaf":
            chip.go_deaf(until_reset_pin=True)
        case "hang":
            chip.transfer = lambda _: threading.Event().wait()
        case "needs":
            uid, gain = word.split(":")
            field.faint[bytes.fromhex(uid)] = int(gain)
        case "look":
            _tell_the_colour()
        case "polls":
            _tell_after(int(word))


def _press(pin, seconds):
    """This is timed here, because a busy machine can read `down` and `up` in the same instant."""
    pins().pin(pin).drive_low()
    time.sleep(seconds)
    pins().pin(pin).drive_high()


def _tell_the_colour():
    from hardware.virtual.pins import VirtualPins

    board = VirtualPins(pins())
    legs = map(int, os.environ.get("RIG_RGB", "12,13,26").split(","))
    seen = {"event": "seen", "colour": board.colour_seen(tuple(legs), "cathode")}
    os.write(1, f"{json.dumps(seen)}\n".encode())


def _tell_after(polls):
    exchange = field.exchange

    def counting(frame):
        nonlocal polls
        polls -= len(frame) == SHORT_FRAME
        if polls == 0:
            field.exchange = exchange
            os.write(1, b'{"event": "polled"}\n')
        return exchange(frame)

    field.exchange = counting


def _listen(pipe):
    while True:
        with Path(pipe).open() as orders:
            for line in orders:
                obey(*line.split())


def _report(path):
    levels = {pin.info.name: [bool(s.state) for s in pin.states] for pin in used_pins}
    Path(path).write_text(json.dumps({"field_on": chip.field_on, "levels": levels}))


def watch_pins():
    """Called once the barn is starting: gpiozero itself imports `spidev`, and so this file."""
    if not (report := os.environ.get("RIG_REPORT")):
        return
    from gpiozero.pins.mock import MockPin

    make = MockPin.__init__

    def make_and_note(pin, *args, **kwargs):
        make(pin, *args, **kwargs)
        used_pins.append(pin)

    MockPin.__init__ = make_and_note
    atexit.register(_report, report)


used_pins = []
plug_in(RealClock())
for uid in os.environ.get("RIG_TAGS", "").split():
    obey("enter", uid)
if pipe := os.environ.get("RIG_CONTROL"):
    threading.Thread(target=_listen, args=(pipe,), daemon=True).start()
