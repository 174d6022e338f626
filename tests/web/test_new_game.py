"""The form for a new game shows what applies, and keeps up with other phones."""

import shutil

from playwright.sync_api import expect

from firmware.messages.memory import BY_THE_BOX
from firmware.speech.clip_folder import SOUNDS
from tests.web.test_practice import press


def fields(page):
    return page.locator("#new-game select:visible").evaluate_all(
        "all => all.map((one) => one.name).filter(Boolean)"
    )


def test_only_what_applies_is_shown_and_the_seated_are_greeted_and_kept(
    serving, page, open_on_phone, tmp_path
):
    (sounds := tmp_path / "data" / "sounds").mkdir(parents=True)
    shutil.copy(SOUNDS / "cow.ogg", sounds / "name-child-a.ogg")
    open_on_phone(barn := serving(rules=BY_THE_BOX))
    press(page, "New game")
    page.get_by_text("House rules").click()
    assert fields(page) == ["hands", "barn-plays", "game", "players", "hand-size", "skunk", "dogs"]
    way = page.get_by_label("How to play")
    way.select_option("counted")
    assert {"minutes", "catching", "play-on"} < set(fields(page))

    way.select_option("hidden")
    page.locator("[name=game]").select_option("prepositions")
    expect(way.locator("option:checked")).to_contain_text("By the box")
    assert {"skunk", "dogs", "echo", "minutes"} & set(fields(page)) == {"echo"}

    page.locator("[name=game]").select_option("moo")
    expect(way.locator("option:checked")).to_contain_text("By the box")
    page.locator("[name=newcomer]").fill("Child A")
    press(page, "Start a new game")
    barn.expect(name="name-child-a")
    assert barn.play("red cow")["hands"] == []
    barn.play("red pig")
    press(page, "Progress")
    expect(page.locator("#history small")).to_have_text("Child A")


def test_a_touched_form_takes_up_a_rule_that_was_changed_elsewhere(
    serving, page, open_on_phone, uno_moo
):
    open_on_phone(barn := serving())
    press(page, "New game")
    page.locator("[name=players]").select_option("3")
    page.locator("[name=minutes]").select_option("10")
    uno_moo("rules", "set", "skunk=plain", "--data-dir", barn.data)
    expect(page.locator("[name=skunk]")).to_have_value("plain")
    press(page, "Start a new game")
    barn.expect(phase="setup", players=3)
    page.reload()
    expect(page.locator("[name=skunk]")).to_have_value("plain")
    expect(page.locator("[name=minutes]")).to_have_value("10")
