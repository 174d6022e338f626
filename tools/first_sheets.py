"""Writes the farmyard and the figures into a folder, for a builder who has no barn yet."""

import sys
from collections.abc import Iterator
from pathlib import Path

from firmware.assembly.installed import installed
from firmware.printing.figures import figure_sheets
from firmware.printing.yard import yard_sheet
from firmware.speech.language import language


def sheets() -> Iterator[tuple[str, bytes]]:
    words, figures = language("en", installed()), installed().for_toddlers.pieces
    for paper, ending in (("a4", ".pdf"), ("letter", "-letter.pdf")):
        yield f"yard{ending}", yard_sheet(paper, words)
        yield f"figures{ending}", figure_sheets(figures, paper, words, words=True)


if __name__ == "__main__":
    for name, pdf in sheets():
        Path(sys.argv[1], name).write_bytes(pdf)
