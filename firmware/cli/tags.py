"""`uno-moo tags`"""

from pathlib import Path

import click

from engine.games import piece_named
from firmware.cli.options import data_dir_option, real_data_dir
from firmware.errors import BadInput, as_bad_input
from firmware.files import read_text, source_name
from firmware.messages.memory import Untagged
from firmware.store.opening import opened
from firmware.store.tags_csv import read_tags, write_tags


@click.group("tags")
def command() -> None:
    """Which tag is on which piece, as CSV with the columns uid,piece."""


@command.command("list")
@data_dir_option
def list_tags(data_dir: Path | None) -> None:
    """Print the register."""
    with opened(real_data_dir(data_dir)) as database:
        click.echo(write_tags(database.tags()), nl=False)


command.add_command(list_tags, "export")


@command.command("import")
@click.argument("file", type=click.Path(allow_dash=True, path_type=Path))
@data_dir_option
def import_tags(file: Path, data_dir: Path | None) -> None:
    """Give the pieces in FILE their tags. Other pieces keep theirs."""
    new = read_tags(read_text(file), source_name(file))
    folder = real_data_dir(data_dir)
    with opened(folder, create=True) as database, as_bad_input(source_name(file)):
        database.import_tags(new)
    click.echo(f"Imported {len(new)} {'tag' if len(new) == 1 else 'tags'}.")


@command.command()
@click.argument("name", metavar="PIECE", nargs=-1, required=True)
@data_dir_option
def forget(name: tuple[str, ...], data_dir: Path | None) -> None:
    """Forget the tag of PIECE."""
    with as_bad_input():
        piece = piece_named(" ".join(name))
    with opened(real_data_dir(data_dir)) as database:
        if piece not in database.tags().values():
            raise BadInput(f"{piece} has no tag to forget")
        database.save([Untagged(piece)])
    click.echo(f"Forgot the tag of {piece}.")
