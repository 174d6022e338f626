"""What the remote asks first, what it refuses, and in what words."""

import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from engine import deal
from engine.games import GAMES
from firmware.assembly.installed import installed
from firmware.messages.memory import Entry, Untagged
from firmware.messages.practice import Child
from firmware.store.opening import open_database
from firmware.therapy import roster
from tests.real.process import tag_everything, uid_of
from tests.web.test_practice import press
from tests.web.toy import reach_into


@pytest.fixture
def database(tmp_path):
    tag_everything(tmp_path / "data")
    with closing(open_database(tmp_path / "data", installed())) as database:
        for letter in "ABCDEFG":
            roster.keep(database, Child(f"Child {letter}"))
        yield database


def seats(page):
    return page.locator("#names select").evaluate_all("boxes => boxes.map((box) => box.value)")


def test_a_running_game_is_corrected_asked_about_and_gone_back_to(
    database, serving, page, open_on_phone
):
    open_on_phone(barn := serving())
    counts, notice = page.locator(".seat span"), page.locator("#notice")
    press(page, "New game")
    page.locator("[name=players]").select_option("3")
    page.locator("#names select").last.select_option("Child C")
    press(page, "Start a new game")
    barn.expect(phase="setup")
    barn.play("red cow")
    expect(counts).to_have_text(["5", "5", "5"])
    more = page.get_by_role("button", name="One more for Child C")
    more.evaluate("(button) => { button.click(); button.click(); button.click(); }")
    expect(counts).to_have_text(["5", "5", "8"])
    press(page, "Undo the last move")
    expect(notice).to_have_text("The last move is undone.")
    expect(counts).to_have_text(["5", "5", "5"])
    barn.play("red pig")
    expect(notice).to_be_empty()

    page.reload()
    expect(counts).to_have_count(3)
    press(page, "New game")
    expect(page.locator("#names select").last).to_have_value("Child C")
    assert seats(page) == ["", "", "Child C"]
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    press(page, "Start a new game")
    assert "brings it back" in questions.pop()
    expect(counts).to_have_count(3)

    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    for tab, start in (("New game", "Start a new game"), ("Practice", "Start the practice")):
        press(page, tab)
        press(page, start)
        expect(counts).to_have_count(0)
        assert "Go back to the unfinished game" in questions.pop()
        press(page, "Go back to the unfinished game")
        expect(counts).to_have_text(["4", "5", "5"])

    command = ["children", "rename", "Child C", "Child Z", "--data-dir", barn.data]
    subprocess.run([sys.executable, "-m", "firmware", *command], check=True)
    expect(page.locator(".seat b").last).to_have_text("Child Z")


def test_a_refused_start_changes_nothing_and_keeps_the_form(database, serving, page, open_on_phone):
    barn = serving()
    cards = (card for game in installed().games if game.pictures for card in game.box)
    database.save(list(map(Untagged, cards)))
    open_on_phone(barn)
    expect(page.locator("#tag-lists")).to_contain_text("Preposition UNO: 0 of")
    notice, before = page.locator("#notice"), database.names()
    press(page, "New game")
    page.locator("[name=players]").select_option("4")
    page.locator("#names select").first.select_option("Child A")
    page.locator("[name=newcomer]").fill("Child N")
    page.get_by_text("House rules").click()
    page.locator("[name=hand-size]").select_option("9")
    press(page, "Start a new game")
    expect(notice).to_have_text("Hands that big would leave none to draw. Start with fewer each.")
    page.locator("[name=game]").select_option("prepositions")
    press(page, "Start a new game")
    expect(notice).to_contain_text("Too few of those pieces have tags")
    assert database.names() == before

    press(page, "Practice")
    press(page, "Start the practice")
    expect(notice).to_contain_text("Too few of those pieces have tags")
    for box in page.locator("#practising input").all():
        box.check()
    press(page, "Start the practice")
    expect(notice).to_contain_text("Up to 6 children")

    press(page, "New game")
    assert seats(page) == ["Child A", "", "", ""]
    expect(page.locator("[name=newcomer]")).to_have_value("Child N")
    page.get_by_label("Playing against the barn").select_option("on")
    assert seats(page) == ["Child A", "", ""]
    expect(page.locator("#table-phase")).to_have_text("No game yet")


def test_swapped_stickers_and_bad_files_are_explained(serving, page, open_on_phone):
    open_on_phone(barn := serving())
    press(page, "Tags")
    page.get_by_text("UNO Moo: 24 of 24").click()
    press(page, "red cow")
    barn.expect(wanted="red cow")
    press(page, "blue pig")
    expect(page.locator("#tagging-name")).to_contain_text("blue pig (2 to go)")
    barn.place("green cow")
    expect(page.locator("#tag-clash")).to_contain_text("as: green cow. If the two are mixed up")
    press(page, "Skip it")
    expect(page.locator("#tagging-name")).to_contain_text("red cow (1 to go)")
    expect(page.locator("#tag-clash")).to_be_empty()

    page.on("dialog", lambda dialog: dialog.accept())
    for rows, words in {
        "\0": "not a list of tags that the barn can use",
        "DE:AD:BE:EF,red cat": "names a piece that the barn does not know",
        "4.5E+12,red cow": "as the barn saved it",
        "DE:AD:BE:EF,red cow\nDE:AD:BE:EF,red pig": "Line 3 repeats",
        '"DE:AD:BE:EF,red cow': "never closed",
        f"{uid_of('girl front 2')},red cow": "already on another piece",
    }.items():
        file = {"name": "t.csv", "mimeType": "text/csv", "buffer": f"uid,piece\n{rows}".encode()}
        page.locator("#restore").set_input_files(file)
        expect(page.locator("#notice")).to_contain_text(words)
        expect(page.locator("#notice")).not_to_contain_text("(")


def test_records_reach_back_and_a_refused_report_stays_on_the_page(
    database, serving, page, open_on_phone
):
    database.save([Entry(game, 0, None, (), deal(GAMES["moo"], 2)) for game in range(1, 33)])
    url = open_on_phone(serving())
    press(page, "Progress")
    expect(page.locator("#history details")).to_have_count(30)
    press(page, "Show older games")
    expect(page.locator("#history details")).to_have_count(32)
    expect(page.locator("#older-games")).to_be_hidden()

    press(page, "Spreadsheet")
    expect(page.locator("#notice")).to_contain_text("nothing to report")
    with page.expect_popup() as opened:
        press(page, "Open to print")
    if not opened.value.is_closed():
        opened.value.wait_for_event("close")
    assert (page.url, page.context.pages) == (f"{url}/", [page])
    press(page, "Tags")
    with page.expect_download() as saved:
        press(page, "Save the tags")
    assert saved.value.suggested_filename == "tags.csv"
    assert "red cow" in saved.value.path().read_text()

    page.goto(f"{url}/report.html")
    expect(page.get_by_role("link")).to_have_attribute("href", f"{url}/")


def test_a_barn_that_keeps_nothing_says_so(page, toy_barn):
    page.goto(toy_barn.url)
    expect(page.locator("#faults .well")).to_have_count(3)
    shown = reach_into(page).evaluate("""async () => {
        const [{ barn }, health] = await Promise.all(["barn", "health"].map(module));
        barn.view.toys.keeps = false;
        health.render();
        const count = (selector) => document.querySelectorAll(selector).length;
        return [count("#faults .well"), count(".not-kept:not([hidden])")];
    }""")
    assert shown == [2, 5]
