"""Checking and saving the names of a game's seats."""

from collections.abc import Sequence

from firmware.messages.names import identity
from firmware.messages.practice import Child
from firmware.store import roster
from firmware.store.database import Database
from firmware.store.names import LONGEST_NAME, name_seats, tidy
from firmware.web.refusals import Refused, refusing


def tidied(names: Sequence[str]) -> list[str]:
    with refusing("answer-bad-name", count=LONGEST_NAME):
        tidy_names = [tidy(name) for name in names]
    given = [identity(name) for name in tidy_names if name]
    if len(set(given)) < len(given):
        raise Refused("answer-same-names")
    return tidy_names


def listed(database: Database, name: str) -> Child:
    if not (child := roster.find(database, name)):
        raise Refused("answer-not-on-roster")
    return child


def check_free(database: Database, name: str) -> None:
    if roster.find(database, name):
        raise Refused("answer-name-taken")


def seat_next_game(database: Database, names: Sequence[str], newcomer: str) -> None:
    """The others were picked from a list that may predate an erasure, so none of them may join."""
    for name in filter(None, names):
        (check_free if name == newcomer else listed)(database, name)
    name_seats(database, None, names)
