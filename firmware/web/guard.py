"""Who may see the page: requests meant for this barn, from its own page, on a paired phone.

A stranger can point a public name at the barn's address, and so reach it through a visitor's
browser. Only the barn's own name is accepted, and only under endings that a home network keeps.
The number of connections is limited here too, since aiohttp leaves that to a proxy.
"""

import asyncio
import re
import secrets
import socket
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from typing import cast
from urllib.parse import urlsplit

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from firmware.errors import Failure, Refused
from firmware.messages.requests import Paired
from firmware.web.assets import EDITION, KEEP
from firmware.web.messages import Site
from firmware.web.open_pages import KEY_COOKIE, OpenPages, digest_of
from firmware.web.wording import html_page, reason, refusal_page, too_large

MOST_CONNECTIONS = 96
# A browser opens six, and the virtual barn's all come from one address.
MOST_FROM_ONE_ADDRESS = 48
# Whoever has not shown a key by then is cut off, however slowly they are sending.
STRANGERS_SECONDS = 10.0

MOST_GUESSES = 5
A_YEAR = 365 * 24 * 3600
OPEN_TO_ALL = {"/pair", "/static/pair.js", "/static/base.css", "/static/icon.svg"}
WITH_THEIR_OWN_LIMITS = {
    *("/backup.zip", "/backup/summary", "/tags.csv", "/tags/summary"),
    *("/deck.zip", "/deck/card", "/recording"),
}
HEADERS = {
    # A report is one file, with its style and its pictures inside it.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}

HOME_ENDINGS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box")


class Connections:
    def __init__(self) -> None:
        self._addresses: dict[asyncio.BaseTransport, str] = {}
        self._strangers: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}

    def admission(self, runner: web.AppRunner) -> asyncio.Protocol:
        connections = self

        class Admission(asyncio.Protocol):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                if runner.server and connections._admit(cast(asyncio.Transport, transport)):
                    transport.set_protocol(handler := runner.server())
                    handler.connection_made(transport)
                else:
                    transport.close()

        return Admission()

    def keep_open(self, transport: asyncio.BaseTransport | None) -> None:
        if transport in self._strangers:
            self._strangers.pop(transport).cancel()

    def _admit(self, transport: asyncio.Transport) -> bool:
        for gone in [other for other in self._addresses if other.is_closing()]:
            del self._addresses[gone]
            self.keep_open(gone)
        address, *_ = transport.get_extra_info("peername") or ("",)
        from_there = list(self._addresses.values()).count(address)
        if len(self._addresses) >= MOST_CONNECTIONS or from_there >= MOST_FROM_ONE_ADDRESS:
            return False
        self._addresses[transport] = address
        loop = asyncio.get_running_loop()
        self._strangers[transport] = loop.call_later(STRANGERS_SECONDS, transport.abort)
        return True


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    may_be_kept = request.path.startswith(EDITION) and response.status in (200, 304)
    response.headers.update(HEADERS | KEEP if may_be_kept else HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


class Guard:
    def __init__(self, site: Site, pages: OpenPages, connections: Connections) -> None:
        self._site = site
        self._pages = pages
        self._connections = connections
        self._own_name = socket.gethostname()
        self._guesses: dict[str, int] = {}

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await self._admit(request, handler)
        except web.HTTPError as error:
            # A browser that was sent here would show the bare text, with no way on.
            if "text/html" not in request.headers.get("Accept", ""):
                raise
            words = self._pages.words()
            no_route = request.match_info.http_exception is error
            why = words.text("answer-no-page") if no_route else error.text or ""
            return refusal_page(words, why, self._home(request), error.status)

    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        words = self._pages.words()
        if ip_address(request.remote or "::").is_global:
            raise web.HTTPForbidden(text=words.text("answer-not-at-home"))
        if not self._is_for_this_barn(request):
            raise web.HTTPForbidden(text=words.text("answer-other-name"))
        if request.headers.get("Origin") not in (None, f"http://{request.host}"):
            raise web.HTTPForbidden(text=words.text("answer-other-page"))
        most = request.client_max_size
        if (request.content_length or 0) > most and request.path not in WITH_THEIR_OWN_LIMITS:
            raise too_large(words, most)
        if self._pages.welcomes(digest_of(request.cookies.get(KEY_COOKIE, ""))):
            self._connections.keep_open(request.transport)
        elif request.path == "/":
            if elsewhere := self._where_it_may_be_paired(request):
                raise web.HTTPFound(elsewhere)
            return html_page("pair.html", words)
        elif request.path not in OPEN_TO_ALL:
            raise web.HTTPUnauthorized(text=words.text("answer-not-paired"))
        try:
            return await handler(request)
        except (ValueError, msgspec.MsgspecError, Failure, OSError, MemoryError) as error:
            raise web.HTTPBadRequest(text=reason(error, words)) from error

    async def pair(self, request: web.Request) -> web.Response:
        typed = (await request.clone(client_max_size=64).read()).decode(errors="replace")
        # People put spaces, dashes or dots between the digits.
        guess = re.sub("[^0-9]", "", unicodedata.normalize("NFKC", typed))
        code, words = self._pages.snapshot.code, self._pages.words()
        if code is None or (guesses := self._guesses.get(code, 0)) >= MOST_GUESSES:
            raise web.HTTPForbidden(text=words.text("answer-no-code"))
        if not secrets.compare_digest(guess, code):
            self._guesses = {code: guesses + 1}
            if guesses + 1 == MOST_GUESSES:
                with suppress(Refused):
                    await self._pages.ask(Paired(code, None))
                raise web.HTTPForbidden(text=words.text("answer-last-guess"))
            raise web.HTTPForbidden(text=words.text("answer-wrong-code"))
        self._guesses = {code: MOST_GUESSES}
        key = secrets.token_urlsafe()
        # The code may run out just before the barn hears of this.
        try:
            await self._pages.ask(Paired(code, digest_of(key)))
        except Refused as refusal:
            raise web.HTTPForbidden(text=reason(refusal, words)) from refusal
        response = web.Response(text=words.text("answer-paired"))
        response.set_cookie(KEY_COOKIE, key, max_age=A_YEAR, httponly=True, samesite="Strict")
        return response

    def _home(self, request: web.Request) -> str | None:
        """An address of the page that will work for whoever asked."""
        if ip_address(request.remote or "::").is_global or not request.transport:
            return None
        if self._is_for_this_barn(request):
            return f"http://{request.host}/"
        return str(_by_address(request.transport))

    def _where_it_may_be_paired(self, request: web.Request) -> URL | None:
        """A browser keeps a key only for the address or the name at which it was paired.

        The barn says its address when it pairs. So a browser that comes by name with no key is sent
        to the address, and back again if it has none there either.
        """
        if "text/html" not in request.headers.get("Accept", "") or not request.transport:
            return None
        host, came_by = request.url.host or "", request.query.get("from", "")
        if is_own_name(came_by, self._own_name, ()):
            return request.url.with_host(came_by).with_query("pair")
        if host != "localhost" and is_own_name(host, self._own_name, ()) and not request.query:
            address = _by_address(request.transport)
            # Another port means a proxy, and a link-local address cannot be put in a link.
            if (
                address.port == request.url.port
                and not ip_address(address.host or "").is_link_local
            ):
                return address.with_query({"from": host})
        return None

    def _is_for_this_barn(self, request: web.Request) -> bool:
        """A stranger's name can be pointed at this address, but a bare address cannot be."""
        with suppress(ValueError):
            host = (urlsplit(f"//{request.host}").hostname or "").rstrip(".")
            own = is_own_name(host, self._own_name, self._site.settings.names)
            if host == "localhost" or (own and not self._site.virtual):
                return True
            address = ip_address(host)
            return address.is_loopback if self._site.virtual else not address.is_global
        return False


def _by_address(transport: asyncio.BaseTransport) -> URL:
    address, port, *_ = transport.get_extra_info("sockname")
    return URL.build(scheme="http", host=address, port=port, path="/")


def is_own_name(host: str, own: str, others: Iterable[str]) -> bool:
    own = own.lower()
    short = own.partition(".")[0]
    names = {own, short, *(f"{short}.{end}" for end in HOME_ENDINGS), *map(str.lower, others)}
    # mDNS adds a number when it finds the name taken.
    return host in names or bool(re.fullmatch(rf"{re.escape(short)}-[0-9]{{1,3}}\.local", host))
