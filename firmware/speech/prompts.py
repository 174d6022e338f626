"""What the barn says about what comes next."""

from collections.abc import Sequence

from engine import Game, Phase, State, opponent
from firmware.messages.effects import Phrase, Words
from firmware.speech import lines
from firmware.speech.naming import about, who


def prompt(state: State) -> Words:
    if state.by_the_box or (state.phase is Phase.TURN and not state.names_turns):
        return [what_fits(state)]
    turn = lines.TURN(who(state, state.turn))
    match state.phase:
        case Phase.TURN if state.turn == state.barn_seat:
            wanted = opponent.wanted(state)
            ask = about(state.game, wanted, lines.PLAY_MINE) if wanted else [lines.DRAW_FOR_ME]
            return [turn, *ask]
        case Phase.TURN:
            return [turn, *(how_many(state.hand(state.turn).count) if _can_count(state) else [])]
        case Phase.DRAWN:
            return [lines.SHOW_DRAWN]
        case Phase.CHOOSE:
            whose: Words = [turn] if state.chooser_plays else []
            return [*whose, lines.CHOOSE(state.game), lines.SHOW_A_POT, lines.HOW_TO_CHOOSE]
        case Phase.SAY:
            return [lines.SAY_IT]
        case Phase.SHOW if seat := state.showing:
            hello = _say_hello(state.game) if state.door is None else []
            return [lines.SHOW_HAND(who(state, seat)), *hello, still_to_show(state, seat)]
        case Phase.SHOW:
            return [lines.OPEN_NOW]
        case Phase.OVER:
            return [lines.PLAY_AGAIN]


def nudge(state: State) -> Words:
    """For a table that has gone quiet."""
    if state.phase is Phase.TURN and not state.names_turns:
        return [what_fits(state), lines.CANT_PLAY]
    return [*prompt(state), *([lines.NO_MATCH_DRAW] if must_draw(state) else [])]


def must_draw(state: State) -> bool:
    """Whether the barn knows that the child who is to play has no match."""
    if not (state.rules.knows_hands and state.names_turns and state.phase is Phase.TURN):
        return False
    stuck = not (state.playable or state.hand(state.turn).unseen) and state.left_to_draw > 0
    return stuck and state.turn != state.barn_seat


def reminder(state: State, asked_before: int = 0) -> Words:
    """With known hands, each reminder in a turn gives more away than the last."""
    turn = lines.TURN(who(state, state.turn))
    if state.phase is Phase.DRAWN:
        return [turn, lines.SHOW_DRAWN, what_fits(state)]
    if state.phase is not Phase.TURN or state.turn == state.barn_seat:
        return prompt(state)
    if not state.rules.knows_hands:
        return [turn, what_fits(state), lines.HOLD_TO_DRAW]
    if asked_before == 0:
        return [turn, what_fits(state), *([lines.NO_MATCH_DRAW] if must_draw(state) else [])]
    if not state.playable:
        return (
            [lines.NO_MATCH_DRAW] if state.left_to_draw else [lines.HINT_NONE, lines.HOLD_TO_DRAW]
        )
    if asked_before == 1:
        return [lines.HINT_SOME, what_fits(state)]
    return about(state.game, min(state.playable, key=lambda piece: piece.wild), lines.HINT)


def recap(state: State) -> Words:
    """What the door should show and whose move it is, for a table that has lost track."""
    if state.door is None:
        return prompt(state)
    door = state.let_be or state.door
    chosen = [lines.CHOSE(state.suit)] if door.wild and state.suit else []
    if state.by_the_box or (state.phase is not Phase.OVER and not state.names_turns):
        return [*about(state.game, door, lines.DOOR), *chosen]
    unsaid = state.phase is not Phase.TURN and state.phase is not Phase.SHOW
    whose = [lines.TURN(who(state, state.turn))] if unsaid and not state.chooser_plays else []
    return [*about(state.game, state.door, lines.DOOR), *chosen, *whose, *prompt(state)]


def what_fits(state: State) -> Phrase:
    """A misfit that the table has let be is what the children see on the door."""
    door = state.let_be or state.door
    if door and not door.wild:
        return lines.FIT_CARD if state.game.listed else lines.FIT(door)
    if state.suit:
        return lines.FIT_SUIT(state.suit)
    return lines.FIT_CARD if state.game.is_of_cards else lines.FIT_SHOUTED


def still_to_show(state: State, seat: int) -> Phrase:
    unseen = state.hand(seat).unseen
    return lines.MORE(unseen) if unseen <= lines.LARGEST_HAND else lines.MORE_MANY


def how_to_deal(games: Sequence[Game]) -> Words:
    sizes = [
        (lines.DEAL if game is games[0] else lines.OR_DEAL)(game.noun, game.hand_size)
        for game in games[:2]
        if game.hand_size <= lines.LARGEST_HAND
    ]
    rules = games[0].rules
    opening = (
        [lines.SHOW_HAND(1), *_say_hello(games[0])] if rules.knows_hands else [lines.HOW_TO_OPEN]
    )
    return [*sizes, *([lines.DEAL_ME_IN] if rules.barn_plays else []), *opening]


def _say_hello(game: Game) -> Words:
    """Showing the deal is a game, in which each child's animals say hello."""
    return [] if game.is_of_cards else [lines.SAY_HELLO]


def _can_count(state: State) -> bool:
    return not (state.untold or (state.unsure and not state.rules.knows_hands))


def how_many(count: int) -> Words:
    if count == 1:
        return [lines.HAVE_ONE]
    return [lines.HAVE(count)] if 1 < count <= lines.LARGEST_NUMBER else []
