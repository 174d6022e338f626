"""A tag's UID, as people write it."""

import re

LENGTHS = (4, 7, 10)
_PAIRS = re.compile(r"(?:[0-9a-fA-F]{2}[\s:-]*)+")


def format_uid(uid: bytes) -> str:
    return uid.hex(":").upper()


def parse_uid(text: str) -> bytes:
    """Hex pairs with colons, spaces, dashes or nothing between them; else ValueError."""
    if _PAIRS.fullmatch(text.strip()):
        uid = bytes.fromhex("".join(text.replace(":", "").replace("-", "").split()))
        if len(uid) in LENGTHS:
            return uid
    raise ValueError(
        f"{text[:40]!r} is not a UID: write 4, 7 or 10 hex pairs, like 04:5A:31:07:2F:6B:80"
    )


def is_random(uid: bytes) -> bool:
    """Phones and some bank cards make up a new UID of this form at every touch."""
    return len(uid) == 4 and uid[0] == 0x08


def is_cut_short(uid: bytes) -> bool:
    """88 means "more follows". Scripts that stop there print it, three bytes and maybe a check."""
    return len(uid) in (4, 5) and uid[0] == 0x88
