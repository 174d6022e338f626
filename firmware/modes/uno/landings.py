"""Telling a figure that is played from one that is held up, or read through the wall.

A figure lands when what stood on the door has gone, or when it outstays any rummaging. The verdict
cannot wait for proof, so a landing is withdrawn if the figure soon goes and has replaced nothing.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.pieces import Piece
from firmware.messages.door import Visit
from firmware.modes.table import Table
from hardware.clock import NEVER


class Landing(NamedTuple):
    piece: Piece
    visit: Visit
    since: float
    # How long the door had stood empty.
    gap: float
    # What stood on the door still answers, so this one counts only for having stayed long.
    beside: bool
    # The door had been empty, so this one replaced nothing.
    alone: bool


class Landings:
    def __init__(self, table: Table) -> None:
        self._table = table
        # A figure lands once a visit, though it may stay in range from inside the barn.
        self._landed = {p: v for p, v in table.visits.items() if v.stayed_at < table.now}
        # What the next figure must replace.
        self._standing = dict(self._landed)
        # The landing that may yet be withdrawn, and what stood there before it.
        self._latest: tuple[Landing, dict[Piece, Visit]] | None = None
        self._began_at = table.now

    @property
    def deadline(self) -> float:
        return min(self._waiting.values(), default=NEVER) + self._table.timings.beside

    def empty_for(self, at: float) -> float:
        left = (visit.lifted_at for visit in self._standing.values())
        return max(0, at - max(left, default=self._began_at))

    def found(self) -> Piece | None:
        """A figure that stood there when the barn woke. Each is given once."""
        for piece, visit in self._table.visits.items():
            if visit.found and self._landed.get(piece) is not visit:
                self._landed[piece] = self._standing[piece] = visit
                return piece
        return None

    def take(self, needs_proof: Callable[[Landing], bool]) -> Landing | None:
        """The figure that has just landed, if one has. One that needs proof must outstay."""
        table = self._table
        if not (waiting := self._waiting):
            return None
        old = self._standing.keys() - waiting.keys()
        beside = any(map(table.answers, old))
        # Of two that wait, the later replaced the door's figure, and the earlier has outstayed.
        piece = (min if beside else max)(waiting, key=waiting.__getitem__)
        visit, alone = table.visits[piece], not any(map(table.at_door, old))
        landing = Landing(piece, visit, visit.since, self.empty_for(visit.since), beside, alone)
        # The old figure may have made way for one that is only just arriving.
        unsettled = len(self._coming) > len(waiting)
        if table.now < self.deadline and (beside or unsettled or needs_proof(landing)):
            return None
        self._landed[piece] = visit
        if piece in self._standing and beside:
            # The misfit is still there, and the figure in play was read from inside the barn.
            self._standing[piece] = visit
            return None
        self._latest, self._standing = (landing, self._standing), {piece: visit}
        return landing

    def turn_away(self) -> None:
        """The latest landing was refused, so what stood there before may be there still."""
        if self._latest:
            self._standing |= self._latest[1]
        self.settle()

    def settle(self) -> None:
        """The table has acted on the latest landing, so it can no longer be withdrawn."""
        self._latest = None

    def withdraw(self) -> bool:
        """Whether the latest landing has just turned out to be no play."""
        if not (self._latest and self._was_no_play(*self._latest)):
            return False
        (landing, self._standing), self._latest = self._latest, None
        # It will land again, should it turn out to be there after all.
        del self._landed[landing.piece]
        return True

    def _was_no_play(self, landing: Landing, old: dict[Piece, Visit]) -> bool:
        table, coming = self._table, set(self._coming)
        if table.answers(landing.piece) or coming - old.keys():
            return False
        gone, old_answers = not table.at_door(landing.piece), any(map(table.answers, old))
        if landing.beside:
            return gone and old_answers and not coming
        brief = landing.visit.lifted_at < landing.since + table.timings.beside
        return brief and (old_answers or (gone and landing.alone))

    @property
    def _coming(self) -> list[Piece]:
        """Those in range that have not landed yet."""
        return [
            piece
            for piece, visit in self._table.visits.items()
            if visit.answers and not visit.knocked and self._landed.get(piece) is not visit
        ]

    @property
    def _waiting(self) -> dict[Piece, float]:
        visits = self._table.visits
        return {piece: visits[piece].since for piece in self._coming if visits[piece].stayed}
