"""`uno-moo names`"""

from pathlib import Path

import click

from firmware.cli.children import erase
from firmware.cli.options import data_dir_option, records_to_change
from firmware.store import names as seat_names


@click.group("names")
def command() -> None:
    """The children's names, for the progress report. They stay on the barn."""


@command.command("set")
@click.argument("seats", metavar="NAME...", nargs=-1, required=True)
@click.option("--game", type=click.IntRange(1, 10**9), help="Its number in `uno-moo history`.")
@data_dir_option
def set_names(seats: tuple[str, ...], game: int | None, data_dir: Path | None) -> None:
    """Name the seats from the next game on, or of --game, in order. A - leaves a seat unnamed."""
    with records_to_change(data_dir, create=not game) as database:
        seat_names.name_seats(database, game, seats)
    click.echo(f"Named the seats of {f'game {game}' if game else 'the next game'}.")


command.add_command(erase)
