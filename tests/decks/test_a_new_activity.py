"""An activity that is one file among the others."""

from contextlib import closing

import pytest

from firmware.modes import activities
from firmware.speech.language import language
from firmware.stock import installed
from firmware.store.tries import all_tries
from firmware.web.wording import html_page
from tests.barn import Barn

LISTEN = """
from firmware.messages.practice import Activity, Skill, picture_cards
from firmware.modes.practising import Finding
from firmware.speech import lines


class HearAndFind(Finding):
    def next_card(self):
        return self.out[2 * self.practice.next_step]

    def question(self, wanted):
        return [lines.THIS(wanted)]

    def is_right(self, piece, wanted):
        return piece.face == wanted.face

    def contrast(self, piece, wanted):
        return self.question(wanted)


ACTIVITY = Activity("listen", picture_cards, Skill.FIND, HearAndFind, tries=2)
"""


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
