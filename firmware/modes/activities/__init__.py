"""The registry of activities. Each file here is one, and declares itself as `ACTIVITY`."""

from importlib import import_module
from pkgutil import iter_modules

from firmware.messages.practice import Activity
from firmware.messages.tokens import TOKENS


def registered() -> list[Activity]:
    """Those that have tokens come first, in the tokens' order."""
    names = sorted(module.name for module in iter_modules(__path__))
    found = [import_module(f"{__name__}.{name}").ACTIVITY for name in names]
    order = [*(token.kind for token in TOKENS), None]
    return sorted(found, key=lambda activity: order.index(activity.token))
