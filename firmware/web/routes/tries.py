"""The games and practices that have tries: their dates and notes, and putting any one try right."""

from collections.abc import Callable
from datetime import date
from typing import Annotated

import msgspec
from aiohttp import web

from firmware.errors import refusing
from firmware.messages.days import read_day
from firmware.messages.memory import What
from firmware.messages.names import identity
from firmware.messages.practice import Cue, Mark
from firmware.speech.language import Language
from firmware.store.database import Database
from firmware.store.grouping import grouped
from firmware.therapy import tries
from firmware.therapy.reports.tally import Notes
from firmware.therapy.roster import child_called
from firmware.therapy.tries import Sitting, Try
from firmware.web.data_folder import DataFolder, Routes

routes = Routes()

RECENT = 30


class _Which(msgspec.Struct):
    what: What
    number: Annotated[int, msgspec.Meta(ge=1, le=10**9)]

    @property
    def key(self) -> tuple[What, int]:
        return self.what, self.number


class _NewDate(_Which):
    day: str
    # The day that the page showed, where a practice has tries on several.
    was: tuple[date | None, bool] | None = None


class _Note(_Which):
    child: str
    text: str


class _OneTry(_Which):
    step: Annotated[int, msgspec.Meta(ge=0, le=10**6)]


class _Correction(_OneTry):
    right: bool
    cue: Cue


class _Gift(_Which):
    steps: Annotated[list[Annotated[int, msgspec.Meta(ge=0, le=10**6)]], msgspec.Meta(min_length=1)]
    # An empty name takes the tries from their child.
    child: str


@routes.on("GET", "/dates")
async def _dates(data: DataFolder, request: web.Request) -> web.Response:
    """All that are unsure, and the latest of the others. Newest first."""
    most, words = int(request.query.get("most", RECENT)), data.words()
    every, notes = await data.ask(lambda db: (tries.all_tries(db), tries.notes(db)))
    sittings = grouped(every, lambda attempt: attempt.sitting)
    shown = [s for place, s in enumerate(reversed(sittings)) if place < most or not s.sure]
    rows = [_sitting(sitting, sittings[sitting], notes, words) for sitting in shown]
    return web.json_response({"sittings": rows, "more": len(shown) < len(sittings)})


@routes.on("PUT", "/dates")
async def _correct_date(data: DataFolder, request: web.Request) -> web.Response:
    given, now = msgspec.json.decode(await request.read(), type=_NewDate), data.now
    only = Sitting(*given.key, *given.was) if given.was else None
    with refusing("answer-bad-date"):
        day = read_day(given.day)
        await data.ask(lambda db: tries.set_date(db, *given.key, day, now, only))
    return data.answer("answer-date-saved")


@routes.on("PUT", "/note")
async def _note(data: DataFolder, request: web.Request) -> web.Response:
    given = msgspec.json.decode(await request.read(), type=_Note)
    await _change(data, lambda db: tries.set_note(db, *given.key, given.child, given.text))
    return data.answer("answer-note-saved")


@routes.on("GET", "/tries")
async def _tries(data: DataFolder, request: web.Request) -> web.Response:
    which = msgspec.convert(dict(request.query), _Which, strict=False)
    found = await data.ask(lambda db: tries.tries_in(db, *which.key))
    return web.json_response([_try(attempt, data.words()) for attempt in found])


@routes.on("PUT", "/tries")
async def _correct(data: DataFolder, request: web.Request) -> web.Response:
    given = msgspec.json.decode(await request.read(), type=_Correction)
    mark = Mark(given.right, given.cue)
    await _change(data, lambda db: tries.correct(db, *given.key, given.step, mark))
    return data.answer("answer-try-saved")


@routes.on("PUT", "/tries/child")
async def _give(data: DataFolder, request: web.Request) -> web.Response:
    given = msgspec.json.decode(await request.read(), type=_Gift)

    def give(database: Database) -> None:
        child = child_called(database, given.child).name if given.child else ""
        tries.give(database, *given.key, set(given.steps), child)

    await _change(data, give)
    return data.answer("answer-tries-given", count=len(set(given.steps)))


@routes.on("DELETE", "/tries")
async def _delete(data: DataFolder, request: web.Request) -> web.Response:
    given = msgspec.json.decode(await request.read(), type=_OneTry)
    await _change(data, lambda db: tries.delete(db, *given.key, given.step))
    return data.answer("answer-try-deleted")


async def _change(data: DataFolder, job: Callable[[Database], None]) -> None:
    with refusing("answer-no-try"):
        await data.ask(job)


def _sitting(sitting: Sitting, own: list[Try], notes: Notes, words: Language) -> dict[str, object]:
    def name(attempt: Try) -> str:
        return attempt.child or words.text("page-no-name")

    who = []
    for child, theirs in sorted(grouped(own, name).items()):
        targets = dict.fromkeys(words.target(attempt.target) for attempt in theirs)
        who.append(f"{child}: {', '.join(targets)}")
    first, named = own[0], sorted({attempt.child for attempt in own if attempt.child})
    in_a_game = first.activity == "game"
    how = words.deck_title(first.deck) if in_a_game else words.title_of(first.activity)
    return _where(sitting) | {
        "activity": words.text("page-in-a-check", name=how) if first.check else how,
        "who": who,
        "notes": {c: notes.get((sitting.what, sitting.number, identity(c)), "") for c in named},
    }


def _try(attempt: Try, words: Language) -> dict[str, object]:
    asked = words.target(attempt.target)
    if attempt.picked:
        piece = words.catalogue.names.get(attempt.picked)
        picked = words.name_of(piece) if piece else attempt.picked
        asked = words.text("page-try-picked", name=asked, piece=picked)
    return _where(attempt.sitting) | {
        "step": attempt.step,
        "child": attempt.child or "",
        "asked": asked,
        "right": attempt.mark.right,
        "cue": attempt.mark.cue,
    }


def _where(sitting: Sitting) -> dict[str, object]:
    return sitting._asdict() | {"day": sitting.day and sitting.day.isoformat()}
