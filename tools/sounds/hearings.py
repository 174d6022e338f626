"""The committed record of what Whisper heard in each shipped clip, by its text."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from firmware.speech.clip_folder import CLIPS, file_name, read_manifest

RECORDS = Path(__file__).with_name("heard")


class Hearing(NamedTuple):
    heard: str
    right: bool
    checksum: str


def texts_in(folder: Path) -> list[str]:
    return sorted({text for takes in read_manifest(folder).values() for text, _ in takes})


def checksum(code: str, text: str) -> str:
    return f"{zlib.crc32((CLIPS / code / file_name(text)).read_bytes()):08x}"


def load(code: str) -> dict[str, Hearing]:
    """The hearings that still hold: those of the very same clip."""
    rows = json.loads((RECORDS / f"{code}.json").read_bytes())
    found = ((text, Hearing(*rows[text])) for text in texts_in(CLIPS / code) if text in rows)
    return {text: old for text, old in found if old.checksum == checksum(code, text)}


def save(code: str, hearings: Mapping[str, Hearing]) -> None:
    rows = (json.dumps({text: hearings[text]}, ensure_ascii=False) for text in sorted(hearings))
    lines = ",\n".join(row[1:-1] for row in rows)
    (RECORDS / f"{code}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def report(code: str) -> None:
    lines, hearings = len(texts_in(CLIPS / code)), load(code)
    misheard = {text: hearing for text, hearing in hearings.items() if not hearing.right}
    for text, hearing in misheard.items():
        print(f"said:  {text}\nheard: {hearing.heard}")
    print(
        f"{code}: of {lines} lines, {len(hearings) - len(misheard)} were heard right, "
        f"{len(misheard)} were misheard, and {lines - len(hearings)} are not checked"
    )
