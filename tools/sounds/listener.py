"""Whisper, standing in for someone who hears a clip without knowing its text."""

import re
from pathlib import Path

import ctranslate2
import numpy as np
from piper.phonemize_espeak import EspeakPhonemizer
from scipy import signal
from transformers import WhisperProcessor
from transformers.utils import logging

from firmware.assembly.installed import installed
from firmware.rendering.audio import RATE, silence
from firmware.rendering.ogg import decode
from firmware.speech.language import language

MODEL, CONVERTED = "openai/whisper-small", Path("build/whisper-small")
WHISPER_RATE, FRAMES_A_SECOND = 16_000, 100
# Whisper's own window of 30 s takes five times as long, and a line fills little of it.
WINDOW = 10
# Whisper does not know the game's name, and spells it as it sounds.
MOO = re.compile(r"\buno[ ,-]*m(oo|u+)\b", re.IGNORECASE)
# Spellings of one sound that espeak does not know for such.
SAME = {"1st": "first", "2nd": "second", "3rd": "third", "read": "red"}


class Listener:
    def __init__(self, code: str) -> None:
        logging.set_verbosity_error()
        if not CONVERTED.exists():
            converter = ctranslate2.converters.TransformersConverter(MODEL)
            converter.convert(str(CONVERTED), quantization="int8")
        self._model = ctranslate2.models.Whisper(str(CONVERTED), compute_type="int8")
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._words, self._espeak = language(code, installed()), EspeakPhonemizer()
        self._accent = "en-us" if code == "en" else code
        self._task = [f"<|{t}|>" for t in ("startoftranscript", code, "transcribe", "notimestamps")]

    def transcribe(self, clip: Path) -> str:
        # In the room there is quiet before a clip; in the file there is none.
        samples = np.concatenate([silence(0.2), decode(clip.read_bytes())])
        audio = signal.resample_poly(samples, WHISPER_RATE, RATE)
        features = self._processor(audio, sampling_rate=WHISPER_RATE, return_tensors="np")
        frames = FRAMES_A_SECOND * max(WINDOW, len(samples) // RATE + 2)
        window = np.ascontiguousarray(features.input_features[:, :, :frames])
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(window), [self._task], beam_size=1, max_length=120
        )
        return str(self._processor.tokenizer.decode(result.sequences_ids[0])).strip()

    def agrees(self, text: str, heard: str) -> bool:
        """They must be spelt alike, or else be spellings of the same sounds, as "two" and "too"."""
        said, got = self._plain(text), self._plain(heard)
        return "".join(said) == "".join(got) or self._sounds(said) == self._sounds(got)

    def _plain(self, text: str) -> list[str]:
        text = re.sub(r"\w+", lambda word: SAME.get(word[0].lower(), word[0]), text)
        in_words = re.sub(r"\d+", lambda number: self._words.word(number[0]), text)
        return re.findall(r"[^\W_]+", MOO.sub("uno moo", in_words).casefold().replace("'", ""))

    def _sounds(self, words: list[str]) -> str:
        """Each word is pronounced alone, as espeak weakens one that is in a sentence."""
        each = (self._espeak.phonemize(self._accent, word) for word in words)
        phonemes = "".join(p for sentences in each for sentence in sentences for p in sentence)
        return re.sub("[\u02c8\u02cc ]", "", phonemes)
