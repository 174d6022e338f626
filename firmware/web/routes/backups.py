"""Saving and restoring the tags, or everything."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from engine.pieces import Piece
from firmware.errors import BadInput, Refused, refusing
from firmware.files import as_text
from firmware.store import backup, kept_copies
from firmware.store.database import Database
from firmware.store.folder import OLD_TAGS
from firmware.store.tags import BadRow, largest_file, read_tags, write_tags
from firmware.therapy.reports import wording
from firmware.therapy.reports.tally import When
from firmware.web.data_folder import DataFolder, Routes, download
from firmware.web.wording import too_large

routes = Routes()


@routes.on("GET", "/tags.csv")
async def _back_up_tags(data: DataFolder, _: web.Request) -> web.Response:
    tags = await data.ask(Database.tags)
    return download(write_tags(tags, data.catalogue).encode(), "text/csv")


async def _tags_sent(data: DataFolder, request: web.Request) -> dict[bytes, Piece]:
    if (request.content_length or 0) > (most := largest_file(data.catalogue)):
        raise too_large(data.words(), most)
    return await _tags_in(data, await request.clone(client_max_size=most).read())


async def _tags_in(data: DataFolder, file: bytes) -> dict[bytes, Piece]:
    catalogue = data.catalogue
    try:
        text = as_text(file, "That file", largest_file(catalogue))
        return await data.run(partial(read_tags, text, "That file", catalogue))
    except BadRow as error:
        raise Refused(f"answer-tags-bad-{error.mistake}", line=error.line) from error
    except BadInput as error:
        raise Refused("answer-tags-unreadable") from error


@routes.on("POST", "/tags/summary")
async def _describe_tags(data: DataFolder, request: web.Request) -> web.Response:
    """The pieces whose stickers the file would replace."""
    tags = await _tags_sent(data, request)
    replaced = await data.ask(lambda database: database.tags_replaced_by(tags))
    return web.json_response(list(map(str, replaced.values())))


@routes.on("PUT", "/tags.csv")
async def _restore_tags(data: DataFolder, request: web.Request) -> web.Response:
    return await _import(data, await _tags_sent(data, request))


@routes.on("GET", "/tags/replaced")
async def _old_tags(data: DataFolder, _: web.Request) -> web.Response:
    return web.json_response((data.folder / OLD_TAGS).is_file())


@routes.on("POST", "/tags/replaced")
async def _put_tags_back(data: DataFolder, _: web.Request) -> web.Response:
    return await _import(data, await _tags_in(data, (data.folder / OLD_TAGS).read_bytes()))


async def _import(data: DataFolder, tags: dict[bytes, Piece]) -> web.Response:
    with refusing("answer-tags-clash"):
        await data.ask(lambda database: database.import_tags(tags))
    return data.answer("answer-tags-restored", count=len(tags))


@routes.on("GET", "/backup.zip")
async def _back_up(data: DataFolder, request: web.Request) -> web.StreamResponse:
    built_in = data.catalogue.built_in
    make = partial(backup.back_up, data.folder, catalogue=built_in)
    return await data.send_file(request, "application/zip", make)


@routes.on("POST", "/backup/summary")
async def _describe(data: DataFolder, request: web.Request) -> web.Response:
    async with data.uploaded_zip(request) as source:
        return web.Response(text=await _summary_of(data, source))


@routes.on("PUT", "/backup.zip")
async def _restore(data: DataFolder, request: web.Request) -> web.Response:
    async with data.uploaded_zip(request) as source:
        return await _restore_from(data, source)


@routes.on("GET", "/backup/replaced")
async def _list_copies(data: DataFolder, _: web.Request) -> web.Response:
    """Newest first."""
    listed = []
    for path in reversed(kept_copies.paths(data.folder)):
        with suppress(Refused):
            listed.append({"file": path.name, "held": await _summary_of(data, path)})
    return web.json_response(listed)


@routes.on("POST", "/backup/replaced")
async def _put_back(data: DataFolder, request: web.Request) -> web.Response:
    return await _restore_from(data, _copy(data, request))


@routes.on("DELETE", "/backup/replaced")
async def _delete_copy(data: DataFolder, request: web.Request) -> web.Response:
    _copy(data, request).unlink()
    return data.answer("answer-copy-deleted")


def _copy(data: DataFolder, request: web.Request) -> Path:
    """No two copies ever have one name, so it is the one that the page showed."""
    by_name = {path.name: path for path in kept_copies.paths(data.folder)}
    if (name := request.query.get("file")) not in by_name:
        raise Refused("answer-copy-gone")
    return by_name[name]


async def _summary_of(data: DataFolder, source: Path) -> str:
    with refusing("answer-backup-unusable"):
        held = await data.run(
            partial(backup.summary, data.folder, source, "That file", data.catalogue)
        )
    day = wording.day(When(held.made.date(), sure=True), words := data.words())
    counts = {"tags": held.tags, "games": held.games, "count": len(held.children)}
    when = f"{day} {held.made:%H:%M}"
    return words.text("answer-backup", day=when, names=", ".join(held.children), **counts)


async def _restore_from(data: DataFolder, source: Path) -> web.Response:
    folder, built_in = data.folder, data.catalogue.built_in
    with refusing("answer-backup-unusable"):
        await data.run_apart(partial(backup.restore, folder, source, "That file", built_in))
    await data.hand_over_decks()
    return data.answer("answer-restored")
