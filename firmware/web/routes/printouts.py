"""The report, its spreadsheets, the log and everything that can be printed."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from aiohttp import web

from engine import Game, HouseRules
from firmware.decks.catalogue import Catalogue
from firmware.decks.rules_and_targets import read_targets
from firmware.errors import Refused, refusing
from firmware.files.data_folder import LOG
from firmware.messages.days import read_day
from firmware.printing.faces import PAPERS
from firmware.speech.language import Language, language
from firmware.store.database import Database
from firmware.therapy.reports.forms import as_page, totals_csv, tries_csv
from firmware.therapy.reports.home import home_sheet
from firmware.therapy.reports.tally import NoSuchChild, NothingToReport, make_report
from firmware.therapy.roster import child_called
from firmware.web.data_folder import DataFolder, Routes, download

routes = Routes()


@routes.on("GET", "/report.html")
@routes.on("GET", "/report.csv")
@routes.on("GET", "/tries.csv")
async def _report(data: DataFolder, request: web.Request) -> web.Response:
    name, first, last = request.query.get("child"), _day(request, "from"), _day(request, "to")
    if first and last and first > last:
        raise Refused("answer-dates-backwards")

    def write(database: Database) -> web.Response:
        child = child_called(database, name).name if name else None
        try:
            report = make_report(database, child=child, first=first, last=last)
        except (NothingToReport, NoSuchChild):
            raise Refused("answer-no-report") from None
        if request.path == "/report.html":
            page = as_page(report.children, data.words())
            return web.Response(body=page, content_type="text/html", charset="utf-8")
        as_rows = tries_csv if request.path == "/tries.csv" else totals_csv
        semicolons = request.query.get("semicolons") == "on"
        return download(as_rows(report, semicolons), "text/csv")

    return await data.ask(write)


@routes.on("GET", "/home.html")
async def _home(data: DataFolder, request: web.Request) -> web.Response:
    if not (name := request.query.get("child")):
        raise Refused("answer-which-child")
    page = await data.ask(lambda db: home_sheet(db, name, data.words()))
    return web.Response(body=page, content_type="text/html", charset="utf-8")


@routes.on("GET", "/cards.pdf")
async def _cards(data: DataFolder, request: web.Request) -> web.StreamResponse:
    # A form gives each ticked box apart, and a link gives one list.
    given = ",".join(filter(None, request.query.getall("targets", [])))
    targets = read_targets(given, data.catalogue) if given not in ("", "all") else ()
    draw_four = request.query.get("draw-four") == "on"
    with_words, catalogue = request.query.get("words") != "off", data.catalogue
    with refusing("deck-few-subjects"):
        name = request.query.get("deck")
        game = catalogue.game(name) if name else catalogue.cards_for(targets)
    if not (game.is_of_cards and all(game.kinds_for([target]) for target in targets)):
        raise Refused("answer-targets-not-in-deck")

    game = game.under(HouseRules(draw_four=draw_four, targets=targets))
    # The job is sent only the deck that it needs.
    decks = {**catalogue.built_in.decks, game.name: catalogue.decks[game.name]}
    alone = Catalogue(decks, catalogue.activities, catalogue.built_in)
    job = partial(_draw_cards, game, _paper(request), data.words().code, alone, with_words)
    return await data.send_file(request, "application/pdf", job)


@routes.on("GET", "/{sheet:tokens|figures|yard|barn}.pdf")
async def _toy(data: DataFolder, request: web.Request) -> web.StreamResponse:
    with_words, built_in = request.query.get("words") != "off", data.catalogue.built_in
    sheet = request.match_info["sheet"]
    job = partial(_draw_the_toy, sheet, _paper(request), data.words().code, built_in, with_words)
    return await data.send_file(request, "application/pdf", job)


@routes.on("GET", "/log.txt")
async def _log(data: DataFolder, _: web.Request) -> web.Response:
    files = (data.folder / name for name in (f"{LOG}.1", LOG))
    return download(b"".join(f.read_bytes() for f in files if f.is_file()), "text/plain")


def _draw_cards(
    game: Game, paper: str, code: str, catalogue: Catalogue, words: bool, target: Path
) -> None:
    from firmware.printing.sheets import cards_of, write_sheets

    with target.open("wb") as file:
        wording = language(code, catalogue)
        write_sheets(file, cards_of(game), paper, wording, words=words, work=target.parent)


def _draw_the_toy(
    sheet: str, paper: str, code: str, catalogue: Catalogue, words: bool, target: Path
) -> None:
    from firmware.printing.barn.sheets import barn_sheets
    from firmware.printing.figures import figure_sheets
    from firmware.printing.token_sheet import token_sheet
    from firmware.printing.yard import yard_sheet

    sheets: dict[str, Callable[[str, Language], bytes]] = {
        "tokens": partial(token_sheet, words=words),
        "figures": partial(figure_sheets, catalogue.for_toddlers.pieces, words=words),
        "yard": yard_sheet,
        "barn": barn_sheets,
    }
    target.write_bytes(sheets[sheet](paper, language(code, catalogue)))


def _paper(request: web.Request) -> str:
    if (paper := request.query.get("paper", PAPERS[0])) not in PAPERS:
        raise Refused("answer-paper")
    return paper


def _day(request: web.Request, key: str) -> date | None:
    with refusing("answer-bad-date"):
        return read_day(text) if (text := request.query.get(key)) else None
