"""All that a family would miss, in one zip file. Either way it is safe beside a running barn."""

import secrets
import shutil
import sqlite3
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from firmware.decks.deck import Catalogue
from firmware.errors import BadInput, Failure
from firmware.files import BAD_ZIP, name_in_a_zip, readable
from firmware.messages.practice import Child, Roster
from firmware.store import restoring, schema
from firmware.store.connection import connect
from firmware.store.database import FILE_NAME, Database
from firmware.store.dates import zone_of
from firmware.store.folder import FOLDERS, REPLACED, check_not_the_barns, hand_over, has_a_barn
from firmware.store.opening import is_damage, opened
from firmware.store.restoring import WORK
from firmware.store.rows import ChildRow

CONTENTS = "uno-moo-backup.json"
DRAFT = "backing-up-"
LARGEST = 1_000_000_000
MOST_FILES = 20_000


class _Contents(msgspec.Struct):
    """A zip file checks each file's bytes, but not that every file is there."""

    files: list[str]
    made: datetime | None = None


class Summary(NamedTuple):
    """What a grown-up needs, to tell one backup from another."""

    day: date
    children: list[str]


def back_up(folder: Path, target: Path, catalogue: Catalogue) -> None:
    check_not_the_barns(target)
    if not has_a_barn(folder):
        raise BadInput(f"there is no barn in {folder}, so there is nothing to back up")
    with opened(folder, catalogue) as database:
        if database.is_empty and not _own_files(folder) and target.exists():
            raise BadInput(f"the barn in {folder} is empty, so {target} is left as it is")
        try:
            _pack(database, folder, target)
        except OSError as error:
            raise BadInput(f"cannot write {target}: {error.strerror}") from error


def summary(source: Path, called: str, catalogue: Catalogue) -> Summary:
    with _failing(f"read {called}"), TemporaryDirectory() as work:
        made = _unpack(source, Path(work), called, lambda name: name == FILE_NAME)
        with closing(_database_in(Path(work), called, catalogue)) as database:
            return _summary(database, made)


def restore(folder: Path, source: Path, called: str, catalogue: Catalogue) -> tuple[Summary, Path]:
    """Gives what the backup held, and the backup that it first makes of all that it replaces."""
    if not folder.exists():
        # A wrong file must not leave a new folder behind.
        summary(source, called, catalogue)
    token = secrets.token_hex()
    with _failing(f"restore into {folder}"), opened(folder, catalogue, create=True) as database:
        if database.fault:
            raise sqlite3.OperationalError(database.fault)
        (work := folder / f"{WORK}{token}").mkdir()
        try:
            with restoring.locked(work):
                made = _unpack(source, work, called)
                with closing(_database_in(work, called, catalogue)) as restored:
                    numbers = [_number(path) for path in replaced(folder)]
                    kept = folder / f"{REPLACED}{max(numbers, default=0) + 1}.zip"
                    _pack(database, folder, kept)
                    hand_over(kept, folder)
                    hand_over(work, folder)
                    _replace_records(database, restored, token)
                    return _summary(restored, made), kept
        finally:
            restoring.settle(database, folder)


def replaced(folder: Path) -> list[Path]:
    """The backups of what each restore replaced, oldest first."""
    return sorted(filter(_number, folder.glob(f"{REPLACED}*.zip")), key=_number)


def leftovers(folder: Path) -> list[Path]:
    """What a backup, a restore or a recording leaves behind if the power goes."""
    # Version 2 made its drafts under the system's own prefix.
    drafts = (path.parent for path in folder.glob(f"tmp{'[a-z0-9_]' * 8}/{FILE_NAME}"))
    patterns = (f"{WORK}*", f"{DRAFT}*", ".draft-*", *(f"{own}/**/.draft-*" for own in FOLDERS))
    return [*drafts, *(path for pattern in patterns for path in folder.glob(pattern))]


def set_aside(folder: Path, marks: Collection[str]) -> list[Path]:
    """The damaged databases that hold one of these. All that could be read was carried over."""
    paths = (p for end in ("damaged-*", "mended*") for p in folder.glob(f"{FILE_NAME}.{end}"))
    return [p for p in paths if p.is_file() and any(m.encode() in p.read_bytes() for m in marks)]


def keep_track_of(folder: Path, child: Child, roster: Roster, catalogue: Catalogue) -> None:
    """Version 2's files know a child by name alone, so after a renaming erasing would miss them."""
    for path in set(set_aside(folder, [child.name])) - set(set_aside(folder, [child.id or "?"])):
        path.unlink()

    def give_ids(database: Database) -> bool:
        with database.transaction():
            for row in list(database.rows(ChildRow)):
                database.put(row, id=(roster.called(row.name) or row).id)
        return True

    for path in replaced(folder):
        with suppress(*BAD_ZIP), ZipFile(path) as archive:
            if b'"made"' in archive.read(CONTENTS):
                continue
        rewrite(path, give_ids, catalogue)


def rewrite(path: Path, change: Callable[[Database], bool], catalogue: Catalogue) -> bool | None:
    """Change one of the barn's own backups. Gives whether it differs, or None if it is damaged."""
    with _failing(f"change {path}"), TemporaryDirectory(prefix=DRAFT, dir=path.parent) as name:
        work = Path(name)
        try:
            made = _unpack(path, work, str(path))
            database = _database_in(work, str(path), catalogue)
        except BadInput:
            return None
        with closing(database):
            if changed := change(database):
                _pack(database, work, path, made)
                hand_over(path, path.parent)
            return changed


@contextmanager
def _failing(job: str) -> Iterator[None]:
    """A full disk is no fault of the backup's."""
    try:
        yield
    except OSError as error:
        raise Failure(f"cannot {job}: {error.strerror}") from error


def _number(kept: Path) -> int:
    number = kept.stem.removeprefix(REPLACED)
    return int(number) if number.isdecimal() else 0


def _summary(database: Database, made: datetime) -> Summary:
    return Summary(made.astimezone(zone_of(database)).date(), database.roster().names)


def _pack(database: Database, folder: Path, target: Path, made: datetime | None = None) -> None:
    with TemporaryDirectory(prefix=DRAFT, dir=target.parent) as work:
        with closing(sqlite3.connect(Path(work, FILE_NAME))) as snapshot:
            database.sql.backup(snapshot)
        files = {FILE_NAME: Path(work, FILE_NAME)} | _own_files(folder)
        contents = _Contents(list(files), made or datetime.now().astimezone())
        draft = Path(work, "backup.zip")
        with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(CONTENTS, msgspec.json.encode(contents))
            for name, path in files.items():
                archive.write(path, name)
        restoring.sync(draft)
        draft.replace(target)


def _own_files(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in sorted(path for own in FOLDERS for path in (folder / own).rglob("[!.]*")):
        name = PurePosixPath(_plain(readable(path.relative_to(folder).as_posix())))
        while str(name) in files:
            # Both spellings of one name are kept. An unseen space leaves each the same child's.
            name = name.with_stem(f"{name.stem}\u200b")
        if path.is_file():
            files[str(name)] = path
    return files


def _unpack(
    source: Path, work: Path, called: str, wanted: Callable[[str], bool] = lambda _: True
) -> datetime:
    """Gives when the backup was made."""
    if not source.is_file():
        raise BadInput(f"{called}: there is no such file")
    with _reading(called):
        archive = ZipFile(source)
    with archive:
        size = sum(member.file_size for member in archive.infolist())
        if len(archive.infolist()) > MOST_FILES or size > LARGEST:
            raise BadInput(f"{called} holds more than the limit of 1 GB or 20,000 files")
        with _reading(called):
            members, made = _listed(archive)
        if shutil.disk_usage(work).free < 3 * size:
            raise Failure("the disk has no room for the backup")
        for own in FOLDERS:
            (work / own).mkdir()
        for name in filter(wanted, members):
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            with (work / name).open("wb") as file:
                file.writelines(_chunks(archive, members[name], called))
            restoring.sync(work / name)
    return made


def _listed(archive: ZipFile) -> tuple[dict[str, ZipInfo], datetime]:
    """A backup that was unpacked and zipped again has a folder on top, and stray files."""
    members = {name_in_a_zip(member): member for member in archive.infolist()}
    listing = min((name for name in members if PurePosixPath(name).name == CONTENTS), key=len)
    contents = msgspec.json.decode(archive.read(members[listing]), type=_Contents)
    if FILE_NAME not in contents.files or not all(map(_belongs, contents.files)):
        raise ValueError("it holds other files")
    top = listing.removesuffix(CONTENTS)
    made = contents.made or datetime(*members[listing].date_time)
    return {name: members[top + _plain(name)] for name in contents.files}, made


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _belongs(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return name == FILE_NAME or (len(parts) > 1 and parts[0] in FOLDERS and ".." not in parts)


def _chunks(archive: ZipFile, member: ZipInfo, called: str) -> Iterator[bytes]:
    with _reading(called), archive.open(member) as packed:
        yield from iter(lambda: packed.read(2**16), b"")


@contextmanager
def _reading(called: str) -> Iterator[None]:
    try:
        yield
    except (*BAD_ZIP, msgspec.MsgspecError) as error:
        raise BadInput(f"{called} is damaged, or is no backup of a barn") from error


def _database_in(work: Path, called: str, catalogue: Catalogue) -> Database:
    try:
        sql = connect(work / FILE_NAME)
        schema.check_integrity(sql)
    except (sqlite3.Error, UnicodeError) as error:
        if is_damage(error, work) or isinstance(error, sqlite3.NotSupportedError):
            raise BadInput(f"the records in {called} cannot be used: {error}") from error
        raise Failure(f"cannot unpack {called}: {error}") from error
    return Database(sql, catalogue, work)


def _replace_records(database: Database, restored: Database, token: str) -> None:
    # The phone that is restoring stays paired, and one that was forgotten stays so.
    now, then = database.preferences(), restored.preferences()
    kept = replace(then, phones=now.phones, serves_page=now.serves_page, zone=now.zone or then.zone)
    with restored.transaction():
        restored.apply(kept)
        restored.note_restore(token)
    restored.sql.backup(database.sql)
    database.checkpoint()
