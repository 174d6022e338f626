"""The one account of what has happened at the door, and how each way of playing reads it.

The reader tells of tags, and has already smoothed them: a tag has `Stayed` once it has answered for
`reader.stay`, and has `Left` once it has been silent for `reader.leave`. One that is `Back` sooner
has only wobbled. From `Arrived` to `Left` is one `Visit`, and the daemon notes each in the `Door`
before any mode hears of it. No mode keeps a list of its own of what is in range.

A visit is one go, however it wobbles. Each mode then applies its own threshold:

    tagging        every visit that stays
    a practice     the same, unless it began within `after_answer` of a right answer
    called turns   the same if the move needs no guess, and otherwise one of the `Landings`
    hidden hands   only a visit that is one of the `Landings`, by `beside`
    a pastime      the same, if a read through the wall would spoil it

A token is no piece. `tokens.py` has the rules for its visits.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.pieces import Piece
from firmware.messages.tokens import is_a_token
from hardware.clock import NEVER
from hardware.reader.presence import Arrived, Back, Found, Left, Lifted, Sighting, Stayed


@dataclass
class Visit:
    """One tag in range."""

    since: float
    # When it had been there for `reader.stay`, and so was not just brushing past.
    stayed_at: float = NEVER
    # When it stopped answering. It may yet be back.
    lifted_at: float = NEVER
    # It was there when the barn woke.
    found: bool = False
    # It has knocked for the menu, and so is no move.
    knocked: bool = False

    @property
    def stayed(self) -> bool:
        return self.stayed_at < NEVER

    @property
    def answers(self) -> bool:
        return self.lifted_at == NEVER


class Door:
    def __init__(
        self, register: Callable[[], Mapping[bytes, Piece]], clock: Callable[[], float]
    ) -> None:
        self._register = register
        self._clock = clock
        self.visits: dict[bytes, Visit] = {}
        self._ended: dict[Piece, Visit] = {}

    @property
    def now(self) -> float:
        return self._clock()

    @property
    def pieces(self) -> dict[Piece, Visit]:
        """The visits of those tags that are on a piece."""
        tags = self._register()
        tagged = ((tags.get(uid), visit) for uid, visit in self.visits.items())
        return {piece: visit for piece, visit in tagged if piece and not is_a_token(piece)}

    @property
    def occupied(self) -> bool:
        """Whether any tag but a token has stayed in range."""
        tags = self._register()
        return any(v.stayed and not is_a_token(tags.get(uid)) for uid, v in self.visits.items())

    def visit_of(self, piece: Piece | None) -> Visit | None:
        return self.pieces.get(piece) if piece else None

    def latest_visit_of(self, piece: Piece) -> Visit | None:
        return self.visit_of(piece) or self._ended.get(piece)

    def visit_of_token(self, token: Piece) -> Visit | None:
        tags = self._register()
        return next((visit for uid, visit in self.visits.items() if tags.get(uid) == token), None)

    def has(self, piece: Piece | None) -> bool:
        return piece in self.pieces

    def answers(self, piece: Piece | None) -> bool:
        return bool((visit := self.visit_of(piece)) and visit.answers)

    def note(self, sighting: Sighting) -> None:
        visit = self.visits.setdefault(sighting.uid, Visit(sighting.at))
        match sighting:
            case Found():
                visit.stayed_at, visit.found = -NEVER, True
            case Arrived() | Back():
                visit.since, visit.lifted_at = sighting.at, NEVER
            case Stayed():
                visit.stayed_at = self.now
            case Lifted():
                visit.lifted_at = sighting.at
            case Left():
                visit.lifted_at = min(visit.lifted_at, sighting.at)
                del self.visits[sighting.uid]
                if piece := self._register().get(sighting.uid):
                    self._ended[piece] = visit


class Landing(NamedTuple):
    piece: Piece
    visit: Visit
    since: float
    # How long the door had stood empty.
    gap: float
    # The old figure is still on the door. This one has counted because it stayed beside it.
    beside: bool
    # The door was empty when this figure came, so it pushed no other in.
    alone: bool


class Landings:
    """Tells a figure that was played from one that was only read through the barn's wall.

    A child who rummages in the barn brings figures near the reader for a moment. So a figure has
    landed only if the one that stood on the door has gone, or if it stays for `beside` seconds.

    The barn must answer at once, and may be wrong. If a figure soon goes away again, and has pushed
    no other figure in, its landing is withdrawn.
    """

    def __init__(self, door: Door, beside: float, *, must_replace: bool = False) -> None:
        """With `must_replace`, a figure beside the door's never lands, however long it stays."""
        self._beside = beside
        self._outstays_after = NEVER if must_replace else beside
        self._door = door
        # The figures that have landed already. One may still be read from inside the barn, and must
        # not land again until it has left and come back.
        self._landed = {p: v for p, v in door.pieces.items() if v.stayed_at < door.now}
        # The figures that stand on the door. The next one lands as soon as these have gone.
        self._standing = dict(self._landed)
        # The landing that may yet be withdrawn, and what stood there before it.
        self._latest: tuple[Landing, dict[Piece, Visit]] | None = None
        self._began_at = door.now

    @property
    def deadline(self) -> float:
        return min(self._waiting.values(), default=NEVER) + self._outstays_after

    def empty_for(self, at: float) -> float:
        left = (visit.lifted_at for visit in self._standing.values())
        return max(0, at - max(left, default=self._began_at))

    def found(self) -> Piece | None:
        """A figure that stood there when the barn woke. Each is given once."""
        for piece, visit in self._door.pieces.items():
            if visit.found and self._landed.get(piece) is not visit:
                self._landed[piece] = self._standing[piece] = visit
                return piece
        return None

    def take(self, needs_proof: Callable[[Landing], bool] = lambda _: False) -> Landing | None:
        """The figure that has just landed, if one has.

        The caller may doubt a figure, through `needs_proof`. That one lands only once it has stayed
        for `beside` seconds.
        """
        door = self._door
        if not (waiting := self._waiting):
            return None
        old = self._standing.keys() - waiting.keys()
        beside = any(map(door.answers, old))
        # Two figures may be waiting. If the old figure has gone, it was the later of them that
        # pushed it in. If it is still there, the earlier is the first to have stayed for long
        # enough.
        piece = (min if beside else max)(waiting, key=waiting.__getitem__)
        visit, alone = door.pieces[piece], not any(map(door.has, old))
        landing = Landing(piece, visit, visit.since, self.empty_for(visit.since), beside, alone)
        # A further figure has only just arrived. It may be the one that pushed the old figure in.
        unsettled = len(self._coming) > len(waiting)
        if door.now < self.deadline and (beside or unsettled or needs_proof(landing)):
            return None
        self._landed[piece] = visit
        if piece in self._standing and beside:
            # A refused figure is on the door, and the one that is still in play has been read from
            # inside the barn. Nobody has played anything.
            self._standing[piece] = visit
            return None
        self._latest, self._standing = (landing, self._standing), {piece: visit}
        return landing

    def count_as_landed(self, piece: Piece) -> None:
        """Another mode has judged this figure already, and has handed over to this one."""
        if visit := self._door.visit_of(piece):
            self._landed[piece], self._standing = visit, {piece: visit}

    def stand_in(self, pot: Piece, visit: Visit) -> None:
        """A pot may stand in the farmer's place. Its time there does not count as an empty door."""
        self._standing[pot] = visit

    def turn_away(self) -> None:
        """The latest figure was refused. The old one may still be there, so both are standing."""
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
        door, coming = self._door, set(self._coming)
        # If it is still there, or the next figure has come to push it in, then it was played.
        if door.answers(landing.piece) or coming - old.keys():
            return False
        gone, old_answers = not door.has(landing.piece), any(map(door.answers, old))
        if landing.beside:
            # It was held beside the door's figure, and then taken away.
            return gone and old_answers and not coming
        # It was there only briefly, and the door is now as it was before.
        brief = landing.visit.lifted_at < landing.since + self._beside
        return brief and (old_answers or (gone and landing.alone))

    @property
    def _coming(self) -> list[Piece]:
        """Those in range that have not landed yet."""
        return [
            piece
            for piece, visit in self._door.pieces.items()
            if visit.answers and not visit.knocked and self._landed.get(piece) is not visit
        ]

    @property
    def _waiting(self) -> dict[Piece, float]:
        visits = self._door.pieces
        return {piece: visits[piece].since for piece in self._coming if visits[piece].stayed}
