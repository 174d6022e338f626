"""The real barn's main loop."""

import gc
import queue
import signal
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from firmware.assembly.barn import barn_of, reader_on
from firmware.daemon import Daemon
from firmware.decks.catalogue import Catalogue
from firmware.messages.requests import Input
from firmware.messages.status import Event, Listener
from firmware.service import cannot_start, log, systemd
from firmware.service.board import RealBoard, keep_tuning, read_tuning
from firmware.service.devices import claiming_pins, devices_due, open_pins, open_registers
from firmware.service.watcher import Watcher
from firmware.service.web_server import WebServer
from firmware.settings import Settings
from firmware.speech.clip_folder import quick_sounds
from firmware.speech.library import Library, LibraryWatch
from firmware.speech.voice import Voice
from firmware.store.calendar import Calendar
from firmware.store.folder import claimed, has_a_barn
from firmware.store.store import Store, StoreThread
from firmware.web.messages import Site
from hardware.button import Buttons, Edge
from hardware.clock import Clock, RealClock
from hardware.lights import Lights
from hardware.mixer import PygameMixer
from hardware.sound_card import BarnsCard

# None asks the loop to stop. A SimpleQueue is the one queue that a signal handler may use.
Arrival = Input | Library | Catalogue | None
Inbox = queue.SimpleQueue[Arrival]


def run(
    catalogue: Catalogue, settings: Settings, config: Path | None, folder: Path, publish: Listener
) -> None:
    clock = RealClock()
    inbox = Inbox()
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: inbox.put(None))

    with ExitStack() as stack:
        registers = stack.enter_context(closing(open_registers(settings, until=devices_due())))
        stack.enter_context(claimed(folder))
        stack.enter_context(log.kept_in(folder))
        tuning = read_tuning(folder, settings, config)
        if not has_a_barn(folder):
            keep_tuning(folder, tuning)
        # The card is opened while the records are read.
        card = BarnsCard(settings.sound.card, may_raise=tuning.full_volume)
        mixer = PygameMixer(quick_sounds(), card, settings.sound.buffer)
        stack.callback(mixer.close)
        store = Store(folder, catalogue, inbox.put)
        memory, decks = store.recall(), store.catalogue
        watch = LibraryWatch(folder, inbox.put)
        writer = stack.enter_context(closing(StoreThread(store, watch.look)))
        with claiming_pins():
            pins = open_pins()
            lights = stack.enter_context(closing(Lights(settings.wiring, pins)))
            buttons = stack.enter_context(closing(Buttons(settings.wiring, pins, clock, inbox.put)))
        reader = reader_on(registers, clock, settings)
        board = RealBoard(tuning, (reader, lights, mixer), folder, settings.web, inbox.put)
        watcher = stack.enter_context(closing(Watcher(reader, buttons, clock, inbox.put)))

        site = Site(settings.web, folder, catalogue, virtual=False)
        page = stack.enter_context(closing(WebServer(site, inbox.put)))

        def publish_aloud(event: Event) -> None:
            publish(event)
            page.hear(event)
            log.note(event)

        voice = Voice(decks, watch.library, seed=memory.last_game, captions=False)
        devices, save = (mixer, lights), writer.save
        daemon = barn_of(settings, memory, voice, devices, save, publish_aloud, Calendar(), board)
        # The greeting would be lost on a USB speaker that the kernel has not found yet.
        mixer.has_opened.wait(devices_due() - clock.now())
        daemon.start(clock.now())
        systemd.notify("READY=1")
        cannot_start.forget()
        # A collection that went through every module would stop all threads for longer than the
        # sound card's buffer lasts, and pygame's audio thread needs Python whenever a clip ends.
        gc.freeze()
        for _ in _turns(daemon, watcher, inbox, clock):
            page.follow(daemon.snapshot, mixer.trouble)


def _turns(daemon: Daemon, watcher: Watcher, inbox: Inbox, clock: Clock) -> Iterator[None]:
    """The main loop. It yields whenever it has caught up with the table."""
    watchdog = systemd.Watchdog()
    while clock.now() < daemon.off_at:
        with suppress(queue.Empty):
            due = min(daemon.deadline, daemon.off_at, watchdog.deadline)
            event = _next_in(inbox, timeout=max(0, due - clock.now()))
            if event is None:
                return
            if isinstance(event, Edge):
                watcher.note_touch()
            daemon.handle(event, clock.now())
        # What has already happened comes before what is only due.
        if inbox.empty():
            daemon.advance(clock.now())
            yield
        watchdog.advance(clock.now(), watcher.polled_at)
    systemd.ask_to_switch_off()


def _next_in(inbox: Inbox, timeout: float) -> Arrival:
    # In Python 3.11, a SimpleQueue's first wait after an item can ignore a short timeout, and sleep
    # until the next item. Asking first without waiting prevents that.
    with suppress(queue.Empty):
        return inbox.get_nowait()
    return inbox.get(timeout=timeout)
