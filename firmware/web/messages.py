"""What passes between the barn and the server. Most of it goes on to the page, as JSON."""

from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from engine.state import Phase
from firmware.messages.inputs import Marker, PageOpened, Request, SetDate
from firmware.messages.memory import Names
from firmware.messages.snapshot import Snapshot
from firmware.messages.status import Event, Status
from firmware.settings import WebSettings
from firmware.web.toy_messages import Touch, Toys


class Site(NamedTuple):
    settings: WebSettings
    folder: Path
    virtual: bool


class ChildTally(Struct, frozen=True):
    name: str
    tries: int
    right: int


class PracticeView(Struct, frozen=True):
    number: int
    activity: str
    children: tuple[ChildTally, ...]
    tries: int | None
    minutes: int | None
    seconds: int
    over: bool

    @classmethod
    def of(cls, barn: Snapshot) -> "PracticeView | None":
        if not (practice := barn.practice):
            return None
        children = []
        for child in practice.children:
            own = [tried for tried in barn.tries if tried.child.name == child.name]
            children.append(ChildTally(child.name, len(own), sum(t.mark.right for t in own)))
        return cls(
            number=practice.number,
            activity=practice.activity,
            children=tuple(children),
            tries=practice.tries,
            minutes=practice.minutes,
            seconds=practice.seconds,
            over=practice.over,
        )


class View(Event, frozen=True, tag="view"):
    status: Status
    # The number in history of the game at the table, or of the next one.
    number: int
    # What the form for a new game starts from: the game being set up, or else the last one.
    game: str | None
    players: int
    # Whether an unfinished game is at the table, and whether one can be gone back to.
    playing: bool
    resumable: bool
    rules: dict[str, str]
    barn_plays: bool
    volume: int
    talk: str
    language: str
    tagged: frozenset[str]
    enrolling: tuple[str, ...]
    tag_clash: str | None
    faults: dict[str, bool]
    practice: PracticeView | None
    toys: Toys | None


class ServerSnapshot(NamedTuple):
    view: View
    # The rest is for the server alone.
    code: str | None
    phones: tuple[str, ...]
    names: Names
    marker: int
    request_changed_play: bool

    @classmethod
    def of(
        cls, barn: Snapshot, speaker_fault: str | None, toys: Toys | None = None
    ) -> "ServerSnapshot":
        preferences = barn.preferences
        last = barn.record or barn.put_aside
        unfinished = last is not None and last.state.phase is not Phase.OVER
        faults = {"reader": barn.reader_fault, "speaker": speaker_fault, "disk": barn.disk_fault}
        view = View(
            status=barn.status,
            number=barn.number,
            game=barn.bookmark.setting_up or (last.state.game_name if last else None),
            players=barn.bookmark.players or preferences.players,
            playing=unfinished and barn.record is not None,
            resumable=unfinished and barn.record is None,
            rules=preferences.rules.unusual(),
            barn_plays=(barn.state or preferences).rules.barn_plays,
            volume=preferences.volume,
            talk=preferences.talk,
            language=preferences.language,
            tagged=frozenset(map(str, barn.tags.values())),
            enrolling=tuple(map(str, barn.bookmark.enrolling)),
            tag_clash=str(barn.tag_clash) if barn.tag_clash else None,
            faults={part: fault is not None for part, fault in faults.items()},
            practice=PracticeView.of(barn),
            toys=toys,
        )
        return cls(
            view,
            barn.pairing_code,
            preferences.phones,
            barn.names,
            barn.marker,
            barn.request_changed_play,
        )


FromPage = Request | Touch | PageOpened | SetDate | Marker
