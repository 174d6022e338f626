"""Voice memos, from a paired phone to the real barn."""

import io
import time
import wave
from itertools import count

import numpy as np
import pytest
from playwright.sync_api import expect

from firmware.errors import Refused
from firmware.recordings.levelling import RATE
from firmware.recordings.memos import as_a_memo
from tests.real.process import PATIENCE
from tests.real.test_sound import wait_for_tape


def wav(sound, rate=RATE, channels=1):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(np.repeat(sound * 32767, channels).astype(np.int16).tobytes())
    return data.getvalue()


def kept(memo):
    return as_a_memo(io.BytesIO(memo), "memo")


def samples(data):
    with wave.open(io.BytesIO(data)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def whistle(level=0.03, rate=RATE):
    """Half a second of a rising note, with a second of a quiet room on each side."""
    at = np.arange(rate // 2) / rate
    sound = np.pad(level * np.sin(2 * np.pi * (700 + 1500 * at) * at), rate)
    return sound + np.random.default_rng(1).normal(0, 0.0005, len(sound))


def best_match(clip, tape):
    tape = np.pad(np.frombuffer(tape[: len(tape) // 2 * 2], np.int16), len(clip))
    spectrum = np.fft.rfft(tape) * np.fft.rfft(clip, len(tape)).conj()
    at = int(np.fft.irfft(spectrum, len(tape))[: -len(clip)].argmax())
    part = tape[at : at + len(clip)].astype(float)
    return clip @ part / (np.linalg.norm(clip) * np.linalg.norm(part) + 1e-9)


@pytest.fixture
def add(page, tmp_path):
    numbers = count()

    def add_memo(label, data):
        (memo := tmp_path / f"memo-{next(numbers)}.wav").write_bytes(data)
        page.get_by_label("What to record").select_option(label=label)
        page.get_by_label("Add a voice memo").set_input_files(memo)
        return expect(page.locator("#notice"))

    return add_memo


@pytest.mark.parametrize("level", [0.01, 0.9])
def test_a_whisper_and_a_shout_come_out_trimmed_and_equally_loud(level):
    sound = samples(kept(wav(whistle(level))))
    assert 0.5 < len(sound) / RATE < 0.7
    assert 20 * np.log10(sound.std()) == pytest.approx(-22, abs=1.5)


def test_a_knock_on_the_phone_stays_under_half_of_full_scale():
    memo = whistle()
    memo[RATE + 500] = 0.99
    assert abs(samples(kept(wav(memo)))).max() < 0.5


@pytest.mark.parametrize(
    ("memo", "why"),
    [
        (wav(whistle(0)), "silent"),
        (wav(np.zeros(0)), "silent"),
        (wav(np.tile(whistle(), 7)), "long-sound"),
        (b"not a sound", "bad-sound"),
    ],
    ids=["a quiet room", "empty", "long", "text"],
)
def test_the_server_checks_a_memo_itself(memo, why):
    with pytest.raises(Refused, match=why):
        kept(memo)


def test_a_name_is_recorded_heard_removed_and_erased(serving, page, open_on_phone, add):
    url = open_on_phone(barn := serving())
    page.on("dialog", lambda question: question.accept())
    page.request.put(f"{url}/names", data={"names": ["Child/A"]})
    (sounds := barn.data / "sounds").mkdir()
    (sounds / "name-child%2fa.m4a").write_text("an older try")
    page.get_by_role("button", name="Voices").click()

    add("Child/A", b"not a sound").to_contain_text("cannot be read as sound")
    add("Child/A", bytes(10_000_001)).to_contain_text("limit is 10 MB")
    add("Child/A", wav(np.tile(whistle(), 7))).to_contain_text("limit is 15 seconds")
    add("Child/A", wav(whistle(0))).to_contain_text("silent")
    assert page.request.put(f"{url}/recording?clip=../cow", data=wav(whistle())).status == 400
    add("Child/A", wav(whistle())).to_contain_text("Saved")
    assert [path.name for path in sounds.iterdir()] == ["name-child%2fa.wav"]

    with page.expect_response("**/recording?*") as heard:
        page.get_by_role("button", name="Hear: Child/A").click()
    assert heard.value.ok
    page.get_by_role("button", name="Remove: Child/A").click()
    expect(page.locator("#recorded")).to_be_hidden()
    assert list(sounds.iterdir()) == []

    add("Child/A", wav(whistle())).to_contain_text("Saved")
    assert page.request.delete(f"{url}/names", data="child/a").ok
    assert list(sounds.iterdir()) == []


def test_a_memo_from_the_phone_comes_out_of_the_mixer(serving, page, open_on_phone, add, tmp_path):
    tape = tmp_path / "tape.raw"
    # Words over the recording would hide it from the search.
    open_on_phone(
        barn := serving(voice_delay=3, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
    )
    page.get_by_role("button", name="Voices").click()
    add("Sheep", wav(whistle(rate=48_000), 48_000, channels=2)).to_contain_text("Saved")
    clip = samples((barn.data / "sounds" / "sheep.wav").read_bytes())
    assert best_match(clip, wav(whistle())) > 0.9

    # The barn takes a moment to notice the file, so sheep keep coming until it is heard.
    deadline = time.monotonic() + PATIENCE
    while best_match(clip, tape.read_bytes()) < 0.8:
        assert time.monotonic() < deadline, "the mixer never played the recording"
        barn.place("blue sheep" if barn.on_door == "red sheep" else "red sheep")
        wait_for_tape(tape, 1)


def tapped(sound, at, level):
    """A finger on the phone: a thud that dies away in 40 ms."""
    thud = level * np.random.default_rng(2).normal(0, 0.3, 900) * np.exp(-np.arange(900) / 200)
    sound[at : at + 900] += thud
    return np.clip(sound, -1, 1)


@pytest.mark.parametrize(("voice", "tap"), [(0.2, 0.2), (0.01, 1.0), (0.9, 0.3)])
def test_the_bump_before_a_memo_and_the_tap_that_stopped_it_are_cut_off(voice, tap):
    memo = tapped(tapped(whistle(voice), 1000, tap), -2000, tap)
    cut, clean = (samples(kept(wav(each))) for each in (memo, whistle(voice)))
    assert len(cut) == len(clean)
    assert cut.std() == pytest.approx(clean.std(), rel=0.02)


def test_a_pause_between_two_words_and_a_memo_of_nothing_but_clucks_are_kept():
    words = samples(kept(wav(np.concatenate([whistle(), whistle()]))))
    clucks = samples(kept(wav(tapped(tapped(whistle(0), 1000, 1), 1000 + RATE, 1))))
    assert len(words) > 3 * RATE
    assert len(clucks) > RATE


def test_what_is_said_after_a_name_can_be_recorded(serving, page, open_on_phone, add):
    open_on_phone(barn := serving())
    page.get_by_role("button", name="Voices").click()
    add("Your turn!", wav(whistle())).to_contain_text("Saved")
    assert [path.name for path in (barn.data / "sounds").iterdir()] == ["turn-you.wav"]
