"""The one thread that owns the state: inputs go to the mode in charge, and effects come back.

It never sleeps. Whoever runs it calls `handle` for each input and `advance` by `deadline`.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from firmware.decks.catalogue import Catalogue
from firmware.errors import Refused
from firmware.messages.effects import Flash, Hush, Occasion, Pause, Say, Signal, Sound
from firmware.messages.inputs import (
    ChildrenChanged,
    DamageFound,
    DiskHealth,
    PageOpened,
    Restored,
    RulesChanged,
    StoreReport,
    TagsChanged,
)
from firmware.messages.memory import (
    Change,
    Dated,
    Entry,
    LookAgain,
    Memory,
    Nameless,
    Reloaded,
    Seated,
    Tagged,
)
from firmware.messages.practice import GameTry, Practice, PracticeTry
from firmware.messages.requests import Answer, Input, Request, SetDate, TakeInChildren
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
from firmware.messages.tokens import TOKENS
from firmware.modes.base import (
    Become,
    Declined,
    Effect,
    Effects,
    Mode,
    Switch,
    TakenUp,
    UseSeats,
    beneath,
)
from firmware.modes.button import Presses
from firmware.modes.idle import Idle
from firmware.modes.menu.main import Menu, Off
from firmware.modes.menu.pairing import Pairing
from firmware.modes.requests import carry_out
from firmware.modes.table import Table
from firmware.modes.tagging import Tagging
from firmware.modes.tokens import Tokens
from firmware.modes.uno.pots import pots_on_offer
from firmware.modes.uno.setup import Setup
from firmware.modes.uno.starting import in_charge, mode_for
from firmware.modes.waking import wake
from firmware.settings import Settings
from firmware.speech import lines
from firmware.speech.library import Library
from firmware.speech.output import Output
from firmware.speech.voice import Manner
from firmware.store.calendar import Calendar
from firmware.therapy.practice import Practising
from hardware.button import Edge
from hardware.clock import NEVER
from hardware.gestures import Gesture, Motion
from hardware.reader.poller import DoorEvent, ReaderBack, ReaderDown
from hardware.reader.presence import Arrived, Back, Found, Left, Sighting, Stayed

MOST_REPEATS = 2
ANSWERS_KEPT = 32


class Daemon:
    def __init__(
        self,
        settings: Settings,
        memory: Memory,
        output: Output,
        save: Callable[[list[Change]], None],
        publish: Listener,
        calendar: Calendar,
        page_address: Callable[[], str | None] = lambda: None,
    ) -> None:
        self._calendar = calendar
        self._output = output
        self._save = save
        self._publish = publish
        self._presses = Presses(settings.button)
        self.table = Table(output.voice.catalogue, settings.table, settings.button, page_address)
        self.table.today = lambda: calendar.known(self.table.now)
        self.table.load(memory)
        self._tokens = Tokens(self.table)
        self.table.voiced = output.voice.languages
        self.mode: Mode = Idle(self.table)
        self._bookmark = memory.bookmark
        self.status: Status | None = None
        self.disk_fault: str | None = None
        self._touched_at = self._pressed_at = 0.0
        self._repeats = 0
        self._answers: deque[Answer] = deque(maxlen=ANSWERS_KEPT)

    @property
    def snapshot(self) -> Snapshot:
        mode, table = self.mode, self.table
        practice = table.practice if mode.bookmark.practising else None
        asked = practice.card if practice and mode.status.phase in (Stage.FIND, Stage.DO) else None
        return Snapshot(
            status=mode.status,
            record=mode.record,
            bookmark=mode.bookmark,
            preferences=table.preferences,
            tags=table.tags,
            in_range=frozenset(table.door.visits),
            number=mode.record.game if mode.record else table.last_game + 1,
            reader_fault=table.reader_fault,
            disk_fault=self.disk_fault,
            pairing_code=mode.code if isinstance(mode, Pairing) else None,
            tag_clash=mode.clash if isinstance(mode, Tagging) else None,
            practice=practice,
            tries=table.tries if mode.bookmark.practising else (),
            names=table.names,
            put_aside=None if mode.record else table.record,
            missing=tuple(p for p in table.unseen.missing if p in table.tags.values()),
            has_a_voice=self._output.voice.has_clips_in(table.preferences.language),
            to_mark=mode.to_mark,
            marked=mode.marked,
            to_read=self._output.voice.unvoiced(asked),
            pots=tuple(pots_on_offer(table.catalogue, mode.state)),
            decks=table.catalogue.stamps,
            answers=tuple(self._answers),
        )

    @property
    def deadline(self) -> float:
        timers = (self._time_out_at, self._repeat_at, self.mode.deadline, self._tokens.deadline)
        return min(self._output.deadline, self._presses.deadline(self.mode.bells), *timers)

    @property
    def off_at(self) -> float:
        """When the barn has said goodbye, and whoever runs it should switch off."""
        return self._output.quiet_from if isinstance(self.mode, Off) else NEVER

    def start(self, now: float) -> None:
        self.table.now = self._touched_at = self._pressed_at = now
        self.table.began_at += now
        self.mode = wake(self.table, self._bookmark)
        self._publish(Ready())
        self._step(self._greeting())

    def _greeting(self) -> Effects:
        # The recap says where a practice stands, so nothing else need.
        yield from (e for e in self._go_on_practising() if not isinstance(e, Signal))
        voiceless = [] if self.mode.language in self.table.voiced else [lines.NO_VOICE]
        # Whoever finds a game under way after a power cut needs all of it said.
        occasion = Occasion.STUCK if self.mode.record else Occasion.USUAL
        yield Say(Sound.HELLO, lines.READY, *voiceless, *self.mode.recap(), occasion=occasion)

    def handle(self, event: Input | Library | Catalogue, now: float) -> None:
        self.table.now = now
        if isinstance(event, Request):
            self._step(self._answering(event))
        elif isinstance(event, Catalogue):
            self._step(self._on_decks(event))
        elif isinstance(self.mode, Off):
            pass
        elif isinstance(event, Edge):
            self._on_gestures(self._presses.handle(event))
        elif isinstance(event, StoreReport):
            self._step(self._on_store(event))
        elif isinstance(event, Library):
            self._output.use(event)
            self._output.set_language(self.mode.language)
            self.table.voiced = self._output.voice.languages
        elif isinstance(event, PageOpened):
            self._publish(PageServed(event.port))
        else:
            self._step(self._on_reader(event))

    def advance(self, now: float) -> None:
        self.table.now = now
        self._on_gestures(self._presses.advance(now))
        if bell := self._presses.ring(self.mode.bells, now):
            self._step([bell])
        if now >= self._tokens.deadline:
            self._step(self._tokens.watch(self.mode))
        if now >= self.mode.deadline:
            self._step(self.mode.watch())
        if now >= self._time_out_at:
            self._step(self.mode.time_out())
        if now >= self._repeat_at:
            reminder = Say(*self.mode.reminder(self._repeats), occasion=Occasion.STUCK)
            self._output.perform([reminder], self._manner, now)
            self._repeats += 1
            self._touched_at = now
        self._output.advance(now)

    @property
    def _manner(self) -> Manner:
        mode, table = self.mode, self.table
        return Manner(mode.language, mode.talk, mode.names, table.names.roster, table.has_pots)

    @property
    def _time_out_at(self) -> float:
        return NEVER if self._presses.finger_down else self._pressed_at + self.mode.time_limit

    @property
    def _repeat_at(self) -> float:
        if self._repeats >= MOST_REPEATS or self._presses.finger_down:
            return NEVER
        return max(self._output.quiet_from, self._touched_at) + self.mode.patience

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
        preferences = self.table.preferences
        match request:
            case _ if isinstance(self.mode, Off):
                yield from [] if type(request) is Request else [Declined("page-no-answer")]
            case SetDate(zone=zone):
                self._calendar.told(request.at, self.table.now)
                if zone not in (None, preferences.zone) and (
                    request.change_zone or not preferences.zone
                ):
                    yield replace(preferences, zone=zone)
            case TakeInChildren(report):
                yield from self._on_store(report)
                yield LookAgain()
            case _:
                yield from carry_out(request, self.mode)

    def _on_gestures(self, gestures: list[Gesture]) -> None:
        for gesture in gestures:
            self._pressed_at = gesture.at
            if gesture.motion is Motion.DOWN:
                self._step([self.mode.press_sound])
            elif self._presses.knocker:
                self._presses.knocker = None
                self._step([Sound.MENU, Switch.MENU])
            elif not self._presses.used_for_knocking:
                self._step(self.mode.released(gesture))

    def _on_sighting(self, sighting: Sighting) -> Effects:
        door = self.table.door
        knocked = sighting.uid in door.visits and door.visits[sighting.uid].knocked
        door.note(sighting)
        self._presses.count_knock(sighting)
        if isinstance(sighting, Arrived | Back) and self._presses.finger_down:
            knocked = door.visits[sighting.uid].knocked = sighting.uid == self._presses.knocker
        piece = self.table.tags.get(sighting.uid)
        if piece and piece in self.table.unseen.games and isinstance(sighting, Stayed | Found):
            yield self.table.unseen.after_seeing(piece)
        match sighting:
            case Arrived() | Back() if knocked and self._presses.finger_down:
                yield Sound.PRESS
            case _ if knocked:
                pass
            case _ if piece and piece in TOKENS and not self.mode.is_tagging(piece):
                if isinstance(sighting, Arrived):
                    yield from self._tokens.arrived(sighting.uid, self.mode)
            case Arrived():
                yield from self.mode.arrived(piece)
            case Back() if self._presses.finger_down:
                yield Sound.PRESS
            case Stayed():
                yield from self.mode.stayed(sighting)
                yield Become(in_charge(self.mode))
            case Left():
                yield from self.mode.left(piece)
        yield from self._tokens.watch(self.mode)
        yield from self.mode.watch()

    def _on_reader(self, event: DoorEvent) -> Effects:
        match event:
            case ReaderDown(reason):
                self._note_reader(reason)
                yield Say(Sound.TROUBLE, lines.READER_DOWN, follow=True)
            case ReaderBack():
                self._note_reader(None)
                yield Say(lines.READER_BACK, *self.mode.prompt())
            case _:
                yield from self._on_sighting(event)

    def _on_store(self, report: StoreReport) -> Effects:
        table = self.table
        match report:
            case TagsChanged(tags) if tags != table.tags:
                table.tags = tags
                self._publish(TagsLoaded(len(tags)))
                yield from self.mode.tags_imported()
            case ChildrenChanged():
                before = table.practice
                table.follow(report)
                if table.practice != before:
                    yield from self._go_on_practising()
            case RulesChanged(rules) if rules != table.preferences.rules:
                yield replace(table.preferences, rules=rules)
                yield Become(in_charge(self.mode))
                yield from self.mode.rules_changed()
            case DiskHealth(fault):
                self.disk_fault = fault
                self._publish(StoreHealth(fault))
                if fault:
                    yield Say(lines.CANNOT_SAVE, news=True, follow=True)
            case Restored(memory):
                table.load(memory)
                yield from (Reloaded(), Become(wake(table, memory.bookmark)))
                yield from self._go_on_practising()
                self._publish(TagsLoaded(len(memory.tags)))
                yield from (Hush(), Say(lines.RESTORED, *self.mode.recap()))
            case DamageFound():
                yield Say(lines.DAMAGE_FOUND, news=True, follow=True)
                # The table has all of this already, so it goes straight to the store.
                tagged = [Tagged(uid, piece) for uid, piece in table.tags.items()]
                steps = self.mode.record.entries if self.mode.record else ()
                self._save([*tagged, table.preferences, self.mode.bookmark, *steps])

    def _on_decks(self, catalogue: Catalogue) -> Effects:
        """Whatever was using a card that has gone starts afresh, as after a power cut."""
        self._output.voice.catalogue, bookmark = catalogue, self.mode.bookmark
        was_off, was_on = isinstance(self.mode, Off), self._is_something_on
        if self.table.change_decks(catalogue):
            mode = wake(self.table, catalogue.what_is_left_of(bookmark))
            yield from (Hush(), Become(Off(mode) if was_off else mode))
            yield from () if was_off else self._go_on_practising()
            if was_on and not (self._is_something_on or was_off):
                yield Say(lines.CARDS_CHANGED)

    @property
    def _is_something_on(self) -> bool:
        return beneath(self.mode).status.phase not in (Stage.IDLE, Stage.OVER, Stage.SETUP)

    def _go_on_practising(self) -> Effects:
        if isinstance(mode := beneath(self.mode), Practising):
            yield from mode.carry_on()

    def _note_reader(self, fault: str | None) -> None:
        self.table.reader_fault = fault
        self._publish(ReaderHealth(fault))

    def _step(self, effects: Iterable[Effect]) -> None:
        """Perform all that comes of one input, and save it as one transaction."""
        signals: list[Signal] = []
        changes: list[Change] = []
        now = self.table.now
        self.table.last_picture = self._output.voice.last_picture
        self._collect(effects, signals, changes)
        self.mode = in_charge(self.mode)
        changes += self._calendar.corrections(now)
        if (bookmark := self.mode.bookmark) != self._bookmark:
            self._bookmark = bookmark
            changes.append(bookmark)
        self._output.set_volume(self.mode.volume)
        self._output.set_language(self.mode.language)
        if signals:
            self._touched_at, self._repeats = now, 0
            self._output.perform(signals, self._manner, now)
        if changes:
            self._save(changes)
        status = self.mode.status
        self._output.show(status, fault=self.table.reader_fault is not None, now=now)
        if status != self.status:
            self.status = status
            self._publish(status)
        self._output.advance(now)

    def _collect(
        self, effects: Iterable[Effect], signals: list[Signal], changes: list[Change]
    ) -> None:
        for effect in effects:
            match effect:
                case Sound() | Say() | Flash() | Hush() | Pause():
                    signals.append(effect)
                case Become(mode):
                    self.mode = mode
                case TakenUp(record):
                    self.table.record = record
                case Switch.SETUP:
                    setup = in_charge(Setup(self.table, after=self.mode))
                    self._collect(setup.begin(), signals, changes)
                case Switch.GAME:
                    self.mode = mode_for(self.table, sure=True)
                case UseSeats(use):
                    self.table.uses_seats = use
                case Declined():
                    pass
                case Switch.MENU:
                    # The key opens it with no press, and its time limit runs from the last one.
                    self._pressed_at = self.table.now
                    self._collect(Menu(self.mode).open(), signals, changes)
                case _:
                    opens = isinstance(effect, Entry) and effect.game > self.table.last_game
                    changes += (dated := self._dated(effect))
                    self.table.remember(dated[-1])
                    if (
                        isinstance(effect, Entry)
                        and opens
                        and not self.table.is_for_the_seated(effect.state.game)
                    ):
                        self._collect([Nameless(effect.game)], signals, changes)
                    if isinstance(effect, Entry) and (unseen := self.table.left_out_of(effect)):
                        self._collect([unseen], signals, changes)

    def _dated(self, change: Change) -> list[Change]:
        table, stamp = self.table, partial(self._calendar.stamp, now=self.table.now)
        match change:
            case Entry(game) if game > table.last_game:
                return [Dated("game", game, *stamp("game", game, None)), change]
            case Practice(number) if number > table.last_practice:
                return [Dated("practice", number, *stamp("practice", number, None)), change]
            case Seated():
                return [replace(change, when=self._calendar.today(table.now))]
            case GameTry(game, step):
                return [replace(change, when=stamp("game", game, step))]
            case PracticeTry(number, step):
                return [replace(change, when=stamp("practice", number, step))]
        return [change]
