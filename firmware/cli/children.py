"""`uno-moo children`"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from firmware.cli.options import data_dir_option, real_data_dir, records_to_change
from firmware.cli.tables import print_table
from firmware.game_options import read_targets
from firmware.messages.practice import Child, Cue
from firmware.store import erasing, roster
from firmware.store.database import Database
from firmware.store.opening import opened


@click.group("children", invoke_without_command=True)
@data_dir_option
@click.pass_context
def command(context: click.Context, data_dir: Path | None) -> None:
    """List the roster: each child's targets and goal."""
    if context.invoked_subcommand is None:
        with opened(real_data_dir(data_dir)) as database:
            _list(database)


@command.command("set")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.option("--targets", metavar="A,B", help='Prepositions, such as "under,next to", or all.')
@click.option("--percent", type=click.IntRange(1, 100), help="The goal: this many right,")
@click.option("--days", type=click.IntRange(1, 30), help="on this many days in a row,")
@click.option("--tries", type=click.IntRange(1, 25), help="each with at least this many tries,")
@click.option("--cue", type=click.Choice(Cue, False), help="with no more help than this.")
@data_dir_option
def set_child(
    words: tuple[str, ...], targets: str | None, data_dir: Path | None, **goal: Any
) -> None:
    """Add a child, or change one. The usual goal: 80% with no help, on 3 days of 5 tries."""
    name = " ".join(words)
    with records_to_change(data_dir, create=True) as database:
        child = roster.find(database, name) or Child(name)
        if targets is not None:
            child = replace(
                child, targets=() if targets.lower() == "all" else read_targets(targets)
            )
        given = {part: value for part, value in goal.items() if value is not None}
        roster.keep(database, replace(child, goal=replace(child.goal, **given)))
        _list(database)


@command.command()
@click.argument("name")
@click.argument("new_name")
@data_dir_option
def rename(name: str, new_name: str, data_dir: Path | None) -> None:
    """Give a child another name, in every record."""
    with records_to_change(data_dir) as database:
        roster.rename(database, name, new_name)
        _list(database)


@command.command()
@click.argument("name")
@click.argument("into")
@data_dir_option
def merge(name: str, into: str, data_dir: Path | None) -> None:
    """Make two records one. The second keeps its name, targets and goal."""
    with records_to_change(data_dir) as database:
        roster.merge(database, name, into)
        _list(database)


@command.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@data_dir_option
def erase(words: tuple[str, ...], data_dir: Path | None) -> None:
    """Erase a child's name, its recording and all results, for good."""
    with records_to_change(data_dir) as database:
        backups = erasing.erase(database, " ".join(words))
    click.echo("Erased the name, its recording and all results from the barn's files.")
    here = f", such as {', '.join(map(str, backups))}" if backups else ""
    click.echo(f"This cannot reach reports that you have saved or printed, nor your backups{here}.")


def _list(database: Database) -> None:
    if not (children := database.roster().children):
        click.echo("Nobody is on the roster. Add a child with `uno-moo children set NAME`.")
        return
    rows = (
        (c.name, ",".join(c.targets) or "all", f"{g.percent}%", g.days, g.cue, g.tries)
        for c in children
        for g in [c.goal]
    )
    print_table(("Child", "Targets", "Goal", "Days in a row", "Most help", "Tries a day"), rows)
