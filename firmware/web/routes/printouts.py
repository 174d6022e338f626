"""The report, its spreadsheets and the printable cards."""

from datetime import date

from aiohttp import web

from firmware.game_options import read_day, read_targets
from firmware.reports.report import (
    NoSuchChild,
    NothingToReport,
    as_csv,
    as_page,
    make_report,
    tries_csv,
)
from firmware.store.database import Database
from firmware.web.records import Records, download
from firmware.web.refusals import Refused, refusing
from firmware.web.seating import listed


class PrintoutRoutes:
    def __init__(self, records: Records) -> None:
        self._records = records

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/report.html", self._report),
            web.get("/report.csv", self._report),
            web.get("/tries.csv", self._report),
            web.get("/cards.pdf", self._cards),
        ]

    async def _report(self, request: web.Request) -> web.Response:
        name, first, last = request.query.get("child"), _day(request, "from"), _day(request, "to")
        if first and last and first > last:
            raise Refused("answer-dates-backwards")

        def write(database: Database) -> web.Response:
            child = listed(database, name).name if name else None
            try:
                report = make_report(database, child=child, first=first, last=last)
            except (NothingToReport, NoSuchChild):
                raise Refused("answer-no-report") from None
            if request.path == "/report.html":
                page = as_page(report, self._records.words())
                return web.Response(body=page, content_type="text/html", charset="utf-8")
            as_rows = tries_csv if request.path == "/tries.csv" else as_csv
            semicolons = request.query.get("semicolons") == "on"
            return download(as_rows(report, semicolons=semicolons), "text/csv")

        return await self._records.ask(write)

    async def _cards(self, request: web.Request) -> web.Response:
        # A form gives each ticked box apart, and a link gives one list.
        given = ",".join(filter(None, request.query.getall("targets", [])))
        targets = read_targets(given) if given not in ("", "all") else ()
        draw_four = request.query.get("draw-four") == "on"
        with_words = request.query.get("words") != "off"

        def draw() -> bytes:
            from firmware.printing.sheets import PAPERS, deck, sheets

            if (paper := request.query.get("paper", PAPERS[0])) not in PAPERS:
                raise Refused("answer-paper")
            cards = deck(draw_four=draw_four, targets=targets)
            return sheets(cards, paper, self._records.words(), words=with_words)

        return download(await self._records.run(draw), "application/pdf")


def _day(request: web.Request, key: str) -> date | None:
    with refusing("answer-bad-date"):
        return read_day(text) if (text := request.query.get(key)) else None
