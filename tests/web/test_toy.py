"""The toy in Chromium, on `uno-moo play`. The tests play the seeded deal as it falls."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from engine import piece_named
from tests.real.process import wait_until
from tests.web.servers import ToyBarn
from tests.web.toy import (
    begin,
    catch_up,
    fix,
    middle,
    of_seat,
    open_toy,
    pass_the_gate,
    pause,
    start,
    table,
    tap,
    until,
    view,
)


@pytest.fixture
def page(page, request):
    """Starting a barn is slow, so only a test that asks for `toy_barn` has a new one."""
    own, aloud = "toy_barn" in request.fixturenames, "aloud" in request.keywords
    open_toy(page, request.getfixturevalue("toy_barn" if own else "shared_barn"), aloud=aloud)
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
    return of_seat(page, status["turn"], "take")


def wait_for_a_child(page, after):
    barns_turn = "view.barn_plays && status.turn === status.hands.length"
    until(page, f"toys.moment !== {after} && !toys.landing && !({barns_turn})")


def play_to_the_end(page, use):
    while (now := view(page))["status"]["phase"] != "over":
        pause(page)
        use(next_thing_to_touch(page))
        wait_for_a_child(page, now["toys"]["moment"])
    expect(page.locator(".winner h2")).to_contain_text("wins!")


@pytest.mark.aloud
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


def test_a_finger_that_went_down_before_a_move_does_nothing_after_it(page):
    begin(page)
    pause(page)
    page.mouse.move(*middle(of_seat(page, 1, "take")))
    page.mouse.down()
    fix(page, 1, 5, 6)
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
    of_seat(page, 2, "take").click()
    catch_up(page)
    assert table(page) == before


def test_slow_taps_in_one_place_draw_for_one_child_only(page):
    begin(page, players=3)
    place = middle(of_seat(page, 1, "take"))
    for x, y in [place] * 4 + [middle(page.locator("#barn"))] * 2:
        pause(page, 0.7)
        page.mouse.click(x, y)
        catch_up(page)
    assert view(page)["status"]["hands"] == [6, 5, 5]


@pytest.mark.parametrize(("tapper", "hands"), [(1, [1, 2]), (2, [3, 2])])
def test_whoever_taps_their_moo_first_makes_the_call_or_the_catch(page, tapper, hands):
    """With one target every card fits. The catcher holds two, and so has a call to make too."""
    begin(page, "prepositions", hand_size="2", targets="on", say_it="off")
    tap(page.locator("[aria-current=true] .piece").first)
    until(page, "status.turn === 2 && !toys.landing")
    for seat in (tapper, 3 - tapper):
        pause(page, 1)
        of_seat(page, seat, "moo").click()
        catch_up(page)
    assert view(page)["status"]["hands"] == hands


def test_a_child_who_drums_on_their_moo_holds_nobody_up(page):
    begin(page)
    tap(of_seat(page, 1, "moo"))
    fix(page, 2, 5, 6)
    for _ in range(4):
        pause(page, 0.3)
        of_seat(page, 1, "moo").click()
    pause(page, 0.1)
    of_seat(page, 2, "take").click()
    catch_up(page)
    assert view(page)["status"]["hands"] == [5, 7]


def test_each_correction_touches_one_hand_and_is_undone_by_itself(page):
    begin(page, players=3)
    pass_the_gate(page)
    page.get_by_role("button", name="Give the turn to Player 2").click()
    page.get_by_role("button", name="One more for Player 3").click()
    until(page, "status.hands[2] === 6")
    third = table(page)[1][2]
    page.get_by_role("button", name="One more for Player 1").click()
    until(page, "status.hands[0] === 6")
    assert table(page)[1][2] == third
    for hands in ("5,5,6", "5,5,5"):
        page.locator("#undo").click()
        until(page, f"status.hands.join() === '{hands}'")
    assert view(page)["status"]["turn"] == 2


def test_one_undo_takes_back_the_barns_move_too_and_says_so_once(page, toy_barn):
    frames = []
    page.on("websocket", lambda live: live.on("framereceived", lambda text: frames.append(text)))
    open_toy(page, toy_barn)
    begin(page, barn_plays="on")
    barns_hand = table(page)[1][1]
    while table(page)[1][1] == barns_hand:
        moment = view(page)["toys"]["moment"]
        tap(next_thing_to_touch(page))
        wait_for_a_child(page, moment)
    pass_the_gate(page)
    page.locator("#undo").click()
    expect(page.locator("#notice")).to_have_text("The last move is undone.")
    # The line waits for the last sound to end, and catching up would cut it short.
    wait_until(lambda: page.evaluate("1") and any('"name":"undone"' in frame for frame in frames))
    catch_up(page)
    assert table(page)[1][1] == barns_hand
    assert sum('"name":"undone"' in frame for frame in frames) == 1


def test_each_button_for_a_child_has_a_picture_of_its_own(page, toy_barn):
    def pictures(selector):
        return page.eval_on_selector_all(f"{selector} img", "all => all.map((one) => one.src)")

    seen = pictures("#start-pastimes")
    begin(page, "prepositions", targets="on")
    seen += pictures(".hand:first-child header")
    tap(of_seat(page, 1, "take"))
    expect(page.locator("#hold")).to_have_text("Keep it")
    seen += pictures("#hold")
    tap(page.locator(".piece.awaited"))
    expect(page.locator("#hold")).to_have_text("Help me")
    seen += pictures("#hold")
    assert len(set(seen)) == len(seen) == 9
    assert all(page.request.get(address).ok for address in seen)


def test_every_place_has_a_medal(page):
    begin(page, "prepositions", players=3, hand_size="1", targets="on", say_it="off")
    for out in (1, 2):
        tap(page.locator("[aria-current=true] .piece"))
        until(page, f"status.finished.length === {out} && !toys.landing")
    expect(page.get_by_role("img", name="Player 2: Second!")).to_be_visible()
    medal = "(one) => getComputedStyle(one, '::before').content"
    medals = [face.evaluate(medal) for face in page.locator("#cheering span").all()]
    assert medals == ['"2" / ""', "none"]


@pytest.mark.parametrize("screen", [(768, 1024), (1024, 768)])
def test_six_seats_on_a_tablet_have_big_cards(page, screen):
    page.set_viewport_size(dict(zip(("width", "height"), screen, strict=True)))
    begin(page, "prepositions", players=6)
    assert page.locator("[aria-current=true] .piece").first.bounding_box()["width"] > 100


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
@pytest.mark.aloud
def test_a_monkey_that_taps_wildly_never_makes_another_childs_move(page, game, players):
    """With five seats, a phone shows each child's hand in the same place."""
    random = Random(game)
    page.set_viewport_size({"width": 360, "height": 640})
    begin(page, game, players)
    places = [seat.bounding_box() for seat in page.locator(".hand h2").all()]

    def mash(times):
        things = page.eval_on_selector_all(
            ".take, .moo, #hold, #barn, #suits button, .piece:enabled",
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
