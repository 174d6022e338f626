"""With the turns called: the moves that nobody told, worked out from the figure that comes next.

The engine is strict, and children tell it little. So when a figure replaces the door's and the
engine would refuse it, the barn looks for an innocent reading:

1. Whatever the last play still owed has been done. Its sentence was said, its colour was that of
   this figure, and a "take two" was taken.
2. With known hands, a figure that was shown says who played it, and the seats that it passed over
   have drawn. It is out of turn only if the barn is sure whose turn it is, and one of those seats
   holds a match. The barn is not sure straight after a figure that was never shown.
3. Once a draw has gone untold, the counts are estimates. Nobody is caught or goes out on them, and
   a figure that was never shown may be anybody's.
4. With counted hands, a figure that comes back out of the barn was just drawn. Unless a hold
   confirms that before the next figure, the count is lost, and the game goes on by the box.
5. The table has the last word. If it plays on from a figure that was refused, that was played too.

Each reading is one ruling, so it is one step to undo. Its facts are only what the barn has seen.
"""

from dataclasses import replace

from engine import Phase, Piece, Refusal, Ruling, State, judge, turns
from engine.facts import Fact, Forgot, Matched, Played, Skipped, Took, WentOut, Won
from engine.hands import Hand
from engine.moves import Choose, Draw, Keep, Move, Place, SayIt


def as_told(state: State, piece: Piece) -> Ruling | Refusal | None:
    """The verdict if nothing has gone untold, or None if that cannot be assumed."""
    verdict = judge(state, Place(piece))
    if isinstance(verdict, Refusal) or state.phase is Phase.SHOW:
        return verdict
    if not state.rules.knows_hands:
        return None if state.unsure else verdict
    shown = state.holder(piece) is not None
    if not state.untold:
        return Ruling(replace(verdict.state, unsure=not shown), verdict.facts)
    is_a_draw = state.phase is Phase.DRAWN or state.turn == state.barn_seat
    return _on_estimates(state, piece) if shown or is_a_draw else None


def follow(state: State, piece: Piece, *, insist: bool = False) -> Ruling | Refusal:
    """The figure has replaced the door's. With `insist` it was played, whatever the rules say."""
    told = judge(state, Place(piece))
    if told is Refusal.NOT_IN_GAME:
        return told
    if told in (Refusal.ONLY_THE_DRAWN, Refusal.NOT_ASKED_FOR) and not insist:
        return told
    owed = _what_was_owed(state, piece)
    # Until a wild's colour is told, only another wild is known to match it.
    known_suit, state = state.suit, owed.state
    if state.phase is Phase.OVER:
        return owed
    if insist and piece.suit:
        state = replace(state, suit=piece.suit)
    if not state.fits(piece):
        return Refusal.NO_FIT
    if state.by_the_box:
        verdict = judge(state, Place(piece))
    elif state.rules.knows_hands:
        verdict = _from_known_hands(state, piece, known_suit, insist=insist)
    else:
        verdict = _from_counted_hands(state, piece)
    return verdict.after(*owed.facts) if isinstance(verdict, Ruling) else verdict


def both_played(state: State, first: Piece, second: Piece, *, insist: bool) -> Ruling | None:
    """The table has played on from `first`, which the barn did not take."""
    one = follow(state, first, insist=True)
    if isinstance(one, Refusal) or not second.matches(first):
        return None
    if one.state.phase is Phase.OVER:
        return one
    two = follow(one.state, second, insist=insist)
    return two.after(*one.facts) if isinstance(two, Ruling) else None


def played_by(state: State, seat: int) -> State:
    """A grown-up says who played the card on the door. The seats before theirs have drawn."""
    known = state.rules.knows_hands
    if seat == state.turn:
        return replace(state, unsure=False) if known else state
    state = replace(state, finished=tuple(out for out in state.finished if out != seat))
    hand = state.hand(seat)
    state = state.with_hand(seat, hand.give(state.door) if hand.unseen and state.door else hand)
    if not state.hand(seat).count and (known or not hand.count):
        # The barn has been wrong about this hand, so it cannot know that this was the last card.
        state = state.with_hand(seat, Hand(unseen=1))
    way, passed = 1 if state.clockwise else -1, state.turn
    # The seat that was thought to have played still holds that card.
    state = state if known else turns.take(state, passed, 1)[0]
    while passed != seat:
        if passed not in (*state.finished, state.barn_seat):
            state = turns.take(state, passed, 1)[0]
        passed = (passed - 1 + way) % len(state.hands) + 1
    return replace(state, turn=seat, uncalled=None, untold=known, unsure=False)


def with_none_shown(state: State) -> list[int]:
    return [seat for seat in state.in_play if not state.hand(seat).known]


def may_be_won(state: State) -> bool:
    return state.untold and bool(with_none_shown(state))


def won_by_the_last_play(state: State, play: Played | Matched | None) -> Ruling:
    """A press says so. A winner has no shown figure left, and is named only if that tells who."""
    bare = with_none_shown(state)
    if isinstance(play, Played):
        bare = [play.seat] if play.seat in bare else []
    seat = bare[0] if len(bare) == 1 else None
    if seat is None:
        return Ruling(replace(_by_the_box(state), phase=Phase.OVER), (Won(),))
    out = replace(state.with_hand(seat, Hand()), finished=(*state.finished, seat))
    if out.decided:
        out = replace(out, phase=Phase.OVER)
    elif out.turn == seat and out.phase in (Phase.TURN, Phase.DRAWN):
        out = turns.turn_after(out, seat)
    return Ruling(out, (WentOut(seat, place=len(out.finished)),))


def not_won(state: State) -> State:
    """The table has played on, so whoever went out last had more than the barn thought."""
    seat, finished, door = state.finished[-1], state.finished[:-1], state.door
    assert door
    state = replace(state.with_hand(seat, Hand(unseen=1)), finished=finished, turn=seat)
    if not state.rules.knows_hands:
        return _by_the_box(state)
    return turns.resolve(replace(state, untold=True), door).state


def _what_was_owed(state: State, piece: Piece) -> Ruling:
    """Supply the last play's missing steps. A seat that went out by them is the one fact kept."""
    news: tuple[Fact, ...] = ()
    if state.phase is Phase.SAY:
        said = _supplied(state, SayIt())
        state, news = said.state, tuple(f for f in said.facts if isinstance(f, WentOut))
    if state.phase is Phase.CHOOSE:
        # A wild on a wild does not tell which suit was chosen, and any will do to move the turn.
        state = _supplied(state, Choose(piece.suit or state.game.suits[0])).state
    if state.phase is Phase.DRAWN and state.holder(piece):
        state = _supplied(state, Keep()).state
    if state.phase is Phase.SHOW:
        state = replace(state, phase=Phase.TURN, untold=True)
    return Ruling(state, news)


def _from_known_hands(
    state: State, piece: Piece, known_suit: str | None, *, insist: bool
) -> Ruling | Refusal:
    holder, sure = state.holder(piece), not (state.unsure or insist)
    while holder and state.turn != holder:
        if sure and replace(state, suit=known_suit).playable:
            return Refusal.OUT_OF_TURN
        # The barn can hold only what it has been shown.
        drew = state if state.turn == state.barn_seat else turns.take(state, state.turn, 1)[0]
        state = replace(turns.turn_after(drew, state.turn), untold=True)
    if insist and not holder and state.turn == state.barn_seat:
        state = replace(turns.turn_after(state, state.turn), untold=True)
    return as_told(state, piece) or _by_anybody(state, piece)


def _by_anybody(state: State, piece: Piece) -> Ruling | Refusal:
    """It is counted against the playing seat, but the facts name nobody."""
    hand = state.hand(state.turn)
    if not hand.unseen and not state.left_to_draw:
        # By the estimates there is none to draw, so one of them must be too high.
        seat = next((seat for seat in state.seats if state.hand(seat).unseen), None)
        if seat is None:
            return Refusal.INSIDE
        state = state.with_hand(seat, state.hand(seat).give(piece))
    hand = replace(hand, unseen=max(hand.unseen, 1)).show(piece)
    verdict = _on_estimates(state.with_hand(state.turn, hand), piece)
    if isinstance(verdict, Refusal):
        return verdict
    unsure = replace(verdict.state, unsure=True)
    if unsure.names_turns:
        return Ruling(unsure, verdict.facts)
    nameless = (f for f in verdict.facts if not isinstance(f, Played | Took | Skipped))
    return Ruling(unsure, (Matched(piece), *nameless))


def _on_estimates(state: State, piece: Piece) -> Ruling | Refusal:
    """A child who plays what seems to be their last is taken to hold one more."""
    seat, shown = state.turn, state.holder(piece) is not None
    hand = state.hand(seat)
    if hand.count == 1 and state.fits(piece) and seat != state.barn_seat:
        state = state.with_hand(seat, replace(hand, unseen=hand.unseen + 1))
    verdict = judge(state, Place(piece))
    if isinstance(verdict, Refusal):
        return verdict
    uncalled = verdict.state.uncalled if seat == state.barn_seat else None
    after = replace(verdict.state, uncalled=uncalled, unsure=not shown)
    return Ruling(after, tuple(fact for fact in verdict.facts if not isinstance(fact, Forgot)))


def _from_counted_hands(state: State, piece: Piece) -> Ruling | Refusal:
    if not state.unsure and state.may_hold(state.turn, piece):
        return judge(state, Place(piece))
    if state.unsure or state.phase is not Phase.TURN or not state.left_to_draw:
        return judge(_by_the_box(state), Place(piece))
    drew = _supplied(state, Draw())
    verdict = judge(drew.state, Place(piece))
    if isinstance(verdict, Refusal):
        return verdict
    return Ruling(replace(verdict.state, unsure=True), verdict.facts)


def _by_the_box(state: State) -> State:
    hidden = replace(state, hands=(), last_counts=state.counts, inside=(), phase=Phase.TURN)
    return replace(hidden, untold=False, unsure=False, called=False, uncalled=None, helped=False)


def _supplied(state: State, move: Move) -> Ruling:
    ruling = judge(state, move)
    assert isinstance(ruling, Ruling)
    return ruling
