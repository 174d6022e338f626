"""`uno-moo decks`: a therapist's own pictures and targets."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from firmware.assembly.installed import installed
from firmware.cli.options import data_dir_option, in_english, real_data_dir, says_yes, yes_option
from firmware.cli.output import print_table
from firmware.decks.card_list import deck_name
from firmware.errors import Failure, failing
from firmware.files.data_folder import DECKS
from firmware.messages.languages import ENGLISH
from firmware.speech.language import language
from firmware.store.folder import hand_over
from firmware.store.opening import AT_ONCE, opened
from firmware.therapy.own_decks.bundle import is_a_sheet
from firmware.therapy.own_decks.changes import changing
from firmware.therapy.own_decks.shelf import Shelf


@click.group("decks", invoke_without_command=True)
@data_dir_option
@click.pass_context
def decks_command(context: click.Context, data_dir: Path | None) -> None:
    """List the decks: the barn's own, and those that you have added."""
    if context.invoked_subcommand:
        return
    catalogue = installed().with_decks_in(folder := real_data_dir(data_dir))
    rows = []
    for name, deck in catalogue.decks.items():
        subjects = ", ".join(map(deck.word, deck.game.suits))
        targets = ", ".join(map(deck.word, deck.game.pictures))
        called = deck.title if deck.title != name else ""
        rows.append((name, len(deck.game.box), subjects, targets, called))
    print_table(("Deck", "Pieces", "Subjects", "Targets", "Called"), rows)
    shelf = Shelf(folder, catalogue)
    for name, _, fault in map(shelf.listing, shelf.names):
        if fault:
            click.echo(f"{name} cannot be played yet. {language(ENGLISH, catalogue).why(fault)}")


@decks_command.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--name", metavar="NAME", help="[default: that of the folder or the zip]")
@yes_option
@data_dir_option
def add(path: Path, name: str | None, yes: bool, data_dir: Path | None) -> None:
    """Add the deck in PATH: a folder or a zip of pictures, with a sheet that lists them."""
    source = path.resolve()
    own = source.parent if is_a_sheet(source) else source
    title = (own.stem if own.is_file() else own.name) if name is None else name
    with in_english(str(path)):
        name = deck_name(title)
    with _shelf(name, data_dir, str(path)) as shelf:
        if name in shelf.names and not yes:
            _ask(f"There is a deck called {name} already. Replace it?")
        cards = shelf.add(title, source)
    # A backup is made only of a folder that has a barn's records.
    with opened(folder := real_data_dir(data_dir), installed(), checks=AT_ONCE, create=True):
        hand_over(folder / DECKS, folder)
    count = sum(card.copies for card in cards)
    click.echo(f"Added {name}, with {count} cards. Print it with `uno-moo print --game {name}`.")
    if silent := sum(not card.sound for card in cards):
        click.echo(f"Sentences with no sound: {silent}. A phone shows those for you to read out.")


@decks_command.command()
@click.argument("name")
@yes_option
@data_dir_option
def remove(name: str, yes: bool, data_dir: Path | None) -> None:
    """Remove a deck that you have added. The children's results stay."""
    with in_english():
        name = deck_name(name)
    with _shelf(name, data_dir) as shelf:
        shelf.folder_of(name)
        if not yes:
            _ask(f"Remove {name}, with its pictures and sounds? The results are kept.")
        shelf.remove(name)
    click.echo(f"Removed {name}. The results are still in the report.")


@contextmanager
def _shelf(deck: str, data_dir: Path | None, where: str = "") -> Iterator[Shelf]:
    folder = real_data_dir(data_dir)
    with (
        failing(f"change {folder / DECKS}"),
        in_english(where),
        changing(deck, folder, installed()) as shelf,
    ):
        yield shelf


def _ask(question: str) -> None:
    if not says_yes(question):
        raise Failure("nothing was changed; answer y, or give --yes")
