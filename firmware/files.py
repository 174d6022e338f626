"""The files that people hand to the barn, and those that it hands back."""

import os
import sys
import threading
import unicodedata
import zlib
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from zipfile import BadZipFile, ZipInfo

from firmware.errors import BadInput

SIZE_LIMIT = 1_000_000
# The folders in the data folder: the family's recordings, and what `uno-moo voice` has rendered.
RECORDINGS, VOICES, NAMES = "sounds", "voices", "voices/names"
# It has a folder for each deck that somebody has added.
DECKS = "decks"
TOY_SEED = "toy-seed"
SOUND_TYPES = (".ogg", ".wav", ".mp3", ".flac")
LANGUAGES = Path(__file__).parent / "speech" / "languages"
ENGLISH = "en"
STDIN = Path("-")
# What zipfile raises over damaged bytes.
BAD_ZIP = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError)
_ZIP_IS_UTF_8 = 0x800
_ESCAPES = {0xDC00 + byte: byte for byte in range(128, 256)}


def languages() -> list[str]:
    return sorted(path.name for path in LANGUAGES.iterdir() if path.is_dir())


def font_file() -> Path:
    """pygame brings a font that has more letters than a PDF's own."""
    pygame = find_spec("pygame")
    assert pygame
    return Path(pygame.origin or "").with_name("freesansbold.ttf")


def source_name(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def read_text(path: Path) -> str:
    try:
        with sys.stdin.buffer if path == STDIN else path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise BadInput(f"{source_name(path)}: {error.strerror}") from error
    return as_text(data, source_name(path))


def as_text(data: bytes, source: str) -> str:
    if len(data) > SIZE_LIMIT:
        raise BadInput(f"{source}: the file is over the limit of 1 MB")
    if b"\0" in data:
        raise BadInput(f"{source}: this is not UTF-8 text; save it as UTF-8")
    # Every word that matters is ASCII, so a stray byte in a comment or a title does no harm.
    return data.decode("utf-8-sig", errors="replace")


def readable(file_name: str) -> str:
    """Python keeps the bytes of a name that is not UTF-8 as escapes. They are read as Latin-1."""
    return os.fsencode(file_name).decode(errors="surrogateescape").translate(_ESCAPES)


def name_in_a_zip(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _ZIP_IS_UTF_8:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)


def write_whole(path: Path, data: bytes) -> None:
    """However the run ends, the file is the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The barn passes over names that start with a dot, and no two writers share a thread.
    draft = path.with_name(f".draft-{threading.get_native_id()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_bytes(path: Path, data: bytes) -> None:
    try:
        if path == STDIN:
            sys.stdout.buffer.write(data)
        else:
            path.write_bytes(data)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
