"""The build guide and its pictures stay in step with the default settings."""

import io
import re
from pathlib import Path

import pytest
from gpiozero.pins.mock import MockFactory
from pypdf import PdfReader

from firmware.printing import yard
from firmware.settings import Settings
from firmware.web.assets import STATIC
from hardware.wiring import Wiring
from tools import first_sheets, wiring_picture
from tools.deck_pictures import pictures
from tools.table_card import card
from tools.wiring_plan import HEADER, PHYSICAL, plan, signal, without_solder

DOCS = Path(__file__).parent.parent / "docs"
STALE = "run `make pictures`"


def test_the_wiring_picture_shows_the_defaults():
    for name, svg in wiring_picture.pictures().items():
        assert (DOCS / name).read_text(encoding="utf-8") == svg, STALE


def test_the_decks_pictures_are_those_that_the_art_makes():
    assert all(path.read_text(encoding="utf-8") == svg for path, svg in pictures()), STALE


def test_the_header_agrees_with_gpiozero():
    pins = MockFactory().board_info.headers["J8"].pins
    ours = {pin: signal(pin).replace(" ", "").replace("3.3V", "3V3") for pin in HEADER}
    assert ours == {number: pin.name for number, pin in pins.items()}


@pytest.mark.parametrize(
    "wiring",
    [Wiring(), Wiring(rgb_common="anode", draw_button="none", seat_lights=(), amplifier=False)],
)
def test_every_part_is_wired_and_no_pin_takes_two_wires(wiring):
    pins = [lead.pin for part in plan(wiring) for lead in part.leads if lead.pin]
    assert len(pins) == len(set(pins))
    assert {PHYSICAL[gpio] for _, gpio in wiring.parts()} <= set(pins)


def test_the_guide_lists_every_wire_of_the_first_build():
    guide = (DOCS / "first-game.md").read_text(encoding="utf-8")
    for part in without_solder():
        wires = ", ".join(f"{lead.leg} to {lead.pin}" for lead in part.leads if lead.pin)
        assert f"| {part.name} | {wires} |" in guide


def test_the_wiring_page_lists_every_wire():
    guide = (DOCS / "wiring.md").read_text(encoding="utf-8")
    for part in plan(Wiring()):
        for lead in part.leads:
            if lead.pin:
                through = f" {lead.ohms} Ω" if lead.ohms else ""
                row = f"| {part.name} | {lead.leg} | {lead.pin} | {signal(lead.pin)} |{through} |"
                assert row in guide


def test_the_card_has_two_sides_and_is_the_same_every_time():
    pdf = card(Settings())
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 2
    assert PdfReader(io.BytesIO(pdf)).pages[1].extract_text() == ""
    assert pdf == card(Settings())


def test_the_card_shows_the_defaults():
    # Only the words are compared, since another release of fpdf2 may write other bytes.
    def words(pdf):
        return b" ".join(re.findall(rb"\((.*?)\) Tj", pdf)).split()

    fresh = words(card(Settings()))
    assert b"Skunk" in fresh
    assert words((DOCS / "table-card.pdf").read_bytes()) == fresh, STALE


def test_the_sheets_that_are_kept_ready_are_up_to_date():
    def drawn(pdf):
        return [page.get_contents().get_data() for page in PdfReader(io.BytesIO(pdf)).pages]

    for name, pdf in first_sheets.sheets():
        assert drawn((DOCS / name).read_bytes()) == drawn(pdf), "run `make pictures`"
    for copy in STATIC.glob("*.pdf"):
        assert copy.read_bytes() == (DOCS / copy.name).read_bytes(), "run `make pictures doorstep`"


def test_the_yard_keeps_the_button_and_the_light_away_from_the_readers_loop():
    (left, _), _, (right, top), _ = yard.READER
    assert ((left + right) / 2, top - 20) == yard.RING
    assert min(yard.BUTTON[0] - yard.BUTTON_HOLE / 2, yard.LIGHT[0]) - right >= 30


def test_the_first_hour_has_no_command():
    guide = (DOCS / "first-game.md").read_text(encoding="utf-8")
    assert not re.search("```|sudo|ssh |`make |`uno-moo ", guide)
