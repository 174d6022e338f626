"""What this barn comes with."""

from functools import cache

from firmware.decks import deck
from firmware.modes.activities import registered


@cache
def installed() -> deck.Catalogue:
    folders = sorted(path.parent for path in deck.BUILT_IN.glob("*/words"))
    return deck.Catalogue.of(folders, registered())
