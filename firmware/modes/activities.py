"""What the barn knows of every activity, whether a pastime or a practice: its start and its end."""

from collections.abc import Callable

from firmware.decks.rules_and_targets import check_activity
from firmware.messages.effects import Flash, Say, Sound
from firmware.messages.memory import Bookmark
from firmware.messages.requests import NewPractice, Undo
from firmware.messages.status import Details, Stage, Status
from firmware.modes.base import Declined, Effects, Message, Mode
from firmware.modes.idle import Idle
from firmware.modes.uno.guess import Belief
from firmware.speech import lines
from hardware.gestures import Gesture, Motion
from hardware.lights import Pattern

WELL_DONE = (Flash(Pattern.WIN), Say(Sound.FANFARE, lines.ALL_DONE))


def start_activity(before: Mode, request: NewPractice) -> Effects:
    check_activity(request, catalogue := before.table.catalogue)
    yield from catalogue.activity(request.activity).mode.start(before, request)


def too_few_tags(before: Mode) -> Effects:
    yield Declined("answer-tag-first")
    yield from before.begin(lines.TAG_FIRST)


class Finished(Idle):
    """As between games, but the activity's last answer can still be taken back."""

    def __init__(self, ended: Mode, on_a_tap: Callable[[Mode], Effects]) -> None:
        super().__init__(ended.table)
        self._finished, self._on_a_tap = ended, on_a_tap
        self._stale_at = ended.table.now + ended.table.timings.quiet

    @property
    def status(self) -> Status:
        return Status(game=self._finished.status.game, phase=Stage.OVER)

    @property
    def details(self) -> Details:
        return self._finished.details

    @property
    def bookmark(self) -> Bookmark:
        return self._finished.bookmark

    @property
    def bells(self) -> dict[float, Sound]:
        return {} if self.likely_game.is_guessed else super().bells

    def successor(self) -> Mode | Belief:
        return super().successor() if self._last_seen else self

    def handle(self, message: Message) -> Effects | None:
        is_an_undo = isinstance(message, Undo)
        return self._finished.handle(message) if is_an_undo else super().handle(message)

    def _released(self, gesture: Gesture) -> Effects:
        if gesture.motion is Motion.TAP and gesture.at < self._stale_at:
            return self._on_a_tap(self)
        blind = gesture.motion is Motion.LONG_HOLD and self.table.reader_fault
        starts_a_game = self.likely_game.is_guessed and not blind
        return self._hold() if starts_a_game else super()._released(gesture)
