"""The mixer over SDL's disk driver, whose file stands for the card's device."""

import subprocess
import sys

import pytest

from firmware.speech.clip_folder import english, sounds
from hardware.clips import Channel
from hardware.mixer import PygameMixer, pygame
from hardware.sound_card import SoundCard
from tests.real.process import PATIENCE, environment, wait_until

CLIPS = {"cow": sounds()["cow"][0], "ready": english().takes("ready")[0]}


def is_played_on(card):
    return card.exists() and any(card.read_bytes())


@pytest.fixture
def card(tmp_path, monkeypatch):
    (folder := tmp_path / "snd").mkdir()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(folder / "pcm"))
    monkeypatch.setattr("hardware.sound_card.DEVICES", folder)
    for wait in ("RETRY", "CHECK", "OVERDUE"):
        monkeypatch.setattr(f"hardware.mixer.{wait}", 0.05)
    return folder / "pcm"


@pytest.fixture
def open_mixer(card):
    mixers = []

    def start(**options):
        mixers.append(PygameMixer([CLIPS["cow"]], SoundCard(), **options))
        wait_until(lambda: not mixers[-1].trouble)
        return mixers[-1]

    yield start
    for mixer in mixers:
        mixer.close()
        wait_until(lambda mixer=mixer: not mixer._thread.is_alive())


def test_a_moo_is_turned_down_under_the_voice_and_the_next_is_not(open_mixer):
    mixer, sounds = open_mixer(), pygame.mixer.Channel(Channel.SOUND)
    mixer.play(Channel.SOUND, CLIPS["cow"])
    mixer.play(Channel.VOICE, CLIPS["ready"])
    wait_until(lambda: sounds.get_volume() < 0.5)
    mixer.play(Channel.SOUND, CLIPS["cow"])
    wait_until(lambda: sounds.get_volume() == 1)


def test_an_unplugged_speaker_is_reported_and_plays_when_it_is_back(open_mixer, card, caplog):
    mixer = open_mixer()
    card.parent.rename(away := card.parent.with_name("away"))
    (away / card.name).unlink()
    wait_until(lambda: mixer.trouble)
    assert "unplugged" in caplog.text
    card.parent.mkdir()
    wait_until(lambda: not mixer.trouble)
    mixer.play(Channel.SOUND, CLIPS["cow"])
    wait_until(lambda: is_played_on(card))
    assert "The sound is back" in caplog.text


def test_a_speaker_replugged_between_two_looks_is_opened_again(open_mixer, card):
    mixer = open_mixer()
    (new := card.with_name("new")).touch()
    new.replace(card)
    wait_until(lambda: card.stat().st_size)
    mixer.play(Channel.SOUND, CLIPS["cow"])
    wait_until(lambda: is_played_on(card))


def test_a_card_that_takes_no_more_sound_is_reported(open_mixer, card, monkeypatch):
    # SDL now takes one buffer a second, which is far too slow for a moo.
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1000")
    mixer = open_mixer()
    mixer.play(Channel.SOUND, CLIPS["cow"])
    wait_until(lambda: mixer.trouble == "the sound card has stopped playing")


def test_the_buffer_setting_reaches_the_card(switch_on, card):
    barn = switch_on(
        toml="[sound]\nbuffer = 4096", SDL_AUDIODRIVER="disk", SDL_DISKAUDIODELAY="99999"
    )
    wait_until(lambda: card.exists() and card.stat().st_size)
    barn.kill()
    assert card.stat().st_size == 4096 * 2


def test_a_card_that_never_closes_does_not_hold_up_the_exit(card):
    code = """
import os, pathlib, time, hardware.mixer
mixer = hardware.mixer.PygameMixer([], hardware.mixer.SoundCard(), buffer=4096)
mixer.tried.wait()
while not pathlib.Path(os.environ["SDL_DISKAUDIOFILE"]).stat().st_size:
    time.sleep(0.01)
mixer.close()"""
    env = environment(SDL_AUDIODRIVER="disk", SDL_DISKAUDIODELAY="999999")
    subprocess.run([sys.executable, "-c", code], env=env, timeout=PATIENCE, check=True)
