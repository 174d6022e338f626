"""`uno-moo rules`, `tags`, `history`, `backup` and `restore`: what a barn keeps."""

import shlex
import sys
from dataclasses import replace
from pathlib import Path

import click

from engine.house_rules import RULES, HouseRules
from firmware.assembly.installed import installed
from firmware.cli.options import data_dir_option, decks_in, real_data_dir, records, says_yes
from firmware.cli.output import print_table
from firmware.decks.rules_and_targets import choices, house_rules
from firmware.errors import BadInput, Failure, as_bad_input
from firmware.files import STDIN, read_text, source_name
from firmware.history.past_games import PastGame, past_games, whole_game
from firmware.history.replay import as_script, outcome, player
from firmware.messages.languages import ENGLISH
from firmware.messages.memory import Untagged
from firmware.simulator.options import read_options
from firmware.speech.language import language
from firmware.store.backup import back_up, restore
from firmware.store.folder import OLD_TAGS
from firmware.store.opening import opened
from firmware.store.tags import largest_file, read_tags, write_tags


@click.group("rules", invoke_without_command=True)
@data_dir_option
@click.pass_context
def rules_command(context: click.Context, data_dir: Path | None) -> None:
    """List the house rules."""
    if context.invoked_subcommand is None:
        with records(data_dir) as database:
            _list(database.preferences().rules)


@rules_command.command("set")
@click.argument("words", metavar="RULE=VALUE...", nargs=-1, required=True)
@data_dir_option
def set_rules(words: tuple[str, ...], data_dir: Path | None) -> None:
    """Change these rules from the next game on, and keep the others."""
    with as_bad_input():
        options = read_options(" ".join(words).lower(), RULES)
        house_rules(options, decks_in(data_dir))
    with opened(real_data_dir(data_dir), installed(), create=True) as database:
        old = database.preferences()
        database.save([replace(old, rules=house_rules(options, database.catalogue, old.rules))])
        _list(database.preferences().rules)


def _list(rules: HouseRules) -> None:
    print_table(("Rule", "Can be"), ((f"{r}={rules.word(r)}", choices(r)) for r in RULES))


@click.group("tags")
def tags_command() -> None:
    """Which tag is on which piece, as CSV with the columns uid,piece."""


@tags_command.command("list")
@data_dir_option
def list_tags(data_dir: Path | None) -> None:
    """Print the register."""
    with records(data_dir) as database:
        click.echo(write_tags(database.tags(), database.catalogue), nl=False)


tags_command.add_command(list_tags, "export")


@tags_command.command("import")
@click.argument("file", type=click.Path(allow_dash=True, path_type=Path))
@data_dir_option
def import_tags(file: Path, data_dir: Path | None) -> None:
    """Give the pieces in FILE their tags. Other pieces keep theirs."""
    catalogue = decks_in(data_dir)
    new = read_tags(read_text(file, largest_file(catalogue)), source_name(file), catalogue)
    folder = real_data_dir(data_dir)
    with opened(folder, installed(), create=True) as database, as_bad_input(source_name(file)):
        replaced = ", ".join(map(str, database.tags_replaced_by(new).values()))
        # A program is asked nothing.
        asks = replaced and file != STDIN and sys.stdin.isatty()
        if asks and not says_yes(f"This replaces the stickers of: {replaced}. Go on?"):
            raise Failure("nothing was changed")
        database.import_tags(new)
    click.echo(f"Imported {len(new)} {'tag' if len(new) == 1 else 'tags'}.")
    if replaced:
        undo = shlex.join(["tags", "import", str(folder / OLD_TAGS), "--data-dir", str(folder)])
        click.echo(
            f"These had other stickers: {replaced}. To put them back, run: uno-moo {undo}", err=True
        )


@tags_command.command()
@click.argument("name", metavar="PIECE", nargs=-1, required=True)
@data_dir_option
def forget(name: tuple[str, ...], data_dir: Path | None) -> None:
    """Forget the tag of PIECE."""
    with as_bad_input():
        piece = decks_in(data_dir).piece(" ".join(name))
    with records(data_dir) as database:
        if piece not in database.tags().values():
            raise BadInput(f"{piece} has no tag to forget")
        database.save([Untagged(piece)])
    click.echo(f"Forgot the tag of {piece}.")


@click.command("history")
@click.argument("number", required=False, type=click.IntRange(1, 10**9))
@data_dir_option
def history_command(number: int | None, data_dir: Path | None) -> None:
    """List past games, or print game NUMBER as a table script."""
    with records(data_dir) as database:
        if number:
            with as_bad_input():
                click.echo(as_script(whole_game(database, number)), nl=False)
        elif games := past_games(database):
            print_table(("Number", "Started", "Game", "Players", "Outcome"), map(_row, games[::-1]))
        else:
            click.echo("No games have been played yet.")


def _row(game: PastGame) -> tuple[object, ...]:
    words = language(ENGLISH, installed())
    players = ", ".join(player(game, seat, words) for seat in game.state.seats)
    return game.number, game.started, game.state.game_name, players, outcome(game, words)


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@data_dir_option
def backup_command(file: Path, data_dir: Path | None) -> None:
    """Save the tags, games, children's records, settings, recordings and decks in one zip FILE."""
    back_up(real_data_dir(data_dir), file, installed())
    click.echo(f"Wrote {file}. Keep it somewhere other than the barn.")


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
def restore_command(file: Path, data_dir: Path | None) -> None:
    """Put the barn back as it was when the backup FILE was made."""
    folder = real_data_dir(data_dir)
    held, kept = restore(folder, file, str(file), installed())
    children = ", ".join(held.children) or "none"
    click.echo(f"Restored the backup of {held.made:%Y-%m-%d}. Children: {children}.")
    command = shlex.join(["uno-moo", "restore", str(kept), "--data-dir", str(folder)])
    click.echo(f"What the barn held before is kept. To put that back, run: {command}")
