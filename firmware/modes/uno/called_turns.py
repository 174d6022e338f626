"""A game in which the turns are called: turning touches into moves for the referee."""

from msgspec.structs import replace

from engine import judge, opponent
from engine.moves import Call, Catch, Choose, Draw, Help, Keep, LateCall, Move, Place, SayIt, TimeUp
from engine.pieces import Piece
from engine.refusals import Refusal
from engine.state import Phase, State
from engine.turns import Ruling
from firmware.messages.effects import Hush, Occasion, Pause, Phrase, Say, Sound, Words
from firmware.messages.memory import Bookmark, Record
from firmware.messages.practice import Cue, GameTry, Mark
from firmware.messages.status import Status
from firmware.modes.base import Become, Effects, Mode
from firmware.modes.door import Bystanders
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.modes.uno.calls import Calls, Meaning
from firmware.speech import lines
from firmware.speech.naming import who
from firmware.speech.narration import (
    ask_for_the_door,
    ask_to_count,
    narrate,
    narrate_mark,
    narrate_refusal,
)
from firmware.speech.prompts import prompt, recap, reminder
from hardware.clock import NEVER
from hardware.gestures import Gesture
from hardware.reader.presence import Stayed

# What a piece that has to wait is told.
WAIT_FOR = {
    Phase.TURN: lines.DID_YOU_DRAW,
    Phase.DRAWN: lines.DID_YOU_DRAW,
    Phase.CHOOSE: lines.CHOOSE_FIRST,
    Phase.SAY: lines.SAY_FIRST,
    Phase.SHOW: lines.SHOW_FIRST,
}


class CalledTurns(Mode):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._calls = Calls(table.timings)
        self._bystanders = Bystanders(table.door, table.timings.just_inside)
        self._offer: str | None = None
        # The help that this turn has had so far.
        self._reminders = 0
        self._told_of_a_fit = False
        self._refused = False
        self._primed = False
        self._landed_at = -NEVER

    @property
    def record(self) -> Record:
        assert self.table.record
        return self.table.record

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def heeds_tokens(self) -> bool:
        return False

    @property
    def status(self) -> Status:
        status = Status.of(self.state)
        return replace(status, offer=self._offer) if self._offer else status

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.record.game, minutes=self._minutes if self.state.rules.minutes else 0)

    @property
    def _minutes(self) -> int:
        return int((self.table.now - self.table.began_at) // 60)

    @property
    def patience(self) -> float:
        timings = self.table.timings
        return timings.remind_drawn if self.state.phase is Phase.DRAWN else timings.remind

    @property
    def time_limit(self) -> float:
        return self.table.timings.choose if self._offer else NEVER

    def prompt(self) -> Words:
        return prompt(self.state)

    def recap(self) -> Words:
        return [*ask_to_count(self.record.entries[-1].facts, self.state), *recap(self.state)]

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._offer = None
        yield from super().begin(*first)

    def arrived(self, piece: Piece | None) -> Effects:
        now = self.table.now
        if not (piece and (self.state.only_inside(piece) or self._is_tumbling_in(piece, now))):
            self._calls.landing(now)
            yield from super().arrived(piece)

    def stayed(self, tag: Stayed) -> Effects:
        yield from super().stayed(tag)
        yield from self._ask_back()

    def piece_stayed(self, piece: Piece, since: float) -> Effects:
        if self._is_tumbling_in(piece, since):
            return
        if self._offer and judge(self.state, Place(piece)) is Refusal.CHOOSE_FIRST:
            yield from self.make(Choose(self._offer))
        before = self.state
        verdict = judge(before, Place(piece))
        if isinstance(verdict, Refusal):
            yield from self._refuse(piece, verdict)
        elif verdict.state.door == piece:
            self._bystanders.played_on(before.door)
            self._calls.landed(since)
            self._primed = self.table.has_primed(piece, self._landed_at)
            self._landed_at = since
            yield from self._accept(Place(piece), verdict)
        else:
            self._bystanders.turn_away(piece)
            if before.phase is Phase.TURN and before.playable and not self._told_of_a_fit:
                yield Say(lines.HAD_A_FIT)
            yield from self._accept(Place(piece), verdict)
            if before.phase is Phase.SHOW and self.state.phase is Phase.TURN:
                yield from self._judge_waiting()

    def left(self, piece: Piece | None) -> Effects:
        if piece == self.state.door:
            yield from self._see_to_the_door()
        elif self.state.phase is Phase.TURN and self._bystanders.was_only_shown(piece, self.state):
            # It was likely drawn without the hold.
            yield Say(lines.DREW_THAT, follow=True)

    def tap(self, gesture: Gesture) -> Effects:
        if self.state.phase is Phase.SAY:
            yield from self.mark(Mark(right=True))
            return
        just_in_time = self._calls.just_in_time(self.state, gesture)
        if just_in_time:
            yield from self.make(LateCall())
        if self.state.phase is Phase.CHOOSE:
            yield from self._offer_next_suit()
        elif not just_in_time:
            yield from self._tap_in_turn(gesture)

    def mark(self, mark: Mark) -> Effects:
        """The card counts however it was said: a game is no test."""
        before = self.state
        if before.phase is not Phase.SAY or before.door is None:
            yield from super().mark(mark)
            return
        move = SayIt(helped=mark.cue is not Cue.NONE)
        step, kind = self.record.entries[-1].step + 1, before.door.kind
        given = Mark(mark.right, Cue.MODEL) if before.helped else mark
        yield GameTry(
            self.record.game, step, before.turn, before.game_name, kind, given, self._primed
        )
        yield from narrate_mark(before.door, given, echo=before.rules.echo)
        self._calls.said(self.table.now)
        yield from self.make(move)
        yield from self._see_to_the_door()

    def hold(self) -> Effects:
        state = self.state
        match state.phase:
            case Phase.TURN if state.turn == state.barn_seat:
                yield Say(*self.prompt())
            case Phase.TURN if state.playable and not self._told_of_a_fit:
                self._told_of_a_fit = True
                yield Say(lines.HINT_SOME, lines.DRAW_ANYWAY)
            case Phase.TURN:
                yield from self.make(Draw())
            case Phase.DRAWN:
                yield from self.make(Keep())
            case Phase.SAY:
                yield from self.make(Help())
            case Phase.CHOOSE if self._offer:
                yield from self.make(Choose(self._offer))
            case _:
                yield from self.remind()
        if self.state is not state:
            yield from self._see_to_the_door()

    def time_out(self) -> Effects:
        yield from self.hold()

    def carry_on(self) -> Effects:
        if move := opponent.own_move(self.state):
            if isinstance(move, SayIt) and self.state.door:
                yield Say(lines.THIS(self.state.door))
            yield from self.make(move, by_barn=True)

    def _tap_in_turn(self, gesture: Gesture) -> Effects:
        state = self.state
        match self._calls.read(state, gesture):
            case Meaning.CALL:
                yield from self.make(Call())
            case Meaning.ASK_IF_CAUGHT if state.uncalled:
                yield Say(lines.ASK_CATCH(who(state, state.uncalled)))
            case Meaning.CATCH:
                yield from self.make(Catch())
            case Meaning.REMINDER:
                yield Say(*reminder(state, self._reminders), occasion=Occasion.STUCK)
                self._reminders += 1

    def _offer_next_suit(self) -> Effects:
        suits = self.state.game.suits
        yield Hush(tuple(map(lines.OFFER, suits)))
        self._offer = suits[(suits.index(self._offer) + 1) % len(suits) if self._offer else 0]
        yield Say(lines.OFFER(self._offer), news=True)
        # A child who is tapping through to their colour need not hear each one on the way.
        yield Pause(0.35)

    def make(self, move: Move, *, by_barn: bool = False) -> Effects:
        verdict = judge(self.state, move)
        if isinstance(verdict, Ruling):
            yield from self._accept(move, verdict, by_barn=by_barn)

    def _accept(self, move: Move, ruling: Ruling, *, by_barn: bool = False) -> Effects:
        before = self.state
        yield self.record.entry_for(move, ruling, by_barn=by_barn)
        if isinstance(move, Choose):
            self._offer = None
        if not isinstance(move, Call | LateCall | Catch):
            self._reminders, self._told_of_a_fit, self._refused = 0, False, False
        yield from narrate(ruling, before)
        limit = before.rules.minutes
        if (
            limit
            and self._minutes >= limit
            and isinstance(end := judge(self.state, TimeUp()), Ruling)
        ):
            yield self.record.entry_for(TimeUp(), end, by_barn=True)
            yield Hush((lines.TURN(self.state.turn),))
            yield Say(Sound.FANFARE, lines.TIME_UP, lines.WELL_PLAYED_ALL)
        if self.state.phase is Phase.OVER:
            yield Become(Idle(self.table, self.state.game, self.record))
        yield from self.carry_on()

    def _refuse(self, piece: Piece, refusal: Refusal) -> Effects:
        match refusal:
            case Refusal.ON_THE_DOOR:
                pass
            case Refusal.NOT_IN_GAME:
                yield Say(lines.UNKNOWN)
            case Refusal.CHOOSE_FIRST | Refusal.SAY_FIRST | Refusal.SHOW_FIRST | Refusal.INSIDE:
                self._bystanders.let_wait(piece)
                # While the door's piece stands, one from inside was likely read through the wall.
                if refusal is not Refusal.INSIDE or self._bystanders.waiting(self.state):
                    yield Say(WAIT_FOR[self.state.phase])
            case _:
                self._bystanders.turn_away(piece)
                self._refused = True
                yield from narrate_refusal(refusal, self.state)
                if refusal is Refusal.NO_FIT and not self.state.rules.knows_hands:
                    self._bystanders.refused(piece, self.state)

    def _is_tumbling_in(self, piece: Piece, since: float) -> bool:
        return self._bystanders.is_tumbling_in(piece, self.state, since)

    def _see_to_the_door(self) -> Effects:
        yield from self._judge_waiting()
        yield from self._ask_back()

    def _judge_waiting(self) -> Effects:
        piece = self._bystanders.waiting(self.state)
        if piece and self.state.phase in (Phase.TURN, Phase.DRAWN, Phase.SHOW):
            yield from self.piece_stayed(piece, self.table.now)

    def _ask_back(self) -> Effects:
        if self.state.door and self._bystanders.shows_the_wrong_piece(self.state):
            yield ask_for_the_door(self.state.game, self.state.door, after_a_misfit=self._refused)
