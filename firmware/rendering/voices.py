"""Finding the voice that somebody has named, which may be Kokoro's or Piper's."""

import re
from pathlib import Path
from typing import Protocol

from firmware.errors import BadInput
from firmware.rendering.kokoro_voice import Kokoro
from firmware.rendering.piper_voice import Piper
from firmware.speech.language import Language
from firmware.speech.render import brisk_texts

_KOKORO_NAME = re.compile("[a-z][fm]_[a-z]+")


class Speaks(Protocol):
    def speak(self, text: str) -> bytes:
        """A mastered clip, as Ogg."""


def usual_voice(words: Language) -> str:
    return words.wordings(["kokoro-voice", "piper-voice"])[0]


def resolved(voice: str, words: Language) -> str:
    """A name, or a whole path. A folder of Kokoro's voices stands for the language's own."""
    if not (path := Path(voice)).exists():
        return voice
    files = {file.stem: file for place in (path, path / "voices") for file in place.glob("*.bin")}
    if len(files) > 1 and usual_voice(words) not in files:
        raise BadInput(f"{path} holds {len(files)} .bin files; name the one to use")
    return str(files.get(usual_voice(words), next(iter(files.values()), path)).resolve())


def name_of(voice: str) -> str:
    return Path(voice).stem if voice.endswith(".bin") else voice


def load(voice: str, words: Language) -> Speaks:
    """`voice` has been `resolved`."""
    if voice.endswith(".bin"):
        return Kokoro(name_of(voice), Path(voice).parent)
    return Kokoro(voice) if _KOKORO_NAME.fullmatch(voice) else Piper(voice, brisk_texts(words))
