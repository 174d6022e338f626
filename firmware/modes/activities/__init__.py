"""The registry of activities. Each file here is one, and declares itself as `ACTIVITY`."""

from importlib import import_module
from pkgutil import iter_modules

from firmware.messages.practice import Activity


def registered() -> list[Activity]:
    names = sorted(module.name for module in iter_modules(__path__))
    return [import_module(f"{__name__}.{name}").ACTIVITY for name in names]
