"""The barn and its figures, measured as solids. None of this takes the place of building one."""

import io
import math
from functools import cache
from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pytest
from manifold3d import Manifold, OpType
from pypdf import PdfReader

from engine.games import MOO
from firmware.assembly.installed import installed
from firmware.printing import sheets as cards
from firmware.printing.barn import shape
from firmware.printing.barn.shape import Material
from firmware.printing.barn.sheets import HEIGHT, WIDTH, barn_cuts, barn_sheets, laid_out
from firmware.printing.figures import BASE, STICKER
from firmware.speech.language import language
from tools.barn.figures import POCKET_TOP, figure
from tools.barn.solids import FLAME_FROM, FLAME_TO, antenna, as_mesh, flat, solid, tent

MM = 72 / 25.4
ENGLISH = language("en", installed())
PRINTED = {str(piece): figure(piece) for piece in MOO.box if piece.copy == 1}
FIGURES = {"card tent": tent(), **PRINTED}
ANTENNA = antenna()
# These are our guesses about the world, and no setting of the barn.
GRIP_OF_TAPE = 0.4
LOOSE_HEAP = 0.5
FIST_WITH_A_FIGURE = 80
# From a child at a high table to one who sits on the floor.
EYE_HEIGHTS = (220, 280, 450)
SEATS = [
    (reach * math.sin(turn), 160 - reach * math.cos(turn), height)
    for turn in np.radians(range(0, 360, 15))
    for reach, height in product((350, 600), EYE_HEIGHTS)
]


def block(near, far):
    return Manifold.cube(np.subtract(far, near)).translate(near)


def together(solids):
    return Manifold.batch_boolean(list(solids), OpType.Add)


def named(*names):
    return together(solid(panel) for panel in shape.panels() if panel.name in names)


@cache
def barn(*, shut=False, curtains=True):
    """With a plain block for the doorstep."""
    doorstep = block((-86, 0, shape.PLINTH), (96, shape.DOORSTEP_DEPTH, shape.STEP_TOP))
    kept = [panel for panel in shape.panels(shut=shut) if curtains or not panel.slits]
    return together([doorstep, *map(solid, kept)])


@cache
def store():
    """The room inside the walls that lies below the end of the slope."""
    _, _, _, _, near, _ = named("low-front").bounding_box()
    left, _, _, right, far, floor = named("floor").bounding_box()
    lip = named("slope-board").bounding_box()[2]
    return block((left, near, floor), (right, far, lip)) - barn(curtains=False)


def width_of(thing):
    corners = thing.hull().to_mesh().vert_properties[:, :3]
    return max(np.linalg.norm(corners - corner, axis=1).max() for corner in corners)


@cache
def widest_figure():
    return max(map(width_of, FIGURES.values()))


def ground(x, y):
    return barn(curtains=False).ray_cast((x, y, shape.LINTEL - 1), (x, y, -1))[0].position[2]


def tube(across, *stops):
    balls = [Manifold.sphere(across / 2, 32).translate(stop) for stop in stops]
    return Manifold.batch_hull(balls)


@pytest.mark.parametrize("shut", [False, True])
def test_no_two_panels_share_any_room(shut):
    # A curtain gives way.
    stiff = [(p.name, solid(p)) for p in shape.panels(shut=shut) if not p.slits]
    assert all(body.volume() > 0 for _, body in stiff)
    shared = [
        (a, b) for (a, one), (b, other) in combinations(stiff, 2) if (one ^ other).volume() > 1
    ]
    assert shared == []


def test_every_panel_touches_another():
    bodies = [(panel.name, solid(panel)) for panel in shape.panels()]
    alone = [
        name
        for name, body in bodies
        if not any(other is not body and body.min_gap(other, 1) < 0.1 for _, other in bodies)
    ]
    assert alone == []


def test_a_figure_in_the_ring_has_its_whole_sticker_close_over_the_antenna():
    left, near, _, right, far, top = ANTENNA.bounding_box()
    assert near < shape.RING - STICKER / 2 < shape.RING + STICKER / 2 < far
    assert left < -STICKER / 2 < STICKER / 2 < right
    # Makers report that a cheap reader may fail beyond this.
    assert ground(0, shape.RING) + POCKET_TOP - top <= 6


def test_one_push_takes_the_old_figure_over_the_brink():
    """The new figure stops in the ring, and so the old one's weight is a base further on."""
    for name, body in FIGURES.items():
        weight_at = shape.RING + BASE + as_mesh(body).center_mass[1]
        assert ground(0, weight_at) < ground(0, shape.RING) - 0.5, name
    assert ground(0, shape.RING + BASE / 2) == pytest.approx(ground(0, shape.RING - 1.5 * BASE))


def test_the_slope_is_too_steep_to_rest_on_all_the_way_into_the_store():
    for x in (-40, 0, 40):
        heights = [ground(x, y) for y in range(int(shape.RING) + BASE, int(shape.LIP))]
        assert np.diff(heights).max() < -GRIP_OF_TAPE
    assert ground(0, shape.LIP + 1) == pytest.approx(shape.CARD)


def test_a_figure_passes_the_doorway_any_way_up():
    across, brink, lip = widest_figure(), shape.BRINK, shape.LIP
    above = across / 2 * math.hypot(1, shape.FALL) + 1
    way_in = tube(
        across, (0, brink, ground(0, brink) + above), (0, lip, ground(0, lip - 1) + above)
    )
    way_down = tube(across, *((0, lip + across / 2 + 1, z) for z in (across, shape.SILL + above)))
    assert ((way_in + way_down) ^ barn(curtains=False)).volume() == 0


def test_a_picture_card_lies_on_the_step_either_way_round():
    half = max(cards.WIDTH, cards.HEIGHT) / 2
    corners = product((-half, half), (shape.BRINK - 1, shape.BRINK - 1 - 2 * half))
    assert [ground(*corner) for corner in corners] == pytest.approx([ground(0, shape.RING)] * 4)


@pytest.mark.parametrize("kind", ["card", "printed"])
def test_a_heap_of_all_28_figures_lies_below_the_slope(kind):
    set_of_28 = [tent() if kind == "card" else PRINTED[piece.face] for piece in MOO.box]
    assert len(set_of_28) == 28
    assert sum(body.hull().volume() for body in set_of_28) / LOOSE_HEAP < store().volume()


def seen_in_the_store(walls):
    left, near, floor, right, far, lip = store().bounding_box()
    spots = np.random.default_rng(1).uniform((left, near, floor), (right, far, lip), (80, 3))
    return sum(not walls.ray_cast(eye, spot) for eye, spot in product(SEATS, spots))


def test_no_seated_child_sees_into_the_store_thanks_to_the_curtains():
    assert seen_in_the_store(barn()) == 0
    assert seen_in_the_store(barn(curtains=False)) > 0


def test_every_seat_sees_the_lantern_over_the_tallest_figure():
    walls = barn() + PRINTED["farmer"].translate((0, shape.RING, shape.STEP_TOP))
    flame = [
        (x, shape.LANTERN_AT + y, z)
        for x, y in ((5, 0), (-5, 0), (0, 5), (0, -5))
        for z in np.linspace(FLAME_FROM, FLAME_TO, 6)
    ]
    seen = {eye: sum(not walls.ray_cast(eye, spot) for spot in flame) for eye in SEATS}
    assert min(seen.values()) >= len(flame) / 4


def test_stored_figures_and_tokens_keep_away_from_the_antenna():
    trough = block((-shape.HALF, -shape.TROUGH_DEPTH, 0), (shape.HALF, 0, 55))
    assert ANTENNA.min_gap(store(), 200) >= 50
    assert ANTENNA.min_gap(trough, 200) >= 80


@pytest.mark.parametrize("side", [-1, 1])
def test_a_hand_draws_through_either_hatch_far_from_the_antenna(side):
    y, z = (shape.HATCH_NEAR + shape.HATCH_FAR) / 2, (shape.HATCH_SILL + shape.HATCH_TOP) / 2
    way_in = tube(FIST_WITH_A_FIGURE, (side * 200, y, z), (side * 50, y, z))
    way_down = tube(FIST_WITH_A_FIGURE, (side * 50, y, z), (side * 50, y, 45))
    assert widest_figure() < FIST_WITH_A_FIGURE
    assert ((way_in + way_down) ^ barn(curtains=False)).volume() == 0
    assert ANTENNA.min_gap(way_in + way_down, 200) >= 120


@pytest.mark.parametrize(("shut", "spaces"), [(True, 2), (False, 1)])
def test_no_figure_gets_out_of_a_shut_barn(shut, spaces):
    """Walls that are 16 mm fatter close every gap that is too narrow for a figure."""
    fat = [solid(panel) for panel in shape.panels(shut=shut) if not panel.slits]
    walls = together(body.minkowski_sum(Manifold.cube((16,) * 3, center=True)) for body in fat)
    air = block((-200, -100, 0), (200, 400, 400)) - walls
    inside, outside = (0, 240, 50), (150, 240, 50)
    rooms = [room for room in air.decompose() if room.volume() > 0]
    assert sum(any(room.winding_number([inside, outside])) for room in rooms) == spaces


@pytest.mark.parametrize("name", PRINTED)
def test_a_printed_figure_is_one_piece_that_needs_no_supports_and_seals_its_sticker(name):
    (holed,) = PRINTED[name].decompose()
    pocket = block((-18, -18, 0), (18, 18, 3)) - holed
    body = holed + pocket.hull().scale((1.01, 1.01, 1.5)).translate((0, 0, -0.5))
    left, near, floor, right, far, top = pocket.bounding_box()
    assert 0 < floor < top == pytest.approx(POCKET_TOP)
    assert STICKER < right - left < 30 > far - near > STICKER

    mesh = as_mesh(body)
    steep = mesh.face_normals[:, 2] < -math.sin(math.radians(50))
    in_the_air = mesh.triangles[:, :, 2].max(axis=1) > 0.01
    assert mesh.area_faces[steep & in_the_air].sum() < 0.1
    # Nothing stands out beyond the base, which does the pushing.
    assert mesh.extents[:2] == pytest.approx((BASE, BASE))


def test_no_printed_figure_goes_into_the_small_parts_cylinder():
    # However a disc is tipped, it stays as wide as its diameter.
    too_wide = Manifold.cylinder(1, 31.7 / 2 + 3, 31.7 / 2 + 3, 48).translate((0, 0, 2))
    assert all((too_wide - body).volume() < 0.01 for body in PRINTED.values())


def test_no_two_printed_figures_have_the_same_shape():
    assert len({round(body.volume()) for body in PRINTED.values()}) == len(PRINTED) == 25


def test_each_panel_is_laid_out_once_and_apart_from_the_rest():
    sheets = laid_out()
    placed = [one.panel for sheet in sheets for one in sheet.placed]
    assert sorted(map(repr, placed)) == sorted(map(repr, shape.panels()))
    for sheet in sheets:
        shapes = [flat(one.on_sheet(one.panel.outline)) for one in sheet.placed]
        assert all((a.offset(1) ^ b.offset(1)).is_empty() for a, b in combinations(shapes, 2))
        assert all(np.all(np.less_equal(s.bounds()[2:], (WIDTH, HEIGHT + 1e-6))) for s in shapes)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sheets_are_full_size_and_within_a_printers_margins(paper):
    pages = PdfReader(io.BytesIO(barn_sheets(paper, ENGLISH))).pages
    for page, sheet in zip(pages, laid_out(), strict=True):
        steps = page.get_contents().operations
        points = np.array([at for at, name in steps if name in (b"m", b"l")], float) / MM
        size = np.array(page.mediabox[2:], float) / MM
        assert np.all((points > 6.4) & (points < size - 6.4))
        first = sheet.placed[0]
        drawn = points[: len(first.panel.outline)]
        assert sorted(np.ptp(drawn, axis=0)) == pytest.approx(
            sorted(np.ptp(first.panel.outline, axis=0)), abs=0.02
        )


def test_the_laser_cuts_the_same_thick_panels_in_millimetres():
    svg = ElementTree.fromstring(barn_cuts(ENGLISH))
    assert [f"{n}mm" for n in svg.get("viewBox").split()[2:]] == [
        svg.get("width"),
        svg.get("height"),
    ]
    cuts = [
        [tuple(map(float, point.split(","))) for point in cut.get("points").split()]
        for cut in svg.findall(".//{*}polygon")
    ]
    thick = [panel for panel in shape.panels() if panel.material is Material.BOARD]
    outlines = [outline for panel in thick for outline in (panel.outline, *panel.holes)]
    assert sorted(flat(cut).area() for cut in cuts) == pytest.approx(
        sorted(flat(outline).area() for outline in outlines), rel=0.002
    )
