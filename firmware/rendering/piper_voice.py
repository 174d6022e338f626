"""A Piper voice, from the public hub or from a folder."""

import re
from collections.abc import Container
from pathlib import Path

import numpy as np
from piper import PiperVoice, SynthesisConfig
from scipy import signal

from firmware.errors import BadInput
from firmware.rendering.audio import RATE, Samples, count, gain, silence
from firmware.rendering.hub import fetch
from firmware.rendering.mastering import TAIL, as_a_line, envelope, trim

REPOSITORY = "rhasspy/piper-voices"
# Piper's `length_scale`. A cheer in the middle of play must be over before the next move.
CAREFUL, BRISK = 1.25, 1.0
# At Piper's own 0.8, one take of a short line can be twice as long as the next.
TIMING_NOISE = 0.4
PAUSE = 0.22
LONG_PAUSE = 0.3
SHORTEST_WORD = 0.08


class Piper:
    def __init__(self, voice: str, brisk: Container[str]) -> None:
        """`brisk` are the texts to say quickly."""
        self._brisk = brisk
        model = _from_a_folder(Path(voice)) if Path(voice).exists() else _from_the_hub(voice)
        try:
            self._voice = PiperVoice.load(model)
        # The ONNX runtime raises types of its own.
        except Exception as error:
            raise BadInput(f"{model} and its .json are not a Piper voice: {error}") from error

    def speak(self, text: str) -> bytes:
        """One take as Ogg. Piper draws random noise, so no two takes are alike."""
        config = SynthesisConfig(
            length_scale=BRISK if text in self._brisk else CAREFUL,
            noise_w_scale=TIMING_NOISE,
            normalize_audio=False,
        )
        parts: list[Samples] = []
        for sentence in self._voice.synthesize(text, config):
            samples = sentence.audio_float_array.astype(np.float64)
            for phrase in _phrases(signal.resample_poly(samples, RATE, sentence.sample_rate)):
                parts += [trim(phrase, TAIL), silence(PAUSE)]
        if not parts:
            raise BadInput(f"the voice finds nothing to say in {text!r}")
        return as_a_line(np.concatenate(parts))


def _from_a_folder(path: Path) -> Path:
    models = sorted(path.glob("*.onnx")) if path.is_dir() else [path]
    if len(models) != 1:
        raise BadInput(f"{path} holds {len(models)} .onnx files; name the one to use")
    return models[0]


def _from_the_hub(name: str) -> Path:
    if not (parts := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)):
        raise BadInput(f"{name!r} is neither a folder nor a voice's name, like bf_emma")
    model = "/".join((*parts.group(2, 1, 3, 4), f"{name}.onnx"))
    fetch(REPOSITORY, f"{model}.json")
    return fetch(REPOSITORY, model)


def _phrases(sentence: Samples) -> list[Samples]:
    """Split at long pauses, and drop the clicks and breaths that Piper leaves in them."""
    level = envelope(sentence, 0.02)
    sounding = np.flatnonzero(level > level.max() * gain(-40))
    gaps = np.flatnonzero(np.diff(sounding) > count(LONG_PAUSE))
    pieces = np.split(sentence, (sounding[gaps] + sounding[gaps + 1]) // 2)
    runs = np.split(sounding, gaps + 1)
    voiced = [int(np.sum(level[run] > level.max() * gain(-22))) for run in runs]
    least = min(count(SHORTEST_WORD), max(voiced))
    return [piece for piece, length in zip(pieces, voiced, strict=True) if length >= least]
