"""Pots of paint, with which a child tells the barn the colour that was chosen for a wild."""

from engine.state import State
from firmware.decks.catalogue import Catalogue
from firmware.decks.deck import Deck
from firmware.messages.effects import Occasion, Say
from firmware.messages.memory import Paint
from firmware.messages.tokens import POT_COLOURS
from firmware.speech import lines


def pots_for(deck: Deck) -> dict[str, Paint]:
    """The move that each pot makes. A card's suit goes by the colour of its frame."""
    colours = {suit.light: name for name, suit in deck.suits.items()}
    return {colour: Paint(colours[colour], colour) for colour in POT_COLOURS if colour in colours}


def pots_on_offer(catalogue: Catalogue, state: State | None) -> dict[str, Paint]:
    return pots_for(catalogue.decks[state.game_name]) if state and state.wants_a_suit else {}


def only_say(colour: str, state: State | None) -> Say:
    """For a pot that changes nothing. The first pot counts, so a second hears what that was."""
    if state and state.door and state.door.wild and state.suit and not state.decided:
        return Say(lines.CHOSE(state.suit), occasion=Occasion.STUCK)
    return Say(lines.POT(colour))
