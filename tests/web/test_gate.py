"""The way from the toy to the grown-ups' remote, which no tapping finds."""

from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from engine import Ruling, judge
from engine.moves import Fix
from firmware.assembly.installed import installed
from firmware.history.past_games import past_games, whole_game
from firmware.store.opening import opened
from tests.real.process import wait_until
from tests.web.toy import begin, catch_up, middle, open_toy, pause, slide_to_the_remote, table, tap

TAPS = 300
# It notes each request of the page, and any opening of the remote.
SPY = """() => {
    window.asked = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
        asked.push(JSON.parse(message));
        send.call(this, message);
    };
    const remote = document.querySelector("#remote");
    const watch = new MutationObserver(() => asked.push({ do: "open" }));
    watch.observe(remote, { attributeFilter: ["open"] });
}"""


def test_a_slide_or_a_key_opens_it_and_a_picture_or_the_toy_leads_back(page, shared_barn):
    open_toy(page, shared_barn)
    remote, gate = page.locator("#remote"), page.get_by_role("button", name="Grown-ups")
    tap(gate)
    gate.dblclick()
    expect(page.get_by_text("Slide it here")).to_be_visible()
    expect(remote).to_be_hidden()

    slide_to_the_remote(page)
    page.get_by_role("button", name="Barn", exact=True).click()
    page.locator("#faults").scroll_into_view_if_needed()
    expect(page.locator("#close-remote img")).to_be_in_viewport(ratio=1)
    tap(page.locator("#close-remote img"))
    expect(remote).to_be_hidden()

    gate.press("Enter")
    expect(remote).to_be_visible()
    page.mouse.click(20, 300)
    expect(remote).to_be_hidden()


@pytest.mark.parametrize(
    ("game", "players", "screen", "gaps"),
    [("moo", 3, (360, 640), (0.6, 2.0)), ("prepositions", 5, (740, 340), (0.05, 0.9))],
    ids=["slowly", "fast"],
)
def test_a_monkey_never_passes_it_and_changes_hands_only_by_legal_moves(
    page, toy_barn, game, players, screen, gaps
):
    """It taps anywhere, with a finger that slips a little, and often in the same place again."""
    random = Random(game)
    page.set_viewport_size({"width": screen[0], "height": screen[1]})
    open_toy(page, toy_barn)
    begin(page, game, players)
    page.evaluate(SPY)
    x, y = middle(page.locator("#open-remote"))
    for number in range(TAPS):
        pause(page, random.uniform(*gaps))
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + random.uniform(-15, 15), y + random.uniform(-15, 15))
        page.mouse.up()
        if number > 3 and random.random() < 0.7:
            x, y = (random.uniform(0, side) for side in screen)
    assert {request["do"] for request in page.evaluate("asked")} == {"touch"}
    catch_up(page)

    def stored_game():
        with opened(toy_barn.home / "toy", installed()) as database:
            (last,) = past_games(database)
            caught_up = list(last.state.counts) == table(page)[0]["hands"]
            return caught_up and whole_game(database, last.number)

    entries = wait_until(stored_game)
    assert len(entries) > 4
    for before, entry in pairwise(entries):
        assert not isinstance(entry.move, Fix)
        assert judge(before.state, entry.move) == Ruling(entry.state, entry.facts)
