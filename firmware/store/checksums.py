"""Checksums, which SQLite does not keep. One flipped bit can make another child, mark or game."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec

_encode = msgspec.json.Encoder().encode
KEY = "checksums"
Settings = dict[str, Any]


def of_move(move: str | None, facts: str, state: str) -> int:
    return zlib.crc32(f"{move}{facts}{state}".encode())


def of_row(table: str, values: Sequence[object]) -> int:
    return zlib.crc32(_encode((table, values)))


def sealed(settings: Settings) -> Settings:
    """Each setting has a checksum of its own, so that damage to one costs no other."""
    return settings | {
        KEY: {path: of_row(path, [group[name]]) for path, group, name in _each(settings)}
    }


def unsealed(settings: Settings, on_damage: Callable[[str], None]) -> Settings:
    """Without those that are damaged. Versions 1 and 2 kept no checksums."""
    if isinstance(sums := settings.pop(KEY, None), dict):
        for path, group, name in list(_each(settings)):
            if sums.get(path) != of_row(path, [group[name]]):
                on_damage(f"the setting {name[:20]!r}")
                del group[name]
    return settings


def _each(settings: Settings, within: str = "") -> Iterator[tuple[str, Settings, str]]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from _each(value, f"{name}.")
        else:
            yield within + name, settings, name
