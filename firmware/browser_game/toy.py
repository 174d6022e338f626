"""What a page's touches mean. They are carried out one at a time, each in its own moment.

A touch moves a virtual tag or presses the virtual button, and the barn reads and judges as ever.
The screen knows which seat tapped, so it makes calls and catches directly.
"""

from collections import deque
from collections.abc import Iterator

from engine import Call, Catch, Choose, LateCall, Phase, Piece, State
from firmware.browser_game.layout import Layout, barns_piece, go_of, to_show
from firmware.messages.requests import Hold, Input, Make, Remind, Show, Touch, Undo, UndoSteps
from firmware.messages.status import Stage
from firmware.simulator.barn import TAP, VirtualBarn
from firmware.web.messages import Toys

# A movement yields the seconds to wait before its next part.
Movement = Iterator[float]

INSTANT = 0.05
# Long enough for a refused piece to be seen on the door.
REFUSED_FOR = 0.3

MOST_WAITING = 8
# Where a tap on the real button means what a child means by it. Elsewhere it would count
# players, step through the suits or start something new.
TAP_IN = (Stage.TURN, Stage.DRAWN, Stage.SAY, Stage.FIND, Stage.CARDS, Stage.DO, "copy")
# Where the page has a button for what a hold means.
HOLD_IN = (Stage.DRAWN, Stage.SAY, Stage.CARDS, Stage.DO, Stage.ENROL)


class PieceMover:
    def __init__(self, barn: VirtualBarn) -> None:
        self._barn = barn
        self.standing: Piece | None = None
        self.landing: Piece | None = None
        self._barns_door: str | None = None

    def follow(self) -> None:
        """After an undo or a new game, put the door as the barn asks."""
        barn = self._barn.snapshot
        status = barn.status
        if self.standing and self.standing not in self._barn.catalogue.pieces:
            self._stand(None)
        activity = barn.practice or barn.playtime
        if (
            (activity and not activity.over)
            or status.door != self._barns_door
            or status.phase is Stage.SETUP
        ):
            self._barns_door = status.door
            self._stand(self._barn.catalogue.piece(status.door) if status.door else None)

    def put(self, piece: Piece) -> Movement:
        """It is held beside the door's piece, and stays only if the barn takes it."""
        barn, uid = self._barn, self._barn.uid(piece)
        old = self.standing
        # In a pastime a figure is replaced only by one that has pushed it in.
        if piece == old or barn.snapshot.playtime:
            self._stand(None)
        self.landing = piece
        # To arrive again, a piece must first have been missed.
        while uid in barn.snapshot.in_range and barn.status.phase is not Stage.OFF:
            yield INSTANT
        barn.field.enter(uid)
        while uid not in barn.snapshot.in_range and barn.status.phase is not Stage.OFF:
            yield INSTANT
        yield barn.settings.reader.stay + 2 * INSTANT
        if barn.status.door == str(piece) or barn.status.phase in (Stage.IDLE, Stage.OVER):
            self._stand(piece)
        else:
            yield REFUSED_FOR
            barn.field.leave(uid)
            self._stand(old if old != piece else None)
        self.landing = None

    def _stand(self, piece: Piece | None) -> None:
        if piece == self.standing:
            return
        if self.standing:
            self._barn.field.leave(self._barn.uid(self.standing))
        if piece:
            self._barn.field.enter(self._barn.uid(piece))
        self.standing = piece


class Toy:
    def __init__(self, barn: VirtualBarn, seed: int, *, keeps: bool) -> None:
        self._barn = barn
        self._keeps = keeps
        self._layout = Layout(barn, seed)
        self._door = PieceMover(barn)
        self._waiting: deque[Touch] = deque(maxlen=MOST_WAITING)
        self._movement: Movement | None = None
        self._due = 0.0
        self._moment, self._moment_began = 0, 0.0

    @property
    def toys(self) -> Toys:
        return self._layout.toys(self._door.standing, self._door.landing, keeps=self._keeps)

    @property
    def busy(self) -> bool:
        """An undo must wait for now, or the move that is under way would land in another turn."""
        return self._movement is not None

    def hear(self, message: Input) -> None:
        if isinstance(message, Undo):
            self._ask(UndoSteps(self._layout.steps_back_to_a_choice(), message.seen, id=message.id))
        elif not isinstance(message, Touch):
            self._ask(message)
        elif message not in self._waiting:
            self._waiting.append(message)

    def wait(self, seconds: float) -> None:
        self._barn.wait(seconds)
        self._layout.follow()
        now = self._barn.clock.now()
        if (moment := self._layout.moment) != self._moment:
            self._moment, self._moment_began = moment, now
        if now < self._due:
            return
        movement = self._movement or self._next_movement()
        pause = next(movement, None)
        self._movement, self._due = (None, now) if pause is None else (movement, now + pause)

    def _next_movement(self) -> Movement:
        barn, layout = self._barn, self._layout
        self._door.follow()
        if not layout.wants_opening:
            self._show_all()
        # The barn leaves a child as long for a late call as another child would.
        its_time = barn.clock.now() >= self._moment_began + barn.settings.table.late_call
        own = barns_piece(barn.state, layout)
        if self._waiting:
            yield from self._move(self._waiting.popleft())
        elif its_time and barn.status.phase is Stage.TURN and own:
            yield from self._door.put(own)

    def _move(self, touch: Touch) -> Movement:
        layout, state = self._layout, self._barn.state
        in_time = touch.moment == layout.moment
        match touch.what:
            case "tap" if state and state.calls_turns and state.phase is not Phase.OVER:
                yield from self._moo_from(touch.seat, state, in_time=in_time)
            case _ if not in_time:
                pass
            case "tap" if not state and self._barn.status.phase in TAP_IN:
                yield from self._tap()
            case "put" if touch.piece in (pieces := {str(p): p for p in layout.touchable()}):
                yield from self._wait_for_the_question()
                yield from self._door.put(pieces[touch.piece])
            case "take" if layout.can_take and (
                layout.wants_opening or touch.seat == self._barn.status.turn
            ):
                yield from self._take()
            case "tap" | "take":
                self._ask(Remind())
            case "choose" if touch.suit:
                self._ask(Make(Choose(touch.suit)))
            case "hold" if self._barn.status.phase in HOLD_IN:
                self._ask(Hold())

    def _wait_for_the_question(self) -> Movement:
        """The barn ignores a piece just after an answer, but a touch on a new layout is meant."""
        barn, (_, answers, misses) = self._barn, go_of(self._barn.snapshot)
        if barn.status.phase is Stage.FIND and answers and not misses:
            yield max(0, self._moment_began + barn.settings.table.after_answer - barn.clock.now())

    def _moo_from(self, seat: int | None, state: State, *, in_time: bool) -> Movement:
        """Whoever forgot the call and whoever would catch them are in a race."""
        phase = self._barn.status.phase
        if seat is None or seat not in state.seats or seat == state.barn_seat:
            return
        if seat == state.uncalled and not (in_time and phase is Stage.SAY):
            self._ask(Make(LateCall()))
        elif not in_time:
            return
        elif state.uncalled and phase is Stage.TURN:
            if seat == state.turn and state.call_due:
                self._ask(Make(Call()))
            self._ask(Make(Catch()))
        elif seat == state.turn and phase in TAP_IN:
            yield from self._tap()
        else:
            self._ask(Remind())

    def _tap(self) -> Movement:
        self._barn.push(True)
        yield TAP
        self._barn.push(False)
        yield 2 * INSTANT

    def _take(self) -> Movement:
        opening = self._layout.wants_opening
        if not opening:
            self._ask(Hold())
        self._show_all()
        if opening and (piece := self._layout.pretend.next_in_the_pile):
            yield from self._door.put(piece)

    def _show_all(self) -> None:
        barn, shown = self._barn, None
        # One that the barn ignored is tried again later.
        while barn.status.phase is not Stage.ENROL and (
            (piece := to_show(barn.state, self._layout)) and piece != shown
        ):
            self._ask(Show(shown := piece))

    def _ask(self, request: Input) -> None:
        self._barn.send(request)
        self._barn.wait(0)
        self._layout.follow()
