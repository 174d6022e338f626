"""What a page may ask for, checked before the barn sees it. Anything else is refused."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from engine.games import GAMES, MOST_SEATS, piece_named
from engine.moves import Fix
from firmware.errors import unknown
from firmware.game_options import check_deal, house_rules, read_targets
from firmware.messages.inputs import (
    NewGame,
    NewPractice,
    Recount,
    Request,
    ResumeGame,
    SetDate,
    SetLanguage,
    SetTalk,
    SetVolume,
    ShowCards,
    SkipTag,
    StopPractice,
    TagPieces,
    Undo,
)
from firmware.messages.memory import VOLUMES, Talk
from firmware.messages.practice import Activity, Cue, Mark
from firmware.speech.language import languages
from firmware.store.dates import FIRST_YEAR, zone_called
from firmware.web.refusals import Refused
from firmware.web.seating import tidied
from firmware.web.toy_messages import Touch

# A phone's clock outside these is not believed.
EARLIEST, LATEST = (datetime(year, 1, 1, tzinfo=UTC).timestamp() for year in (FIRST_YEAR, 2100))


class SeatedGame(NamedTuple):
    start: NewGame
    # None leaves the seats' names as they are.
    names: list[str] | None
    # The one name that is not on the roster yet.
    newcomer: str


class _Numbered(Struct):
    id: int | None = None


class _Request(Struct, tag_field="do", forbid_unknown_fields=True, kw_only=True):
    # The answer repeats it.
    id: int | None = None


class _Start(_Request, tag="start"):
    game: str
    players: int
    rules: dict[str, str]
    names: Annotated[list[str], Meta(max_length=MOST_SEATS)] | None = None
    newcomer: str = ""


class _Undo(_Request, tag="undo"):
    pass


class _Fix(_Request, tag="fix"):
    turn: int
    hands: tuple[int, ...]


class _Recount(_Request, tag="recount"):
    seat: int
    change: Literal[-1, 1]


class _Resume(_Request, tag="resume"):
    pass


class _SkipTag(_Request, tag="skip-tag"):
    pass


class _Mark(_Request, tag="mark"):
    right: bool
    cue: Cue = Cue.NONE


class _Practise(_Request, tag="practise"):
    activity: Activity
    names: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    tries: Annotated[int, Meta(ge=1, le=200)] | None = None
    minutes: Annotated[int, Meta(ge=1, le=120)] | None = None


class _ShowCards(_Request, tag="show-cards"):
    pass


class _StopPractice(_Request, tag="stop-practice"):
    pass


class _Date(_Request, tag="date"):
    # Since 1970, in UTC.
    seconds: float
    zone: str | None = None


class _Volume(_Request, tag="volume"):
    step: Annotated[int, Meta(ge=min(VOLUMES), le=max(VOLUMES))]


class _Talk(_Request, tag="talk"):
    level: Talk


class _Language(_Request, tag="language"):
    code: str


class _Tag(_Request, tag="tag"):
    pieces: list[str]


class _Touch(_Request, tag="touch"):
    what: Literal["put", "take", "choose", "tap", "hold"]
    moment: int = 0
    piece: str | None = None
    suit: str | None = None


_DECODER = msgspec.json.Decoder(
    (_Start | _Undo | _Fix | _Volume | _Talk | _Language | _Tag | _Touch)
    | (_Mark | _Practise | _ShowCards | _StopPractice | _Date | _Recount | _Resume | _SkipTag)
)


def request_id(text: str) -> int | None:
    """Read apart from the rest, so that a refusal can carry it too."""
    with suppress(msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode(text, type=_Numbered).id
    return None


def read_request(text: str, *, virtual: bool) -> Request | SeatedGame | Touch | SetDate:
    match _DECODER.decode(text):
        case _Start(name, players, rules, seated, newcomer):
            if name not in GAMES:
                raise unknown("game", name, GAMES)
            game = GAMES[name].under(house_rules(rules))
            try:
                check_deal(game, players)
            except ValueError:
                if players in game.seats:
                    raise Refused("answer-hands-too-big") from None
                raise
            seats = None if seated is None else tidied(seated)
            return SeatedGame(NewGame(game, players), seats, tidied([newcomer])[0])
        case _Recount(seat, change):
            return Recount(seat, change)
        case _Resume():
            return ResumeGame()
        case _SkipTag():
            return SkipTag()
        case _Undo():
            return Undo()
        case _Fix(turn, hands):
            return Fix(turn, hands)
        case _Mark(right, cue):
            return Mark(right, cue)
        case _Practise(activity, names, targets, tries, minutes):
            if len(names) > MOST_SEATS:
                raise Refused("answer-too-many-children", count=MOST_SEATS)
            targets = read_targets(",".join(targets)) if targets else ()
            return NewPractice(activity, tuple(tidied(names)), targets, tries, minutes)
        case _ShowCards():
            return ShowCards()
        case _StopPractice():
            return StopPractice()
        case _Date(seconds, zone):
            if not EARLIEST <= seconds < LATEST:
                raise Refused("answer-bad-clock")
            return SetDate(
                datetime.fromtimestamp(seconds, UTC), zone if zone_called(zone) else None
            )
        case _Volume(step):
            return SetVolume(step)
        case _Talk(level):
            return SetTalk(level)
        case _Language(code):
            if code not in languages():
                raise unknown("language", code, languages())
            return SetLanguage(code)
        case _Tag(pieces):
            return TagPieces(tuple(dict.fromkeys(map(piece_named, pieces))))
        case _Touch(what, moment, piece, suit) if virtual:
            return Touch(what, moment, piece_named(piece) if piece else None, suit)
    raise Refused("answer-real-pieces")
