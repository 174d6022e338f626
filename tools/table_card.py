"""Lays out the card for the table: words with the default timings, and on its back pictures."""

import io
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from fpdf import FPDF

from firmware.settings import Settings
from tools.picture_rules import picture_rules

# In millimetres: A4's width and Letter's height, so that it prints unscaled on either.
WIDTH, HEIGHT, MARGIN = 210, 279, 14
RIGHT = WIDTH - MARGIN
INK, GREY, RED, PALE, GREEN = "#1c1c1c", "#555555", "#b3261e", "#f8efe0", "#9fd8a6"
YELLOW = "#ffe08a"
LINE = 5.4

RULES = (
    ("Start", "Take five figures each, and put one more on the door. The youngest starts."),
    ("Your turn", "Put a figure of the **same colour** or the **same animal** on the door, "
     "pushing the old one into the barn."),
    ("Skunk", "The next player misses a turn."),
    ("Farmer", "Fits anything. **Shout** the next colour, or put its pot of paint on the door."),
    ("Can't play?", "Take one from the barn. If it fits, you may play it."),
    ("Two left?", 'Shout **"UNO Moo!"** before you play. If you are caught forgetting, take two.'),
    ("No figures left?", "You won!"),
    ("The barn", "It cheers each match. After four in a row it knows that you are playing, and "
     "says when a figure does not fit."),
)  # fmt: skip
CALLED = (
    ("Start", "**Hold**, then **tap** until the barn says how many are playing."),
    ("Say hello", "Each child shows the barn their five figures. Then put one on the door."),
    ("Play", "Just as above. The barn says who is next, and works out who drew."),
    ("Last one?", "If the barn asks, and it was, **press** the button."),
)


def card(settings: Settings) -> bytes:
    pdf = FPDF(format=(WIDTH, HEIGHT))
    # A fixed date and no compression give the same bytes on every machine.
    pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))
    pdf.set_compression(False)
    pdf.set_title("UNO Moo barn: table card")
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    pdf.add_page()
    _write(pdf, MARGIN, 14, "**UNO Moo at the barn**", size=26, colour=RED)
    _write(
        pdf,
        MARGIN,
        23,
        "Just play. The **door** is the yellow ring, and the barn joins in by itself.",
    )
    _heading(pdf, 33, "The game")
    _rules(pdf, 45, RULES)
    _button(pdf, 126, settings)
    _menu(pdf, 162)
    _heading(pdf, 203, "If you want the turns called")
    how = 'In the menu choose "house rules", "how much I help", and "I call the turns".'
    _write(pdf, MARGIN, 214, how, size=11)
    _rules(pdf, 222, CALLED)
    small = "An unofficial project. UNO and UNO Moo belong to Mattel."
    _write(pdf, MARGIN, 264, "**Small parts: keep away from children under three.**", size=10)
    _write(pdf, 118, 264, small, size=8, colour=GREY)
    pdf.add_page()
    pdf.image(io.BytesIO(picture_rules().encode()), MARGIN, 20, RIGHT - MARGIN)
    return bytes(pdf.output())


def _button(pdf: FPDF, top: float, settings: Settings) -> None:
    _heading(pdf, top, "The button, if you like")
    bell, limit = settings.table.win, settings.button.long_hold_limit
    scale = (RIGHT - MARGIN) / (limit + 1.5)
    spans = (
        (0, bell, YELLOW, '**"UNO Moo!"**', "Let go at once"),
        (bell, limit, GREEN, '**"I won!"**', f"After the bell, at {bell:g} s"),
        (limit, limit + 1.5, PALE, "Nothing", f"After {limit:g} s"),
    )
    for start, end, colour, meaning, when in spans:
        x = MARGIN + start * scale
        pdf.set_fill_color(colour)
        pdf.rect(x, top + 12, (end - start) * scale, 10, "F")
        _write(pdf, x + 3, top + 14.3, meaning)
        _write(pdf, x + 3, top + 23, when, size=9, colour=GREY)


def _rules(pdf: FPDF, y: float, rules: Iterable[tuple[str, str]]) -> None:
    for name, rule in rules:
        _write(pdf, MARGIN, y, f"**{name}**")
        _write(pdf, MARGIN + 35, y, rule)
        y = pdf.y + 2.6


def _menu(pdf: FPDF, top: float) -> None:
    _heading(pdf, top, "The grown-ups' menu")
    how = (
        "**Hold the button down, knock on the door three times** with one figure, **and let go.** "
        "Then **tap** for the next item, and **hold** until the bell to choose: undo, a new game, "
        "the volume, house rules, tagging, a phone, or switching off. "
        "It closes after 10 quiet seconds."
    )
    _write(pdf, MARGIN, top + 12, how)


def _heading(pdf: FPDF, y: float, words: str) -> None:
    pdf.set_fill_color(PALE)
    pdf.rect(MARGIN - 2, y, RIGHT - MARGIN + 4, 8.4, "F")
    _write(pdf, MARGIN, y + 1.5, f"**{words}**", size=15, colour=RED)


def _write(
    pdf: FPDF, x: float, y: float, words: str, width: float = 0, size: int = 12, colour: str = INK
) -> None:
    pdf.set_font("Helvetica", size=size)
    pdf.set_text_color(colour)
    pdf.set_xy(x, y)
    pdf.multi_cell(width or RIGHT - x, LINE, words, align="L", markdown=True)


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(card(Settings()))
