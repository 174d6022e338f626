"""The steps that moves are made of: taking pieces, a play's effect, passing the turn."""

from dataclasses import dataclass, replace

from engine.facts import Drew, Fact, Kept, Reversed, Skipped, Took, WentOut
from engine.pieces import Action, Piece
from engine.state import Phase, State

PENALTIES = {Action.DRAW_TWO: 2, Action.DRAW_FOUR: 4}


@dataclass(frozen=True)
class Ruling:
    """An accepted move: the state after it, and what happened."""

    state: State
    facts: tuple[Fact, ...] = ()

    def after(self, *earlier: Fact) -> "Ruling":
        return Ruling(self.state, (*earlier, *self.facts))


def take(state: State, seat: int, wanted: int) -> tuple[State, int]:
    """The seat takes that many pieces, or what there is."""
    count = min(wanted, state.left_to_draw)
    return state.with_hand(seat, state.hand(seat).take(count, inside=len(state.inside))), count


def penalise(state: State, seat: int, wanted: int) -> Ruling:
    state, count = take(state, seat, wanted)
    return Ruling(state, (Took(seat, count),))


def seen_outside(state: State, piece: Piece) -> State:
    if piece not in state.inside:
        return state
    index = state.inside.index(piece)
    return replace(
        state,
        inside=(*state.inside[:index], *state.inside[index + 1 :]),
        hands=tuple(
            replace(hand, inside_at_draw=hand.inside_at_draw - (index < hand.inside_at_draw))
            for hand in state.hands
        ),
    )


def turn_after(state: State, seat: int) -> State:
    return replace(state, phase=Phase.TURN, turn=state.seat_after(seat), called=False)


def draw(state: State) -> Ruling:
    seat = state.turn
    state, count = take(replace(state, called=False, uncalled=None), seat, 1)
    state = replace(state, phase=Phase.DRAWN) if count else turn_after(state, seat)
    return Ruling(state, (Drew(seat, count),))


def keep(state: State, piece: Piece | None) -> Ruling:
    return Ruling(turn_after(state, state.turn), (Kept(state.turn, piece),))


def await_unseen(ruling: Ruling) -> Ruling:
    """With known hands, no turn begins until every piece in a hand has been shown."""
    state = ruling.state
    if not state.rules.knows_hands or state.untold or state.phase not in (Phase.TURN, Phase.SHOW):
        return ruling
    ready = state.door and not any(hand.unseen for hand in state.hands)
    return Ruling(replace(state, phase=Phase.TURN if ready else Phase.SHOW), ruling.facts)


def resolve(state: State, piece: Piece) -> Ruling:
    """The piece just played counts: its player may go out, or owe a suit, before it acts."""
    seat = state.turn
    went_out: tuple[Fact, ...] = ()
    if state.hand(seat).count == 0:
        state = replace(state, finished=(*state.finished, seat))
        went_out = (WentOut(seat, place=len(state.finished)),)
    if state.decided:
        return Ruling(replace(state, phase=Phase.OVER), went_out)
    if piece.wild:
        return Ruling(replace(state, phase=Phase.CHOOSE), went_out)
    return act(state, piece).after(*went_out)


def act(state: State, piece: Piece) -> Ruling:
    """The piece does what its kind does, and the turn moves on."""
    action = state.game.action_of(piece)
    if action is Action.PLAIN:
        return Ruling(turn_after(state, state.turn))
    if action is Action.REVERSE:
        return _reverse(state)
    return _skip(state, PENALTIES.get(action, 0))


def _reverse(state: State) -> Ruling:
    state = replace(state, clockwise=not state.clockwise)
    if state.rules.reverse_skips and len(state.in_play) == 2 and state.turn in state.in_play:
        return _skip(state, penalty=0)
    return Ruling(turn_after(state, state.turn), (Reversed(),))


def _skip(state: State, penalty: int) -> Ruling:
    victim = state.seat_after(state.turn)
    ruling = penalise(state, victim, penalty) if penalty else Ruling(state)
    return Ruling(turn_after(ruling.state, victim), (*ruling.facts, Skipped(victim)))
