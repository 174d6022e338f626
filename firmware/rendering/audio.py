"""The one audio format that the tool works in, and what every part does with it."""

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from firmware.recordings.levelling import RATE as RATE

Samples = NDArray[np.float64]


def count(seconds: float) -> int:
    return round(seconds * RATE)


def silence(seconds: float) -> Samples:
    return np.zeros(count(seconds))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(samples**2)))


def band(samples: Samples, low: float, high: float = 10_000) -> Samples:
    """Keep what lies between two frequencies, with slopes of 12 dB an octave."""
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, samples))


def fade(samples: Samples, rise: float, fall: float) -> Samples:
    """Ramp both ends, in seconds, because a sudden edge clicks."""
    time = np.arange(len(samples)) / RATE
    return samples * np.minimum(1.0, np.minimum(time / rise, time[::-1] / fall))
