"""The options that commands share, and where the real barn keeps its files."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import IO

import click
import platformdirs

from firmware.assembly.installed import installed
from firmware.decks.catalogue import Catalogue
from firmware.errors import BadInput, Refused, as_bad_input
from firmware.files import STDIN
from firmware.messages.languages import ENGLISH, languages
from firmware.store.database import Database
from firmware.store.folder import check_not_the_barns
from firmware.store.opening import EVERYTHING, TALLY, Checks, opened

INSTALLED_DATA = Path("/var/lib/uno-moo")
INSTALLED_CONFIG = Path("/etc/uno-moo.toml")

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    metavar="DIR",
    help="Where tags, games and the family's own sounds are kept.",
)
config_option = click.option(
    "--config", type=click.Path(path_type=Path), metavar="FILE", help="Wiring and timings, in TOML."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
language_option = click.option(
    "--language", type=click.Choice(languages(), False), help="The language to use."
)
game_option = click.option(
    "--game", "game_name", metavar="NAME", help="Which game: one that `uno-moo decks` lists."
)
yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
output_file = click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path)


def real_data_dir(given: Path | None) -> Path:
    """In `rules --data-dir DIR set ...` the option belongs to the group."""
    context = click.get_current_context(silent=True)
    given = given or (context.parent.params.get("data_dir") if context and context.parent else None)
    if given:
        return given
    return INSTALLED_DATA if INSTALLED_DATA.is_dir() else platformdirs.user_data_path("uno-moo")


def says_yes(question: str) -> bool:
    """With nobody there to answer, it is a no."""
    try:
        return click.confirm(question, err=True)
    except click.Abort:
        return False


def decks_in(data_dir: Path | None) -> Catalogue:
    return installed().with_decks_in(real_data_dir(data_dir))


@contextmanager
def in_english(where: str = "") -> Iterator[None]:
    """A refusal that the page can give too has its words in the language's files."""
    try:
        yield
    except Refused as refusal:
        from firmware.speech.language import language

        why = refusal.text or language(ENGLISH, installed()).why(refusal)
        raise BadInput(f"{where}: {why}" if where else why) from refusal


def records(data_dir: Path | None, checks: Checks = EVERYTHING) -> AbstractContextManager[Database]:
    return opened(real_data_dir(data_dir), installed(), checks=checks)


@contextmanager
def records_to_change(data_dir: Path | None, *, create: bool = False) -> Iterator[Database]:
    """The store raises ValueError for a change that it cannot make."""
    folder = real_data_dir(data_dir)
    with opened(folder, installed(), checks=TALLY, create=create) as database, as_bad_input():
        yield database


def write_output(path: Path, data: bytes) -> None:
    with output_to(path) as file:
        file.write(data)


@contextmanager
def output_to(path: Path) -> Iterator[IO[bytes]]:
    check_not_the_barns(path)
    if path.exists() and INSTALLED_CONFIG.exists() and path.samefile(INSTALLED_CONFIG):
        raise BadInput(f"{path} holds the barn's settings; name another file")
    try:
        # The file is opened only at the first write, so a refusal before that leaves it as it was.
        with click.open_file(path, "wb", lazy=path != STDIN) as file:
            yield file
    except (OSError, click.FileError) as error:
        why = error.strerror if isinstance(error, OSError) else error.message
        raise BadInput(f"cannot write {path}: {why}") from error


def real_config(given: Path | None) -> Path | None:
    return given or (INSTALLED_CONFIG if INSTALLED_CONFIG.exists() else None)
