"""Draws the doorstep at full size, to be cut from cardboard."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from fpdf import FPDF

from firmware.printing.barn import paint
from firmware.printing.barn.paint import Patch, box, disc
from tools.doorstep.openscad import BOARDS, FOLDER, echoed

# In millimetres: Letter's length and A4's width, so that it prints unscaled on either.
WIDTH, HEIGHT, MARGIN = 279, 210, 12
TOP = 30
RULER = 100
STEPS = (
    "Glue all four sheets to corrugated card 3 mm thick, and cut along the solid lines. The RC522 "
    "goes underneath, with its pins to the front, so prick its red corners through with a pin. "
    "Pierce the small dots only for a speaker (at the back) or seat lights (at the front) inside.",
    "Dashed lines show where parts go. The Pi has its microSD card where its name is, and its "
    "sockets to the left. The walls stand on the floor, outside the dashed border. Use no staples "
    "or foil.",
    "Make the small vents with a skewer. The lantern's wires leave by the notch.",
    "The side walls go between the front and the back, with the opening at the bottom. Card can be "
    "torn open, so tape every seam, and stay with the children who play. This has not been built.",
)


class Mark(NamedTuple):
    cut: bool
    shape: str
    centre: list[float]
    size: list[float]
    label: str


class Piece(NamedTuple):
    name: str
    size: list[float]
    marks: list[Mark]


def pages(board: str) -> list[list[Piece]]:
    return [
        [Piece(name, size, [Mark(*mark) for mark in marks]) for name, size, marks in page]
        for page in echoed(FOLDER / "template.scad", pi=board)
    ]


def template() -> bytes:
    pdf = FPDF(format=(WIDTH, HEIGHT))
    # A fixed date keeps the file the same from one run to the next.
    pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))
    pdf.set_title("UNO Moo barn: cardboard doorstep")
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    for board, name in BOARDS.items():
        for number, (pieces, step) in enumerate(zip(pages(board), STEPS, strict=True), 1):
            pdf.add_page()
            _heading(pdf, f"Doorstep for a {name}: sheet {number} of {len(STEPS)}", step)
            top: float = TOP
            for piece in pieces:
                _piece(pdf, piece, top)
                top += piece.size[1] + 3
            _ruler(pdf)
    return bytes(pdf.output())


def _heading(pdf: FPDF, title: str, step: str) -> None:
    pdf.set_font("helvetica", "B", 12)
    pdf.text(MARGIN, 15, title)
    pdf.set_font("helvetica", "", 9)
    pdf.set_xy(MARGIN, 17.5)
    pdf.multi_cell(WIDTH - 2 * MARGIN, 4, step, align="L")


def _piece(pdf: FPDF, piece: Piece, top: float) -> None:
    width, height = piece.size
    with pdf.rect_clip(MARGIN, top, width, height):
        for colour, outline in _paintwork(piece):
            pdf.set_fill_color(colour)
            pdf.polygon([(MARGIN + x, top + height - y) for x, y in outline], style="F")
    _pen(pdf, cut=True)
    pdf.rect(MARGIN, top, width, height)
    pdf.set_font("helvetica", "", 9)
    pdf.set_xy(MARGIN + width + 3, top)
    size = f"{width:.0f} \N{MULTIPLICATION SIGN} {height:.0f} mm"
    pdf.multi_cell(40, 4, f"{piece.name}\n{size}", align="L")
    pdf.set_font("helvetica", "", 7)
    # A child sees the top, so its marks are part of its picture.
    for mark in () if piece.name.startswith("Top") else piece.marks:
        (x, y), (across, up) = mark.centre, mark.size
        # The model's y runs up the page, and the PDF's runs down.
        left, upper = MARGIN + x - across / 2, top + height - y - up / 2
        _pen(pdf, cut=mark.cut)
        (pdf.ellipse if mark.shape == "circle" else pdf.rect)(left, upper, across, up)
        # A label goes inside a box that has room for it, and else above its shape.
        length = pdf.get_string_width(mark.label)
        inside = mark.shape == "box" and not mark.cut and length + 4 < across
        pdf.text(MARGIN + x - length / 2, upper + (4 if inside else -1), mark.label)


def _paintwork(piece: Piece) -> Iterator[Patch]:
    width, height = piece.size
    if piece.name.startswith("Floor"):
        return
    yield Patch(
        paint.GRASS if piece.name.startswith("Top") else paint.WOOD, box(0, 0, width, height)
    )
    for mark in piece.marks if piece.name.startswith("Top") else ():
        (x, y), (across, up) = mark.centre, mark.size
        if mark.label == "RC522's loop":
            yield from paint.ring(x, y, 64)
            yield from (part for at in (-50, -66) for part in paint.flower(x + at, y + at + 40))
        elif mark.label == "Button":
            yield from (*paint.moo_face(x, y), Patch("#000000", disc(x, y, across)))
        elif mark.label == "RC522":
            corners = box(x - across / 2, y - up / 2, x + across / 2, y + up / 2)
            yield from (Patch(paint.RED, disc(*corner, 1.6)) for corner in corners)
        elif mark.shape == "circle" and across <= 5:
            yield Patch(paint.INK, disc(x, y, 1))


def _pen(pdf: FPDF, *, cut: bool) -> None:
    pdf.set_line_width(0.35 if cut else 0.15)
    pdf.set_dash_pattern(*(() if cut else (1.5, 1)))


def _ruler(pdf: FPDF) -> None:
    y = HEIGHT - MARGIN
    _pen(pdf, cut=True)
    pdf.line(MARGIN, y, MARGIN + RULER, y)
    for x in range(MARGIN, MARGIN + RULER + 1, 10):
        pdf.line(x, y, x, y - 2.5)
    pdf.set_font("helvetica", "", 9)
    words = f"Print at actual size, on A4 or Letter. This line must measure {RULER} mm."
    pdf.text(MARGIN + RULER + 4, y, words)
