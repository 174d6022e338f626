"""Letting a phone in. The code is good only while the barn is waiting for it."""

import secrets
from dataclasses import replace

from firmware.messages import requests as asked
from firmware.messages.effects import Say, Sound, Words
from firmware.messages.status import Details
from firmware.modes.base import Become, Effects, Message, Mode
from firmware.modes.menu.picker import Item, Picker
from firmware.speech import lines

DIGITS = 6
MOST_PHONES = 20


class Pairing(Picker):
    """A list of one item, so that a tap repeats the code and a hold leaves."""

    def __init__(self, back: Mode) -> None:
        self.code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
        self._code: Words = [lines.PAIR_CODE, *_spelt(self.code)]
        address = back.table.page_address()
        self._address: Words = (
            [lines.PAIR_ADDRESS, *_spelt(address)] if address else [lines.NO_NETWORK]
        )
        # Whoever taps to hear it again most likely has the page open by now.
        words = [*self._code, *self._address, lines.PAIR_AGAIN]
        super().__init__(back, [Item("pairing", words, self._close)])
        self._closes_after = self.table.timings.pairing

    @property
    def details(self) -> Details:
        return replace(super().details, pairing_code=self.code)

    def handle(self, message: Message) -> Effects | None:
        if isinstance(message, asked.Paired) and message.code == self.code:
            return self._answered(message.key_digest)
        return super().handle(message)

    def open(self) -> Effects:
        yield Become(self)
        yield Say(lines.PAIR_OPEN, *self._address, *self._code, lines.PAIR_AGAIN)

    def _answered(self, key_digest: str | None) -> Effects:
        if key_digest is None:
            yield from self.back.begin(Sound.OOPS, lines.PAIR_REFUSED)
            return
        phones = (*self.table.preferences.phones, key_digest)[-MOST_PHONES:]
        yield replace(self.table.preferences, phones=phones)
        yield from self.back.begin(Sound.YES, lines.PAIRED)


def _spelt(text: str) -> Words:
    signs = {".": lines.DOT, ":": lines.COLON}
    return [signs.get(letter) or lines.DIGIT(int(letter)) for letter in text]
