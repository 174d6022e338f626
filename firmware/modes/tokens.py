"""The picture tokens, with which a child starts something alone, and a grown-up opens the menu.

A token ends up inside the barn, as the next figure pushes it in, and there it may be read through
the wall. That must not end a game. So a token is obeyed at once only if it has pushed the door's
figure in, or if the door was empty and nothing was being played. Otherwise it has to stay for
`beside` seconds, which is longer than a child's rummaging keeps it near the reader.

If an obeyed token soon goes, and the old figure turns out to be on the door still, the barn goes
back to what it was doing. A token is obeyed once for each time that it is put there, and never if
it stood there when the barn woke.

A pot of paint is too wide for the doorway, so it is never inside, and counts at its first touch.
"""

from dataclasses import replace
from typing import NamedTuple

from engine.pieces import Piece
from firmware.messages.effects import Hush, Occasion, Say, Sound
from firmware.messages.memory import Playtime
from firmware.messages.requests import NewPractice
from firmware.messages.status import Stage
from firmware.messages.tokens import KEY, MOO, POTS, is_a_token
from firmware.modes.activities import start_activity
from firmware.modes.base import Become, Effects, Mode, Switch
from firmware.modes.door import Visit
from firmware.modes.table import Table
from firmware.modes.uno.setup import Setup
from firmware.modes.uno.starting import in_charge, mode_for
from firmware.speech import lines
from firmware.speech.prompts import recap
from hardware.clock import NEVER


class _Arrival(NamedTuple):
    token: Piece
    visit: Visit
    # The tags that were already in range when this token came, such as the door's figure.
    old: dict[bytes, Visit]


class Tokens:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._waiting: dict[bytes, _Arrival] = {}
        # The token that counted last, and what it interrupted.
        self._latest: tuple[_Arrival, Mode, Playtime | None] | None = None

    @property
    def deadline(self) -> float:
        visits = (each.visit for each in self._waiting.values())
        since = (visit.since for visit in visits if visit.stayed and visit.answers)
        return min(since, default=NEVER) + self._table.timings.beside

    def arrived(self, uid: bytes, mode: Mode) -> Effects:
        token, visits = self._table.tags[uid], self._table.door.visits
        old = {other: visit for other, visit in visits.items() if other != uid and visit.answers}
        if token in POTS:
            yield Sound.WILD
            yield from mode.handle(token) or ()
        elif token == KEY or mode.heeds_tokens:
            self._waiting[uid] = _Arrival(token, visits[uid], old)
            yield from [] if old else [Sound.PRESS]

    def watch(self, mode: Mode) -> Effects:
        yield from self._take_back()
        for uid, arrival in list(self._waiting.items()):
            if self._table.door.visits.get(uid) is not arrival.visit or arrival.visit.knocked:
                del self._waiting[uid]
            elif self._is_meant(arrival, mode):
                self._waiting.clear()
                self._latest = arrival, mode, self._table.playtime
                yield from _obey(arrival.token, mode)
                return

    def _is_meant(self, arrival: _Arrival, mode: Mode) -> bool:
        visit, table = arrival.visit, self._table
        if not (visit.stayed and visit.answers):
            return False
        if table.now >= visit.since + table.timings.beside:
            return True
        if arrival.old:
            return not any(old.answers for old in arrival.old.values())
        # Children do not have the key, so it is seldom inside the barn. It waits only during a
        # game.
        nothing_to_spoil = arrival.token == KEY and not mode.record
        return nothing_to_spoil or mode.status.phase in (Stage.IDLE, Stage.OVER)

    def _take_back(self) -> Effects:
        """Undo the latest token, if it was only read through the wall.

        Some readers hear one tag at a time. There the door's figure seems to have gone whenever a
        token is near, and is back a moment later.
        """
        if not self._latest:
            return
        (arrival, before, playtime), table = self._latest, self._table
        visit, visits = arrival.visit, table.door.visits
        is_back = any(uid in visits and visits[uid].answers for uid in arrival.old)
        outstayed_at = visit.since + table.timings.beside
        if table.now > outstayed_at + table.timings.beside:
            self._latest = None
        elif is_back and visit.lifted_at < outstayed_at:
            self._latest = None
            yield from (Hush(), Become(before))
            if playtime and before.details.playtime:
                yield replace(playtime, number=table.last_practice)


def is_to_be_obeyed(piece: Piece | None, mode: Mode) -> bool:
    """Whether this is a token that starts something. One that is still to be tagged does not.

    While the barn asks for a token, no other but the key does: two may have each other's stickers.
    """
    if not is_a_token(piece) or mode.status.phase is not Stage.ENROL:
        return is_a_token(piece)
    wanted = mode.details.to_tag
    return piece not in wanted and (piece == KEY or not is_a_token(wanted[0]))


def _obey(token: Piece, mode: Mode) -> Effects:
    if token == KEY:
        yield from (Sound.MENU, Switch.MENU)
    elif mode.heeds_tokens:
        yield from (Sound.WILD, Become(mode := mode.beneath))
        yield from _play_uno(mode) if token == MOO else _start_an_activity(token, mode)


def _start_an_activity(token: Piece, mode: Mode) -> Effects:
    for activity in mode.table.catalogue.activities.values():
        if activity.token != token.kind:
            continue
        playing = mode.details.playtime
        if playing and playing.pastime == activity.name and not playing.over:
            yield from mode.begin()
        else:
            yield from start_activity(mode, NewPractice(activity.name))


def _play_uno(mode: Mode) -> Effects:
    table = mode.table
    put_aside = None if mode.record or mode.status.phase is Stage.SETUP else table.unfinished
    yield Hush()
    if put_aside:
        # The children may deal afresh instead, so the game is taken up as after a pause.
        yield Become(mode_for(table, paused=True))
        yield Say(lines.BACK_TO_THE_GAME, *recap(put_aside.state), occasion=Occasion.STUCK)
    else:
        game = table.catalogue.for_toddlers
        yield from mode.handle(MOO) or in_charge(Setup(table, game.name)).begin()
