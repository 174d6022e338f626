"""The toy in Chromium, on `uno-moo play`. The tests play the seeded deal as it falls."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from engine import piece_named
from tests.web.servers import ToyBarn
from tests.web.toy import begin, catch_up, fix, middle, open_toy, pause, start, tap, until, view


@pytest.fixture(scope="module")
def shared_barn(tmp_path_factory):
    barn = ToyBarn(tmp_path_factory.mktemp("toy"))
    yield barn
    barn.stop()


@pytest.fixture
def page(page, request):
    """Starting a barn is slow, so only a test that asks for `toy_barn` has a new one."""
    own = "toy_barn" in request.fixturenames
    open_toy(page, request.getfixturevalue("toy_barn" if own else "shared_barn"))
    return page


def next_thing_to_touch(page):
    status = view(page)["status"]
    if page.locator(".awaited").count():
        return page.locator(".awaited").first
    if status["phase"] == "choose":
        return page.locator("#suits button").last
    door = piece_named(status["door"])
    for button in page.locator("[aria-current=true] .piece").all():
        piece = piece_named(button.get_attribute("data-key"))
        if piece.wild or piece.suit == status["suit"] or piece.kind == door.kind:
            return button
    return page.locator("#take")


def wait_for_a_child(page, after):
    barns_turn = "view.barn_plays && status.turn === status.hands.length"
    until(page, f"toys.moment !== {after} && !toys.landing && !({barns_turn})")


def play_to_the_end(page, use):
    while (now := view(page))["status"]["phase"] != "over":
        pause(page)
        use(next_thing_to_touch(page))
        wait_for_a_child(page, now["toys"]["moment"])
    expect(page.locator(".winner h2")).to_contain_text("wins!")


def table(page):
    now = view(page)
    return now["status"], [[held["piece"] for held in hand] for hand in now["toys"]["hands"]]


def test_a_game_by_dragging_is_heard_and_no_tap_wipes_its_result(page, toy_barn):
    heard = []
    page.on("response", lambda answer: answer.ok and heard.append(answer.url.rpartition("/")[2]))
    start(page, hand_size="2")

    def drag(thing):
        is_piece = "piece" in (thing.get_attribute("class") or "")
        thing.drag_to(page.locator("#barn"), force=True) if is_piece else tap(thing)

    play_to_the_end(page, drag)
    expect(page.locator("#sky .caption")).to_contain_text(re.compile("wins|winner"))
    result = table(page)
    winner = result[0]["finished"][0]
    expect(page.locator("#cheered img")).to_have_attribute("src", f"/pictures/seat-{winner}.svg")
    # These have only just appeared, under a finger that was still playing.
    pause(page, 1)
    page.get_by_role("button", name="2 players").click()
    tap(page.locator("#barn"))
    tap(page.locator("#moo"))
    catch_up(page)
    assert table(page) == result
    assert any(name.startswith("fanfare.ogg") for name in heard)


def test_a_game_of_cards_by_keyboard_never_loses_the_focus(page, toy_barn):
    page.locator("#start-games button").last.press("Enter")
    pause(page)
    page.get_by_role("button", name="2 players").press("Enter")
    expect(page.locator("#take")).to_be_focused()
    start(page, "prepositions", players=3, hand_size="1", targets="on")

    def press(thing):
        expect(page.locator("#toy button:enabled:visible:focus")).to_have_count(1)
        thing.press("Enter")

    play_to_the_end(page, press)
    expect(page.locator("#result")).to_be_focused()


def test_the_focus_goes_to_the_colours_and_then_to_the_next_hand(page):
    begin(page)
    fix(page, 1, 21, 2)
    pause(page)
    page.locator("[aria-current=true] [data-key^=farmer]").first.press("Enter")
    expect(page.locator("#suits button").first).to_be_focused()
    pause(page)
    page.keyboard.press("Enter")
    expect(page.locator(".hand").last.locator(".piece").first).to_be_focused()


def test_a_game_against_the_barn_by_tapping(page, toy_barn):
    start(page, hand_size="2", barn_plays="on")
    expect(page.locator(".hand h2")).to_have_text(["Player 1", "The barn"])

    def tap_own(thing):
        assert view(page)["status"]["turn"] in (None, 1)
        tap(thing)

    play_to_the_end(page, tap_own)


def test_a_finger_that_went_down_in_one_turn_does_nothing_in_the_next(page):
    begin(page)
    pause(page)
    page.mouse.move(*middle(page.locator("#take")))
    page.mouse.down()
    fix(page, 2, 5, 6)
    before = table(page)
    pause(page)
    page.mouse.up()
    catch_up(page)
    assert table(page) == before


def test_a_turn_that_has_only_just_come_takes_no_touch(page):
    begin(page)
    pause(page)
    fix(page, 2, 5, 6)
    before = table(page)
    pause(page, 0.2)
    page.locator("#take").click()
    catch_up(page)
    assert table(page) == before


def test_a_swipe_that_comes_back_plays_nothing(page):
    begin(page)
    fix(page, 1, 21, 2)
    before = table(page)
    x, y = middle(page.locator("[aria-current=true] [data-key^=farmer]").first)
    pause(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 60)
    page.mouse.move(x, y)
    page.mouse.up()
    catch_up(page)
    assert table(page) == before


@pytest.mark.parametrize(("game", "players"), [("moo", 2), ("prepositions", 5)])
def test_a_monkey_that_taps_wildly_never_makes_another_childs_move(page, game, players):
    """With five seats, a phone shows each child's hand in the same place."""
    random = Random(game)
    page.set_viewport_size({"width": 360, "height": 640})
    begin(page, game, players)
    places = [seat.bounding_box() for seat in page.locator(".hand h2").all()]

    def mash(times):
        things = page.eval_on_selector_all(
            "#take, #moo, #hold, #barn, #suits button, .piece:enabled",
            "all => all.map((one) => one.getBoundingClientRect()).filter((box) => box.width)",
        )
        for box in [*random.choices(things, k=times), things[0]]:
            pause(page, random.uniform(0.05, 0.5))
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    for _ in range(2):
        seat = view(page)["status"]["turn"]
        # The monkey stops to look only while it is still its own turn.
        while view(page)["status"]["turn"] == seat:
            tap(next_thing_to_touch(page))
            mash(2)
            catch_up(page)
        after = table(page)
        mash(10)
        catch_up(page)
        assert table(page) == after
    assert [seat.bounding_box() for seat in page.locator(".hand h2").all()] == places


def test_the_page_reconnects_to_the_same_hands(page, toy_barn):
    expect(page.locator("#keeps-nothing")).to_be_hidden()
    begin(page)
    before = table(page)
    toy_barn.stop()
    expect(page.locator("#offline")).to_be_visible()
    again = ToyBarn(toy_barn.home, toy_barn.port, seed=2)
    try:
        expect(page.locator("#offline")).to_be_hidden()
        catch_up(page)
        assert table(page) == before
    finally:
        again.stop()
