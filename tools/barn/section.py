"""The barn cut through from front to back, with a figure being played, as an SVG."""

from collections.abc import Iterator

from manifold3d import CrossSection, Manifold

from engine import piece_named
from firmware.printing.barn import shape
from firmware.printing.barn.paint import DARK_RED, GRASS, INK, WOOD, box
from firmware.printing.figures import BASE
from tools.barn.figures import figure
from tools.barn.solids import antenna, flat, solid

# Through a bracket, which the middle would miss.
CUT_AT = shape.DOOR_HALF - 1
TOP, SILL = shape.STEP_TOP, shape.SILL
# Each name, where it is written, and what it points to.
NAMES = (
    ("Doorstep", (24, TOP - 32), None),
    ("Antenna", (84, TOP - 22), (84, TOP - 6)),
    ("Plinth top", (60, shape.PLINTH - 16), (60, shape.PLINTH - 2)),
    ("Low front", (190, SILL - 62), (shape.FRONT + 2, SILL - 50)),
    ("Bracket", (200, SILL - 44), (shape.FRONT + 12, SILL - 18)),
    ("Slope board", (228, SILL - 24), (shape.LIP - 3, shape.slope_at(shape.LIP) - 1)),
    ("Slope", (215, SILL + 10), (178, shape.slope_at(178))),
    ("Fringe", (190, SILL + 60), (shape.FRONT + 3, SILL + 60)),
    ("Front", (190, SILL + 108), (shape.FRONT + 2, SILL + 112)),
)


def _from_the_right(body: Manifold) -> Manifold:
    return body.transform([[0, 1, 0, 0], [0, 0, 1, 0], [1, 0, 0, 0]])


def _drawn(section: CrossSection, fill: str, edge: str = INK) -> Iterator[str]:
    for outline in section.simplify(0.1).to_polygons():
        points = " ".join(f"{y:.1f},{-z:.1f}" for y, z in outline)
        yield f'<polygon points="{points}" fill="{fill}" stroke="{edge}" stroke-width="0.4"/>'


def _parts() -> Iterator[str]:
    yield from _drawn(flat(box(0, shape.PLINTH, shape.DOORSTEP_DEPTH, TOP)), "#eee")
    yield from _drawn(_from_the_right(antenna()).project(), "#1f6fd0")
    for panel in shape.panels():
        if (cut := _from_the_right(solid(panel)).slice(CUT_AT)).is_empty():
            continue
        thin = panel.material is not shape.Material.BOARD
        yield from _drawn(cut.offset(0.5), INK) if thin else _drawn(cut, WOOD)
    new = figure(piece_named("red pig")).translate((0, shape.RING, TOP))
    old = figure(piece_named("green cow")).rotate((-25, 0, 0))
    old = old.translate((0, y := shape.RING + BASE + 3, shape.slope_at(y) + 1))
    for body, colour in ((new, DARK_RED), (old, GRASS)):
        yield from _drawn(_from_the_right(body).project(), colour)
    for name, (y, z), spot in NAMES:
        if spot:
            line = f"M{y} {-z:.1f}L{spot[0]} {-spot[1]:.1f}"
            yield f'<path d="{line}" stroke="#777" stroke-width="0.4"/>'
        halo = 'stroke="#fff" stroke-width="5" stroke-linejoin="round" paint-order="stroke"'
        yield f'<text x="{y}" y="{2 - z:.1f}" {halo}>{name}</text>'


def section() -> str:
    view = f"-40 {-SILL - 125:.0f} 300 200"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="720" height="480" viewBox="{view}" '
        'font-family="sans-serif" font-size="7" text-anchor="middle">\n'
        f'<rect x="-40" y="-400" width="300" height="400" fill="#fff"/>\n'
        + "\n".join(_parts())
        + "\n</svg>\n"
    )
