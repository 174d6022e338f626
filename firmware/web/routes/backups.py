"""Saving and restoring the tags, or everything."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from firmware.errors import BadInput, Refused, refusing
from firmware.files import as_text
from firmware.reports import wording
from firmware.reports.tally import When
from firmware.store import backup
from firmware.store.database import Database
from firmware.store.tags import BadRow, read_tags, write_tags
from firmware.web.data_folder import DataFolder, download


class BackupRoutes:
    def __init__(self, data: DataFolder) -> None:
        self._data = data

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/tags.csv", self._back_up_tags),
            web.put("/tags.csv", self._restore_tags),
            web.get("/backup.zip", self._back_up),
            web.put("/backup.zip", self._restore),
            web.post("/backup/summary", self._describe),
            web.get("/backup/replaced", self._describe_replaced),
            web.post("/backup/replaced", self._put_back),
        ]

    async def _back_up_tags(self, _: web.Request) -> web.Response:
        tags = await self._data.ask(Database.tags)
        return download(write_tags(tags, self._data.catalogue).encode(), "text/csv")

    async def _restore_tags(self, request: web.Request) -> web.Response:
        try:
            tags = read_tags(
                as_text(await request.read(), "That file"), "That file", self._data.catalogue
            )
        except BadRow as error:
            raise Refused(f"answer-tags-bad-{error.mistake}", line=error.line) from error
        except BadInput as error:
            raise Refused("answer-tags-unreadable") from error
        with refusing("answer-tags-clash"):
            await self._data.ask(lambda database: database.import_tags(tags))
        return self._data.answer("answer-tags-restored", count=len(tags))

    async def _back_up(self, request: web.Request) -> web.StreamResponse:
        make = partial(backup.back_up, self._data.folder, catalogue=self._data.catalogue)
        return await self._data.send_zip(request, make)

    async def _describe(self, request: web.Request) -> web.Response:
        async with self._data.uploaded(request) as source:
            return await self._summary_of(source)

    async def _restore(self, request: web.Request) -> web.Response:
        async with self._data.uploaded(request) as source:
            return await self._restore_from(source)

    async def _describe_replaced(self, _: web.Request) -> web.Response:
        """With nothing to put back, the answer is empty."""
        for latest in backup.replaced(self._data.folder)[-1:]:
            with suppress(Refused):
                return await self._summary_of(latest)
        return web.Response(text="")

    async def _put_back(self, _: web.Request) -> web.Response:
        if not (kept := backup.replaced(self._data.folder)):
            raise Refused("answer-backup-unusable")
        return await self._restore_from(kept[-1])

    async def _summary_of(self, source: Path) -> web.Response:
        with refusing("answer-backup-unusable"):
            held = await self._data.run(
                partial(backup.summary, source, "That file", self._data.catalogue)
            )
        day = wording.day(When(held.day, sure=True), self._data.words())
        names = ", ".join(held.children)
        return self._data.answer("answer-backup", day=day, names=names, count=len(held.children))

    async def _restore_from(self, source: Path) -> web.Response:
        job = partial(backup.restore, self._data.folder, source, "That file", self._data.catalogue)
        with refusing("answer-backup-unusable"):
            await self._data.run(job)
        await self._data.hand_over_decks()
        return self._data.answer("answer-restored")
