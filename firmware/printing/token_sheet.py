"""The six tokens on one sheet. Each is two squares, folded back to back over its sticker."""

import io

from fpdf import FPDF

from firmware.messages.tokens import TOKENS
from firmware.printing.faces import token_picture
from firmware.printing.figures import centred, instructions
from firmware.speech.language import Language

# In millimetres. The mouth of the small-parts cylinder is 31.7 across.
SIDE, MARGIN = 50, 2
ACROSS, TOP = 3, 46


def token_sheet(paper: str, language: Language, *, words: bool) -> bytes:
    pdf = FPDF(format=paper)
    pdf.set_title(language.text("token-document"))
    pdf.set_auto_page_break(False)
    pdf.add_page()
    instructions(pdf, language, "token-steps", ruler_at=TOP + 4 * SIDE + 9)
    for number, token in enumerate(TOKENS):
        row, column = divmod(number, ACROSS)
        x, fold = (pdf.w - ACROSS * SIDE) / 2 + column * SIDE, TOP + (2 * row + 1) * SIDE
        size = SIDE - 2 * MARGIN - (5 if words else 0)
        for angle in (0, 180):
            with pdf.rotation(angle, x + SIDE / 2, fold):
                picture = io.BytesIO(token_picture(token).encode())
                pdf.image(picture, x + (SIDE - size) / 2, fold + MARGIN, size, size)
                name = language.text(f"page-token-{token.kind}") if words else ""
                centred(pdf, name, x + SIDE / 2, fold + SIDE - 2.5, 3.6)
        pdf.rect(x, fold - SIDE, SIDE, 2 * SIDE)
        with pdf.local_context():
            pdf.set_dash_pattern(1.5, 1.5)
            pdf.line(x, fold, x + SIDE, fold)
    return bytes(pdf.output())
