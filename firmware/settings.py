"""Wiring and timings: the TOML file, with a working default for every key."""

import json
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, inspect, structs

from firmware.errors import BadInput, as_bad_input, unknown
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
        return _checked(tomllib.loads(read_text(path)), path)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: not valid TOML: {error}") from error


def keys_given(path: Path | None) -> set[str]:
    """Those of every section. The file has been loaded already."""
    return {key for keys in tomllib.loads(read_text(path) if path else "").values() for key in keys}


def _checked(given: dict[str, Any], path: Path) -> Settings:
    """Each key is tried by itself, so that a mistake can be told in plain words."""
    groups = {field.name: field.type for field in structs.fields(Settings)}
    with as_bad_input(str(path)):
        for group, values in given.items():
            if group not in groups:
                raise unknown("section", group, groups)
            if not isinstance(values, dict):
                raise ValueError(f"{group} is a section, so write it as [{group}]")
            kinds = {field.name: field.type for field in structs.fields(groups[group])}
            for key, value in values.items():
                if key not in kinds:
                    raise unknown(f"[{group}] setting", key, kinds)
                try:
                    msgspec.convert(value, kinds[key])
                except msgspec.ValidationError:
                    allowed = _in_words(inspect.type_info(kinds[key]))
                    raise ValueError(
                        f"{group}.{key} must be {allowed}, not {value!r:.40}"
                    ) from None
            try:
                msgspec.convert(values, groups[group])
            except msgspec.ValidationError as error:
                # These words are our own, about keys that do not go together.
                raise ValueError(f"in [{group}], {error}") from error
    return msgspec.convert(given, Settings)


def _in_words(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType() | inspect.FloatType():
            number = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            if kind.gt is not None:
                return f"{number} above {kind.gt:g}, and at most {kind.le:g}"
            return number if kind.le is None else f"{number} from {kind.ge:,} to {kind.le:,}"
        case inspect.LiteralType():
            return " or ".join(json.dumps(value) for value in kind.values)
        case inspect.UnionType():
            return ", or ".join(map(_in_words, kind.types))
        case inspect.VarTupleType():
            most = f"up to {kind.max_length}" if kind.max_length else "any number"
            return f"a list in square brackets of {most}, each {_in_words(kind.item_type)}"
        case inspect.TupleType():
            each = _in_words(kind.item_types[0])
            return f"a list in square brackets of {len(kind.item_types)}, each {each}"
        case inspect.BoolType():
            return "true or false"
    return "text in quotation marks"
