"""With known hands: what the door tells of a deal, beyond the figures that are shown.

A figure that says hello goes back to its hand, so the door is empty before the next comes. One that
is played stands until a match takes its place. A run of those is a game whose deal was never shown.

Children rummage for their hands, so the first figures that the barn sees may only have been read
through the wall. Then the last ones to be shown seem to be too many.
"""

from dataclasses import replace

from engine import Piece, Place
from engine.dealing import deal_hidden
from engine.facts import Opened, Shown
from firmware.messages.memory import Entry, Record, with_moves
from firmware.modes.door import Landing
from firmware.modes.uno.guess import MATCHES_TO_JOIN
from firmware.settings import TableSettings

# By now the figure has made its sound and had its greeting.
LONGEST_HELLO = 3.0


class Showing:
    def __init__(self, timings: TableSettings) -> None:
        self._timings = timings
        self._latest: Landing | None = None
        # The figures that have matched in a row, and how much that looks like a game.
        self._run: list[Piece] = []
        self._likeness = 0
        # Those after which the door stood empty for a while, as it does while hands are taken.
        self._seen_alone: set[Piece] = set()

    def by_the_box(self, record: Record) -> Record | None:
        """The game that is being played instead of the deal being shown, if there is one."""
        if self._likeness < MATCHES_TO_JOIN:
            return None
        game = record.state.game
        dealt = deal_hidden(game.under(replace(game.rules, hands="hidden", barn_plays=False)))
        return with_moves(Record((Entry(record.game, 0, None, (), dealt),)), *map(Place, self._run))

    def note(self, landing: Landing) -> None:
        last, self._latest = self._latest, landing
        if last and last.piece == landing.piece:
            return
        if last and landing.gap > self._timings.follow:
            self._seen_alone.add(last.piece)
        elif last and landing.piece.matches(last.piece):
            # Nobody who is showing a hand leaves one figure there and pushes it in with the next.
            pushed_in = not landing.alone and _stay_of(last) >= self._timings.beside
            if pushed_in or _stay_of(last) >= LONGEST_HELLO:
                self._run.append(landing.piece)
                self._likeness += 2 if pushed_in else 1
                return
        self._run, self._likeness = [landing.piece], 0

    def with_one_more(self, record: Record, piece: Piece) -> Record | None:
        """The deal over again, if this figure shows that one too many has been seen.

        The seeming opener was taken away again, so it was the last of a hand. The very first figure
        is dropped, each of the others moves up one place, and this one opens the game.
        """
        state, latest = record.state, self._latest
        opened = any(isinstance(fact, Opened) for fact in record.entries[-1].facts)
        if not (opened and latest and latest.piece == state.door) or state.holder(piece):
            return None
        if piece == state.door or _stay_of(latest) >= LONGEST_HELLO:
            return None
        seen = [f.piece for e in record.entries for f in e.facts if isinstance(f, Shown | Opened)]
        if seen[0] not in self._seen_alone or len(seen) != len(record.entries) - 1:
            return None
        return with_moves(Record(record.entries[:1]), *map(Place, (*seen[1:], piece)))


def _stay_of(landing: Landing) -> float:
    return landing.visit.lifted_at - landing.since
