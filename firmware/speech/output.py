"""The speaker and the lights, as one place to perform signals."""

from collections.abc import Iterable
from pathlib import Path

from firmware.decks.catalogue import Catalogue
from firmware.decks.deck import Deck
from firmware.messages.effects import Flash, Hush, Pause, Phrase, Say, Signal, Sound
from firmware.messages.memory import VOLUMES
from firmware.messages.status import Listener, Sounded, Spoke, Stage, Status
from firmware.settings import SoundSettings
from firmware.speech.library import Library
from firmware.speech.voice import Manner, Voice
from hardware.clips import Mixer
from hardware.lights import Colour, Lighting, Lights
from hardware.speaker import QueuedClip, Speaker


class Output:
    def __init__(
        self, voice: Voice, mixer: Mixer, lights: Lights, settings: SoundSettings, publish: Listener
    ) -> None:
        self.voice = voice
        self._mixer = mixer
        self._lights = lights
        self._publish = publish
        self.speaker = Speaker(mixer, self._report, settings.voice_delay)
        self._max_volume = settings.max_volume
        self._language: str | None = None
        self._recordings: dict[str, Path] | None = None

    @property
    def deadline(self) -> float:
        return min(self.speaker.deadline, self._lights.deadline)

    def use(self, library: Library) -> None:
        self.voice.library = library
        # A file may have changed under its old name.
        self._language = self._recordings = None

    def set_language(self, code: str) -> None:
        """This is called at every input, so it does nothing until the language changes."""
        if code == self._language:
            return
        self._language = code
        if (recordings := self.voice.library.in_language(code)) != self._recordings:
            self._recordings = recordings
            self._mixer.use(recordings)

    def perform(self, signals: Iterable[Signal], manner: Manner, now: float) -> None:
        """The signals of one input. Its first words cut the voice short, and the rest follow."""
        interrupted = False
        for signal in signals:
            match signal:
                case Sound():
                    self.speaker.sound(self.voice.sound(signal), now)
                case Flash(pattern):
                    self._lights.flash(pattern, now)
                case Hush(parts):
                    self.speaker.hush(now, parts)
                case Pause(seconds):
                    self.speaker.pause(now + seconds)
                case Say():
                    if not (interrupted or signal.follow):
                        self.speaker.interrupt(now)
                        interrupted = True
                    clips = self.voice.clips(signal, manner)
                    self.speaker.say(QueuedClip(clip, part, signal.news) for clip, part in clips)

    def set_volume(self, step: int) -> None:
        self.speaker.set_volume(self._max_volume * VOLUMES[step])

    def show(self, status: Status, only: Colour | None, *, fault: bool, now: float) -> None:
        """A check of the light shows `only` one colour."""
        usual = lighting_of(status, self.voice.catalogue, fault=fault)
        self._lights.show(Lighting(only) if only else usual, now)

    def advance(self, now: float) -> None:
        self.speaker.advance(now)
        self._lights.advance(now)

    def _report(self, line: QueuedClip, now: float) -> None:
        clip = line.clip
        if isinstance(line.meaning, Phrase):
            self.voice.said(line.meaning, now)
        seconds = round(self._mixer.length(clip), 2)
        self._publish(Spoke(clip.text, clip.name, seconds) if clip.text else Sounded(clip.name))


def colour_of(deck: Deck, suit: str | None) -> Colour:
    return Colour[deck.suits[suit].light.upper()] if suit else Colour.WHITE


def lighting_of(status: Status, catalogue: Catalogue, *, fault: bool) -> Lighting:
    if status.phase is Stage.OFF:
        return Lighting()
    if status.item:
        return Lighting(Colour.CYAN, fault=fault)
    if status.phase is Stage.ENROL and status.wanted:
        piece = catalogue.piece(status.wanted)
        deck = catalogue.pieces.get(piece)
        return Lighting(colour_of(deck, piece.suit) if deck else Colour.WHITE, fault=fault)
    if status.players:
        return Lighting(Colour.WHITE, frozenset(range(1, status.players + 1)), fault=fault)
    if status.game is None or status.phase is Stage.OVER:
        return Lighting(Colour.WHITE, frozenset(status.finished[:1]), fault=fault)
    colour = colour_of(catalogue.decks[status.game], status.offer or status.suit)
    if not status.turn:
        return Lighting(colour, fault=fault)
    down_to_one = frozenset(seat for seat, count in enumerate(status.hands, 1) if count == 1)
    return Lighting(colour, lit=frozenset([status.turn]), blinking=down_to_one, fault=fault)
