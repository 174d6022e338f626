"""Adding, hearing and removing the family's own recordings."""

import asyncio
from functools import partial
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from firmware.errors import Refused
from firmware.messages.names import clip_names
from firmware.speech.language import capitalised
from firmware.speech.library import read_library
from firmware.speech.line import Who, every_phrase, seat_of, wordings
from firmware.store import recordings
from firmware.store.opening import AT_ONCE, opened
from firmware.therapy.own_decks.bundle import made_fit_to_keep
from firmware.web.data_folder import DataFolder, Routes
from firmware.web.wording import LIMITS

routes = Routes()

# A line is offered for recording if the language has a label for it.
LINE = "page-line-"
SEAT_LINES, SEATS = ("turn", "wins"), range(1, 5)

_one_at_a_time = asyncio.Lock()


class Offer(NamedTuple):
    group: str
    label: str
    # Other names that a family may have given the file.
    also: tuple[str, ...] = ()


def _offers(data: DataFolder) -> dict[str, Offer]:
    words = data.words()
    with opened(data.folder, words.catalogue, checks=AT_ONCE) as database:
        children = database.roster().names
    decks = words.catalogue.decks.values()
    figures = (sound for d in decks if not d.game.is_of_cards for sound in d.sounds.values())
    offers = {clip.value: Offer("sounds", capitalised(words.word(clip))) for clip in figures}
    offers["fanfare"] = Offer("sounds", words.text("page-clip-fanfare"))
    for name in children:
        own, *others = clip_names(name, children)
        offers[own] = Offer("names", name, tuple(others))
    lines = (key for key in words.keys if key.startswith(LINE))
    offers |= {key.removeprefix(LINE): Offer("lines", words.text(key)) for key in lines}
    offers |= {
        f"{line}-{seat}": Offer("lines", words.text(f"page-clip-{line}", number=seat))
        for line in SEAT_LINES
        for seat in SEATS
    }
    return offers | {
        clip: Offer("after-a-name", wordings(phrase, words)[0])
        for clip, phrase in every_phrase(words.catalogue).items()
        if seat_of(phrase) is Who.YOU
    }


async def _clips(data: DataFolder, request: web.Request) -> list[str]:
    """Only a name that the barn offers ever becomes a file's."""
    offers = await asyncio.to_thread(_offers, data)
    if (clip := request.query.get("clip", "")) not in offers:
        raise Refused("answer-no-clip")
    return [clip, *offers[clip].also]


@routes.on("GET", "/recordings")
async def _list(data: DataFolder, _: web.Request) -> web.Response:
    offers, recorded = await asyncio.to_thread(_offers, data), _recorded(data)
    return web.json_response(
        [
            {"clip": clip, "group": offer.group, "label": offer.label}
            | {"recorded": any(name in recorded for name in (clip, *offer.also))}
            for clip, offer in offers.items()
        ]
    )


@routes.on("GET", "/recording")
async def _hear(data: DataFolder, request: web.Request) -> web.FileResponse:
    recorded = _recorded(data)
    if not (found := [clip for clip in await _clips(data, request) if clip in recorded]):
        raise web.HTTPNotFound(text=data.words().text("answer-no-clip"))
    return web.FileResponse(recorded[found[0]])


@routes.on("PUT", "/recording")
async def _add(data: DataFolder, request: web.Request) -> web.Response:
    clips = await _clips(data, request)
    too_large = Refused("page-voices-too-large", "", **LIMITS)
    async with data.uploaded(request, LIMITS["megabytes"] * 10**6, too_large) as memo:
        called = request.query.get("file", clips[0])[:80]
        wav = await data.run_apart(partial(made_fit_to_keep, memo, called, is_a_memo=True))
    async with _one_at_a_time:
        await asyncio.to_thread(recordings.save, data.folder, clips, wav)
    return data.answer("answer-recorded")


@routes.on("DELETE", "/recording")
async def _remove(data: DataFolder, request: web.Request) -> web.Response:
    clips = await _clips(data, request)
    async with _one_at_a_time:
        await asyncio.to_thread(recordings.remove, data.folder, clips)
    return data.answer("answer-removed")


def _recorded(data: DataFolder) -> dict[str, Path]:
    return read_library(data.folder).recordings
