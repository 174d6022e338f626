"""A phone, in Chromium, and the real barn over the stand-ins."""

from playwright.sync_api import expect

from tests.real.process import wait_until
from tests.web.servers import (
    MENU_IN_A_HURRY,
    QUICK_BARN,
    choose_in_the_menu,
    listen_for_the_code,
    port_of,
)


def test_a_phone_is_refused_paired_used_and_forgotten(switch_on, page, tmp_path):
    barn = switch_on(toml=MENU_IN_A_HURRY.format(port=0), command=QUICK_BARN)
    code = listen_for_the_code(barn)
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(url := f"http://127.0.0.1:{port_of(barn)}")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def download(path, showing):
        """The barn answers first and saves after, so a download can be a moment behind."""
        return wait_until(lambda: showing in (text := page.request.get(url + path).text()) and text)

    expect(page.get_by_role("heading")).to_have_text("Pair with the barn")
    assert page.request.get(f"{url}/tags.csv").status == 401
    page.get_by_label("Code").fill("wrong")
    press("Pair")
    expect(page.get_by_role("alert")).to_contain_text("not the code")
    page.get_by_label("Code").fill(f"{code[:3]}-{code[3:]}")
    press("Pair")
    expect(page.locator("#table-phase")).to_have_text("No game yet")

    press("New game")
    page.locator("[name=game]").select_option("prepositions")
    page.locator("[name=newcomer]").fill("<img src=x>é")
    press("Start a new game")
    barn.expect(phase="setup")
    barn.play("cat on")
    barn.play("cat under")
    expect(page.locator("#table-phase")).to_have_text("<img src=x>é says the card")
    press("Model")
    press("Right: <img src=x>é")
    barn.expect(phase="turn", turn=2)
    press("One more for Player 2")
    barn.expect(hands=[6, 8])
    press("Undo the last move")
    barn.expect(hands=[6, 7])
    download("/report.csv", showing="<img src=x>é,under,1,1,0")

    press("Progress")
    expect(page.locator("#history")).to_contain_text("Preposition UNO · unfinished")
    expect(page.locator("#history small")).to_have_text("<img src=x>é, player 2")
    assert page.request.get(f"{url}/history/1.barn").text().startswith("start prepositions")
    assert page.request.get(f"{url}/cards.pdf?targets=on").body().startswith(b"%PDF")

    press("Tags")
    page.get_by_text("UNO Moo: 24 of 24").click()
    page.once("dialog", lambda dialog: dialog.accept())
    press("blue pig")
    barn.expect(wanted="blue pig")
    barn.order("enter DEADBEEF")
    barn.expect(name="enrol-done")
    backup = download("/tags.csv", showing="DE:AD:BE:EF,blue pig")
    asked = []
    (tmp_path / "backup.csv").write_text(backup.replace("DE:AD", "FE:ED"))
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    page.locator("#restore").set_input_files(tmp_path / "backup.csv")
    expect(page.locator("#notice")).to_contain_text("restored")
    assert "blue pig" in asked[0]
    barn.expect(event="tags")
    page.once("dialog", lambda dialog: dialog.accept())
    press("Put back the stickers that a file replaced")
    barn.expect(event="tags")
    download("/tags.csv", showing="DE:AD:BE:EF,blue pig")

    press("Barn")
    press("2")
    barn.expect(name="volume-2")
    barn.order("fault READS_00")
    expect(page.locator("#faults")).to_contain_text("The reader is not working")

    choose_in_the_menu(barn, "phones", "forget all phones")
    expect(page.locator("h1:visible")).to_have_text("Pair with the barn")


def test_a_phone_picks_the_colour_and_brings_a_lost_count_back(serving, page, open_on_phone):
    open_on_phone(barn := serving())
    barn.hold()
    barn.expect(phase="setup")
    barn.play("red cow")
    expect(page.locator("#pots")).to_be_hidden()
    barn.play("farmer")
    expect(page.locator("#pots button")).to_have_count(4)
    page.get_by_role("button", name="Blue paint").click()
    barn.expect(suit="blue", turn=2)
    barn.play("blue cow")
    # A figure that came back at once would only have wobbled.
    barn.let_it_look(300)
    barn.play("red cow")
    assert barn.play("red pig")["hands"] == []
    expect(page.locator("#lost-count")).to_be_visible()
    page.get_by_role("button", name="Give the turn to Player 1").click()
    barn.expect(turn=1, hands=[4, 4])
    expect(page.locator("#lost-count")).to_be_hidden()
