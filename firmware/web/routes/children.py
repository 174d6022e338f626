"""The roster, the names of the seats, and erasing a child."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from aiohttp import web

from firmware.decks.catalogue import Catalogue
from firmware.decks.rules_and_targets import read_targets
from firmware.errors import Refused, refusing
from firmware.messages.names import LONGEST_NAME, tidy_all
from firmware.messages.practice import Child, Goal
from firmware.store.database import Database
from firmware.store.opening import TALLY, opened
from firmware.therapy import erasing, roster
from firmware.therapy.roster import name_seats
from firmware.web.data_folder import DataFolder, Routes

routes = Routes()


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


async def _change(data: DataFolder, job: Callable[[Database], object], answer: str) -> web.Response:
    await data.ask(job)
    await data.hand_over_children()
    return data.answer(answer)


@routes.on("POST", "/children")
async def _add(data: DataFolder, request: web.Request) -> web.Response:
    name = await request.text()

    def add(database: Database) -> None:
        if roster.find(database, name):
            raise Refused("answer-name-taken")
        roster.keep(database, Child(name))

    return await _change(data, add, "answer-child-added")


@routes.on("PUT", "/children")
async def _plan(data: DataFolder, request: web.Request) -> web.Response:
    plan = msgspec.json.decode(await request.read(), type=_Plan)
    catalogue = data.catalogue

    def keep(database: Database) -> None:
        child = roster.child_called(database, plan.name)
        # A target whose deck has gone stays with the child for as long as it is ticked.
        deckless = [t for t in child.targets if t in plan.targets and t not in catalogue.targets]
        others = [target for target in plan.targets if target not in deckless]
        targets = read_targets(",".join(others), catalogue) if others else ()
        roster.keep(database, Child(child.name, (*targets, *deckless), plan.goal))

    return await _change(data, keep, "answer-child-saved")


@routes.on("POST", "/children/rename")
async def _rename(data: DataFolder, request: web.Request) -> web.Response:
    move = msgspec.json.decode(await request.read(), type=_Move)
    return await _change(data, lambda db: roster.rename(db, move.name, move.to), "answer-renamed")


@routes.on("POST", "/children/merge")
async def _merge(data: DataFolder, request: web.Request) -> web.Response:
    move = msgspec.json.decode(await request.read(), type=_Move)
    return await _change(data, lambda db: roster.merge(db, move.name, move.to), "answer-merged")


@routes.on("PUT", "/names")
async def _name_seats(data: DataFolder, request: web.Request) -> web.Response:
    naming = msgspec.json.decode(await request.read(), type=_Naming)
    given = list(filter(None, tidy_all(naming.names)))

    def seat(database: Database) -> None:
        for name in given if naming.picked else ():
            roster.child_called(database, name)
        with refusing("answer-names-do-not-fit"):
            name_seats(database, naming.game, naming.names, data.now)

    return await _change(data, seat, "answer-names-saved")


@routes.on("DELETE", "/names")
async def _erase(data: DataFolder, request: web.Request) -> web.Response:
    name = await request.text()
    erase = partial(
        _erase_from, data.folder, data.catalogue.built_in, name, "again" in request.query
    )
    try:
        damaged = await data.run_on_the_copies(erase)
    except erasing.StillOnDisk:
        raise web.HTTPConflict(text=data.words().text("answer-still-on-disk")) from None
    finally:
        # An erasure that fails at its last step has changed the roster too.
        await data.hand_over_children()
    # The page asks whether to delete any copy that could not be read.
    return web.json_response(damaged, status=207) if damaged else data.answer("answer-erased")


def _erase_from(folder: Path, catalogue: Catalogue, name: str, again: bool) -> list[str]:
    with opened(folder, catalogue, checks=TALLY) as database:
        try:
            return [path.name for path in erasing.erase(database, name).damaged]
        except ValueError:
            # The first try may have taken the child off the roster, and left only the wiping.
            if again:
                return []
            raise Refused("answer-nobody-called", name=name[:LONGEST_NAME]) from None
