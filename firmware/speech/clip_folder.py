"""A folder of rendered lines. Its manifest lists each clip's wordings, with their lengths."""

import re
import zlib
from functools import cache
from pathlib import Path

import msgspec

from firmware.messages.effects import Sound
from firmware.messages.languages import ENGLISH
from hardware.clips import Clip

MANIFEST = "manifest.json"
# It has a folder for each language that the barn comes with a voice for.
CLIPS = Path(__file__).parent / "clips"
SOUNDS = Path(__file__).parent / "sounds"
LONGEST_QUICK_SOUND = 2.0

# Each clip's wordings: their text and their seconds.
Manifest = dict[str, list[tuple[str, float]]]


def file_name(text: str) -> str:
    """A file is named by its words, so that lines which say the same share a file."""
    words = "-".join(re.findall("[a-z]+", text.lower()))[:40]
    return f"{words}-{zlib.crc32(text.encode()):08x}.ogg"


def read_manifest(folder: Path) -> Manifest:
    return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest)


class ClipFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.manifest = read_manifest(folder)

    def takes(self, name: str) -> list[Clip]:
        wordings = self.manifest.get(name, ())
        return [
            Clip(name, seconds, text, self._folder / file_name(text)) for text, seconds in wordings
        ]


@cache
def shipped_languages() -> list[str]:
    return sorted(path.parent.name for path in CLIPS.glob(f"*/{MANIFEST}"))


@cache
def shipped(code: str) -> ClipFolder | None:
    return ClipFolder(CLIPS / code) if code in shipped_languages() else None


def english() -> ClipFolder:
    folder = shipped(ENGLISH)
    assert folder
    return folder


@cache
def sounds() -> dict[Sound, list[Clip]]:
    """A sound's manifest has the stem of each take's file in place of words."""
    return {
        Sound(name): [Clip(name, seconds, None, SOUNDS / f"{stem}.ogg") for stem, seconds in takes]
        for name, takes in read_manifest(SOUNDS).items()
    }


def every_sound() -> list[Clip]:
    return [clip for takes in sounds().values() for clip in takes]


def quick_sounds() -> list[Clip]:
    """Those that answer a touch, and so are worth keeping decoded. A tune can wait for the disk."""
    return [clip for clip in every_sound() if clip.seconds <= LONGEST_QUICK_SOUND]
