"""Figures to print in one colour each, with no supports. Nothing here has been printed.

Lengths are millimetres. A figure stands on the origin and faces along -y.
"""

import math
from collections.abc import Callable, Iterator

from manifold3d import CrossSection, Manifold

from engine.pieces import Piece
from firmware.printing.figures import BASE, STICKER

Vector = tuple[float, float, float]
# The base is square, so that one figure pushes the next straight on.
CORNER, FOOT = 6.0, 4.0
# The printer is paused at the pocket's top, and the sticker is laid in.
POCKET_FLOOR, POCKET_TOP, POCKET = 0.8, 1.2, STICKER + 2
HEAD, HEAD_AT = 15.0, 33.0
ROUND = 32


def ball(at: Vector, size: Vector | float) -> Manifold:
    radii = size if isinstance(size, tuple) else (size, size, size)
    return Manifold.sphere(1, ROUND).scale(radii).translate(at)


def propped(at: Vector, size: Vector | float, inward: float = 9) -> Manifold:
    """A ball with a chin that runs down into the figure, steeply enough to print."""
    x, y, z = at
    rest = 1 - inward / math.hypot(x, y)
    return Manifold.batch_hull(
        [ball(at, size), ball((x * rest, y * rest, z - 1.05 * inward), size)]
    )


def spike(root: Vector, tip: Vector, thick: float, thin: float = 1.6) -> Manifold:
    return Manifold.batch_hull([ball(root, thick), ball(tip, thin)])


def pair(solid: Manifold) -> Manifold:
    return solid + solid.mirror((1, 0, 0))


def dimple(at: Vector, across: float) -> Manifold:
    """A shallow cone, pointing into the face from `at`, whose roof needs no support."""
    cone = Manifold.cylinder(across + 1, across + 1.2, 0, 16).translate((0, 0, -across / 2 - 1))
    return cone.rotate((-90, 0, 0)).translate(at)


def cow() -> Manifold:
    muzzle = propped((0, -12.5, 29), (10, 7, 5.5)) - pair(dimple((4, -18.6, 30), 2.2))
    horns = pair(spike((7, 0, 43), (12, 0, 51), 3.5))
    return muzzle + horns + pair(propped((15, 0, 39), (4.8, 2.2, 3)))


def pig() -> Manifold:
    snout = propped((0, -14, 31), (6.5, 7, 5), 11).trim_by_plane((0, 1, 0), -18)
    ears = pair(spike((8, 0, 41), (13, -1, 49.5), 5.5).scale((1, 0.6, 1)))
    return snout - pair(dimple((2.3, -18, 31), 2.6)) + ears


def sheep() -> Manifold:
    wool = ball((0, 0, 46.5), 5)
    for count, reach, z in ((6, 7, 44.5), (9, 12, 38.5)):
        for turn in (math.tau * n / count for n in range(count)):
            x, y = reach * math.sin(turn), reach * math.cos(turn)
            if y > -7.1:
                wool += propped((x, y, z), 4.8, 6)
    return wool + propped((0, -13.5, 29), (4.5, 4, 3.5)) + pair(propped((15.5, -3, 31), (4, 2, 2)))


def chicken() -> Manifold:
    comb = [spike((0, y / 2, 42), (0, y, z), 3, 3.2) for y, z in ((-6, 48), (0, 50), (6, 48))]
    beak = Manifold.batch_hull([ball((0, -11, 33), (5, 2, 3)), propped((0, -19, 32), 0.9, 8)])
    wings = pair(propped((15.5, 1, 16), (3, 7, 5), 6))
    return sum(comb, beak + wings + propped((0, 16, 20), (4, 3, 4)))


def skunk() -> Manifold:
    tail = Manifold.batch_hull([ball((0, 12, 8), 4), ball((0, 13, 45), (9, 6.5, 8))])
    stripe = Manifold.batch_hull(
        [ball((0, -9, 43), 2.6), ball((0, -3, 47), 2.6), ball((0, 6, 38), 2)]
    )
    ears = pair(spike((8, -2, 41), (11, -2, 45.5), 3.4, 3))
    return tail + stripe + ears + propped((0, -16, 30), 2.6, 8)


def dog() -> Manifold:
    ears = pair(
        Manifold.batch_hull([ball((11, 0, 43), (3, 4, 3)), propped((16.5, 0, 30), (3, 6, 4))])
    )
    muzzle = propped((0, -13, 29), (6, 6, 4.5)) + propped((0, -17, 32.5), (3, 2.4, 2), 6)
    return ears + muzzle


def farmer() -> Manifold:
    hat = [(0, 38), (12.5, 38), (19, 44.8), (19, 46), (9.5, 46), (8, 52), (0, 53)]
    return Manifold.revolve(CrossSection([hat]), 48) + propped((0, -14.5, 31), 2.8, 5)


FEATURES: dict[str, Callable[[], Manifold]] = {
    kind.__name__: kind for kind in (cow, sheep, pig, chicken, skunk, dog, farmer)
}


def _heart() -> Iterator[tuple[float, float]]:
    for t in (-math.tau * n / 40 for n in range(40)):
        y = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        yield 5.5 * math.sin(t) ** 3, y / 3 + 0.7


def _star(points: int, outer: float, inner: float) -> list[tuple[float, float]]:
    spokes = ((inner if n % 2 else outer, math.pi * n / points) for n in range(2 * points))
    return [(-length * math.sin(turn), length * math.cos(turn)) for length, turn in spokes]


# As on the pictures, for a child who cannot tell the colours apart.
BADGES = {
    "red": list(_heart()),
    "blue": _star(16, 5, 5),
    "yellow": _star(5, 6, 3),
    "green": _star(3, 6, 3),
}


def figure(piece: Piece) -> Manifold:
    base = CrossSection.square((BASE - 2 * CORNER,) * 2, center=True).offset(CORNER, quality=24)
    chest = [(0, FOOT / 2), (16, FOOT / 2), (16, 17), (12, 24), (0, 24)]
    solid = Manifold.extrude(base, FOOT) + Manifold.revolve(CrossSection([chest]), 48)
    solid += ball((0, 0, HEAD_AT), HEAD) - pair(dimple((5.5, -13, 37), 3.4))
    solid += FEATURES[piece.kind]()
    if piece.suit:
        # It tapers, so that its lower edges lean out no more than the rest.
        badge = Manifold.extrude(CrossSection([BADGES[piece.suit]]), 2.4, scale_top=(0.35, 0.35))
        solid += badge.scale((1.5, 1.5, 1)).rotate((90, 0, 0)).translate((0, -14.6, 11.5))
    pocket = Manifold.cylinder(POCKET_TOP - POCKET_FLOOR, POCKET / 2, POCKET / 2, 48)
    return solid - pocket.translate((0, 0, POCKET_FLOOR))
