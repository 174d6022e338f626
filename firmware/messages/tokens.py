"""The picture tokens. Each is tagged like a piece, but belongs to no deck."""

from engine.pieces import Piece

TOKEN = "token"
TOKENS = tuple(Piece(TOKEN, name) for name in ("moo", "find", "copy", "song", "bedtime", "key"))
MOO, KEY = TOKENS[0], TOKENS[-1]
