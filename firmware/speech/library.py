"""What the data folder adds to the barn's own clips: recordings, and rendered voices."""

import logging
from collections import ChainMap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

import msgspec

from firmware.files import readable
from firmware.files.data_folder import NAMES, RECORDINGS, VOICES
from firmware.messages.names import PREFIX, clip_in
from firmware.speech.clip_folder import MANIFEST, ClipFolder, english, sounds

SOUND_TYPES = (".ogg", ".wav", ".mp3", ".flac")
# Each is held decoded, which takes up to ten times its size.
LARGEST = 20_000_000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Library:
    # The family's own, by clip name.
    recordings: dict[str, Path] = field(default_factory=dict)
    # The children's rendered names, by language and clip name.
    names: dict[str, dict[str, Path]] = field(default_factory=dict)
    # By language.
    voices: dict[str, ClipFolder] = field(default_factory=dict)
    # Each file that is not used, and why.
    unused: dict[Path, str] = field(default_factory=dict)

    def in_language(self, code: str) -> dict[str, Path]:
        """The files that stand in for clips. A name in another voice is better than none."""
        others = (names for other, names in self.names.items() if other != code)
        return dict(ChainMap(self.recordings, self.names.get(code, {}), *others))


def read_library(folder: Path) -> Library:
    library = Library()
    for path in _files(folder / NAMES, "**/*.ogg"):
        library.names.setdefault(path.parent.name, {})[clip_in(path.stem)] = path
    for path in reversed(_files(folder / RECORDINGS, "*")):
        if reason := _why_unused(path, library.recordings):
            library.unused[path] = reason
        else:
            library.recordings[clip_in(path.stem)] = path
    for path in _files(folder / VOICES, f"*/{MANIFEST}"):
        try:
            library.voices[path.parent.name] = ClipFolder(path.parent)
        except (OSError, ValueError, msgspec.MsgspecError):
            library.unused[path] = "it is damaged; run `uno-moo voice` again"
    return library


class LibraryWatch:
    """Call `look` now and then, off the thread that plays."""

    def __init__(self, folder: Path | None, report: Callable[[Library], None]) -> None:
        self._folder = folder
        self._report = report
        self._stamps: list[tuple[Path, int, int]] = []
        self.library = Library()
        self._has_changed()

    def look(self) -> None:
        if self._has_changed():
            self._report(self.library)

    def _has_changed(self) -> bool:
        if self._folder is None:
            return False
        places = ((RECORDINGS, "*"), (NAMES, "**/*"), (VOICES, f"*/{MANIFEST}"))
        with suppress(OSError):
            paths = (
                path for place, which in places for path in _files(self._folder / place, which)
            )
            stamps = [(path, (s := path.stat()).st_mtime_ns, s.st_size) for path in paths]
            if stamps != self._stamps:
                before, self.library = self.library, read_library(self._folder)
                self._stamps = stamps
                for path, reason in self.library.unused.items() - before.unused.items():
                    log.warning("%s is not used, because %s", path, reason)
                return True
        return False


def _files(folder: Path, pattern: str) -> list[Path]:
    """A name that starts with a dot is a draft or a Mac's own note, and is left out."""
    with suppress(OSError):
        return sorted(p for p in folder.glob(pattern) if p.is_file() and p.name[0] != ".")
    return []


def _why_unused(path: Path, own: dict[str, Path]) -> str | None:
    name, names = clip_in(path.stem), [*sounds(), *english().manifest]
    if not (name in names or name.startswith(PREFIX)):
        nearest = ["cow"] if name == "moo" else get_close_matches(name[:40], names, n=1, cutoff=0)
        return f"no clip is called {name[:40]!r}; did you mean {str(nearest[0])!r}?"
    if path.suffix.lower() not in SOUND_TYPES:
        types = ", ".join(SOUND_TYPES)
        return f"only {types} can be played; add it from the phone, which converts it"
    if path.stat().st_size > LARGEST:
        return "it is over the limit of 20 MB"
    return f"{readable(own[name].name)} has the same name" if name in own else None
