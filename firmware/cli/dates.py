"""`uno-moo dates`"""

from collections import Counter
from pathlib import Path

import click

from firmware.calendar import known_time
from firmware.cli.options import data_dir_option, real_data_dir, records_to_change
from firmware.cli.tables import print_table
from firmware.game_options import read_day
from firmware.messages.memory import What
from firmware.store.opening import opened
from firmware.store.tries import all_tries, set_date


@click.group("dates", invoke_without_command=True)
@data_dir_option
@click.pass_context
def command(context: click.Context, data_dir: Path | None) -> None:
    """List the games and practices that have tries, and whether the barn was sure of each date."""
    if context.invoked_subcommand is None:
        with opened(real_data_dir(data_dir)) as database:
            sittings = Counter(attempt.sitting for attempt in all_tries(database))
        print_table(
            ("What", "Date", "Sure", "Tries"),
            (
                (f"{s.what} {s.number}", s.day or "unknown", "yes" if s.sure else "no", tries)
                for s, tries in sittings.items()
            ),
        )


@command.command("set")
@click.argument("what", type=click.Choice(["game", "practice"], False))
@click.argument("number", type=int)
@click.argument("day", metavar="YYYY-MM-DD")
@data_dir_option
def correct(what: What, number: int, day: str, data_dir: Path | None) -> None:
    """Correct the date of a game or practice: of its unsure tries, or if it has none, of all."""
    with records_to_change(data_dir) as database:
        set_date(database, what, number, read_day(day), known_time())
    click.echo(f"The date of {what} {number} is now {day}.")
