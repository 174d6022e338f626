"""Free play just after a game with called turns, whose win may have come too soon.

Nothing is refused, since the losers post their leftovers. But two figures in a row that fit, from
the winning one on, show that the table is still playing. A pause makes the win final.
"""

from engine import Piece, Place, Ruling, State, Win
from firmware.messages.effects import Hush, Say
from firmware.messages.memory import Record, Undone
from firmware.messages.status import Details
from firmware.modes.base import Effects, Message, StillPlaying, Switch
from firmware.modes.door import Landing, Landings
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.modes.uno import following, mistakes
from firmware.modes.uno.marks import can_be_said
from firmware.speech import lines
from firmware.speech.prompts import prompt


class AfterAWin(Idle):
    def __init__(self, table: Table, won: Record) -> None:
        super().__init__(table, won.state.game, won)
        self._won = won
        self._landings = Landings(table.door, table.timings.beside, must_replace=True)
        self._touched_at = table.now
        # The winning figure and those since. A misfit stays at the end, in case it is sent back.
        self._run: list[Piece] = [won.state.door] if won.state.door else []
        self._latest: Piece | None = None
        self._is_final = False

    @property
    def details(self) -> Details:
        """The latest card since the win can be marked, in case the game is still on."""
        card, state = self._latest, self._won.state
        can_be_marked = card and card != state.door and can_be_said(card, state)
        return Details(to_mark=card if can_be_marked else None)

    def handle(self, message: Message) -> Effects | None:
        if not (isinstance(message, StillPlaying) and (card := self.details.to_mark)):
            return super().handle(message)
        ruling = following.follow(self._not_won, card, insist=True)
        return (
            [self._won.entry_for(Place(card), ruling), Hush()] if isinstance(ruling, Ruling) else []
        )

    def watch(self) -> Effects:
        if not (landing := self._landings.take()):
            return
        run, piece = self._run, landing.piece
        at_once = self.table.now < self._touched_at + self.table.timings.lull
        has_paused, self._touched_at = self._has_paused(landing), self.table.now
        self._is_final |= has_paused
        self._latest = None if self._is_final else piece
        if has_paused or not run or piece not in self._won.state.game.pieces:
            run.clear()
        elif at_once and len(run) == 1 and (steps := mistakes.sent_back(self._won, piece)):
            yield from (Undone(self._won.game, steps[0].step), Hush(), Switch.GAME)
            yield Say(lines.STILL_PLAYING, *prompt(self._won.before_last_step.state))
        elif piece in run:
            del run[run.index(piece) + 1 :]
        elif len(run) > 1 and not run[-1].matches(run[-2]):
            run.clear()
        elif len(run) == 2 and piece.matches(run[-1]):
            yield from self._play_on(run[-1], piece)
        elif len(run) < 3:
            run.append(piece)

    def _has_paused(self, landing: Landing) -> bool:
        timings = self.table.timings
        return landing.gap >= timings.empty or landing.since >= self._touched_at + timings.quiet

    @property
    def _not_won(self) -> State:
        before, win = self._won.entries[-2:]
        return before.state if isinstance(win.move, Win) else following.not_won(win.state)

    def _play_on(self, first: Piece, second: Piece) -> Effects:
        if ruling := following.both_played(self._not_won, first, second, insist=True):
            yield self._won.entry_for(Place(second), ruling)
            yield from (Hush(), Switch.GAME)
            what_now = prompt(ruling.state) if ruling.state.calls_turns else [lines.JUST_PLAY]
            yield Say(lines.STILL_PLAYING, *what_now)
