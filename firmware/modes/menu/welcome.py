"""A barn that has installed itself asks for a phone, until one is paired or a figure is tagged."""

from dataclasses import replace

from msgspec import structs

from firmware.messages.effects import Say, Sound, Words
from firmware.messages.status import Details
from firmware.messages.tuning import PAIRING
from firmware.modes.base import Effects, Mode
from firmware.modes.checking import Checking
from firmware.modes.menu.pairing import DIGITS, Pairing, random_digits
from firmware.modes.tagging import Tagging
from firmware.speech import lines
from hardware.clock import NEVER

LOOK_EVERY = 2.0
# From the start of one telling to the next. Whoever has not come by the last has gone out or to
# bed, and then only a tap or a new address makes the barn speak.
GAPS = (60.0,) * 20 + (900.0,) * 4
# With a new code at once after five wrong guesses, a program could go on guessing until it won.
SHUT_FOR = 30.0


class Welcome(Pairing):
    heeds_tokens = False

    def __init__(self, back: Mode) -> None:
        super().__init__(back)
        self._address = self.table.board.page_address()
        self._gaps = iter(GAPS)
        self._looked_at = self._shut_until = self.table.now
        self._put_off_telling()

    @property
    def details(self) -> Details:
        is_shut = self.table.now < self._shut_until
        return replace(super().details, pairing_code=None if is_shut else self.code)

    @property
    def deadline(self) -> float:
        return self._looked_at + LOOK_EVERY

    def prompt(self) -> Words:
        return self.recap()

    def recap(self) -> Words:
        if not self.table.board.page_address():
            return [lines.NO_NETWORK, lines.MENU_ON_A_NEW_BARN]
        return super().recap()

    def watch(self) -> Effects:
        """The Wi-Fi usually connects after the greeting, and then the barn speaks at once."""
        now = self._looked_at = self.table.now
        before, self._address = self._address, self.table.board.page_address()
        has_moved = self._address not in (before, None) and now >= self._shut_until
        if has_moved or now >= self._tell_at:
            yield from self._remind()

    def _put_off_telling(self) -> None:
        self._tell_at = self.table.now + next(self._gaps, NEVER)

    def _remind(self) -> Effects:
        self._put_off_telling()
        yield Say(*self.recap())

    def _tap(self, gesture: object) -> Effects:
        return self._remind()

    def _hold(self) -> Effects:
        """This is the way on for a builder who has no phone."""
        self._put_off_telling()
        yield Say(*self.back.prompt())

    def _refused(self) -> Effects:
        self.code, self._shut_until = random_digits(DIGITS), self.table.now + SHUT_FOR
        self._tell_at = self._shut_until
        yield Say(Sound.OOPS, lines.PAIR_REFUSED)


def for_a_new_barn(mode: Mode) -> Mode:
    """The mode that leads the builder, in place of one that asks for the first tag."""
    to_do = mode.table.board.tuning.to_do
    if not (to_do and isinstance(mode, Tagging)) or mode.table.tags:
        return mode
    return Welcome(mode) if to_do == PAIRING else Checking(mode)


def lead_the_builder(mode: Mode) -> Effects:
    """This follows every input, so the barn asks again once its menu has closed."""
    table, tuning = mode.table, mode.table.board.tuning
    if not tuning.to_do:
        return
    preferences = table.preferences
    has_a_phone = tuning.to_do == PAIRING and preferences.phones
    if table.tags or has_a_phone or not preferences.serves_page:
        yield structs.replace(tuning, to_do=None)
    elif tuning.to_do == PAIRING and (welcome := for_a_new_barn(mode)) is not mode:
        yield from welcome.begin()
