"""Who may see the page: requests meant for this barn, from its own page, on a paired phone."""

import re
import secrets
import socket
import unicodedata
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from firmware.errors import Failure
from firmware.messages.inputs import Paired
from firmware.web.connections import Connections
from firmware.web.host_names import is_own_name
from firmware.web.messages import Site
from firmware.web.open_pages import KEY_COOKIE, OpenPages, digest_of
from firmware.web.refusals import Refused, reason
from firmware.web.templating import html_page, refusal_page

MOST_GUESSES = 5
A_YEAR = 365 * 24 * 3600
OPEN_TO_ALL = {"/pair", "/static/pair.js", "/static/base.css", "/static/icon.svg"}
HEADERS = {
    # The report is one file, with its style inside it.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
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
        too_large = (request.content_length or 0) > request.client_max_size
        # A backup has a limit of its own.
        if too_large and request.path not in ("/backup.zip", "/backup/summary"):
            raise web.HTTPRequestEntityTooLarge(0, 0, text=words.text("answer-too-large"))
        if self._pages.welcomes(digest_of(request.cookies.get(KEY_COOKIE, ""))):
            self._connections.keep_open(request.transport)
        elif request.path == "/":
            return html_page("pair.html", words)
        elif request.path not in OPEN_TO_ALL:
            raise web.HTTPUnauthorized(text=words.text("answer-not-paired"))
        try:
            return await handler(request)
        except (Refused, ValueError, msgspec.MsgspecError, Failure, OSError) as error:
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
                await self._pages.barn.after(Paired(code, None))
                raise web.HTTPForbidden(text=words.text("answer-last-guess"))
            raise web.HTTPForbidden(text=words.text("answer-wrong-code"))
        self._guesses = {code: MOST_GUESSES}
        key = secrets.token_urlsafe()
        # The code may run out just before the barn hears of this.
        after = await self._pages.barn.after(Paired(code, digest_of(key)))
        if digest_of(key) not in after.phones:
            raise web.HTTPForbidden(text=words.text("answer-no-code"))
        response = web.Response(text=words.text("answer-paired"))
        response.set_cookie(KEY_COOKIE, key, max_age=A_YEAR, httponly=True, samesite="Strict")
        return response

    def _home(self, request: web.Request) -> str | None:
        """An address of the page that will work for whoever asked."""
        if ip_address(request.remote or "::").is_global or not request.transport:
            return None
        if self._is_for_this_barn(request):
            return f"http://{request.host}/"
        address, port, *_ = request.transport.get_extra_info("sockname")
        return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"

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
