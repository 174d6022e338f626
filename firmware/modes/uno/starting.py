"""Which mode plays UNO: that depends on whether the game hides its hands."""

from dataclasses import replace

from engine import Game, Phase
from firmware.modes.base import Effects, Mode
from firmware.modes.idle import Idle
from firmware.modes.table import Table
from firmware.modes.uno.by_the_box import ByTheBox
from firmware.modes.uno.called_turns import CalledTurns
from firmware.modes.uno.cards_by_the_box import CardsByTheBox
from firmware.modes.uno.guess import Belief
from firmware.modes.uno.setup import Setup


def set_up(after: Mode, named: Game | None = None, players: int | None = None) -> Effects:
    """A grown-up asks for a new game."""
    table, game = after.table, named or after.beneath.likely_game
    if not game.under(table.next_rules).is_guessed:
        yield from Setup(table, named.name if named else None, players, after).begin()
        return
    if players:
        yield replace(table.preferences, players=players)
    yield from ByTheBox(table, game, Belief.DEALING, sure=True).begin()


def mode_for(table: Table, *, paused: bool = False, sure: bool = False) -> Mode:
    """The mode that goes on with the table's record."""
    record = table.record
    if record is None or record.state.phase is Phase.OVER:
        return in_charge(Idle(table, record.state.game if record else None, record))
    if record.state.calls_turns:
        return CalledTurns(table)
    if record.state.game.has_a_grown_up:
        return CardsByTheBox(table)
    belief = Belief.PAUSED if paused else Belief.PLAYING
    return ByTheBox(table, record.state.game, belief, sure=sure)


def in_charge(mode: Mode) -> Mode:
    """Between games, a change of the rules or a piece of the other game can change the mode."""
    successor = mode.successor()
    if isinstance(successor, Belief):
        return ByTheBox(mode.table, mode.likely_game, successor)
    return successor
