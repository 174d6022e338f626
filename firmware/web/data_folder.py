"""The routes' way to the database, which does not go through the barn."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

from aiohttp import web

from firmware.calendar import Calendar, known_time
from firmware.errors import Failure, Refused
from firmware.messages.requests import Request, TakeInChildren
from firmware.speech.language import Language
from firmware.store.database import Database
from firmware.store.opening import AT_ONCE, TALLY, Checks, opened
from firmware.web.messages import Site

Result = TypeVar("Result")


class DataFolder:
    def __init__(
        self,
        site: Site,
        ask_barn: Callable[[Request], Awaitable[None]],
        words: Callable[[], Language],
    ) -> None:
        self.folder, self.catalogue = site.folder, site.catalogue
        self._ask_barn = ask_barn
        self.words = words
        # One job at a time is all that a small Pi should spare.
        self._worker = ThreadPoolExecutor(1)
        self._calendar = Calendar()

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

    def answer(self, key: str, **values: object) -> web.Response:
        return web.Response(text=self.words().text(key, **values))


def download(body: bytes, content_type: str) -> web.Response:
    return web.Response(
        body=body, content_type=content_type, headers={"Content-Disposition": "attachment"}
    )
