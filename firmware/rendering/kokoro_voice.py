"""A Kokoro voice, from the public hub or from a folder."""

import json
import re
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession
from piper.phonemize_espeak import EspeakPhonemizer
from scipy import signal

from firmware.errors import BadInput
from firmware.rendering.audio import RATE
from firmware.rendering.hub import fetch
from firmware.rendering.mastering import as_a_line

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL, TOKENS = "onnx/model.onnx", "tokenizer.json"
KOKORO_RATE = 24_000
# A voice has one style for each length of line, in phonemes.
STYLES = (510, 1, 256)
# By the first letter of a voice's name. The Japanese and Chinese ones need more than espeak.
ACCENTS = {"a": "en-us", "b": "en-gb", "e": "es", "f": "fr", "h": "hi", "i": "it", "p": "pt-br"}
# Kokoro learnt from its own spelling of espeak's sounds. Without it, "boy" comes out as "buy".
_ANY_LANGUAGE = {"dʒ": "ʤ", "tʃ": "ʧ", "ʲ": ""}
_DIPHTHONGS = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "ɔɪ": "Y"}
_AMERICAN = {"oʊ": "O", "ɚ": "əɹ", "ɐ": "ə", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "o": "ɔ"}
SPELLINGS = {
    "en-us": _DIPHTHONGS | _AMERICAN | {"ɾ": "T", "ʔ": "t"},
    "en-gb": _DIPHTHONGS | {"əʊ": "Q"},
    "it": {"dz": "ʣ", "ts": "ʦ"},
}
# Any slower, and Kokoro puts a faint "uh" before the first word.
SPEED = 1.0


class Kokoro:
    def __init__(self, name: str, folder: Path | None = None) -> None:
        """Whatever the folder lacks comes from the hub."""
        if name[:1] not in ACCENTS:
            raise BadInput(f"{name} is not one of the Kokoro voices that can be used; try Piper's")
        voice, tokens, model = (_find(f, folder) for f in (f"voices/{name}.bin", TOKENS, MODEL))
        self._accent, self._espeak = ACCENTS[name[0]], EspeakPhonemizer()
        try:
            self._styles = np.fromfile(voice, np.float32).reshape(STYLES)
            self._tokens = json.loads(tokens.read_bytes())["model"]["vocab"]
            self._model = InferenceSession(model)
        # The ONNX runtime raises types of its own.
        except Exception as error:
            raise BadInput(f"{voice} and {model} are not a Kokoro voice: {error}") from error

    def speak(self, text: str) -> bytes:
        phonemes = " ".join(map("".join, self._espeak.phonemize(self._accent, text)))
        for espeaks, kokoros in (_ANY_LANGUAGE | SPELLINGS.get(self._accent, {})).items():
            phonemes = phonemes.replace(espeaks, kokoros)
        # With no stress of its own, the word "I" goes missing.
        phonemes = re.sub(r"(?<!\S)I", "ˌI", phonemes)
        tokens = [self._tokens[each] for each in phonemes if each in self._tokens]
        if not any(map(str.isalpha, phonemes)) or len(tokens) >= STYLES[0]:
            raise BadInput(f"the voice cannot say {text[:40]!r}")
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": self._styles[len(tokens)],
            "speed": np.array([SPEED], np.float32),
        }
        samples = self._model.run(None, inputs)[0][0].astype(np.float64)
        return as_a_line(signal.resample_poly(samples, RATE, KOKORO_RATE))


def _find(file: str, folder: Path | None) -> Path:
    places = [folder / file, folder / Path(file).name] if folder else []
    return next(filter(Path.is_file, places), None) or fetch(REPOSITORY, file)
