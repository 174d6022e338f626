"""What lies where in the data folder, and how much it may hold."""

import os
from contextlib import suppress
from pathlib import Path

# The folders in the data folder: the family's recordings, and what `uno-moo voice` has rendered.
RECORDINGS, VOICES, NAMES = "sounds", "voices", "voices/names"
# It has a folder for each deck that somebody has added.
DECKS = "decks"
# These go into a backup. A restore from a phone needs room for five times their size: the barn as
# it is, the upload, that unpacked, and two copies to put back. An 8 GB card has about 3.3 GB free.
FOLDERS = (RECORDINGS, VOICES, DECKS)
MOST_BYTES = 650_000_000
TOY_SEED = "toy-seed"
# These are of one build, so no backup has them. The log before this one ends in ".1".
TUNING, LOG = "tuning.json", "log.txt"


def bytes_in(folder: Path) -> int:
    total = 0
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            is_a_folder = entry.is_dir(follow_symlinks=False)
            total += bytes_in(Path(entry)) if is_a_folder else entry.stat().st_size
    return total


def room_in(data_folder: Path) -> int:
    """The bytes of photos and recordings that may still be added."""
    return MOST_BYTES - sum(bytes_in(data_folder / own) for own in FOLDERS)
