"""Stand-up figures, four to a sheet.

Each is a strip of flap, face, face and flap. The faces lean together, and the flaps are glued one
over the other to make the base, with the sticker between them.
"""

import io
from collections.abc import Sequence

from fpdf import FPDF

from engine.pieces import Piece
from firmware.printing.faces import INK, Label
from firmware.printing.sheets import write
from firmware.speech.language import Language

# In millimetres. Every panel is wider and longer than the 31.7 mm mouth of the small-parts
# cylinder, so a figure does not go in even when it is squashed flat.
WIDTH, BASE, FACE = 45, 40, 55
LENGTH = 2 * (BASE + FACE)
STICKER = 25
ACROSS = 4
TOP, RULER = 52, 100


def figure_sheets(pieces: Sequence[Piece], paper: str, language: Language, *, words: bool) -> bytes:
    deck = language.catalogue.pieces[pieces[0]]
    pdf = new_pdf(language.text("figure-document", game=deck.game.name), paper)
    left = (pdf.w - ACROSS * WIDTH) / 2
    for number, piece in enumerate(pieces):
        if number % ACROSS == 0:
            pdf.add_page()
            instructions(pdf, language, "figure-steps", ruler_at=TOP + LENGTH + 12)
        x = left + number % ACROSS * WIDTH
        name = language.name_of(piece)
        _flaps(pdf, x, name if piece.copy == 1 else f"{name} {piece.copy}", language)
        # The face above the ridge is printed upside down, to stand upright once it is folded.
        for angle in (0, 180):
            with pdf.rotation(angle, x + WIDTH / 2, TOP + LENGTH / 2):
                _face(pdf, x, deck.picture(piece.face), name if words else "")
        _lines(pdf, x)
    return bytes(pdf.output())


def new_pdf(title: str, paper: str, orientation: str = "portrait") -> FPDF:
    pdf = FPDF(orientation, format=paper)
    pdf.set_title(title)
    pdf.set_auto_page_break(False)
    return pdf


def instructions(pdf: FPDF, language: Language, steps: str, ruler_at: float) -> None:
    for number, line in enumerate(language.text(steps).splitlines()):
        centred(pdf, line, pdf.w / 2, 18 + 6 * number, 3.6, ACROSS * WIDTH)
    left, y = (pdf.w - RULER) / 2, ruler_at
    pdf.set_line_width(0.2)
    pdf.line(left, y, left + RULER, y)
    for x in (left, left + RULER):
        pdf.line(x, y - 1.5, x, y + 1.5)
    centred(pdf, language.text("figure-scale", length=RULER), pdf.w / 2, y + 6, 3, ACROSS * WIDTH)


def _flaps(pdf: FPDF, x: float, name: str, language: Language) -> None:
    middle = x + WIDTH / 2
    # It is a patch and no line, which somebody would cut along.
    with pdf.local_context(fill_color="#e4e0dc"):
        pdf.ellipse(middle - STICKER / 2, TOP + (BASE - STICKER) / 2, STICKER, STICKER, "F")
    centred(pdf, language.text("figure-sticker"), middle, TOP + BASE / 2 + 1, 3, STICKER - 3)
    centred(pdf, name, middle, TOP + LENGTH - BASE / 2, 3.6)
    centred(pdf, language.text("figure-underside"), middle, TOP + LENGTH - BASE / 2 + 5, 2.6)


def _face(pdf: FPDF, x: float, picture: str | None, name: str) -> None:
    ridge = TOP + LENGTH / 2
    if picture:
        svg = io.BytesIO(picture.encode())
        pdf.image(svg, x + 2, ridge + 2, WIDTH - 4, FACE - 9, keep_aspect_ratio=True)
    centred(pdf, name, x + WIDTH / 2, ridge + FACE - 2.5, 3.6)


def _lines(pdf: FPDF, x: float) -> None:
    pdf.set_line_width(0.2)
    pdf.rect(x, TOP, WIDTH, LENGTH)
    with pdf.local_context():
        pdf.set_dash_pattern(1.5, 1.5)
        for fold in (BASE, BASE + FACE, BASE + 2 * FACE):
            pdf.line(x, TOP + fold, x + WIDTH, TOP + fold)


def centred(pdf: FPDF, text: str, x: float, y: float, size: float, room: float = WIDTH - 4) -> None:
    write(pdf, Label(text, x, y, size, room=room, colour=INK, bold=False), 0, 0)
