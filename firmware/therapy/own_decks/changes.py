"""Changing a deck, together with the records and the copies that depend on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from firmware.decks.card_list import respelt
from firmware.decks.catalogue import Catalogue
from firmware.files.drafts import sweep
from firmware.store import kept_copies
from firmware.store.opening import TALLY, opened
from firmware.therapy import tries
from firmware.therapy.own_decks.shelf import Shelf


@contextmanager
def changing(deck: str, folder: Path, catalogue: Catalogue) -> Iterator[Shelf]:
    """A photo that is removed leaves the barn's own copies too. Goals follow a mended spelling."""
    sweep(folder)
    shelf = Shelf(folder, catalogue, partial(kept_copies.scrub, folder, catalogue=catalogue))
    before = shelf.cards(deck)
    yield shelf
    if not (mended := respelt(before, shelf.cards(deck))):
        return
    catalogue = catalogue.with_decks_in(folder)
    # A word that another deck still has is a target in its own right, and no slip.
    slips = {old for old in mended if catalogue.target_called(old) not in catalogue.targets}
    with opened(folder, catalogue, checks=TALLY) as database:
        tries.respell(database, deck, {old: mended[old] for old in slips})
