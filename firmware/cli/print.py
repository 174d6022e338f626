"""`uno-moo print`"""

from collections.abc import Sequence
from pathlib import Path

import click

from engine import HouseRules, Piece
from engine.games import Game, plain
from firmware.cli import options
from firmware.decks.catalogue import Catalogue
from firmware.decks.rules_and_targets import house_rules
from firmware.errors import BadInput, as_bad_input
from firmware.files import STDIN
from firmware.files.drafts import draft_in
from firmware.messages.tokens import is_a_token
from firmware.printing.faces import PAPERS
from firmware.printing.figures import figure_sheets
from firmware.printing.sheets import cards_of, write_sheets
from firmware.printing.token_sheet import token_sheet
from firmware.printing.yard import yard_sheet
from firmware.speech.language import language as language_of


@click.command("print")
@click.argument("names", metavar="[PIECE]...", nargs=-1)
@options.game_option
@click.option(
    "--output",
    "-o",
    type=options.output_file,
    help="[default: cards.pdf, figures.pdf, tokens.pdf, yard.pdf or barn.pdf]",
)
@click.option("--paper", type=click.Choice(PAPERS, False), default=PAPERS[0], show_default=True)
@click.option("--words/--no-words", default=True, help="With the sentences, or pictures alone.")
@click.option("--draw-four", is_flag=True, help="Print the four blanks as wild draw fours.")
@click.option("--targets", metavar="A,B", help="Only the cards for these targets: under,on.")
@click.option("--dogs", is_flag=True, help="With the figures, print the dogs too.")
@click.option("--tokens", is_flag=True, help="Print the tokens and pots of paint instead.")
@click.option("--yard", is_flag=True, help="Print the farmyard instead, to glue on a box's lid.")
@click.option("--barn", is_flag=True, help="Print the barn instead; -o barn.svg is for a laser.")
@options.language_option
@options.data_dir_option
def print_command(
    names: tuple[str, ...],
    game_name: str | None,
    output: Path | None,
    paper: str,
    words: bool,
    draw_four: bool,
    targets: str | None,
    dogs: bool,
    tokens: bool,
    yard: bool,
    barn: bool,
    language: str | None,
    data_dir: Path | None,
) -> None:
    """Write the Preposition UNO deck as a PDF, or only some cards: "cat under" "wild 2".

    --game names another deck. With --game moo it writes stand-up figures, such as "red cow".
    """
    wording = language_of(language, catalogue := options.decks_in(data_dir))
    with as_bad_input("--game"):
        game = catalogue.game(plain(game_name)) if game_name else None
    chose_pieces = names or game or draw_four or dogs or targets is not None
    if yard:
        if chose_pieces or tokens or barn:
            raise BadInput("--yard prints only the farmyard, so it takes nothing else to print")
        pdf, output = yard_sheet(paper, wording), output or Path("yard.pdf")
    elif barn:
        from firmware.printing.barn.sheets import barn_cuts, barn_sheets

        if chose_pieces or tokens:
            raise BadInput("--barn prints only the barn, so it takes no pieces, tokens or game")
        output = output or Path("barn.pdf")
        if output.suffix.lower() == ".svg":
            options.write_output(output, barn_cuts(wording))
            click.echo(f"Wrote {output}, in millimetres. Cut it from a sheet 3 mm thick.")
            return
        pdf = barn_sheets(paper, wording)
    elif tokens:
        if chose_pieces:
            raise BadInput("--tokens prints only the tokens, so it takes no pieces and no game")
        pdf, output = token_sheet(paper, wording, words=words), output or Path("tokens.pdf")
    elif game and not game.is_of_cards:
        if draw_four or targets is not None:
            raise BadInput(f"--draw-four and --targets are for cards, and {game.name} has none")
        figures = _figures(game.under(HouseRules(dogs=dogs)), names, catalogue)
        pdf = figure_sheets(figures, paper, wording, words=words)
        output = output or Path("figures.pdf")
    else:
        if dogs:
            raise BadInput("--dogs is for the figures: give --game too, as in --game moo")
        cards = _cards(catalogue, game, names, targets, draw_four=draw_four)
        output, pdf = output or Path("cards.pdf"), b""
        beside = options.real_data_dir(data_dir) if output == STDIN else output.parent
        with options.in_english(), options.output_to(output) as file, draft_in(beside) as work:
            write_sheets(file, cards, paper, wording, words=words, work=work)
    if pdf:
        options.write_output(output, pdf)
    click.echo(f"Wrote {output}. Print it at actual size.", err=output == STDIN)


def _cards(
    catalogue: Catalogue,
    game: Game | None,
    names: Sequence[str],
    targets: str | None,
    *,
    draw_four: bool,
) -> Sequence[Piece | None]:
    if names and targets is not None:
        raise BadInput("give either --targets or the names of cards, not both")
    with as_bad_input("--targets"):
        chosen = () if targets is None else house_rules({"targets": targets}, catalogue).targets
    named = sorted({_card(name, catalogue) for name in names}, key=list(catalogue.pieces).index)
    game = game or catalogue.cards_for(chosen)
    if lacking := [target for target in chosen if target not in game.teaches]:
        raise BadInput(f"--targets: {game.name} has no {lacking[0]!r}; print one deck at a time")
    return named or cards_of(game.under(HouseRules(draw_four=draw_four, targets=chosen)))


def _card(name: str, catalogue: Catalogue) -> Piece:
    with as_bad_input():
        piece = catalogue.piece(name)
    if is_a_token(piece):
        raise BadInput(f"{piece} is printed with the others, by --tokens")
    if not catalogue.game_of(piece).is_of_cards:
        raise BadInput(f"{piece} is a figure, and only cards are printed")
    return piece


def _figures(game: Game, names: Sequence[str], catalogue: Catalogue) -> Sequence[Piece]:
    """The pieces are in the order of tagging."""
    with as_bad_input():
        named = list(map(catalogue.piece, names))
    for piece in named:
        if piece not in game.box:
            raise BadInput(f"{piece} is not a {game.noun} of {game.name}")
    return [piece for piece in game.box if piece in named] or game.pieces
