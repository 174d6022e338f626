"""The family's recordings in the data folder, and the children's rendered names."""

from collections.abc import Collection, Sequence
from pathlib import Path

from firmware.errors import Refused
from firmware.files import write_whole
from firmware.files.data_folder import MOST_BYTES, NAMES, RECORDINGS, room_in
from firmware.messages.names import clip_in, clip_name, clip_names, plain_clip_name

# A Mac leaves a note of its own beside each file that it copies, with this before the same name.
MACS = "._"


def save(folder: Path, clips: Sequence[str], wav: bytes) -> None:
    """`clips` are all the names that the one recording may have, and the first is its own."""
    if room_in(folder) < len(wav):
        raise Refused("deck-barn-full", most=MOST_BYTES // 10**6)
    write_whole(target := folder / RECORDINGS / f"{clips[0]}.wav", wav)
    for other in _files(folder / RECORDINGS, clips):
        if not other.samefile(target):
            other.unlink()


def remove(folder: Path, clips: Sequence[str]) -> None:
    for path in (*_files(folder / RECORDINGS, clips), *_files(folder / RECORDINGS, clips, MACS)):
        path.unlink(missing_ok=True)


def erase(folder: Path | None, name: str, roster: Sequence[str]) -> None:
    for path in (*of_child(folder, name, roster), *of_child(folder, name, roster, MACS)):
        path.unlink()


def of_child(folder: Path | None, name: str, roster: Sequence[str], start: str = "") -> list[Path]:
    places = (folder / RECORDINGS, folder / NAMES, *(folder / NAMES).glob("*/")) if folder else ()
    return [path for place in places for path in _files(place, clip_names(name, roster), start)]


def make_room_for(folder: Path | None, newcomer: str, roster: Sequence[str]) -> None:
    """Mary-Jane keeps the recording that she had under the plain name, when Mary Jane joins."""
    for name in roster:
        if plain_clip_name(name) == plain_clip_name(newcomer):
            for path in of_child(folder, name, roster):
                if not (own := path.with_stem(clip_name(name))).exists():
                    path.rename(own)
                elif not own.samefile(path):
                    path.unlink()


def follow_renaming(folder: Path | None, old: str, new: str, roster: Sequence[str]) -> None:
    """A family's recording goes with the child, but a rendered one was of the old spelling."""
    if clip_name(old) == clip_name(new):
        return
    own = of_child(folder, old, roster)
    for note in of_child(folder, old, roster, MACS):
        note.unlink()
    has_one = set(of_child(folder, new, roster)) - set(own)
    for path in own:
        if has_one or path.parent.name != RECORDINGS:
            path.unlink()
        else:
            path.rename(path.with_stem(clip_name(new)))


def _files(place: Path, clips: Collection[str], start: str = "") -> list[Path]:
    """Whatever their types, and however their names are spelt."""
    found = place.glob(f"{start}*")
    return sorted(p for p in found if clip_in(p.stem.removeprefix(start)) in clips and p.is_file())
