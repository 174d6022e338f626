"""`uno-moo rules`"""

from dataclasses import replace
from pathlib import Path

import click

from engine.house_rules import RULES, HouseRules
from firmware.cli.options import data_dir_option, real_data_dir
from firmware.cli.tables import print_table
from firmware.errors import as_bad_input
from firmware.game_options import choices, house_rules, read_options
from firmware.store.opening import opened


@click.group("rules", invoke_without_command=True)
@data_dir_option
@click.pass_context
def command(context: click.Context, data_dir: Path | None) -> None:
    """List the house rules."""
    if context.invoked_subcommand is None:
        with opened(real_data_dir(data_dir)) as database:
            _list(database.preferences().rules)


@command.command("set")
@click.argument("words", metavar="RULE=VALUE...", nargs=-1, required=True)
@data_dir_option
def set_rules(words: tuple[str, ...], data_dir: Path | None) -> None:
    """Change these rules from the next game on, and keep the others."""
    with as_bad_input():
        options = read_options(" ".join(words).lower(), RULES)
        house_rules(options)
    with opened(real_data_dir(data_dir), create=True) as database:
        old = database.preferences()
        database.save([replace(old, rules=house_rules(options, old.rules))])
        _list(database.preferences().rules)


def _list(rules: HouseRules) -> None:
    print_table(("Rule", "Can be"), ((f"{r}={rules.word(r)}", choices(r)) for r in RULES))
