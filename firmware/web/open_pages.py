"""The open pages: telling them what the barn does, and passing on what they ask."""

import asyncio
import hashlib
import os
from contextlib import suppress
from multiprocessing.connection import Connection

import msgspec
from aiohttp import WSMsgType, web

from firmware.errors import Failure
from firmware.messages.inputs import SetDate
from firmware.messages.memory import Names
from firmware.messages.status import Spoke
from firmware.reports.wording import language_or_english
from firmware.speech.language import Language
from firmware.store import names as seat_names
from firmware.store.opening import AT_ONCE, opened
from firmware.web.catalogue import catalogue
from firmware.web.confirming import Confirmations
from firmware.web.messages import FromPage, ServerSnapshot, Site
from firmware.web.records import Records
from firmware.web.refusals import Refused, reason
from firmware.web.request_handler import RequestHandler
from firmware.web.requests import read_request, request_id
from firmware.web.toy_messages import Touch

KEY_COOKIE = "barn_key"
MOST_PAGES = 16
MOST_UNSENT = 200
LONGEST_REQUEST = 4096
# All pages together get this much of the barn's attention, and a flood waits its turn.
SECONDS_BETWEEN_REQUESTS = 0.03
# A page that misses a few of these in a row says that the barn is silent.
SECONDS_BETWEEN_HEARTBEATS = 1.0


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
        self.barn = Confirmations(self.send)
        self.records = Records(site.folder, self.tell_names, self.words)
        self._handler = RequestHandler(self.barn, self.records)
        self._heartbeat: asyncio.Task[None] | None = None
        self._pages: set[OpenPage] = set()
        self._one_at_a_time = asyncio.Lock()
        self._naming: asyncio.Task[None] | None = None
        self._reading_names = asyncio.Lock()
        self._listed: set[str] = set()
        self._last_words: Spoke | None = None
        self.first_snapshot = asyncio.Event()
        asyncio.get_running_loop().add_reader(connection.fileno(), self._hear_barn)

    def welcomes(self, digest: str) -> bool:
        return self._site.virtual or digest in self.snapshot.phones

    def words(self) -> Language:
        return language_or_english(self.snapshot.view.language)

    def send(self, message: FromPage) -> None:
        self._connection.send(message)

    async def join(self, request: web.Request) -> web.WebSocketResponse:
        # A page takes its first view as live, so it must not get one from a barn that has hung.
        await self.barn.after()
        if len(self._pages) >= MOST_PAGES:
            raise web.HTTPServiceUnavailable(text=self.words().text("answer-too-many-pages"))
        page = OpenPage(request)
        await page.socket.prepare(request)
        self._pages.add(page)
        if not self._heartbeat or self._heartbeat.done():
            self._heartbeat = asyncio.create_task(self._beat())
        sending = asyncio.create_task(page.keep_sending())
        try:
            page.tell(catalogue(self.words()))
            page.tell(self.snapshot.view)
            await self.tell_names()
            if self._last_words:
                page.tell(self._last_words)
            async for message in page.socket:
                if message.type is WSMsgType.TEXT:
                    await self._obey(page, message.data)
        finally:
            sending.cancel()
            self._pages.discard(page)
        return page.socket

    async def tell_names(self) -> None:
        def read(number: int) -> tuple[dict[int, str], Names]:
            with opened(self._site.folder, checks=AT_ONCE) as database:
                games = seat_names.names_by_game(database, since=number)
                return games.get(number, {}), database.names()

        # In turn, so that a slow reading cannot bring back a name that has since been erased.
        async with self._reading_names:
            try:
                seats, names = await asyncio.to_thread(read, self.snapshot.view.number)
            except Failure:
                names = self.snapshot.names
                seats = names.last if self.snapshot.view.status.game else names.next
            listed = set(names.roster.names)
            if self._listed - listed:
                self._last_words = None
            self._listed = listed
            roster = names.roster.children
            self._tell_all({"event": "names", "names": seats, "next": names.next, "roster": roster})

    async def _beat(self) -> None:
        while self._pages:
            with suppress(Refused):
                await self.barn.after()
                self._tell_all({"event": "alive"})
            await asyncio.sleep(SECONDS_BETWEEN_HEARTBEATS)

    async def _obey(self, page: OpenPage, text: str) -> None:
        async with self._one_at_a_time:
            number = request_id(text)
            try:
                await self._pass_on(page, text)
            except (Refused, ValueError, msgspec.MsgspecError, RecursionError, Failure) as error:
                page.tell({"event": "refused", "id": number, "reason": reason(error, self.words())})
            else:
                if number is not None:
                    page.tell({"event": "done", "id": number})
            await asyncio.sleep(SECONDS_BETWEEN_REQUESTS)

    async def _pass_on(self, page: OpenPage, text: str) -> None:
        request = read_request(text, virtual=self._site.virtual)
        if not self.welcomes(page.digest):
            raise Refused("answer-not-paired")
        if isinstance(request, SetDate):
            self.records.note_date(request.at)
        if isinstance(request, Touch | SetDate):
            self.send(request)
        else:
            await self._handler.carry_out(request)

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
        self.snapshot = snapshot
        self.first_snapshot.set()
        for page in self._pages:
            if not self.welcomes(page.digest):
                page.cut_off()
        if old.view.language != snapshot.view.language:
            self._last_words = None
            self._tell_all(catalogue(self.words()))
        if snapshot.view != old.view:
            self._tell_all(snapshot.view)
        # Another program may have changed the names. They are read from the disk, since the barn
        # hears of this server's own changes a moment late.
        if self._pages and (old.view.number, old.names) != (snapshot.view.number, snapshot.names):
            self._naming = asyncio.create_task(self.tell_names())
        if old.names.roster != snapshot.names.roster and not self._pages:
            self._last_words = None
        self.barn.note(snapshot)

    def _tell_all(self, message: object) -> None:
        for page in self._pages:
            page.tell(message)
