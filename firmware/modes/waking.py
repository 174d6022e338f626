"""The mode that the barn wakes up in."""

from firmware.messages.memory import Bookmark
from firmware.messages.status import Stage
from firmware.modes.base import Mode
from firmware.modes.menu.welcome import for_a_new_barn
from firmware.modes.table import Table
from firmware.modes.tagging import Tagging
from firmware.modes.uno.by_the_box import ByTheBox
from firmware.modes.uno.guess import Belief
from firmware.modes.uno.setup import Setup
from firmware.modes.uno.starting import in_charge, mode_for


def wake(table: Table, bookmark: Bookmark) -> Mode:
    mode = mode_for(table, paused=True)
    if bookmark.practising and table.practice:
        mode = table.catalogue.activity(table.practice.activity).mode.resumed(table)
    elif bookmark.in_a_pastime and table.playtime:
        mode = table.catalogue.activity(table.playtime.pastime).mode.resumed(table)
    elif bookmark.just_won and table.record:
        mode = ByTheBox(table, table.record.state.game, Belief.WON)
    elif bookmark.players and not table.record:
        mode = in_charge(Setup(table, bookmark.setting_up, bookmark.players))
    in_a_practice = bookmark.practising and table.practice and mode.status.phase is not Stage.OVER
    can_play = table.tagged_pieces or in_a_practice
    wanted = bookmark.enrolling or (() if can_play else table.tagged_games[0].to_tag)
    return for_a_new_barn(Tagging(mode, wanted, under_way=True)) if wanted else mode
