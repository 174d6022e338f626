"""A stray or a double touch on the remote, and news that must not be missed."""

import pytest
from playwright.sync_api import expect

from tests.real.process import uid_of, wait_until
from tests.web.servers import QUICK_BARN, choose_in_the_menu
from tests.web.test_practice import press
from tests.web.test_safety import play_a_little
from tests.web.toy import middle, reach_into, view


def double_tap(thing):
    """The second tap comes late enough for the page to have moved."""
    thing.scroll_into_view_if_needed()
    page, spot = thing.page, middle(thing)
    page.evaluate("window.hurried = true")
    page.wait_for_timeout(800)
    page.mouse.click(*spot)
    page.wait_for_timeout(200)
    page.mouse.click(*spot)
    page.evaluate("window.hurried = false")


def second_phone(page, url):
    (other := page.context.new_page()).goto(url)
    expect(other.locator("#table-phase")).not_to_be_empty()
    press(other, "Tags")
    return other


def ask(page, what, **details):
    script = "([what, details]) => link.request(what, details)"
    return reach_into(page).evaluate(script, [what, details])


def answer_with(page, accept):
    """Gives the list to which each question is added."""
    questions = []
    page.on(
        "dialog",
        lambda box: (questions.append(box.message), box.accept() if accept else box.dismiss()),
    )
    return questions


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
    double_tap(page.locator("#swap-tags"))
    expect(page.locator("#notice")).to_contain_text("Put right: green cow and blue sheep")
    expect(page.locator("#tagging")).to_be_hidden()
    wait_until(lambda: owner_of("blue sheep") == "green cow")
    other = second_phone(page, url)
    late = other.locator("#swap-back")
    expect(late).to_be_visible()
    pieces = view(reach_into(other))["swapped"]
    press(page, "Swap them back")
    expect(page.locator("#notice")).to_contain_text("are as they were before")
    expect(late).to_be_hidden()
    ask(other, "swap-back", pieces=pieces)
    expect(other.locator("#notice")).to_contain_text("nothing was swapped")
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
    double_tap(undo)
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


def test_two_parents_who_tap_undo_together_take_back_one_move(serving, page, open_on_phone):
    url = open_on_phone(barn := serving())
    play_a_little(barn)
    barn.play("blue pig")
    press(other := second_phone(page, url), "Table")
    expect(other.locator(".seat span")).to_have_text(["4", "4"])
    # The other parent taps as the first one's undo comes on the screen.
    other.evaluate("""() => {
        window.hurried = true;
        const tap = (_, watch) => [watch.disconnect(), document.querySelector("#undo").click()];
        const seat = document.querySelector(".seat:last-child span");
        const watch = new MutationObserver((...news) => seat.textContent === "5" && tap(...news));
        watch.observe(seat, { childList: true });
        return new Promise((read) => setTimeout(read, 800));
    }""")
    press(page, "Undo the last move")
    expect(other.locator("#notice")).to_contain_text("had just changed")
    expect(page.locator(".seat span")).to_have_text(["4", "5"])


def test_a_mark_for_a_try_that_another_phone_has_marked_is_declined(serving, page, open_on_phone):
    open_on_phone(barn := serving())
    ask(page, "practise", activity="do")
    barn.expect(phase="do")
    seen = view(page)["step"]
    page.locator("#marks .right").first.click()
    expect(page.locator(".tally span")).to_contain_text("✓ 1")
    assert not ask(page, "mark", right=True, seen=seen)
    expect(page.locator("#notice")).to_contain_text("had just changed")


def test_a_double_tap_adds_one_child_and_tags_one_figure(serving, page, open_on_phone):
    open_on_phone(barn := serving())
    for tab, form, name in (("New game", "#new-game", "A"), ("Children", "#add-child", "B")):
        press(page, tab)
        page.locator(f"{form} .adding input, {form} input[name=child]").fill(f"Child {name}")
        posts = []
        page.on("request", lambda sent, posts=posts: sent.method == "POST" and posts.append(sent))
        double_tap(page.locator(form).get_by_role("button", name="Add"))
        expect(page.locator("#roster summary").last).to_contain_text(f"Child {name}")
        assert len(posts) == 1

    press(page, "Tags")
    page.get_by_text("UNO Moo: 24 of 24").click()
    double_tap(page.get_by_role("button", name="green cow"))
    barn.expect(wanted="green cow")
    expect(page.locator("#tagging-name")).to_contain_text("green cow (1 to go)")


def test_table_shows_what_is_being_tagged_and_stops_it(serving, page, open_on_phone):
    open_on_phone(barn := serving())
    ask(page, "tag", pieces=["green cow"])
    expect(page.locator("#tagging-piece img")).to_have_attribute("alt", "green cow")
    expect(page.locator("#table")).to_be_visible()
    barn.expect(phase="enrol")
    press(page, "Stop")
    barn.expect(phase="idle")


def test_each_question_names_what_is_on_and_what_would_start(serving, page, open_on_phone):
    open_on_phone(barn := serving())
    play_a_little(barn)
    expect(page.locator(".seat")).to_have_count(2)
    questions = answer_with(page, accept=False)
    press(page, "The song")
    assert questions.pop().startswith("A game is not finished. Start “The song” instead?")
    ask(page, "practise", activity="song")
    expect(page.locator("#resume")).to_be_visible()
    press(page, "Tags")
    page.get_by_text("UNO Moo: 24 of 24").click()
    press(page, "green cow")
    assert "The song. Pause that, and start tagging?" in questions.pop()
    press(page, "New game")
    press(page, "Start a new game")
    assert "Start a new game instead?" in questions.pop()


@pytest.mark.parametrize("screen", [(390, 500), (740, 340)])
def test_after_start_the_table_opens_at_its_top(serving, page, open_on_phone, screen):
    open_on_phone(serving())
    page.set_viewport_size({"width": screen[0], "height": screen[1]})
    press(page, "New game")
    page.get_by_text("House rules").click()
    press(page, "Start a new game")
    expect(page.locator("#table-phase")).to_be_in_viewport()
    expect(page.locator("nav")).to_be_in_viewport(ratio=1)


def test_the_missing_cards_are_those_of_the_chosen_targets(serving, page, open_on_phone):
    open_on_phone(serving(tagged=False))
    ask(page, "tag", pieces=[])
    press(page, "Progress")
    page.get_by_text("Only some targets").click()
    for target in ("under", "on"):
        page.locator("#print-targets").get_by_label(target, exact=True).check()
    press(page, "Tags")
    page.get_by_text("Preposition UNO: 0 of").click()
    press(page, "Tag the missing ones")
    expect(page.locator("#tagging-name")).to_contain_text("(16 to go)")
