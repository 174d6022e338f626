"""An activity that is one file among the others: the example in the page for contributors."""

from contextlib import closing
from pathlib import Path

import pytest

from firmware.assembly.installed import installed
from firmware.speech.language import language
from firmware.therapy import activities
from firmware.therapy.tries import all_tries
from firmware.web.wording import html_page
from tests.barn import Barn

GUIDE = (Path(__file__).parents[2] / "docs" / "contributing.md").read_text(encoding="utf-8")
LISTEN = GUIDE.partition("## A new activity")[2].split("```")[1].removeprefix("python")


@pytest.fixture
def barn(tmp_path, monkeypatch):
    (tmp_path / "listen.py").write_text(LISTEN)
    monkeypatch.setattr(activities, "__path__", [*activities.__path__, str(tmp_path)])
    with closing(Barn(installed.__wrapped__(), folder=tmp_path / "data")) as barn:
        yield barn


def test_a_script_starts_it_and_its_tries_outlast_a_power_cut(barn):
    barn.do("practise listen child=Child A")
    assert barn.heard("The girl is in front of the box.")
    barn.do("place wanted; power-cut; place cat on; place wanted")
    assert barn.phase == "over"
    tries = [(t.activity, t.skill, t.target, t.mark.right) for t in all_tries(barn.store.database)]
    assert tries == [("listen", "find", "front", True), ("listen", "find", "behind", False)]


def test_the_menu_and_the_page_offer_it(barn):
    barn.open_menu("practice", "listen")
    assert barn.status.wanted == "girl front"
    page = html_page("index.html", language("en", barn.catalogue)).text
    assert '<option value="listen">Listen</option>' in page
