"""Plays lines to Whisper. Each clip is heard once, and none is retaken for what Whisper says."""

from pathlib import Path
from random import Random

from firmware.speech.clip_folder import CLIPS, file_name
from tools.sounds import hearings
from tools.sounds.hearings import Hearing
from tools.sounds.listener import Listener

SAMPLE = 96


def check(code: str) -> None:
    record, listener = hearings.load(code), Listener(code)
    for text in hearings.texts_in(CLIPS / code):
        old = record.get(text)
        heard = old.heard if old else listener.transcribe(CLIPS / code / file_name(text))
        record[text] = Hearing(heard, listener.agrees(text, heard), hearings.checksum(code, text))
        if record[text] != old:
            hearings.save(code, record)
    hearings.save(code, record)


def hear_a_sample(folder: Path) -> None:
    """The folder is a rendered language, and is named by its code."""
    every, listener, right = hearings.texts_in(folder), Listener(folder.name), 0
    for text in Random(1).sample(every, SAMPLE):
        if listener.agrees(text, heard := listener.transcribe(folder / file_name(text))):
            right += 1
        else:
            print(f"said:  {text}\nheard: {heard}")
    print(f"{right} of {SAMPLE} lines, out of {len(every)}, were heard right")
