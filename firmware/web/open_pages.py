"""The open pages: telling them what the barn does, and passing on what they ask.

All that a page is shown comes from the barn's snapshots. A request goes to the barn under a number
of the server's own, and its answer comes back in the snapshot that shows what it did.
"""

import asyncio
import functools
import hashlib
import operator
import os
import time
from contextlib import suppress
from multiprocessing.connection import Connection

import msgspec
from aiohttp import WSMsgType, web
from msgspec.structs import replace

from firmware.errors import Refused
from firmware.messages.days import zone_called
from firmware.messages.requests import FromPage, Input, Request, SetDate, Touch
from firmware.messages.status import Spoke
from firmware.speech.language import Language, language
from firmware.web.data_folder import DataFolder
from firmware.web.messages import ServerSnapshot, Site
from firmware.web.wording import for_the_page, reason

KEY_COOKIE = "barn_key"
MOST_PAGES = 16
MOST_UNSENT = 200
LONGEST_REQUEST = 4096
# All pages together get this much of the barn's attention, and a flood waits its turn.
SECONDS_BETWEEN_REQUESTS = 0.03
# A page that misses a few of these in a row says that the barn is silent.
SECONDS_BETWEEN_HEARTBEATS = 1.0
LONGEST_WAIT = 4.0

_DECODER = msgspec.json.Decoder(functools.reduce(operator.or_, FromPage.__subclasses__()))


class _Numbered(msgspec.Struct):
    """A request's number is read apart from the rest, so that any refusal can carry it."""

    id: int | None = None


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class OpenPage:
    def __init__(self, request: web.Request) -> None:
        self.digest = digest_of(request.cookies.get(KEY_COOKIE, ""))
        self.socket = web.WebSocketResponse(
            heartbeat=10, max_msg_size=LONGEST_REQUEST, compress=False
        )
        self._transport = request.transport
        self._unsent: asyncio.Queue[str] = asyncio.Queue(MOST_UNSENT)

    def tell(self, message: object) -> None:
        try:
            self._unsent.put_nowait(msgspec.json.encode(message).decode())
        except asyncio.QueueFull:
            self.cut_off()

    def cut_off(self) -> None:
        if self._transport:
            self._transport.abort()

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self._unsent.get())


class OpenPages:
    snapshot: ServerSnapshot

    def __init__(self, site: Site, connection: Connection) -> None:
        self._site = site
        self._connection = connection
        self._catalogue = site.catalogue
        self.data = DataFolder(site, self.ask, self.words)
        self._awaited: dict[int, asyncio.Future[Refused | None]] = {}
        self._heartbeat: asyncio.Task[None] | None = None
        self._pages: set[OpenPage] = set()
        self._one_at_a_time = asyncio.Lock()
        self._last_words: Spoke | None = None
        self.first_snapshot = asyncio.Event()
        asyncio.get_running_loop().add_reader(connection.fileno(), self._hear_barn)

    def welcomes(self, digest: str) -> bool:
        return self._site.virtual or digest in self.snapshot.phones

    def words(self) -> Language:
        return language(self.snapshot.view.chosen["language"], self._catalogue)

    def send(self, message: Input) -> None:
        self._connection.send(message)

    async def ask(self, request: Request) -> None:
        """A barn that declines, or is silent, is a refusal."""
        # Not a count, which a restarted server would repeat.
        number = time.monotonic_ns()
        self._awaited[number] = asyncio.get_running_loop().create_future()
        self.send(replace(request, id=number))
        try:
            refusal = await asyncio.wait_for(self._awaited[number], LONGEST_WAIT)
        except TimeoutError:
            refusal = Refused("page-no-answer" if request == Request() else "page-unconfirmed")
        finally:
            del self._awaited[number]
        if refusal:
            raise refusal

    async def join(self, request: web.Request) -> web.WebSocketResponse:
        # A page takes its first view as live, so it must not get one from a barn that has hung.
        await self.ask(Request())
        if len(self._pages) >= MOST_PAGES:
            raise web.HTTPServiceUnavailable(text=self.words().text("answer-too-many-pages"))
        page = OpenPage(request)
        await page.socket.prepare(request)
        self._pages.add(page)
        if not self._heartbeat or self._heartbeat.done():
            self._heartbeat = asyncio.create_task(self._beat())
        sending = asyncio.create_task(page.keep_sending())
        try:
            page.tell(for_the_page(self.words()))
            page.tell(self.snapshot.view)
            page.tell(self._names())
            if self._last_words:
                page.tell(self._last_words)
            async for message in page.socket:
                if message.type is WSMsgType.TEXT:
                    await self._obey(page, message.data)
        finally:
            sending.cancel()
            self._pages.discard(page)
        return page.socket

    def _names(self) -> dict[str, object]:
        names, seats = self.snapshot.names, self.snapshot.seats
        return {
            "event": "names",
            "names": seats,
            "next": names.next,
            "roster": names.roster.children,
        }

    async def _beat(self) -> None:
        while self._pages:
            with suppress(Refused):
                await self.ask(Request())
                self._tell_all({"event": "alive"})
            await asyncio.sleep(SECONDS_BETWEEN_HEARTBEATS)

    async def _obey(self, page: OpenPage, text: str) -> None:
        async with self._one_at_a_time:
            number = None
            try:
                number = msgspec.json.decode(text, type=_Numbered).id
                await self._pass_on(page, replace(_DECODER.decode(text), id=None))
            except (ValueError, msgspec.MsgspecError, RecursionError) as error:
                page.tell({"event": "refused", "id": number, "reason": reason(error, self.words())})
            else:
                if number is not None:
                    page.tell({"event": "done", "id": number})
            await asyncio.sleep(SECONDS_BETWEEN_REQUESTS)

    async def _pass_on(self, page: OpenPage, request: Request) -> None:
        if not self.welcomes(page.digest):
            raise Refused("answer-not-paired")
        if getattr(request, "may_join", False) or not getattr(request, "needs_tags", True):
            raise ValueError("only a script may ask for that")
        if isinstance(request, SetDate):
            self.data.note_date(request.at)
            self.send(request if zone_called(request.zone) else replace(request, zone=None))
        elif isinstance(request, Touch) and self._site.virtual:
            # A touch waits for its moment, and the page sees what came of it.
            piece = request.piece and str(self._catalogue.piece(request.piece))
            self.send(replace(request, piece=piece))
        else:
            await self.ask(request)

    def _hear_barn(self) -> None:
        try:
            message = self._connection.recv()
        except (EOFError, OSError):
            # The barn has gone, and the server has nothing of its own to save.
            os._exit(0)
        if isinstance(message, ServerSnapshot):
            self._show(message)
        elif message:
            self._last_words = message if isinstance(message, Spoke) else self._last_words
            self._tell_all(message)

    def _show(self, snapshot: ServerSnapshot) -> None:
        old = self.snapshot if self.first_snapshot.is_set() else snapshot
        if old is snapshot or old.decks != snapshot.decks:
            self._catalogue = self._catalogue.with_decks_in(self._site.folder)
        self.snapshot = snapshot
        self.first_snapshot.set()
        for page in self._pages:
            if not self.welcomes(page.digest):
                page.cut_off()
        new_language = old.view.chosen["language"] != snapshot.view.chosen["language"]
        if new_language or old.decks != snapshot.decks:
            self._last_words = None
            self._tell_all(for_the_page(self.words()))
        if snapshot.view != old.view:
            self._tell_all(snapshot.view)
        if (old.seats, old.names) != (snapshot.seats, snapshot.names):
            self._tell_all(self._names())
        if set(old.names.roster.names) - set(snapshot.names.roster.names):
            # They may have been the name of a child who is now erased.
            self._last_words = None
        for number, refusal in snapshot.answers:
            if (awaited := self._awaited.get(number)) and not awaited.done():
                awaited.set_result(refusal)

    def _tell_all(self, message: object) -> None:
        for page in self._pages:
            page.tell(message)
