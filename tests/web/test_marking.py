"""A therapist marks a card game with one thumb, on a small phone and the real barn."""

from playwright.sync_api import expect

from engine import HouseRules
from firmware.assembly.installed import installed
from firmware.store.opening import opened
from tests.real.process import wait_until
from tests.web.servers import port_of
from tests.web.test_practice import press

SMALL_PHONE = {"width": 375, "height": 667}
BY_THE_BOX = HouseRules(hands="hidden")


def start_the_cards(page, barn):
    page.set_viewport_size(SMALL_PHONE)
    press(page, "New game")
    page.locator("[name=game]").select_option("prepositions")
    press(page, "Start a new game")
    barn.expect(phase="setup")
    barn.play("girl on")


def tries_at(page, url, count):
    def rows():
        found = page.request.get(f"{url}/tries.csv").text().splitlines()[1:]
        return len(found) == count and [",".join(row.split(",")[1:6]) for row in found]

    return wait_until(rows)


def test_a_game_for_three(serving, page, open_on_phone, run):
    run("names", "set", "Child A", "Child B", "Child C")
    url = open_on_phone(barn := serving(rules=BY_THE_BOX))
    start_the_cards(page, barn)

    def land(card, sentence):
        barn.play(card)
        expect(page.locator("#spoken-sentence")).to_contain_text(sentence)

    land("girl under", "under")
    press(page, "Right: Child A")
    barn.expect(phase="turn")
    land("cat under", "The cat is under")
    press(page, "Wrong: Child C")
    expect(page.get_by_label("Wrong: Child C")).to_have_attribute("aria-pressed", "true")
    press(page, "Hint")
    expect(page.locator("#cues [aria-pressed=true]")).to_have_text("Hint")
    land("cat behind", "behind")
    for card in ("cat in", "dog in"):
        land(card, "is in the")
        barn.tap()
        barn.expect(phase="turn")
    press(page, "End the game")
    barn.expect(phase="over")

    press(page, "Progress")
    page.get_by_text("Correct a date or a try").click()
    page.locator(".sitting").get_by_text("Tries", exact=True).click()
    expect(page.locator(".try")).to_have_count(4)
    press(page, "Tick those with no name")
    page.get_by_label("Give the ticked tries to").select_option("Child B")
    press(page, "Give")
    expect(page.locator("#notice")).to_have_text("Tries given: 2.")
    assert tries_at(page, url, 4) == [
        "Child A,game,under,right,none",
        "Child C,game,under,wrong,hint",
        *["Child B,game,in,right,none"] * 2,
    ]


def test_six_children_fit_under_one_thumb(serving, page, open_on_phone, run):
    run("names", "set", *(f"Child {letter}" for letter in "ABCDEF"))
    open_on_phone(barn := serving(rules=BY_THE_BOX))
    start_the_cards(page, barn)
    barn.play("girl under")
    buttons = page.locator("#speaker-rows button")
    expect(buttons).to_have_count(12)
    for button in (*buttons.all(), page.locator("#spoken-sentence")):
        expect(button).to_be_in_viewport(ratio=1)
    assert min(button.bounding_box()["height"] for button in buttons.all()) >= 44


def test_with_called_turns_the_expected_child_comes_first(serving, page, open_on_phone, run):
    run("names", "set", "Child A", "Child B", "Child C")
    open_on_phone(barn := serving())
    start_the_cards(page, barn)
    barn.play("girl under")
    press(page, "Right: Child B")
    barn.expect(phase="turn", turn=3)
    barn.play("girl in")
    expect(page.locator(".speaker b")).to_have_text(["Child C", "Child A", "Child B"])


def test_a_phone_in_another_time_zone_asks_before_it_changes_the_barns(serving, browser, data):
    url = f"http://127.0.0.1:{port_of(serving())}"

    def zone():
        with opened(data, installed()) as database:
            return database.preferences().zone

    for own, answer in (("America/Los_Angeles", None), ("Atlantic/Reykjavik", "Use this")):
        with browser.new_context(timezone_id=own) as phone:
            phone.add_cookies([{"name": "barn_key", "value": "a-paired-phone", "url": url}])
            (page := phone.new_page()).goto(url)
            if answer:
                expect(page.locator("#other-zone")).to_contain_text("America/Los_Angeles")
                page.get_by_role("button", name=answer).click()
            wait_until(lambda own=own: zone() == own)
            expect(page.locator("#other-zone")).to_be_hidden()
