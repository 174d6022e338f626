"""Cards on pages, nine to a sheet, with cut marks."""

import io
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from fpdf import FPDF

from engine.games import Game
from engine.pieces import Piece
from firmware.printing import faces
from firmware.printing.faces import Label
from firmware.speech.language import Language

PAPERS = ("a4", "letter")
# In millimetres. Three rows leave a printable margin on the shorter Letter page too.
WIDTH, HEIGHT, ACROSS = 60, 86, 3
SCALE = WIDTH / faces.WIDTH

POINTS = 72 / 25.4


def cards_of(game: Game) -> list[Piece | None]:
    """The cards in the order of tagging. None is a blank, which only the whole deck has."""
    return [p if p in game.pieces else None for p in (game.pieces if game.targets else game.box)]


def sheets(pieces: Sequence[Piece | None], paper: str, language: Language, *, words: bool) -> bytes:
    pdf = FPDF(format=paper)
    game = language.catalogue.game_of(next(filter(None, pieces)))
    pdf.set_title(language.text("card-document", game=game.name))
    pdf.set_auto_page_break(False)
    left, top = (pdf.w - ACROSS * WIDTH) / 2, (pdf.h - ACROSS * HEIGHT) / 2
    for number, piece in enumerate(pieces):
        row, column = divmod(number % ACROSS**2, ACROSS)
        if row == column == 0:
            pdf.add_page()
            _cut_marks(pdf, left, top)
        card = faces.card(piece, language, words=words)
        _draw(pdf, card, left + column * WIDTH, top + row * HEIGHT)
    return bytes(pdf.output())


def _cut_marks(pdf: FPDF, left: float, top: float) -> None:
    """Cards touch, so that one cut serves two. The marks stand outside them."""
    right, bottom = pdf.w - left, pdf.h - top
    pdf.set_line_width(0.2)
    for n in range(ACROSS + 1):
        x, y = left + n * WIDTH, top + n * HEIGHT
        for near, far in ((-1, -6), (1, 6)):
            edge_x, edge_y = (left, top) if near < 0 else (right, bottom)
            pdf.line(x, edge_y + near, x, edge_y + far)
            pdf.line(edge_x + near, y, edge_x + far, y)


def _draw(pdf: FPDF, card: faces.Card, x: float, y: float) -> None:
    picture = faces.document(card.art, faces.WIDTH, faces.HEIGHT)
    pdf.image(io.BytesIO(picture.encode()), x, y, WIDTH, HEIGHT)
    for label in card.labels:
        write(pdf, label, x, y, SCALE)


def write(pdf: FPDF, label: Label, x: float, y: float, scale: float = 1) -> None:
    """The label is placed from x and y, and `scale` turns its units into millimetres."""
    size = label.size * scale * POINTS
    if all(ord(letter) < 256 for letter in label.text):
        pdf.set_font("helvetica", "B" if label.bold else "", size)
    else:
        # A PDF's own fonts have only western European letters. pygame brings one with more.
        if "freesans" not in pdf.fonts and (pygame := find_spec("pygame")) and pygame.origin:
            pdf.add_font("freesans", fname=Path(pygame.origin).with_name("freesansbold.ttf"))
        pdf.set_font("freesans", "", size)
    if (width := pdf.get_string_width(label.text)) > label.room * scale:
        pdf.set_font_size(size * label.room * scale / width)
    pdf.set_text_color(label.colour)
    start = x + label.x * scale - pdf.get_string_width(label.text) / 2
    pdf.text(start, y + label.y * scale, label.text)
