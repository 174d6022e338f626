import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from engine import piece_named
from firmware.doctor import antenna, checks
from firmware.doctor.parts import VirtualParts
from firmware.settings import Settings
from hardware.virtual.chip import Fault
from tests.real.process import STANDINS, environment, tag_everything

STICKER = bytes.fromhex("045A31072F6B80")


@pytest.fixture
def parts():
    with closing(VirtualParts(Settings(), piece_named("red cow"))) as parts:
        yield parts


def failures(findings):
    return {part: detail for part, verdict, detail in findings if verdict == "FAILED"}


def test_the_virtual_barn_is_in_good_health(uno_moo):
    result = uno_moo("doctor", "--virtual")
    assert result.status == 0
    for part in ("SPI", "chip", "red light", "seat 4 light", "button", "tags"):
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
    assert "seven wires" in failures(checks.check_reader(parts))["chip"]


def test_a_dark_light_is_the_one_named(parts):
    parts.board.level = lambda pin: pin != 13
    assert list(failures(checks.check_lights(parts))) == ["green light"]


def test_a_button_that_is_never_felt_gets_a_remedy(parts):
    parts.will_press = lambda pin: True
    assert "NO tab" in failures(checks.check_button(parts))["button"]


def test_the_range_meter_falls_with_a_weak_tag(parts):
    meter = antenna.measure_range(parts)
    assert list(next(meter).values()) == [20]
    parts.field.miss_rate = 0.2
    assert 0 < next(meter).total() < 15


def test_the_rummage_test_hears_a_tag_through_the_wall(parts, uno_moo):
    assert "Nothing was read" in uno_moo("doctor", "--virtual", "--rummage").out
    parts.field.enter(STICKER)
    assert list(antenna.rummage(parts)) == [STICKER]


def test_on_real_parts_each_failure_has_its_remedy(tmp_path):
    env = environment(RIG_SPI_ERROR="EACCES", SDL_AUDIODRIVER="none-such")
    command = [sys.executable, "-m", "firmware", "doctor", "--data-dir", tmp_path]
    result = subprocess.run(command, env=env, input="", capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "usermod -aG spi" in result.stdout
    assert "aplay -l" in result.stdout
    assert "unconfirmed red light" in result.stdout


def test_a_spike_does_not_pass_for_the_builders_press(parts):
    def spike(pin):
        parts.board.set_contact(pin, True)
        parts.board.set_contact(pin, False)
        return True

    parts.will_press = spike
    assert "button" in failures(checks.check_button(parts))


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
