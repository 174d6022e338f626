import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from engine import piece_named
from firmware.assembly.installed import installed
from firmware.doctor.parts import VirtualParts
from firmware.doctor.terminal import check_the_parts
from firmware.settings import Settings
from firmware.speech.language import language
from hardware.virtual.chip import Fault
from tests.real.process import STANDINS, environment, tag_everything


@pytest.fixture
def parts():
    words = language("en", installed())
    with closing(VirtualParts(Settings(), words, piece_named("red cow"))) as parts:
        yield parts


def failures(parts):
    findings = check_the_parts(parts)
    return {part: detail for part, verdict, detail in findings if verdict == "FAILED"}


def test_the_virtual_barn_is_in_good_health(uno_moo):
    result = uno_moo("doctor", "--virtual")
    assert result.status == 0
    for part in ("SPI", "chip", "light", "seat 4 light", "button", "reader", "tags"):
        assert f"ok          {part}" in result.out


def test_missing_tags_are_named(uno_moo, tmp_path):
    tag_everything(tmp_path)
    uno_moo("tags", "forget", "blue pig", "--data-dir", tmp_path)
    result = uno_moo("doctor", "--virtual", "--data-dir", tmp_path)
    assert result.status == 1
    assert "no tag for blue pig: start the barn" in result.out


@pytest.mark.parametrize("fault", Fault)
def test_a_bad_chip_gets_a_remedy(parts, fault):
    parts.chip.fault = fault
    assert "seven wires" in failures(parts)["chip"]


def test_a_dark_light_is_the_one_named(parts):
    level = parts.board.level
    parts.board.level = lambda pin: pin not in (13, 22) and level(pin)
    assert list(failures(parts)) == ["light", "seat 3 light"]


def test_a_button_that_is_never_felt_gets_a_remedy(parts):
    parts.will_press = lambda step: True
    assert "COM and NO" in failures(parts)["button"]


def test_the_range_meter_and_the_rummage_test(uno_moo, monkeypatch):
    assert uno_moo("doctor", "--virtual", "--range").out.count("20 of 20") == 5
    assert "Nothing was read" in uno_moo("doctor", "--virtual", "--rummage").out
    monkeypatch.setattr("hardware.virtual.field.Field.leave", lambda *_: None)
    result = uno_moo("doctor", "--virtual", "--rummage")
    assert (result.status, "(red cow): read" in result.out) == (1, True)


def test_it_finds_the_gain_as_a_phone_does(parts):
    parts.field.faint[parts.figure] = 43
    assert (failures(parts), parts.tuning.gain) == ({}, 48)


def test_on_real_parts_each_failure_has_its_remedy(tmp_path):
    env = environment(RIG_SPI_ERROR="EACCES", SDL_AUDIODRIVER="none-such")
    command = [sys.executable, "-m", "firmware", "doctor", "--data-dir", tmp_path]
    result = subprocess.run(command, env=env, input="", capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "usermod -aG spi" in result.stdout
    assert "aplay -l" in result.stdout
    assert "unconfirmed light" in result.stdout


def test_a_spike_does_not_pass_for_the_builders_press(parts):
    def spike(step):
        parts.board.set_contact(17, True)
        parts.board.set_contact(17, False)
        return True

    parts.will_press = spike
    assert "button" in failures(parts)


def doctor_with(tmp_path, modules, cwd=None):
    """Runs it on the stand-ins, with these modules in front of them."""
    for name, code in modules.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code)
    path = f"{tmp_path}:{STANDINS}:{Path(__file__).parents[2]}"
    env = environment(PYTHONPATH=path, SDL_AUDIODRIVER="none-such")
    command = [sys.executable, "-m", "firmware", "doctor", "--data-dir", tmp_path / "data"]
    result = subprocess.run(
        command, env=env, cwd=cwd, input="", capture_output=True, text=True, timeout=60
    )
    assert "Traceback" not in result.stderr
    return result.stdout


GPIO = (STANDINS / "RPi" / "GPIO.py").read_text()


def test_the_doctor_works_in_a_folder_that_it_cannot_write_to(tmp_path):
    rpi_lgpio = {
        "RPi/__init__.py": "",
        "RPi/GPIO.py": f"import lgpio\n{GPIO}",
        "lgpio.py": "import os\nos.mkfifo('.lgd-nfy0')",
    }
    # Not even root can make a file here.
    assert "ok          chip" in doctor_with(tmp_path, rpi_lgpio, cwd="/proc")


def test_a_pi_5_with_pips_rpi_gpio_is_told_to_replace_it(tmp_path):
    setup = "def setup(*_): raise RuntimeError('Cannot determine SOC peripheral base address')"
    report = doctor_with(tmp_path, {"RPi/__init__.py": "", "RPi/GPIO.py": GPIO + setup})
    assert "pip uninstall RPi.GPIO" in report
    assert "systemctl stop" not in report
