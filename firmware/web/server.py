"""Putting the server together, and finding it a port."""

import asyncio
import logging
from functools import partial
from multiprocessing.connection import Connection

from aiohttp import web

from firmware.files import SIZE_LIMIT
from firmware.messages.inputs import PageOpened
from firmware.web import assets
from firmware.web.guard import Connections, Guard, add_headers
from firmware.web.messages import Site
from firmware.web.open_pages import OpenPages
from firmware.web.routes import backups, children, decks, history, printouts, recordings, tries
from firmware.web.wording import html_page

TRY_AGAIN_AFTER = 5.0

log = logging.getLogger(__name__)


def serve(connection: Connection) -> None:
    # A stranger's malformed requests must not fill the journal.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
    asyncio.run(_serve(connection))


async def _serve(connection: Connection) -> None:
    site: Site = connection.recv()
    pages, connections = OpenPages(site, connection), Connections()
    guard = Guard(site, pages, connections)
    app = web.Application(middlewares=[guard.check], client_max_size=SIZE_LIMIT)
    app.on_response_prepare.append(add_headers)
    app.add_routes([web.post("/pair", guard.pair), web.get("/live", pages.join)])

    async def index(_: web.Request) -> web.Response:
        return html_page("index.html", pages.words())

    async def progress(_: web.Request) -> web.Response:
        return web.json_response(pages.data.progress)

    app.add_routes([web.get("/", index), web.get("/progress", progress)])
    app.add_routes(assets.routes(site, lambda: pages.data.catalogue))
    for part in (backups, children, decks, history, printouts, recordings, tries):
        for (method, path), handler in part.routes.items():
            app.add_routes([web.route(method, path, partial(handler, pages.data))])
    runner = web.AppRunner(app, access_log=None, keepalive_timeout=30)
    await runner.setup()
    await pages.first_snapshot.wait()
    server = await _listen(site, connections, runner)
    pages.send(PageOpened(server.sockets[0].getsockname()[1]))
    await server.serve_forever()


async def _listen(site: Site, connections: Connections, runner: web.AppRunner) -> asyncio.Server:
    host = "127.0.0.1" if site.virtual else site.settings.listen
    port, warned = site.settings.port, False
    while True:
        try:
            return await asyncio.get_running_loop().create_server(
                lambda: connections.admission(runner), host, port
            )
        except OSError as error:
            if site.virtual and port:
                port = 0
                continue
            if not warned:
                log.warning("The page cannot be served yet, and play goes on: %s", error)
            warned = True
            await asyncio.sleep(TRY_AGAIN_AFTER)
