"""With the turns called: what each figure at the door means.

A figure that needs no guess is played as soon as it has stayed. Any other might only have been read
through the wall, so it is a newcomer until it replaces the door's, and is followed only then.

With known hands, a piece that has just gone into the barn is no draw for `just_inside` seconds,
unless it replaces the door's. With counted hands, one that comes back out unasked beside the door's
piece is taken for a read through the wall.
"""

from collections import deque
from typing import NamedTuple

from engine import Phase, Piece, Place, Refusal, Ruling, State, judge
from firmware.messages.memory import Entry, Record
from firmware.modes.door import Door, Landing, Landings, Visit
from firmware.modes.uno import following, mistakes
from firmware.modes.uno.marks import can_be_said
from firmware.settings import TableSettings
from hardware.clock import NEVER

# Enough for the figure in play, and a few misfits since.
RECENT_FIGURES = 5
# The engine would take the figure if only the last play were finished, or a draw had been told.
NOT_YET = (Refusal.CHOOSE_FIRST, Refusal.SAY_FIRST, Refusal.SHOW_FIRST, Refusal.INSIDE)


class Reading(NamedTuple):
    # The steps that turn out never to have happened.
    mistaken: tuple[Entry, ...]
    # What the figure does to the game once those steps have been taken back.
    verdict: Ruling | Refusal


class AtTheDoor:
    def __init__(self, door: Door, timings: TableSettings, record: Record) -> None:
        state = record.state
        self._door, self._timings = door, timings
        self._landings = Landings(door, timings.beside, must_replace=True)
        # Each with the reason why the engine would not take it, if there is one.
        self.newcomers: dict[Piece, Refusal | None] = {}
        # While the children have told the barn everything, it believes each tapped colour and
        # each figure that is held beside the door. After that it lets the next play overrule them.
        self.tells_all = self._told_all_before = not state.untold
        # The figure that really stands there, or stood there last, and the one before it.
        self._standing: tuple[Piece, Visit] | None = None
        self._replaced: tuple[Piece, Visit] | None = None
        self._have_stood = deque([state.door], maxlen=RECENT_FIGURES)
        self._lately_in_play = {entry.state.door for entry in record.entries[-RECENT_FIGURES:]}
        self._pushed_in_at: dict[Piece | None, float] = {}
        # The latest misfit, and the visit of the door's piece at that time.
        self._misfit: tuple[Piece | None, Visit | None] = None, None
        self._came_back: tuple[Entry, ...] = ()

    def stayed(self, record: Record, piece: Piece, since: float) -> Ruling | Refusal | None:
        """The verdict, or None if the figure must replace the door's first."""
        if self.may_be_tumbling_in(piece, record.state, since):
            self.newcomers[piece] = Refusal.INSIDE
            return None
        verdict = following.as_told(record.state, piece)
        if isinstance(verdict, Ruling) and not self._sent_back(record, piece):
            return verdict
        if isinstance(verdict, Refusal) and self._is_final(record, piece, verdict):
            return verdict
        self.newcomers[piece] = verdict if isinstance(verdict, Refusal) else None
        return None

    def landing(self) -> Landing | None:
        """The figure that has just replaced the door's, if one has."""
        while piece := self._landings.found():
            if piece not in self._lately_in_play:
                # It may have been refused just before the power went.
                self._standing = piece, self._door.pieces[piece]
        if landing := self._landings.take():
            if not self._standing or self._standing[0] != landing.piece:
                self._replaced = self._standing
            self._standing = landing.piece, landing.visit
            self._have_stood.append(landing.piece)
        return landing

    def read(self, record: Record, landing: Landing) -> Reading | None:
        """None if the figure was judged when it had stayed, and that verdict stands."""
        piece, is_new = landing.piece, landing.piece in self.newcomers
        self.newcomers.pop(piece, None)
        mistaken, self._came_back = self._mistaken(record, piece), ()
        told_all_before, self._told_all_before = self._told_all_before, self.tells_all
        if not (is_new or mistaken):
            return self._played_on_a_refused_one(record, landing)
        state = record.entries[-1 - len(mistaken)].state
        if piece == state.door:
            # The table has sent a slip back, so that was nothing left untold.
            self.tells_all = self._told_all_before = told_all_before
            self._came_back = mistaken
            return Reading(mistaken, Refusal.ON_THE_DOOR)
        if isinstance(told := following.as_told(state, piece), Ruling):
            return Reading(mistaken, told)
        verdict = following.follow(state, piece)
        refused = self._left_standing(landing, state)
        if refused and (isinstance(verdict, Refusal) or state.fits(refused)):
            # If the first figure broke no rule, the table has not overruled the barn, and the
            # second is judged as usual.
            insist = isinstance(following.follow(state, refused), Refusal)
            verdict = following.both_played(state, refused, piece, insist=insist) or verdict
        self.tells_all &= isinstance(verdict, Refusal)
        return Reading(mistaken, verdict)

    def was_only_a_glimpse(self) -> bool:
        """Whether the latest landing has just turned out to be a read through the wall."""
        if withdrawn := self._landings.withdraw():
            self._standing, self._replaced = self._replaced, None
            self.tells_all = self._told_all_before
        return withdrawn

    def played_on(self, old: Piece | None) -> None:
        self._pushed_in_at[old] = self._door.now

    def may_be_tumbling_in(self, piece: Piece, state: State, since: float) -> bool:
        """With known hands, such a piece would otherwise pass for the next seat's draw."""
        if not state.rules.knows_hands or piece == state.door or state.holder(piece):
            return False
        at = self._pushed_in_at.get(piece)
        return at is not None and since < at + self._timings.just_inside

    def refused(self, piece: Piece, state: State) -> None:
        self._misfit = piece, self._door.visit_of(state.door)

    def was_only_shown(self, piece: Piece | None, state: State) -> bool:
        """With counted hands: whether this is the misfit, and the door's piece has stayed put."""
        misfit, visit = self._misfit
        if state.rules.knows_hands:
            return False
        return piece == misfit and visit is not None and visit is self._door.visit_of(state.door)

    def unplayed_card(self, state: State) -> Piece | None:
        """A picture card that stands on the door, and that the table may be taking for a play."""
        if not self._standing:
            return None
        card = self._standing[0]
        if not (state.door and self._door.answers(card) and can_be_said(card, state)):
            return None
        if card == state.door:
            return card if self._came_back and state.phase is not Phase.SAY else None
        if self._door.answers(state.door) or self._was_in_play(*self._standing):
            return None
        follows = state.fits(card) or (self._replaced and card.matches(self._replaced[0]))
        return card if follows else None

    def not_sent_back(self, record: Record) -> tuple[Entry, ...]:
        """The steps that were taken back for the old card, which had only been drawn again."""
        steps, self._came_back = self._came_back, ()
        return steps if steps and steps[0].step == record.entries[-1].step + 1 else ()

    def shows_the_wrong_piece(self, state: State) -> bool:
        return self._door.occupied and not (self._door.has(state.door) or self.newcomers)

    def _is_final(self, record: Record, piece: Piece, refusal: Refusal) -> bool:
        """Whether the refusal would stand even if the figure replaced the door's."""
        state = record.state
        if state.door is None or refusal in (Refusal.ON_THE_DOOR, Refusal.NOT_IN_GAME):
            return True
        if refusal is Refusal.ALREADY_SHOWN and state.holder(piece) == state.showing:
            return True
        stands_there = self._standing[0] if self._standing else state.door
        if stands_there not in (state.door, piece) or self._mistaken(record, piece):
            return False
        return refusal not in NOT_YET and isinstance(following.follow(state, piece), Refusal)

    def _mistaken(self, record: Record, piece: Piece) -> tuple[Entry, ...]:
        state, replaced = record.state, self._replaced[0] if self._replaced else None
        stray = mistakes.stray_opener(record, piece, self._door, self._timings)
        if steps := stray or self._sent_back(record, piece):
            return steps
        if self.tells_all and judge(state, Place(piece)) not in (*NOT_YET, Refusal.OUT_OF_TURN):
            return ()
        if piece == state.door:
            # Two figures in a row passed for draws. If the first never stood on the door, it was
            # only read through the wall while the child was drawing the second.
            before = record.before_last_step.state
            two_draws = state.unsure and before.unsure and not self._has_stood(before.door)
            return mistakes.misread(record, piece, replaced) if two_draws else ()
        misread = () if self._has_stood(state.door) else mistakes.misread(record, piece, replaced)
        return misread or (() if self.tells_all else mistakes.mistapped(record, piece))

    def _sent_back(self, record: Record, piece: Piece) -> tuple[Entry, ...]:
        """Any later than this, the old figure has been drawn again."""
        in_time = self._door.now < self._pushed_in_at.get(piece, -NEVER) + self._timings.lull
        return mistakes.sent_back(record, piece) if in_time else ()

    def _played_on_a_refused_one(self, record: Record, landing: Landing) -> Reading | None:
        """An unshown figure that does not fit has passed for a draw. It may fit the refused one."""
        piece, step, before = landing.piece, record.last_step, record.before_last_step.state
        if not (step and step[0].move == Place(piece)) or record.state.door == piece:
            return None
        refused = self._left_standing(landing, before)
        if not refused or refused != self._misfit[0]:
            return None
        ruling = following.both_played(before, refused, piece, insist=True)
        return Reading(step, ruling) if ruling else None

    def _was_in_play(self, piece: Piece, visit: Visit) -> bool:
        return visit.since <= self._pushed_in_at.get(piece, -NEVER)

    def _has_stood(self, piece: Piece | None) -> bool:
        return piece in self._have_stood or self._door.has(piece)

    def _left_standing(self, landing: Landing, state: State) -> Piece | None:
        """The refused figure that this one came after, unless it had been taken off again."""
        if not self._replaced or self._replaced[0] == state.door:
            return None
        piece, visit = self._replaced
        if self._was_in_play(piece, visit) or piece not in state.game.pieces:
            return None
        let_be = visit.lifted_at >= visit.since + self._timings.let_be
        # A gap after a misfit means that it was taken off. A gap after a figure that was only
        # out of turn means no more than that the next child pushed it in first.
        return piece if let_be or not landing.alone or state.fits(piece) else None
