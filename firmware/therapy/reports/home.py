"""One page for a child's family: the targets, their pictures, and three things to try."""

from base64 import b64encode
from typing import NamedTuple

from engine.pieces import Piece
from firmware.decks.deck import Deck
from firmware.errors import Refused
from firmware.speech.language import Language
from firmware.store.database import Database
from firmware.therapy.reports.forms import filled_in
from firmware.therapy.roster import child_called
from firmware.therapy.tries import all_tries

# This many fit on the page.
MOST_PICTURES = 12


class Picture(NamedTuple):
    sentence: str
    address: str


def home_sheet(database: Database, name: str, words: Language) -> bytes:
    child, catalogue = child_called(database, name), database.catalogue
    last_used = {t.deck: place for place, t in enumerate(all_tries(database, child.name))}
    decks = sorted(catalogue.decks.values(), key=lambda deck: -last_used.get(deck.game.name, -1))
    shown = [target for target in child.targets if target in catalogue.targets][:MOST_PICTURES]
    pictures = [
        _picture(card, deck, words)
        for target in shown
        for deck, card in _cards(target, decks)[: min(4, MOST_PICTURES // len(shown))]
    ]
    if not pictures:
        raise Refused("answer-no-targets")
    return filled_in("home.html", words, child=child, pictures=pictures)


def _cards(target: str, decks: list[Deck]) -> list[tuple[Deck, Piece]]:
    """From the first deck that has any. Kept pictures must not go home, or they would be taught."""
    for deck in decks:
        kinds = deck.game.kinds_for([target])
        if cards := [p for p in deck.game.pieces if p.kind in kinds and p.copy == 1]:
            return [(deck, card) for card in cards]
    return []


def _picture(card: Piece, deck: Deck, words: Language) -> Picture:
    photo = deck.photo(card)
    data = photo.read_bytes() if photo else (deck.picture(card.face) or "").encode()
    address = f"data:image/{'jpeg' if photo else 'svg+xml'};base64,{b64encode(data).decode()}"
    return Picture(words.sentence(card), address)
