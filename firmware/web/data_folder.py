"""The routes' way to the database, which does not go through the barn."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from aiohttp import web

from firmware.decks.catalogue import Catalogue
from firmware.errors import Failure, Refused
from firmware.files.drafts import draft_in
from firmware.jobs import apart
from firmware.jobs.memory import give_memory_back
from firmware.jobs.progress import watched_by
from firmware.messages.requests import Request, TakeInChildren
from firmware.speech.language import Language
from firmware.store import kept_copies
from firmware.store.archive import check_room
from firmware.store.calendar import Calendar, known_time
from firmware.store.database import Database
from firmware.store.opening import AT_ONCE, TALLY, Checks, opened
from firmware.web.messages import Site

LOOK_EVERY, LONGEST_WAIT = 0.05, 3.0
LARGEST_ZIP = 1_000_000_000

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
        # How far the latest stage of the latest job has got, from 0 to 1.
        self.progress = 0.0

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
        def watched() -> Result:
            self.progress = 0
            try:
                with watched_by(self._note_progress):
                    return job()
            finally:
                give_memory_back()

        return await asyncio.wrap_future(self._worker.submit(watched))

    async def run_apart(self, job: Callable[[], Result]) -> Result:
        return await self.run(partial(apart.run_apart, job, self._note_progress))

    async def run_on_the_copies(self, job: Callable[[], Result]) -> Result:
        """The job also changes the copies that restores have left. Most barns have none."""
        return await (self.run_apart if kept_copies.paths(self.folder) else self.run)(job)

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
    async def uploaded(
        self, request: web.Request, most: int, refusal: Refused
    ) -> AsyncIterator[Path]:
        """It goes on the disk, since photos make it too large for a Pi's memory and /tmp."""
        if not 0 < (size := request.content_length or 0) <= most:
            raise refusal
        with draft_in(self.folder) as work:
            check_room(work, size)
            with (work / "upload").open("wb") as file:
                async for chunk in request.content.iter_any():
                    file.write(chunk)
                    self._note_progress(file.tell() / size)
            yield work / "upload"

    def uploaded_zip(self, request: web.Request) -> AbstractAsyncContextManager[Path]:
        return self.uploaded(request, LARGEST_ZIP, Refused("answer-zip-size"))

    async def send_file(
        self, request: web.Request, content_type: str, write: Callable[[Path], None]
    ) -> web.StreamResponse:
        """`write` is run apart."""
        with draft_in(self.folder) as work:
            await self.run_apart(partial(write, target := work / "download"))
            response = web.StreamResponse(headers={"Content-Disposition": "attachment"})
            response.content_type = content_type
            response.content_length = size = target.stat().st_size
            await response.prepare(request)
            with target.open("rb") as file:
                while chunk := file.read(2**18):
                    await response.write(chunk)
                    self._note_progress(file.tell() / size)
        return response

    def _note_progress(self, share: float) -> None:
        self.progress = share

    def answer(self, key: str, **values: object) -> web.Response:
        return web.Response(text=self.words().text(key, **values))


Handler = Callable[[DataFolder, web.Request], Awaitable[web.StreamResponse]]


class Routes(dict[tuple[str, str], Handler]):
    """Handlers, by method and path. The server gives each its `DataFolder`."""

    def on(self, method: str, path: str) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self[method, path] = handler
            return handler

        return add


def download(body: bytes, content_type: str) -> web.Response:
    return web.Response(
        body=body, content_type=content_type, headers={"Content-Disposition": "attachment"}
    )
