"""The routes' way to the database, which does not go through the barn."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from aiohttp import web

from firmware.calendar import Calendar, known_time
from firmware.decks.deck import Catalogue
from firmware.errors import Failure, Refused
from firmware.messages.requests import Request, TakeInChildren
from firmware.speech.language import Language
from firmware.store import backup
from firmware.store.database import Database
from firmware.store.opening import AT_ONCE, TALLY, Checks, opened
from firmware.web.messages import Site

LOOK_EVERY, LONGEST_WAIT = 0.05, 3.0

Result = TypeVar("Result")


class DataFolder:
    def __init__(
        self,
        site: Site,
        ask_barn: Callable[[Request], Awaitable[None]],
        words: Callable[[], Language],
    ) -> None:
        self.folder = site.folder
        self._ask_barn = ask_barn
        self.words = words
        # One job at a time is all that a small Pi should spare.
        self._worker = ThreadPoolExecutor(1)
        self._calendar = Calendar()

    @property
    def catalogue(self) -> Catalogue:
        return self.words().catalogue

    @property
    def now(self) -> datetime | None:
        """None if neither this computer nor a phone knows the date."""
        return self._calendar.known(time.monotonic()) or known_time()

    def note_date(self, at: datetime) -> None:
        self._calendar.told(at, time.monotonic())

    async def run(self, job: Callable[[], Result]) -> Result:
        return await asyncio.wrap_future(self._worker.submit(job))

    async def ask(self, job: Callable[[Database], Result], *, checks: Checks = TALLY) -> Result:
        def with_database() -> Result:
            with opened(self.folder, self.catalogue, checks=checks) as database:
                return job(database)

        return await self.run(with_database)

    async def hand_over_children(self) -> None:
        """The barn would notice by itself, but only after the page had had its answer."""

        def read(database: Database) -> TakeInChildren:
            with database.one_read():
                return TakeInChildren(database.children())

        with suppress(Failure, Refused):
            await self._ask_barn(await self.ask(read, checks=AT_ONCE))

    async def hand_over_decks(self) -> None:
        """Wait for the barn to find the changed decks, so that a page can use them at once."""
        for _ in range(round(LONGEST_WAIT / LOOK_EVERY)):
            if self.catalogue.with_decks_in(self.folder) is self.catalogue:
                return
            await asyncio.sleep(LOOK_EVERY)

    @asynccontextmanager
    async def uploaded(self, request: web.Request) -> AsyncIterator[Path]:
        if not 0 < (request.content_length or 0) <= backup.LARGEST:
            raise Refused("answer-zip-size")
        with self._zip() as source:
            with source.open("wb") as file:
                async for chunk in request.content.iter_any():
                    file.write(chunk)
            yield source

    async def send_zip(
        self, request: web.Request, write: Callable[[Path], None]
    ) -> web.StreamResponse:
        with self._zip() as target:
            await self.run(partial(write, target))
            response = web.StreamResponse(headers={"Content-Disposition": "attachment"})
            response.content_type = "application/zip"
            response.content_length = target.stat().st_size
            await response.prepare(request)
            with target.open("rb") as file:
                while chunk := file.read(2**16):
                    await response.write(chunk)
        return response

    @contextmanager
    def _zip(self) -> Iterator[Path]:
        """It goes on the disk, since photos make it too large for a Pi's memory and /tmp."""
        disk = self.folder if os.access(self.folder, os.W_OK) else None
        with TemporaryDirectory(prefix=".draft-", dir=disk) as work:
            yield Path(work, "the.zip")

    def answer(self, key: str, **values: object) -> web.Response:
        return web.Response(text=self.words().text(key, **values))


def download(body: bytes, content_type: str) -> web.Response:
    return web.Response(
        body=body, content_type=content_type, headers={"Content-Disposition": "attachment"}
    )
