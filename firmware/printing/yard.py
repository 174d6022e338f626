"""The farmyard: one sheet that makes the lid of any small card box into a barn's door.

Lengths are millimetres from the middle of the picture, with y running up.
"""

from collections.abc import Iterator

from firmware.printing.barn import paint
from firmware.printing.barn.paint import Patch, box, disc
from firmware.printing.figures import centred, instructions, new_pdf
from firmware.speech.language import Language

# The grass is larger than most lids. All that matters lies within 150 by 120.
GRASS = 190, 170
RING, RING_ACROSS = (-38, 10), 64
BUTTON, BUTTON_HOLE = (42, -22), 30
LIGHT, LIGHT_HOLE = (42, 37), 5
# The RC522's board, whose loop is the 40 mm at the end away from its pins.
READER = box(RING[0] - 20, RING[1] - 40, RING[0] + 20, RING[1] + 20)
MIDDLE_AT = 142


def yard_sheet(paper: str, language: Language) -> bytes:
    pdf = new_pdf(language.text("yard-document"), paper)
    pdf.add_page()
    instructions(pdf, language, "yard-steps", ruler_at=MIDDLE_AT + GRASS[1] / 2 + 24)
    middle = pdf.w / 2
    for colour, outline in _picture():
        pdf.set_fill_color(colour)
        pdf.polygon([(middle + x, MIDDLE_AT - y) for x, y in outline], style="F")
    # The words for the builder stand on the edges, and go when the sheet is trimmed.
    above, below = MIDDLE_AT - GRASS[1] / 2 - 4, MIDDLE_AT + GRASS[1] / 2 + 8
    centred(pdf, language.text("yard-loop"), middle + RING[0], above, 3.4, 110)
    centred(pdf, language.text("yard-pins"), middle + RING[0], below, 3.4, 70)
    centred(pdf, language.text("yard-button"), middle + BUTTON[0], below, 3.4, 70)
    return bytes(pdf.output())


def _picture() -> Iterator[Patch]:
    half_wide, half_high = GRASS[0] / 2, GRASS[1] / 2
    yield Patch(paint.GRASS, box(-half_wide, -half_high, half_wide, half_high))
    yield from paint.fence(-half_wide, half_wide, bottom=half_high - 40)
    yield from _little_barn(*LIGHT)
    for x, y in ((-80, -20), (-66, -44), (-8, -40), (-84, 30), (86, 14), (-30, -68), (76, -66)):
        yield from paint.flower(x, y)
    yield from paint.ring(*RING, RING_ACROSS)
    yield from paint.moo_face(*BUTTON)
    yield Patch("#000000", disc(*BUTTON, BUTTON_HOLE))
    yield from (Patch(paint.RED, disc(x, y, 1.6)) for x, y in READER)
    for x, edge in ((RING[0], half_high), (RING[0], -half_high), (BUTTON[0], -half_high)):
        out = 3 if edge > 0 else -3
        yield Patch(paint.INK, [(x - 2, edge + out), (x + 2, edge + out), (x, edge)])


def _little_barn(x: float, y: float) -> Iterator[Patch]:
    """The light shines out of its loft window."""
    wall = [(-19, -24), (19, -24), (19, 0), (13, 9), (0, 14), (-13, 9), (-19, 0)]
    yield Patch(paint.CREAM, [(x + 1.1 * a, y - 5 + 1.1 * (b + 5)) for a, b in wall])
    yield Patch(paint.RED, [(x + a, y + b) for a, b in wall])
    for colour, outline in paint.braces(24, 22):
        yield Patch(colour, [(x - 8.4 + 0.7 * a, y - 24 + 0.7 * b) for a, b in outline])
    yield from (Patch(paint.CREAM, disc(x, y, 11)), Patch(paint.INK, disc(x, y, LIGHT_HOLE)))
