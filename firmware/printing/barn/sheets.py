"""The barn's panels laid out at full size: in colour to glue onto card, or as a laser's cuts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from fpdf import FPDF

from firmware.printing.barn.paint import PAPER, Outline, Point
from firmware.printing.barn.shape import Material, Panel, panels
from firmware.printing.figures import RULER, centred, new_pdf
from firmware.speech.language import Language

# In millimetres: what prints on both A4 and Letter, and fits the smallest laser's bed.
WIDTH, HEIGHT = 262, 191
NAME, GAP = 5, 5
NAME_NEEDS = 30


class Placed(NamedTuple):
    """A panel with the top left corner of its outline at x and y, which run right and down."""

    panel: Panel
    x: float = 0
    y: float = 0
    turned: bool = False

    def on_sheet(self, points: Outline) -> list[Point]:
        outline, points = self._facing(self.panel.outline), self._facing(points)
        left, top = min(x for x, _ in outline), min(y for _, y in outline)
        return [(self.x + x - left, self.y + y - top) for x, y in points]

    def _facing(self, points: Outline) -> list[Point]:
        return [(y, x) if self.turned else (x, -y) for x, y in points]

    @property
    def size(self) -> Point:
        outline = self.on_sheet(self.panel.outline)
        return max(x for x, _ in outline) - self.x, max(y for _, y in outline) - self.y


@dataclass
class Sheet:
    material: Material
    placed: list[Placed] = field(default_factory=list)
    # The empty rectangles, as left, top, width and height.
    _free: list[tuple[float, float, float, float]] = field(
        default_factory=lambda: [(0, 0, WIDTH + GAP, HEIGHT)]
    )

    def take(self, panel: Panel) -> bool:
        """Lays the panel in the first gap that has room, and cuts what is left of that in two."""
        for gap in self._free if panel.material is self.material else ():
            left, top, width, height = gap
            for turned in (False, True):
                placed = Placed(panel, left, top + NAME, turned)
                across, down = max(placed.size[0], NAME_NEEDS) + GAP, placed.size[1] + NAME
                if across <= width and down <= height:
                    self.placed.append(placed)
                    self._free.remove(gap)
                    self._free.append((left, top + down, across, height - down))
                    self._free.append((left + across, top, width - across, height))
                    return True
        return False


def laid_out() -> list[Sheet]:
    sheets: list[Sheet] = []
    for panel in sorted(panels(), key=lambda p: (list(Material).index(p.material), -_area(p))):
        if not any(sheet.take(panel) for sheet in sheets):
            sheets.append(Sheet(panel.material))
            if not sheets[-1].take(panel):
                raise ValueError(f"the barn's {panel.name} is larger than a sheet")
    return sheets


def _area(panel: Panel) -> float:
    across, down = Placed(panel).size
    return across * down


def barn_sheets(paper: str, language: Language) -> bytes:
    pdf = new_pdf(language.text("barn-document"), paper, "landscape")
    pdf.set_line_width(0.25)
    left, top = (pdf.w - WIDTH) / 2, (pdf.h - HEIGHT) / 2 - 3
    for sheet in laid_out():
        pdf.add_page()
        for placed in sheet.placed:
            _draw(pdf, placed._replace(x=left + placed.x, y=top + placed.y), language)
        foot, words = top + HEIGHT + 5, WIDTH - RULER - 20
        advice = language.text(f"barn-of-{sheet.material.name.lower().replace('_', '-')}")
        centred(pdf, advice, left + words / 2, foot, 3.2, words)
        centred(pdf, f"{RULER} mm", left + WIDTH - RULER - 9, foot, 3.2)
        start, end = left + WIDTH - RULER, left + WIDTH
        pdf.polyline([(start, foot - 2), (start, foot), (end, foot), (end, foot - 2)])
    return bytes(pdf.output())


def _draw(pdf: FPDF, placed: Placed, language: Language) -> None:
    panel, outline = placed.panel, placed.on_sheet(placed.panel.outline)
    # Cloth and tissue need only a pattern to cut round.
    if not panel.slits:
        for colour, patch in ((panel.colour, panel.outline), *panel.patches):
            pdf.set_fill_color(colour)
            pdf.polygon(placed.on_sheet(patch), style="F")
    pdf.set_fill_color(PAPER)
    for hole in panel.holes:
        pdf.polygon(placed.on_sheet(hole), style="DF")
    pdf.polygon(outline)
    for slit in panel.slits:
        pdf.polyline(placed.on_sheet(slit))
    room = max(placed.size[0], NAME_NEEDS)
    centred(pdf, language.text(f"barn-{panel.name}"), placed.x + room / 2, placed.y - 1, 3, room)


def barn_cuts(language: Language) -> bytes:
    """An SVG of the thick panels, one group to a bed. Its units are millimetres."""
    beds = [sheet for sheet in laid_out() if sheet.material is Material.BOARD]
    width, height = WIDTH + 2 * GAP, len(beds) * (HEIGHT + GAP)

    def cuts(bed: Sheet, top: float) -> Iterator[str]:
        for placed in (p._replace(x=GAP + p.x, y=top + p.y) for p in bed.placed):
            title = f"<title>{language.text(f'barn-{placed.panel.name}')}</title>"
            # Holes come first, while the panel is still held by its sheet.
            for outline in (*placed.panel.holes, placed.panel.outline):
                points = " ".join(f"{x:.2f},{y:.2f}" for x, y in placed.on_sheet(outline))
                yield f'<polygon points="{points}">{title}</polygon>\n'

    groups = (f"<g>\n{''.join(cuts(bed, n * (HEIGHT + GAP)))}</g>\n" for n, bed in enumerate(beds))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" fill="none" stroke="#ff0000" stroke-width="0.1">\n'
        f"{''.join(groups)}</svg>\n"
    ).encode()
