"""What the barn says about what has just happened."""

from collections.abc import Iterator, Sequence

from engine import Game, Phase, Refusal, State, facts, opponent
from engine.pieces import Action, Piece
from engine.turns import PENALTIES, Ruling
from firmware.messages.effects import Flash, Hush, Need, Occasion, Say, Signal, Sound, Words
from firmware.messages.practice import Cue, Mark
from firmware.speech import lines
from firmware.speech.naming import about, who
from firmware.speech.prompts import how_many, must_draw, prompt, still_to_show, what_fits
from hardware.lights import Pattern, SeatPattern

_PLACES = {1: lines.WINS, 2: lines.SECOND, 3: lines.THIRD}


def narrate(ruling: Ruling, before: State, instead: Words | None = None) -> Iterator[Signal]:
    """It ends with what comes next, or with the words that are given `instead`."""
    state = ruling.state
    plays = [n for n, f in enumerate(ruling.facts) if isinstance(f, facts.Played | facts.Matched)]
    # When the barn catches up with two plays at once, the first is old news.
    told = ruling.facts[plays[-1] :] if len(plays) > 1 else ruling.facts
    took = any(isinstance(fact, facts.Took) and fact.count for fact in told)
    for fact in told:
        if isinstance(fact, facts.Played | facts.Matched):
            yield from _cheer(fact, before, ruling, is_sure=len(plays) == 1)
        if isinstance(fact, facts.Took | facts.Skipped) and not state.names_turns:
            continue
        # Whoever has just been told to take some can hear for themselves who is next.
        if not (isinstance(fact, facts.Skipped) and took):
            yield from _tell(fact, state)
    if state.phase is Phase.OVER:
        yield Say(*_for_the_others(state))
    if state.calls_turns and opponent.own_move(state) is None:
        yield Say(*(instead or _what_next(ruling)))


def model_of(card: Piece) -> Say:
    return Say(lines.LISTEN, lines.THIS(card), occasion=Occasion.ASKED)


def narrate_mark(card: Piece, mark: Mark, *, echo: bool) -> Iterator[Signal]:
    if not mark.right:
        yield model_of(card)
    else:
        # A child who was given the sentence has only just heard it.
        again = echo and mark.cue is not Cue.MODEL
        yield Say(Sound.YES, *([lines.THIS(card)] if again else []))


def ask_for_the_door(game: Game, piece: Piece, *, after_a_misfit: bool) -> Say:
    """Children soon learn to put it back after a misfit. Any other time they need telling."""
    words = about(game, piece, lines.DOOR)
    if after_a_misfit:
        return Say(words[0], follow=True)
    return Say(*words, follow=True, occasion=Occasion.STUCK)


def retract(undone: Sequence[facts.Fact], state: State) -> Hush:
    told = (signal for fact in undone for signal in _tell(fact, state))
    return Hush(tuple(part for say in told if isinstance(say, Say) for part in say.parts))


def narrate_undo(undone: Sequence[facts.Fact], state: State) -> Iterator[Signal]:
    """Which pieces must go back where they came from, the last to move first."""
    yield retract(undone, state)
    yield Say(lines.UNDONE)
    for fact in reversed(undone):
        match fact:
            case facts.Played(seat):
                yield Say(lines.TAKE_BACK(who(state, seat)), news=True)
            case facts.Matched():
                yield Say(lines.TAKE_BACK_SOMEBODY, news=True)
            case facts.Drew(seat, count) | facts.Took(seat, count) if count:
                yield Say(lines.PUT_BACK(who(state, seat)), news=True)


def narrate_a_mistake(undone: Sequence[facts.Fact], state: State) -> Iterator[Signal]:
    """The barn takes back its own guess without a word, unless it made somebody take some."""
    yield retract(undone, state)
    for fact in undone:
        if isinstance(fact, facts.Took) and fact.count:
            yield Say(lines.PUT_BACK(who(state, fact.seat)), news=True)


def ask_to_count(last: Sequence[facts.Fact], state: State) -> Words:
    """After a power cut, a "take two" may never have been heard."""
    words: Words = []
    for fact in last:
        if isinstance(fact, facts.Took) and not state.rules.knows_hands:
            words += [lines.COUNT_YOURS(fact.seat), *how_many(state.hand(fact.seat).count)]
    return words


def narrate_refusal(refusal: Refusal, state: State) -> Iterator[Signal]:
    """What is said of a piece that must be taken back."""
    if refusal is Refusal.ALREADY_SHOWN:
        yield Say(lines.SEEN_THAT, *prompt(state), occasion=Occasion.STUCK)
        return
    yield Flash(Pattern.REFUSAL)
    match refusal:
        case Refusal.OUT_OF_TURN:
            draw = [lines.NO_MATCH_DRAW] if must_draw(state) else []
            yield Say(Sound.OOPS, lines.NOT_YOUR_TURN, *prompt(state), *draw)
        case Refusal.ONLY_THE_DRAWN:
            yield Say(Sound.OOPS, lines.ONLY_THE_DRAWN, *prompt(state), occasion=Occasion.STUCK)
        case Refusal.NOT_ASKED_FOR:
            yield Say(Sound.OOPS, lines.NOT_THAT_ONE, *prompt(state))
        case _:
            yield Say(Sound.OOPS, lines.NO_FIT, what_fits(state))


def _cheer(
    play: facts.Played | facts.Matched, before: State, ruling: Ruling, *, is_sure: bool
) -> Iterator[Signal]:
    piece, state = play.piece, ruling.state
    if before.wants_a_suit and not piece.wild:
        # Nobody told the barn the wild's colour, so it cannot know that this is a match.
        yield Say() if state.calls_turns or state.game.is_of_cards else Say(lines.THIS(piece))
        return
    # For a picture card the chime is kept for its sentence.
    yield Say() if state.phase is Phase.SAY else Say(Sound.YES)
    if isinstance(play, facts.Matched):
        yield Flash(SeatPattern.MATCH)
    if is_sure:
        yield from _notice_the_match(piece, before, ruling)


def _notice_the_match(piece: Piece, before: State, ruling: Ruling) -> Iterator[Signal]:
    """A play is named only if it brings no other news. A picture card is the child's to say."""
    game, old = before.game, before.door
    plain = not piece.wild and game.action_of(piece) is Action.PLAIN
    if not (plain and old) or game.is_of_cards or ruling.state.phase is Phase.OVER:
        return
    seen = list(filter(None, (old, before.let_be)))
    if any(piece.kind == other.kind for other in seen):
        yield Say(lines.SAME_KIND(piece))
    elif before.calls_turns:
        # Where the turn must be called as well, there is time only for the better remark.
        yield Say(lines.SAME_SUIT(piece)._replace(need=Need.EXTRA))
    elif piece.suit in (before.suit, *(other.suit for other in seen)):
        yield Say(lines.SAME_SUIT(piece))


def _for_the_others(state: State) -> Words:
    others = [seat for seat in state.in_play if seat != state.barn_seat]
    if not (others and state.finished):
        return []
    return [lines.WELL_PLAYED(others[0]) if len(others) == 1 else lines.WELL_PLAYED_ALL]


def _what_next(ruling: Ruling) -> Words:
    state = ruling.state
    match ruling.facts:
        # After these the same seat knows what to do.
        case [facts.Called()] if state.called or state.phase is Phase.CHOOSE:
            return []
        case [facts.Helped()]:
            return []
        case [facts.Shown(seat)] if seat == state.showing:
            return [still_to_show(state, seat)]
    if state.phase in (Phase.TURN, Phase.CHOOSE) and not state.names_turns:
        return []
    return prompt(state)


def _tell(fact: facts.Fact, state: State) -> Iterator[Signal]:
    match fact:
        case facts.Opened(piece) if state.rules.echo or not state.game.has_sentence(piece):
            yield Say(lines.THIS(piece))
        case facts.Shown(seat, piece) if seat == state.showing and state.door is None:
            # A greeting is not said twice in one hand, nor while the next child waits to be asked.
            is_new = sum(other.kind == piece.kind for other in state.hand(seat).known) == 1
            yield Say(*([lines.HELLO(piece.kind)] if is_new and not state.game.is_of_cards else []))
        case facts.Drew(count=0) | facts.Took(count=0):
            yield Say(lines.NONE_TO_DRAW)
        case facts.Drew() if state.phase is Phase.DRAWN:
            yield Say(lines.DRAW)
        case facts.Kept(seat) if seat == state.barn_seat:
            yield Say(lines.KEEP_FOR_ME)
        case facts.Kept(piece=piece):
            yield Say(lines.KEEP_UNFIT if piece else lines.KEEP)
        case facts.Took(seat, count):
            yield Say(lines.TAKE(count, who(state, seat)), news=True)
        case facts.Skipped(seat):
            yield Say(lines.SKIPPED(who(state, seat)))
        case facts.Chose(seat, suit) if seat and seat == state.barn_seat:
            yield Say(lines.CHOSE(suit), occasion=Occasion.STUCK)
        case facts.Chose(suit=suit):
            # The table has only just heard it offered.
            yield Say(Sound.YES, lines.CHOSE(suit))
        case facts.Reversed():
            yield Say(lines.REVERSED)
        case facts.Helped(piece):
            yield Say(lines.THIS(piece), occasion=Occasion.ASKED)
            yield Say(lines.YOUR_GO)
        case facts.Forgot(seat) if seat != state.barn_seat:
            yield Say(lines.REMEMBER(state.game))
        case facts.Called() | facts.Forgot():
            yield Say(lines.CALL(state.game), Sound.YES)
        case facts.Caught(seat):
            yield Flash(Pattern.CATCH)
            yield Say(Sound.CAUGHT, lines.CAUGHT(who(state, seat)))
        case facts.WentOut(seat, place):
            yield Flash(Pattern.WIN)
            yield Say(Sound.FANFARE, _PLACES.get(place, lines.OUT)(who(state, seat)), news=True)
        case facts.Fixed():
            yield Say(lines.FIXED)
        case facts.Matched(piece):
            yield from _tell_the_next_player(piece, state)
        case facts.Won():
            yield from narrate_a_win()


def narrate_a_win() -> Iterator[Signal]:
    """The cheer for hidden hands, where nobody knows who has won."""
    yield from (Flash(Pattern.WIN), Flash(SeatPattern.WIN))
    yield Say(Sound.FANFARE, lines.WINS_SOMEBODY, news=True)


def _tell_the_next_player(piece: Piece, state: State) -> Iterator[Signal]:
    action = state.game.action_of(piece)
    if piece.wild:
        ask = lines.CHOOSE(state.game) if state.game.is_of_cards else lines.WILD_SHOUT
        yield Say(ask, lines.SHOW_A_POT)
    if action in PENALTIES:
        yield Say(lines.TAKE_NEXT(PENALTIES[action]), news=True)
    if action is not Action.PLAIN:
        yield Say(lines.REVERSED if action is Action.REVERSE else lines.SKIPPED_NEXT, news=True)
