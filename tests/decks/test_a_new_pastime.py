"""A pastime that is one file, its words and its picture: the example for contributors."""

import io
import shutil
from contextlib import closing

import pytest
from pypdf import PdfReader

from firmware.assembly.installed import installed
from firmware.messages.languages import LANGUAGES
from firmware.modes import pastimes
from firmware.printing import faces
from firmware.printing.token_sheet import token_sheet
from firmware.speech import line
from firmware.speech.language import language
from firmware.web.wording import html_page
from tests.barn import Barn
from tests.decks.test_a_new_activity import GUIDE

_, CODE, _, WORDS, *_ = GUIDE.partition("## A new pastime")[2].split("```")


@pytest.fixture
def barn(tmp_path, monkeypatch):
    # This declares the lines of the barn's own pastimes, before the list of lines is copied.
    installed()
    (tmp_path / "bath.py").write_text(CODE.removeprefix("python"))
    words = shutil.copytree(LANGUAGES, tmp_path / "languages")
    with (words / "en/pastimes.ftl").open("a") as file:
        file.write(WORDS.removeprefix("ftl"))
    pictures = shutil.copytree(faces.TOKEN_PICTURES, tmp_path / "pictures")
    shutil.copy(pictures / "song.svg", pictures / "bath.svg")
    monkeypatch.setattr(pastimes, "__path__", [*pastimes.__path__, str(tmp_path)])
    monkeypatch.setattr("firmware.speech.language.LANGUAGES", words)
    monkeypatch.setattr(faces, "TOKEN_PICTURES", pictures)
    # Its lines have no clips, so the tests of the voice must not find them afterwards.
    monkeypatch.setattr(line, "_LINES", list(line._LINES))
    with closing(Barn(installed.__wrapped__(), folder=tmp_path / "data")) as barn:
        yield barn


def test_its_token_starts_it_and_it_goes_on_after_a_power_cut(barn):
    barn.do("place token bath; wait 5; place red cow; wait 2")
    assert barn.said("who-is-muddy", "splash")
    assert barn.heard("Splish, splash!")
    barn.do("power-cut; place red pig; place red cow")
    assert barn.phase == "bath"
    barn.place("blue sheep")
    assert (barn.phase, barn.lines[-1]) == ("over", "all-done")


def test_the_menu_the_page_and_the_sheet_of_tokens_have_it(barn):
    barn.open_menu("practice", "bath")
    assert barn.phase == "bath"
    words = language("en", barn.catalogue)
    assert 'data-activity="bath"' in html_page("index.html", words).text
    sheets = PdfReader(io.BytesIO(token_sheet("a4", words, words=True))).pages
    assert any("Bath time" in sheet.extract_text() for sheet in sheets)
