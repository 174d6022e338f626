"""Making a deck on a phone, card by card, and passing one on as a zip."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from operator import methodcaller
from pathlib import Path

from aiohttp import BodyPartReader, web

from firmware.decks.card_list import Card, card_from, deck_name, title_of
from firmware.decks.catalogue import Catalogue
from firmware.errors import Refused
from firmware.files import SIZE_LIMIT
from firmware.files.drafts import draft_in
from firmware.therapy.own_decks.bundle import LARGEST_FILE, made_fit_to_keep
from firmware.therapy.own_decks.changes import changing
from firmware.therapy.own_decks.shelf import Shelf, pack
from firmware.web.assets import KEEP
from firmware.web.data_folder import DataFolder, Routes

routes = Routes()

# A photo, a memo and the words.
LARGEST_CARD = 2 * LARGEST_FILE + SIZE_LIMIT


def _shelf(data: DataFolder) -> Shelf:
    return Shelf(data.folder, data.catalogue)


async def _change(data: DataFolder, deck: str, job: Callable[[Shelf], object]) -> None:
    folder, built_in = data.folder, data.catalogue.built_in
    await data.run_on_the_copies(partial(_change_shelf, folder, built_in, deck, job))
    await _hand_over(data)


async def _hand_over(data: DataFolder) -> None:
    await data.hand_over_decks()
    await data.hand_over_children()


@routes.on("GET", "/decks")
async def _names(data: DataFolder, _: web.Request) -> web.Response:
    shelf = _shelf(data)
    return web.json_response([(name, title_of(shelf.folder_of(name))) for name in shelf.names])


@routes.on("POST", "/decks")
async def _start(data: DataFolder, request: web.Request) -> web.Response:
    name = deck_name(title := await request.text())
    await _change(data, name, methodcaller("start", title))
    return web.Response(text=name)


@routes.on("PUT", "/deck.zip")
async def _add(data: DataFolder, request: web.Request) -> web.Response:
    _shelf(data).check_is_free(name := deck_name(_deck(request)))
    async with data.uploaded_zip(request) as source:
        add = methodcaller("add", _deck(request), source)
        built_in = data.catalogue.built_in
        await data.run_apart(partial(_change_shelf, data.folder, built_in, name, add))
    await _hand_over(data)
    return web.Response(text=name)


@routes.on("GET", "/deck")
async def _cards(data: DataFolder, request: web.Request) -> web.Response:
    _, cards, fault = await data.run(partial(_shelf(data).listing, _deck(request)))
    rows = [
        asdict(card.as_typed) | {"name": card.name, "label": card.as_typed.name} for card in cards
    ]
    return web.json_response({"cards": rows, "fault": fault and data.words().why(fault)})


@routes.on("DELETE", "/deck")
async def _remove(data: DataFolder, request: web.Request) -> web.Response:
    await _change(data, deck := _deck(request), methodcaller("remove", deck))
    return data.answer("deck-removed")


@routes.on("PUT", "/deck/card")
async def _put_card(data: DataFolder, request: web.Request) -> web.Response:
    deck, was, made = _deck(request), request.query.get("card"), {}
    with draft_in(data.folder) as work:
        cells, files = await _receive(request, work)
        if was is None and "photo" not in files:
            raise Refused("deck-needs-a-photo")
        # A slip in the words is found before the slow part.
        card = card_from(cells | {"picture": "new", "sound": ""})
        for kind, called in files.items():
            job = partial(made_fit_to_keep, work / kind, called, is_a_memo=kind == "memo")
            made[kind] = await data.run_apart(job)
    await _change(data, deck, partial(_put, deck, card, was, made, "silent" in cells))
    return data.answer("deck-card-saved")


@routes.on("DELETE", "/deck/card")
async def _remove_card(data: DataFolder, request: web.Request) -> web.Response:
    card = request.query.get("card", "")
    await _change(data, deck := _deck(request), methodcaller("remove_card", deck, card))
    return data.answer("deck-card-removed")


@routes.on("GET", "/deck/file")
async def _file(data: DataFolder, request: web.Request) -> web.FileResponse:
    """A file is named by its contents, so a browser may keep it."""
    name, folder = request.query.get("file", ""), _shelf(data).folder_of(_deck(request))
    if "/" in name or not name.endswith((".jpg", ".wav")) or not (folder / name).is_file():
        raise web.HTTPNotFound
    return web.FileResponse(folder / name, headers=KEEP)


@routes.on("GET", "/deck.zip")
async def _pack(data: DataFolder, request: web.Request) -> web.StreamResponse:
    folder = _shelf(data).folder_of(_deck(request))
    return await data.send_file(request, "application/zip", partial(pack, folder))


def _change_shelf(
    folder: Path, catalogue: Catalogue, deck: str, job: Callable[[Shelf], object]
) -> None:
    with changing(deck, folder, catalogue) as shelf:
        job(shelf)


def _put(
    deck: str, card: Card, was: str | None, made: dict[str, bytes], silent: bool, shelf: Shelf
) -> None:
    """The page never names a file: a card keeps its own, unless it is given others."""
    old = card if was is None else shelf.card(deck, was)
    new = replace(card, picture=old.picture, sound="" if silent else old.sound)
    shelf.put(deck, new, made.get("photo"), made.get("memo"), instead_of=was)


async def _receive(request: web.Request, work: Path) -> tuple[dict[str, str], dict[str, str]]:
    """The form's words, and its files' own names. Each file is written under its field's name."""
    if not 0 < (request.content_length or 0) <= LARGEST_CARD:
        raise Refused("deck-large-card", most=LARGEST_FILE // 10**6)
    if request.content_type != "multipart/form-data":
        return {name: str(value) for name, value in (await request.post()).items()}, {}
    cells, files = {}, {}
    async for part in await request.multipart():
        if not (isinstance(part, BodyPartReader) and part.name):
            continue
        if part.name not in ("photo", "memo"):
            cells[part.name] = await part.text()
            continue
        files[part.name] = (part.filename or part.name)[:80]
        with (work / part.name).open("wb") as file:
            while chunk := await part.read_chunk(2**18):
                file.write(chunk)
            if file.tell() > LARGEST_FILE:
                raise Refused("deck-large-file", word=files[part.name], most=LARGEST_FILE // 10**6)
    return cells, files


def _deck(request: web.Request) -> str:
    return request.query.get("name", "")
