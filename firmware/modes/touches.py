"""Who gets each touch: the knocking that opens the menu, a token, or the mode in charge."""

from collections.abc import Callable

from firmware.messages.effects import Sound
from firmware.modes.base import Become, Effects, Mode, Switch
from firmware.modes.table import Table
from firmware.modes.tokens import Tokens, is_to_be_obeyed
from firmware.modes.uno.starting import in_charge
from hardware.gestures import Gesture, Motion
from hardware.reader.presence import Arrived, Back, Found, Sighting, Stayed


class Touches:
    def __init__(self, table: Table, mode: Callable[[], Mode]) -> None:
        """`mode` gives the one in charge, which one touch may change on its way."""
        self._table, self._mode = table, mode
        self.tokens = Tokens(table)

    def at_the_button(self, gesture: Gesture) -> Effects:
        presses = self._table.presses
        if gesture.motion is not Motion.DOWN and presses.knocker:
            presses.knocker = None
            yield from (Sound.MENU, Switch.MENU)
        elif gesture.motion is Motion.DOWN or not presses.used_for_knocking:
            yield from self._mode().at_the_button(gesture)

    def at_the_door(self, sighting: Sighting) -> Effects:
        table, door, presses = self._table, self._table.door, self._table.presses
        knocked = sighting.uid in door.visits and door.visits[sighting.uid].knocked
        door.note(sighting)
        presses.count_knock(sighting)
        during_a_press = isinstance(sighting, Arrived | Back) and presses.finger_down
        if during_a_press:
            knocked = door.visits[sighting.uid].knocked = sighting.uid == presses.knocker
        piece = table.tags.get(sighting.uid)
        if piece and piece in table.unseen.games and isinstance(sighting, Stayed | Found):
            yield table.unseen.after_seeing(piece)
        if knocked:
            yield from [Sound.PRESS] if during_a_press else []
        elif is_to_be_obeyed(piece, self._mode()):
            if isinstance(sighting, Arrived):
                yield from self.tokens.arrived(sighting.uid, self._mode())
        elif isinstance(sighting, Back) and during_a_press:
            yield Sound.PRESS
        else:
            yield from self._mode().at_the_door(sighting)
            if isinstance(sighting, Stayed):
                yield Become(in_charge(self._mode()))
        yield from self.tokens.watch(self._mode())
        yield from self._mode().watch()
