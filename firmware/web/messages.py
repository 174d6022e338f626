"""What passes between the barn and the server. Most of it goes on to the page, as JSON."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from engine import Phase, Piece
from firmware.decks.catalogue import Catalogue
from firmware.messages.memory import CHOICES, Names
from firmware.messages.requests import Answer
from firmware.messages.status import Event, Snapshot, Stage, Status, step_of
from firmware.settings import WebSettings


class Site(NamedTuple):
    settings: WebSettings
    folder: Path
    catalogue: Catalogue
    virtual: bool


class Held(Struct, frozen=True):
    piece: str
    playable: bool
    # The one that the table is waiting for.
    awaited: bool


class Toys(Struct, frozen=True):
    """The virtual barn's pieces and lights."""

    game: str
    # Differs after each move, so that a touch can say which one it was meant for.
    moment: int
    hands: tuple[tuple[Held, ...], ...]
    # Those that belong to nobody, for free play.
    loose: tuple[str, ...]
    door: str | None
    # The piece at the door has not been judged yet.
    landing: bool
    can_take: bool
    wants_opening: bool
    lamp: str
    seat_lights: frozenset[int]
    # Games and records outlast this run.
    keeps: bool


class Play(Event, frozen=True, tag="play"):
    """With no clip, the channel falls silent."""

    channel: str
    clip: str | None
    volume: float = 0


class PageOff(Event, frozen=True, tag="off"):
    """The page has been turned off at the barn, so the silence that follows is no fault."""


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
    check: bool

    @classmethod
    def of(cls, barn: Snapshot) -> "PracticeView | None":
        if fun := barn.playtime:
            # The page lets its layout settle after each answer to a question.
            answers = fun.rounds if barn.status.phase in (Stage.FIND, Stage.OVER) else 0
            limits = fun.most_rounds, fun.minutes, fun.seconds, fun.over
            return cls(fun.number, fun.pastime, (ChildTally("", answers, 0),), *limits, check=False)
        if not (practice := barn.practice):
            return None
        children = []
        for child in practice.children:
            own = [tried for tried in barn.tries if tried.child.name == child.name]
            children.append(ChildTally(child.name, len(own), sum(t.mark.right for t in own)))
        limits = practice.tries, practice.minutes, practice.seconds, practice.over
        return cls(practice.number, practice.activity, tuple(children), *limits, practice.check)


class Marking(Struct, frozen=True):
    """In a game: the card whose sentence is due, or has just been marked."""

    card: str
    # Its mark, once it has one. A try that has no name has no seat.
    right: bool | None = None
    cue: str | None = None
    seat: int | None = None

    @classmethod
    def of(cls, barn: Snapshot) -> "Marking | None":
        if barn.to_mark:
            return cls(str(barn.to_mark))
        if not (tried := barn.marked) or not barn.status.door:
            return None
        seat = None if tried.child and not tried.child.name else tried.seat
        return cls(barn.status.door, tried.mark.right, tried.mark.cue, seat)


class CheckView(Struct, frozen=True):
    question: int
    part: str
    key: str
    number: int
    choices: tuple[str, ...]
    meter: float | None

    @classmethod
    def of(cls, barn: Snapshot) -> "CheckView | None":
        if not (step := barn.check):
            return None
        return cls(barn.question, step.part, step.key, step.number, step.choices, step.meter)


class View(Event, frozen=True, tag="view"):
    status: Status
    # The number in history of the game at the table, or of the next one.
    number: int
    # An undo or a mark says which one its sender saw.
    step: int
    # What the form for a new game starts from: the game being set up, or else the last one.
    game: str | None
    players: int
    # Whether an unfinished game is at the table, and whether one can be gone back to.
    playing: bool
    resumable: bool
    # What a fix starts from. The status has no hands once the barn has lost count.
    counts: tuple[int, ...]
    pots: tuple[str, ...]
    # Whether the game at the table has sentences to mark, and whether a grown-up must end it.
    marks_sentences: bool
    can_end: bool
    marking: Marking | None
    zone: str | None
    rules: dict[str, str]
    barn_plays: bool
    # Those of the preferences that have `CHOICES`.
    chosen: dict[str, Any]
    tagged: frozenset[str]
    enrolling: tuple[str, ...]
    tag_clash: str | None
    swapped: tuple[str, ...]
    faults: dict[str, bool]
    # The figures that have not been seen for several games.
    missing: tuple[str, ...]
    has_a_voice: bool
    to_read: str | None
    practice: PracticeView | None
    check: CheckView | None
    toys: Toys | None


class ServerSnapshot(NamedTuple):
    view: View
    # The rest is for the server alone.
    code: str | None
    phones: tuple[str, ...]
    names: Names
    # The names at the table now.
    seats: dict[int, str]
    answers: tuple[Answer, ...]
    decks: object

    @classmethod
    def of(
        cls, barn: Snapshot, speaker_fault: str | None, toys: Toys | None = None
    ) -> "ServerSnapshot":
        preferences = barn.preferences
        last = barn.record or barn.put_aside
        unfinished = last is not None and last.state.phase is not Phase.OVER
        faults = {"reader": barn.reader_fault, "speaker": speaker_fault, "disk": barn.disk_fault}
        playing = barn.state if unfinished else None
        view = View(
            status=barn.status,
            number=barn.number,
            step=step_of(barn.record, barn),
            game=barn.bookmark.setting_up or (last.state.game_name if last else None),
            players=barn.bookmark.players or preferences.players,
            playing=unfinished and barn.record is not None,
            resumable=unfinished and barn.record is None,
            counts=barn.state.counts_to_fix if barn.state else (),
            pots=barn.pots,
            marks_sentences=bool(playing and playing.game.is_of_cards and playing.rules.say_it),
            can_end=bool(playing and playing.game.has_a_grown_up and playing.by_the_box),
            marking=Marking.of(barn),
            zone=preferences.zone,
            rules=preferences.rules.unusual(),
            barn_plays=(barn.state or preferences).rules.barn_plays,
            chosen={name: getattr(preferences, name) for name in CHOICES},
            tagged=_names_of(barn.tagged),
            enrolling=tuple(map(str, barn.to_tag)),
            tag_clash=str(barn.tag_clash) if barn.tag_clash else None,
            swapped=tuple(map(str, barn.swapped)),
            faults={part: fault is not None for part, fault in faults.items()},
            missing=tuple(map(str, barn.missing)),
            has_a_voice=barn.has_a_voice,
            to_read=barn.to_read,
            practice=PracticeView.of(barn),
            check=CheckView.of(barn),
            toys=toys,
        )
        seats = barn.names.last if barn.record else barn.names.next
        private = barn.pairing_code, preferences.phones, barn.names, seats
        return cls(view, *private, barn.answers, barn.decks)


@lru_cache(maxsize=1)
def _names_of(pieces: frozenset[Piece]) -> frozenset[str]:
    return frozenset(map(str, pieces))
