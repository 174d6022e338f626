"""Every size of the barn, and where each panel stands. Nothing here has been built.

Lengths are millimetres. x runs to the right from the middle of the step, y from the doorstep's
front edge towards the barn, and z up from the table.

A figure stands on the doorstep itself, since a cheap reader may not reach a sticker beyond 6 mm.
A new figure moves the old one by only the depth of its base, so the doorstep ends, and the slope
starts, within reach of one push. The doorstep stands on a plinth, since figures heap up where they
land and must not block the slope.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise

from firmware.printing.barn import paint
from firmware.printing.barn.paint import Outline, Patch, Point, box, disc

Vector = tuple[float, float, float]
RIGHT, LEFT, AWAY, NEAR, UP = (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1)

# The doorstep's own sizes, which a test compares with its model.
DOORSTEP_DEPTH, DOORSTEP_HEIGHT, BUTTON = 121.0, 46.4, (71.0, 32.0)

CARD = 3.0
HALF, INSIDE = 100.0, 100.0 - CARD
PLINTH, TROUGH_DEPTH, TROUGH_HEIGHT = 101.0, 28.0, 30.0
# The slope bridges the gap behind the doorstep, which keeps stored figures from the antenna.
FRONT = DOORSTEP_DEPTH + 25
BACK = FRONT + 186

STEP_TOP = PLINTH + DOORSTEP_HEIGHT
RING, BRINK, LIP = 84.0, DOORSTEP_DEPTH, 180.0
FALL = 9 / 19


def slope_at(y: float) -> float:
    return STEP_TOP - FALL * (y - BRINK)


# The end walls are too tall for one sheet, so each is in two, joined where the slope comes in.
SILL = slope_at(FRONT + CARD) - CARD * math.hypot(1, FALL)
DOOR_HALF, LINTEL = 45.0, SILL + 96
GABLE = [(-HALF, 108), (-67, 152), (0, 185), (67, 152), (HALF, 108)]
EAVES, RIDGE = SILL + GABLE[0][1], SILL + GABLE[2][1]
OVERHANG = 8.0
HATCH_NEAR, HATCH_FAR, HATCH_SILL, HATCH_TOP = 220.0, 310.0, SILL - 16, SILL + 69
LANTERN_AT, LANTERN_HALF, LANTERN_TOP = BACK - 66, 26.0, RIDGE + 63
# How far a curtain reaches past the edges of its opening.
HEM = 10.0


class Material(Enum):
    """The value is the thickness."""

    BOARD = CARD
    THIN_CARD = 0.3
    FELT = 1.0
    TISSUE = 0.05


@dataclass(frozen=True)
class Panel:
    """Seen from its painted face, which lies at `origin` with its x `across` and its y `up`."""

    name: str
    outline: Outline
    origin: Vector
    across: Vector
    up: Vector
    # What nobody sees is left white, to save ink.
    colour: str = paint.PAPER
    patches: list[Patch] = field(default_factory=list)
    holes: list[Outline] = field(default_factory=list)
    slits: list[tuple[Point, Point]] = field(default_factory=list)
    material: Material = Material.BOARD


def panels(*, shut: bool = False) -> list[Panel]:
    stages = (plinth(), walls(), slope(), curtains(), doors(shut=shut), roof(), lantern())
    return [panel for stage in stages for panel in stage]


def _mirrored(outline: Iterable[Point]) -> Outline:
    return [(-x, y) for x, y in outline]


def _sides(
    name: str, outline: Outline, colour: str, patches: list[Patch], holes: list[Outline]
) -> Iterator[Panel]:
    """A right side, whose own x is the barn's y, and its twin on the left."""
    yield Panel(f"right-{name}", outline, (HALF, 0, 0), AWAY, UP, colour, patches, holes)
    patches = [Patch(patch.colour, _mirrored(patch.outline)) for patch in patches]
    outline, holes = _mirrored(outline), list(map(_mirrored, holes))
    yield Panel(f"left-{name}", outline, (-HALF, 0, 0), NEAR, UP, colour, patches, holes)


def plinth() -> Iterator[Panel]:
    near, top = -TROUGH_DEPTH, PLINTH - CARD
    floor = box(-INSIDE, near + CARD, INSIDE, FRONT)
    hay = Patch(paint.HAY, box(-INSIDE, near + CARD, INSIDE, 0))
    yield Panel("plinth-floor", floor, (0, 0, CARD), RIGHT, AWAY, patches=[hay])
    rim = TROUGH_HEIGHT
    side = [(near, 0), (FRONT, 0), (FRONT, top), (0, top), (0, rim), (near, rim)]
    yield from _sides("plinth", side, paint.GRASS, [*paint.fence(0, FRONT)], [])
    trough = box(-INSIDE, 0, INSIDE, rim)
    yield Panel("trough", trough, (0, near, 0), RIGHT, UP, paint.WOOD)
    upright, fence = box(-INSIDE, CARD, INSIDE, top), [*paint.fence(-INSIDE, INSIDE, bottom=24)]
    yield Panel("plinth-front", upright, (0, 0, 0), RIGHT, UP, paint.GRASS, fence)
    yield Panel("rib", upright, (0, RING - CARD, 0), RIGHT, UP)
    # A button's push-on wires hang down through this hole.
    lid, hole = box(-HALF, 0, HALF, FRONT), disc(*BUTTON, 30)
    yield Panel("plinth-top", lid, (0, 0, PLINTH), RIGHT, AWAY, paint.GRASS, holes=[hole])


def walls() -> Iterator[Panel]:
    near, far = FRONT + CARD, BACK - CARD
    yield Panel("floor", box(-INSIDE, near, INSIDE, far), (0, 0, CARD), RIGHT, AWAY)
    hatch = (HATCH_NEAR, HATCH_SILL, HATCH_FAR, HATCH_TOP)
    boards = paint.boards(SILL, [(near, EAVES), (far, EAVES)])
    patches = [*paint.fence(near, far), *boards, paint.frame(*hatch)]
    yield from _sides("wall", box(near, 0, far, EAVES), paint.GRASS, patches, [box(*hatch)])

    low, for_wires = box(-HALF, 0, HALF, SILL), disc(-70, PLINTH + 4, 6)
    yield Panel("low-front", low, (0, FRONT, 0), RIGHT, UP, paint.GRASS, holes=[for_wires])
    yield Panel("low-back", low, (0, BACK, 0), LEFT, UP, paint.GRASS, [*paint.fence(-HALF, HALF)])

    gable = [(HALF, 0), *reversed(GABLE), (-HALF, 0)]
    patches = [*paint.boards(0, GABLE), *paint.loft_window(0, 136)]
    yield Panel("back", gable, (0, BACK, SILL), LEFT, UP, paint.RED, patches)
    tall = LINTEL - SILL
    doorway = [(-DOOR_HALF, 0), (-DOOR_HALF, tall), (DOOR_HALF, tall), (DOOR_HALF, 0)]
    opening = (-DOOR_HALF, 0, DOOR_HALF, tall)
    patches = [*patches, paint.frame(*opening), Patch(paint.PAPER, box(*opening))]
    yield Panel("front", gable + doorway, (0, FRONT, SILL), RIGHT, UP, paint.RED, patches)


def slope() -> Iterator[Panel]:
    thin, long = Material.THIN_CARD, math.hypot(1, FALL)
    down = (0, 1 / long, -FALL / long)
    outline = box(-DOOR_HALF, 0, DOOR_HALF, (LIP - BRINK) * long)
    brink = (0, BRINK + thin.value * FALL / long, STEP_TOP + thin.value / long)
    yield Panel("slope", outline, brink, RIGHT, down, paint.WOOD, material=thin)
    start = DOORSTEP_DEPTH + 2
    outline = box(-DOOR_HALF, 0, DOOR_HALF, (LIP - start) * long)
    yield Panel("slope-board", outline, (0, start, slope_at(start)), RIGHT, down)
    wall, reach = FRONT + CARD, LIP - FRONT - 2 * CARD
    bracket = [(0, -35.0), (reach, -FALL * reach), (0, 0)]
    # Its sides are nearly alike, so paint shows which goes to the wall, and which way up.
    marks = [Patch(paint.RED, box(0, -33, 1.5, -1)), Patch(paint.RED, disc(5, -8, 4))]
    for x in (DOOR_HALF, CARD - DOOR_HALF):
        yield Panel("bracket", bracket, (x, wall, SILL), AWAY, UP, patches=marks)


def curtains() -> Iterator[Panel]:
    """Without these, a child who sits higher than the sills would see into the store."""

    def curtain(name: str, stuff: Material, size: Point, strips: int, *place: Vector) -> Panel:
        (width, height), (origin, across) = size, place
        cuts = (width * (n / strips - 0.5) for n in range(1, strips))
        slits = [((x, 0.0), (x, height - HEM)) for x in cuts]
        outline = box(-width / 2, 0, width / 2, height)
        return Panel(name, outline, origin, across, UP, paint.INK, slits=slits, material=stuff)

    # A card figure weighs about two grams, and would not push through anything heavier.
    foot = slope_at(FRONT + CARD) + Material.THIN_CARD.value
    size = 2 * (DOOR_HALF + HEM), LINTEL + HEM - foot
    yield curtain("fringe", Material.TISSUE, size, 11, (0, FRONT + CARD, foot), RIGHT)
    size = HATCH_FAR - HATCH_NEAR + 2 * HEM, HATCH_TOP - HATCH_SILL + 2 * HEM
    for x, across in ((INSIDE, AWAY), (-INSIDE, NEAR)):
        origin = (x, (HATCH_NEAR + HATCH_FAR) / 2, HATCH_SILL - HEM)
        yield curtain("curtain", Material.FELT, size, 4, origin, across)


def doors(*, shut: bool) -> Iterator[Panel]:
    """They are painted on the side that shows while they stand open."""

    def door(name: str, size: Point, origin: Vector, across: Vector) -> Panel:
        return Panel(name, box(0, 0, *size), origin, across, UP, paint.RED, [*paint.braces(*size)])

    # The doors swing out over the slope.
    foot = STEP_TOP + 2
    leaf = DOOR_HALF, LINTEL - foot
    for x in (DOOR_HALF, 0) if shut else (DOOR_HALF, -2 * DOOR_HALF):
        y, across = (FRONT + CARD, LEFT) if shut else (FRONT - CARD, RIGHT)
        yield door("door", leaf, (x, y, foot), across)
    shutter = HATCH_FAR - HATCH_NEAR, HATCH_TOP - HATCH_SILL
    x, z = (-INSIDE, HATCH_SILL) if shut else (HALF + CARD, HATCH_SILL - shutter[1])
    yield door("shutter", shutter, (x, HATCH_NEAR, z), AWAY)
    yield door("shutter", shutter, (-x, HATCH_FAR, z), NEAR)


def roof() -> Iterator[Panel]:
    length = BACK - FRONT + 2 * OVERHANG
    for name, ((x0, z0), (x1, z1)) in zip(("eaves", "roof"), pairwise(GABLE), strict=False):
        rise = math.dist((x0, z0), (x1, z1))
        inward, upward = (x1 - x0) / rise, (z1 - z0) / rise
        past = OVERHANG if name == "eaves" else 0
        x, z = x0 - inward * past - upward * CARD, SILL + z0 - upward * past + inward * CARD
        height, shingles = rise + past, [*paint.shingles(length, rise + past)]
        for side, y, across in ((1, BACK + OVERHANG, NEAR), (-1, FRONT - OVERHANG, AWAY)):
            # The lantern's wires go down through the ridge.
            middle = side * (y - LANTERN_AT - 18)
            notch = box(middle - 6, height - 5, middle + 6, height)
            outline = [(0, height), (0, 0), (length, 0), (length, height)]
            outline += [notch[2], notch[1], notch[0], notch[3]] if name == "roof" else []
            origin, up = (side * x, y, z), (side * inward, 0, upward)
            yield Panel(name, outline, origin, across, up, paint.SHINGLE, shingles)


def lantern() -> Iterator[Panel]:
    """It rides on the ridge, where no figure or wall can come between it and a seat."""
    half, thin = LANTERN_HALF, Material.THIN_CARD
    (x0, z0), (x1, z1) = GABLE[1:3]
    pitch = (z1 - z0) / (x1 - x0)
    peak = RIDGE + CARD * math.hypot(1, pitch)
    foot = peak - pitch * (half - thin.value)
    window = box(4 - half, peak + 6, half - 4, LANTERN_TOP - 5)
    side = box(-half, foot, half, LANTERN_TOP)
    end = [side[0], (0, peak), *side[1:]]
    for name, outline, origin, across in (
        ("lantern-end", end, (0, LANTERN_AT - half - thin.value, 0), RIGHT),
        ("lantern-end", end, (0, LANTERN_AT + half + thin.value, 0), LEFT),
        ("lantern-side", side, (half, LANTERN_AT, 0), AWAY),
        ("lantern-side", side, (-half, LANTERN_AT, 0), NEAR),
    ):
        yield Panel(name, outline, origin, across, UP, paint.INK, holes=[window], material=thin)
    lid = box(-half - 5, -half - 5, half + 5, half + 5)
    yield Panel("lantern-lid", lid, (0, LANTERN_AT, LANTERN_TOP + CARD), RIGHT, AWAY, paint.RED)
