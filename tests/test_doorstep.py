"""The doorstep, measured on the meshes that OpenSCAD renders."""

import hashlib
import io
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, pairwise, product
from pathlib import Path

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh
from pypdf import PdfReader

from firmware.printing.barn import shape
from tools.barn import solids as barn
from tools.barn.figures import POCKET_TOP
from tools.doorstep.openscad import BOARDS, MODEL, render
from tools.doorstep.template import pages, template

DOCS = Path(__file__).parent.parent / "docs"
GUIDE = (DOCS / "building.md").read_text(encoding="utf-8")
PARTS = re.findall(r'name == "(.+?)"', MODEL.read_text(encoding="utf-8"))
PRINTED = ("shell", "floor")
METAL = [name for name in PARTS if name not in (*PRINTED, "antenna", "reader")]
BED = 220
MM = 72 / 25.4


@pytest.fixture(scope="module", autouse=True)
def _openscad():
    if not shutil.which("openscad"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("OpenSCAD is not on PATH")


@pytest.fixture(scope="module", params=BOARDS)
def board(request):
    return request.param


@pytest.fixture(scope="module")
def meshes(board, pytestconfig):
    """The printed parts lie as they do on the bed, and the others are in their places."""
    # They are kept for as long as the model and OpenSCAD stay the same.
    sources = (*sorted(MODEL.parent.glob("*.*")), Path(shutil.which("openscad")))
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
    folder = pytestconfig.cache.mkdir(f"meshes-{board}-{digest[:16]}")

    def mesh(name):
        if not (path := folder / f"{name}.stl").exists():
            draft = path.with_stem(f"{name}-{os.getpid()}")
            render(draft, pi=board, show=name if name in PRINTED else "placed", part=name)
            draft.replace(path)
        return trimesh.load_mesh(path)

    with ThreadPoolExecutor(2) as pool:
        return dict(zip(PARTS, pool.map(mesh, PARTS), strict=True))


@pytest.fixture(scope="module")
def shut(meshes):
    """Every part as a solid, with the shell turned over and set on the floor's rim."""
    solids = {
        name: Manifold(Mesh(np.float32(mesh.vertices), np.uint32(mesh.faces)))
        for name, mesh in meshes.items()
    }
    # A broken mesh would become an empty solid, which collides with nothing.
    assert [name for name, solid in solids.items() if solid.volume() <= 0] == []
    floor = meshes["floor"].vertices
    rim = floor[floor[:, 0] < 0.1, 2].max()
    width, _, height = meshes["shell"].extents
    solids["shell"] = solids["shell"].rotate((0, 180, 0)).translate((width, 0, rim + height))
    return solids


def promised(what):
    return 10 * float(re.search(rf"(\d+) cm from the antenna to {what}", GUIDE)[1])


@pytest.mark.parametrize("name", PRINTED)
def test_a_printed_part_is_one_closed_piece(meshes, shut, name):
    assert meshes[name].is_volume
    assert len(shut[name].decompose()) == 1


@pytest.mark.parametrize("name", PRINTED)
def test_a_printed_part_lies_on_the_bed_and_fits_it(meshes, name):
    assert meshes[name].bounds[0, 2] == pytest.approx(0, abs=0.01)
    assert max(meshes[name].extents) <= BED


@pytest.mark.parametrize("name", PRINTED)
def test_nothing_overhangs_by_more_than_45_degrees(meshes, name):
    mesh = meshes[name]
    steep = mesh.face_normals[:, 2] < -np.sin(np.radians(45.1))
    in_the_air = mesh.triangles[:, :, 2].max(axis=1) > 0.01
    assert mesh.area_faces[steep & in_the_air].sum() < 0.01


def test_no_parts_collide(shut):
    # Parts that only touch share no volume.
    shared = {(a, b): (shut[a] ^ shut[b]).volume() for a, b in combinations(PARTS, 2)}
    assert {pair: volume for pair, volume in shared.items() if volume > 0.1} == {}


def test_metal_keeps_away_from_the_antenna(shut):
    assert {"pi", "screws", "pi-screws", "speaker"} <= set(METAL)
    gaps = {name: shut["antenna"].min_gap(shut[name], 100) for name in METAL}
    assert {name: gap for name, gap in gaps.items() if gap < promised("metal")} == {}


def test_the_doorstep_fits_the_barn_with_its_button_speaker_and_vents_clear(meshes, shut):
    move = (-meshes["antenna"].bounds.mean(axis=0)[0], 0, shape.PLINTH)
    placed = {name: solid.translate(move) for name, solid in shut.items()}
    assert placed["antenna"].bounding_box() == pytest.approx(
        barn.antenna().bounding_box(), abs=0.01
    )
    assert placed["shell"].bounding_box()[4:] == pytest.approx(
        (shape.DOORSTEP_DEPTH, shape.STEP_TOP)
    )
    assert (meshes["button"].bounds.mean(axis=0) + move)[:2] == pytest.approx(shape.BUTTON)

    # The speaker must not be covered, so it counts as taller than it is.
    placed["speaker"] = placed["speaker"].translate((0, 0, 5))
    panels = {f"{n} {panel.name}": barn.solid(panel) for n, panel in enumerate(shape.panels())}
    pairs = product(panels, placed)
    assert [(a, b) for a, b in pairs if (panels[a] ^ placed[b]).volume() > 0.1] == []
    (wall,) = (solid for name, solid in panels.items() if name.endswith("low-front"))
    assert wall.min_gap(placed["shell"], 10) >= 5


def test_the_step_is_marked_just_above_the_antenna(meshes, shut):
    top = shut["shell"].bounding_box()[5]
    corners = np.asarray(shut["shell"].to_mesh().vert_properties)
    groove = corners[(corners[:, 2] < top - 0.1) & (corners[:, 2] > top - 2)]
    middle = (groove.min(axis=0) + groove.max(axis=0)) / 2
    antenna = meshes["antenna"].bounds.mean(axis=0)
    assert middle[:2] == pytest.approx(antenna[:2], abs=0.5)
    assert top + POCKET_TOP - shut["antenna"].bounding_box()[5] <= 6


def test_the_guide_gives_the_size(shut):
    *_, width, depth, height = shut["shell"].bounding_box()
    assert f"{depth:.0f} mm deep" in GUIDE
    assert re.search(rf"\b{width:.0f} mm (wide )?for", GUIDE)
    assert height <= int(re.search(r"(\d+) mm high, and", GUIDE)[1]) + 0.5


def test_the_cardboard_top_matches_the_printed_one(board, meshes):
    (top,), *_ = pages(board)
    assert top.size == pytest.approx(meshes["shell"].extents[:2], abs=0.01)
    marks = {mark.label: mark.centre for mark in top.marks}
    parts = {"RC522's loop": "antenna", "Button": "button", "Speaker, if any": "speaker"}
    for label, name in parts.items():
        assert marks[label] == pytest.approx(meshes[name].bounds.mean(axis=0)[:2], abs=0.1)


def test_the_template_is_up_to_date_at_full_size_and_fits_a4_and_letter():
    def boxes(page):
        """The rectangles that are drawn. One that is followed by W only clips the paint."""
        steps = pairwise(page.get_contents().operations)
        drawn = [at for (at, name), (_, then) in steps if name == b"re" and then != b"W"]
        return [[round(float(n) / MM, 1) for n in at] for at in drawn]

    kept = PdfReader(DOCS / "doorstep-template.pdf").pages
    fresh = PdfReader(io.BytesIO(template())).pages
    for old, new in zip(kept, fresh, strict=True):
        assert boxes(old) == boxes(new), "run `make doorstep`"
        assert old.extract_text().split() == new.extract_text().split(), "run `make doorstep`"
        assert float(new.mediabox.width) / MM < 279.5
        assert float(new.mediabox.height) / MM < 210.1
        for left, top, across, down in boxes(new):
            assert 10 < left < left + across < 269
            assert 10 < top + down < top < 200
    (top,), *_ = pages("zero")
    assert boxes(fresh[0])[0][2:] == pytest.approx([top.size[0], -top.size[1]], abs=0.1)
