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
from firmware.web.data_folder import Routes

# A photo, a memo and the words.
LARGEST_CARD = 2 * LARGEST_FILE + SIZE_LIMIT


class DeckRoutes(Routes):
    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/decks", self._names),
            web.post("/decks", self._start),
            web.get("/deck", self._cards),
            web.delete("/deck", self._remove),
            web.put("/deck/card", self._put_card),
            web.delete("/deck/card", self._remove_card),
            web.get("/deck/file", self._file),
            web.get("/deck.zip", self._pack),
            web.put("/deck.zip", self._add),
        ]

    @property
    def _shelf(self) -> Shelf:
        return Shelf(self._data.folder, self._data.catalogue)

    async def _change(self, deck: str, job: Callable[[Shelf], object]) -> None:
        folder, built_in = self._data.folder, self._data.catalogue.built_in
        await self._data.run_on_the_copies(partial(_change, folder, built_in, deck, job))
        await self._hand_over()

    async def _hand_over(self) -> None:
        await self._data.hand_over_decks()
        await self._data.hand_over_children()

    async def _names(self, _: web.Request) -> web.Response:
        shelf = self._shelf
        return web.json_response([(name, title_of(shelf.folder_of(name))) for name in shelf.names])

    async def _start(self, request: web.Request) -> web.Response:
        name = deck_name(title := await request.text())
        await self._change(name, methodcaller("start", title))
        return web.Response(text=name)

    async def _add(self, request: web.Request) -> web.Response:
        self._shelf.check_is_free(name := deck_name(_deck(request)))
        async with self._data.uploaded_zip(request) as source:
            add = methodcaller("add", _deck(request), source)
            built_in = self._data.catalogue.built_in
            await self._data.run_apart(partial(_change, self._data.folder, built_in, name, add))
        await self._hand_over()
        return web.Response(text=name)

    async def _cards(self, request: web.Request) -> web.Response:
        _, cards, fault = await self._data.run(partial(self._shelf.listing, _deck(request)))
        rows = [
            asdict(card.as_typed) | {"name": card.name, "label": card.as_typed.name}
            for card in cards
        ]
        return web.json_response({"cards": rows, "fault": fault and self._data.words().why(fault)})

    async def _remove(self, request: web.Request) -> web.Response:
        await self._change(deck := _deck(request), methodcaller("remove", deck))
        return self._data.answer("deck-removed")

    async def _put_card(self, request: web.Request) -> web.Response:
        deck, was, made = _deck(request), request.query.get("card"), {}
        with draft_in(self._data.folder) as work:
            cells, files = await _receive(request, work)
            if was is None and "photo" not in files:
                raise Refused("deck-needs-a-photo")
            # A slip in the words is found before the slow part.
            card = card_from(cells | {"picture": "new", "sound": ""})
            for kind, called in files.items():
                job = partial(made_fit_to_keep, work / kind, called, is_a_memo=kind == "memo")
                made[kind] = await self._data.run_apart(job)
        await self._change(deck, partial(_put, deck, card, was, made, "silent" in cells))
        return self._data.answer("deck-card-saved")

    async def _remove_card(self, request: web.Request) -> web.Response:
        card = request.query.get("card", "")
        await self._change(deck := _deck(request), methodcaller("remove_card", deck, card))
        return self._data.answer("deck-card-removed")

    async def _file(self, request: web.Request) -> web.FileResponse:
        """A file is named by its contents, so a browser may keep it."""
        name, folder = request.query.get("file", ""), self._shelf.folder_of(_deck(request))
        if "/" in name or not name.endswith((".jpg", ".wav")) or not (folder / name).is_file():
            raise web.HTTPNotFound
        return web.FileResponse(folder / name, headers=KEEP)

    async def _pack(self, request: web.Request) -> web.StreamResponse:
        folder = self._shelf.folder_of(_deck(request))
        return await self._data.send_file(request, "application/zip", partial(pack, folder))


def _change(folder: Path, catalogue: Catalogue, deck: str, job: Callable[[Shelf], object]) -> None:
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
