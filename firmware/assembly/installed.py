"""The decks, pastimes and kinds of practice that this barn comes with."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from firmware.decks import deck
from firmware.decks.catalogue import Catalogue
from firmware.messages.practice import Activity
from firmware.modes import pastimes
from firmware.therapy import activities


@cache
def installed() -> Catalogue:
    folders = sorted(path.parent for path in deck.BUILT_IN.glob("*/words"))
    return Catalogue.of(folders, [*_declared_in(pastimes), *_declared_in(activities)])


def _declared_in(package: ModuleType) -> list[Activity]:
    names = (f"{package.__name__}.{module.name}" for module in iter_modules(package.__path__))
    return sorted((import_module(name).ACTIVITY for name in names), key=lambda found: found.place)
