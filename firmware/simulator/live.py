"""A virtual barn in real time, with sound where there is a device."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from firmware.decks.catalogue import Catalogue
from firmware.messages.status import Listener
from firmware.settings import Settings
from firmware.simulator.barn import VirtualBarn
from firmware.speech.clip_folder import every_sound
from hardware.clock import RealClock
from hardware.mixer import PygameMixer
from hardware.sound_card import SoundCard


@contextmanager
def live_barn(
    catalogue: Catalogue,
    publish: Listener,
    settings: Settings,
    folder: Path | None,
    language: str | None,
) -> Iterator[VirtualBarn]:
    card, buffer = SoundCard(settings.sound.card), settings.sound.buffer
    with (
        closing(PygameMixer(every_sound(), card, buffer, keep_trying=False)) as mixer,
        closing(
            VirtualBarn(catalogue, publish, settings, folder, RealClock(), mixer, language=language)
        ) as barn,
    ):
        yield barn
