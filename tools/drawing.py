"""Putting the drawings in `art/` on a picture.

Each drawing stands with its feet at the origin. What is drawn later is nearer, and hides what is
behind it.
"""

from functools import cache
from pathlib import Path

from firmware.printing.faces import INK, moved

ART = Path(__file__).parent / "art"
WIDTH, HEIGHT = 216, 204
MIDDLE = WIDTH / 2
ROOM = (
    f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fffdf6"/>'
    f'<rect y="146" width="{WIDTH}" height="{HEIGHT - 146}" fill="#f0e6d2"/>'
    f'<path d="M0 146H{WIDTH}" stroke="#b9a888" stroke-width="1.5"/>'
)


@cache
def _drawing(name: str) -> str:
    """A file's first line opens its <svg>, and its last line closes it."""
    return "".join((ART / f"{name}.svg").read_text(encoding="utf-8").splitlines()[1:-1])


def drawn(name: str, x: float = 0, y: float = 0, scale: float = 1, colour: str = INK) -> str:
    return moved(_drawing(name).replace("currentColor", colour), x, y, scale)


def shadow(x: float, y: float, radius: float) -> str:
    size = f'rx="{radius:.1f}" ry="{radius / 6:.1f}"'
    return f'<ellipse cx="{x}" cy="{y}" {size} fill="{INK}" fill-opacity="0.22"/>'
