"""Carrying out what a page or a script asks for. Bad input is a ValueError, before any effect."""

from dataclasses import replace

from engine import Fix, Piece
from firmware.decks.rules_and_targets import check_deal, house_rules
from firmware.errors import Refused
from firmware.messages import requests as asked
from firmware.messages.effects import Hush, Say
from firmware.messages.memory import Seated
from firmware.messages.names import tidy, tidy_all
from firmware.messages.practice import Child, Joined, Mark, Speaker
from firmware.messages.status import step_of
from firmware.messages.tokens import TOKEN
from firmware.modes.activities import start_activity
from firmware.modes.base import (
    NOTHING_TO_MARK,
    Become,
    Declined,
    Effects,
    Judged,
    Mode,
    StillPlaying,
    Switch,
    UseSeats,
)
from firmware.modes.checking import Checking
from firmware.modes.menu import wifi
from firmware.modes.menu.picker import beneath_the_menu
from firmware.modes.table import Table
from firmware.modes.tagging import Tagging, swap_back
from firmware.modes.uno.corrections import fix_table, recount_seat, undo
from firmware.modes.uno.pots import pots_on_offer
from firmware.modes.uno.starting import mode_for, set_up
from firmware.speech import lines

# Why a request is declined, if neither the mode in charge nor `_in_any_mode` has a use for it.
WHY_NOT: dict[type[asked.Request], str] = {
    asked.ResumeGame: "answer-cannot-resume",
    asked.PickPot: "answer-no-wild",
    asked.EndGame: "answer-cannot-end",
    asked.StopPractice: "answer-no-practice",
    asked.Paired: "answer-no-code",
    asked.SwapTags: "answer-no-swap",
    asked.SwapBack: "answer-no-swap",
    asked.Touch: "answer-real-pieces",
}


def carry_out(request: asked.Request, mode: Mode) -> Effects:
    """The mode in charge has the first say."""
    if getattr(request, "seen", None) not in (None, step_of(mode.record, mode.details)):
        raise Refused("answer-moved-on")
    effects = mode.handle(request)
    return _in_any_mode(request, mode) if effects is None else effects


def _in_any_mode(request: asked.Request, mode: Mode) -> Effects:
    table, beneath = mode.table, mode.beneath
    match request:
        case asked.NewGame():
            yield from _new_game(request, mode)
        case asked.NewPractice():
            yield from start_activity(mode, request)
        case asked.Undo():
            yield from undo(beneath)
        case asked.UndoSteps(steps):
            yield from undo(beneath, steps)
        case asked.ResumeGame() if table.record and not mode.record:
            yield Switch.BACK_TO_THE_GAME
        case asked.FixTable(turn, hands):
            yield from fix_table(beneath, Fix(turn, hands))
        case asked.Recount(seat, change):
            yield from recount_seat(beneath, seat, change)
        case asked.PickPot(colour) if colour in pots_on_offer(table.catalogue, mode.state):
            yield Become(beneath)
            yield from beneath.handle(Piece(TOKEN, colour)) or ()
        case asked.MarkSentence():
            yield from _mark(request, mode)
        case asked.EndGame() | asked.StopPractice() if ending := beneath.handle(request):
            yield from ending
        case asked.Prefer(name, value):
            yield (preferences := table.preferences.choosing(name, value))
            # What was still to be said is in the old language.
            yield from [Hush()] if name == "language" else []
            yield Say(lines.preference(name, getattr(preferences, name), table.voiced))
        case asked.SetDate(zone=zone):
            table.calendar.told(request.at, table.now)
            old = table.preferences.zone
            if zone not in (None, old) and (request.change_zone or not old):
                yield replace(table.preferences, zone=zone)
        case asked.TagPieces(names):
            pieces = list(dict.fromkeys(map(table.catalogue.piece, names)))
            yield from Tagging(mode, pieces).open() if pieces else beneath.begin()
        case asked.TagMissing():
            yield from _tag_the_missing(request, mode)
        case asked.SwapBack(names) if names == tuple(map(str, table.swapped)):
            yield from swap_back(table)
        case asked.Check(stop=False) if not table.on_screen:
            yield from Checking(beneath_the_menu(mode)).begin()
        case asked.JoinWifi():
            yield from wifi.join(request)
        case _:
            yield Declined(WHY_NOT.get(type(request), "answer-not-now"))


def _tag_the_missing(request: asked.TagMissing, mode: Mode) -> Effects:
    table, targets = mode.table, {"targets": ",".join(request.targets) or "all"}
    rules = house_rules(targets, table.catalogue, table.preferences.rules)
    needed = table.catalogue.game(request.game).under(rules).to_tag
    if not (missing := [piece for piece in needed if piece not in table.tagged]):
        raise Refused("answer-none-missing")
    yield from Tagging(mode, missing).open()


def _mark(request: asked.MarkSentence, mode: Mode) -> Effects:
    table, name = mode.table, tidy(request.child or "")
    if name and request.may_join and not table.names.roster.called(name):
        yield Joined(Child(name).with_an_id())
    speaker = Speaker(table.names.roster.listed(name) if name else None, request.seat)
    says_who = speaker != Speaker() and not request.again
    if says_who and (playing_on := mode.handle(StillPlaying())) is not None:
        yield from playing_on
        yield Become(mode := mode_for(table))
    judged = Judged(Mark(request.right, request.cue), speaker, request.again)
    yield from mode.handle(judged) or [NOTHING_TO_MARK]


def _new_game(request: asked.NewGame, mode: Mode) -> Effects:
    table = mode.table
    game = table.catalogue.game(request.game).under(house_rules(request.rules, table.catalogue))
    check_deal(game, request.players)
    # A family that has lost a few pieces can still play.
    if request.needs_tags and 2 * len(set(game.pieces) & table.tagged) < len(game.pieces):
        raise Refused("answer-tag-first")
    if request.names is not None:
        yield from _seat(table, tidy_all(request.names), tidy(request.newcomer))
    yield from (Hush(), replace(table.preferences, rules=game.rules), UseSeats(True))
    yield from set_up(mode, game, request.players)


def _seat(table: Table, names: list[str], newcomer: str) -> Effects:
    roster, joining = table.names.roster, Child(newcomer).with_an_id()
    if newcomer and newcomer in names and roster.called(newcomer):
        raise Refused("answer-name-taken")
    seated = [joining if name == newcomer else roster.listed(name) for name in names]
    yield from [Joined(joining)] if newcomer and newcomer in names else []
    yield Seated(tuple(seated))
