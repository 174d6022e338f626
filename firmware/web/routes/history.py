"""Past games."""

from aiohttp import web

from firmware.history.past_games import (
    AFTER_ALL_GAMES,
    UNDATED,
    PastGame,
    next_page,
    past_games,
    whole_game,
)
from firmware.history.replay import as_script, outcome, player
from firmware.speech.language import Language
from firmware.store.opening import EVERYTHING
from firmware.web.data_folder import DataFolder, Routes, download

routes = Routes()

RECENT_GAMES = 30


@routes.on("GET", "/history")
async def _history(data: DataFolder, request: web.Request) -> web.Response:
    before = max(0, min(int(request.query.get("before", AFTER_ALL_GAMES)), AFTER_ALL_GAMES))
    games, older = await data.ask(
        lambda db: (past_games(db, RECENT_GAMES, before), next_page(db, RECENT_GAMES, before)),
        checks=EVERYTHING,
    )
    words = data.words()
    return web.json_response({"games": [_listing(g, words) for g in games], "older": older})


@routes.on("GET", r"/history/{game:[0-9]{1,9}}.barn")
async def _script(data: DataFolder, request: web.Request) -> web.Response:
    number = int(request.match_info["game"])
    try:
        entries = await data.ask(lambda database: whole_game(database, number), checks=EVERYTHING)
    except ValueError as error:
        raise web.HTTPNotFound(text=data.words().text("answer-no-game")) from error
    return download(as_script(entries).encode(), "text/plain")


def _listing(game: PastGame, words: Language) -> dict[str, object]:
    state = game.state
    # A game of hidden hands has no seats, but may have been given names.
    seats = state.seats or sorted(game.names)
    return {
        "number": game.number,
        "started": words.text("page-undated") if game.started == UNDATED else game.started,
        "game": state.game_name,
        "title": words.deck_title(state.game_name),
        "outcome": outcome(game, words),
        "players": [player(game, seat, words) for seat in seats],
        "names": [game.names.get(seat, "") for seat in state.seats if seat != state.barn_seat],
    }
