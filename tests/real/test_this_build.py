"""What the real barn keeps of its own build: the tuning, the card's level and the log."""

import json
import logging
import os
import sys

import pytest
from msgspec.structs import replace

from firmware.cli.output import print_log
from firmware.messages.status import Spoke, StoreHealth
from firmware.service import log
from firmware.service.board import keep_tuning, read_tuning
from firmware.settings import load_settings
from hardware.sound_card import BarnsCard
from tests.real.process import tag_everything, wait_until

# It prints as amixer does. Its speaker has steps of 0.5 dB, at `offset` from whole ones.
AMIXER = f"""#!{sys.executable} -S
import json, os, sys
card = json.load(open(file := os.environ["FAKE_CARD"]))
_, name, verb, *words = sys.argv[1:]
if words:
    own, (_, _, value) = card[words[0].split("'")[1]], words
    own["on"] |= value == "unmute"
    own["dB"] = dict([("0dB", own["offset"]), ("1-", own["dB"] - 0.5)]).get(value, own["dB"])
    json.dump(card, open(file + "~", "w"))
    os.replace(file + "~", file)
for name, own in card.items():
    if not words or name in words[0]:
        print(f"Simple mixer control '{{name}}',0\\n  Capabilities: pvolume pswitch")
        print("  Playback channels: Mono\\n  Limits: Playback 0 - 255")
        print(f"  Mono: Playback 9 [50%] [{{own['dB']:.2f}}dB] [{{'on' if own['on'] else 'off'}}]")
"""


@pytest.fixture
def card(tmp_path, monkeypatch):
    """Sets a headset's levels up, and gives a way to read them."""

    (tmp_path / "amixer").write_text(AMIXER)
    (tmp_path / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setenv("FAKE_CARD", str(file := tmp_path / "card.json"))

    def plug_in(level=-20, offset=0):
        control = {"dB": level, "on": False, "offset": offset}
        file.write_text(json.dumps({"Speaker": control, "Mic": control}))
        return lambda: {n: (c["dB"], c["on"]) for n, c in json.loads(file.read_text()).items()}

    return plug_in


@pytest.mark.parametrize(
    ("level", "offset", "may_raise", "ends_at"),
    [(-20, 0, True, 0), (-20, 0.25, True, -0.25), (-20, 0, False, -20), (4, 0, False, 0)],
)
def test_a_card_is_unmuted_and_set_to_0_db_at_most(card, level, offset, may_raise, ends_at):
    levels = card(level, offset)
    BarnsCard("Device", may_raise=may_raise).set_level("Device")
    assert levels() == {"Speaker": (ends_at, True), "Mic": (level, False)}


@pytest.mark.parametrize(("upgraded", "ends_at"), [(False, 0), (True, -20)])
def test_only_a_new_barn_turns_its_card_up(card, switch_on, upgraded, ends_at):
    for _ in range(2):
        levels = card()
        barn = switch_on(tagged=upgraded, toml='[sound]\ncard = "Device"')
        wait_until(lambda levels=levels: levels()["Speaker"] == (ends_at, True))
        barn.expect(event="say")
        barn.stop()
        assert levels()["Speaker"] == (ends_at, True)


def test_a_level_that_the_system_puts_back_late_in_the_boot_is_set_again(card, switch_on):
    levels = card()
    switch_on(tagged=False, toml='[sound]\ncard = "Device"')
    wait_until(lambda: levels()["Speaker"] == (0, True))
    card()
    wait_until(lambda: levels()["Speaker"] == (0, True))


def test_the_journal_gets_no_digit_of_a_code(capsys):
    for event in (Spoke("The code is", "pair-code", 1), Spoke("Five.", "digit-5", 1)):
        print_log(event)
    assert capsys.readouterr().out == "says: The code is\n"


def test_a_card_with_no_controls_still_plays(switch_on, tmp_path):
    tape = tmp_path / "tape.raw"
    on_tape = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape), "PATH": ""}
    switch_on(toml='[sound]\ncard = "Device"', AUDIODEV=str(tape), **on_tape)
    wait_until(lambda: tape.exists() and any(tape.read_bytes()))


def test_a_usb_speaker_is_found_unless_another_card_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("hardware.sound_card.CARDS", tmp_path)
    monkeypatch.setattr("hardware.sound_card.OWN_DEFAULT", tmp_path / "asound.conf")
    cards = {"vc4hdmi": ["pcm0p"], "Webcam": ["pcm0c", "usbid"], "Device": ["pcm0p", "usbid"]}
    for number, (name, files) in enumerate(cards.items()):
        (folder := tmp_path / f"card{number}").mkdir()
        for file in ("id", *files):
            (folder / file).write_text(f"{name}\n")
    assert BarnsCard("", may_raise=True).find() == "Device"
    assert BarnsCard("Headphones", may_raise=True).find() == "Headphones"
    (tmp_path / "asound.conf").touch()
    assert BarnsCard("", may_raise=True).find() == ""


def test_a_value_in_the_settings_file_wins_over_what_was_learnt(tmp_path):
    def tuning(toml):
        (config := tmp_path / "barn.toml").write_text(toml)
        return read_tuning(tmp_path, load_settings(config), config)

    keep_tuning(tmp_path, replace(tuning(""), gain=48, rgb=(13, 12, 26)))
    assert (tuning("").gain, tuning("").rgb) == (48, (13, 12, 26))
    assert (given := tuning("[reader]\ngain = 33")).gain == 33
    assert (given.rgb, given.fixed) == ((13, 12, 26), {"gain"})
    assert tuning("[wiring]\nrgb = [12, 13, 24]").rgb == (12, 13, 24)


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b'{"gain": 7}', b'{"rgb": [1, 2, 3]}'])
def test_a_damaged_tuning_is_the_usual_one_and_no_louder(tmp_path, damage):
    tag_everything(tmp_path)
    (tmp_path / "tuning.json").write_bytes(damage)
    tuning = read_tuning(tmp_path, load_settings(None), None)
    assert (tuning.gain, tuning.rgb, tuning.full_volume) == (33, (12, 13, 26), False)


def test_the_log_has_the_fault_but_no_name(tmp_path):
    name, ours = "Child A", logging.getLogger("firmware.store")
    path = tmp_path / f"name-{name}.wav"

    def fail():
        with log.kept_in(tmp_path):
            ours.warning("%s is not used, because %s", path, ValueError(f"{name} is bad"))
            ours.warning("The record of %s is damaged", name)
            ours.warning("No copy: %s", OSError(28, "No space left on device", str(path)))
            logging.getLogger("PIL").warning(f"{name} is odd")
            log.note(StoreHealth(repr(KeyError(name))))
            raise KeyError(name)

    with pytest.raises(KeyError):
        fail()
    text = (tmp_path / "log.txt").read_text()
    assert name not in text
    for words in ("is not used", "No space left", "Saving: KeyError", "KeyError at log.py"):
        assert words in text


def test_the_log_stays_small(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    with log.kept_in(tmp_path):
        for _ in range(3000):
            log.notes.info("The reader: %s", "no contact " * 10)
    assert sum(file.stat().st_size for file in tmp_path.glob("log*")) <= 200_000
