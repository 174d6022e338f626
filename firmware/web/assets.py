"""The page's own files, pictures and sounds."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from zlib import crc32

from aiohttp import web

from firmware.decks.catalogue import Catalogue
from firmware.files.data_folder import DECKS, RECORDINGS, VOICES
from firmware.printing.faces import on_screen, token_picture
from firmware.speech.clip_folder import SOUNDS
from firmware.web.messages import Site

STATIC = Path(__file__).parent / "static"
PICTURES = STATIC / "pictures"
KEEP = {"Cache-Control": "private, max-age=3600"}


def edition_of(folder: Path) -> str:
    files = b"".join(path.read_bytes() for path in sorted(folder.glob("*.*")))
    return f"/static/{crc32(files):x}/"


# The page's scripts and styles are served from here. The address changes whenever one of them does,
# so a phone may keep them, and a Pi is spared forty requests each time that the page is opened.
EDITION = edition_of(STATIC)


def routes(site: Site, catalogue: Callable[[], Catalogue]) -> list[web.AbstractRouteDef]:
    decks = site.catalogue.built_in.decks.values()
    drawn: dict[str, Callable[[], str | None]] = {
        **{suit: partial(deck.picture, suit) for deck in decks for suit in deck.suits},
        **{str(token): partial(token_picture, token) for token in site.catalogue.tokens},
        **{path.stem: partial(path.read_text, "utf-8") for path in PICTURES.glob("*.svg")},
    }

    async def picture(request: web.Request) -> web.Response:
        name, now = request.match_info["name"], catalogue()
        piece = now.names.get(name)
        svg = on_screen(piece, now.pieces[piece]) if piece and piece in now.pieces else None
        if not (svg := svg or drawn.get(name, str)()):
            raise web.HTTPNotFound
        return web.Response(text=svg, content_type="image/svg+xml", headers=KEEP)

    return [
        web.static(EDITION, STATIC),
        web.static("/static", STATIC),
        web.get("/pictures/{name:.+}.svg", picture),
        *(_clip_routes(site.folder) if site.virtual else []),
    ]


def _clip_routes(folder: Path) -> list[web.AbstractRouteDef]:
    async def clip(request: web.Request) -> web.Response:
        place, name = request.match_info["place"], request.match_info["name"]
        data = folder if place.partition("/")[0] in (RECORDINGS, DECKS) else folder / VOICES
        home = SOUNDS.parent if "/own/" in request.path else data
        if "/" in name or not (wav := _wav(home / place / name, request.query.get("at"))):
            raise web.HTTPNotFound
        return web.Response(body=wav, content_type="audio/wav")

    return [
        web.get(rf"/clips/{own}{{place:[\w-]+(?:/[\w-]+)?}}/{{name}}", clip) for own in ("own/", "")
    ]


@lru_cache(maxsize=64)
def _wav(path: Path, _changed: str | None) -> bytes | None:
    from hardware.mixer import decode

    return sound[0] if (sound := decode(path)) else None
