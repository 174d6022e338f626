"""What a child can play alone, and only for fun. Each file here declares one as `ACTIVITY`.

Nobody is there to stop a pastime, so it ends by itself after a quiet minute. The barn may also be
switched off in the middle of one, and next morning it must not stand in the way of a game. So until
somebody goes on with it, a press starts a game.
"""

from dataclasses import replace
from typing import Any

from msgspec import UNSET

from engine import Game, Piece
from firmware.messages.effects import Hush, Phrase, Say, Sound
from firmware.messages.memory import Bookmark, Playtime
from firmware.messages.requests import NewPractice, StopPractice, Undo
from firmware.messages.status import Details, Status
from firmware.modes.activities import WELL_DONE, Finished, start_activity, too_few_tags
from firmware.modes.base import Become, CarryOn, Declined, Effects, Message, Mode, Switch
from firmware.modes.door import Landings
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.speech import lines
from firmware.speech.voice import Manner
from hardware.gestures import Gesture


class Pastime(Mode):
    # The status's phase while it is played.
    phase: str

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._landings = Landings(table.door, table.timings.beside)
        self._touched_at = table.now
        self._began_at = table.now - self.playtime.seconds
        # The barn was switched on in the middle of this, and nobody has gone on with it yet.
        # A screen shows what is being played, and has a picture that leads out of it.
        self._left_over = not table.on_screen

    @classmethod
    def start(cls, before: Mode, request: NewPractice) -> Effects:
        table, activity = before.table, before.table.catalogue.activity(request.activity)
        games = [table.catalogue.game(request.deck)] if request.deck else table.catalogue.games
        if not (game := next((game for game in games if table.pieces_for(activity, game)), None)):
            yield from too_few_tags(before)
            return
        limits = request.tries or activity.tries, request.minutes
        yield from (Hush(), Playtime(table.last_practice + 1, activity.name, game.name, *limits))
        yield Become(mode := cls(table))
        mode._note_touch()
        yield from mode._open()

    @classmethod
    def resumed(cls, table: Table) -> Mode:
        return mode._finished() if (mode := cls(table)).playtime.over else mode

    @staticmethod
    def laid_out(playtime: Playtime, game: Game, most: int) -> list[Piece] | None:
        """The figures that the browser shows, if they are not its usual ones."""
        return None

    @property
    def playtime(self) -> Playtime:
        assert self.table.playtime
        return self.table.playtime

    @property
    def game(self) -> Game:
        return self.table.catalogue.game(self.playtime.deck)

    @property
    def pieces(self) -> list[Piece]:
        """Those that can be asked for, since they have tags."""
        activity = self.table.catalogue.activity(self.playtime.pastime)
        return self.table.pieces_for(activity, self.game)

    @property
    def status(self) -> Status:
        wanted = str(self.playtime.wanted) if self.playtime.wanted else UNSET
        return Status(game=self.playtime.deck, phase=self.phase, turn=1, wanted=wanted)

    @property
    def details(self) -> Details:
        return Details(playtime=self.playtime)

    @property
    def bookmark(self) -> Bookmark:
        put_aside = self.table.unfinished
        return Bookmark(put_aside.game if put_aside else None, in_a_pastime=True)

    @property
    def manner(self) -> Manner:
        return super().manner.with_words()._replace(names={})

    @property
    def bells(self) -> dict[float, Sound]:
        return {}

    @property
    def deadline(self) -> float:
        return min(self._landings.deadline, self._touched_at + self.table.timings.quiet)

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._note_touch()
        yield from super().begin(*first)

    def watch(self) -> Effects:
        while self._landings.found():
            pass
        landing = self._landings.take()
        if landing and landing.piece in self.game.box:
            yield from self._landed(landing.piece)
        elif self.table.now >= self._touched_at + self.table.timings.quiet:
            yield from self._leave()

    def handle(self, message: Message) -> Effects | None:
        match message:
            case Undo():
                return self._undo()
            case StopPractice():
                return self._give_up()
            case CarryOn() if self.playtime.is_done and not self.playtime.wanted:
                return self._stop()
        return super().handle(message)

    def _open(self) -> Effects:
        yield Say(*self.prompt())

    def _landed(self, figure: Piece) -> Effects:
        """A figure has been put on the door, and was not only read through the wall."""
        yield from ()

    def _undo(self) -> Effects:
        yield Declined("answer-nothing-to-undo")
        line = lines.NOTHING_TO_UNDO
        yield from [Say(line)] if self.playtime.over else self.begin(line)

    def _released(self, gesture: Gesture) -> Effects:
        blind, left_over = self.table.reader_fault, self._left_over
        self._note_touch()
        if blind:
            yield from super()._released(gesture)
        elif left_over:
            yield from self._leave()
            yield Switch.SETUP
        else:
            # The child must not find the menu by leaning on the button.
            yield from self._remind()

    def _note_touch(self) -> None:
        self._touched_at, self._left_over = self.table.now, False

    def _changed(self, **changes: Any) -> Playtime:
        return replace(self.playtime, seconds=round(self.table.now - self._began_at), **changes)

    def _next_round(self, then: Effects = ()) -> Effects:
        """`then` is left undone if that round was the last."""
        yield self._changed(rounds=self.playtime.rounds + 1)
        yield from self._stop() if self.playtime.is_done else then

    def _stop(self) -> Effects:
        yield from (self._changed(wanted=None, over=True), Become(self._finished()), *WELL_DONE)

    def _finished(self) -> Mode:
        again = NewPractice(self.playtime.pastime)
        return Finished(self, on_a_tap=lambda finished: start_activity(finished, again))

    def _give_up(self) -> Effects:
        """Nobody has finished anything, so there is no fanfare."""
        yield from self._leave()
        yield from (Hush(), Say(*Idle(self.table).prompt()))

    def _leave(self) -> Effects:
        yield from (self._changed(wanted=None, misses=0, over=True), Become(Idle(self.table)))


def figures(game: Game) -> list[Piece]:
    return [] if game.is_of_cards else list(game.pieces)


def animals(game: Game) -> list[Piece]:
    return [piece for piece in figures(game) if not piece.wild]
