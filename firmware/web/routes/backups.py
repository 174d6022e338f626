"""Saving and restoring the tags, or everything."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from engine.pieces import Piece
from firmware.errors import BadInput, Refused, refusing
from firmware.files import as_text
from firmware.store import backup, kept_copies
from firmware.store.database import Database
from firmware.store.folder import OLD_TAGS
from firmware.store.tags import BadRow, largest_file, read_tags, write_tags
from firmware.therapy.reports import wording
from firmware.therapy.reports.tally import When
from firmware.web.data_folder import Routes, download
from firmware.web.wording import too_large


class BackupRoutes(Routes):
    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/tags.csv", self._back_up_tags),
            web.put("/tags.csv", self._restore_tags),
            web.get("/backup.zip", self._back_up),
            web.put("/backup.zip", self._restore),
            web.post("/backup/summary", self._describe),
            web.post("/tags/summary", self._describe_tags),
            web.get("/tags/replaced", self._old_tags),
            web.post("/tags/replaced", self._put_tags_back),
            web.get("/backup/replaced", self._list_copies),
            web.delete("/backup/replaced", self._delete_copy),
            web.post("/backup/replaced", self._put_back),
        ]

    async def _back_up_tags(self, _: web.Request) -> web.Response:
        tags = await self._data.ask(Database.tags)
        return download(write_tags(tags, self._data.catalogue).encode(), "text/csv")

    async def _tags_sent(self, request: web.Request) -> dict[bytes, Piece]:
        if (request.content_length or 0) > (most := largest_file(self._data.catalogue)):
            raise too_large(self._data.words(), most)
        return await self._tags_in(await request.clone(client_max_size=most).read())

    async def _tags_in(self, data: bytes) -> dict[bytes, Piece]:
        catalogue = self._data.catalogue
        try:
            text = as_text(data, "That file", largest_file(catalogue))
            return await self._data.run(partial(read_tags, text, "That file", catalogue))
        except BadRow as error:
            raise Refused(f"answer-tags-bad-{error.mistake}", line=error.line) from error
        except BadInput as error:
            raise Refused("answer-tags-unreadable") from error

    async def _describe_tags(self, request: web.Request) -> web.Response:
        """The pieces whose stickers the file would replace."""
        tags = await self._tags_sent(request)
        replaced = await self._data.ask(lambda database: database.tags_replaced_by(tags))
        return web.json_response(list(map(str, replaced.values())))

    async def _restore_tags(self, request: web.Request) -> web.Response:
        return await self._import(await self._tags_sent(request))

    async def _old_tags(self, _: web.Request) -> web.Response:
        return web.json_response((self._data.folder / OLD_TAGS).is_file())

    async def _put_tags_back(self, _: web.Request) -> web.Response:
        return await self._import(await self._tags_in((self._data.folder / OLD_TAGS).read_bytes()))

    async def _import(self, tags: dict[bytes, Piece]) -> web.Response:
        with refusing("answer-tags-clash"):
            await self._data.ask(lambda database: database.import_tags(tags))
        return self._data.answer("answer-tags-restored", count=len(tags))

    async def _back_up(self, request: web.Request) -> web.StreamResponse:
        built_in = self._data.catalogue.built_in
        make = partial(backup.back_up, self._data.folder, catalogue=built_in)
        return await self._data.send_file(request, "application/zip", make)

    async def _describe(self, request: web.Request) -> web.Response:
        async with self._data.uploaded_zip(request) as source:
            return web.Response(text=await self._summary_of(source))

    async def _restore(self, request: web.Request) -> web.Response:
        async with self._data.uploaded_zip(request) as source:
            return await self._restore_from(source)

    async def _list_copies(self, _: web.Request) -> web.Response:
        """Newest first."""
        listed = []
        for path in reversed(kept_copies.paths(self._data.folder)):
            with suppress(Refused):
                listed.append({"file": path.name, "held": await self._summary_of(path)})
        return web.json_response(listed)

    async def _put_back(self, request: web.Request) -> web.Response:
        return await self._restore_from(self._copy(request))

    async def _delete_copy(self, request: web.Request) -> web.Response:
        self._copy(request).unlink()
        return self._data.answer("answer-copy-deleted")

    def _copy(self, request: web.Request) -> Path:
        """No two copies ever have one name, so it is the one that the page showed."""
        by_name = {path.name: path for path in kept_copies.paths(self._data.folder)}
        if (name := request.query.get("file")) not in by_name:
            raise Refused("answer-copy-gone")
        return by_name[name]

    async def _summary_of(self, source: Path) -> str:
        data = self._data
        with refusing("answer-backup-unusable"):
            held = await data.run(
                partial(backup.summary, data.folder, source, "That file", data.catalogue)
            )
        day = wording.day(When(held.made.date(), sure=True), words := data.words())
        counts = {"tags": held.tags, "games": held.games, "count": len(held.children)}
        when = f"{day} {held.made:%H:%M}"
        return words.text("answer-backup", day=when, names=", ".join(held.children), **counts)

    async def _restore_from(self, source: Path) -> web.Response:
        folder, built_in = self._data.folder, self._data.catalogue.built_in
        with refusing("answer-backup-unusable"):
            await self._data.run_apart(
                partial(backup.restore, folder, source, "That file", built_in)
            )
        await self._data.hand_over_decks()
        return self._data.answer("answer-restored")
