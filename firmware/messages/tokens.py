"""The picture tokens. Each is tagged like a piece, but belongs to no deck."""

from engine.pieces import Piece

TOKEN = "token"
# One starts a game, and one opens the menu. The catalogue adds one for each pastime.
MOO, KEY = Piece(TOKEN, "moo"), Piece(TOKEN, "key")
# A pot of paint tells the barn which colour a wild's player has chosen.
POT_COLOURS = ("red", "blue", "yellow", "green")
POTS = tuple(Piece(TOKEN, colour) for colour in POT_COLOURS)


def is_a_token(piece: Piece | None) -> bool:
    return piece is not None and piece.suit == TOKEN and not piece.deck
