"""All that a family would miss, in one zip file. Either way it is safe beside a running barn."""

import os
import secrets
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from firmware.decks.catalogue import Catalogue
from firmware.errors import BadInput, failing
from firmware.files.drafts import draft_in, locked
from firmware.store import kept_copies, restoring
from firmware.store.archive import Archive, own_files, pack
from firmware.store.database import FILE_NAME, Database
from firmware.store.dates import zone_of
from firmware.store.folder import check_not_the_barns, hand_over, has_a_barn
from firmware.store.opening import opened


class Summary(NamedTuple):
    """What a grown-up needs, to tell one backup from another."""

    made: datetime
    tags: int
    games: int
    children: list[str]


def back_up(folder: Path, target: Path, catalogue: Catalogue) -> None:
    check_not_the_barns(target)
    if not has_a_barn(folder):
        raise BadInput(f"there is no barn in {folder}, so there is nothing to back up")
    with opened(folder, catalogue) as database:
        if not (files := own_files(folder)) and database.is_empty and target.exists():
            raise BadInput(f"the barn in {folder} is empty, so {target} is left as it is")
        try:
            pack(database, files, target, datetime.now().astimezone())
        except OSError as error:
            raise BadInput(f"cannot write {target}: {error.strerror}") from error


def summary(folder: Path, source: Path, called: str, catalogue: Catalogue) -> Summary:
    """Only the records are unpacked, in the barn's folder if it has one."""
    with (
        failing(f"read {called}"),
        Archive.opened(source, called) as archive,
        draft_in(folder) as work,
    ):
        archive.unpack(work, lambda name: name == FILE_NAME)
        with closing(archive.database_in(work, catalogue)) as database:
            return _summary(database, archive.made)


def restore(folder: Path, source: Path, called: str, catalogue: Catalogue) -> tuple[Summary, Path]:
    """Gives what the backup held, and the copy that it first makes of all that it replaces."""
    if not folder.exists():
        # A wrong file must not leave a new folder behind.
        summary(next(filter(Path.exists, folder.absolute().parents)), source, called, catalogue)
    token = secrets.token_hex()
    with failing(f"restore into {folder}"), opened(folder, catalogue, create=True) as database:
        if database.fault:
            raise sqlite3.OperationalError(database.fault)
        (work := folder / f"{restoring.WORK}{token}").mkdir()
        try:
            with locked(work):
                restored, made = _unpacked(source, called, work, catalogue)
                with closing(restored):
                    kept = kept_copies.keep(database, folder, being_restored=source)
                    hand_over(work, folder)
                    _replace_records(database, restored, token)
                    held = _summary(restored, made)
        finally:
            restoring.settle(database, folder)
        kept_copies.thin_out(folder)
    return held, kept


def _unpacked(
    source: Path, called: str, work: Path, catalogue: Catalogue
) -> tuple[Database, datetime]:
    with Archive.opened(source, called) as archive:
        archive.unpack(work)
        # One flush for the whole disk is far quicker than one for each of many files.
        os.sync()
        return archive.database_in(work, catalogue), archive.made


def _summary(database: Database, made: datetime) -> Summary:
    count = "SELECT (SELECT count(*) FROM tags), (SELECT count(*) FROM games)"
    tags, games = database.sql.execute(count).fetchone()
    return Summary(made.astimezone(zone_of(database)), tags, games, database.roster().names)


def _replace_records(database: Database, restored: Database, token: str) -> None:
    # The phone that is restoring stays paired, and one that was forgotten stays so.
    now, then = database.preferences(), restored.preferences()
    kept = replace(then, phones=now.phones, serves_page=now.serves_page, zone=now.zone or then.zone)
    # The backup's volume may have been chosen for a far quieter speaker.
    kept = replace(kept, volume=min(now.volume, then.volume))
    with restored.transaction():
        restored.apply(kept)
        restored.note_restore(token)
    restored.sql.backup(database.sql)
    database.checkpoint()
