"""Past games, and the dates of games and practices."""

from typing import get_args

import msgspec
from aiohttp import web

from engine.state import Phase
from firmware.game_options import read_day
from firmware.reports.replay import as_script
from firmware.speech.language import Language
from firmware.store.dates import What, dates, set_date
from firmware.store.history import (
    AFTER_ALL_GAMES,
    UNDATED,
    PastGame,
    next_page,
    past_games,
    whole_game,
)
from firmware.web.records import Records, download
from firmware.web.refusals import refusing

RECENT_GAMES = 30


class _Correction(msgspec.Struct):
    what: What
    number: int
    day: str


class HistoryRoutes:
    def __init__(self, records: Records) -> None:
        self._records = records

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/history", self._history),
            web.get(r"/history/{game:[0-9]{1,9}}.barn", self._script),
            web.get("/dates", self._dates),
            web.put("/dates", self._correct_date),
        ]

    async def _history(self, request: web.Request) -> web.Response:
        before = max(0, min(int(request.query.get("before", AFTER_ALL_GAMES)), AFTER_ALL_GAMES))
        games, older = await self._records.ask(
            lambda db: (past_games(db, RECENT_GAMES, before), next_page(db, RECENT_GAMES, before))
        )
        words = self._records.words()
        return web.json_response({"games": [_listing(g, words) for g in games], "older": older})

    async def _script(self, request: web.Request) -> web.Response:
        number = int(request.match_info["game"])
        try:
            entries = await self._records.ask(lambda database: whole_game(database, number))
        except ValueError as error:
            raise web.HTTPNotFound(text=self._records.words().text("answer-no-game")) from error
        return download(as_script(entries).encode(), "text/plain")

    async def _dates(self, _: web.Request) -> web.Response:
        """All that are unsure, and the latest of the others, since a correction can be mistyped."""
        kinds = await self._records.ask(lambda db: [dates(db, what) for what in get_args(What)])
        return web.json_response(
            [
                {"what": dated.what, "number": dated.number, "sure": dated.sure}
                | {"day": dated.at.astimezone().date().isoformat()}
                for kind in kinds
                for place, (_, dated) in enumerate(sorted(kind.items(), reverse=True))
                if place < RECENT_GAMES or not dated.sure
            ]
        )

    async def _correct_date(self, request: web.Request) -> web.Response:
        given = msgspec.json.decode(await request.read(), type=_Correction)
        with refusing("answer-bad-date"):
            day = read_day(given.day)
            await self._records.ask(lambda db: set_date(db, given.what, given.number, day))
        return self._records.answer("answer-date-saved")


def _listing(game: PastGame, words: Language) -> dict[str, object]:
    state = game.state
    # A game of hidden hands has no seats, but may have been given names.
    seats = state.seats or sorted(game.names)
    return {
        "number": game.number,
        "started": words.text("page-undated") if game.started == UNDATED else game.started,
        "game": state.game_name,
        "outcome": _outcome(game, words),
        "players": [_player(game, seat, words) for seat in seats],
        "names": [game.names.get(seat, "") for seat in state.seats if seat != state.barn_seat],
    }


def _player(game: PastGame, seat: int, words: Language) -> str:
    if seat == game.state.barn_seat:
        return words.text("page-the-barn")
    return game.names.get(seat) or words.text("page-player", number=seat)


def _outcome(game: PastGame, words: Language) -> str:
    state = game.state
    if state.finished:
        return words.text("page-outcome-won", name=_player(game, state.finished[0], words))
    if state.phase is not Phase.OVER:
        return words.text("page-outcome-still-on" if game.still_on else "page-outcome-unfinished")
    return words.text("page-outcome-nobody" if state.hands else "page-outcome-somebody")
