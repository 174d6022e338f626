"""The guide's pictures of the barn, which OpenSCAD draws from the same panels as are printed."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from manifold3d import Manifold

from engine import piece_named
from firmware.assembly.installed import installed
from firmware.printing.barn import shape
from firmware.printing.barn.paint import GRASS, HAY, PAPER
from firmware.printing.barn.shape import Panel
from firmware.speech.language import language
from tools.barn.figures import figure
from tools.barn.section import section
from tools.barn.solids import axes, flame, flat, placed, save, solid
from tools.doorstep.openscad import FOLDER, photograph

Coloured = tuple[str, Manifold]
BLANK = "#e4d5b7"
DOORSTEP = f"""
include <{FOLDER / "bought.scad"}>
translate([-step_at.x, 0, {shape.PLINTH}]) {{
    color("{GRASS}") {{ layer(0, height) outline(); }}
    color("{HAY}") translate(step_at) layer(height, height + 0.1) circle(d = step_diameter);
    color("#f7c21b") button();
}}
"""


class View(NamedTuple):
    """How far the camera is tipped from straight down and turned, and its angle, in degrees."""

    tip: float
    turn: float
    distance: float = 1400
    angle: float = 22.5
    looks_at: tuple[float, float, float] = (0, 130, 165)


# The eye of a child who sits at the table is about 280 mm above it.
CHILDS_VIEW = View(80, 18, distance=660, angle=58)
# How far up a panel its name goes, where the usual place is a hole or is hidden.
NAME_AT = {
    "left-wall": 0.35,
    "right-wall": 0.35,
    "front": 0.56,
    "trough": 0.3,
    "plinth-top": 0.5,
    "roof": 0.3,
    "eaves": 0.4,
}


def painted(panels: Iterable[Panel]) -> Iterator[Coloured]:
    for panel in panels:
        yield panel.colour if panel.slits else "#c9a877", solid(panel)
        bare = flat(panel.outline, *panel.holes)
        for colour, outline in reversed([(panel.colour, panel.outline), *panel.patches]):
            # White would be lost against the page.
            colour = BLANK if colour == PAPER else colour
            patch, bare = bare ^ flat(outline), bare - flat(outline)
            yield colour, placed(panel, patch, 0, 0.1)


def standing(name: str, x: float, y: float, z: float = 0, turn: float = 0) -> Coloured:
    piece = piece_named(name)
    colour = installed().decks["moo"].suits[piece.suit].colour if piece.suit else "#ffffff"
    return colour, figure(piece).rotate((0, 0, turn)).translate((x, y, z))


def at_play() -> Iterator[Coloured]:
    yield from painted(shape.panels())
    yield "#30e050", flame()
    yield standing("green pig", 0, shape.RING, shape.STEP_TOP)
    hand = ("red cow", "yellow chicken", "blue sheep", "farmer", "yellow skunk", "red dog")
    for number, name in enumerate(hand):
        yield standing(name, 50 * number - 105, 9 * number - 105, turn=20)


def names(panels: Iterable[Panel]) -> str:
    """Each panel's name on both of its faces, as OpenSCAD code."""
    code, english = "", language("en", installed())
    for panel in panels:
        left, bottom, right, top = flat(panel.outline).bounds()
        x, y = (left + right) / 2, bottom + (top - bottom) * NAME_AT.get(panel.name, 0.8)
        name = english.text(f"barn-{panel.name}")
        words = f'linear_extrude(0.3) text("{name}", 9, "sans:bold", halign = "center");'
        for turn, z in ((0, 0), (180, -panel.material.value)):
            move = f"multmatrix({axes(panel).tolist()}) translate([{x}, {y}, {z}])"
            code += f'color("black") {move} rotate([0, {turn}, 0]) {words}\n'
    return code


def draw(path: Path, parts: Iterable[Coloured], view: View, code: str) -> None:
    by_colour: dict[str, Manifold] = {}
    for colour, part in parts:
        by_colour[colour] = by_colour.get(colour, Manifold()) + part
    code += f"$vpt = {list(view.looks_at)}; $vpr = [{view.tip}, 0, {view.turn}];\n"
    code += f"$vpd = {view.distance}; $vpf = {view.angle};\n"
    with TemporaryDirectory() as folder:
        scene = Path(folder, "scene.scad")
        for number, (colour, whole) in enumerate(by_colour.items()):
            save(whole, scene.with_name(f"{number}.stl"))
            code += f'color("{colour}") import("{number}.stl");\n'
        scene.write_text(code, encoding="utf-8")
        photograph(path, "--projection=p", source=scene)


def draw_all(docs: Path) -> None:
    def stage(
        name: str, panels: list[Panel], named: list[Panel], view: View, code: str = ""
    ) -> None:
        draw(docs / f"barn-{name}.png", painted(panels), view, code + names(named))

    draw(docs / "barn.png", at_play(), CHILDS_VIEW, DOORSTEP)
    plinth, walls, slope = [*shape.plinth()], [*shape.walls()], [*shape.slope()]
    stage("plinth", plinth[:-1], plinth[:-1], View(42, 30, distance=1600))
    stage("walls", plinth + walls, plinth[-1:] + walls, View(52, 38))
    built = plinth + walls + slope
    stage("slope", built, slope[:1], View(48, 28), DOORSTEP)
    (docs / "barn-step.svg").write_text(section(), encoding="utf-8")
    # The back and the left wall are left out, so that the inside shows.
    cut_away = [panel for panel in built if panel.name not in ("back", "low-back", "left-wall")]
    curtains = [*shape.curtains()][:2]
    stage("curtains", cut_away + curtains, [], View(66, 215), DOORSTEP)
    built += [*shape.curtains(), *(roof := [*shape.roof()])]
    named = [panel for panel in roof if panel.origin[0] > 50 or panel.name == "roof"]
    stage("roof", built, named, View(60, 48), DOORSTEP)
    near = View(62, 40, distance=1200, looks_at=(0, shape.LANTERN_AT, shape.RIDGE + 10))
    lantern = painted([*roof, *shape.lantern()])
    draw(docs / "barn-lantern.png", [*lantern, ("#30e050", flame())], near, "")
    stage("shut", shape.panels(shut=True), [], View(66, 48), DOORSTEP)
