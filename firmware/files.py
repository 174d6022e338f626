"""The files that people hand to the barn, and those that it hands back."""

import os
import sys
import threading
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile, ZipInfo

from firmware.drafts import DRAFT, locked
from firmware.errors import BadInput

SIZE_LIMIT = 1_000_000
# The folders in the data folder: the family's recordings, and what `uno-moo voice` has rendered.
RECORDINGS, VOICES, NAMES = "sounds", "voices", "voices/names"
# It has a folder for each deck that somebody has added.
DECKS = "decks"
# These go into a backup. A restore from a phone needs room for five times their size: the barn as
# it is, the upload, that unpacked, and two copies to put back. An 8 GB card has about 3.3 GB free.
FOLDERS = (RECORDINGS, VOICES, DECKS)
MOST_BYTES = 650_000_000
TOY_SEED = "toy-seed"
SOUND_TYPES = (".ogg", ".wav", ".mp3", ".flac")
LANGUAGES = Path(__file__).parent / "speech" / "languages"
ENGLISH = "en"
STDIN = Path("-")
# What zipfile raises over damaged bytes.
BAD_ZIP = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError)
_ZIP_IS_UTF_8 = 0x800
# Windows names the files in a zip in its country's code page, and does not say which.
_CODE_PAGES = [f"cp{n}" for n in (850, 852, 857, 866, 737, 775, 1250, 1251, 1252, 1258, 932, 936)]
_ESCAPES = {0xDC00 + byte: byte for byte in range(128, 256)}


def languages() -> list[str]:
    return sorted(path.name for path in LANGUAGES.iterdir() if path.is_dir())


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


def source_name(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def read_text(path: Path, most: int = SIZE_LIMIT) -> str:
    try:
        with sys.stdin.buffer if path == STDIN else path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadInput(f"{source_name(path)}: {error.strerror}") from error
    return as_text(data, source_name(path), most)


def as_text(data: bytes, source: str, most: int) -> str:
    if len(data) > most:
        raise BadInput(f"{source}: the file is over the limit of {most // 10**6} MB")
    if b"\0" in data:
        raise BadInput(f"{source}: this is not UTF-8 text; save it as UTF-8")
    # Every word that matters is ASCII, so a stray byte in a comment or a title does no harm.
    return data.decode("utf-8-sig", errors="replace")


def readable(file_name: str) -> str:
    """Python keeps the bytes of a name that is not UTF-8 as escapes. They are read as Latin-1."""
    return os.fsencode(file_name).decode(errors="surrogateescape").translate(_ESCAPES)


def names_in_a_zip(member: ZipInfo) -> list[str]:
    """What the file may be called, likeliest first. There are several if Windows has zipped it."""
    names = [member.filename]
    if not member.flag_bits & _ZIP_IS_UTF_8:
        try:
            # A Mac writes UTF-8 without saying so.
            names = [(raw := member.filename.encode("cp437")).decode()]
        except UnicodeDecodeError:
            names += [raw.decode(page, errors="replace") for page in _CODE_PAGES]
        except UnicodeEncodeError:
            pass
    return [unicodedata.normalize("NFC", name) for name in dict.fromkeys(names)]


def write_whole(path: Path, data: bytes) -> None:
    """However the run ends, the file is the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The barn passes over names that start with a dot, and no two writers share a thread.
    draft = path.with_name(f"{DRAFT}{threading.get_native_id()}")
    try:
        with draft.open("wb") as file, locked(draft):
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
