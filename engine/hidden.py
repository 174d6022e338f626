"""Hidden hands: the referee sees the door, and knows of no seats, turns or counts."""

from dataclasses import replace

from engine.facts import Chose, Matched, Opened, Won
from engine.moves import Choose, LetBe, Move, Place, SayIt, TimeUp, Win
from engine.pieces import Piece
from engine.refusals import Refusal
from engine.state import Phase, State
from engine.turns import Ruling


def judge_hidden(state: State, move: Move) -> Ruling | Refusal:
    if state.phase is Phase.OVER:
        return Refusal.GAME_OVER
    match move:
        case Place(piece) | LetBe(piece) if piece not in state.game.pieces:
            return Refusal.NOT_IN_GAME
        case Place(piece):
            return _place(state, piece)
        case LetBe(piece) if state.door not in (None, piece):
            return Ruling(replace(state, let_be=piece))
        case Choose(suit) if state.wants_a_suit:
            if suit not in state.game.suits:
                return Refusal.NO_SUCH_SUIT
            return Ruling(replace(state, suit=suit), (Chose(None, suit),))
        case SayIt() if state.phase is Phase.SAY:
            return Ruling(replace(state, phase=Phase.TURN))
        case TimeUp() if state.door:
            return Ruling(replace(state, phase=Phase.OVER))
        case Win() if state.door:
            return Ruling(replace(state, phase=Phase.OVER), (Won(),))
    return Refusal.NOT_NOW


def _place(state: State, piece: Piece) -> Ruling | Refusal:
    if piece == state.door and state.let_be:
        # The piece in play was put back after all.
        return Ruling(replace(state, let_be=None))
    if piece == state.door or (piece == state.let_be and not state.fits_the_door(piece)):
        return Refusal.ON_THE_DOOR
    if state.door and not state.fits(piece):
        return Refusal.NO_FIT
    # The next piece does not wait for this one's sentence.
    has_a_sentence = state.door and state.rules.say_it and state.game.has_sentence(piece)
    phase = Phase.SAY if has_a_sentence else Phase.TURN
    played = replace(state, door=piece, suit=piece.suit, phase=phase, let_be=None)
    return Ruling(played, (Matched(piece) if state.door else Opened(piece),))
