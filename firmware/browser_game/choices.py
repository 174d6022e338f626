"""The cards or figures that are laid out for a practice, or for free play."""

from random import Random

from engine.games import Game
from engine.pieces import Piece
from firmware.messages.snapshot import Snapshot
from firmware.messages.status import Stage

SUITS, KINDS = 2, 3
MOST_TO_SAY = 8
MOST_FREE = 7


def for_free_play(game: Game) -> list[Piece]:
    """One of each kind, in each suit by turns: few enough to be big on a phone."""
    kinds = list(dict.fromkeys(piece.kind for piece in game.pieces))[:MOST_FREE]
    pieces = ([p for p in game.pieces if p.kind == kind and p.copy == 1] for kind in kinds)
    return [of_a_kind[place % len(of_a_kind)] for place, of_a_kind in enumerate(pieces)]


def choices(barn: Snapshot, game: Game) -> list[Piece]:
    """They stay in their places for the whole of a try, through any misses."""
    practice = barn.practice
    assert practice
    random = Random(f"{practice.number} {practice.rounds} {practice.place}")
    pieces = [p for p in game.box if game.has_sentence(p)] or game.pieces
    pieces = [p for p in pieces if p.copy == 1 and not p.wild]
    if barn.status.phase is Stage.CARDS:
        return pieces
    if practice.cards:
        return list({card.face: card for card in practice.cards}.values())
    targets = practice.child.targets
    if barn.status.phase is not Stage.FIND or not (wanted := practice.card):
        own = [piece for piece in pieces if piece.kind in targets] or pieces
        return random.sample(own, min(len(own), MOST_TO_SAY))
    # Each suit comes with each kind, so the wanted one is not the odd one out.
    suits = random.sample([suit for suit in game.suits if suit != wanted.suit], SUITS - 1)
    others = sorted({piece.kind for piece in pieces} - {wanted.kind})
    kinds = sorted(others, key=lambda kind: (kind not in targets, random.random()))[: KINDS - 1]
    laid = [
        Piece(suit, kind, 1) for suit in (wanted.suit, *suits) for kind in (wanted.kind, *kinds)
    ]
    return random.sample(laid, len(laid))
