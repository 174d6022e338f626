"""The tokens and the pots of paint. Each is two squares, folded back to back over its sticker."""

import io
from collections.abc import Sequence

from fpdf import FPDF

from engine.pieces import Piece
from firmware.messages.tokens import POTS
from firmware.printing.faces import token_picture
from firmware.printing.figures import centred, instructions, new_pdf
from firmware.speech.language import Language

# In millimetres. The mouth of the small-parts cylinder is 31.7 across, and the barn's doorway 90.
TOKEN_SIDE, POT_SIDE = 50, 96
TOP, MARGIN = 46, 2


def token_sheet(paper: str, language: Language, *, words: bool) -> bytes:
    pdf = new_pdf(language.text("token-document"), paper)
    starters = [token for token in language.catalogue.tokens if token not in POTS]
    sheets: list[tuple[Sequence[Piece], str, int, int]] = [
        *((starters[n : n + 6], "token-steps", TOKEN_SIDE, 3) for n in range(0, len(starters), 6)),
        (POTS[:2], "pot-steps", POT_SIDE, 2),
        (POTS[2:], "pot-steps", POT_SIDE, 2),
    ]
    for tokens, steps, side, across in sheets:
        pdf.add_page()
        instructions(pdf, language, steps, ruler_at=TOP + 4 * TOKEN_SIDE + 9)
        for number, token in enumerate(tokens):
            row, column = divmod(number, across)
            x, fold = (pdf.w - across * side) / 2 + column * side, TOP + (2 * row + 1) * side
            name = language.text(f"page-token-{token.kind}") if words else ""
            _strip(pdf, token, name, x, fold, side)
    return bytes(pdf.output())


def _strip(pdf: FPDF, token: Piece, name: str, x: float, fold: float, side: int) -> None:
    size = side - 2 * MARGIN - (5 if name else 0)
    for angle in (0, 180):
        with pdf.rotation(angle, x + side / 2, fold):
            picture = io.BytesIO(token_picture(token).encode())
            pdf.image(picture, x + (side - size) / 2, fold + MARGIN, size, size)
            centred(pdf, name, x + side / 2, fold + side - 2.5, 3.6)
    pdf.rect(x, fold - side, side, 2 * side)
    with pdf.local_context():
        pdf.set_dash_pattern(1.5, 1.5)
        pdf.line(x, fold, x + side, fold)
