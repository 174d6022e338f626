"""Cards on pages, nine to a sheet, with cut marks."""

import io
import logging
import shutil
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

import pikepdf
from fpdf import FPDF

from engine import Game, Piece
from firmware.errors import Refused
from firmware.jobs.progress import counted
from firmware.printing import faces
from firmware.printing.faces import Label
from firmware.printing.font import font_in, words_it_lacks
from firmware.speech.language import Language

# In millimetres. Three rows leave a printable margin on the shorter Letter page too.
WIDTH, HEIGHT, ACROSS = 60, 86, 3
SCALE = WIDTH / faces.WIDTH

POINTS = 72 / 25.4
OUR_FONT = "noto"
A_SHEET = ACROSS**2
# fpdf2 holds a whole document in memory, several times over.
PHOTOS_AT_ONCE = 2 * A_SHEET

# A drawing, or a photo.
_Layer = tuple[str, Path | None]
_Placed = tuple[Sequence[_Layer], pikepdf.Rectangle]


def cards_of(game: Game) -> list[Piece | None]:
    """The cards in the order of tagging. None is a blank, which only the whole deck has."""
    return [p if p in game.to_tag else None for p in (game.to_tag if game.targets else game.box)]


def write_sheets(
    file: IO[bytes],
    pieces: Sequence[Piece | None],
    paper: str,
    language: Language,
    *,
    words: bool,
    work: Path,
) -> None:
    """The words are set in one document, and the art is laid under them. `work` is a folder."""
    deck = language.catalogue.pieces[next(filter(None, pieces))]
    pdf = FPDF(format=paper)
    pdf.set_title(language.text("card-document", game=language.deck_title(deck.game.name)))
    if deck.added:
        _add_our_font(pdf)
    left, top = (pdf.w - ACROSS * WIDTH) / 2, (pdf.h - ACROSS * HEIGHT) / 2
    placed = []
    for number, piece in enumerate(pieces):
        row, column = divmod(number % A_SHEET, ACROSS)
        if row == column == 0:
            pdf.add_page()
            _cut_marks(pdf, left, top)
        card = faces.card(piece, language, words=words)
        x, y = left + column * WIDTH, top + row * HEIGHT
        for label in card.labels:
            write(pdf, label, x, y, SCALE)
        edges = x, pdf.h - y - HEIGHT, x + WIDTH, pdf.h - y
        layers = (card.frame, None), (card.drawing, card.photo)
        placed.append((layers, pikepdf.Rectangle(*(POINTS * edge for edge in edges))))
    pdf.output(labels := str(work / "labels.pdf"))
    each, size = counted(placed), PHOTOS_AT_ONCE if deck.added else len(placed)
    batches = [str(work / f"{first}.pdf") for first in range(0, len(placed), size)]
    for path in batches:
        _draw_sheets(islice(each, size), (pdf.w_pt, pdf.h_pt), path)
    # A job streams each photo from its file, where copying pages would hold them all.
    art, whole = str(work / "art.pdf"), work / "sheets.pdf"
    pikepdf.Job(["qpdf", "--empty", "--pages", *batches, "--", art]).run()
    pikepdf.Job(["qpdf", labels, "--underlay", art, "--", str(whole)]).run()
    with whole.open("rb") as saved:
        shutil.copyfileobj(saved, file)


def _draw_sheets(cards: Iterable[_Placed], paper: tuple[float, float], path: str) -> None:
    """Drawing is slow, so each frame and picture is drawn once, on a page of its own."""
    pdf, placed = FPDF(format=(WIDTH, HEIGHT)), []
    drawn: list[_Layer] = []
    for layers, place in cards:
        placed.append((layers, place))
        for layer in (layer for layer in layers if layer not in drawn):
            drawn.append(layer)
            _draw(pdf, *layer)
    pdf.output(path)
    with pikepdf.open(path, allow_overwriting_input=True) as art:
        forms = dict(zip(drawn, (page.as_form_xobject() for page in art.pages), strict=True))
        del art.pages[:]
        for number, (layers, place) in enumerate(placed):
            if number % A_SHEET == 0:
                art.add_blank_page(page_size=paper)
            for layer in layers:
                art.pages[-1].add_overlay(forms[layer], place, push_stack=False)
        art.save()


def _draw(pdf: FPDF, drawing: str, photo: Path | None) -> None:
    pdf.add_page()
    if drawing:
        svg = faces.document(drawing, faces.WIDTH, faces.HEIGHT)
        pdf.image(io.BytesIO(svg.encode()), 0, 0, WIDTH, HEIGHT)
    if photo:
        left, top, *size = (SCALE * length for length in faces.PANEL)
        pdf.image(photo, left, top, size[0], size[1], keep_aspect_ratio=True)


def _cut_marks(pdf: FPDF, left: float, top: float) -> None:
    """Cards touch, so that one cut serves two. The marks stand outside them."""
    right, bottom = pdf.w - left, pdf.h - top
    pdf.set_line_width(0.2)
    for n in range(ACROSS + 1):
        x, y = left + n * WIDTH, top + n * HEIGHT
        for edge_x, edge_y, near, far in ((left, top, -1, -6), (right, bottom, 1, 6)):
            pdf.line(x, edge_y + near, x, edge_y + far)
            pdf.line(edge_x + near, y, edge_x + far, y)


def write(pdf: FPDF, label: Label, x: float, y: float, scale: float = 1) -> None:
    """The label is placed from x and y, and `scale` turns its units into millimetres."""
    size = label.size * scale * POINTS
    # A PDF's own fonts have only western European letters.
    if any(ord(letter) > 255 for letter in label.text):
        if lacking := words_it_lacks(label.text):
            raise Refused("deck-cannot-print", word=" ".join(lacking))
        _add_our_font(pdf)
    family = OUR_FONT if OUR_FONT in pdf.fonts else "helvetica"
    pdf.set_font(family, "B" if label.bold else "", size)
    if (width := pdf.get_string_width(label.text)) > label.room * scale:
        pdf.set_font_size(size * label.room * scale / width)
    pdf.set_text_color(label.colour)
    start = x + label.x * scale - pdf.get_string_width(label.text) / 2
    pdf.text(start, y + label.y * scale, label.text)


def _add_our_font(pdf: FPDF) -> None:
    if OUR_FONT not in pdf.fonts:
        # It would warn of a table in the font that no PDF needs.
        logging.getLogger("fontTools.subset").setLevel(logging.ERROR)
        with TemporaryDirectory() as work:
            for style in ("", "B"):
                pdf.add_font(OUR_FONT, style, font_in(Path(work), bold=bool(style)))
