"""pygame's mixer on a thread of its own, so that play never waits for the card or the disk."""

import atexit
import io
import logging
import os
import queue
import sys
import threading
import time
import wave
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from itertools import chain, repeat
from pathlib import Path

from hardware.clips import Channel, Clip
from hardware.clock import NEVER
from hardware.sound_card import BarnsCard, SoundCard, is_unplugged, open_devices

# Both must be set first: the banner would spoil JSON output, and SDL would swallow SIGTERM.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"

# pygame does without these, which would take longer to load than the rest of the barn.
_UNUSED = [
    m for m in ("pygame.surfarray", "pygame.sndarray", "pkg_resources") if m not in sys.modules
]
sys.modules.update(dict.fromkeys(_UNUSED))  # type: ignore[arg-type]
import pygame  # noqa: E402

for _module in _UNUSED:
    del sys.modules[_module]

RATE = 22_050
# ALSA holds two of these, and a new sound waits for the next to be mixed: 23 to 35 ms in all.
BUFFER = 256
# A card that is late at boot is waited for, so the first tries come sooner.
RETRY, FIRST_RETRIES = 2.0, 20
CHECK = 0.5
# A clip that is still playing this long after its end shows a card that takes no more sound.
OVERDUE = 2.0
DUCKED = 0.45
# The barn starts before ALSA's own service, which then puts the card's old level back. So the
# level is looked at again, this many seconds after the card was opened.
LEVEL_AGAIN = (1, 2, 4, 8, 15, 30, 60, 120, 240)

log = logging.getLogger(__name__)


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """With no card, ALSA prints eight lines at every try, straight to the descriptor."""
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def decode(path: Path) -> tuple[bytes, float] | None:
    """A sound file as WAV, which every browser plays, and its seconds. It needs no sound card."""
    if not pygame.mixer.get_init():
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init(frequency=RATE, size=-16, channels=1, allowedchanges=0)
    try:
        sound = pygame.mixer.Sound(str(path))
    except (pygame.error, OSError):
        return None
    with wave.open(data := io.BytesIO(), "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(sound.get_raw())
    return data.getvalue(), sound.get_length()


def _decode(path: Path) -> "pygame.mixer.Sound | None":
    try:
        return pygame.mixer.Sound(str(path))
    except (pygame.error, OSError) as error:
        log.warning("%s is not used, because it cannot be played: %s", path, error)
        return None


class PygameMixer:
    def __init__(
        self,
        sounds: Iterable[Clip],
        card: SoundCard,
        buffer: int = BUFFER,
        *,
        keep_trying: bool = True,
    ) -> None:
        self._card, self._opened = card, ""
        # These must start at once, so they are kept decoded.
        self._sounds = [clip.path for clip in sounds if clip.path]
        self._buffer = buffer
        self._devices: list[Path] = []
        self._level_at: list[float] = []
        self._ends_at: dict[Channel, float] = {}
        self._recordings: Mapping[str, Path] = {}
        self._lengths: dict[str, float] = {}
        self._loaded: dict[Path, pygame.mixer.Sound] = {}
        self._recorded: dict[str, pygame.mixer.Sound] = {}
        self._line = lru_cache(maxsize=64)(_decode)
        self._volume = 1.0
        self._retry = RETRY if keep_trying else NEVER
        self._jobs: queue.Queue[Callable[[], None] | None] = queue.Queue()
        # Why there is no sound, or None while there is.
        self.trouble: str | None = "not opened yet"
        self.tried, self.has_opened = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="mixer", daemon=True)
        self._thread.start()

    def play(self, channel: Channel, clip: Clip) -> None:
        self._jobs.put(partial(self._play, channel, clip))

    def stop(self, channel: Channel) -> None:
        self._jobs.put(lambda: pygame.mixer.Channel(channel).stop())

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def turn_up(self) -> None:
        if isinstance(self._card, BarnsCard):
            self._card.may_raise = True
        self._jobs.put(lambda: self._card.set_level(self._opened))

    def use(self, recordings: Mapping[str, Path]) -> None:
        self._recordings = recordings
        self._jobs.put(self._load_recordings)

    def length(self, clip: Clip) -> float:
        return self._lengths.get(clip.name, clip.seconds)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(timeout=0.3)
        if self._thread.is_alive():
            # pygame would close the card again at exit, and wait for ever behind our thread.
            atexit.unregister(pygame.quit)

    def _work(self) -> None:
        retry_at = check_at = 0.0
        waits = chain([self._retry / 8] * FIRST_RETRIES, repeat(self._retry))
        while True:
            if not self.trouble and time.monotonic() >= check_at:
                self._attempt(self._check)
                check_at = time.monotonic() + CHECK
            if self.trouble and time.monotonic() >= retry_at:
                self._attempt(self._open)
                self.tried.set()
                retry_at = time.monotonic() + next(waits)
            try:
                job = self._jobs.get(timeout=CHECK)
            except queue.Empty:
                continue
            if job is None:
                break
            if not self.trouble:
                self._attempt(job)
        pygame.mixer.quit()

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            job()
        # pygame raises NotImplementedError when a system library of its mixer is missing.
        except (pygame.error, NotImplementedError, OSError) as error:
            if str(error) != self.trouble:
                log.warning("No sound, so the barn plays on without: %s", error)
            self.trouble = str(error)

    def _check(self) -> None:
        if any(map(is_unplugged, self._devices)):
            raise OSError("the sound card was unplugged")
        if not self._opened and self._card.find():
            raise OSError("a USB speaker has been plugged in")
        if self._level_at and time.monotonic() >= self._level_at[0]:
            del self._level_at[0]
            self._card.set_level(self._opened)
        for channel, ends_at in self._ends_at.items():
            if time.monotonic() > ends_at + OVERDUE and pygame.mixer.Channel(channel).get_busy():
                raise OSError("the sound card has stopped playing")

    def _open(self) -> None:
        mixer = pygame.mixer
        mixer.quit()
        if name := self._card.find():
            os.environ["AUDIODEV"] = f"plughw:CARD={name}"
            os.environ.setdefault("SDL_AUDIODRIVER", "alsa")
        self._opened = name
        with _alsa_hushed():
            mixer.init(frequency=RATE, size=-16, channels=1, buffer=self._buffer, allowedchanges=0)
        self._devices = open_devices()
        self._card.set_level(name)
        self._level_at = [time.monotonic() + seconds for seconds in LEVEL_AGAIN]
        self._ends_at.clear()
        self._line.cache_clear()
        self._loaded = {path: sound for path in self._sounds if (sound := _decode(path))}
        self._load_recordings()
        if self.tried.is_set():
            log.warning("The sound is back.")
        self.trouble = None
        self.has_opened.set()

    def _load_recordings(self) -> None:
        found = ((name, _decode(path)) for name, path in self._recordings.items())
        self._recorded = {name: sound for name, sound in found if sound}
        self._lengths = {name: sound.get_length() for name, sound in self._recorded.items()}

    def _play(self, channel: Channel, clip: Clip) -> None:
        output = pygame.mixer.Channel(channel)
        sound = self._recorded.get(clip.name)
        if not sound and clip.path:
            sound = self._loaded.get(clip.path) or self._line(clip.path)
        if not sound:
            return
        sound.set_volume(self._volume)
        # A channel keeps the volume that it was ducked to, whatever pygame's docs say.
        output.set_volume(1.0)
        output.play(sound)
        self._ends_at[channel] = time.monotonic() + sound.get_length()
        if clip.text:
            pygame.mixer.Channel(Channel.SOUND).set_volume(DUCKED)


def play_once(clip: Clip, volume: float, card: SoundCard, buffer: int) -> str | None:
    """Open the card, and wait for one clip to play. Gives the reason if there is no sound."""
    with closing(PygameMixer([], card, buffer)) as mixer:
        mixer.tried.wait(timeout=10)
        if not mixer.trouble:
            mixer.set_volume(volume)
            mixer.play(Channel.VOICE, clip)
            time.sleep(clip.seconds + 0.3)
        return mixer.trouble
