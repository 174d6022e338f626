"""A spoken list: a tap offers the next item, and a hold chooses it."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.pieces import Piece
from firmware.messages.effects import Say, Words
from firmware.messages.status import Stage, Status
from firmware.modes.base import Aside, Become, Effects, Mode
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.gestures import Gesture
from hardware.reader.presence import Stayed


class Item(NamedTuple):
    name: str
    words: Words
    choose: Callable[[], Effects]
    # The preferences under which it is offered, where they are not the barn's own.
    trying: Mapping[str, Any] = MappingProxyType({})


class Picker(Aside):
    def __init__(self, back: Mode, items: Sequence[Item], start: int = 0) -> None:
        super().__init__(back)
        self._items = items
        self._index = start

    @property
    def status(self) -> Status:
        return replace(self.back.status, phase=Stage.MENU, item=self._item.name)

    @property
    def volume(self) -> int:
        return int(self._item.trying.get("volume", super().volume))

    @property
    def language(self) -> str:
        return str(self._item.trying.get("language", super().language))

    @property
    def heeds_tokens(self) -> bool:
        return self.back.heeds_tokens

    @property
    def patience(self) -> float:
        return NEVER

    @property
    def time_limit(self) -> float:
        return self.table.timings.menu

    def prompt(self) -> Words:
        return self._item.words

    def tap(self, gesture: Gesture) -> Effects:
        self._index = (self._index + 1) % len(self._items)
        yield Say(*self.prompt())

    def hold(self) -> Effects:
        yield from self._item.choose()

    def time_out(self) -> Effects:
        yield from self.back.begin(lines.MENU_CLOSED)

    def arrived(self, piece: Piece | None) -> Effects:
        yield from self.back.arrived(piece)

    def stayed(self, tag: Stayed) -> Effects:
        state, piece = self.state, self.table.tags.get(tag.uid)
        # A wobble or a read through the wall must not turn the next hold into a draw.
        if state and piece and (piece == state.door or state.only_inside(piece)):
            return
        yield Become(self.back)
        yield from self.back.stayed(tag)
        yield from self.back.watch()

    def paint(self, colour: str) -> Effects:
        yield Become(self.back)
        yield from self.back.paint(colour)

    def tags_imported(self) -> Effects:
        yield from self.back.tags_imported()

    @property
    def _item(self) -> Item:
        return self._items[self._index]
