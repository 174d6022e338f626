"""SDL writes what the mixer plays to a file, and the clips are looked for in it."""

import shutil
import subprocess
import sys
from dataclasses import replace

import av
import numpy as np
import pytest

from firmware.assembly.installed import installed
from firmware.modes.pastimes.song import BEAT
from firmware.recordings.levelling import RATE
from firmware.simulator.pi import virtual_uid
from firmware.speech.clip_folder import CLIPS, SOUNDS, english, file_name, sounds
from firmware.store.opening import opened
from tests.real.process import environment, wait_until


def samples(raw):
    return np.frombuffer(raw[: len(raw) // 2 * 2], np.int16).astype(float)


def find(name, recording):
    """How well the clip's best match in the recording fits, from 0 to 1, and where it is."""
    takes = sounds().get(name) or english().takes(name)
    return max(find_take(take.path, recording) for take in takes)


def find_take(path, recording):
    with av.open(path) as file:
        as_mixed = av.AudioResampler("s16", "mono", RATE)
        frames = (frame for coded in file.decode() for frame in as_mixed.resample(coded))
        clip = np.concatenate([frame.to_ndarray()[0] for frame in frames]).astype(float)
    # An FFT of any other length can be ten times slower.
    size = 2 ** (len(recording) + len(clip)).bit_length()
    spectrum = np.fft.rfft(recording, size) * np.fft.rfft(clip, size).conj()
    at = int(np.fft.irfft(spectrum, size)[: len(recording) - len(clip)].argmax())
    return np.corrcoef(clip, recording[at : at + len(clip)])[0, 1], at


@pytest.fixture
def record(switch_on, tmp_path):
    def opening_with_the_red_sheep():
        tape = tmp_path / "tape.raw"
        toml = "[sound]\nvoice_delay = 3"
        barn = switch_on(toml=toml, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
        barn.hold()
        barn.expect(phase="setup")
        barn.place("red sheep")
        barn.expect(name="turn-1")
        # A clip is found only where the tape has room for all of it.
        wait_for_tape(tape, 0.5)
        barn.stop()
        return samples(tape.read_bytes())

    return opening_with_the_red_sheep


def test_the_mixer_plays_the_figures_sound_and_then_the_words(record):
    tape = record()
    (baa, baa_at), (words, words_at) = find("sheep", tape), find("this-red-sheep", tape)
    assert min(baa, words) > 0.8
    assert baa_at < words_at
    assert max(find("pig", tape)[0], find("wins-2", tape)[0]) < 0.6


def test_a_familys_recording_replaces_a_clip_and_a_broken_one_does_not(record, tmp_path):
    own = tmp_path / "data" / "sounds"
    own.mkdir(parents=True)
    shutil.copy(SOUNDS / "pig.ogg", own / "sheep.ogg")
    (own / "this-red-sheep.wav").write_text("not a sound")
    tape = record()
    assert min(find("pig", tape)[0], find("this-red-sheep", tape)[0]) > 0.8
    assert find("sheep", tape)[0] < 0.6


def test_a_whole_game_comes_out_of_the_mixer_in_italian(switch_on, tmp_path):
    with opened(tmp_path / "data", installed(), create=True) as database:
        database.save([replace(database.preferences(), language="it")])
    tape = tmp_path / "tape.raw"
    # With no wait, the words would be mixed with each figure's sound.
    toml = "[reader]\nstay = 0.02\n[sound]\nvoice_delay = 3"
    on_tape = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tape)}
    barn = switch_on(turns_called=False, toml=toml, **on_tape)

    def hear_out(name):
        seconds = barn.expect(name=name)["seconds"]
        wait_for_tape(tape, seconds)

    hear_out("put-one-on")
    barn.press(until="cow")
    hear_out("how-to-open")
    for figure, line in {
        "red cow": "this",
        "blue cow": "same-kind",
        "blue pig": "same-suit",
    }.items():
        barn.place(figure)
        hear_out(f"{line}-{figure.replace(' ', '-')}")
    barn.hold()
    hear_out("press-again")
    barn.stop()
    said = [event["text"] for event in barn.kill() if event["event"] == "say"]
    assert said[0] == "Ciao! La fattoria è pronta."
    recording = samples(tape.read_bytes())
    fits, places = zip(
        *(find_take(CLIPS / "it" / file_name(t), recording) for t in said), strict=True
    )
    assert min(fits) > 0.8
    assert list(places) == sorted(places)


def wait_for_tape(tape, seconds):
    """The tape keeps the card's time, however busy the computer is."""
    enough = tape.stat().st_size + 2 * RATE * (seconds + 0.1)
    wait_until(lambda: tape.stat().st_size >= enough)


def test_the_mixer_plays_the_songs_tune_with_the_animal_in_it(switch_on, tmp_path):
    tape = tmp_path / "tape.raw"
    barn = switch_on(turns_called=False, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
    barn.order(f"enter {virtual_uid(installed().piece('token song')).hex()}")
    barn.expect(phase="song")
    barn.place("red pig")
    barn.expect(name="song-chorus")
    wait_for_tape(tape, 2)
    barn.stop()
    recording = samples(tape.read_bytes())
    (farm, farm_at), (had_a, had_a_at) = (
        find("song-farm", recording),
        find("song-animal", recording),
    )
    oink, _ = find("pig", recording[had_a_at:])
    assert min(farm, had_a) > 0.8
    assert farm_at < had_a_at
    assert oink > 0.6 > find("cow", recording)[0]
    # "Old Mac-Don-ald had a farm, E-I-E-I-O", by each note's beat and its pitch in hertz.
    tune = [784, 784, 784, 587, 659, 659, 587, None, 988, 988, 880, 880, 784]
    for beat, pitch in enumerate(tune):
        note = recording[farm_at + round(beat * BEAT * RATE) :][: RATE // 5]
        assert not pitch or abs(np.fft.rfft(note, RATE)).argmax() == pytest.approx(pitch, abs=5)


def test_a_sound_card_that_comes_late_is_found(switch_on, tmp_path):
    tape = tmp_path / "card" / "tape.raw"
    barn = switch_on(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
    barn.expect(name="how-to-start")
    tape.parent.mkdir()
    for _ in range(20):
        barn.tap()
        barn.expect(name="how-to-start")
        if tape.exists() and samples(tape.read_bytes()).any():
            return
    pytest.fail("the card was never played on")


def test_the_card_is_chosen_by_its_name_and_not_its_number():
    code = """
import os, pathlib, hardware.mixer
hardware.mixer.PygameMixer([], hardware.mixer.SoundCard("Headphones")).close()
print(os.environ["AUDIODEV"])"""
    chosen = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    assert chosen == "plughw:CARD=Headphones\n"
