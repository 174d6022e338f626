"""Setting the hands from outside the play: the deal, and fixing the table."""

from dataclasses import replace

from engine.facts import Fixed
from engine.games import Game, unless_listed
from engine.hands import Hand
from engine.moves import Fix
from engine.refusals import Refusal
from engine.state import Phase, State
from engine.turns import Ruling


def deal(game: Game, players: int | None = None) -> State | Refusal:
    """Every seat takes its hand, and the game waits for a piece. Hidden hands need no `players`."""
    state = deal_hidden(game)
    if game.hides_hands and players in (None, *game.seats):
        return state
    if players is None or players not in game.seats:
        return Refusal.SEATS
    state = replace(state, hands=(Hand(unseen=game.hand_size),) * players)
    return state if state.left_to_draw > 0 else Refusal.TOO_FEW_PIECES


def deal_hidden(game: Game) -> State:
    return State(game.name, game.rules, hands=(), own_game=unless_listed(game))


def fix(state: State, move: Fix) -> Ruling | Refusal:
    if state.last_counts:
        hands = tuple(Hand(unseen=count) for count in state.last_counts)
        state = replace(state, hands=hands, last_counts=(), let_be=None)
    if len(move.counts) != len(state.hands) or move.turn not in state.seats:
        return Refusal.SEATS
    if min(move.counts) < 0 or sum(move.counts) >= len(state.game.pieces):
        return Refusal.TOO_FEW_PIECES
    if not any(move.counts):
        return Refusal.NOBODY_LEFT
    fixed = replace(
        state,
        hands=tuple(map(_recounted, state.hands, move.counts)),
        inside=(),
        called=False,
        uncalled=None,
        untold=False,
        unsure=False,
        finished=tuple(seat for seat in state.finished if not move.counts[seat - 1]),
    )
    if _still_owed(state, fixed, move.turn):
        return Ruling(fixed, (Fixed(),))
    if state.phase is Phase.SAY and state.turn not in (*state.in_play, *fixed.in_play):
        # The turn was moved on from a last card, which counts without its sentence.
        fixed = replace(fixed, finished=(*fixed.finished, state.turn))
    turn = move.turn if move.turn in fixed.in_play else fixed.seat_after(move.turn)
    phase = _phase_after_a_fix(fixed)
    fixed = replace(
        fixed, turn=turn, phase=phase, chooser_plays=phase is Phase.CHOOSE, helped=False
    )
    return Ruling(fixed, (Fixed(),))


def _still_owed(before: State, fixed: State, turn: int) -> bool:
    """A sentence, suit or drawn piece stays due, unless the fix moves the turn or its player."""
    has_left = turn in before.in_play and turn not in fixed.in_play
    drawn = before.phase is Phase.DRAWN and before.hand(turn).count == fixed.hand(turn).count
    due = before.phase is Phase.SAY or (
        (drawn or before.phase is Phase.CHOOSE) and not fixed.decided
    )
    return due and turn == before.turn and not has_left


def _recounted(hand: Hand, count: int) -> Hand:
    return replace(hand, inside_at_draw=0) if count == hand.count else Hand(unseen=count)


def _phase_after_a_fix(state: State) -> Phase:
    if state.decided:
        return Phase.OVER
    if state.door is None:
        return Phase.SHOW
    return Phase.TURN if state.suit else Phase.CHOOSE
