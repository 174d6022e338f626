"""A child's name: when two are one child's, and what the recording of it is called.

`identity` is the one form in which names are compared. A clip's name spells that form so that it
can be a file's, and no two identities share one.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote, unquote

from firmware.files import readable

PREFIX = "name-"
# A file's name has 255 bytes at most, and needs some for its type.
LONGEST_CLIP = 200
# Unicode's joiners, fillers and variation selectors, which it does not class as format characters.
_UNSEEN = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0]")


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """Case, spacing, split accents, a phone's curly apostrophe and unseen letters do not count."""
    seen = "".join(c for c in _UNSEEN.sub("", name) if unicodedata.category(c) != "Cf")
    plain = re.sub("[\u2018\u2019]", "'", " ".join(seen.casefold().split()))
    return unicodedata.normalize("NFC", plain)


def clip_name(child: str) -> str:
    return _clip(identity(child).split(" "))


def clip_names(child: str, roster: Iterable[str]) -> list[str]:
    """Mary-Jane also has the plain `name-mary-jane`, unless Mary Jane is on the roster too."""
    plain = plain_clip_name(child)
    rivals = (other for other in roster if identity(other) != identity(child))
    is_shared = any(plain_clip_name(other) == plain for other in rivals)
    return list(dict.fromkeys([clip_name(child)] if is_shared else [clip_name(child), plain]))


@lru_cache(maxsize=256)
def plain_clip_name(child: str) -> str:
    return _clip(re.split("[ -]", identity(child)))


def clip_in(stem: str) -> str:
    """The clip that a file of this name holds, however a person or their computer spelt it."""
    stem = readable(stem).lower()
    if not stem.startswith(PREFIX):
        return stem
    return _clip(identity(unquote(word)) for word in re.split("[ -]", stem.removeprefix(PREFIX)))


def _clip(words: Iterable[str]) -> str:
    spelt = "-".join("".join(map(_letter, word)) for word in words).lower()
    if len(spelt.encode()) > LONGEST_CLIP:
        spelt = hashlib.sha256(spelt.encode()).hexdigest()[:32]
    return PREFIX + spelt


def _letter(letter: str) -> str:
    return letter if letter.isalnum() else quote(letter, safe="").replace("-", "%2d")
