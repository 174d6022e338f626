"""The barn's panels as solids in their places, and what stands on and in it."""

import math
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold
from numpy.typing import NDArray

from firmware.printing.barn import shape
from firmware.printing.barn.paint import Outline
from firmware.printing.barn.shape import Panel
from firmware.printing.figures import BASE, FACE, WIDTH

# The lantern's light is a stub of clear glue stick on top of the LED.
FLAME_ACROSS, FLAME_FROM, FLAME_TO = 11, shape.RIDGE + 15, shape.RIDGE + 55


def flat(*outlines: Outline) -> CrossSection:
    return CrossSection.even_odd([list(outline) for outline in outlines])


def axes(panel: Panel) -> NDArray[np.float64]:
    """The matrix that takes a panel from the sheet to its place."""
    return np.column_stack((panel.across, panel.up, np.cross(panel.across, panel.up), panel.origin))


def placed(panel: Panel, face: CrossSection, back: float, front: float) -> Manifold:
    """`face` on the panel, from `back` to `front` as measured outwards from the paint."""
    return Manifold.extrude(face, front - back).translate((0, 0, back)).transform(axes(panel))


def solid(panel: Panel) -> Manifold:
    return placed(panel, flat(panel.outline, *panel.holes), -panel.material.value, 0)


def antenna() -> Manifold:
    """A test compares this with the doorstep's model."""
    return Manifold.cube((40, 40, 1.6)).translate((-20, 64, shape.PLINTH + 40.4))


def flame() -> Manifold:
    stub = Manifold.cylinder(FLAME_TO - FLAME_FROM, FLAME_ACROSS / 2, FLAME_ACROSS / 2, 24)
    return stub.translate((0, shape.LANTERN_AT, FLAME_FROM))


def tent() -> Manifold:
    """A figure of folded card."""
    tall = math.sqrt(FACE**2 - (BASE / 2) ** 2)
    corners = ((-BASE / 2, 0), (BASE / 2, 0), (0, tall))
    return Manifold.hull_points([(x, y, z) for x in (-WIDTH / 2, WIDTH / 2) for y, z in corners])


def as_mesh(solid: Manifold) -> trimesh.Trimesh:
    mesh = solid.to_mesh()
    return trimesh.Trimesh(mesh.vert_properties[:, :3], mesh.tri_verts, process=False)


def save(solid: Manifold, path: Path) -> None:
    as_mesh(solid).export(path)
