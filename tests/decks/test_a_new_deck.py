"""A deck that is nothing but the folder beside this file: two suits, and verbs for targets."""

import io
import json
import queue
import re
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from engine import GAMES, HouseRules, deal
from firmware.assembly.installed import installed
from firmware.decks.catalogue import Catalogue
from firmware.errors import BadInput
from firmware.history.past_games import past_games
from firmware.messages.memory import Entry, Tagged
from firmware.printing.sheets import cards_of, write_sheets
from firmware.settings import WebSettings
from firmware.speech.language import language
from firmware.therapy.reports.forms import as_page, tries_csv
from firmware.therapy.reports.tally import make_report
from firmware.therapy.tries import all_tries
from firmware.web.link import Link
from firmware.web.messages import ServerSnapshot, Site
from firmware.web.wording import for_the_page
from tests.barn import STRANGER, Barn
from tests.real.process import PATIENCE
from tests.web.servers import fetch

VERBS = Path(__file__).parent / "verbs"
FOLDERS = [deck.folder for deck in installed().decks.values()]
WITH_VERBS = Catalogue.of([VERBS, *FOLDERS], installed().activities.values())
A_GAME = "start verbs players=2; place frog running; place owl running; mark right"
A_PRACTICE = "practise say child=Child A targets=eating; place owl eating; mark wrong"


@pytest.fixture
def barn(tmp_path):
    with closing(Barn(WITH_VERBS, folder=tmp_path)) as barn:
        yield barn


def test_it_is_played_to_the_end_through_a_power_cut(barn):
    barn.do(f"{A_GAME}; place owl eating; power-cut")
    assert (barn.status.game, barn.phase, barn.hands) == ("verbs", "say", [2, 2])
    barn.do("mark wrong")
    assert barn.heard("The owl is eating a pear.")
    barn.do("tap; place frog eating; mark right; tap; place frog sleeping; mark right")
    barn.do("place owl sleeping; mark right")
    assert (barn.phase, barn.finished) == ("over", [1])


def test_it_is_practised_through_a_power_cut(barn):
    barn.do("practise find child=Child A targets=running,sleeping tries=2")
    suit, verb = (wanted := barn.status.wanted).split()
    assert barn.heard(f"Find the {suit} who is {verb}.")
    barn.do("power-cut")
    assert barn.status.wanted == wanted
    barn.do("place wanted; wait 3; place wanted")
    assert barn.phase == "over"
    tries = all_tries(barn.store.database)
    assert sorted((t.target, t.mark.right) for t in tries) == [("running", 1), ("sleeping", 1)]


def test_it_is_reported(barn):
    barn.do(f"{A_GAME}; {A_PRACTICE}")
    report = make_report(barn.store.database)
    rows = [row.split(",")[2:5] for row in tries_csv(report, False).decode().splitlines()[1:]]
    assert rows == [["game", "running", "right"], ["say", "eating", "wrong"]]
    assert "eating" in as_page(report.children, language("it", WITH_VERBS)).decode()


def test_it_is_printed(tmp_path):
    cards, pdf = cards_of(WITH_VERBS.game("verbs")), io.BytesIO()
    write_sheets(pdf, cards, "a4", language("en", WITH_VERBS), words=True, work=tmp_path)
    words = " ".join(" ".join(p.extract_text() for p in PdfReader(pdf).pages).split())
    assert words.count("The owl is eating a pear.") == words.count("The frog is running.") == 2


def test_it_is_served(barn, tmp_path):
    barn.do(A_GAME)
    heard = queue.SimpleQueue()
    site = Site(WebSettings(port=0), tmp_path, WITH_VERBS, virtual=True)
    with closing(Link(site, heard.put)) as link:
        link.show(ServerSnapshot.of(barn.snapshot, None))
        port = heard.get(timeout=PATIENCE).port
        card = fetch(port, "/pictures/frog%20running.svg").body
        assert b"#12ab34" in card
        assert b"#2c9a48" in card
        assert json.loads(fetch(port, "/history").body)["games"][0]["game"] == "verbs"
        assert b"running" in fetch(port, "/report.html").body
        assert len(PdfReader(io.BytesIO(fetch(port, "/cards.pdf?targets=eating").body)).pages) == 1
    offered = for_the_page(language("en", WITH_VERBS))["games"]["verbs"]
    assert (offered["title"], list(offered["suits"])) == ("Action cards", ["frog", "owl"])


@pytest.mark.parametrize("last", [A_GAME, A_PRACTICE, "start verbs players=2"])
def test_without_its_folder_it_is_unavailable_and_nothing_is_lost(tmp_path, caplog, last):
    with closing(Barn(WITH_VERBS, folder=tmp_path)) as barn:
        barn.store.save([Tagged(STRANGER, WITH_VERBS.piece("owl eating"))])
        barn.do(f"{A_GAME}; {A_PRACTICE}; {last}")
        before = barn.status, all_tries(barn.store.database)
    with closing(Barn(folder=tmp_path)) as barn:
        assert barn.status.game is None
        assert {game.state.game_name for game in past_games(barn.store.database)} == {"verbs"}
        assert all_tries(barn.store.database) == before[1]
        assert "damage-found" not in barn.lines
        assert not caplog.records
    assert "owl eating" in (tmp_path / "tags-copy.csv").read_text()
    with closing(Barn(WITH_VERBS, folder=tmp_path)) as barn:
        assert all_tries(barn.store.database) == before[1]
        assert str(barn.snapshot.tags[STRANGER]) == "owl eating"


def test_a_game_comes_back_from_the_store_with_the_pieces_that_it_was_dealt(barn):
    cards = GAMES["prepositions"]
    dealt = deal(replace(cards, kinds=cards.kinds[:3]).under(HouseRules(hand_size=3)), 2)
    barn.store.save([Entry(1, 0, None, (), dealt)])
    (entry,) = barn.store.database.entries(1)
    assert (entry.state, len(entry.state.game.pieces)) == (dealt, 24)


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("#7a4bb0", "mauve", "colour"),
        ("usual_hand_size = 3", "", "usual_hand_size"),
        ("needs_seats", "need_seats", "did you mean 'needs_seats'"),
        ("[2, 4]", "[2, 8]", "seats"),
        ("copies = 2", 'only_with = "cats"', "house rule"),
        ("", "", "two decks"),
    ],
)
def test_a_faulty_deck_is_refused_with_the_cause(tmp_path, right, wrong, named):
    shutil.copytree(VERBS / "words", tmp_path / "words")
    (tmp_path / "deck.toml").write_text((VERBS / "deck.toml").read_text().replace(right, wrong))
    with pytest.raises(BadInput, match=named):
        Catalogue.of([VERBS, tmp_path], [])


def test_it_takes_over_no_default():
    assert list(WITH_VERBS.decks) == ["moo", "prepositions", "verbs", "places"]


def test_one_target_of_a_small_deck_still_deals_a_card_each(barn):
    barn.do("start verbs players=2 targets=eating; place frog eating")
    assert barn.hands == [1, 1]


def test_the_menu_tells_its_cards_from_the_other_decks(barn):
    barn.open_menu("tag pieces")
    barn.tap_to("every verbs")
    assert barn.heard("The frog is running.")
    barn.hold()
    assert barn.status.wanted == "frog running"


def test_a_deck_of_figures_that_leaves_its_defaults_unsaid_is_saved(tmp_path):
    deck = shutil.copytree(VERBS, tmp_path / "verbs") / "deck.toml"
    deck.write_text(re.sub(r'needs_seats = true|, phrase = ".*"', "", deck.read_text()))
    with closing(Barn(Catalogue.of([*FOLDERS, deck.parent], []))) as barn:
        barn.do("start verbs hands=hidden; place frog running; place frog eating; power-cut")
        assert (barn.status.game, barn.door) == ("verbs", "frog eating")
