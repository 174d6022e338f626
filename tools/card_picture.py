"""Draws a sample of the deck for the docs."""

import sys
from pathlib import Path

from engine import piece_named
from firmware.assembly.installed import installed
from firmware.messages.languages import ENGLISH
from firmware.printing import faces
from firmware.printing.faces import document, moved
from firmware.speech.language import language

SAMPLE = (
    *("girl front", "boy behind", "cat in", "dog on", "girl above", "boy reverse"),
    *("cat under", "dog between", "girl next to", "cat draw two", "dog skip", "wild"),
)
ACROSS = 6


def _face(name: str) -> str:
    card = faces.card(piece_named(name), language(ENGLISH, installed()), words=True)
    labels = (
        f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"'
        f' font-weight="{"bold" if bold else "normal"}">{text}</text>'
        for text, x, y, size, _, colour, bold in card.labels
    )
    font = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle"'
    return f"{card.frame + card.drawing}<g {font}>{''.join(labels)}</g>"


def picture() -> str:
    sample = (
        moved(_face(name), n % ACROSS * faces.WIDTH, n // ACROSS * faces.HEIGHT)
        for n, name in enumerate(SAMPLE)
    )
    return document("\n".join(sample), ACROSS * faces.WIDTH, len(SAMPLE) // ACROSS * faces.HEIGHT)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(picture(), encoding="utf-8")
