"""A therapist makes a deck with nothing but her phone."""

import io
import re

from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from firmware.assembly.installed import installed
from firmware.simulator.pi import virtual_uid
from firmware.therapy.own_decks.shelf import pack
from tests.decks import own
from tests.web.test_practice import add_child, press
from tests.web.toy import open_toy, pass_the_gate, pause, tap

CARDS = [
    ("Girl", "running", "The girl is running."),
    ("girl", "eating", "The <b>girl</b> is eating."),
    ("Grandpa", "running", "Grandpa is running."),
]


def a_file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def add_card(page, subject, target, sentence, memo=None):
    form = page.locator("#own-card")
    expect(form).to_be_visible()
    form.locator("[name=photo]").set_input_files(
        a_file("IMG.jpg", own.sideways_photo((1600, 1200)))
    )
    for field, value in {"subject": subject, "target": target, "sentence": sentence}.items():
        form.locator(f"[name={field}]").fill(value)
    if memo:
        form.locator("[name=memo]").set_input_files(a_file("memo.wav", memo))
    press(form, "Save the card")
    expect(page.locator("#own-deck button").last).to_have_text(re.compile(f"{subject} {target}$"))


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def test_from_photos_to_the_report_on_another_barn(serving, page, open_on_phone, toy_barn):
    open_on_phone(barn := serving())
    page.set_viewport_size({"width": 360, "height": 640})
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Decks")
    page.get_by_label("A new deck\u2019s name").fill("My Verbs")
    press(page, "Start it")
    add_card(page, *CARDS[0], memo=own.memo())
    expect(page.locator("#own-deck .warning")).to_contain_text("two subjects")
    for card in CARDS[1:]:
        add_card(page, *card)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    (sheet,) = PdfReader(io.BytesIO(saved(page, "Print this deck"))).pages
    assert "Grandpa is running." in sheet.extract_text()
    with Image.open(io.BytesIO(sheet.images[0].data)) as upright:
        assert upright.size == (600, 800)
        assert upright.getpixel((300, 100))[0] > 240

    press(page, "Tags")
    page.get_by_text("My Verbs: 0 of 3 cards").click()
    press(page.locator("#tag-lists [data-key=my-verbs]"), "Tag the missing ones")
    cards = installed().with_decks_in(barn.data).game("my-verbs").box
    stickers = {str(card): virtual_uid(card).hex() for card in cards}

    def show(name, /, **until):
        barn.order(f"enter {stickers[name]}")
        barn.expect(**until)
        barn.order(f"leave {stickers[name]}")

    for name in stickers:
        expect(page.locator("#tagging-name")).to_contain_text(
            name.removeprefix("my-verbs "), ignore_case=True
        )
        show(name, event="sound", name="yes")
    expect(page.locator("#tag-lists")).to_contain_text("My Verbs: 3 of 3 cards")
    # A card that came back at once would only have wobbled.
    barn.let_it_look(200)

    press(page, "Children")
    add_child(page, "Child A", "eating")
    press(page, "Practice")
    page.locator("#practising").get_by_label("Child A").check()
    page.locator("[name=amount]").fill("1")
    press(page, "Start the practice")
    expect(page.locator("#to-read h2")).to_have_text("The <b>girl</b> is eating.")
    show("my-verbs girl eating", event="status", phase="over")
    press(page, "Progress")
    page.get_by_text("Add a note").click()
    page.get_by_label("Note on Child A").fill("Quick today")
    press(page, "Keep note")
    expect(page.locator("#notice")).to_have_text("The note is saved.")
    press(page, "Barn")
    backup = saved(page, "Save everything in one file")

    page.goto(toy_barn.url)
    pass_the_gate(page)
    press(page, "Barn")
    page.locator("#restore-all").set_input_files(a_file("backup.zip", backup))
    expect(page.locator("#notice")).to_contain_text("Restored")
    press(page, "Decks")
    expect(page.locator("#own-deck button")).to_have_count(3)
    press(page, "Progress")
    page.locator("#report select").select_option("Child A")
    with page.expect_popup() as report:
        press(page, "Open to print")
    for words in ("eating \xd7 1", "Quick today", "a tally, and no assessment"):
        expect(report.value.locator("body")).to_contain_text(words)
    with page.expect_popup() as home:
        press(page, "A sheet for home")
    expect(home.value.locator("img")).to_have_js_property("naturalHeight", 800)
    tries = page.request.get(f"{toy_barn.url}tries.csv").text()
    assert (
        "Child A,find,eating,right,none,yes,no,practice 1,my-verbs girl eating,,my-verbs" in tries
    )


def test_a_colleagues_zip_is_changed_played_and_removed(page, toy_barn, tmp_path, uno_moo):
    uno_moo("decks", "add", own.make(tmp_path / "verbs"), "--data-dir", tmp_path / "hers")
    pack(tmp_path / "hers/decks/verbs", tmp_path / "verbs.zip")
    open_toy(page, toy_barn, aloud=True)
    page.on("dialog", lambda dialog: dialog.accept())
    pass_the_gate(page)
    press(page, "Decks")
    page.locator("#deck-zip").set_input_files(tmp_path / "verbs.zip")
    press(page, "girl running")
    expect(page.locator("#card-voice")).to_have_text("This card has a voice.")
    page.locator("#own-card [name=target]").fill("eating")
    press(page, "Save the card")
    expect(page.locator("#notice")).to_contain_text("“girl eating” already")
    page.locator("#own-card [name=target]").fill("/r/ sound")
    press(page, "Save the card")
    expect(page.locator("#own-deck button").first).to_have_text("girl /r/ sound")
    page.locator("#deck-zip").set_input_files(tmp_path / "verbs.zip")
    expect(page.locator("#notice")).to_contain_text("already")

    press(page, "Practice")
    page.locator("#practice [name=deck]").select_option("verbs")
    page.get_by_label("What to practise").select_option("say")
    press(page, "Start the practice")
    press(page, "Back to the game")
    card = page.locator("#loose [data-key='verbs girl /r/ sound']")
    expect(card.locator("img")).not_to_have_js_property("naturalWidth", 0)
    pause(page)
    tap(card)
    expect(page.locator("#toy")).to_have_attribute("data-phase", "say")
    with page.expect_response("**/clips/decks/verbs/*") as memo:
        pause(page)
        tap(page.locator("#hold"))
    assert memo.value.ok

    pass_the_gate(page)
    press(page, "Decks")
    press(page, "Remove this deck")
    expect(page.locator("#own-deck")).to_be_hidden()
    expect(page.locator("#toy")).to_have_attribute("data-game", "moo")
    assert "/r/ sound" in page.request.get(f"{toy_barn.url}report.html").text()
