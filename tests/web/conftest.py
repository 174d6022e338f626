import os
import shutil
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from firmware.assembly.installed import installed
from firmware.messages.memory import Preferences
from firmware.store.opening import open_database
from firmware.web.open_pages import digest_of
from tests.real.conftest import switch_on  # noqa: F401
from tests.real.process import PATIENCE, TURNS_CALLED
from tests.web.servers import MENU_IN_A_HURRY, ToyBarn, port_of, usual_port

# The first has no windows of its own, and is the quickest.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET += ["--disable-quic", "--no-first-run"]
# A phone knows the barn by a name, and the tests' barns are on loopback.
BY_NAME = ["--host-resolver-rules=MAP *.local 127.0.0.1", "--no-proxy-server"]
# Each window would otherwise load its address bar's menus, which costs more than most tests do.
UNUSED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"]
# These and the flags below keep frames, sound and requests from passing between processes.
UNUSED += ["RenderDocument", "PaintHolding", "BackgroundResourceFetch", "AudioServiceOutOfProcess"]
LEAN = [f"--disable-features={','.join(UNUSED)}", "--enable-features=NetworkServiceInProcess2"]
LEAN += ["--disable-gpu", "--in-process-gpu"]
LEAN += ["--disable-site-isolation-trials", "--disable-audio-output", "--audio-buffer-size=8192"]
SMALL = {"width": 800, "height": 500}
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
# The page is laid out and touched as ever, but is not painted unless somebody wants pictures of it.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body, dialog, ::backdrop { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET + LEAN + BY_NAME)


def new_window(browser):
    # With no graphics card, every pixel costs, and things that bob keep a core busy.
    context = browser.new_context(viewport=SMALL, reduced_motion="reduce")
    context.add_init_script(UNHURRIED + ("" if os.environ.get("TOY_SCREENSHOTS") else UNPAINTED))
    return context.new_page()


@pytest.fixture(scope="session")
def window(browser):
    """A window that has the page's files already opens the page in half the time."""
    return new_window(browser)


@contextmanager
def borrowed(page):
    """Whatever a test has added to the window is taken away again."""
    on, once, add_init_script = page.on, page.once, page.add_init_script
    with ExitStack() as undo, pytest.MonkeyPatch.context() as patch:

        def listen(how, event, listener):
            how(event, listener)
            undo.callback(forget, event, listener)

        def forget(event, listener):
            # One that listened `once` may have gone already.
            with suppress(KeyError):
                page.remove_listener(event, listener)

        patch.setattr(page, "on", partial(listen, on))
        patch.setattr(page, "once", partial(listen, once))
        patch.setattr(page, "add_init_script", lambda js: undo.enter_context(add_init_script(js)))
        yield page
        for other in set(page.context.pages) - {page}:
            other.close()
        if page.url.startswith("http"):
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.goto("about:blank")
    page.context.clear_cookies()
    page.set_viewport_size(SMALL)


@pytest.fixture
def page(browser, request):
    """Any error in the page's own code fails the test."""
    errors = []
    is_own = request.node.get_closest_marker("own_window")
    with borrowed(new_window(browser) if is_own else request.getfixturevalue("window")) as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    if is_own:
        page.context.close()
    assert errors == []


@pytest.fixture
def toy_barn(tmp_path):
    barn = ToyBarn(tmp_path, usual_port("toy"))
    yield barn
    barn.stop()


@pytest.fixture(scope="module")
def shared_barn(tmp_path_factory):
    barn = ToyBarn(tmp_path_factory.mktemp("toy"), usual_port("shared"))
    yield barn
    barn.stop()


@pytest.fixture
def serving(switch_on, tmp_path):  # noqa: F811
    def start(port=None, language="en", voice_delay=0, rules=TURNS_CALLED, **env):
        with closing(open_database(tmp_path / "data", installed())) as database:
            phones = (digest_of("a-paired-phone"),)
            serving = Preferences(serves_page=True, phones=phones, language=language)
            database.save([replace(serving, rules=rules)])
        toml = MENU_IN_A_HURRY.replace("voice_delay = 0", f"voice_delay = {voice_delay}")
        toml = toml.format(port=port or usual_port("real"))
        return switch_on(toml=toml, turns_called=False, **env)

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
