"""Letting a phone in. The code is good only while the barn is waiting for it."""

import secrets
from dataclasses import replace

from msgspec import structs

from firmware.messages import requests as asked
from firmware.messages.effects import Say, Sound, Words
from firmware.messages.status import Details
from firmware.messages.tuning import PAIRING
from firmware.modes.base import Become, Effects, Message, Mode
from firmware.modes.checking import Checking
from firmware.modes.menu.picker import Item, Picker
from firmware.speech import lines

DIGITS = 6
MOST_PHONES = 20


class Pairing(Picker):
    """A list of one item, so that a tap repeats the code and a hold leaves."""

    def __init__(self, back: Mode) -> None:
        super().__init__(back, [Item("pairing", [], self._close)])
        self.code = random_digits(DIGITS)
        # On the hotspot there is a long password to type first.
        times_as_long = 3 if self.table.board.is_a_hotspot else 1
        self._closes_after = self.table.timings.pairing * times_as_long

    @property
    def details(self) -> Details:
        return replace(super().details, pairing_code=self.code)

    def prompt(self) -> Words:
        """Whoever taps to hear it again most likely has the page open by now."""
        return [lines.PAIR_CODE, *_spelt(self.code), *self._way_in(), lines.PAIR_AGAIN]

    def recap(self) -> Words:
        return [*self._way_in(), lines.PAIR_CODE, *_spelt(self.code), lines.PAIR_AGAIN]

    def handle(self, message: Message) -> Effects | None:
        if isinstance(message, asked.Paired) and message.code == self.code:
            return self._paired(message.key_digest) if message.key_digest else self._refused()
        return super().handle(message)

    def open(self) -> Effects:
        yield replace(self.table.preferences, serves_page=True)
        yield from (Become(self), Say(*self.recap()))

    def _way_in(self) -> Words:
        board = self.table.board
        if not (address := board.page_address()):
            return [lines.NO_NETWORK]
        password = _spelt(board.tuning.hotspot_password)
        joining = [lines.JOIN_THE_HOTSPOT, *password] if board.is_a_hotspot else []
        return [*joining, lines.PAIR_OPEN, lines.PAIR_ADDRESS, *_spelt(address)]

    def _refused(self) -> Effects:
        yield from self.back.begin(Sound.OOPS, lines.PAIR_REFUSED)

    def _paired(self, key_digest: str) -> Effects:
        phones = (*self.table.preferences.phones, key_digest)[-MOST_PHONES:]
        yield replace(self.table.preferences, phones=phones)
        if is_new := self.table.board.tuning.to_do == PAIRING:
            yield structs.replace(self.table.board.tuning, to_do="sound")
        yield from (Checking(self.back) if is_new else self.back).begin(Sound.YES, lines.PAIRED)


def random_digits(count: int) -> str:
    return f"{secrets.randbelow(10**count):0{count}}"


def _spelt(text: str) -> Words:
    signs = {".": lines.DOT, ":": lines.COLON}
    return [signs.get(letter) or lines.DIGIT(int(letter)) for letter in text]
