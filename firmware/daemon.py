"""The one thread that owns the state: inputs go to the mode in charge, and effects come back.

It never sleeps. Whoever runs it calls `handle` for each input and `advance` by `deadline`.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain

from firmware.decks.catalogue import Catalogue
from firmware.errors import Refused
from firmware.messages import inputs
from firmware.messages.effects import Flash, Hush, Occasion, Pause, Say, Signal, Sound
from firmware.messages.memory import Change, LookAgain, Memory, Reloaded, Tagged
from firmware.messages.requests import Answer, Input, Request, TakeInChildren
from firmware.messages.status import (
    Listener,
    PageServed,
    ReaderHealth,
    Ready,
    Snapshot,
    Stage,
    Status,
    StoreHealth,
    TagsLoaded,
)
from firmware.messages.tuning import Tuning, WifiChanged, WifiOrder
from firmware.modes.base import (
    Become,
    CarryOn,
    Declined,
    Effect,
    Effects,
    Mode,
    Swapped,
    Switch,
    TakenUp,
    UseSeats,
)
from firmware.modes.idle import Idle
from firmware.modes.menu.main import Menu, Off
from firmware.modes.menu.welcome import lead_the_builder
from firmware.modes.menu.wifi import after_a_change
from firmware.modes.requests import carry_out
from firmware.modes.table import Table
from firmware.modes.touches import Touches
from firmware.modes.uno.corrections import resume_game
from firmware.modes.uno.pots import pots_on_offer
from firmware.modes.uno.setup import Setup
from firmware.modes.uno.starting import in_charge, mode_for
from firmware.modes.waking import wake
from firmware.speech import lines
from firmware.speech.library import Library
from firmware.speech.output import Output
from hardware.button import Edge
from hardware.clock import NEVER
from hardware.gestures import Gesture
from hardware.reader.poller import DoorEvent, ReaderBack, ReaderDown, Reading

MOST_REPEATS = 2
ANSWERS_KEPT = 32


class Daemon:
    def __init__(
        self,
        table: Table,
        memory: Memory,
        output: Output,
        save: Callable[[list[Change]], None],
        publish: Listener,
    ) -> None:
        self.output = output
        self._save = save
        self._publish = publish
        self.table = table
        table.load(memory)
        table.voiced = output.voice.languages
        self.mode: Mode = Idle(table)
        self._touches = Touches(table, lambda: self.mode)
        self._bookmark = memory.bookmark
        self.status: Status | None = None
        self.disk_fault: str | None = None
        self._touched_at = 0.0
        self._repeats = 0
        self._answers: deque[Answer] = deque(maxlen=ANSWERS_KEPT)

    @property
    def snapshot(self) -> Snapshot:
        mode, table = self.mode, self.table
        return Snapshot(
            **vars(details := mode.details),
            status=mode.status,
            record=mode.record,
            bookmark=mode.bookmark,
            preferences=table.preferences,
            tags=table.tags,
            tagged=table.tagged,
            swapped=table.swapped,
            in_range=frozenset(table.door.visits),
            number=mode.record.game if mode.record else table.last_game + 1,
            reader_fault=table.reader_fault,
            disk_fault=self.disk_fault,
            names=table.names,
            put_aside=None if mode.record else table.record,
            missing=tuple(p for p in table.unseen.missing if p in table.tagged),
            has_a_voice=self.output.voice.has_clips_in(table.preferences.language),
            to_read=self.output.voice.unvoiced(details.asked),
            pots=tuple(pots_on_offer(table.catalogue, mode.state)),
            decks=table.catalogue.stamps,
            answers=tuple(self._answers),
        )

    @property
    def deadline(self) -> float:
        timers = (self._repeat_at, self.mode.deadline, self._touches.tokens.deadline)
        return min(self.output.deadline, self.table.presses.deadline(self.mode.bells), *timers)

    @property
    def off_at(self) -> float:
        """When the barn has said goodbye, and whoever runs it should switch off."""
        return self.output.speaker.quiet_from if self._is_off else NEVER

    def start(self, now: float) -> None:
        self.table.now = self._touched_at = self.table.presses.last_at = now
        self.table.began_at += now
        self.mode = wake(self.table, self._bookmark)
        self._publish(Ready())
        self._step(self._greeting())

    def _greeting(self) -> Effects:
        if self.table.board.tuning.to_do:
            yield replace(self.table.preferences, serves_page=True)
        # The recap says where things stand, so nothing else need.
        yield from (e for e in self._carry_on() if not isinstance(e, Signal))
        voiceless = [] if self.mode.manner.language in self.table.voiced else [lines.NO_VOICE]
        # Whoever finds a game under way after a power cut needs all of it said.
        occasion = Occasion.STUCK if self.mode.record else Occasion.USUAL
        yield Say(Sound.HELLO, lines.READY, *voiceless, *self.mode.recap(), occasion=occasion)

    def handle(self, event: Input | Library | Catalogue, now: float) -> None:
        self.table.now = now
        if isinstance(event, Request):
            self._step(self._answering(event))
        elif isinstance(event, Catalogue):
            self._step(self._on_decks(event))
        elif self._is_off:
            pass
        elif isinstance(event, Edge):
            self._on_gestures(self.table.presses.handle(event))
        elif isinstance(event, inputs.StoreReport):
            self._step(self._on_store(event))
        elif isinstance(event, Library):
            self.output.use(event)
            self.output.set_language(self.mode.manner.language)
            self.table.voiced = self.output.voice.languages
        elif isinstance(event, WifiChanged):
            # A phone's code lasts for a time after the latest press, and this came with none.
            self.table.presses.last_at = now
            self._step(after_a_change(self.mode, event))
        elif isinstance(event, inputs.PageOpened):
            self._publish(PageServed(event.port))
        else:
            self._step(self._on_reader(event))

    def advance(self, now: float) -> None:
        self.table.now = now
        self._on_gestures(self.table.presses.advance(now))
        if bell := self.table.presses.ring(self.mode.bells, now):
            self._step([bell])
        if now >= self._touches.tokens.deadline:
            self._step(self._touches.tokens.watch(self.mode))
        if now >= self.mode.deadline:
            self._step(self.mode.watch())
        if now >= self._repeat_at:
            reminder = Say(*self.mode.reminder(self._repeats), occasion=Occasion.STUCK)
            self.output.perform([reminder], self.mode.manner, now)
            self._repeats += 1
            self._touched_at = now
        self.output.advance(now)

    @property
    def _repeat_at(self) -> float:
        if self._repeats >= MOST_REPEATS or self.table.presses.finger_down:
            return NEVER
        return max(self.output.speaker.quiet_from, self._touched_at) + self.mode.patience

    def _answering(self, request: Request) -> Effects:
        refusal = None
        try:
            for effect in self._on_request(request):
                if isinstance(effect, Declined):
                    refusal = Refused(effect.reason, name=effect.name)
                yield effect
        except ValueError as error:
            refusal = error if isinstance(error, Refused) else Refused("answer-not-understood")
        if request.id is not None:
            self._answers.append(Answer(request.id, refusal))

    def _on_request(self, request: Request) -> Effects:
        if type(request) is Request:
            return []
        if self._is_off:
            return [Declined("page-no-answer")]
        if isinstance(request, TakeInChildren):
            return chain(self._on_store(request.report), [LookAgain()])
        return carry_out(request, self.mode)

    def _on_gestures(self, gestures: list[Gesture]) -> None:
        for gesture in gestures:
            self._step(self._touches.at_the_button(gesture))

    def _on_reader(self, event: DoorEvent) -> Effects:
        match event:
            case ReaderDown(reason):
                self._note_reader(reason)
                yield Say(Sound.TROUBLE, lines.READER_DOWN, follow=True)
            case ReaderBack():
                self._note_reader(None)
                yield Say(lines.READER_BACK, *self.mode.prompt())
            case Reading():
                yield from self.mode.handle(event) or ()
            case _:
                yield from self._touches.at_the_door(event)

    def _on_store(self, report: inputs.StoreReport) -> Effects:
        table = self.table
        match report:
            case inputs.TagsChanged(tags) if tags != table.tags:
                table.tags = tags
                self._publish(TagsLoaded(len(tags)))
                yield from self.mode.handle(report) or ()
            case inputs.ChildrenChanged() if table.follow(report):
                yield from self._carry_on()
            case inputs.RulesChanged(rules) if rules != table.preferences.rules:
                yield replace(table.preferences, rules=rules)
                yield Become(in_charge(self.mode))
                yield from self.mode.handle(report) or ()
            case inputs.DiskHealth(fault):
                self.disk_fault = fault
                self._publish(StoreHealth(fault))
                if fault:
                    yield Say(lines.CANNOT_SAVE, news=True, follow=True)
            case inputs.Restored(memory):
                table.load(memory)
                yield from (Reloaded(), Become(wake(table, memory.bookmark)))
                yield from self._carry_on()
                self._publish(TagsLoaded(len(memory.tags)))
                yield from (Hush(), Say(lines.RESTORED, *self.mode.recap()))
            case inputs.DamageFound():
                yield Say(lines.DAMAGE_FOUND, news=True, follow=True)
                # The table has all of this already, so it goes straight to the store.
                tagged = [Tagged(uid, piece) for uid, piece in table.tags.items()]
                steps = self.mode.record.entries if self.mode.record else ()
                self._save([*tagged, table.preferences, self.mode.bookmark, *steps])

    def _on_decks(self, catalogue: Catalogue) -> Effects:
        """Whatever was using a card that has gone starts afresh, as after a power cut."""
        self.output.voice.catalogue, bookmark = catalogue, self.mode.bookmark
        was_off, was_on = self._is_off, self._is_something_on
        if self.table.change_decks(catalogue):
            mode = wake(self.table, catalogue.what_is_left_of(bookmark))
            yield from (Hush(), Become(Off(mode) if was_off else mode))
            yield from () if was_off else self._carry_on()
            if was_on and not (self._is_something_on or was_off):
                yield Say(lines.CARDS_CHANGED)

    @property
    def _is_something_on(self) -> bool:
        return self.mode.beneath.status.phase not in (Stage.IDLE, Stage.OVER, Stage.SETUP)

    @property
    def _is_off(self) -> bool:
        return self.status is not None and self.status.phase is Stage.OFF

    def _carry_on(self) -> Effects:
        return self.mode.beneath.handle(CarryOn()) or ()

    def _note_reader(self, fault: str | None) -> None:
        self.table.reader_fault = fault
        self._publish(ReaderHealth(fault))

    def _step(self, effects: Iterable[Effect]) -> None:
        """Perform all that comes of one input, and save it as one transaction."""
        now = self.table.now
        self.table.last_picture = self.output.voice.last_picture
        pending = list(self._perform(effects))
        self.mode = in_charge(self.mode)
        pending += self._perform(lead_the_builder(self.mode))
        signals = [effect for effect in pending if isinstance(effect, Signal)]
        changes = [effect for effect in pending if not isinstance(effect, Signal)]
        changes += self.table.calendar.corrections(now)
        if (bookmark := self.mode.bookmark) != self._bookmark:
            self._bookmark = bookmark
            changes.append(bookmark)
        self.output.set_volume((manner := self.mode.manner).volume)
        self.output.set_language(manner.language)
        if signals:
            self._touched_at, self._repeats = now, 0
            self.output.perform(signals, manner, now)
        if changes:
            self._save(changes)
        status, check = self.mode.status, self.mode.details.check
        self.table.board.reader.survey = check.gain if check else None
        fault = self.table.reader_fault is not None
        self.output.show(status, check.colour if check else None, fault=fault, now=now)
        if status != self.status:
            self.status = status
            self._publish(status)
        self.output.advance(now)

    def _perform(self, effects: Iterable[Effect]) -> Iterator[Signal | Change]:
        """Perform each in turn, and give what waits until the last: the signals and the saving."""
        for effect in effects:
            match effect:
                case Sound() | Say() | Flash() | Hush() | Pause():
                    yield effect
                case Become(mode):
                    self.mode = mode
                case TakenUp(record):
                    self.table.record = record
                case Switch.SETUP:
                    setup = in_charge(Setup(self.table, after=self.mode))
                    yield from self._perform(setup.begin())
                case Switch.GAME:
                    self.mode = mode_for(self.table, sure=True)
                case Switch.BACK_TO_THE_GAME:
                    yield from self._perform(resume_game(self.table))
                case UseSeats(use):
                    self.table.uses_seats = use
                case Swapped(tags):
                    self.table.last_swap = tags
                case Tuning():
                    self.table.board.tune(effect)
                case WifiOrder():
                    self.table.board.change_wifi(effect)
                case Declined():
                    pass
                case Switch.MENU:
                    # The key opens it with no press, and its time limit runs from the last one.
                    self.table.presses.last_at = self.table.now
                    yield from self._perform(Menu(self.mode).open())
                case _:
                    yield from self.table.take(effect)
