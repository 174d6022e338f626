"""A builder with a phone, from the spoken code to the last tag. The boot test follows this too."""

import time

from playwright.sync_api import expect

from engine.games import MOO
from tests.real.process import uid_of

STICKER = "045a31072f6b80"
# Played figures lie near enough to be heard at the highest gain.
IN_THE_BOX = "04aabbccddee80"


def hear_digits(barn, after, count):
    barn.expect(name=after)
    return "".join(barn.expect(event="say")["name"].removeprefix("digit-") for _ in range(count))


def pair(page, url, code):
    page.goto(url)
    page.get_by_label("Code").fill(code)
    page.get_by_role("button", name="Pair").click()


def answer(page, question, choice):
    expect(page.locator("#checks p")).to_contain_text(question)
    # A person reads the question first.
    time.sleep(0.7)
    page.locator("#choices").get_by_role("button", name=choice, exact=True).click()


def check_the_build(page, barn, look=lambda name: None):
    """Gives the colours that the light showed when it was meant to be red, green and blue."""
    expect(page.locator("#checks")).to_be_visible()
    barn.expect(name="check-sound")
    look("sound")
    answer(page, "Did you hear", "Yes")
    seen = []
    for number in (1, 2, 3):
        expect(page.locator("#checks p")).to_contain_text(f"({number} of 3)")
        time.sleep(0.5)
        seen.append(colour_of_the_light(barn))
        look("light")
        answer(page, "What colour", seen[-1].capitalize())
    expect(page.locator("#checks p")).to_contain_text("Press the Moo button")
    barn.tap()

    expect(page.locator("#checks p")).to_contain_text("Lay one sticker")
    expect(page.locator("#checks progress")).to_have_js_property("value", 0)
    for order in (f"needs {STICKER}:38", f"needs {IN_THE_BOX}:48", f"enter {STICKER}"):
        barn.order(order)
    expect(page.locator("#checks progress")).to_have_js_property("value", 1)
    look("sticker")
    answer(page, "Lay one sticker", "Next")
    expect(page.locator("#checks p")).to_contain_text("Take the sticker away")
    barn.order(f"leave {STICKER}")
    barn.order(f"enter {IN_THE_BOX}")
    answer(page, "Take the sticker away", "I am ready to stir")
    answer(page, "Everything works", "Go on")
    barn.expect(phase="enrol")
    return seen


def colour_of_the_light(barn):
    barn.order("look")
    return barn.expect(event="seen")["colour"]


def tag(page, barn, pieces=MOO.to_tag):
    for piece in pieces:
        expect(page.locator("#tagging-name")).to_be_visible()
        expect(page.locator("#tagging-name")).to_contain_text(piece.face, ignore_case=True)
        barn.order(f"enter {uid_of(str(piece))}")
        barn.expect(event="sound", name="yes")
        barn.order(f"leave {uid_of(str(piece))}")
