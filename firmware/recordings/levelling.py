"""Makes a recording like the barn's own clips: no silence round it, and as loud as they are.

The installer runs this file on the animals' recordings, so it needs only the standard library.
"""

import io
import math
import sys
import wave
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import sub
from os.path import getsize

from firmware.errors import Refused

RATE = 22_050
LONGEST_SECONDS = 15
WAV_HEADER = 44
FULL_SCALE = 32_768
LOUDNESS = FULL_SCALE * 10 ** (-22 / 20)
SILENCE = FULL_SCALE * 10 ** (-55 / 20)
# Peaks are rounded off under the ceiling, so that two clips can be mixed without clipping. The
# rounding starts at the knee, which is a share of the ceiling.
CEILING, KNEE = 0.49 * FULL_SCALE, 5 / 7
# Loudness is measured 20 ms at a time. The margins keep a faint first or last consonant.
FRAME = RATE // 50
FRAMES_BEFORE, FRAMES_AFTER = 2, 5
# In frames: the longest that a click is loud for, and a gap longer than any within a word.
CLICK, APART = 3, 8
# In frames: any sound this near a word is part of it, like the first two of "k... k... key".
NEAR = 40
# In frames: with less quiet than this, the quietest part may be a soft "f" and not the room.
ROOM_IS_KNOWN = 25
FADE = RATE // 200
# A longer animal would still be heard when the next child's piece lands.
LONGEST_ANIMAL = 3 * RATE // 2


def seconds_in(recording: str) -> float:
    """The length of a WAV that was made here, or 0 if it is missing."""
    try:
        return round(max(0, getsize(recording) - WAV_HEADER) / 2 / RATE, 2)  # noqa: PTH202
    except OSError:
        return 0


def trimmed_and_levelled(sound: Sequence[int], most: int = LONGEST_SECONDS * RATE) -> bytes:
    """The samples are at `RATE`, and the result is a WAV of `most` samples or fewer."""
    # A microphone's constant offset is not sound.
    offset = sum(sound) / max(len(sound), 1)
    samples = array("f", [sample - offset for sample in sound])
    levels = _levels(samples)
    if max(levels, default=0) < SILENCE:
        raise Refused("answer-silent")
    # A tap on the phone can be far louder than the voice, so a sound that lasts sets the scale.
    lasting = (min(levels[n : n + CLICK + 1]) for n in range(len(levels) - CLICK))
    loudest = held if (held := max(lasting, default=0)) >= SILENCE else max(levels)
    threshold = max(loudest / 30, min(3 * _room(levels), loudest / 4))
    heard = _without_clicks([n for n, level in enumerate(levels) if level >= threshold], levels)
    first, last = _with_soft_sounds(heard[0], heard[-1], _not_the_room(samples, levels, loudest))
    start, end = max(first - FRAMES_BEFORE, 0), last + 1 + FRAMES_AFTER
    kept = samples[start * FRAME : end * FRAME]
    kept, fade_out = kept[:most], RATE // 5 if len(kept) > most else FADE
    faded = (s * min(1, n / FADE, (len(kept) - n) / fade_out) for n, s in enumerate(kept))
    return _write(array("h", map(round, levelled(faded, _rms([levels[n] for n in heard])))))


def levelled(
    samples: Iterable[float], loudness: float, ceiling: float = CEILING
) -> Iterator[float]:
    """Samples that are of this loudness now, at the barn's own."""
    gain, knee = LOUDNESS / loudness, KNEE * ceiling
    for sample in samples:
        if (size := abs(sample * gain)) > knee:
            size = knee + (ceiling - knee) * math.tanh((size - knee) / (ceiling - knee))
        yield math.copysign(size, sample)


def _levels(samples: Sequence[float]) -> list[float]:
    return [_rms(samples[at : at + FRAME]) for at in range(0, len(samples), FRAME)]


def _room(levels: Sequence[float]) -> float:
    """The quietest frames tell how noisy the room was."""
    return sorted(levels)[len(levels) // 10]


def _not_the_room(samples: Sequence[float], levels: Sequence[float], loudest: float) -> list[int]:
    """The frames that may hold a sound, however faint."""
    # A room mostly rumbles and an "f" hisses, so the steps between samples show it best.
    hisses = _levels(array("f", map(sub, samples, [samples[0], *samples])))
    room, room_hiss, too_faint = _room(levels), _room(hisses), loudest / 1000
    found = [
        frame
        for frame, (level, hiss) in enumerate(zip(levels, hisses, strict=True))
        if level > too_faint and (level > 3 * room or hiss > 1.6 * room_hiss)
    ]
    if len(levels) - len(found) >= ROOM_IS_KNOWN:
        return found
    return [frame for frame, level in enumerate(levels) if level > too_faint]


def _with_soft_sounds(first: int, last: int, frames: Sequence[int]) -> tuple[int, int]:
    for frame in frames:
        last = frame if last < frame <= last + NEAR else last
    for frame in reversed(frames):
        first = frame if first - NEAR <= frame < first else first
    return first, last


def _without_clicks(heard: list[int], levels: Sequence[float]) -> list[int]:
    """A memo may start with a bump, and ends with the tap that stopped it."""
    bursts = [[heard[0]]]
    for before, frame in pairwise(heard):
        if frame - before > APART:
            bursts.append([])
        bursts[-1].append(frame)

    def is_a_click(burst: list[int]) -> bool:
        peak = max(levels[n] for n in burst)
        return sum(levels[n] > peak / 4 for n in burst) <= CLICK

    # A memo of nothing but clicks was meant to be one.
    meant = [burst for burst in bursts if not is_a_click(burst)] or bursts
    return [frame for frame in heard if meant[0][0] <= frame <= meant[-1][-1]]


def _rms(values: Sequence[float]) -> float:
    return math.hypot(*values) / math.sqrt(len(values))


def _write(samples: "array[int]") -> bytes:
    wav = io.BytesIO()
    with wave.open(wav, "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(samples.tobytes())
    return wav.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(
        trimmed_and_levelled(array("h", sys.stdin.buffer.read()), LONGEST_ANIMAL)
    )
