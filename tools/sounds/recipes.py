"""Every sound that the tool can make, by the name of its clip."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import ndimage, signal

from firmware.files import write_whole
from firmware.modes.pastimes import song
from firmware.recordings.levelling import FULL_SCALE, LOUDNESS
from firmware.rendering.audio import Samples, band, count
from firmware.rendering.mastering import CEILING, loudness, trim
from firmware.rendering.ogg import decode, encode, seconds_of
from firmware.speech.clip_folder import SOUNDS
from firmware.speech.render import write_manifest
from tools.sounds import animals, signals, tunes

# Lighter than for speech, whose setting leaves holes in breath and growl.
COMPRESSION = 0.4

RECIPES: dict[str, Callable[[], Samples]] = {
    "cow": animals.cow,
    "sheep": animals.sheep,
    "pig": animals.pig,
    "chicken": animals.chicken,
    "dog": animals.dog,
    "cat": animals.cat,
    "skunk": animals.skunk,
    "farmer": signals.farmer,
    "press": signals.press,
    "hold": signals.hold,
    "menu": signals.menu,
    "oops": signals.oops,
    "yes": signals.yes,
    "hmm": signals.hmm,
    "caught": signals.caught,
    "fanfare": signals.fanfare,
    "hello": signals.hello,
    "trouble": signals.trouble,
    "girl": signals.girl,
    "boy": signals.boy,
    "wild": signals.wild,
    "song-farm": partial(tunes.song_line, song.HAD_A_FARM, tunes.TUNE_BASS),
    "song-animal": partial(tunes.song_line, song.HE_HAD_A, tunes.TUNE_BASS),
    "song-chorus": partial(tunes.song_line, song.HERE_AND_THERE, tunes.CHORUS_BASS),
    "lullaby": tunes.lullaby,
}


# Each animal again, as a larger and a smaller one: the same call, played at these speeds.
ANIMALS = ("cow", "sheep", "pig", "chicken", "dog", "cat", "skunk")
SPEEDS = (100, 90, 113)


def _mastered(samples: Samples) -> Samples:
    """A chime's peaks are far above a voice's. Rounding them off would distort it."""
    samples, width = trim(band(samples, 140), 0.003), count(0.012) | 1
    # That takes a little loudness away, which the next round gives back.
    for _ in range(6):
        samples = samples * (LOUDNESS / FULL_SCALE / loudness(samples))
        held = ndimage.minimum_filter1d(CEILING / np.maximum(np.abs(samples), CEILING), width)
        samples = samples * ndimage.uniform_filter1d(held, width)
    return samples


def render_sounds() -> None:
    manifest: dict[str, list[tuple[str, float]]] = {}
    for name, recipe in RECIPES.items():
        samples = recipe()
        for take, speed in enumerate(SPEEDS if name in ANIMALS else SPEEDS[:1], 1):
            ogg = encode(_mastered(signal.resample_poly(samples, 100, speed)), COMPRESSION)
            path = SOUNDS / (f"{name}.ogg" if take == 1 else f"{name}-{take}.ogg")
            if not (path.exists() and _sound_alike(path.read_bytes(), ogg)):
                write_whole(path, ogg)
            manifest.setdefault(name, []).append((path.stem, seconds_of(ogg)))
    write_manifest(SOUNDS, manifest)


def _sound_alike(old: bytes, new: bytes) -> bool:
    # Bytes will not do: each Ogg stream gets a random serial number.
    first, second = decode(old), decode(new)
    return len(first) == len(second) and np.allclose(first, second, atol=1e-3)
