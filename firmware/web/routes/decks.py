"""Making a deck on a phone, card by card, and passing one on as a zip."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from aiohttp import web

from firmware.decks.card_list import card_from, deck_name, title_of
from firmware.decks.shelf import Shelf
from firmware.errors import Refused
from firmware.levelling import trimmed_and_levelled
from firmware.store.spellings import following_spellings
from firmware.web.assets import KEEP
from firmware.web.data_folder import DataFolder

# The page has made the photo small, and the memo a WAV.
LARGEST_CARD = 8_000_000


class DeckRoutes:
    def __init__(self, data: DataFolder) -> None:
        self._data = data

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

    async def _change(self, job: Callable[[], object]) -> None:
        await self._data.run(job)
        await self._data.hand_over_decks()

    async def _names(self, _: web.Request) -> web.Response:
        shelf = self._shelf
        return web.json_response([(name, title_of(shelf.folder_of(name))) for name in shelf.names])

    async def _start(self, request: web.Request) -> web.Response:
        await self._change(partial(self._shelf.start, title := await request.text()))
        return web.Response(text=deck_name(title))

    async def _add(self, request: web.Request) -> web.Response:
        self._shelf.check_is_free(name := deck_name(_deck(request)))
        async with self._data.uploaded(request) as source:
            await self._change(partial(self._shelf.add, _deck(request), source))
        return web.Response(text=name)

    async def _cards(self, request: web.Request) -> web.Response:
        _, cards, fault = await self._data.run(partial(self._shelf.listing, _deck(request)))
        rows = [
            asdict(card.as_typed) | {"name": card.name, "label": card.as_typed.name}
            for card in cards
        ]
        return web.json_response({"cards": rows, "fault": fault and self._data.words().why(fault)})

    async def _remove(self, request: web.Request) -> web.Response:
        await self._change(partial(self._shelf.remove, _deck(request)))
        return self._data.answer("deck-removed")

    async def _put_card(self, request: web.Request) -> web.Response:
        form = await request.clone(client_max_size=LARGEST_CARD).post()
        cells = {name: value for name, value in form.items() if isinstance(value, str)}
        files = {n: v.file.read() for n, v in form.items() if isinstance(v, web.FileField)}
        shelf, deck, was = self._shelf, _deck(request), request.query.get("card")

        def put() -> None:
            from firmware.decks.media import as_a_picture

            old = None if was is None else shelf.card(deck, was)
            if not (old or "photo" in files):
                raise Refused("deck-needs-a-photo")
            # The page never names a file: a card keeps its own, unless it is given others.
            sound = old.sound if old and "silent" not in cells else ""
            card = card_from(cells | {"picture": old.picture if old else "new", "sound": sound})
            photo = as_a_picture(files["photo"], card.name) if "photo" in files else None
            memo = trimmed_and_levelled(files["memo"]) if "memo" in files else None
            with following_spellings(self._data.folder, self._data.catalogue, deck):
                shelf.put(deck, card, photo, memo, instead_of=was)

        await self._change(put)
        await self._data.hand_over_children()
        return self._data.answer("deck-card-saved")

    async def _remove_card(self, request: web.Request) -> web.Response:
        card = request.query.get("card", "")
        await self._change(partial(self._shelf.remove_card, _deck(request), card))
        return self._data.answer("deck-card-removed")

    async def _file(self, request: web.Request) -> web.FileResponse:
        """A file is named by its contents, so a browser may keep it."""
        name, folder = request.query.get("file", ""), self._shelf.folder_of(_deck(request))
        if "/" in name or not name.endswith((".jpg", ".wav")) or not (folder / name).is_file():
            raise web.HTTPNotFound
        return web.FileResponse(folder / name, headers=KEEP)

    async def _pack(self, request: web.Request) -> web.StreamResponse:
        return await self._data.send_zip(request, partial(self._shelf.pack, _deck(request)))


def _deck(request: web.Request) -> str:
    return request.query.get("name", "")
