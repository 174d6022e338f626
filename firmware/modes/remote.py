"""What grown-ups ask for from a script or the page, without walking through the menu."""

from dataclasses import replace

from engine.moves import Choose, Fix, LateCall
from firmware.messages.effects import Hush, Pause, Say, Sound
from firmware.messages.inputs import (
    Hold,
    NewGame,
    NewPractice,
    Paired,
    Recount,
    Remind,
    Request,
    ResumeGame,
    SetLanguage,
    SetTalk,
    SetVolume,
    Show,
    ShowCards,
    SkipTag,
    StopPractice,
    TagPieces,
    Undo,
)
from firmware.messages.practice import Mark
from firmware.modes.base import Effects, Mode, beneath
from firmware.modes.enrol import Enrol
from firmware.modes.menu.pairing import Pairing
from firmware.modes.practice.base import Practising
from firmware.modes.practice.finding import Finding, ShowingCards
from firmware.modes.practice.starting import start_practice
from firmware.modes.uno.corrections import fix_table, recount_seat, resume_game, undo
from firmware.modes.uno.led import LedGame
from firmware.modes.uno.starting import set_up
from firmware.speech import lines


def carry_out(request: Request, mode: Mode) -> Effects:
    table = mode.table
    match request:
        case NewGame(game, players):
            yield Hush()
            yield replace(table.preferences, rules=game.rules)
            yield from set_up(mode, game, players)
        case Undo():
            yield from undo(beneath(mode))
        case ResumeGame() if table.record and not mode.record:
            yield from resume_game(table)
        case Fix():
            yield from fix_table(beneath(mode), request)
        case Mark():
            yield from mode.mark(request)
        case NewPractice():
            yield from start_practice(mode, request)
        case ShowCards() if isinstance(mode, Finding | ShowingCards):
            yield from mode.hold()
        case StopPractice() if isinstance(practising := beneath(mode), Practising):
            yield from practising.stop()
        case SetVolume(step):
            yield replace(table.preferences, volume=step)
            yield Say(lines.VOLUME(step))
        case SetTalk(talk):
            yield replace(table.preferences, talk=talk)
            yield Say(lines.TALK(talk))
        case SetLanguage(code):
            yield replace(table.preferences, language=code)
            yield Hush()
            yield Say(lines.THIS_LANGUAGE if code in table.voiced else lines.NO_VOICE)
        case Recount(seat, change):
            yield from recount_seat(beneath(mode), seat, change)
        case SkipTag() if isinstance(mode, Enrol):
            yield from mode.hold()
        case TagPieces([piece]) if isinstance(mode, Enrol):
            yield from mode.ask_first_for(piece)
        case TagPieces(pieces):
            yield from Enrol(mode, pieces).open() if pieces else beneath(mode).begin()
        case Hold():
            # The pause lets the screen show a drawn piece before anything is said of it.
            yield from (Sound.PRESS, Pause(0.3))
            yield from mode.hold()
        case Remind():
            yield Sound.COW
            yield from mode.remind()
        case Show(piece):
            yield from mode.piece_stayed(piece, table.now)
        case Choose() | LateCall() if isinstance(mode, LedGame):
            yield from mode.make(request)
        case Paired() if isinstance(mode, Pairing):
            yield from mode.answered(request)
