"""A child who changes their mind, comes back, or taps on without looking."""

import pytest
from playwright.sync_api import expect

from tests.web.servers import ToyBarn
from tests.web.toy import (
    begin,
    catch_up,
    fix,
    middle,
    open_toy,
    pause,
    request,
    table,
    tap,
    until,
    view,
)


def figure(page, name):
    return page.locator(f"#loose [data-key$='{name}']")


def start_pastime(page, title, phase):
    tap(page.get_by_role("button", name=title))
    until(page, f"status.phase === '{phase}'")


@pytest.mark.parametrize("hand", ["finger", "key"])
@pytest.mark.parametrize("then", ["a rest", "elsewhere"])
def test_tapping_on_once_a_second_does_not_play_the_next_childs_figure(page, toy_barn, hand, then):
    page.set_viewport_size({"width": 360, "height": 640})
    open_toy(page, toy_barn)
    # With one target, every card fits.
    begin(page, "prepositions", players=6, hand_size="1", targets="on", say_it="off")
    expect(page.locator("#hands.crowded")).to_be_visible()
    spot = middle(card := page.locator("[aria-current=true] .piece"))
    card.focus()

    def press(after):
        pause(page, after)
        page.mouse.click(*spot) if hand == "finger" else page.keyboard.press("Space")
        catch_up(page)
        return len(view(page)["status"]["finished"])

    assert [press(after) for after in (3, 1, 1, 1, 1.9)] == [1] * 5
    spot = spot[0] + 45, spot[1]
    assert press(1) == 1
    if then == "a rest":
        assert press(2.1) == 2
        return
    page.mouse.click(5, 300) if hand == "finger" else page.keyboard.press("Tab")
    card.focus()
    assert press(1) == 2


def test_one_more_tap_at_the_end_of_bedtime_keeps_the_lullaby(page, toy_barn):
    page.set_viewport_size({"width": 360, "height": 640})
    open_toy(page, toy_barn, aloud=True)
    start_pastime(page, "Bedtime", "bedtime")
    while len(loose := view(page)["toys"]["loose"]):
        x, y = middle(page.locator(f"#loose [data-key='{loose[0]}']"))
        # The last figure fills the field, and its face is where the pictures will be.
        spot = x, y - 30
        pause(page)
        page.mouse.click(*spot)
        until(page, f"!toys.loose.includes('{loose[0]}') && !toys.landing")
    landed_on = page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", spot)
    assert landed_on.startswith("find-")
    pause(page, 1)
    page.mouse.click(*spot)
    catch_up(page)
    assert view(page)["status"]["phase"] == "bedtime"

    sounds = []
    page.on("request", lambda clip: sounds.append(clip.url))
    tap(page.locator("#to-the-barn"))
    until(page, "status.phase === 'idle'")
    catch_up(page)
    assert sounds
    assert not any("fanfare" in url for url in sounds)


def test_a_child_changes_the_number_of_players(page, toy_barn):
    open_toy(page, toy_barn)
    for players in (4, 2):
        tap(page.get_by_role("button", name=f"{players} players"))
        expect(page.locator(".hand:visible")).to_have_count(players)
        tap(page.get_by_role("button", name="Play something else"))
    start_pastime(page, "The song", "song")


def test_the_barn_leads_back_to_a_game_and_a_new_one_asks_first(page, toy_barn):
    open_toy(page, toy_barn)
    begin(page, players=3)
    fix(page, 2, 4, 3, 2)
    game = table(page)
    tap(page.get_by_role("button", name="Play something else"))
    start_pastime(page, "Copy me", "copy")
    tap(page.locator("#to-the-barn"))
    expect(page.locator("#hands")).to_be_visible()
    assert table(page) == game

    request(page, "practise", activity="song")
    request(page, "stop-practice")
    until(page, "status.phase === 'idle'")
    tap(page.get_by_role("button", name="2 players"))
    tap(page.get_by_role("button", name="Back to our game"))
    expect(page.locator("#hands")).to_be_visible()
    assert table(page) == game

    for name in ("Play something else", "2 players", "A new game"):
        tap(page.get_by_role("button", name=name))
    until(page, "status.players === 2")


def test_a_pinch_zooms_only_the_remote_and_the_toy_lets_that_be_undone(shared_barn, browser):
    with browser.new_context(
        is_mobile=True, has_touch=True, viewport={"width": 360, "height": 640}
    ) as phone:
        open_toy(page := phone.new_page(), shared_barn)
        fingers = phone.new_cdp_session(page)

        def pinch(*gaps):
            for step, gap in enumerate(gaps):
                points = [{"x": 180 + way * gap, "y": 90, "id": way + 1} for way in (-1, 1)]
                kind = "touchMove" if step else "touchStart"
                fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            return page.evaluate(
                "new Promise(requestAnimationFrame).then(() => visualViewport.scale)"
            )

        assert pinch(*range(20, 170, 15)) == 1
        fingers.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
        expect(page.locator("#toy.zoomed")).to_be_attached()
        assert pinch(*range(80, 5, -5)) == 1


def test_after_a_restart_moo_leaves_the_child_in_copy_me(page, toy_barn):
    open_toy(page, toy_barn)
    start_pastime(page, "Copy me", "copy")
    toy_barn.stop()
    again = ToyBarn(toy_barn.home)
    try:
        open_toy(page, again)
        tap(page.locator("#moo"))
        catch_up(page)
        assert view(page)["status"]["phase"] == "copy"
    finally:
        again.stop()


def test_a_quick_right_tap_counts_in_copy_me(page, toy_barn):
    open_toy(page, toy_barn)
    start_pastime(page, "Copy me", "copy")
    first = view(page)["status"]["wanted"].split()[1]
    tap(figure(page, first))
    until(page, f"!status.wanted.endsWith('{first}') && !toys.landing")
    moment = view(page)["toys"]["moment"]
    second = view(page)["status"]["wanted"]
    tap(figure(page, second.split()[1]))
    until(page, f"status.wanted !== '{second}' && !toys.landing")
    third = view(page)["status"]["wanted"]
    piece = figure(page, third.split()[1]).get_attribute("data-key")
    # This finger went down before the last figure had landed, so it carries that figure's moment.
    page.evaluate("(touch) => link.touch('put', touch)", {"moment": moment, "piece": piece})
    until(page, f"status.wanted !== '{third}' && toys.moment !== {moment}")
