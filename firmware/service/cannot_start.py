"""Saying aloud why the service cannot start: once, though systemd tries every two seconds."""

import os
from collections.abc import Iterator
from configparser import ConfigParser, ParsingError
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from firmware.errors import BadInput, Failure
from firmware.files import read_text
from firmware.messages.effects import Phrase
from firmware.service.devices import NoPins, NoReader
from firmware.settings import Settings, SoundSettings
from firmware.speech import lines
from firmware.speech.clip_folder import english
from hardware.sound_card import BarnsCard

FAILED, SAID = "start-failed", "start-failure-said"


@contextmanager
def said_aloud(config: Path | None, folder: Path) -> Iterator[None]:
    try:
        yield
    except BadInput as failure:
        _say_once(lines.CANNOT_START_SETTINGS, failure, config, folder)
        raise
    except (NoReader, NoPins) as failure:
        # At boot SPI and GPIO may only be late, so the first failure passes in silence.
        if _is_noted(FAILED, failure):
            no_reader = isinstance(failure, NoReader)
            line = lines.CANNOT_START_READER if no_reader else lines.CANNOT_START_PINS
            _say_once(line, failure, config, folder)
        _note(FAILED, failure)
        raise


def forget() -> None:
    """The barn has started, so the next failure is news."""
    for name in (FAILED, SAID):
        if path := _path(name):
            with suppress(OSError):
                path.unlink()


def _path(name: str) -> Path | None:
    """The unit keeps this folder across restarts. Started by hand, the barn has none."""
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder, name) if folder else None


def _note(name: str, failure: Failure) -> None:
    if path := _path(name):
        with suppress(OSError):
            path.write_text(ascii(failure))


def _is_noted(name: str, failure: Failure) -> bool:
    with suppress(OSError):
        if path := _path(name):
            return path.read_text() == ascii(failure)
    return False


def _say_once(line: Phrase, failure: Failure, config: Path | None, folder: Path) -> None:
    # Somebody who starts the barn by hand reads the reason in the terminal.
    if not _path(SAID) or _is_noted(SAID, failure):
        return
    from firmware.service.board import read_tuning
    from hardware.mixer import play_once

    clip, sound = english().takes(line.clip)[0], _usable_sound_settings(config)
    card = BarnsCard(sound.card, may_raise=read_tuning(folder, Settings(), None).full_volume)
    # A card that is late gets its turn at the next start.
    if not play_once(clip, sound.max_volume, card, sound.buffer):
        _note(SAID, failure)


def _usable_sound_settings(config: Path | None) -> SoundSettings:
    """A file with a mistake still names the card, so it is read as the more forgiving INI."""
    found = ConfigParser(interpolation=None, strict=False, inline_comment_prefixes="#")
    with suppress(BadInput, ParsingError):
        found.read_string(f"[sound]\n{read_text(config) if config else ''}")
    keys: dict[str, str] = {}
    for key, value in found.items("sound") if found.has_section("sound") else ():
        with suppress(msgspec.ValidationError):
            msgspec.convert(one := {key: value.strip("\"'")}, SoundSettings, strict=False)
            keys |= one
    return msgspec.convert(keys, SoundSettings, strict=False)
