"""The picture tokens. Each is tagged like a piece, but belongs to no deck."""

from engine.pieces import Piece

TOKEN = "token"
# These start something.
STARTERS = tuple(Piece(TOKEN, name) for name in ("moo", "find", "copy", "song", "bedtime", "key"))
MOO, KEY = STARTERS[0], STARTERS[-1]
# A pot of paint tells the barn which colour a wild's player has chosen.
POT_COLOURS = ("red", "blue", "yellow", "green")
POTS = tuple(Piece(TOKEN, colour) for colour in POT_COLOURS)
TOKENS = (*STARTERS, *POTS)
