"""Memos as phones save them, of words as a speech therapist models them."""

import io

import av
import numpy as np
import pytest

from firmware.errors import Refused
from firmware.recordings.memos import as_a_memo
from tests.web.test_recordings import RATE, kept, samples, wav

NOISE = np.random.default_rng(1).normal(0, 1, 8 * RATE)


def vowel(seconds):
    return 0.2 * np.sin(np.arange(round(seconds * RATE)) * 2 * np.pi * 220 / RATE)


def hiss(seconds, level):
    return level * np.diff(NOISE[: round(seconds * RATE) + 1])


def quiet(seconds):
    return np.zeros(round(seconds * RATE))


def in_a_room(*sounds):
    sound = np.concatenate([quiet(1), *sounds, quiet(1)])
    return sound + 0.0003 * NOISE[: -len(sound) - 1 : -1]


def encoded(container, codec, sound):
    with av.open(file := io.BytesIO(), "w", format=container) as memo:
        stream = memo.add_stream(codec, 48_000, layout="stereo")
        frame = av.AudioFrame.from_ndarray(np.float32([sound]), "fltp", "mono")
        frame.sample_rate = RATE
        memo.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


@pytest.mark.parametrize(
    ("container", "codec"),
    [("ipod", "aac"), ("ipod", "alac"), ("adts", "aac"), ("mp3", "mp3"), ("ogg", "libopus")],
)
def test_any_usual_kind_is_kept_as_a_trimmed_wav(container, codec):
    sound = samples(kept(encoded(container, codec, in_a_room(vowel(0.5)))))
    assert 0.5 < len(sound) / RATE < 0.8


@pytest.mark.parametrize(
    "word",
    [
        [hiss(0.6, 0.002), vowel(0.3)],
        [vowel(0.3), hiss(0.6, 0.0015)],
        [hiss(0.3, 0.03), vowel(0.4), quiet(0.35), hiss(0.03, 0.02)],
        [*[hiss(0.04, 0.05), quiet(0.6)] * 2, hiss(0.04, 0.05), vowel(0.4)],
    ],
    ids=["ffffish", "bathhhh", "shee... p", "k... k... key"],
)
def test_the_whole_word_is_kept_and_a_bump_a_second_away_is_not(word):
    bump, long = hiss(0.03, 0.15), sum(map(len, word)) / RATE
    sound = samples(kept(wav(in_a_room(bump, quiet(1), *word, quiet(1), bump))))
    assert long <= len(sound) / RATE < long + 0.25


def test_a_long_recording_is_refused_before_it_is_all_read():
    memo = io.BytesIO(wav(np.zeros(600 * RATE)))
    with pytest.raises(Refused, match="long-sound"):
        as_a_memo(memo, "a lecture")
    assert memo.tell() < len(memo.getvalue()) / 10
