"""The virtual barn's clips, as WAV for the page to play."""

from functools import lru_cache
from pathlib import Path

from aiohttp import web

from firmware.files import RECORDINGS, VOICES
from firmware.speech.clip_folder import SOUNDS


def routes(folder: Path) -> list[web.AbstractRouteDef]:
    async def clip(request: web.Request) -> web.Response:
        place, name = request.match_info["place"], request.match_info["name"]
        data = folder if place == RECORDINGS else folder / VOICES
        home = SOUNDS.parent if "/own/" in request.path else data
        if "/" in name or not (wav := _wav(home / place / name, request.query.get("at"))):
            raise web.HTTPNotFound
        return web.Response(body=wav, content_type="audio/wav")

    return [web.get(rf"/clips/{own}{{place:[\w-]+}}/{{name}}", clip) for own in ("own/", "")]


@lru_cache(maxsize=64)
def _wav(path: Path, _changed: str | None) -> bytes | None:
    from hardware.mixer import decode

    return sound[0] if (sound := decode(path)) else None
