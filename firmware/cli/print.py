"""`uno-moo print`"""

from collections.abc import Sequence
from pathlib import Path

import click

from engine.games import GAMES, Game, all_pieces, game_of, piece_named
from engine.house_rules import HouseRules
from engine.pieces import Piece
from firmware.cli.options import language_option, output_file, write_output
from firmware.errors import BadInput, as_bad_input
from firmware.game_options import house_rules
from firmware.printing.figures import figure_sheets
from firmware.printing.sheets import PAPERS, deck, sheets
from firmware.reports.wording import language_or_english


@click.command("print")
@click.argument("names", metavar="[PIECE]...", nargs=-1)
@click.option("--game", type=click.Choice(list(GAMES), False), help="Whose pieces to print.")
@click.option("--output", "-o", type=output_file, help="[default: cards.pdf, or figures.pdf]")
@click.option("--paper", type=click.Choice(PAPERS, False), default=PAPERS[0], show_default=True)
@click.option("--words/--no-words", default=True, help="With the sentences, or pictures alone.")
@click.option("--draw-four", is_flag=True, help="Print the four blanks as wild draw fours.")
@click.option("--targets", metavar="A,B", help="Only the deck for these prepositions: under,on.")
@click.option("--dogs", is_flag=True, help="With the figures, print the dogs too.")
@language_option
def command(
    names: tuple[str, ...],
    game: str | None,
    output: Path | None,
    paper: str,
    words: bool,
    draw_four: bool,
    targets: str | None,
    dogs: bool,
    language: str | None,
) -> None:
    """Write the Preposition UNO deck as a PDF, or only some cards: "cat under" "wild 2".

    With --game moo, write stand-up figures instead: all of them, or some, such as "red cow".
    """
    wording = language_or_english(language)
    if game and not GAMES[game].pictures:
        if draw_four or targets is not None:
            raise BadInput(f"--draw-four and --targets are for cards, and {game} has none")
        figures = _figures(GAMES[game].under(HouseRules(dogs=dogs)), names)
        pdf = figure_sheets(figures, paper, wording, words=words)
        output = output or Path("figures.pdf")
    else:
        if dogs:
            raise BadInput("--dogs is for the figures: give --game too, as in --game moo")
        pdf = sheets(_cards(names, targets, draw_four=draw_four), paper, wording, words=words)
        output = output or Path("cards.pdf")
    write_output(output, pdf)
    click.echo(f"Wrote {output}. Print it at actual size.", err=output == Path("-"))


def _cards(names: Sequence[str], targets: str | None, *, draw_four: bool) -> Sequence[Piece | None]:
    if names and targets is not None:
        raise BadInput("give either --targets or the names of cards, not both")
    with as_bad_input("--targets"):
        chosen = () if targets is None else house_rules({"targets": targets}).targets
    named = sorted(set(map(_card, names)), key=all_pieces().index)
    return named or deck(draw_four=draw_four, targets=chosen)


def _card(name: str) -> Piece:
    with as_bad_input():
        piece = piece_named(name)
    if not game_of(piece).pictures:
        raise BadInput(f"{piece} is a figure, and only cards are printed")
    return piece


def _figures(game: Game, names: Sequence[str]) -> Sequence[Piece]:
    """In the order of tagging."""
    with as_bad_input():
        named = list(map(piece_named, names))
    for piece in named:
        if piece not in game.box:
            raise BadInput(f"{piece} is not a {game.noun} of {game.name}")
    return [piece for piece in game.box if piece in named] or game.pieces
