"""The roster, the names of the seats, and erasing a child."""

from collections.abc import Callable
from typing import Annotated

import msgspec
from aiohttp import web

from firmware.game_options import read_targets
from firmware.messages.names import identity
from firmware.messages.practice import Child, Goal
from firmware.store import erasing, roster
from firmware.store.database import Database
from firmware.store.names import LONGEST_NAME, name_seats
from firmware.web.records import Records
from firmware.web.refusals import Refused, refusing
from firmware.web.seating import check_free, listed, tidied


class _Naming(msgspec.Struct):
    names: list[str]
    game: Annotated[int, msgspec.Meta(ge=1, le=10**9)] | None = None
    # They were picked from a list, which may be older than an erasure, so none may join the roster.
    picked: bool = False


class _Plan(msgspec.Struct):
    name: str
    targets: list[str]
    goal: Goal


class _Move(msgspec.Struct):
    name: str
    to: str


class ChildRoutes:
    def __init__(self, records: Records) -> None:
        self._records = records

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/children", self._add),
            web.put("/children", self._plan),
            web.post("/children/rename", self._rename),
            web.post("/children/merge", self._merge),
            web.put("/names", self._name_seats),
            web.delete("/names", self._erase),
        ]

    async def _change(self, job: Callable[[Database], object], answer: str) -> web.Response:
        try:
            await self._records.ask(job)
        finally:
            # An erasure that fails at its last step has changed the roster too.
            await self._records.tell_names()
        return self._records.answer(answer)

    async def _add(self, request: web.Request) -> web.Response:
        name = _new_name(await request.text())

        def add(database: Database) -> None:
            check_free(database, name)
            roster.keep(database, Child(name))

        return await self._change(add, "answer-child-added")

    async def _plan(self, request: web.Request) -> web.Response:
        plan = msgspec.json.decode(await request.read(), type=_Plan)
        targets = read_targets(",".join(plan.targets)) if plan.targets else ()

        def keep(database: Database) -> None:
            name = listed(database, plan.name).name
            with refusing("answer-bad-goal"):
                roster.keep(database, Child(name, targets, plan.goal))

        return await self._change(keep, "answer-child-saved")

    async def _rename(self, request: web.Request) -> web.Response:
        move = msgspec.json.decode(await request.read(), type=_Move)
        new_name = _new_name(move.to)

        def rename(database: Database) -> None:
            if identity(listed(database, move.name).name) != identity(new_name):
                check_free(database, new_name)
            roster.rename(database, move.name, new_name)

        return await self._change(rename, "answer-renamed")

    async def _merge(self, request: web.Request) -> web.Response:
        move = msgspec.json.decode(await request.read(), type=_Move)

        def merge(database: Database) -> None:
            roster.merge(database, listed(database, move.name).name, listed(database, move.to).name)

        return await self._change(merge, "answer-merged")

    async def _name_seats(self, request: web.Request) -> web.Response:
        naming = msgspec.json.decode(await request.read(), type=_Naming)
        given = list(filter(None, tidied(naming.names)))

        def seat(database: Database) -> None:
            for name in given if naming.picked else ():
                listed(database, name)
            with refusing("answer-names-do-not-fit"):
                name_seats(database, naming.game, naming.names)

        return await self._change(seat, "answer-names-saved")

    async def _erase(self, request: web.Request) -> web.Response:
        name = await request.text()

        def erase(database: Database) -> None:
            try:
                erasing.erase(database, name)
            except ValueError:
                # The first try may have taken the child off the roster, and left only the wiping.
                if "again" not in request.query:
                    raise Refused("answer-nobody-called", name=name[:LONGEST_NAME]) from None

        try:
            return await self._change(erase, "answer-erased")
        except erasing.StillOnDisk:
            raise web.HTTPConflict(
                text=self._records.words().text("answer-still-on-disk")
            ) from None


def _new_name(text: str) -> str:
    (name,) = tidied([text])
    if not name:
        raise Refused("answer-no-name")
    return name
