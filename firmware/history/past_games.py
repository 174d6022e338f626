"""Past games, as the database has them."""

from datetime import tzinfo
from typing import NamedTuple

from engine.state import Phase, State
from firmware.messages.memory import Entry
from firmware.messages.practice import Stamp
from firmware.store.database import Database
from firmware.store.dates import starts, zone_of
from firmware.store.rows import MoveRow

_LAST_STEPS = """
WHERE (game, step) IN (
    SELECT game, max(step) FROM moves WHERE game < ? GROUP BY game ORDER BY game DESC LIMIT ?
)
ORDER BY game DESC
"""
AFTER_ALL_GAMES = 2**62
UNDATED = "unknown"


class PastGame(NamedTuple):
    number: int
    started: str
    state: State
    names: dict[int, str]
    # A game by the box that the barn has not given up. It may go on after any pause.
    still_on: bool


def past_games(
    database: Database, limit: int = -1, before: int = AFTER_ALL_GAMES
) -> list[PastGame]:
    """Newest first. A game whose last step is damaged is skipped."""
    names, started = database.names_by_game(), dict(starts(database, "game"))
    at_the_table, zone, games = database.bookmark().game, zone_of(database), []
    for row in database.rows(MoveRow, _LAST_STEPS, before, limit):
        if entry := database.entry_of(row):
            state, date = entry.state, _shown(started.get(row.game), zone)
            on = row.game == at_the_table and state.by_the_box and state.phase is not Phase.OVER
            games.append(PastGame(row.game, date, state, names.get(row.game, {}), on))
    return games


def next_page(database: Database, limit: int, before: int) -> int | None:
    """The `before` that goes on from these games, damaged ones included, if there are older."""
    numbers = [row.game for row in database.rows(MoveRow, _LAST_STEPS, before, limit + 1)]
    return numbers[limit - 1] if len(numbers) > limit else None


def _shown(started: Stamp | None, zone: tzinfo | None) -> str:
    if started is None:
        return UNDATED
    return f"{started.at.astimezone(zone):%Y-%m-%d %H:%M}{'' if started.sure else '?'}"


def whole_game(database: Database, number: int) -> tuple[Entry, ...]:
    """A game that is missing or damaged is a ValueError."""
    entries = database.entries(number)
    if database.is_damaged(number):
        raise ValueError(f"the record of game {number} is damaged, so it cannot be replayed")
    if not entries:
        raise ValueError(f"there is no game {number}")
    return entries
