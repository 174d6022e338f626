"""The virtual barn in real time, played and heard from a web page."""

import queue
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import quote

from firmware.browser_game.hands import seed_in
from firmware.browser_game.toy import Toy
from firmware.decks.catalogue import Catalogue
from firmware.files.data_folder import DECKS, NAMES
from firmware.messages.requests import Input
from firmware.messages.status import Event, Listener, Spoke
from firmware.settings import Settings
from firmware.simulator.barn import VirtualBarn
from firmware.speech.clip_folder import CLIPS, SOUNDS
from firmware.web.link import Link
from firmware.web.messages import Play, ServerSnapshot, Site
from hardware.clips import Channel, Clip
from hardware.clock import RealClock
from hardware.mixer import decode

TICK = 0.02
# The data folder seldom changes, and each look at it lists several folders.
TICKS_BETWEEN_LOOKS = 10


def play_in_browser(
    catalogue: Catalogue,
    publish: Listener,
    settings: Settings,
    folder: Path | None,
    language: str | None,
) -> None:
    inbox: queue.SimpleQueue[Input] = queue.SimpleQueue()
    keeps = folder is not None
    with ExitStack() as stack:
        # The server reads history from the disk, so even a passing barn needs a folder.
        folder = folder or Path(stack.enter_context(TemporaryDirectory(prefix="uno-moo-")))
        site = Site(settings.web, folder, catalogue, virtual=True)
        link = stack.enter_context(closing(Link(site, inbox.put)))

        def publish_and_caption(event: Event) -> None:
            publish(event)
            if isinstance(event, Spoke):
                link.tell(event)

        mixer = PageMixer(link)
        barn = VirtualBarn(
            catalogue,
            publish_and_caption,
            settings,
            folder,
            RealClock(),
            mixer,
            language=language,
            on_screen=True,
        )
        stack.callback(barn.close)
        toy = Toy(barn, seed_in(folder, Random()), keeps=keeps)
        for tick in count():
            while not inbox.empty() and not toy.busy:
                toy.hear(inbox.get())
            if tick % TICKS_BETWEEN_LOOKS == 0:
                barn.look_at_the_disk()
            toy.wait(TICK)
            link.show(ServerSnapshot.of(barn.snapshot, None, toy.toys))


class PageMixer:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._volume = 1.0
        self._recordings: Mapping[str, Path] = {}
        self._lengths: dict[str, float] = {}

    def use(self, recordings: Mapping[str, Path]) -> None:
        decoded = ((name, decode(path)) for name, path in recordings.items())
        self._lengths = {name: sound[1] for name, sound in decoded if sound}
        self._recordings = {name: recordings[name] for name in self._lengths}

    def play(self, channel: Channel, clip: Clip) -> None:
        path = self._recordings.get(clip.name, clip.path)
        self._link.tell(Play(channel.name, _address(path) if path else None, self._volume))

    def stop(self, channel: Channel) -> None:
        self._link.tell(Play(channel.name, None))

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def length(self, clip: Clip) -> float:
        return self._lengths.get(clip.name, clip.seconds)


# `firmware.web.assets` serves these. Importing it would load aiohttp into the barn.
def _address(path: Path) -> str:
    """A clip's address has its time in it, so that the page notices a new recording."""
    changed = 0
    with suppress(OSError):
        changed = path.stat().st_mtime_ns
    own = "own/" if path.is_relative_to(SOUNDS.parent) else ""
    nested = path.parent.parent.name in (CLIPS.name, Path(NAMES).name, DECKS)
    place = "/".join(path.parent.parts[-2 if nested else -1 :])
    return f"/clips/{own}{quote(place)}/{quote(path.name)}?at={changed}"
