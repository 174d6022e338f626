"""The checks of a build, led from a phone. Play waits for them, and no sticker is tagged."""

from dataclasses import replace

from msgspec import structs

from firmware import checks
from firmware.errors import Refused
from firmware.messages.effects import Say, Sound, Words
from firmware.messages.requests import AnswerCheck, Check
from firmware.messages.status import Details, Stage, Status
from firmware.messages.tuning import CheckStep, Tuning
from firmware.modes.base import Aside, Effects, Message, Mode
from firmware.modes.table import Table
from firmware.speech import lines
from hardware.clock import NEVER
from hardware.gestures import Gesture, Motion
from hardware.reader.poller import Reading
from hardware.reader.presence import Sighting

# Nobody can have read a new question sooner, so such an answer is the second half of a double tap.
TIME_TO_READ = 0.6
# The phone has been put away, and children may want the barn.
GIVEN_UP_AFTER = 600.0
# A card that is turned up gains about 20 dB, and these steps of the menu take back 12.
STEPS_DOWN = 3


class Checking(Aside):
    patience = NEVER

    def __init__(self, back: Mode) -> None:
        super().__init__(back)
        self._tour = checks.tour(lambda: self.table.board.tuning)
        first = next(self._tour)
        assert isinstance(first, CheckStep)
        self._step, self._asked_at, self._questions = first, self.table.now, 0

    @property
    def status(self) -> Status:
        return structs.replace(self.back.status, phase=Stage.MENU, item="checks")

    @property
    def details(self) -> Details:
        return replace(super().details, check=self._step, question=self._questions)

    @property
    def deadline(self) -> float:
        is_deaf = self._step.gain and self.table.reader_fault
        return self.table.now if is_deaf else self._asked_at + GIVEN_UP_AFTER

    def prompt(self) -> Words:
        return [lines.CHECK_SOUND if self._step.speaks else lines.CHECK_ON_THE_PHONE]

    def handle(self, message: Message) -> Effects | None:
        match message:
            case Check(stop=stop):
                return self._end() if stop else []
            case AnswerCheck(question, choice):
                if question != self._questions or choice not in self._step.choices:
                    raise Refused("answer-not-now")
                too_soon = self.table.now < self._asked_at + TIME_TO_READ
                return [] if too_soon else self._reply(choice)
            case Reading(gain) if gain == self._step.gain:
                return self._reply(message)
        return super().handle(message)

    def watch(self) -> Effects:
        if self._step.gain and self.table.reader_fault:
            yield from self._reply(checks.NO_CONTACT)
        elif self.table.now >= self.deadline:
            yield from self._end()

    def at_the_door(self, sighting: Sighting) -> Effects:
        return ()

    def _released(self, gesture: Gesture) -> Effects:
        if self._step.awaits_a_press and gesture.motion in (Motion.TAP, Motion.HOLD):
            yield from self._reply(checks.PRESSED)
        else:
            yield from super()._released(gesture)

    def _reply(self, reply: checks.Reply) -> Effects:
        before = self._step
        try:
            while isinstance(step := self._tour.send(reply), Tuning):
                yield from retune(self.table, step)
                reply = None
        except StopIteration:
            yield from self._end()
            return
        self._step = step
        if not isinstance(reply, Reading) or step.key != before.key:
            self._asked_at, self._questions = self.table.now, self._questions + 1
        has_moved_on = step.part != before.part or step.key == "done"
        yield from [Sound.YES] if has_moved_on and "skip" not in before.choices else []
        yield from [Say(lines.CHECK_SOUND)] if step.speaks else []

    def _end(self) -> Effects:
        yield structs.replace(self.table.board.tuning, to_do=None)
        yield from self.back.begin()


def retune(table: Table, tuning: Tuning) -> Effects:
    """The menu's volume goes down as the card goes up, so that nobody is startled."""
    if tuning.full_volume and not table.board.tuning.full_volume:
        yield replace(table.preferences, volume=max(1, table.preferences.volume - STEPS_DOWN))
    yield tuning
