"""Reading a voice memo of any usual kind. Only adding one loads this."""

from array import array
from typing import IO

import av

from firmware.errors import Refused, reading
from firmware.recordings.levelling import LONGEST_SECONDS, RATE, trimmed_and_levelled

# FFmpeg knows playlists too, which would have it open other files.
FORMATS = "wav,mp3,ogg,flac,mov,aac,matroska,aiff,caf,amr"
# What PyAV raises over damaged bytes, or a file with no sound in it.
BAD_SOUND = (av.FFmpegError, IndexError, ValueError)
# A file's own word on its length may be a rough guess.
SURELY_TOO_LONG = 4 * LONGEST_SECONDS * av.time_base


def as_a_memo(file: IO[bytes], called: str) -> bytes:
    """A WAV that is trimmed, and as loud as the barn's own voice."""
    too_long = Refused("deck-long-sound", word=called, most=LONGEST_SECONDS)
    samples, resampler = array("h"), av.AudioResampler("s16", "mono", RATE)
    with (
        reading(called, "deck-bad-sound", BAD_SOUND),
        av.open(file, "r", container_options={"format_whitelist": FORMATS}) as memo,
    ):
        if (memo.duration or 0) > SURELY_TOO_LONG:
            raise too_long
        for frame in memo.decode(audio=0):
            samples += _samples(resampler.resample(frame))
            if len(samples) > (LONGEST_SECONDS + 0.1) * RATE:
                raise too_long
        samples += _samples(resampler.resample(None))
    return trimmed_and_levelled(samples)


def _samples(frames: list[av.AudioFrame]) -> "array[int]":
    return array("h", b"".join(bytes(f.planes[0])[: 2 * f.samples] for f in frames))
