import os
import re
import socket
import subprocess
import sys
import tempfile
from socket import AF_UNIX, SOCK_DGRAM

import pytest

from tests.real.process import PATIENCE, environment, uid_of


def test_a_whole_game_and_a_clean_stop(switch_on):
    barn = switch_on(cold=True)
    barn.hold()
    barn.expect(phase="setup")
    barn.play("red cow")
    barn.play("red pig")
    barn.place("blue sheep")
    barn.expect(name="no-fit")
    barn.hold()
    barn.expect(phase="drawn", hands=[4, 6])
    barn.play("farmer")
    barn.tap()
    barn.expect(offer="red")
    barn.play("red skunk")
    barn.play("blue skunk")
    barn.tap()
    barn.expect(name="call-moo")
    barn.play("green skunk")
    end = barn.play("green cow")
    assert (end["phase"], end["hands"], end["finished"]) == ("over", [0, 5], [1])

    report = barn.stop()
    assert not report["field_on"]
    for light in ("GPIO12", "GPIO13", "GPIO26", "GPIO5", "GPIO6"):
        assert True in report["levels"][light]
        assert report["levels"][light][-1] is False


def test_children_play_two_games_and_never_touch_the_button(switch_on, uno_moo):
    barn = switch_on(toml="[table]\nempty = 1.0", turns_called=False)
    barn.place("red cow")
    barn.expect(name="this-red-cow")
    for name in ("red pig", "blue pig", "blue sheep"):
        barn.place(name)
        barn.expect(event="sound", name="yes")
    barn.play("green sheep")
    barn.place("red chicken")
    barn.expect(event="sound", name="oops")
    barn.play("green skunk")

    barn.order(f"leave {uid_of(barn.on_door)}")
    barn.let_it_look(160)
    barn.play("yellow cow")
    barn.play("yellow pig")
    barn.place("blue sheep")
    barn.expect(event="sound", name="oops")
    barn.stop()
    games = [uno_moo("history", number, "--data-dir", barn.data).out for number in (1, 2)]
    assert [re.findall("place (.*)", game) for game in games] == [
        ["red cow", "red pig", "blue pig", "blue sheep", "green sheep", "green skunk"],
        ["yellow cow", "yellow pig"],
    ]
    assert [event.get("name") for event in barn.seen].count("oops") == 2


def test_a_game_by_the_box_with_a_press_to_start_and_a_hold_to_win(switch_on):
    barn = switch_on(toml="", turns_called=False)
    barn.press(until="cow")
    barn.expect(phase="setup")
    barn.play("red cow")
    barn.play("red pig")
    barn.order(f"enter {uid_of('red sheep')}")
    barn.let_it_look(40)
    barn.order(f"leave {uid_of('red sheep')}")
    barn.place("blue chicken")
    barn.expect(name="no-fit")
    for name in ("farmer", "green skunk"):
        barn.play(name)
    barn.press(until="cow")
    barn.expect(name="call-moo")
    barn.play("green cow")
    barn.hold()
    barn.expect(phase="over", turn=None, hands=[])
    assert "red sheep" not in [event.get("door") for event in barn.seen]


def test_a_game_with_a_pot_and_an_untold_draw(switch_on, uno_moo):
    barn = switch_on()
    uno_moo("rules", "set", "hands=known", "hand-size=2", "--data-dir", barn.data)
    barn.expect(name="rule-saved")
    barn.hold()
    barn.expect(phase="setup")
    for name in ("farmer", "blue sheep", "green pig", "green cow"):
        barn.order(f"enter {uid_of(name)}")
        barn.expect(event="sound", name=name.split()[-1])
        barn.let_it_look(10)
        barn.order(f"leave {uid_of(name)}")
        barn.let_it_look(80)
    barn.play("red chicken")
    barn.play("farmer")
    barn.place("token green")
    barn.expect(door="farmer", suit="green", turn=2)
    barn.play("green pig")
    # Player one has no match, and draws without a word.
    assert barn.play("green cow")["phase"] == "turn"
    barn.expect(name="last-one")
    barn.tap()
    assert barn.expect(phase="over")["finished"] == [2]
    assert "oops" not in [event.get("name") for event in barn.seen]


def test_the_running_barn_notices_an_import(switch_on, uno_moo, tmp_path):
    barn = switch_on()
    (tmp_path / "tags.csv").write_text("uid,piece\nDEADBEEF,green pig")
    uno_moo("tags", "import", tmp_path / "tags.csv", "--data-dir", barn.data)
    barn.expect(event="tags")
    barn.order("enter DEADBEEF")
    assert "green pig" in barn.expect(name="this-green-pig")["text"]


def test_a_dozing_barn_stops_watching_edges_and_still_feels_each_press(switch_on):
    barn = switch_on(toml="[reader]\ndoze_after = 0.05\n[button]\nhold_limit = 3.9")
    for _ in range(2):
        barn.let_it_look(8)
        barn.tap()
        barn.expect(event="sound", name="cow")


def test_with_no_sound_card_the_barn_plays_on(switch_on):
    barn = switch_on(SDL_AUDIODRIVER="none-such")
    barn.hold()
    barn.expect(phase="setup")
    assert barn.play("red cow")["turn"] == 1
    barn.stop()


@pytest.mark.parametrize(
    ("env", "remedy"),
    [
        (os.environ, "uno-moo play"),
        (environment(RIG_SPI_ERROR="ENOENT"), "raspi-config"),
        (environment(RIG_SPI_ERROR="EACCES"), "usermod -aG spi"),
        (environment(GPIOZERO_PIN_FACTORY="lgpio"), "python3-lgpio"),
    ],
    ids=["no Pi", "SPI off", "not in the group", "no lgpio"],
)
def test_what_is_missing_is_said_in_one_line(tmp_path, env, remedy):
    command = [sys.executable, "-m", "firmware", "run", "--json", "--data-dir", tmp_path]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert remedy in line


def test_the_doctor_explains_that_the_barn_holds_the_pins(switch_on, uno_moo):
    result = uno_moo("doctor", "--data-dir", switch_on().data)
    assert result.status == 1
    assert "sudo systemctl stop uno-moo" in result.err


def test_a_new_barn_enrols_until_tags_are_imported(switch_on, uno_moo, tmp_path):
    barn = switch_on(tagged=False)
    barn.expect(phase="enrol", wanted="red cow")
    (tmp_path / "tags.csv").write_text("uid,piece\nDEADBEEF,green pig")
    uno_moo("tags", "import", tmp_path / "tags.csv", "--data-dir", barn.data)
    assert barn.expect(event="status")["phase"] == "idle"


def test_the_watchdog_is_fed_only_while_the_reader_thread_lives(switch_on):
    with tempfile.TemporaryDirectory() as short, socket.socket(AF_UNIX, SOCK_DGRAM) as systemd:
        systemd.bind(f"{short}/notify")
        systemd.settimeout(PATIENCE)
        barn = switch_on(NOTIFY_SOCKET=f"{short}/notify", WATCHDOG_USEC="200000")
        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", *[b"WATCHDOG=1"] * 2]
        barn.order("hang")
        systemd.settimeout(1)
        with pytest.raises(TimeoutError):
            [systemd.recv(99) for _ in range(200)]
        barn.hold()
        barn.expect(phase="setup")


def test_switching_off_leaves_word_for_the_unit(switch_on, tmp_path):
    toml = "[button]\nhold = 0.5\nhold_limit = 1.5\nlong_hold = 1.5\nlong_hold_limit = 30"
    barn = switch_on(toml=toml, RUNTIME_DIRECTORY=str(tmp_path))
    barn.press(until="menu")
    while barn.expect(phase="menu")["item"] != "switch off":
        barn.tap()
    barn.hold()
    assert barn.process.wait(timeout=PATIENCE) == 0
    assert (tmp_path / "switch-off").exists()
