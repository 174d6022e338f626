"""What a child starts alone, on the toy and on a phone."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from engine import piece_named
from firmware.assembly.installed import installed
from firmware.messages.memory import Unseen
from firmware.store.opening import opened
from tests.web.toy import open_toy, tap, until, view


def test_a_child_starts_each_by_its_picture_and_plays_it(page, toy_barn):
    open_toy(page, toy_barn, aloud=True)
    clips = []
    page.on("response", lambda got: "/clips/" in got.url and clips.append((got.url, got.ok)))

    tap(page.get_by_role("button", name="Copy me"))
    until(page, "status.phase === 'copy'")
    wanted = view(page)["status"]["wanted"]
    with page.expect_response("**/yes.ogg*"):
        tap(page.locator(f"#loose [data-key$={wanted.split()[1]}]"))

    until(page, "!toys.landing")
    tap(page.get_by_role("button", name="The song"))
    until(page, "status.phase === 'song'")
    for figure in view(page)["toys"]["loose"][:2]:
        tap(page.locator(f"#loose [data-key='{figure}']"))
        until(page, f"status.door === '{figure}' && !toys.landing")

    tap(page.get_by_role("button", name="Bedtime"))
    until(page, "status.phase === 'bedtime'")
    first = view(page)["toys"]["loose"][0]
    with page.expect_response("**/clips/own/clips/en/that-s-one*"):
        tap(page.locator("#loose .piece").first)
    until(page, f"!toys.loose.includes('{first}') && !toys.landing")

    tap(page.locator("#to-the-barn"))
    expect(page.locator("#start-players")).to_be_visible()
    assert all(ok for _, ok in clips)


def test_a_phone_shows_a_lost_figure_starts_bedtime_and_tags_tokens(
    serving, page, open_on_phone, tmp_path
):
    with opened(tmp_path / "data", installed(), create=True) as database:
        database.save([Unseen({piece_named("green pig"): 6, piece_named("red pig"): 5})])
    url = open_on_phone(barn := serving())
    expect(page.locator("#missing figure")).to_have_text(["green pig"])
    expect(page.locator("#remote .voiceless")).to_be_hidden()
    page.get_by_role("button", name="Bedtime").click()
    barn.expect(phase="bedtime")
    barn.place("green pig")
    expect(page.locator("#missing")).to_be_hidden()

    page.get_by_role("button", name="Tags").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_text("Tokens, if you want them: 10 of 10").click()
    page.locator("#tag-lists").get_by_role("button", name="The song").click()
    barn.expect(phase="enrol", wanted="token song")
    expect(page.locator("#tagging-name")).to_contain_text("The song")
    sheet = PdfReader(io.BytesIO(page.request.get(f"{url}/tokens.pdf").body()))
    assert "Bedtime" in sheet.pages[0].extract_text()
