"""Saving and restoring the tags, or everything."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from firmware.errors import BadInput
from firmware.files import as_text
from firmware.reports import wording
from firmware.reports.days import When
from firmware.store import backup
from firmware.store.database import Database
from firmware.store.tags_csv import BadRow, read_tags, write_tags
from firmware.web.records import Records, download
from firmware.web.refusals import Refused, refusing

LARGEST_BACKUP = 100_000_000


class BackupRoutes:
    def __init__(self, records: Records) -> None:
        self._records = records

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
        return download(write_tags(await self._records.ask(Database.tags)).encode(), "text/csv")

    async def _restore_tags(self, request: web.Request) -> web.Response:
        try:
            tags = read_tags(as_text(await request.read(), "That file"), "That file")
        except BadRow as error:
            raise Refused(f"answer-tags-bad-{error.mistake}", line=error.line) from error
        except BadInput as error:
            raise Refused("answer-tags-unreadable") from error
        with refusing("answer-tags-clash"):
            await self._records.ask(lambda database: database.import_tags(tags))
        return self._records.answer("answer-tags-restored", count=len(tags))

    async def _back_up(self, _: web.Request) -> web.Response:
        def make() -> bytes:
            with TemporaryDirectory() as work:
                backup.back_up(self._records.folder, target := Path(work, "backup.zip"))
                return target.read_bytes()

        return download(await self._records.run(make), "application/zip")

    async def _describe(self, request: web.Request) -> web.Response:
        async with _uploaded(request) as source:
            return await self._summary_of(source)

    async def _restore(self, request: web.Request) -> web.Response:
        async with _uploaded(request) as source:
            return await self._restore_from(source)

    async def _describe_replaced(self, _: web.Request) -> web.Response:
        """With nothing to put back, the answer is empty."""
        for latest in backup.replaced(self._records.folder)[-1:]:
            with suppress(Refused):
                return await self._summary_of(latest)
        return web.Response(text="")

    async def _put_back(self, _: web.Request) -> web.Response:
        if not (kept := backup.replaced(self._records.folder)):
            raise Refused("answer-backup-unusable")
        return await self._restore_from(kept[-1])

    async def _summary_of(self, source: Path) -> web.Response:
        with refusing("answer-backup-unusable"):
            held = await self._records.run(partial(backup.summary, source, "That file"))
        day = wording.day(When(held.day, sure=True), self._records.words())
        names = ", ".join(held.children)
        return self._records.answer("answer-backup", day=day, names=names, count=len(held.children))

    async def _restore_from(self, source: Path) -> web.Response:
        job = partial(backup.restore, self._records.folder, source, "That file")
        with refusing("answer-backup-unusable"):
            await self._records.run(job)
        await self._records.tell_names()
        return self._records.answer("answer-restored")


@asynccontextmanager
async def _uploaded(request: web.Request) -> AsyncIterator[Path]:
    if not 0 < (request.content_length or 0) <= LARGEST_BACKUP:
        raise Refused("answer-backup-size")
    with TemporaryDirectory() as work:
        with (source := Path(work, "backup.zip")).open("wb") as file:
            async for chunk in request.content.iter_any():
                file.write(chunk)
        yield source
