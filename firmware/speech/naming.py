"""Which phrases stand for a piece or a seat."""

from engine import Game, Piece, State
from firmware.messages.effects import Phrase, Words
from firmware.speech import lines
from firmware.speech.line import Line, Who

_FOR_A_PICTURE: dict[Line[Piece], Phrase] = {
    lines.DOOR: lines.DOOR_CARD,
    lines.PLAY_MINE: lines.PLAY_MINE_CARD,
    lines.HINT: lines.HINT_CARD,
    lines.SHOW: lines.SHOW_CARD,
    lines.PICK: lines.PICK_CARD,
}


def who(state: State, seat: int) -> lines.Seat:
    return Who.BARN if seat == state.barn_seat else seat


def about(game: Game, piece: Piece, line: Line[Piece]) -> Words:
    """A picture card goes by its sentence."""
    if line in _FOR_A_PICTURE and game.has_sentence(piece):
        return [_FOR_A_PICTURE[line], lines.THIS(piece)]
    return [line(piece)]


def name_of(game: Game, piece: Piece, line: Line[Piece]) -> Words:
    return [*about(game, piece, line), *([lines.COPY(piece.copy)] if piece.copy > 1 else [])]
