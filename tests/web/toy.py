"""Touching the toy in a browser. The clock that tells taps apart moves only when a test says."""

import json

from playwright.sync_api import expect

from tests.real.process import PATIENCE

# Routing the script through the test would slow every request of the page.
TEST_CLOCK = """
window.testTime = 0;
const otherTime = performance.now.bind(performance);
const isTheToys = () => /(moments|spots).js/.test(new Error().stack.split("\\n")[3]);
performance.now = () => (isTheToys() ? testTime : otherTime());
"""
# A test asks on the page's own socket, and keeps the answer from the page, which would show it.
# Nor does the page hear of sounds, unless the test is listening.
TAPPED_SOCKET = """
if (!window.aloud) window.AudioContext = class { resume() {} };
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        window.askTheBarn = (request, patience) => new Promise((resolve) => {
            window.answered = resolve;
            setTimeout(resolve, patience, "no answer");
            this.send(JSON.stringify({ ...request, id: -1 }));
        });
        this.addEventListener("message", (event) => {
            const isOurs = event.data.includes('"id":-1');
            const isMuted = !window.aloud && event.data.startsWith('{"event":"play"');
            if (isOurs || isMuted) event.stopImmediatePropagation();
            if (isOurs) answered(event.data);
        });
    }
};
"""
CATCH_UP = """async (patience) => {
    const ask = () => askTheBarn({ do: "swap-back", pieces: ["none", "none"] }, patience);
    return [[await ask(), await ask()], link.barn.view.toys.landing];
}"""
MIDDLES = """(all) => all
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .map((one) => one.getBoundingClientRect())
    .filter((box) => box.width && box.height)
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


def reach_into(page):
    """Scripts can then call the page's own `barn.js` as `link`, and `module` gives any other."""
    page.evaluate("""async () => {
        window.module = (name) => import(new URL(`${name}.js`, document.scripts[0].src));
        window.link = await module("barn");
    }""")
    return page


def open_toy(page, barn, *, aloud=False):
    page.add_init_script(f"window.aloud = {json.dumps(aloud)};{TEST_CLOCK}{TAPPED_SOCKET}")
    page.goto(barn.url)
    expect(page.locator("#toy")).to_be_visible()
    reach_into(page)


def view(page):
    # Playwright's own way of passing a large value takes four times as long.
    return json.loads(page.evaluate("JSON.stringify(link.barn.view)"))


def until(page, condition):
    """A JavaScript condition on `status`, `toys` and `view`."""
    names = "const view = link.barn.view, { status, toys } = view"
    page.wait_for_function(f"() => {{ {names}; return {condition} }}", polling=20)


def request(page, what, **details):
    page.evaluate("([what, details]) => void link.request(what, details)", [what, details])


def catch_up(page):
    """Touches are carried out in order, and a request waits for them. This one changes nothing."""
    answers, is_landing = page.evaluate(CATCH_UP, PATIENCE * 1000)
    # The server answers for a silent barn, but only the barn itself gives this reason.
    assert all("nothing was swapped" in answer for answer in answers), answers
    if is_landing:
        until(page, "!toys.landing")


def pause(page, seconds=2):
    page.evaluate(f"window.testTime += {seconds * 1000}")


def middle(thing):
    if not (middles := thing.evaluate_all(MIDDLES)):
        expect(thing).to_be_visible()
    ((x, y),) = middles or thing.evaluate_all(MIDDLES)
    return x, y


def tap(thing):
    """After a pause, as a child who has looked first."""
    pause(thing.page)
    thing.page.mouse.click(*middle(thing))


def of_seat(page, seat, button):
    """The seat's own `moo` or `take`."""
    return page.locator(".hand").nth(seat - 1).locator(f".{button}")


def numbers_at_the_gate(page):
    words = page.evaluate("link.text('gate-numbers')").split()
    return [str(words.index(word) + 1) for word in page.locator("#gate b").inner_text().split()]


def pass_the_gate(page):
    reach_into(page)
    page.locator("#open-gate").click()
    page.keyboard.type("".join(numbers_at_the_gate(page)))
    expect(page.locator("#remote")).to_be_visible()


def table(page):
    now = view(page)
    return now["status"], [[held["piece"] for held in hand] for hand in now["toys"]["hands"]]


def start(page, game="moo", players=2, **rules):
    before = view(page)["toys"]["moment"]
    rules = {rule.replace("_", "-"): word for rule, word in rules.items()}
    request(page, "start", game=game, players=players, rules=rules)
    until(page, f"status.players === {players} && toys.moment !== {before}")


def begin(page, game="moo", players=2, **rules):
    """Up to the first child's turn."""
    start(page, game, players, **rules)
    tap(page.locator("#take"))
    until(page, "['turn', 'choose'].includes(status.phase) && !toys.landing")
    if view(page)["status"]["phase"] == "choose":
        tap(page.locator("#suits button").last)
        until(page, "status.phase === 'turn'")


def fix(page, turn, *hands):
    request(page, "fix", turn=turn, hands=hands)
    until(page, f"status.hands.join() === '{','.join(map(str, hands))}'")
