"""The data folder: who has it, and which of its files are the barn's own."""

import os
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from fnmatch import fnmatch
from pathlib import Path

from firmware.errors import BadInput, Failure
from firmware.files.data_folder import FOLDERS, LOG, TOY_SEED, TUNING
from firmware.files.drafts import DRAFT, locked

# The start of the name of a backup that a restore has made.
REPLACED = "before-restore-"
# The database with its logs and set-aside copies, and the tags' copy.
RECORDS = ("barn.db*", "tags-copy.csv")
# The stickers that the latest import of tags replaced.
OLD_TAGS = "before-import.csv"
OWN: tuple[str, ...] = (
    *RECORDS,
    OLD_TAGS,
    f"{REPLACED}*.zip",
    TOY_SEED,
    TUNING,
    LOG,
    f"{LOG}.1",
    *FOLDERS,
)
OWN += tuple(f"{own}/*" for own in FOLDERS)


class InUse(Failure):
    pass


@contextmanager
def claimed(folder: Path | None) -> Iterator[None]:
    """Two barns in one folder would write over each other's games."""
    with ExitStack() as stack:
        # A folder that cannot be made or locked is no reason not to play.
        with suppress(OSError):
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
                try:
                    stack.enter_context(locked(folder, wait=False))
                except BlockingIOError:
                    raise InUse(
                        f"a barn is already running on {folder}; "
                        "if it is the service, stop it with `sudo systemctl stop uno-moo`"
                    ) from None
        yield


def has_a_barn(folder: Path) -> bool:
    """A folder that this user may not look into is taken to have one."""
    hidden = folder.is_dir() and not os.access(folder, os.R_OK | os.X_OK)
    return hidden or any(any(folder.glob(pattern)) for pattern in RECORDS)


def leftovers(folder: Path) -> list[Path]:
    """What a backup, a restore or a recording leaves behind if the power goes."""
    patterns = ("restoring-*", f"{DRAFT}*", *(f"{own}/**/{DRAFT}*" for own in FOLDERS))
    return [path for pattern in patterns for path in folder.glob(pattern)]


def set_aside(folder: Path, marks: Collection[str]) -> list[Path]:
    """The damaged databases that hold one of these. All that could be read was carried over."""
    paths = (p for end in ("damaged-*", "mended*") for p in folder.glob(f"barn.db.{end}"))
    return [p for p in paths if p.is_file() and any(m.encode() in p.read_bytes() for m in marks)]


def check_not_the_barns(target: Path) -> None:
    """Any barn's, since the folder that the command was given may be the mistake."""
    path = Path(os.path.realpath(target))
    for folder in path.parents:
        inside = path.relative_to(folder).as_posix().lower()
        if any(fnmatch(inside, pattern) for pattern in OWN) and has_a_barn(folder):
            raise BadInput(f"{target} is one of the barn's files, in its own folder; name another")


def hand_over(path: Path, folder: Path) -> None:
    """What a command makes under sudo must belong to the barn, which may be running."""
    if os.geteuid() == 0:
        owner = folder.stat()
        for made in (path, *path.rglob("*")):
            os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)
