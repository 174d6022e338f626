"""When a target's spelling is mended on the cards, the children's records follow it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from firmware.decks.card_list import respelt
from firmware.decks.deck import Catalogue
from firmware.decks.shelf import Shelf
from firmware.store import tries
from firmware.store.opening import TALLY, opened


@contextmanager
def following_spellings(folder: Path, catalogue: Catalogue, deck: str) -> Iterator[None]:
    """Change the deck inside this."""
    shelf = Shelf(folder, catalogue)
    before = shelf.cards(deck)
    yield
    catalogue = catalogue.with_decks_in(folder)
    # A word that another deck still has is a target in its own right, and no slip.
    mended = {
        old: new
        for old, new in respelt(before, shelf.cards(deck)).items()
        if catalogue.target_called(old) not in catalogue.targets
    }
    if mended:
        with opened(folder, catalogue, checks=TALLY) as database:
            tries.respell(database, deck, mended)
