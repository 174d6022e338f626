"""Noto Sans, for a therapist's own words. It has phonetic letters, and is the same everywhere."""

import io
from functools import cache
from pathlib import Path
from unicodedata import bidirectional, category

FAMILY = "Noto Sans"
# These accents lie over the letter before them, with no help from a text shaper.
PLAIN_ACCENTS = range(0x300, 0x370)


def font_in(folder: Path, *, bold: bool) -> Path:
    """The libraries that draw with it need a file."""
    (path := folder / f"{FAMILY} {'Bold' if bold else 'Regular'}.ttf").write_bytes(_font(bold))
    return path


def words_it_lacks(text: str) -> list[str]:
    return [word for word in text.split() if not (word.isascii() or all(map(_can_set, word)))]


def _can_set(letter: str) -> bool:
    """Letters are set one by one from the left, which would garble a script that needs more."""
    needs_more = bidirectional(letter) in ("R", "AL") or category(letter) in ("Mc", "Mn")
    return ord(letter) in _letters() and (ord(letter) in PLAIN_ACCENTS or not needs_more)


def _font(bold: bool) -> bytes:
    from pymupdf_fonts import myfont

    return bytes(myfont("notosbo" if bold else "notos"))


@cache
def _letters() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    return frozenset(TTFont(io.BytesIO(_font(bold=True))).getBestCmap())
