"""The referee: a state and a move give a ruling or a refusal, and nothing else happens."""

from dataclasses import replace
from typing import assert_never

from engine import moves, turns
from engine.dealing import fix
from engine.facts import Called, Caught, Chose, Helped, Said
from engine.hidden import judge_hidden
from engine.placing import place
from engine.refusals import Refusal
from engine.state import Phase, State
from engine.turns import Ruling

CATCH_PENALTY = 2


def judge(state: State, move: moves.Move) -> Ruling | Refusal:
    if state.by_the_box and not (state.last_counts and isinstance(move, moves.Fix)):
        return judge_hidden(state, move)
    verdict = _judge(state, move)
    return turns.await_unseen(verdict) if isinstance(verdict, Ruling) else verdict


def _judge(state: State, move: moves.Move) -> Ruling | Refusal:
    if isinstance(move, moves.Fix):
        return fix(state, move)
    if state.phase is Phase.OVER:
        return Refusal.GAME_OVER
    match move:
        case moves.Place(piece):
            return place(state, piece)
        case moves.Draw():
            return _draw(state)
        case moves.Keep():
            return turns.keep(state, None) if state.phase is Phase.DRAWN else Refusal.NOT_NOW
        case moves.Choose(suit):
            return _choose(state, suit)
        case moves.SayIt() | moves.Help():
            return _say(state, move)
        case moves.Call() if state.call_due:
            return Ruling(replace(state, called=True), (Called(state.turn),))
        case moves.LateCall() if state.uncalled is not None:
            return Ruling(replace(state, uncalled=None), (Called(state.uncalled),))
        case moves.Call() | moves.LateCall():
            return Refusal.NO_CALL_DUE
        case moves.Catch():
            return _catch(state)
        case moves.TimeUp() if state.phase is Phase.TURN:
            return Ruling(replace(state, phase=Phase.OVER))
        case moves.LetBe() | moves.Win() | moves.TimeUp():
            return Refusal.NOT_NOW
    assert_never(move)


def _draw(state: State) -> Ruling | Refusal:
    if state.phase is not Phase.TURN:
        return Refusal.NOT_NOW
    # The barn has no hands: its draw is the piece that it is shown, if there is one to take.
    if state.turn == state.barn_seat and (state.playable or state.left_to_draw):
        return Refusal.NOT_ASKED_FOR
    return turns.draw(state)


def _choose(state: State, suit: str) -> Ruling | Refusal:
    if state.phase is not Phase.CHOOSE or state.door is None:
        return Refusal.NOT_NOW
    if suit not in state.game.suits:
        return Refusal.NO_SUCH_SUIT
    chosen = replace(state, suit=suit, phase=Phase.TURN, chooser_plays=False)
    ruling = Ruling(chosen) if state.chooser_plays else turns.act(chosen, state.door)
    return ruling.after(Chose(state.turn, suit))


def _say(state: State, move: moves.SayIt | moves.Help) -> Ruling | Refusal:
    if state.phase is not Phase.SAY or state.door is None:
        return Refusal.NOT_NOW
    if isinstance(move, moves.Help):
        return Ruling(replace(state, helped=True), (Helped(state.door),))
    said = Said(state.turn, state.door, state.helped or move.helped)
    return turns.resolve(replace(state, helped=False), state.door).after(said)


def _catch(state: State) -> Ruling | Refusal:
    if (seat := state.uncalled) is None:
        return Refusal.NOBODY_TO_CATCH
    return turns.penalise(replace(state, uncalled=None), seat, CATCH_PENALTY).after(Caught(seat))
