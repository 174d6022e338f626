"""A child's name: when two are one child's, and what the recording of it is called.

`identity` is the one form in which names are compared. A clip's name spells that form so that it
can be a file's, and no two identities share one.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from urllib.parse import quote, unquote

from engine.games import MOST_SEATS
from firmware.errors import Refused
from firmware.files import readable

LONGEST_NAME = 40
NO_NAME = "-"
# They are unseen, but Persian and other scripts need them to shape their letters.
JOINERS = "\u200c\u200d"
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


def tidy(name: str) -> str:
    """A name as it is kept, however it was spaced or its accents were typed."""
    seen = "".join(c for c in name if c in JOINERS or unicodedata.category(c) != "Cf")
    name = unicodedata.normalize("NFC", " ".join(seen.split()))
    if len(name) > LONGEST_NAME:
        why = f"the name {name[:20]!r}... is over {LONGEST_NAME} characters long"
    elif any(unicodedata.category(c) in ("Cc", "Cs") or c == "\ufffd" for c in name):
        why = f"the name {name!a} has a character that cannot be printed"
    else:
        return "" if identity(name) in ("", NO_NAME) else name
    raise Refused("answer-bad-name", why, count=LONGEST_NAME)


def tidy_all(names: Sequence[str], seats: int = MOST_SEATS) -> list[str]:
    if len(names) > seats:
        why = f"there are {len(names)} names for {seats} seats"
        raise Refused("answer-too-many-children", why, count=seats)
    tidied = [tidy(name) for name in names]
    given = [identity(name) for name in tidied if name]
    if len(set(given)) < len(given):
        why = "two seats have the same name; add an initial to tell them apart"
        raise Refused("answer-same-names", why)
    return tidied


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
