"""A barn that stops answering, and closes no connection."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.web.servers import QUICK_BARN, Relay, port_of
from tests.web.test_practice import press


@pytest.mark.own_window
def test_a_cut_at_the_wall_is_noticed_and_recovered_from(serving, page, open_on_phone):
    barn = serving()
    page.clock.install()
    with closing(Relay(port_of(barn))) as relay:
        url = open_on_phone(barn, relay.port)
        banner, notice = page.locator(".offline:visible"), page.locator("#notice")
        press(page, "New game")
        page.locator("[name=players]").select_option("3")
        relay.silent = True
        press(page, "Start a new game")
        page.clock.fast_forward(5000)
        assert banner.is_visible()
        expect(notice).to_contain_text("did not confirm")
        expect(page.locator("#new-game")).to_be_visible()
        press(page, "Table")
        expect(notice).to_contain_text("did not confirm")
        expect(page.locator("#remote > section:not([inert])")).to_have_count(0)
        expect(page.locator("#faults .unknown")).to_have_count(3)
        expect(page.locator("#table-phase")).to_have_text("No news from the barn")

        relay.come_back()
        expect(banner).to_have_count(0)
        press(page, "New game")
        expect(notice).to_contain_text("check before you try again")
        press(page, "Start a new game")
        expect(page.locator("#table-phase")).to_have_text("Ready for 3")
        expect(notice).to_be_empty()

        press(page, "Barn")
        expect(page.locator("#faults .well")).to_have_count(3)
        relay.silent = True
        press(page, "Save everything in one file")
        page.clock.fast_forward(5000)
        expect(notice).to_contain_text("does not answer")
        relay.come_back()
        expect(notice).to_be_empty()
        assert page.url == f"{url}/"


def test_a_server_that_answers_for_a_hung_barn_is_not_believed(
    serving, page, open_on_phone, tmp_path
):
    hang = tmp_path / "hang"
    url = open_on_phone(barn := serving(command=QUICK_BARN, HANG_FILE=str(hang)))
    barn.hold()
    barn.expect(phase="setup")
    barn.play("red cow")
    barn.play("red pig")
    expect(page.locator(".seat span")).to_have_text(["4", "5"])
    hang.touch()
    press(page, "Undo the last move")
    expect(page.locator("#notice")).to_contain_text("did not confirm")
    expect(page.locator(".offline:visible")).to_have_count(1)
    assert page.request.get(f"{url}/tags.csv").ok
    hang.unlink()
    expect(page.locator(".offline:visible")).to_have_count(0)
