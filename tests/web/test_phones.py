"""What differs on a real phone: a name in place of loopback, a slow line and a narrow screen."""

import socket
from contextlib import closing
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.barn import Barn
from tests.web.servers import fetch, port_of
from tests.web.test_practice import press

NAME = f"{socket.gethostname().partition('.')[0].lower()}.local"


def pair(page, url):
    page.context.add_cookies([{"name": "barn_key", "value": "a-paired-phone", "url": url}])


def test_a_phone_that_was_paired_by_address_is_let_in_by_name(serving, page):
    port = port_of(serving())
    page.goto(by_name := f"http://{NAME}:{port}/")
    expect(page.get_by_role("heading")).to_have_text("Pair with the barn")
    assert page.url.startswith(by_name)
    pair(page, f"http://127.0.0.1:{port}")
    page.goto(by_name)
    expect(page.locator("#table-phase")).to_have_text("No game yet")
    assert fetch(port, "/?from=barn.example", Accept="text/html").status == 200


def test_a_zip_from_a_plain_page_comes_with_a_word_about_keeping_it(serving, page):
    pair(page, url := f"http://{NAME}:{port_of(serving())}")
    page.goto(url)
    expect(page.locator("#table-phase")).not_to_be_empty()
    press(page, "Barn")
    press(page, "Save everything in one file")
    expect(page.locator("#notice")).to_contain_text("backup.zip is among your downloads")


@pytest.mark.own_window
def test_the_page_says_that_it_is_loading_and_names_each_kind_of_sound(page, shared_barn):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    page.goto(shared_barn.url, wait_until="commit")
    expect(page.get_by_text("Opening the barn")).to_be_in_viewport()
    for picker in page.locator("#memo, [name=memo]").all():
        kinds = picker.get_attribute("accept").split(",")
        assert {".m4a", ".mp3", ".wav", "audio/*"} & set(kinds) == {".m4a", ".mp3", ".wav"}
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(page.locator("#toy")).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()


def test_only_a_list_of_tags_that_is_open_has_its_pictures(serving, page, open_on_phone):
    open_on_phone(serving())
    press(page, "Tags")
    expect(page.get_by_text("UNO Moo: 24 of 24")).to_be_visible()
    assert page.locator("#tag-lists img").count() == 0
    page.get_by_text("UNO Moo: 24 of 24").click()
    expect(page.locator("#tag-lists img")).to_have_count(24)


def test_with_large_text_the_tabs_stay_apart(serving, page, open_on_phone):
    open_on_phone(serving(language="it"))
    page.add_style_tag(content="html { font-size: 175% }")
    boxes = [tab.bounding_box() for tab in page.locator("nav button").all()]
    neighbours = [(left, right) for left, right in pairwise(boxes) if left["y"] == right["y"]]
    assert min(right["x"] - left["x"] - left["width"] for left, right in neighbours) >= 4
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_column_of_the_report_is_on_a_narrow_screen(page, uno_moo, tmp_path, language):
    with closing(Barn(folder=tmp_path)) as barn:
        for check in ("on", "off"):
            barn.do(f"practise find child=Child A deck=places targets=on,under check={check}")
            barn.do("wait 2; lift; place wanted;" * 10)
        barn.do("practise say child=Child A deck=places; place places bee on box; tap")
    report = uno_moo("report", "--html", "-", "--language", language, "--data-dir", tmp_path)
    page.set_viewport_size({"width": 360, "height": 640})
    page.set_content(report.out)
    edges = page.locator("table.days, .checks table").evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect().right)"
    )
    assert len(edges) >= 4
    assert max(edges) <= 360
