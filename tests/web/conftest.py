import os
import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from firmware.assembly.installed import installed
from firmware.messages.memory import Preferences
from firmware.store.opening import open_database
from firmware.web.open_pages import digest_of
from tests.real.conftest import switch_on  # noqa: F401
from tests.real.process import PATIENCE, TURNS_CALLED
from tests.web.servers import MENU_IN_A_HURRY, ToyBarn, port_of
from tests.web.warm import Warm

# The first has no windows of its own, and is the quickest.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET += ["--disable-quic", "--no-first-run"]
# A phone knows the barn by a name, and the tests' barns are on loopback.
BY_NAME = ["--host-resolver-rules=MAP *.local 127.0.0.1", "--no-proxy-server"]
# Each window would otherwise load its address bar's menus, which costs more than most tests do.
QUIET += ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"]
# A test taps quicker than anyone can read. So the remote is told that a second has gone by
# whenever it asks, until a test sets `hurried`.
UNHURRIED = """{
    const realTime = performance.now.bind(performance);
    let gained = 0;
    performance.now = () => {
        if (!window.hurried && /(slips|seen).js/.test(new Error().stack)) gained += 1000;
        return realTime() + gained;
    };
}"""


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET + BY_NAME)


@pytest.fixture
def page(browser):
    """Any error in the page's own code fails the test."""
    errors = []
    # With no graphics card, every pixel costs, and things that bob keep a core busy.
    small = {"width": 800, "height": 500}
    with browser.new_context(viewport=small, reduced_motion="reduce") as context:
        context.add_init_script(UNHURRIED)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture
def toy_barn(tmp_path):
    barn = ToyBarn(tmp_path)
    yield barn
    barn.stop()


@pytest.fixture(scope="module")
def shared_barn(tmp_path_factory):
    barn = ToyBarn(tmp_path_factory.mktemp("toy"))
    yield barn
    barn.stop()


@pytest.fixture
def serving(switch_on, tmp_path):  # noqa: F811
    def start(port=0, language="en", voice_delay=0, rules=TURNS_CALLED, **env):
        with closing(open_database(tmp_path / "data", installed())) as database:
            phones = (digest_of("a-paired-phone"),)
            serving = Preferences(serves_page=True, phones=phones, language=language)
            database.save([replace(serving, rules=rules)])
        toml = MENU_IN_A_HURRY.replace("voice_delay = 0", f"voice_delay = {voice_delay}")
        return switch_on(toml=toml.format(port=port), turns_called=False, popen=Warm, **env)

    return start


@pytest.fixture
def open_on_phone(page):
    def visit(barn, port=None):
        url = f"http://127.0.0.1:{port or port_of(barn)}"
        page.context.add_cookies([{"name": "barn_key", "value": "a-paired-phone", "url": url}])
        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(url)
        expect(page.locator("#table-phase")).not_to_be_empty()
        return url

    return visit
