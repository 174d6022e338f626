"""The song's lines and the lullaby. Both tunes are traditional, and the settings are ours."""

from firmware.modes.pastimes.song import ANIMAL, BEAT, Melody
from firmware.rendering.audio import Samples
from tools.sounds.contours import arrange
from tools.sounds.instruments import bell, harp, hertz, marimba

# A note for every other beat, which keeps time while the animals have the tune.
TUNE_BASS, CHORUS_BASS = "G4 D4 C4 G4 G4 D4 G4", "G4 D4 G4 D4 G4 D4 G4"
# The opening of "Twinkle, Twinkle, Little Star", with a rest after each line.
LULLABY = "C5 C5 G5 G5 A5 A5 G5 - F5 F5 E5 E5 D5 D5 C5"
LULLABY_BASS, LULLABY_BEAT = "C4 E4 F4 E4 D4 C4 G4 C4", 0.62


def song_line(line: Melody, bass: str) -> Samples:
    tune = [
        (at, marimba(hertz(note), max(seconds, BEAT)) + 0.4 * bell(hertz(note), max(seconds, BEAT)))
        for note, at, seconds in line.notes
        if note != ANIMAL
    ]
    below = [
        ((line.pickup + 2 * place) * BEAT, 0.35 * harp(hertz(note), BEAT))
        for place, note in enumerate(bass.split())
    ]
    return arrange(*tune, *below)


def lullaby() -> Samples:
    tune = [
        (place * LULLABY_BEAT, bell(hertz(note), 2 * LULLABY_BEAT))
        for place, note in enumerate(LULLABY.split())
        if note != "-"
    ]
    below = [
        (2 * place * LULLABY_BEAT, 0.4 * harp(hertz(note), 3 * LULLABY_BEAT))
        for place, note in enumerate(LULLABY_BASS.split())
    ]
    return arrange(*tune, *below)
