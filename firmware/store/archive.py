"""A backup as a zip file: the database, the family's own files, and a list of them all."""

import os
import shutil
import sqlite3
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from firmware.decks.catalogue import Catalogue
from firmware.errors import BadInput, Failure, NoRoom
from firmware.files import readable
from firmware.files.data_folder import FOLDERS
from firmware.files.drafts import draft_in
from firmware.files.zips import BAD_ZIP, names_in_a_zip
from firmware.jobs.progress import counted
from firmware.store import restoring, schema
from firmware.store.connection import connect
from firmware.store.database import FILE_NAME, Database
from firmware.store.opening import is_damage

CONTENTS = "uno-moo-backup.json"
# Fifty full decks have 60,100. There is no limit on bytes but the disk's.
MOST_FILES = 100_000
# A disk gives each file at least this much.
BLOCK = 4096


class Contents(msgspec.Struct, omit_defaults=True):
    """A zip file checks each file's bytes, but not that every file is there."""

    files: list[str]
    # Version 2 did not record it.
    made: datetime | None = None
    # Of one that a restore has made: whether that was the first restore for some time.
    opens_a_run: bool | None = None


class Archive:
    """A backup that is being read. One that cannot be is `BadInput`."""

    def __init__(self, packed: ZipFile, called: str) -> None:
        self._zip, self.called = packed, called
        if len(packed.infolist()) > MOST_FILES:
            raise BadInput(f"{called} holds more than the limit of {MOST_FILES:,} files")
        with _reading(called):
            # A backup that was unpacked and zipped again has a folder on top, and stray files.
            found = {names_in_a_zip(member)[0]: member for member in packed.infolist()}
            listing = min((name for name in found if name.rpartition("/")[2] == CONTENTS), key=len)
            self.contents = msgspec.json.decode(packed.read(found[listing]), type=Contents)
            if FILE_NAME not in self.contents.files or not all(map(_belongs, self.contents.files)):
                raise ValueError("it holds other files")
            top = listing.removesuffix(CONTENTS)
            self.members = {name: found[top + _plain(name)] for name in self.contents.files}
            self.made = (self.contents.made or datetime(*found[listing].date_time)).astimezone()

    @classmethod
    @contextmanager
    def opened(cls, source: Path, called: str) -> Iterator["Archive"]:
        if not source.is_file():
            raise BadInput(f"{called}: there is no such file")
        with _reading(called):
            packed = ZipFile(source)
        with packed:
            yield (archive := cls(packed, called))
        # A full barn's list of files takes 50 MB, and the caller may go on to open another.
        del archive.members, archive._zip

    def unpack(self, work: Path, wanted: Callable[[str], bool] = lambda _: True) -> None:
        names = list(filter(wanted, self.members))
        check_room(work, sum(self.members[name].file_size + BLOCK for name in names))
        for folder in {*FOLDERS, *(name.rpartition("/")[0] for name in names)}:
            (work / folder).mkdir(parents=True, exist_ok=True)
        for name in counted(names):
            with (work / name).open("wb") as file:
                file.writelines(self.chunks(name))

    def chunks(self, name: str) -> Iterator[bytes]:
        with _reading(self.called), self._zip.open(self.members[name]) as packed:
            yield from iter(lambda: packed.read(2**18), b"")

    def database_in(self, work: Path, catalogue: Catalogue) -> Database:
        """The records, once they have been unpacked there."""
        try:
            sql = connect(work / FILE_NAME, catalogue)
            schema.check_integrity(sql)
        except (sqlite3.Error, UnicodeError) as error:
            if is_damage(error, work) or isinstance(error, sqlite3.NotSupportedError):
                raise BadInput(f"the records in {self.called} cannot be used: {error}") from error
            raise Failure(f"cannot unpack {self.called}: {error}") from error
        return Database(sql, catalogue, work)


def pack(
    database: Database,
    files: Mapping[str, str | Archive],
    target: Path,
    made: datetime,
    opens_a_run: bool | None = None,
) -> None:
    """Each file comes from its path, or from another backup. The target is written whole."""
    if len(files) >= MOST_FILES - 1:
        raise Failure(f"a backup can hold up to {MOST_FILES:,} files, and the barn has more")
    target.parent.stat()
    with draft_in(target.parent) as work:
        with closing(sqlite3.connect(work / FILE_NAME)) as snapshot:
            database.sql.backup(snapshot)
        contents = msgspec.json.encode(Contents([FILE_NAME, *files], made, opens_a_run))
        with ZipFile(draft := work / "backup.zip", "w", strict_timestamps=False) as packed:
            # Only these two shrink enough to be worth a Pi's time.
            packed.writestr(CONTENTS, contents, ZIP_DEFLATED, 1)
            packed.write(work / FILE_NAME, FILE_NAME, ZIP_DEFLATED, 1)
            for name, source in counted(files.items()):
                _add(packed, name, source, made)
        restoring.sync(draft)
        draft.replace(target)


def _add(packed: ZipFile, name: str, source: str | Archive, made: datetime) -> None:
    member = ZipInfo(name, max(made.timetuple()[:6], (1980, 1, 1, 0, 0, 0)))
    member.external_attr = 0o644 << 16
    if isinstance(source, Archive):
        member.file_size = source.members[name].file_size
        with packed.open(member, "w") as copy:
            copy.writelines(source.chunks(name))
    else:
        with open(source, "rb") as file:  # noqa: PTH123
            member.file_size = os.fstat(file.fileno()).st_size
            with packed.open(member, "w") as copy:
                shutil.copyfileobj(file, copy, 2**18)


def own_files(folder: Path) -> dict[str, str]:
    """Their paths, by their names in a backup. Plain text is far smaller than 60,000 `Path`s."""
    files: dict[str, str] = {}
    places = (place for own in FOLDERS for place in os.walk(folder / own))
    for place, _, found in sorted(places):
        inside = Path(place).relative_to(folder).as_posix()
        for file in sorted(file for file in found if not file.startswith(".")):
            name = _plain(readable(f"{inside}/{file}"))
            while name in files:
                # Both spellings of one name are kept. An unseen space leaves each the same child's.
                name = str((taken := PurePosixPath(name)).with_stem(f"{taken.stem}\u200b"))
            if os.path.isfile(path := f"{place}/{file}"):  # noqa: PTH113
                files[name] = path
    return files


def check_room(folder: Path, needed: int) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise NoRoom(f"the disk needs {(needed - free) // 10**6 + 1} MB more free space for that")


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _belongs(name: str) -> bool:
    parts = name.split("/")
    return name == FILE_NAME or (len(parts) > 1 and parts[0] in FOLDERS and ".." not in parts)


@contextmanager
def _reading(called: str) -> Iterator[None]:
    try:
        yield
    except (*BAD_ZIP, msgspec.MsgspecError) as error:
        raise BadInput(f"{called} is damaged, or is no backup of a barn") from error
