"""A stray or a double touch on the remote, and news that must not be missed."""

from playwright.sync_api import expect

from tests.real.process import uid_of, wait_until
from tests.web.servers import QUICK_BARN, choose_in_the_menu
from tests.web.test_practice import press
from tests.web.test_safety import play_a_little


def test_tagging_asks_before_it_stops_a_game_and_a_swap_can_be_taken_back(
    serving, page, open_on_phone
):
    url = open_on_phone(barn := serving())
    play_a_little(barn)
    expect(page.locator(".seat")).to_have_count(2)
    press(page, "Tags")
    page.get_by_text("UNO Moo: 24 of 24").click()
    with page.expect_event("dialog", lambda dialog: dialog.dismiss() or True):
        press(page, "green cow")
    assert barn.play("blue pig")["phase"] == "turn"

    def owner_of(name):
        rows = page.request.get(f"{url}/tags.csv").text().replace(":", "").lower().splitlines()
        return dict(row.split(",") for row in rows).get(uid_of(name))

    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "green cow")
    barn.expect(wanted="green cow")
    # A child tries the same figure twice.
    for _ in range(2):
        barn.order(f"enter {uid_of('blue sheep')}")
        barn.expect(event="sound", name="oops")
        barn.order(f"leave {uid_of('blue sheep')}")
        barn.let_it_look(200)
    press(page, "Swap them")
    expect(page.locator("#notice")).to_contain_text("stickers: green cow, and blue sheep")
    expect(page.locator("#tagging")).to_be_hidden()
    wait_until(lambda: owner_of("blue sheep") == "green cow")
    press(page, "Swap them back")
    wait_until(lambda: owner_of("blue sheep") == "blue sheep")
    assert owner_of("green cow") == "green cow"


def test_three_imported_tags_are_not_called_all_of_them(serving, page, open_on_phone):
    open_on_phone(barn := serving(tagged=False))
    rows = "".join(f"{uid_of(name)},{name}\n" for name in ("red cow", "red pig", "blue pig"))
    file = {"name": "t.csv", "mimeType": "text/csv", "buffer": f"uid,piece\n{rows}".encode()}
    page.locator("#restore").set_input_files(file)
    barn.expect(event="tags")
    assert barn.expect(event="say")["name"] == "enrol-some-left"


def test_a_double_tap_undoes_one_move_and_two_taps_say_two(serving, page, open_on_phone):
    open_on_phone(barn := serving())
    play_a_little(barn)
    barn.play("blue pig")
    counts, undo = page.locator(".seat span"), page.locator("#undo")
    expect(counts).to_have_text(["4", "4"])
    undo.evaluate("(button) => { button.click(); button.click(); }")
    expect(undo).not_to_have_attribute("aria-disabled", "true")
    expect(counts).to_have_text(["4", "5"])
    expect(page.locator("#notice")).to_have_text("The last move is undone.")
    undo.click()
    expect(page.locator("#notice")).to_have_text("2 moves are undone.")


def test_the_table_says_when_the_reader_is_down_or_the_page_is_turned_off(
    serving, page, open_on_phone
):
    open_on_phone(barn := serving(command=QUICK_BARN))
    trouble = page.get_by_role("alert").filter(has_text="The reader is not working")
    barn.order("fault READS_00")
    expect(trouble).to_be_in_viewport()
    barn.order("fault none")
    expect(trouble).to_have_count(0)
    choose_in_the_menu(barn, "phones", "turn the page off")
    expect(page.locator(".offline:visible")).to_contain_text("was turned off at the barn")
