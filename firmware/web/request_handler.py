"""Carrying out a page's request. Whatever the barn has not done is a refusal."""

from collections.abc import Mapping

from engine.moves import Fix
from firmware.errors import Failure
from firmware.messages.inputs import (
    NewPractice,
    Recount,
    Request,
    ResumeGame,
    StopPractice,
    Undo,
)
from firmware.messages.practice import Mark
from firmware.messages.status import Stage
from firmware.store.opening import AT_ONCE
from firmware.web.confirming import Confirmations
from firmware.web.records import Records
from firmware.web.refusals import Refused
from firmware.web.requests import SeatedGame
from firmware.web.seating import listed, seat_next_game

# The barn turns these down by voice alone, so the page needs words of its own.
WHEN_NOTHING_CHANGES: Mapping[type, str] = {
    Undo: "answer-nothing-to-undo",
    Fix: "answer-cannot-fix",
    Recount: "answer-cannot-fix",
    Mark: "answer-nothing-to-mark",
    NewPractice: "answer-tag-first",
    StopPractice: "answer-no-practice",
    ResumeGame: "answer-cannot-resume",
}


class RequestHandler:
    def __init__(self, barn: Confirmations, records: Records) -> None:
        self._barn = barn
        self._records = records

    async def carry_out(self, request: Request | SeatedGame) -> None:
        if isinstance(request, SeatedGame):
            await self._prepare(request)
            request = request.start
        elif isinstance(request, NewPractice) and (names := list(filter(None, request.names))):
            # The barn would add a new name to the roster, and this one may have just been erased.
            await self._records.ask(lambda db: [listed(db, n) for n in names], checks=AT_ONCE)
        after = await self._barn.after(request)
        if after.view.status.phase is Stage.OFF:
            raise Refused("page-no-answer")
        if not after.request_changed_play and (key := WHEN_NOTHING_CHANGES.get(type(request))):
            raise Refused(key)

    async def _prepare(self, request: SeatedGame) -> None:
        """The names are saved last, when nothing else can refuse the game."""
        barn, pieces, names = await self._barn.after(), request.start.game.pieces, request.names
        # A family that has lost a few pieces can still play.
        if 2 * sum(str(piece) in barn.view.tagged for piece in pieces) < len(pieces):
            raise Refused("answer-tag-first")
        if names is None:
            return
        try:
            await self._records.ask(
                lambda database: seat_next_game(database, names, request.newcomer), checks=AT_ONCE
            )
        except Failure:
            # A full card need not stop a game whose names the barn already has.
            if {seat: name for seat, name in enumerate(names, 1) if name} != barn.names.next:
                raise
        await self._records.tell_names()
