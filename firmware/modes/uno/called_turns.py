"""A game in which the turns are called: turning touches into moves for the referee."""

from dataclasses import replace

from msgspec import structs

from engine import Phase, Piece, Refusal, Ruling, judge, moves, opponent
from firmware.messages import requests as asked
from firmware.messages.effects import Hush, Occasion, Pause, Phrase, Say, Sound, Words
from firmware.messages.memory import Bookmark, Entry, Talk, Undone, rewriting
from firmware.messages.practice import Cue, Mark, Speaker
from firmware.messages.status import Details, Status
from firmware.modes.base import NOTHING_TO_MARK, Become, CarryOn, Declined, Effects, Message, Switch
from firmware.modes.door import Landing
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.modes.uno import following
from firmware.modes.uno.after_a_win import AfterAWin
from firmware.modes.uno.calls import Burst, Calls, Meaning
from firmware.modes.uno.pots import only_say, pots_on_offer
from firmware.modes.uno.reading_the_door import AtTheDoor
from firmware.modes.uno.refereeing import Refereeing
from firmware.modes.uno.showing import Showing
from firmware.modes.uno.win_question import LastOneQuestion
from firmware.speech import lines
from firmware.speech.naming import who
from firmware.speech.narration import (
    ask_for_the_door,
    ask_to_count,
    narrate,
    narrate_a_mistake,
    narrate_mark,
    narrate_refusal,
)
from firmware.speech.prompts import nudge, prompt, recap, reminder
from hardware.clock import NEVER
from hardware.gestures import Gesture, Motion
from hardware.reader.presence import Stayed

# What a piece is told that was only held up while the last play still owed something.
TOO_SOON = {
    Refusal.CHOOSE_FIRST: lines.CHOOSE_FIRST,
    Refusal.SAY_FIRST: lines.SAY_FIRST,
    Refusal.SHOW_FIRST: lines.SHOW_FIRST,
}


class CalledTurns(Refereeing):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._calls = Calls(table.timings)
        self._door = AtTheDoor(table.door, table.timings, self.record)
        self._showing = Showing(table.timings)
        self._offer: str | None = None
        # The help that this turn has had so far.
        self._reminders = 0
        self._told_of_a_fit = False
        self._refused = False
        # The entry that the latest landing made, in case that was only a read through the wall.
        self._followed: Entry | None = None
        self._burst = Burst()
        self._question = LastOneQuestion(table)

    @property
    def status(self) -> Status:
        status = Status.of(self.state)
        return structs.replace(status, offer=self._offer) if self._offer else status

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.record.game, minutes=self._minutes if self.state.rules.minutes else 0)

    @property
    def details(self) -> Details:
        to_mark = self._door.unplayed_card(self.state) or super().details.to_mark
        return Details(to_mark=to_mark, marked=self._marks.latest_on(self.record))

    @property
    def _minutes(self) -> int:
        return int((self.table.now - self.table.began_at) // 60)

    @property
    def patience(self) -> float:
        timings = self.table.timings
        return timings.remind_drawn if self.state.phase is Phase.DRAWN else timings.remind

    @property
    def _offer_ends_at(self) -> float:
        """The suit on offer is chosen once the button has been left alone."""
        return self.table.presses.idle_since + self.table.timings.choose if self._offer else NEVER

    @property
    def deadline(self) -> float:
        return min(self._question.yes_at, self._question.due_at, self._offer_ends_at)

    def prompt(self) -> Words:
        return prompt(self.state)

    def reminder(self, given_before: int) -> Words:
        if following.may_be_won(self.state) and not given_before:
            return [self._question.ask(lines.PRESS_IF_WON)]
        return nudge(self.state)

    def recap(self) -> Words:
        return [*ask_to_count(self.record.entries[-1].facts, self.state), *recap(self.state)]

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._offer = None
        yield from super().begin(*first)

    def handle(self, message: Message) -> Effects | None:
        match message:
            case asked.Make(move):
                return self._make(move)
            case CarryOn():
                return self._carry_on()
        return super().handle(message)

    def _arrived(self, piece: Piece | None) -> Effects:
        self._question.yes_at = NEVER
        if not (piece and self._may_be_inside(piece, self.table.now)):
            self._calls.landing(self.table.now)
            yield from super()._arrived(piece)

    def _stayed(self, tag: Stayed) -> Effects:
        yield from super()._stayed(tag)
        yield from self._ask_back()

    def _piece_stayed(self, piece: Piece, since: float) -> Effects:
        if redealt := self._showing.with_one_more(self.record, piece):
            yield from rewriting([self.record], [redealt])
            yield from narrate(Ruling(self.state, redealt.entries[-1].facts), self.state)
            return
        if self._offer and judge(self.state, moves.Place(piece)) is Refusal.CHOOSE_FIRST:
            yield from self._make(moves.Choose(self._offer))
        if not self.table.on_screen:
            verdict = self._door.stayed(self.record, piece, since)
        elif self._door.may_be_tumbling_in(piece, self.state, since):
            verdict = None
        else:
            # The screen knows who tapped, so there nothing is guessed.
            verdict = judge(self.state, moves.Place(piece))
        if verdict:
            yield from self._rule_on(piece, since, verdict)

    def watch(self) -> Effects:
        question = self._question
        if question.has_been_answered():
            yield from self._win()
            return
        if self.table.now >= question.due_at:
            yield Say(question.ask(lines.PRESS_IF_WON))
        if self._door.was_only_a_glimpse() and self._followed is self.record.entries[-1]:
            yield from self._take_back(self.record.entries[-1:])
        if not self.table.on_screen and (landing := self._door.landing()):
            yield from self._land(landing)
        if self._offer and self.table.now >= self._offer_ends_at:
            offer, self._offer = self._offer, None
            yield from self._make(moves.Choose(offer))
            yield from self._ask_back()

    def _left(self, piece: Piece | None) -> Effects:
        if piece and piece in self._door.newcomers:
            yield from self._only_held_up(piece, self._door.newcomers.pop(piece))
        if piece == self.state.door:
            yield from self._ask_back()
        elif self.state.phase is Phase.TURN and self._door.was_only_shown(piece, self.state):
            # It was likely drawn without the hold.
            yield Say(lines.DREW_THAT, follow=True)

    def _paint(self, colour: str) -> Effects:
        last = self.record.entries[-1]
        # A tap may have been the call, or only for fun, so the first pot overrules its colour.
        tapped = type(last.move) is moves.Choose and not last.by_barn
        state = self.record.entries[-2].state if tapped else self.state
        if not (move := pots_on_offer(self.table.catalogue, state).get(colour)):
            yield only_say(colour, self.state)
            return
        yield from self._take_back((last,)) if tapped else ()
        yield Hush(tuple(map(lines.OFFER, state.game.suits)))
        if self.manner.talk is Talk.BRIEF:
            # A tapped colour has just been heard, so at this level the narration leaves it out.
            yield Say(lines.CHOSE(move.suit), occasion=Occasion.STUCK)
        yield from self._make(move)

    def _released(self, gesture: Gesture) -> Effects:
        self._burst.note(gesture)
        self._question.yes_at = NEVER
        is_an_answer = self._question.is_answered_by(gesture) and self.state.phase is not Phase.SAY
        if following.may_be_won(self.state) and gesture.motion is Motion.LATE_HOLD:
            # As by the box, a winner who holds the button down need not wait to be asked.
            yield from self._win()
        elif not is_an_answer or gesture.motion is Motion.LONG_HOLD:
            yield from super()._released(gesture)
        elif not self._burst.is_mashing:
            self._question.answered(self.table.door.visit_of(self.state.door))

    def _tap(self, gesture: Gesture) -> Effects:
        if self.state.phase is Phase.SAY:
            yield from self._mark(Mark(right=True), Speaker())
            return
        just_in_time = self._calls.just_in_time(self.state, gesture)
        if just_in_time:
            yield from self._make(moves.LateCall())
        if self.state.phase is Phase.CHOOSE:
            yield from self._offer_next_suit()
        elif not just_in_time:
            yield from self._tap_in_turn(gesture)

    def _mark(self, mark: Mark, speaker: Speaker) -> Effects:
        """The card counts however it was said: a game is no test."""
        if speaker != Speaker() and (card := self._door.unplayed_card(self.state)):
            # A grown-up who says who spoke has overruled the barn.
            yield from self._door.not_sent_back(self.record)
            verdict = following.follow(self.state, card, insist=True)
            yield from self._rule_on(card, self.table.now, verdict)
        before = self.state
        if before.phase is not Phase.SAY or before.door is None:
            yield NOTHING_TO_MARK
            return
        move = moves.SayIt(helped=mark.cue is not Cue.NONE)
        given = Mark(mark.right, Cue.MODEL) if before.helped else mark
        yield self._marks.keep(self.record, given, speaker)
        yield from narrate_mark(before.door, given, echo=before.rules.echo)
        self._calls.said(self.table.now)
        seat = self._marks.seat_of(speaker)
        is_a_child = seat in before.seats and seat != before.barn_seat
        ruling = judge(following.played_by(before, seat) if seat and is_a_child else before, move)
        assert isinstance(ruling, Ruling)
        yield from self._accept(move, ruling)
        yield from self._ask_back()

    def _hold(self) -> Effects:
        state = self.state
        match state.phase:
            case _ if state.unsure and not state.rules.knows_hands:
                # The figure that came back out of the barn had indeed been drawn.
                yield self.record.entry_for(moves.Draw(), Ruling(replace(state, unsure=False)))
                yield Say(Sound.YES, *self.prompt())
            case Phase.TURN if state.turn == state.barn_seat or not state.names_turns:
                yield Say(*self.prompt())
            case Phase.TURN if state.playable and not self._told_of_a_fit:
                self._told_of_a_fit = True
                yield Say(lines.HINT_SOME, lines.DRAW_ANYWAY)
            case Phase.TURN:
                yield from self._make(moves.Draw())
            case Phase.DRAWN:
                yield from self._make(moves.Keep())
            case Phase.SAY:
                yield from self._make(moves.Help())
            case Phase.CHOOSE if self._offer:
                yield from self._make(moves.Choose(self._offer))
            case _:
                yield from self._remind()
        if self.state is not state:
            yield from self._ask_back()

    def _carry_on(self) -> Effects:
        if move := opponent.own_move(self.state):
            if isinstance(move, moves.SayIt) and self.state.door:
                yield Say(lines.THIS(self.state.door))
            yield from self._make(move, by_barn=True)

    def _tap_in_turn(self, gesture: Gesture) -> Effects:
        state = self.state
        match self._calls.read(state, gesture):
            case Meaning.CALL:
                yield from self._make(moves.Call())
            case Meaning.ASK_IF_CAUGHT if state.uncalled:
                yield Say(lines.ASK_CATCH(who(state, state.uncalled)))
            case Meaning.CATCH:
                yield from self._make(moves.Catch())
            case Meaning.CHEER:
                yield Say(lines.CALL(state.game), Sound.YES)
            case Meaning.REMINDER:
                yield Say(*reminder(state, self._reminders), occasion=Occasion.STUCK)
                self._reminders += 1

    def _offer_next_suit(self) -> Effects:
        suits = self.state.game.suits
        # Taps that race past every suit are mashing, so the suit that they leave is not enforced.
        self._door.tells_all &= self._burst.count <= len(suits)
        yield Hush(tuple(map(lines.OFFER, suits)))
        self._offer = suits[(suits.index(self._offer) + 1) % len(suits) if self._offer else 0]
        yield Say(lines.OFFER(self._offer), news=True)
        # A child who is tapping through to their colour need not hear each one on the way.
        yield Pause(0.35)

    def _make(self, move: moves.Move, *, by_barn: bool = False) -> Effects:
        verdict = judge(self.state, move)
        if isinstance(verdict, Ruling):
            yield from self._accept(move, verdict, by_barn=by_barn)

    def _land(self, landing: Landing) -> Effects:
        piece, self._followed = landing.piece, None
        is_the_deal = self.state.door in (None, piece) and not self.record.last_play
        if self.state.rules.knows_hands and is_the_deal and piece in self.state.game.pieces:
            self._showing.note(landing)
            if game := self._showing.by_the_box(self.record):
                yield Undone(game.game, 1)
                yield from game.entries
                yield from (Hush(), Switch.GAME, Say(lines.JUST_PLAY, news=True))
                return
        if not (reading := self._door.read(self.record, landing)):
            return
        if reading.mistaken:
            yield from self._take_back(reading.mistaken)
        if reading.verdict is Refusal.ON_THE_DOOR:
            yield Say(*self.prompt())
        elif isinstance(reading.verdict, Ruling) and self._may_be_inside(piece, landing.since):
            # It got no sound when it came.
            yield self.table.sound_of(piece)
        step = len(self.record.entries)
        yield from self._rule_on(piece, landing.since, reading.verdict)
        self._followed = next(iter(self.record.entries[step:]), None)
        yield from self._ask_back()

    def _take_back(self, entries: tuple[Entry, ...]) -> Effects:
        self._offer = None
        self._question.drop()
        yield Undone(self.record.game, entries[0].step)
        yield from narrate_a_mistake([f for entry in entries for f in entry.facts], self.state)

    def _rule_on(self, piece: Piece, since: float, verdict: Ruling | Refusal) -> Effects:
        before = self.state
        if isinstance(verdict, Refusal):
            yield from self._refuse(piece, verdict)
            return
        if verdict.state.door == piece:
            self._door.played_on(before.door)
            self._calls.landed(since)
            self._burst = Burst()
            self._marks.landed(piece, since)
        elif before.phase is Phase.TURN and before.playable and not self._told_of_a_fit:
            yield Say(lines.HAD_A_FIT)
        yield from self._accept(moves.Place(piece), verdict)

    def _only_held_up(self, piece: Piece, refusal: Refusal | None) -> Effects:
        """The figure has gone again without replacing the door's."""
        state = self.state
        if refusal and refusal is judge(state, moves.Place(piece)):
            yield from self._refuse(piece, refusal)
        elif refusal is None and state.untold and not state.unsure:
            # Somebody may have drawn it, and the barn cannot tell who.
            yield self.record.entry_for(moves.Place(piece), Ruling(replace(state, unsure=True)))

    def _win(self) -> Effects:
        won = following.won_by_the_last_play(self.state, self.record.last_play)
        yield from self._accept(moves.Win(), won)

    def _accept(self, move: moves.Move, ruling: Ruling, *, by_barn: bool = False) -> Effects:
        before = self.state
        yield self.record.entry_for(move, ruling, by_barn=by_barn)
        if isinstance(move, moves.Choose | moves.Place):
            self._offer = None
        if not isinstance(move, moves.Call | moves.LateCall | moves.Catch):
            self._reminders, self._told_of_a_fit, self._refused = 0, False, False
        yield from narrate(ruling, before, instead=self._question_after(move))
        limit = before.rules.minutes
        is_out_of_time = limit and self._minutes >= limit
        if is_out_of_time and isinstance(judge(self.state, moves.TimeUp()), Ruling):
            yield from self._end(by_barn=True)
        elif self.state.phase is Phase.OVER:
            after = Idle(self.table, self.state.game, self.record)
            # The screen and the barn's own hand leave no doubt of a win.
            certain = self.table.on_screen or self.state.barn_seat in self.state.finished[-1:]
            yield Become(after if certain else AfterAWin(self.table, self.record))
        elif self.state.by_the_box:
            yield from (Switch.GAME, Say(lines.LOST_COUNT, lines.JUST_PLAY, news=True))
        else:
            yield from self._carry_on()

    def _end(self, *, by_barn: bool = False) -> Effects:
        if isinstance(end := judge(self.state, moves.TimeUp()), Refusal):
            yield Declined("answer-cannot-end")
            return
        yield self.record.entry_for(moves.TimeUp(), end, by_barn=by_barn)
        yield Hush((lines.TURN(self.state.turn),))
        yield Say(Sound.FANFARE, lines.TIME_UP, lines.WELL_PLAYED_ALL)
        yield Become(Idle(self.table, self.state.game, self.record))

    def _question_after(self, move: moves.Move) -> Words:
        """What the barn must ask about the last play, in place of saying whose turn it is."""
        state = self.state
        if isinstance(move, moves.Place | moves.Draw | moves.Keep | moves.Win):
            self._question.drop()
        is_a_play = isinstance(move, moves.Place) and move.piece == state.door
        if state.phase is Phase.OVER or not (is_a_play or isinstance(move, moves.SayIt)):
            return []
        if state.unsure and not state.rules.knows_hands:
            return [lines.DID_YOU_DRAW] if isinstance(move, moves.Place) else []
        if state.untold and state.phase is not Phase.SAY:
            return self._question.after(self.record)
        return []

    def _refuse(self, piece: Piece, refusal: Refusal) -> Effects:
        match refusal:
            case Refusal.ON_THE_DOOR | Refusal.INSIDE:
                pass
            case Refusal.NOT_IN_GAME:
                yield Say(lines.UNKNOWN)
            case _ if refusal in TOO_SOON:
                yield Say(TOO_SOON[refusal])
            case _:
                self._refused = True
                yield from narrate_refusal(refusal, self.state)
                self._door.refused(piece, self.state)

    def _may_be_inside(self, piece: Piece, since: float) -> bool:
        state = self.state
        return state.only_inside(piece) or self._door.may_be_tumbling_in(piece, state, since)

    def _ask_back(self) -> Effects:
        if self.state.door and self._door.shows_the_wrong_piece(self.state):
            yield ask_for_the_door(self.state.game, self.state.door, after_a_misfit=self._refused)
