"""All that a child must touch is on the screen, uncovered, and big enough for a finger."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.servers import ToyBarn
from tests.web.toy import begin, fix, of_seat, open_toy, request, start, tap, until, view

SCREENS = [(360, 640), (640, 360), (740, 340), (768, 1024), (1280, 720)]
FAULTS = """async ([wide, within]) => {
    const frame = () => new Promise(requestAnimationFrame);
    while (innerWidth !== wide) await frame();
    await frame().then(frame);
    const faults = [];
    const page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
    for (const thing of document.querySelectorAll(`${within} :is(button, h2, #cheered)`)) {
        if (!thing.checkVisibility({ visibilityProperty: true })) continue;
        const { left, top, right, bottom, width, height } = thing.getBoundingClientRect();
        const name = thing.id || thing.ariaLabel || thing.textContent;
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
            faults.push(`${name} is off the screen`);
        }
        if (!thing.matches("button")) continue;
        if (Math.min(width, height) < 44) faults.push(`${name} is small`);
        const tray = thing.closest(".pieces")?.getBoundingClientRect();
        if (tray && (top < tray.top - 1 || bottom > tray.bottom + 1)) faults.push(`${name} spills`);
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        if (!thing.disabled && !thing.contains(onTop)) faults.push(`${name} is covered`);
    }
    return faults;
}"""


@pytest.fixture
def passing_barn(tmp_path):
    barn = ToyBarn(tmp_path, keeps=False)
    yield barn
    barn.stop()


# Longer words matter only where there is least room.
@pytest.mark.parametrize(("language", "screens"), [("en", SCREENS), ("it", SCREENS[:2])])
def test_every_screen_fits(page, passing_barn, language, screens):
    """With TOY_SCREENSHOTS set to a folder, it leaves a picture of each there."""
    faults = {}

    def look(name, shows, within="#toy"):
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            name_here = f"{language}-{width}x{height}-{name}"
            faults[name_here] = page.evaluate(FAULTS, [width, within])
            assert page.locator(shows).first.is_visible()
            if folder := os.environ.get("TOY_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{name_here}.png"), animations="disabled")

    open_toy(page, passing_barn)
    if language != "en":
        with page.expect_navigation():
            request(page, "set", name="language", value=language)
        open_toy(page, passing_barn)
    expect(page.locator("#keeps-nothing")).to_be_visible()
    tap(page.locator("#start-games button").last)
    look("start", "#start-players button")

    start(page, players=4)
    look("dealt", ".hand .piece")
    tap(page.locator("#take"))
    until(page, "view.playing && !toys.landing")
    tap(page.locator("#something-else"))
    look("something-else", "#to-the-barn")
    tap(page.locator("#start-players button").last)
    look("which-game", "#our-game")
    tap(page.locator("#our-game"))
    tap(page.locator("#open-gate"))
    look("gate", "#keypad", "#gate")
    page.keyboard.press("Escape")
    begin(page, barn_plays="on")
    fix(page, 1, 18, 2)
    tap(page.locator("[aria-current=true] [data-key^=farmer]").first)
    until(page, "status.phase === 'choose'")
    look("choose", "#suits button")

    begin(page, "prepositions", players=6)
    fix(page, 2, 7, 15, 0, 7, 7, 7)
    look("six-hands", "[aria-current=true] .piece")
    begin(page, "prepositions", targets="on")
    tap(of_seat(page, 1, "take"))
    until(page, "status.phase === 'drawn'")
    look("drawn", "#hold img")
    begin(page, "prepositions", players=3, hand_size="1", targets="on", say_it="off")
    # With one target, every card fits.
    tap(page.locator("[aria-current=true] .piece"))
    until(page, "status.finished.length === 1 && !toys.landing")
    look("one-out", ".hand h2")
    tap(page.locator("[aria-current=true] .piece"))
    until(page, "status.phase === 'over'")
    look("won", ".winner h2")

    request(page, "practise", activity="say")
    until(page, "view.practice && status.phase === 'turn'")
    tap(page.locator("#loose .piece").first)
    until(page, "status.phase === 'say'")
    look("say", "#hold")
    request(page, "practise", activity="find")
    request(page, "show-cards")
    until(page, "status.phase === 'cards'")
    look("cards", "#loose .piece")
    request(page, "practise", activity="figures")
    until(page, "toys.game === 'moo'")
    look("find", "#loose .piece")
    request(page, "practise", activity="figures", tries=1)
    until(page, "view.practice.tries === 1")
    tap(page.locator(f"#loose [data-key='{view(page)['status']['wanted']}']"))
    until(page, "status.phase === 'over'")
    look("practised", "#result h2")
    assert {name: found for name, found in faults.items() if found} == {}
