"""Draws the default wiring as SVG. Wires end in pin numbers, so that none has to cross another."""

import sys
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path

from hardware.wiring import Wiring
from tools.wiring_plan import HEADER, Lead, Part, plan, signal, without_solder

INK, GREY, PALE, WHITE = "#1c1c1c", "#666666", "#e9e9e9", "#ffffff"
PARTS = {
    "reader": "#1559a8",
    "button": "#7a4a21",
    "rgb": "#b0207c",
    "module": "#b0207c",
    "seats": "#0b7470",
    "amplifier": "#6440b0",
}
RAILS = {"GND": INK, "3.3 V": "#c75b00", "5 V": "#d01818"}
GLOWS = {"red": "#e53935", "green": "#2e9e44", "blue": "#2f6fe4"}

WIDTH, TOP, ROW = 1060, 96, 23
HEADER_X, HEADER_ROW = 290, 44
PANEL_X, PANEL_WIDTH = 596, 444
WIRE_X, LEG_X = PANEL_X + 128, PANEL_X + 250


Label = Callable[[int], str]


def rails_only(pin: int) -> str:
    """A beginner would take "GPIO 17" for pin 17."""
    return signal(pin) if signal(pin) in RAILS else ""


def picture(parts: list[Part], label: Label) -> str:
    shapes = [*_header(parts, label)]
    y = TOP
    for part in parts:
        height = 36 + ROW * len(part.leads)
        shapes += _panel(part, y, height, label)
        y += height + 8
    height = max(y, TOP + 20 * HEADER_ROW + 70) + 12
    hint = "Unplug the Pi. Join each numbered circle on the right to the pin with that number."
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
            f' viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Arial, sans-serif">',
            "<title>Wiring the barn</title>",
            _box(0, 0, WIDTH, height, WHITE, radius=0),
            _text(20, 32, "Wiring the barn", size=26, bold=True),
            _text(20, 64, hint, GREY, size=16),
            *shapes,
            "</svg>\n",
        )
    )


def _header(parts: list[Part], label: Label) -> Iterator[str]:
    users = {lead.pin: (part, lead) for part in parts for lead in part.leads}
    top, height = TOP + 24, 20 * HEADER_ROW
    yield _text(HEADER_X, TOP + 8, "Pi from above, SD card at this end", anchor="middle", bold=True)
    yield _box(HEADER_X - 40, top, 80, height, "#f6f6f6", GREY)
    for pin in HEADER:
        y = top + (pin - 1) // 2 * HEADER_ROW + HEADER_ROW // 2
        side, anchor = (-1, "end") if pin % 2 else (1, "start")
        x = HEADER_X + 19 * side
        if pin not in users:
            yield _pin(x, y, pin, PALE, GREY, 15)
            yield _text(x + 29 * side, y, label(pin), GREY, anchor)
            continue
        part, lead = users[pin]
        colour = _colour(part, lead)
        yield _line(f"M{x} {y}h{104 * side}", colour, 3)
        yield _pin(x, y, pin, colour, WHITE, 15)
        yield _text(x + 29 * side, y - 11, label(pin), INK, anchor, bold=True)
        middle = x + 178 * side
        yield _box(middle - 76, y - 13, 152, 26, PARTS[part.kind])
        yield _text(middle, y, f"{part.name} {lead.leg}", WHITE, "middle", 13, bold=True)
    note = "Even pins run along the board's edge. Count the rows from the card's end."
    yield _text(HEADER_X, top + height + 22, note, GREY, "middle")


def _panel(part: Part, top: int, height: int, label: Label) -> Iterator[str]:
    colour = PARTS[part.kind]
    yield _box(PANEL_X, top, PANEL_WIDTH, height, WHITE, colour)
    yield _text(PANEL_X + 12, top + 16, part.name, colour, size=16, bold=True)
    warning = part.kind == "reader"
    ink = RAILS["5 V"] if warning else GREY
    yield _text(PANEL_X + PANEL_WIDTH - 12, top + 16, part.note, ink, "end", bold=warning)
    rows = [(top + 42 + ROW * n, lead) for n, lead in enumerate(part.leads)]
    for y, lead in rows:
        yield from _wire(lead, y, _colour(part, lead), label)
    if part.kind == "button":
        yield from _switch(rows, colour)
    elif part.kind in ("rgb", "seats"):
        yield from _leds(rows)
    else:
        yield from _board(part, rows)


def _wire(lead: Lead, y: int, colour: str, label: Label) -> Iterator[str]:
    if lead.pin is None:
        yield _text(LEG_X - 10, y, "no wire", GREY, "end")
        return
    yield _text(WIRE_X - 34, y, label(lead.pin), anchor="end")
    yield _line(f"M{WIRE_X - 16} {y}H{LEG_X}", colour, 3)
    yield _pin(WIRE_X - 16, y, lead.pin, colour, WHITE, 11)
    if lead.ohms:
        yield _box(WIRE_X + 34, y - 9, 56, 18, "#f7e8c3", INK, 2)
        yield _text(WIRE_X + 62, y, f"{lead.ohms} Ω", anchor="middle", size=13)


def _board(part: Part, rows: list[tuple[int, Lead]]) -> Iterator[str]:
    first, last = rows[0][0], rows[-1][0]
    middle = (first + last) // 2
    reader = part.kind == "reader"
    yield _box(LEG_X, first - 12, 182 if reader else 100, last - first + 24, PARTS[part.kind])
    for y, lead in rows:
        yield _box(LEG_X - 4, y - 4, 8, 8, "#e0b93c", INK, 1)
        yield _text(LEG_X + 12, y, lead.leg, WHITE, bold=True)
    if reader:
        for inset in (0, 6, 12):
            size = (104 - 2 * inset, 130 - 2 * inset)
            yield _box(LEG_X + 68 + inset, middle - 65 + inset, *size, "none", WHITE)
        yield _text(LEG_X + 120, middle, "antenna", WHITE, "middle")
    if part.kind != "amplifier":
        return
    for offset, sign in ((-10, "+"), (10, "\N{MINUS SIGN}")):
        yield _text(LEG_X + 88, middle + offset, sign, WHITE, "middle", 16, bold=True)
        yield _line(f"M{LEG_X + 100} {middle + offset}h36")
    yield _line(f"M{LEG_X + 136} {middle - 16}h14l22 -18v68l-22 -18h-14z", fill=PALE)
    yield _text(LEG_X + 148, middle + 50, "4 to 8 Ω", anchor="middle")


def _switch(rows: list[tuple[int, Lead]], colour: str) -> Iterator[str]:
    for y, lead in rows:
        yield _text(LEG_X + 56, y, lead.leg)
        yield _box(LEG_X - 4, y - 4, 8, 8, WHITE, INK, 4)
    path = f"M{LEG_X + 14} {rows[0][0] - 4}v{ROW + 8}m0 -15h18m0 -8v16"
    yield _line(path, colour, 3)


def _leds(rows: list[tuple[int, Lead]]) -> Iterator[str]:
    *lights, (last, common) = rows
    to_ground = common.pin is not None and HEADER[common.pin] == "GND"
    for y, lead in lights:
        base, tip = (LEG_X, LEG_X + 16) if to_ground else (LEG_X + 16, LEG_X)
        yield _line(f"M{LEG_X} {y}h50")
        glow = GLOWS.get(lead.leg, "#ffc933")
        yield _line(f"M{base} {y - 8}v16L{tip} {y}zM{tip} {y - 8}v16", fill=glow)
        yield _text(LEG_X + 64, y, lead.leg if lead.leg in GLOWS else f"player {lead.leg}")
    yield _line(f"M{LEG_X} {last}h50V{lights[0][0]}", width=3)
    yield _text(LEG_X + 64, last, "longest leg" if lights[0][1].leg in GLOWS else "all short legs")


def _colour(part: Part, lead: Lead) -> str:
    rail = RAILS.get(signal(lead.pin)) if lead.pin else None
    return rail or GLOWS.get(lead.leg, PARTS[part.kind])


def _pin(x: int, y: int, pin: int, fill: str, ink: str, radius: int) -> str:
    # Pin 1 is square, as its solder pad is under the Pi.
    shape = _box(x - radius, y - radius, 2 * radius, 2 * radius, fill, radius=radius * (pin != 1))
    return shape + _text(x, y, str(pin), ink, "middle", radius + 1, bold=True)


def _box(x: int, y: int, w: int, h: int, fill: str, stroke: str = "none", radius: int = 6) -> str:
    place = f'x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}"'
    return f'<rect {place} fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>'


def _line(path: str, colour: str = INK, width: int = 2, fill: str = "none") -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}" fill="{fill}"/>'


def _text(
    x: int,
    y: int,
    words: str,
    colour: str = INK,
    anchor: str = "start",
    size: int = 14,
    *,
    bold: bool = False,
) -> str:
    # Centred on y by arithmetic, because renderers disagree about dominant-baseline.
    place = f'x="{x}" y="{y + round(size * 0.35)}" text-anchor="{anchor}"'
    weight = ' font-weight="bold"' if bold else ""
    return f'<text {place} font-size="{size}" fill="{colour}"{weight}>{escape(words)}</text>'


def pictures() -> dict[str, str]:
    return {
        "wiring.svg": picture(plan(Wiring()), signal),
        "wiring-first.svg": picture(without_solder(), rails_only),
    }


if __name__ == "__main__":
    for name, svg in pictures().items():
        Path(sys.argv[1], name).write_text(svg, encoding="utf-8")
