"""The routes' way to the database, which does not go through the barn."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from aiohttp import web

from firmware.calendar import Calendar, known_time
from firmware.speech.language import Language
from firmware.store.database import Database
from firmware.store.opening import TALLY, Checks, opened

Result = TypeVar("Result")


class Records:
    def __init__(
        self, folder: Path, tell_names: Callable[[], Awaitable[None]], words: Callable[[], Language]
    ) -> None:
        self.folder = folder
        self.tell_names = tell_names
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
            with opened(self.folder, checks=checks) as database:
                return job(database)

        return await self.run(with_database)

    def answer(self, key: str, **values: object) -> web.Response:
        return web.Response(text=self.words().text(key, **values))


def download(body: bytes, content_type: str) -> web.Response:
    return web.Response(
        body=body, content_type=content_type, headers={"Content-Disposition": "attachment"}
    )
