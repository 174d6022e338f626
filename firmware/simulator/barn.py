"""The things that hands can do to a virtual barn."""

from engine import Game, Piece
from firmware.messages.requests import NewGame, NewPractice, Request
from firmware.messages.status import Stage
from firmware.modes.button import KNOCKS
from firmware.simulator.pi import VirtualPi, virtual_uid

TAP, HOLD = 0.1, 1.1
POWER_CUT, DARK = 10.0, 1.0
LONGEST_READ = 0.02


class VirtualBarn(VirtualPi):
    def uid(self, tag: Piece | bytes) -> bytes:
        if isinstance(tag, bytes):
            return tag
        tags = self.snapshot.tags
        return next((uid for uid, piece in tags.items() if piece == tag), virtual_uid(tag))

    def listen(self) -> None:
        """Wait until the barn has finished speaking."""
        speaker = self.output.speaker
        self.wait(0)
        while (until := min(speaker.deadline, speaker.quiet_from)) > self.clock.now():
            self.wait(until - self.clock.now() + 0.001)

    def start(self, game: Game, players: int | None) -> None:
        self.start_with(NewGame(game.name, players, game.rules.unusual(), needs_tags=False))

    def start_with(self, request: NewGame | NewPractice) -> None:
        self.look_at_the_disk()
        self.send(request)
        if self.field.uids:
            self.lift()
        self.wait(0)

    def request(self, request: Request) -> None:
        self.send(request)
        self.wait(1)

    def power_cut(self) -> None:
        back_at = self.clock.now() + POWER_CUT
        self.restart(dark=DARK)
        self.wait(back_at - self.clock.now())

    def place(self, tag: Piece | bytes, overlap: float = 0.1) -> None:
        uid = self.uid(tag)
        # To land again, a piece has first to be picked up.
        if uid in self.field.uids:
            self.lift()
        self.field.enter(uid)
        self.wait(overlap)
        for other in self.field.uids:
            if other != uid:
                self.field.leave(other)
        self.wait(0.4)

    def place_wanted(self) -> None:
        """Does nothing unless the barn is asking for a piece."""
        if wanted := self.status.wanted:
            # Only a script is quick enough to bring a card back before the barn has missed it.
            if self.uid(piece := self.catalogue.piece(wanted)) in self.snapshot.in_range:
                self.lift()
            self.place(piece)

    def wobble(self, tag: Piece | bytes, seconds: float) -> None:
        self.field.leave(self.uid(tag))
        self.wait(seconds)
        self.field.enter(self.uid(tag))

    def show(self, tag: Piece | bytes, seconds: float = 0.6) -> None:
        uid = self.uid(tag)
        stands_there = uid in self.field.uids
        self.field.enter(uid)
        self.wait(seconds)
        if not stands_there:
            self.field.leave(uid)
        self.wait(0.9)

    def lift(self, seconds: float = 1) -> None:
        for uid in self.field.uids:
            self.field.leave(uid)
        self.wait(seconds)

    def push(self, down: bool) -> None:
        if down:
            self.switch_on()
        self.pins.set_contact(self.settings.wiring.moo_button, down)

    def press(self, seconds: float) -> None:
        self.push(True)
        lift_at = self.clock.now() + seconds
        # The reader sits out the last moment, as a read in progress would lengthen the press.
        self.wait(max(0, seconds - LONGEST_READ))
        self.clock.sleep_until(lift_at)
        self.daemon.advance(self.clock.now())
        self.push(False)
        self.wait(0.2)

    def knock(self, tag: Piece | bytes, times: int = KNOCKS) -> None:
        """Open the menu, whichever hands are played."""
        uid = self.uid(tag)
        stood_there = uid in self.field.uids
        self.push(True)
        for _ in range(times):
            self.wobble(uid, 0.4)
            self.wait(0.2)
        if not stood_there:
            self.field.leave(uid)
        self.push(False)
        self.wait(0.2)

    def tap(self) -> None:
        self.press(TAP)

    def hold(self) -> None:
        self.press(HOLD)

    def choose(self, suit: str) -> None:
        """Does nothing unless the barn is asking for one of this suit's kind."""
        state = self.state
        if self.status.phase is not Stage.CHOOSE or not state or suit not in state.game.suits:
            return
        for _ in state.game.suits:
            if self.status.offer != suit:
                self.tap()
        self.wait(self.settings.table.choose)
