"""The barn's paintwork, in the colours of the one on the page. Lengths are millimetres."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Outline = Sequence[Point]

RED, DARK_RED, CREAM, INK = "#d9352c", "#a9231c", "#fff8ec", "#3a2a24"
GRASS, WOOD, HAY, SHINGLE, DARK_SHINGLE = "#7cc254", "#d29e66", "#f2d06b", "#8a6f63", "#6b5248"
PAPER, PINK = "#ffffff", "#f9c6c0"
TRIM, PLANK, PICKET = 6.0, 17.0, 14.0


class Patch(NamedTuple):
    colour: str
    outline: Outline


def box(left: float, bottom: float, right: float, top: float) -> Outline:
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def disc(x: float, y: float, across: float, high: float | None = None) -> Outline:
    turns, high = (math.tau * n / 48 for n in range(48)), high or across
    return [(x + across / 2 * math.cos(turn), y + high / 2 * math.sin(turn)) for turn in turns]


def stroke(start: Point, end: Point, width: float) -> Outline:
    (x0, y0), (x1, y1), scale = start, end, width / 2 / math.dist(start, end)
    dx, dy = (y0 - y1) * scale, (x1 - x0) * scale
    return [(x0 - dx, y0 - dy), (x1 - dx, y1 - dy), (x1 + dx, y1 + dy), (x0 + dx, y0 + dy)]


def _spread(left: float, right: float, pitch: float) -> list[float]:
    count = round((right - left) / pitch)
    return [left + (right - left) * (n + 0.5) / count for n in range(count)]


def fence(left: float, right: float, bottom: float = 6) -> Iterator[Patch]:
    for rail in (bottom + 8, bottom + 22):
        yield Patch(CREAM, box(left, rail, right, rail + 4))
    for x in _spread(left, right, PICKET):
        top = bottom + 32
        picket = [(x - 4, bottom), (x + 4, bottom), (x + 4, top), (x, top + 6), (x - 4, top)]
        yield Patch(CREAM, picket)


def boards(bottom: float, skyline: Outline) -> Iterator[Patch]:
    """Red planks from `bottom` up to a line that runs left to right, with white round them."""
    (left, _), (right, _) = skyline[0], skyline[-1]
    yield Patch(RED, [(right, bottom), (left, bottom), *skyline])
    for (x0, y0), (x1, y1) in pairwise(skyline):
        for x in (x for x in _spread(left, right, PLANK) if x0 <= x < x1):
            top = y0 + (y1 - y0) * (x - x0) / (x1 - x0)
            yield Patch(DARK_RED, box(x - 0.5, bottom, x + 0.5, top - 1))
        yield Patch(CREAM, [(x0, y0), (x0, y0 - 2 * TRIM), (x1, y1 - 2 * TRIM), (x1, y1)])
    yield Patch(CREAM, box(left, bottom, left + TRIM, skyline[0][1]))
    yield Patch(CREAM, box(right - TRIM, bottom, right, skyline[-1][1]))


def frame(left: float, bottom: float, right: float, top: float) -> Patch:
    return Patch(CREAM, box(left - TRIM, bottom, right + TRIM, top + TRIM))


def loft_window(x: float, y: float) -> Iterator[Patch]:
    yield from (Patch(CREAM, disc(x, y, 46)), Patch(HAY, disc(x, y, 34)))
    yield Patch(CREAM, box(x - 18, y - 1.5, x + 18, y + 1.5))
    yield Patch(CREAM, box(x - 1.5, y - 18, x + 1.5, y + 18))


def braces(width: float, height: float) -> Iterator[Patch]:
    left, bottom, right, top = 5, 5, width - 5, height - 5
    yield from (Patch(CREAM, box(0, 0, width, height)), Patch(RED, box(left, bottom, right, top)))
    yield Patch(CREAM, stroke((left, bottom), (right, top), 4))
    yield Patch(CREAM, stroke((left, top), (right, bottom), 4))


def shingles(length: float, height: float) -> Iterator[Patch]:
    rows = round(height / 15)
    for row in range(rows):
        bottom, top = height * row / rows, height * (row + 1) / rows
        yield Patch(DARK_SHINGLE, box(0, bottom, length, bottom + 1))
        for x in _spread(0, length, 11)[row % 2 :: 2]:
            yield Patch(DARK_SHINGLE, box(x - 0.5, bottom, x + 0.5, top))
    for left in (0, length - TRIM):
        yield Patch(CREAM, box(left, 0, left + TRIM, height))


def ring(x: float, y: float, across: float) -> Iterator[Patch]:
    yield from (Patch(CREAM, disc(x, y, across)), Patch(HAY, disc(x, y, across - 6)))


def flower(x: float, y: float) -> Iterator[Patch]:
    for turn in (math.tau * n / 5 for n in range(5)):
        yield Patch(CREAM, disc(x + 2.6 * math.sin(turn), y + 2.6 * math.cos(turn), 3.4))
    yield Patch(HAY, disc(x, y, 3))


def moo_face(x: float, y: float) -> Iterator[Patch]:
    """A cow whose nose is the button at x and y."""

    def drawn(colour: str, right: float, up: float, across: float, high: float) -> list[Patch]:
        edge = Patch(INK, disc(x + right, y + up, across + 1.6, high + 1.6))
        return [edge, Patch(colour, disc(x + right, y + up, across, high))]

    for side in (-1, 1):
        yield from drawn(HAY, 9 * side, 37, 5, 10)
        yield from drawn(PAPER, 17 * side, 30, 12, 8)
        yield Patch(PINK, disc(x + 18 * side, y + 30.5, 7, 4))
    yield from drawn(PAPER, 0, 16, 40, 40)
    yield Patch(SHINGLE, disc(x + 8.5, y + 25.5, 13, 14))
    for side in (-1, 1):
        yield from drawn(PAPER, 8 * side, 25, 6, 7)
        yield Patch(INK, disc(x + 7.5 * side, y + 24.5, 3.6))
    yield from drawn(PINK, 0, -1, 45, 40)
