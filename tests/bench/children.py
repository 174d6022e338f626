"""Children who slip more than the demo's do, and whether the barn is in step with their table."""

from engine.state import Phase
from firmware.simulator.habits import Habits

FORGETFUL = Habits(waits_for_the_voice=True, silent_draw=0.1)
UNRULY = Habits(waits_for_the_voice=True, out_of_turn=0.15, silent_draw=1)


def agrees_with(table, state):
    if state.by_the_box:
        return table.door in (state.door, state.let_be)
    hands = list(table.hands.values())
    return (
        (state.door, state.counts) == (table.door, tuple(map(len, hands)))
        and all(
            set(known.known) <= set(held) for known, held in zip(state.hands, hands, strict=True)
        )
        and (state.phase is Phase.OVER or (state.turn, state.suit) == (table.turn, table.suit))
    )
