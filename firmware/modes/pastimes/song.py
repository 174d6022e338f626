"""The song: each figure gets a verse of "Old MacDonald", and the three before it come round again.

The instruments are a clip for each line of the tune, on the voice's channel. The animals are played
over them, each on its beat, so a family's own moo sings too. A new figure starts its verse at once.
The `figures` are the latest singers, with the newest first, and each verse is a round.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from engine.pieces import Piece
from firmware.messages.effects import Flash, Phrase, Say, Signal, Sound, Words
from firmware.messages.practice import Activity
from firmware.messages.status import Status
from firmware.modes.base import Effects
from firmware.modes.pastimes import Pastime, figures
from firmware.modes.table import Table
from firmware.speech.line import fixed
from firmware.speech.lines import PLAY
from hardware.clock import NEVER
from hardware.lights import SeatPattern

BEAT, BEATS_A_LINE = 0.36, 16
COME_ROUND_AGAIN, VERSES = 3, 10
ANIMAL = "*"
# The tune waits for the sound that the figure made as it landed.
LEAD_IN = 0.6


class Melody(NamedTuple):
    """A line of the traditional tune. A note lasts one beat, or as many as follow its colon."""

    sound: Sound
    # The beats by which it starts before its first bar.
    pickup: int
    score: str

    @property
    def notes(self) -> Iterator[tuple[str, float, float]]:
        """Each with its start and its length, in seconds."""
        at = 0.0
        for note, _, beats in (each.partition(":") for each in self.score.split()):
            yield note, at, (length := float(beats or 1) * BEAT)
            at += length


HAD_A_FARM = Melody(Sound.SONG_FARM, 0, "G5 G5 G5 D5 E5 E5 D5:2 B5 B5 A5 A5 G5:3")
HE_HAD_A = Melody(Sound.SONG_ANIMAL, 1, "D5 G5 G5 G5 D5 E5 E5 *:2 B5 B5 A5 A5 G5:3")
HERE_AND_THERE = Melody(
    Sound.SONG_CHORUS,
    1,
    "D5:.5 D5:.5 * * G5 D5:.5 D5:.5 * * G5:2 "
    "G5:.5 G5:.5 * G5:.5 G5:.5 * G5:.5 G5:.5 G5:.5 G5:.5 * *",
)

# What to play at a time. None is the end of the verse.
Timed = tuple[float, Signal | None]


HOW_TO_SING, HOW_ON_SCREEN = fixed("how-to-sing", PLAY), fixed("screen-sing", PLAY)


class Song(Pastime):
    phase = "song"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._to_play: deque[Timed] = deque()

    @property
    def status(self) -> Status:
        if not (singers := self.playtime.figures):
            return super().status
        return structs.replace(super().status, door=str(singers[0]), suit=singers[0].suit)

    @property
    def deadline(self) -> float:
        return min(super().deadline, self._to_play[0][0] if self._to_play else NEVER)

    def prompt(self) -> Words:
        return [HOW_ON_SCREEN if self.table.on_screen else HOW_TO_SING]

    def begin(self, *first: Phrase | Sound) -> Effects:
        self._to_play.clear()
        yield from super().begin(*first)

    def _remind(self) -> Effects:
        yield from [] if self._to_play else super()._remind()

    def _landed(self, figure: Piece) -> Effects:
        self._note_touch()
        singers = self.playtime.figures
        if self._to_play and figure == singers[0]:
            return
        others = [other for other in singers if other.kind != figure.kind]
        yield self._changed(figures=(figure, *others[:COME_ROUND_AGAIN]))
        sounds = list(map(self.table.sound_of, self.playtime.figures))
        self._to_play = deque(verse(sounds, self.table.now + LEAD_IN))
        yield Say()

    def watch(self) -> Effects:
        if self._to_play and self.table.now > self._to_play[0][0] + BEAT:
            # The menu has been open, and the beats that it took cannot be made up.
            self._to_play.clear()
        yield from super().watch()
        while self._to_play and self.table.now >= self._to_play[0][0]:
            self._note_touch()
            if signal := self._to_play.popleft()[1]:
                yield signal
            else:
                yield from self._next_round()


def verse(animals: Sequence[Sound], start: float) -> list[Timed]:
    choruses = ((HERE_AND_THERE, animal) for animal in animals)
    sung = [(HAD_A_FARM, animals[0]), (HE_HAD_A, animals[0]), *choruses, (HAD_A_FARM, animals[0])]
    to_play: list[Timed] = [(start + len(sung) * BEATS_A_LINE * BEAT, None)]
    for number, (line, animal) in enumerate(sung):
        begins = start + (number * BEATS_A_LINE - line.pickup) * BEAT
        to_play.append((begins, Say(line.sound)))
        for at in (begins + at for note, at, _ in line.notes if note == ANIMAL):
            to_play += [(at, animal), (at, Flash(SeatPattern.MATCH))]
    return sorted(to_play, key=lambda timed: timed[0])


ACTIVITY = Activity("song", figures, None, Song, VERSES, token="song", place=3)
