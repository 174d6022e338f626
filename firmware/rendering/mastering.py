"""Makes every clip start at once and play at one loudness."""

import numpy as np
from scipy import ndimage

from firmware.recordings.levelling import FULL_SCALE, levelled
from firmware.rendering.audio import Samples, band, count, fade, gain, rms, silence
from firmware.rendering.ogg import encode

# Two clips at half of full scale cannot clip when mixed. Vorbis overshoots, so stay under that.
CEILING = 0.43
# A line keeps this long after its last faint sound.
TAIL = 0.08
COMPRESSION = 0.8


def as_a_line(speech: Samples) -> bytes:
    # Bass would use up headroom and only rattle a toy speaker.
    samples = trim(band(speech, 140), TAIL) * FULL_SCALE
    at_our_level = levelled(samples, loudness(samples), CEILING * FULL_SCALE)
    return encode(np.fromiter(at_our_level, np.float64) / FULL_SCALE, COMPRESSION)


def trim(samples: Samples, tail: float = 0.01) -> Samples:
    """Cut the silence off both ends, but for `tail` seconds after the last sound."""
    level = envelope(samples, 0.005)
    first = np.flatnonzero(level > level.max() * gain(-40))[0]
    # A final "g" or "p" is faint, so the end gets the lower threshold.
    last = np.flatnonzero(level > level.max() * gain(-48))[-1]
    padded = np.concatenate([samples, silence(tail)])
    return fade(padded[max(0, first - count(0.003)) : last + count(tail)], 0.002, 0.01)


def loudness(samples: Samples) -> float:
    """The RMS of what a toy speaker can play, leaving out pauses."""
    level = envelope(band(samples, 250), 0.05)
    return rms(level[level > level.max() * gain(-20)])


def envelope(samples: Samples, window: float) -> Samples:
    power = ndimage.uniform_filter1d(samples**2, count(window))
    return np.asarray(np.sqrt(np.maximum(power, 0)))
