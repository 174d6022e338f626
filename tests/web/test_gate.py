"""The way from the toy to the grown-ups' remote, which no child finds."""

import json
from itertools import pairwise
from math import dist
from random import Random

import pytest
from playwright.sync_api import expect

from engine import Ruling, judge
from engine.moves import Fix
from firmware.assembly.installed import installed
from firmware.history.past_games import past_games, whole_game
from firmware.store.opening import opened
from tests.web.toy import (
    begin,
    catch_up,
    fix,
    middle,
    numbers_at_the_gate,
    open_toy,
    pause,
    tap,
    view,
)

GOES = 250
KEYS = ("Space", "Space", "Enter", "Enter", "Tab", "Escape", *"1234567890qwas")
# It notes each request of the page, and any opening of the remote. The gate's numbers are seeded.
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
    let seed = 1;
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
}"""
# Where each figure lies, by its name.
FIGURES = """JSON.stringify(Object.fromEntries([...document.querySelectorAll("#toy .piece")]
    .filter((piece) => piece.offsetParent)
    .map((piece) => [piece.dataset.key, piece.getBoundingClientRect()])))"""


def test_a_grown_up_passes_it_by_touch_or_keyboard_and_the_toy_leads_back(page, shared_barn):
    open_toy(page, shared_barn)
    remote, gate = page.locator("#remote"), page.get_by_role("button", name="Grown-ups")
    tap(gate)
    for number in numbers_at_the_gate(page):
        page.locator("#keypad").get_by_text(number).click()
    page.get_by_role("button", name="Barn", exact=True).click()
    page.locator("#faults").scroll_into_view_if_needed()
    expect(page.locator("#close-remote img")).to_be_in_viewport(ratio=1)
    tap(page.locator("#close-remote img"))
    expect(remote).to_be_hidden()

    gate.press("Enter")
    page.keyboard.type("".join(numbers_at_the_gate(page)))
    expect(remote).to_be_visible()
    page.mouse.click(20, 300)
    expect(remote).to_be_hidden()


def test_a_swipe_the_space_bar_and_one_wrong_number_do_not_pass_it(page, shared_barn):
    open_toy(page, shared_barn)
    gate = page.get_by_role("button", name="Grown-ups")
    x, y = middle(gate)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 130, y, steps=4)
    page.mouse.up()
    gate.focus()
    for _ in range(20):
        page.keyboard.press("Space")
    page.keyboard.press("Escape")
    tap(gate)
    *first, last = numbers_at_the_gate(page)
    page.keyboard.type("".join([*first, first[0], last]))
    expect(page.locator("#gate")).to_be_hidden()
    expect(page.locator("#remote")).to_be_hidden()


class Monkey:
    """It looks at the screen only when it moves its hand, or after a good rest."""

    def __init__(self, page, random, screen, gaps):
        self.page, self.random, self.screen, self.gaps = page, random, screen, gaps
        self.fingers = page.context.new_cdp_session(page)
        self.spot, self.saw = middle(page.locator("#open-gate")), {}
        self.asked, self.played, self.played_blind = [], [], []

    def go(self):
        pause(self.page, self.random.uniform(*self.gaps))
        self.random.choices([self.tap, self.drag, self.pinch, self.mash], [16, 2, 1, 1])[0]()
        if self.random.random() < 0.3:
            self.look_elsewhere()

    def look_elsewhere(self):
        """It likes the figures, and the gate's button."""
        self.saw, old = self.figures(), self.spot
        liked = [(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in self.saw.values()]
        choices = [*self.random.sample(liked, min(5, len(liked))), (self.screen[0] - 40, 25)]
        self.spot = self.random.choice([*choices, self.anywhere(), self.anywhere()])
        if dist(old, self.spot) < 80:
            pause(self.page, 3)
        self.saw = None

    def figures(self):
        return json.loads(self.page.evaluate(FIGURES))

    def anywhere(self):
        return tuple(self.random.uniform(0, side) for side in self.screen)

    def touch(self, *paths):
        for step, points in enumerate(zip(*paths, strict=True)):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            kind = "touchMove" if step else "touchStart"
            self.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self.fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def news(self):
        self.asked += (news := self.page.evaluate("asked.splice(0)"))
        return [request["piece"] for request in news if request.get("what") == "put"]

    def tap(self, to=None):
        if self.saw is None:
            catch_up(self.page)
            self.saw = self.figures()
        x, y = (middle + self.random.uniform(-10, 10) for middle in self.spot)
        self.touch([(x, y), to or (x + self.random.uniform(-8, 8), y)])
        for figure in self.news():
            box = self.saw.get(figure)
            was_there = (
                box and box["left"] <= x <= box["right"] and box["top"] <= y <= box["bottom"]
            )
            (self.played if was_there else self.played_blind).append(figure)
            catch_up(self.page)

    def drag(self):
        self.tap(self.random.choice([self.anywhere(), (self.spot[0] - 130, self.spot[1])]))

    def pinch(self):
        x, y = self.screen[0] / 2, self.random.uniform(20, self.screen[1] - 20)
        self.touch(*([(x + way * gap, y) for gap in (20, 60, 110, 160)] for way in (-1, 1)))
        self.start_afresh()

    def mash(self):
        for key in self.random.choices(KEYS, k=12):
            self.page.keyboard.press(key)
        self.start_afresh()

    def start_afresh(self):
        self.news()
        pause(self.page, 3)
        self.saw = None


@pytest.mark.parametrize(
    ("game", "players", "screen", "gaps"),
    [("moo", 3, (360, 640), (0.7, 1.8)), ("prepositions", 5, (740, 340), (0.05, 0.9))],
    ids=["slowly", "fast"],
)
def test_a_monkey_never_passes_it_and_plays_only_figures_that_it_has_seen(
    page, toy_barn, game, players, screen, gaps
):
    page.set_viewport_size({"width": screen[0], "height": screen[1]})
    open_toy(page, toy_barn)
    begin(page, game, players, say_it="off")
    if game == "moo":
        fix(page, view(page)["status"]["turn"], 13, 4, 4)
    expect(page.locator("#hands.crowded")).to_be_visible()
    page.evaluate(SPY)
    monkey = Monkey(page, Random(game), screen, gaps)
    monkey.saw = None
    for _ in range(GOES):
        monkey.go()
    assert "open" not in {request["do"] for request in monkey.asked}
    assert page.evaluate("visualViewport.scale") == 1
    assert monkey.played_blind == []
    assert len(monkey.played) > 3

    toy_barn.stop()
    with opened(toy_barn.home / "toy", installed()) as database:
        games = [whole_game(database, game.number) for game in past_games(database)]
    moves = [pair for entries in games for pair in pairwise(entries)]
    assert sum(isinstance(entry.move, Fix) for _, entry in moves) == (game == "moo")
    for before, entry in moves:
        assert judge(before.state, entry.move) == Ruling(entry.state, entry.facts)
