"""Wiring and timings: the TOML file, with a working default for every key."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from firmware.errors import BadInput
from firmware.files import read_text
from hardware.gestures import ButtonSettings
from hardware.reader.poller import ReaderSettings
from hardware.wiring import Wiring

Window = Annotated[float, Meta(ge=0, le=60)]
Wait = Annotated[float, Meta(gt=0, le=3600)]


class TableSettings(Struct, frozen=True, forbid_unknown_fields=True):
    late_call: Window = 2.0
    late_call_said: Window = 5.0
    catch_window: Wait = 6.0
    catch_pause: Window = 1.0
    choose: Wait = 3.0
    remind: Wait = 30.0
    remind_drawn: Wait = 5.0
    just_inside: Window = 3.0
    menu: Wait = 10.0
    pairing: Wait = 120.0
    beside: Window = 1.25
    let_be: Wait = 6.0
    win: Wait = 1.5
    follow: Wait = 3.0
    empty: Wait = 10.0
    quiet: Wait = 60.0
    lull: Wait = 10.0
    ask_who_won: Wait = 15.0
    answer: Wait = 20.0
    cards_over: Wait = 600.0
    after_answer: Window = 1.5


class SoundSettings(Struct, frozen=True, forbid_unknown_fields=True):
    card: str = ""
    max_volume: Annotated[float, Meta(ge=0, le=1)] = 0.8
    voice_delay: Window = 0.45
    buffer: Literal[256, 512, 1024, 2048, 4096] = 256


class WebSettings(Struct, frozen=True, forbid_unknown_fields=True):
    port: Annotated[int, Meta(ge=0, le=65_535)] = 8000
    listen: str = "0.0.0.0"
    names: tuple[str, ...] = ()


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    wiring: Wiring = Wiring()
    reader: ReaderSettings = ReaderSettings()
    button: ButtonSettings = ButtonSettings()
    table: TableSettings = TableSettings()
    sound: SoundSettings = SoundSettings()
    web: WebSettings = WebSettings()


def load_settings(path: Path | None) -> Settings:
    if path is None:
        return Settings()
    try:
        return msgspec.convert(tomllib.loads(read_text(path)), Settings)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path}: {error}") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: not valid TOML: {error}") from error
