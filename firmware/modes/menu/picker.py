"""A spoken list: a tap offers the next item, and a hold chooses it."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.pieces import Piece
from firmware.messages.effects import Say, Words
from firmware.messages.inputs import TagsChanged
from firmware.messages.memory import Talk
from firmware.messages.status import Stage, Status
from firmware.messages.tokens import TOKEN
from firmware.modes.base import Aside, Become, Effects, Message, Mode
from firmware.speech import lines
from firmware.speech.voice import Manner
from hardware.clock import NEVER
from hardware.gestures import Gesture
from hardware.reader.presence import Arrived, Sighting, Stayed


class Item(NamedTuple):
    name: str
    words: Words
    choose: Callable[[], Effects]
    # The preferences under which it is offered, where they are not the barn's own.
    trying: Mapping[str, Any] = MappingProxyType({})


class Picker(Aside):
    patience = NEVER

    def __init__(self, back: Mode, items: Sequence[Item], start: int = 0) -> None:
        super().__init__(back)
        self._items = items
        self._index = start
        self._closes_after = self.table.timings.menu
        self.heeds_tokens = back.heeds_tokens

    @property
    def status(self) -> Status:
        return replace(self.back.status, phase=Stage.MENU, item=self._item.name)

    @property
    def manner(self) -> Manner:
        return super().manner._replace(**self._item.trying)._replace(talk=Talk.EVERYTHING)

    @property
    def deadline(self) -> float:
        return self.table.presses.idle_since + self._closes_after

    def prompt(self) -> Words:
        return self._item.words

    def _tap(self, gesture: Gesture) -> Effects:
        self._index = (self._index + 1) % len(self._items)
        yield Say(*self.prompt())

    def _hold(self) -> Effects:
        yield from self._item.choose()

    def watch(self) -> Effects:
        yield from self._close() if self.table.now >= self.deadline else ()

    def handle(self, message: Message) -> Effects | None:
        if isinstance(message, TagsChanged):
            return self.back.handle(message)
        return super().handle(message)

    def _close(self) -> Effects:
        yield from self.back.begin(lines.MENU_CLOSED)

    def at_the_door(self, sighting: Sighting) -> Effects:
        is_new = isinstance(sighting, Arrived)
        return self.back.at_the_door(sighting) if is_new else super().at_the_door(sighting)

    def _stayed(self, tag: Stayed) -> Effects:
        state, piece = self.state, self.table.tags.get(tag.uid)
        # A wobble or a read through the wall must not turn the next hold into a draw.
        if state and piece and (piece == state.door or state.only_inside(piece)):
            return
        yield Become(self.back)
        yield from self.back.at_the_door(tag)
        yield from self.back.watch()

    def _paint(self, colour: str) -> Effects:
        yield Become(self.back)
        yield from self.back.handle(Piece(TOKEN, colour)) or ()

    @property
    def _item(self) -> Item:
        return self._items[self._index]


def beneath_the_menu(mode: Mode) -> Mode:
    return mode.back if isinstance(mode, Picker) else mode
