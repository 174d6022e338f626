"""Cards on pages, nine to a sheet, with cut marks."""

import io
from collections.abc import Sequence
from functools import cache
from unicodedata import bidirectional, category

from fontTools.ttLib import TTFont
from fpdf import FPDF

from engine.games import Game
from engine.pieces import Piece
from firmware.errors import Refused
from firmware.files import font_file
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
    return [p if p in game.to_tag else None for p in (game.to_tag if game.targets else game.box)]


def sheets(pieces: Sequence[Piece | None], paper: str, language: Language, *, words: bool) -> bytes:
    pdf = FPDF(format=paper)
    game = language.catalogue.game_of(next(filter(None, pieces)))
    pdf.set_title(language.text("card-document", game=language.deck_title(game.name)))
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
    if card.photo:
        left, top, *size = (SCALE * length for length in faces.PANEL)
        pdf.image(card.photo, x + left, y + top, size[0], size[1], keep_aspect_ratio=True)
    for label in card.labels:
        write(pdf, label, x, y, SCALE)


def write(pdf: FPDF, label: Label, x: float, y: float, scale: float = 1) -> None:
    """The label is placed from x and y, and `scale` turns its units into millimetres."""
    size = label.size * scale * POINTS
    if all(ord(letter) < 256 for letter in label.text):
        pdf.set_font("helvetica", "B" if label.bold else "", size)
    else:
        # A PDF's own fonts have only western European letters.
        if lacking := [word for word in label.text.split() if not all(map(_can_print, word))]:
            raise Refused("deck-cannot-print", word=" ".join(lacking))
        if "freesans" not in pdf.fonts:
            pdf.add_font("freesans", fname=font_file())
        pdf.set_font("freesans", "", size)
    if (width := pdf.get_string_width(label.text)) > label.room * scale:
        pdf.set_font_size(size * label.room * scale / width)
    pdf.set_text_color(label.colour)
    start = x + label.x * scale - pdf.get_string_width(label.text) / 2
    pdf.text(start, y + label.y * scale, label.text)


def _can_print(letter: str) -> bool:
    """Letters are set one by one from the left, which would garble a script that needs more."""
    needs_more = bidirectional(letter) in ("R", "AL") or category(letter) in ("Mc", "Mn")
    return ord(letter) in _letters() and not needs_more


@cache
def _letters() -> frozenset[int]:
    with TTFont(font_file()) as font:
        drawn = font["glyf"]
        return frozenset(
            c for c, name in font.getBestCmap().items() if drawn[name].numberOfContours
        )
