"""A therapist's phone: the roster, a practice, dates and the report."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from firmware.errors import Refused
from firmware.messages.requests import SetDate
from firmware.store.database import FILE_NAME
from tests.barn import Barn
from tests.web.servers import fetch
from tests.web.toy import open_toy, pass_the_gate, tap


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def add_child(page, name, *targets):
    page.locator("#add-child input").fill(name)
    press(page, "Add")
    card = page.locator(f"#roster > [data-key='{name}']")
    card.locator("summary").click()
    for target in targets:
        card.get_by_label(target, exact=True).check()
    press(card, "Save targets and goal")
    expect(card.locator("summary")).to_contain_text(", ".join(targets))
    return card


def test_a_group_practises_from_the_roster_to_the_report(serving, page, open_on_phone):
    url = open_on_phone(barn := serving())
    page.set_viewport_size({"width": 360, "height": 640})
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Children")
    add_child(page, "Child A", "under")
    second = add_child(page, "Child B", "on")

    press(page, "Practice")
    page.get_by_label("What to practise").select_option("say")
    for name in ("Child A", "Child B"):
        page.locator("#practising").get_by_label(name).check()
    page.locator("[name=amount]").fill("1")
    press(page, "Start the practice")
    expect(page.locator("#table-phase")).to_have_text("Child A picks a card")
    barn.play("cat under")
    press(page, "Right: No help")
    expect(page.locator("#table-phase")).to_have_text("Child B picks a card")
    press(page, "Undo the last move")
    press(page, "Right: Hint")
    expect(page.locator("#table-phase")).to_have_text("Child B picks a card")
    barn.play("dog on")
    press(page, "Wrong: Model")
    expect(page.locator(".tally span")).to_have_text(["1 of 1 · ✓ 1", "1 of 1 · ✓ 0"])

    press(page, "Progress")
    page.get_by_text("Correct a date or a try").click()
    expect(page.locator("#unsure-dates form")).to_have_count(0)
    page.get_by_label("Practice 1").fill("2099-03-02")
    press(page, "Save")
    expect(page.locator("#notice")).to_have_text("That date is in the future.")
    page.get_by_label("Practice 1").fill("2026-03-02")
    press(page, "Save")
    expect(page.locator("#notice")).to_have_text("The date is saved.")
    tries = page.request.get(f"{url}/tries.csv?from=2026-03-02&to=2026-03-02").text()
    assert "2026-03-02,Child A,say,under,right,hint" in tries
    assert "2026-03-02,Child B,say,on,wrong,model" in tries
    assert page.request.get(f"{url}/tries.csv?from=yesterday").status == 400
    page.locator("#report select").select_option("Child A")
    with page.expect_popup() as opened:
        press(page, "Open to print")
    expect(opened.value.locator("body")).to_contain_text("Child A")
    expect(opened.value.locator("body")).not_to_contain_text("Child B")

    press(page, "New game")
    page.get_by_label("Player 1", exact=True).last.select_option("Child B")
    press(page, "Children")
    press(second, "Erase for good")
    expect(page.locator("#notice")).to_contain_text("Backups")
    expect(page.locator("body")).not_to_contain_text("Child B")
    stale = page.request.put(f"{url}/names", data={"names": ["Child B"], "picked": True})
    assert stale.status == 400


def test_any_try_is_put_right_and_other_rows_keep_edits(serving, page, open_on_phone, tmp_path):
    with closing(Barn(folder=tmp_path / "data")) as earlier:
        earlier.do("date 2026-03-02; start prepositions players=2; place cat in; place cat on; tap")
        earlier.do("date 2026-03-09; practise say child=Child A")
        earlier.do("place cat on; tap; place dog under; tap; place boy in; tap")
    url = open_on_phone(serving())
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Progress")
    page.get_by_text("Correct a date or a try").click()
    practice, game = (page.locator(".sitting").nth(place) for place in (0, 1))
    expect(page.locator(".sitting .who")).to_have_text(["Child A: on, under, in", "No name: on"])
    for sitting in (practice, game):
        sitting.get_by_text("Tries", exact=True).click()

    page.get_by_label("Game 1").fill("2026-03-03")
    page.get_by_label("Practice 1").fill("2026-03-10")
    press(practice, "Save")
    expect(page.locator("[data-key='practice,1,2026-03-10,true']")).to_be_visible()
    expect(page.get_by_label("Game 1")).to_have_value("2026-03-03")
    expect(page.locator("#history summary")).to_contain_text("2026-03-02")
    page.get_by_label("Game 1").press("Enter")
    expect(page.locator("#history summary")).to_contain_text("2026-03-03")
    game.get_by_text("Tries", exact=True).click()

    practice.get_by_text("Tries", exact=True).click()
    practice.get_by_label("Mark").first.select_option("wrong hint")
    expect(page.locator("#notice")).to_have_text("The try is changed.")
    press(practice.locator(".try").nth(1), "Delete")
    expect(practice.locator(".try")).to_have_count(2)
    practice.get_by_label("Child", exact=True).last.select_option("")
    expect(practice.locator(".who p")).to_have_text(["Child A: on", "No name: in"])
    game.get_by_label("Child", exact=True).select_option("Child A")
    expect(game.locator(".who")).to_have_text("Child A: on")
    _, *tries = page.request.get(f"{url}/tries.csv").text().splitlines()
    assert [line.rsplit(",", 7)[0] for line in tries] == [
        "2026-03-03,Child A,game,on,right,none",
        "2026-03-10,Child A,say,on,wrong,hint",
        "2026-03-10,Unnamed player 1 (practice 1),say,in,right,none",
    ]


def test_a_restore_shows_the_backup_first_and_can_be_taken_back(page, toy_barn, uno_moo, tmp_path):
    uno_moo("children", "set", "Child Z", "--data-dir", tmp_path / "other")
    uno_moo("backup", tmp_path / "backup.zip", "--data-dir", tmp_path / "other")
    page.goto(toy_barn.url)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    pass_the_gate(page)
    press(page, "Children")
    add_child(page, "Child A", "in")
    press(page, "Barn")
    page.locator("#restore-all").set_input_files(tmp_path / "backup.zip")
    expect(page.locator("#replaced")).to_contain_text("Child A")
    assert re.search(r"It is from \d{4}-\d\d-\d\d .* Children: Child Z.", asked[0])
    page.locator("#restore-all").set_input_files(tmp_path / "backup.zip")
    expect(page.locator("#replaced p")).to_contain_text(["Child Z", "Child A"])
    page.locator(".copy", has_text="Child A").get_by_role("button").click()
    expect(page.locator("#replaced p")).to_have_count(3)
    assert "Child A" in asked[-1]
    expect(page.locator("#roster summary span")).to_have_text(["Child A"])


def test_italian_gets_semicolons(serving, page, open_on_phone, tmp_path):
    with closing(Barn(folder=tmp_path / "data")) as earlier:
        earlier.do("date 2026-03-02; practise say child=Child A; place cat on; tap")
    open_on_phone(serving(language="it"))
    page.locator("[aria-controls=records]").click()
    with page.expect_download() as saved:
        page.locator("[formaction='/tries.csv']").click()
    assert "2026-03-02;Child A;say;on" in saved.value.path().read_text(encoding="utf-8")


def test_a_child_is_renamed_and_merged(page, toy_barn):
    page.goto(toy_barn.url)
    page.on("dialog", lambda dialog: dialog.accept())
    pass_the_gate(page)
    press(page, "Children")
    first, second = add_child(page, "Child A", "in"), add_child(page, "Child B", "on")
    first.get_by_label("New name").fill("child b")
    press(first, "Rename")
    expect(page.locator("#notice")).to_contain_text("on the list already")
    first.get_by_label("New name").fill("Child C")
    press(first, "Rename")
    second.get_by_label("Is the same child as").select_option("Child C")
    press(second, "Merge")
    expect(page.locator("#roster summary")).to_have_text(["Child Cin · 80%"])


def test_an_erasure_that_a_reader_holds_up_is_not_called_done(page, toy_barn):
    page.goto(toy_barn.url)
    page.on("dialog", lambda dialog: dialog.accept())
    pass_the_gate(page)
    press(page, "Children")
    card = add_child(page, "Child A", "in")
    with closing(sqlite3.connect(toy_barn.home / "toy" / FILE_NAME)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM children").fetchall()
        press(card, "Erase for good")
        expect(page.locator("#notice")).to_contain_text("Not erased yet")
    press(page, "Finish erasing")
    expect(page.locator("#notice")).to_contain_text("are erased")
    files = [path for path in (toy_barn.home / "toy").iterdir() if path.is_file()]
    assert not any(b"Child A" in path.read_bytes() for path in files)


@pytest.mark.parametrize("activity", ["find", "figures", "say"])
def test_a_practice_is_played_in_the_browser(page, toy_barn, activity):
    open_toy(page, toy_barn)
    pass_the_gate(page)
    press(page, "Practice")
    page.get_by_label("What to practise").select_option(activity)
    page.locator("[name=amount]").fill("2")
    press(page, "Start the practice")
    press(page, "Back to the game")
    for done in (1, 2):
        expect(page.locator(".choices .piece")).to_have_count(8 if activity == "say" else 6)
        expect(page.locator("#loose .awaited")).to_have_count(0)
        if activity == "say":
            tap(page.locator(".choices .piece").first)
            expect(page.locator("#toy")).to_have_attribute("data-phase", "say")
            tap(page.locator("#moo"))
        else:
            wanted = page.locator("#table-door img").get_attribute("alt")
            tap(page.locator("#loose").get_by_role("button", name=wanted, exact=True))
        # What is only for fun keeps no score.
        right = "" if activity == "figures" else f" · ✓ {done}"
        expect(page.locator(".tally span")).to_contain_text(f"{done} of 2{right}")
    expect(page.locator("#toy")).to_have_attribute("data-phase", "over")


@pytest.mark.parametrize("seconds", [0, -1, 1e12, 1e300])
def test_an_absurd_clock_is_refused(seconds):
    with pytest.raises(Refused):
        _ = SetDate(seconds).at


def test_a_phone_puts_back_the_copy_that_it_was_shown(uno_moo, toy_barn, tmp_path):
    def ask(*request):
        return fetch(toy_barn.port, *request)

    uno_moo("children", "set", "Stranger", "--data-dir", tmp_path / "other")
    uno_moo("backup", tmp_path / "other.zip", "--data-dir", tmp_path / "other")
    ask("/children", "POST", "Ours")
    ask("/backup.zip", "PUT", other := (tmp_path / "other.zip").read_bytes())
    (shown,) = json.loads(ask("/backup/replaced").body)
    assert "Ours" in shown["held"]
    ask("/backup.zip", "PUT", other)
    assert ask(f"/backup/replaced?file={shown['file']}", "POST").status == 200
    assert "Ours" in uno_moo("children", "--data-dir", tmp_path / "toy").out
    assert b"no longer" in ask("/backup/replaced?file=../other.zip", "POST").body
