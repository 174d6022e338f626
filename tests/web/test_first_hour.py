"""A builder's phone on the real barn: from the spoken code to tagging, printing and the log."""

import io
import json
import os
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from engine.games import MOO
from tests.web import builder
from tests.web.servers import MENU_IN_A_HURRY, QUICK_BARN, port_of
from tests.web.test_decks import saved
from tests.web.test_practice import press

SHORT_STIR = ("-c", f"import firmware.checks\nfirmware.checks.RUMMAGE_SECONDS = 1{QUICK_BARN[1]}")


@pytest.fixture
def new_barn(switch_on, data):
    data.mkdir()
    (data / "tuning.json").write_text('{"full_volume": true, "to_do": "pairing"}')
    # Loopback is no address to say, and this computer may have no other.
    at_home = "import firmware.service.board as b; b.page_address = lambda _: '10.0.0.7:80'\n"
    how = {"command": ("-c", at_home + SHORT_STIR[1]), "RIG_RGB": "13,12,26"}
    return lambda: switch_on(tagged=False, toml=MENU_IN_A_HURRY.format(port=0), **how)


def test_from_the_spoken_code_through_the_checks_to_tagging(new_barn, page, data):
    """With TOY_SCREENSHOTS set to a folder, it leaves a picture of each screen there."""

    def look(name):
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        if folder := os.environ.get("TOY_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"check-{name}.png"), full_page=True)

    barn = new_barn()
    page.set_viewport_size({"width": 360, "height": 640})
    code = builder.hear_digits(barn, "pair-code", 6)
    builder.pair(page, f"http://127.0.0.1:{port_of(barn)}/", code)
    assert builder.check_the_build(page, barn, look) == ["green", "red", "blue"]
    builder.tag(page, barn, MOO.to_tag[:2])
    look("tagging")

    press(page, "Barn")
    page.get_by_text("Teach the barn a new Wi-Fi").click()
    look("barn")
    page.get_by_label("The network\u2019s name").fill("Home")
    page.get_by_label("Its password").fill("short")
    press(page, "Join it")
    expect(page.locator("#notice")).to_contain_text("from 8 to 63")
    with zipfile.ZipFile(io.BytesIO(saved(page, "Save everything in one file"))) as backup:
        assert sorted(backup.namelist()) == ["barn.db", "uno-moo-backup.json"]
    assert (
        "Gain 43, colours on (13, 12, 26)" in saved(page, "Save the log, for a bug report").decode()
    )

    barn.kill()
    assert json.loads((data / "tuning.json").read_text())["to_do"] is None
    barn = new_barn()
    assert barn.expect(phase="enrol")["wanted"].startswith("red")
    barn.let_it_look(40)
    assert builder.colour_of_the_light(barn) == "red"


def test_the_phone_prints_the_whole_toy(serving, page, open_on_phone):
    open_on_phone(serving())
    press(page, "Barn")
    page.locator("#printouts select").select_option("letter")
    titles = []
    for button in page.locator("#printouts button").all():
        with page.expect_download() as download:
            button.click()
        titles.append(PdfReader(download.value.path()).metadata.title)
    assert len(set(titles)) == 6
    assert titles[:3] == ["The farmyard", "UNO Moo figures", "Barn tokens"]
