"""The `key=value` words of a script's step, which some commands take too."""

import re
from collections.abc import Collection

from firmware.errors import unknown


def read_options(text: str, valid: Collection[str]) -> dict[str, str]:
    """`key=value` pairs. A value may have spaces in it, as a name or "next to" does."""
    options: dict[str, str] = {}
    stray, *parts = re.split(r"(?:^|\s)([\w-]{1,40}) ?=", " ".join(text.split()))
    pairs = [(word, "") for word in stray.split()[:1]]
    pairs += zip(parts[::2], parts[1::2], strict=True)
    for word, given in pairs:
        key, value = word.lower(), _unquoted(re.sub(" ?, ?", ",", given.strip()))
        if key not in valid:
            raise unknown("option", key, valid)
        if key in options:
            raise ValueError(f"{key!r} is given twice")
        options[key] = value
    return options


def _unquoted(value: str) -> str:
    """People put quotation marks round a list, or round each of its parts."""
    opening, closing = "[\"'\u2018\u201c]", "[\"'\u2019\u201d]"
    parts = re.sub(f"(?<![^,]){opening}([^,]*){closing}(?![^,])", r"\1", value)
    return re.sub(f"^{opening}(.*){closing}$", r"\1", parts)
