"""Carrying out what a page or a script asks for. Bad input is a ValueError, before any effect."""

from dataclasses import replace

from engine.moves import Fix
from firmware.decks.choosing import check_deal, house_rules
from firmware.errors import Refused
from firmware.messages import requests as asked
from firmware.messages.effects import Hush, Pause, Say, Sound
from firmware.messages.memory import Seated
from firmware.messages.names import tidy, tidy_all
from firmware.messages.practice import Child, Joined, Mark, Speaker
from firmware.messages.status import Stage
from firmware.modes.base import Become, Declined, Effects, Mode, UseSeats, beneath
from firmware.modes.menu.pairing import Pairing
from firmware.modes.table import Table
from firmware.modes.tagging import Tagging, swap_tags
from firmware.modes.uno.after_a_win import AfterAWin
from firmware.modes.uno.called_turns import CalledTurns
from firmware.modes.uno.cards_by_the_box import CardsByTheBox
from firmware.modes.uno.corrections import fix_table, recount_seat, resume_game, undo
from firmware.modes.uno.pots import pots_on_offer
from firmware.modes.uno.starting import mode_for, set_up
from firmware.speech import lines
from firmware.therapy.practice import Practising, start_practice


def carry_out(request: asked.Request, mode: Mode) -> Effects:
    table = mode.table
    match request:
        case asked.NewGame():
            yield from _new_game(request, mode)
        case asked.NewPractice():
            yield from start_practice(mode, request)
        case asked.Undo():
            yield from undo(beneath(mode))
        case asked.UndoSteps(steps):
            yield from undo(beneath(mode), steps)
        case asked.ResumeGame() if table.record and not mode.record:
            yield from resume_game(table)
        case asked.ResumeGame():
            yield Declined("answer-cannot-resume")
        case asked.FixTable(turn, hands):
            yield from fix_table(beneath(mode), Fix(turn, hands))
        case asked.Recount(seat, change):
            yield from recount_seat(beneath(mode), seat, change)
        case asked.PickPot(colour) if colour in pots_on_offer(table.catalogue, mode.state):
            yield Become(playing := beneath(mode))
            yield from playing.paint(colour)
        case asked.PickPot():
            yield Declined("answer-no-wild")
        case asked.MarkSentence():
            yield from _mark(request, mode)
        case asked.EndGame() if isinstance(game := beneath(mode), CardsByTheBox | CalledTurns):
            yield from game.end()
        case asked.EndGame():
            yield Declined("answer-cannot-end")
        case asked.ShowCards() if mode.status.phase in (Stage.FIND, Stage.CARDS):
            yield from mode.hold()
        case asked.StopPractice() if isinstance(practising := beneath(mode), Practising):
            yield from practising.stop()
        case asked.StopPractice():
            yield Declined("answer-no-practice")
        case asked.Prefer(name, value):
            yield (preferences := table.preferences.choosing(name, value))
            # What was still to be said is in the old language.
            yield from [Hush()] if name == "language" else []
            yield Say(lines.preference(name, getattr(preferences, name), table.voiced))
        case asked.SkipTag() if isinstance(mode, Tagging):
            yield from mode.hold()
        case asked.TagPieces(names):
            pieces = list(dict.fromkeys(map(table.catalogue.piece, names)))
            if len(pieces) == 1 and isinstance(mode, Tagging):
                yield from mode.ask_first_for(pieces[0])
            else:
                yield from Tagging(mode, pieces).open() if pieces else beneath(mode).begin()
        case asked.SwapTags(names):
            one, other = map(table.catalogue.piece, names)
            yield from swap_tags(mode, one, other)
        case asked.Paired() if isinstance(mode, Pairing) and request.code == mode.code:
            yield from mode.answered(request.key_digest)
        case asked.Paired():
            yield Declined("answer-no-code")
        case asked.Touch():
            yield Declined("answer-real-pieces")
        case asked.Hold():
            # The pause lets the screen show a drawn piece before anything is said of it.
            yield from (Sound.PRESS, Pause(0.3))
            yield from mode.hold()
        case asked.Remind():
            yield Sound.COW
            yield from mode.remind()
        case asked.Show(piece):
            yield from mode.piece_stayed(piece, table.now)
        case asked.Make(move) if isinstance(mode, CalledTurns):
            yield from mode.make(move)


def _mark(request: asked.MarkSentence, mode: Mode) -> Effects:
    mark, roster, name = (
        Mark(request.right, request.cue),
        mode.table.names.roster,
        tidy(request.child or ""),
    )
    if request.card not in (None, str(mode.to_mark or mode.status.door)):
        raise Refused("answer-another-card")
    if name and request.may_join and not roster.called(name):
        yield Joined(Child(name).with_an_id())
    speaker = Speaker(mode.table.names.roster.listed(name) if name else None, request.seat)
    if request.again:
        yield from mode.mark_again(mark, speaker)
        return
    if isinstance(mode, AfterAWin) and mode.to_mark and speaker != Speaker():
        yield from mode.play_the_card()
        yield Become(mode := mode_for(mode.table))
    yield from mode.mark(mark, speaker)


def _new_game(request: asked.NewGame, mode: Mode) -> Effects:
    table = mode.table
    game = table.catalogue.game(request.game).under(house_rules(request.rules, table.catalogue))
    check_deal(game, request.players)
    # A family that has lost a few pieces can still play.
    if request.needs_tags and 2 * len(set(game.pieces) & set(table.tags.values())) < len(
        game.pieces
    ):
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
