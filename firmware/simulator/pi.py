"""The firmware on virtual hardware: building it, running it, and cutting its power."""

import hashlib
from collections import deque
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import tzinfo
from functools import cache
from pathlib import Path

from engine import Piece, Place, State
from firmware.assembly.barn import barn_of, reader_on
from firmware.board import Board
from firmware.decks.catalogue import Catalogue
from firmware.messages.days import zone_called
from firmware.messages.inputs import Restored, StoreReport, TagsChanged
from firmware.messages.memory import Change, Entry, Memory, Preferences, Tagged
from firmware.messages.requests import Input, Request, SetDate, TakeInChildren
from firmware.messages.status import Listener, Snapshot, Stage, Status
from firmware.messages.tuning import Tuning
from firmware.settings import Settings
from firmware.speech.library import Library, LibraryWatch
from firmware.speech.voice import Voice
from firmware.store.calendar import Calendar
from firmware.store.folder import claimed
from firmware.store.store import Store
from hardware.button import Buttons, Edge
from hardware.clips import Mixer
from hardware.clock import NEVER, Clock, VirtualClock
from hardware.lights import Lights, Pattern, SeatPattern
from hardware.virtual.chip import Chip
from hardware.virtual.field import Field
from hardware.virtual.mixer import SilentMixer
from hardware.virtual.pins import VirtualPins


@cache
def virtual_uid(piece: Piece) -> bytes:
    return b"\x04" + hashlib.sha256(str(piece).encode()).digest()[:5] + b"\x80"


class _WatchedLights(Lights):
    """The voice may be cut short before it corrects anybody, but the light always flashes."""

    refusals = 0

    def flash(self, pattern: Pattern | SeatPattern, now: float) -> None:
        self.refusals += pattern is Pattern.REFUSAL
        super().flash(pattern, now)


class VirtualPi:
    def __init__(
        self,
        catalogue: Catalogue,
        publish: Listener,
        settings: Settings | None = None,
        folder: Path | None = None,
        clock: Clock | None = None,
        mixer: Mixer | None = None,
        *,
        tagged: bool = True,
        language: str | None = None,
        on_screen: bool = False,
    ) -> None:
        """`language` holds for this run only, or until another is chosen.

        `on_screen` is for the barn in the browser, which deals and moves the pieces itself.
        """
        self._on_screen = on_screen
        self._language = language
        self.publish = publish
        self.settings = settings or Settings()
        self.clock = clock or VirtualClock()
        self.mixer = mixer or SilentMixer()
        self.calendar = Calendar(has_network_time=lambda: True)
        self.field = Field(self.clock)
        self.chip = Chip(self.clock, self.field)
        self.pins = VirtualPins()
        # Pieces that the barn has taken for a move, even if it then took that back.
        self.moves_made = 0
        self._folder = folder
        self._tagged = tagged
        self._inbox: deque[Input | Library | Catalogue] = deque()
        self._claim = ExitStack()
        self._claim.enter_context(claimed(folder))
        # Opening the store finishes any restore, and so may change the recordings.
        self.store = Store(folder, catalogue, self._on_store)
        self._watch = LibraryWatch(folder, self._inbox.append)
        gain, wiring = self.settings.reader.gain, self.settings.wiring
        self._boot(Tuning(gain, wiring.rgb, wiring.rgb_common, full_volume=True))

    @property
    def catalogue(self) -> Catalogue:
        return self.daemon.table.catalogue

    @property
    def snapshot(self) -> Snapshot:
        return self.daemon.snapshot

    @property
    def status(self) -> Status:
        return self.daemon.mode.status

    @property
    def state(self) -> State | None:
        return self.daemon.mode.state

    @property
    def zone(self) -> tzinfo | None:
        return zone_called(self.snapshot.preferences.zone)

    def close(self) -> None:
        self._devices.close()
        self.store.close()
        self._claim.close()

    def look_at_the_disk(self) -> None:
        """The real barn has a thread for this."""
        self.store.catch_up()
        self._watch.look()

    def send(self, event: Input) -> None:
        if isinstance(event, Request) and not (
            type(event) is Request or isinstance(event, SetDate | TakeInChildren)
        ):
            self.switch_on()
        self._inbox.append(event)

    def wait(self, seconds: float) -> None:
        until = self.clock.now() + seconds
        while True:
            while self._inbox:
                event = self._inbox.popleft()
                if isinstance(event, Edge):
                    self._reader.note_touch()
                self.daemon.handle(event, self.clock.now())
            due = self.daemon.deadline
            while not self._inbox and self._reader.deadline < min(due, until):
                self.clock.sleep_until(self._reader.deadline)
                self._inbox.extend(self._reader.poll())
            if self._inbox:
                continue
            self.clock.sleep_until(min(due, until))
            if due > until:
                return
            self.daemon.advance(self.clock.now())

    def finish_speaking(self) -> None:
        """Let the queued lines out, while the table itself stands still."""
        speaker = self.output.speaker
        while speaker.deadline < NEVER:
            self.clock.sleep_until(speaker.deadline)
            speaker.advance(self.clock.now())

    def restart(self, dark: float = 0) -> None:
        """The firmware dies unwarned, and starts again after `dark` seconds."""
        self.output.speaker.hush(self.clock.now())
        self._devices.close()
        self._inbox.clear()
        self.chip.reset()
        self.clock.sleep(dark)
        # Without a folder the database lives in memory, and stands for a disk that is still there.
        if self._folder:
            self.store.close()
            self.store = Store(self._folder, self.store.catalogue, self._on_store)
        self._boot(self.board.tuning)

    def switch_on(self) -> None:
        """There is no plug to pull, so a press or a request wakes a barn that was switched off."""
        if self.status.phase is Stage.OFF:
            self.restart()

    def _boot(self, tuning: Tuning) -> None:
        settings, pins = self.settings, self.pins.factory
        self._devices = stack = ExitStack()
        self.lights = stack.enter_context(closing(_WatchedLights(settings.wiring, pins)))
        stack.enter_context(closing(Buttons(settings.wiring, pins, self.clock, self.send)))
        self._reader = reader_on(self.chip, self.clock, settings)
        self.board = Board(tuning, self._reader, self.lights, self.send)
        self._inbox.extend(self._reader.poll())

        memory = self._for_this_run(self.store.recall())
        decks, library = self.store.catalogue, self._watch.library
        voice = Voice(decks, library, memory.last_game, captions=True, on_screen=self._on_screen)
        devices = self.mixer, self.lights
        self.daemon = barn_of(
            settings, memory, voice, devices, self._save, self.publish, self.calendar, self.board
        )
        self.output = self.daemon.output
        self.daemon.start(self.clock.now())

    def _for_this_run(self, memory: Memory) -> Memory:
        if self._on_screen and memory.entries and memory.entries[0].step:
            # The pretend hands follow from the whole game.
            memory = replace(memory, entries=self.store.database.entries(memory.bookmark.game))
        self._stored_language = memory.preferences.language
        preferences = replace(memory.preferences, language=self._language or self._stored_language)
        return replace(memory, tags=self._with_virtual(memory.tags), preferences=preferences)

    def _with_virtual(self, tags: dict[bytes, Piece]) -> dict[bytes, Piece]:
        untagged = set(self.store.catalogue.taggable) - set(tags.values()) if self._tagged else ()
        return {virtual_uid(piece): piece for piece in untagged} | tags

    def _on_store(self, report: StoreReport | Catalogue) -> None:
        if isinstance(report, Catalogue):
            self._inbox.append(report)
            # The new cards need their virtual tags.
            report = TagsChanged(self.store.database.tags())
        if isinstance(report, TagsChanged):
            report = TagsChanged(self._with_virtual(report.tags))
        if isinstance(report, Restored):
            report = Restored(self._for_this_run(report.memory))
        self.send(report)

    def _save(self, changes: list[Change]) -> None:
        """Virtual tags fill the gaps in memory only: a real barn's register must not get them."""
        self.moves_made += sum(isinstance(c, Entry) and isinstance(c.move, Place) for c in changes)
        virtual = self._with_virtual({}) if any(isinstance(c, Tagged) for c in changes) else {}
        real = (c for c in changes if not (isinstance(c, Tagged) and c.uid in virtual))
        self.store.save([self._as_stored(c) if isinstance(c, Preferences) else c for c in real])

    def _as_stored(self, preferences: Preferences) -> Preferences:
        if preferences.language != self._language:
            self._language = None
            return preferences
        return replace(preferences, language=self._stored_language)
