"""The backups that a restore makes of what it replaces, so that each can be put back.

Somebody who has restored the wrong file may try several more. The copy from before the first of
such a run is the family's own barn, so it outlasts the others. Whatever is erased or removed from
the barn is taken out of these copies too.
"""

import shutil
from collections.abc import Callable, Collection, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from firmware.decks.card_list import FILE, write_cards
from firmware.decks.catalogue import Catalogue
from firmware.decks.deck import cards_in
from firmware.errors import BadInput, Refused, failing
from firmware.files.data_folder import DECKS, FOLDERS, MOST_BYTES, bytes_in
from firmware.files.drafts import draft_in
from firmware.messages.practice import Child, Roster
from firmware.store.archive import Archive, check_room, own_files, pack
from firmware.store.database import FILE_NAME, Database
from firmware.store.folder import REPLACED, hand_over, set_aside
from firmware.store.grouping import grouped
from firmware.store.rows import ChildRow

MOST_COPIES, MOST_IN_COPIES = 5, 2 * MOST_BYTES
# Restores that are closer together than this are one run.
A_RUN = timedelta(days=7)


class _Copy(NamedTuple):
    path: Path
    made: datetime
    opens_a_run: bool


def paths(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(filter(_number, folder.glob(f"{REPLACED}*.zip")), key=_number)


def keep(database: Database, folder: Path, being_restored: Path) -> Path:
    """Make a copy of the barn as it is now."""
    number = max(map(_number, paths(folder)), default=0) + 1
    now, older = datetime.now().astimezone(), _readable(folder)
    new = _Copy(folder / f"{REPLACED}{number}.zip", now, _opens_a_run(now, older))
    size = sum(bytes_in(folder / own) for own in FOLDERS) + (folder / FILE_NAME).stat().st_size
    # Those that it would displace go first, to make room for it.
    for path in _spare([*older, new], {new.path: size}):
        if not path.samefile(being_restored):
            path.unlink()
    check_room(folder, size)
    pack(database, own_files(folder), new.path, now, new.opens_a_run)
    hand_over(new.path, folder)
    return new.path


def thin_out(folder: Path) -> None:
    for path in _spare(_readable(folder), {}):
        path.unlink()


def rewrite(
    path: Path,
    change: Callable[[Database], bool],
    catalogue: Catalogue,
    without: Collection[str] = (),
) -> bool | None:
    """Change a copy's records and recordings. Gives whether it differs, or None if it is damaged.

    The decks' photos and memos are only copied across, apart from those that it goes `without`.
    """
    with failing(f"change {path}"), draft_in(path.parent) as work, suppress(BadInput):
        with Archive.opened(path, str(path)) as archive:
            archive.unpack(work, lambda name: not _is_on_a_card(name))
            _remove_cards(work, without)
            with closing(archive.database_in(work, catalogue)) as database:
                if not (change(database) or without):
                    return False
                on_cards = filter(_is_on_a_card, archive.members.keys() - set(without))
                files = own_files(work) | dict.fromkeys(sorted(on_cards), archive)
                pack(database, files, path, archive.made, archive.contents.opens_a_run)
        hand_over(path, path.parent)
        return True
    return None


def scrub(folder: Path, leaving: Sequence[Path], catalogue: Catalogue) -> None:
    """These files are about to leave a deck. Only files with the very same bytes go with them."""
    if not (copies := paths(folder)):
        return
    on_cards = (file for file in leaving if _is_on_a_card(file.relative_to(folder).as_posix()))
    # A zip lists each file's checksum, so only a likely match has to be read.
    by_crc = grouped(filter(Path.is_file, on_cards), lambda file: crc32(file.read_bytes()))
    for path in copies if by_crc else ():
        with suppress(BadInput):
            with Archive.opened(path, str(path)) as archive:
                same = [
                    name
                    for name, member in archive.members.items()
                    if _is_on_a_card(name) and (alike := by_crc.get(member.CRC))
                    # The same photo may be staying on the barn, in another deck.
                    if folder / name in alike or not (folder / name).exists()
                    if b"".join(archive.chunks(name)) in map(Path.read_bytes, alike)
                ]
            if same:
                rewrite(path, lambda _: False, catalogue, without=set(same))


def keep_track_of(folder: Path, child: Child, roster: Roster, catalogue: Catalogue) -> None:
    """Version 2's files know a child by name alone, so after a renaming erasing would miss them."""
    for path in set(set_aside(folder, [child.name])) - set(set_aside(folder, [child.id or "?"])):
        path.unlink()

    def give_ids(database: Database) -> bool:
        with database.transaction():
            for row in list(database.rows(ChildRow)):
                database.put(row, id=(roster.called(row.name) or row).id)
        return True

    for path in paths(folder):
        with suppress(BadInput), Archive.opened(path, str(path)) as archive:
            if archive.contents.made:
                continue
        rewrite(path, give_ids, catalogue)


def _number(path: Path) -> int:
    number = path.stem.removeprefix(REPLACED)
    return int(number) if number.isdecimal() else 0


def _readable(folder: Path) -> list[_Copy]:
    copies: list[_Copy] = []
    for path in paths(folder):
        with suppress(BadInput), Archive.opened(path, str(path)) as archive:
            opens = archive.contents.opens_a_run
            opens = _opens_a_run(archive.made, copies) if opens is None else opens
            copies.append(_Copy(path, archive.made, opens))
    return copies


def _opens_a_run(made: datetime, older: Sequence[_Copy]) -> bool:
    return not older or made - older[-1].made > A_RUN


def _spare(copies: Sequence[_Copy], sizes: dict[Path, int]) -> list[Path]:
    """The newest and the first of the latest run always stay. Other runs' firsts come next."""
    newest_first = copies[::-1]
    firsts = [copy for copy in newest_first if copy.opens_a_run]
    needed = {copy.path for copy in (*newest_first[:1], *firsts[:1])}
    by_worth = dict.fromkeys(copy.path for copy in (*newest_first[:1], *firsts, *newest_first))
    spare, total = [], 0
    for place, path in enumerate(by_worth):
        total += sizes[path] if path in sizes else path.stat().st_size
        if path not in needed and (place >= MOST_COPIES or total > MOST_IN_COPIES):
            spare.append(path)
    return spare


def _is_on_a_card(name: str) -> bool:
    return name.startswith(f"{DECKS}/") and not name.endswith((".csv", ".txt"))


def _remove_cards(work: Path, gone: Collection[str]) -> None:
    """A card goes with its photo, and a deck with its last card."""
    for deck in {name.split("/")[1] for name in gone}:
        folder, top = work / DECKS / deck, f"{DECKS}/{deck}/"
        with suppress(OSError, Refused):
            left = [
                replace(card, sound="") if top + card.sound in gone else card
                for card in cards_in(folder)
                if top + card.picture not in gone
            ]
            if left:
                (folder / FILE).write_bytes(write_cards(left))
            else:
                shutil.rmtree(folder)
