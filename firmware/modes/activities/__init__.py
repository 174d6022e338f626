"""The registry of activities. Each file here is one, and declares itself as `ACTIVITY`."""

from importlib import import_module
from pkgutil import iter_modules

from firmware.messages.practice import Activity, Skill
from firmware.messages.tokens import TOKENS


def registered() -> list[Activity]:
    """Those that have tokens come first, in the tokens' order, and then the rest by skill."""
    names = sorted(module.name for module in iter_modules(__path__))
    found = [import_module(f"{__name__}.{name}").ACTIVITY for name in names]
    order = [*(token.kind for token in TOKENS), None]
    skills = [None, *Skill]
    return sorted(found, key=lambda a: (order.index(a.token), skills.index(a.reported_as)))
