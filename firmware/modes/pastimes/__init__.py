"""What the activities that a child plays alone have in common. They are only for fun.

Nobody is there to stop one, so it ends by itself after a quiet minute. The barn may also be
switched off in the middle of one, and next morning it must not stand in the way of a game. So until
somebody goes on with it, a press starts a game.
"""

from dataclasses import replace

from engine.games import Game
from engine.pieces import Piece
from firmware.messages.effects import Phrase, Sound
from firmware.messages.memory import Bookmark
from firmware.modes.base import Become, Effects, Switch
from firmware.modes.door import Landings
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.therapy.practice import Practising
from hardware.gestures import Gesture


class Pastime(Practising):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._landings = Landings(table.door, table.timings.beside)
        self._touched_at = table.now
        # The barn was switched on in the middle of this, and nobody has gone on with it yet.
        self._left_over = True

    @property
    def heeds_tokens(self) -> bool:
        return True

    @property
    def bookmark(self) -> Bookmark:
        game = self.table.unfinished
        return replace(super().bookmark, game=game.game if game else None)

    @property
    def bells(self) -> dict[float, Sound]:
        return {}

    @property
    def deadline(self) -> float:
        return min(self._landings.deadline, self._quiet_at)

    def next_card(self) -> Piece | None:
        return None

    def landed(self, figure: Piece) -> Effects:
        """A figure has been put on the door, and was not only read through the wall."""
        yield from ()

    def open(self) -> Effects:
        self._note_touch()
        yield from super().open()

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._note_touch()
        yield from super().begin(*first)

    def watch(self) -> Effects:
        while self._landings.found():
            pass
        landing = self._landings.take(needs_proof=lambda _: False)
        if landing and landing.piece in self.game.box:
            yield from self.landed(landing.piece)
        elif self.table.now >= self._quiet_at:
            yield from self._leave()

    def released(self, gesture: Gesture) -> Effects:
        blind, left_over = self.table.reader_fault, self._left_over
        self._note_touch()
        if blind:
            yield from super().released(gesture)
        elif left_over:
            yield from self._leave()
            yield Switch.SETUP
        else:
            # The child must not find the menu by leaning on the button.
            yield from self.remind()

    @property
    def _quiet_at(self) -> float:
        return self._touched_at + self.table.timings.quiet

    def _note_touch(self) -> None:
        self._touched_at, self._left_over = self.table.now, False

    def _leave(self) -> Effects:
        yield self._changed(card=None, misses=0, over=True)
        yield Become(Idle(self.table))


def figures(game: Game) -> list[Piece]:
    return [] if game.pictures else list(game.pieces)


def animals(game: Game) -> list[Piece]:
    return [piece for piece in figures(game) if not piece.wild]
