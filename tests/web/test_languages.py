"""The page in each language."""

import re
import shutil
import subprocess
from contextlib import chdir

import pytest
from fluent.syntax import ast, parse
from playwright.sync_api import expect

from firmware.assembly.installed import installed
from firmware.messages.languages import ENGLISH, LANGUAGES, languages
from firmware.speech.clip_folder import CLIPS
from firmware.speech.language import language
from firmware.web.wording import for_the_page
from tests.web.servers import ToyBarn, fetch, port_of
from tests.web.toy import open_toy, request, slide_to_the_remote

# Hidden tabs count too. Captions are the voice's words, which have their own tests.
ALL_THE_WORDS = """() => {
    const copy = document.documentElement.cloneNode(true);
    const words = [];
    for (const part of copy.querySelectorAll(".caption span, #language")) part.remove();
    for (const element of copy.querySelectorAll("*")) {
        words.push(...["aria-label", "alt", "label"].map((name) => element.getAttribute(name)));
        words.push(...[...element.childNodes].map((node) => node.nodeValue));
    }
    return words.join(" ");
}"""


def variables(code, file):
    resource = parse((LANGUAGES / code / file).read_text(encoding="utf-8-sig"))
    assert not [entry for entry in resource.body if isinstance(entry, ast.Junk)]
    return {
        entry.id.name: set(re.findall(r"\$[\w-]+", text_of(code, file, entry.value.span)))
        for entry in resource.body
        if isinstance(entry, ast.Message)
    }


def text_of(code, file, span):
    return (LANGUAGES / code / file).read_text(encoding="utf-8-sig")[span.start : span.end]


def vocabulary(code):
    shown = ("page", "play", "toy", "report", "words", "decks", "pastimes")
    files = (LANGUAGES / code / f"{name}.ftl" for name in shown)
    of_decks = (deck.words(code) for deck in installed().decks.values())
    text = "".join(file.read_text(encoding="utf-8") for file in (*files, *of_decks))
    return words_in(re.sub(r"(?m)^#.*|^\s*[\w.-]+ =|\{.*?(\}|->)|\[\w+\]", " ", text))


def words_in(text):
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))


def not_italian(page):
    return words_in(page.evaluate(ALL_THE_WORDS).replace("--language it", "")) - vocabulary("it")


@pytest.mark.parametrize("file", ["page.ftl", "toy.ftl", "cards.ftl", "report.ftl", "decks.ftl"])
@pytest.mark.parametrize("code", languages())
def test_every_language_has_every_message_with_the_same_variables(code, file):
    assert variables(code, file) == variables(ENGLISH, file)


@pytest.mark.parametrize("code", languages())
def test_how_much_the_barn_helps_is_the_first_rule(code):
    rule, about = next(iter(for_the_page(language(code, installed()))["rules"].items()))
    assert (rule, about["choices"][0][0]) == ("hands", "hidden")


def test_in_italian_no_english_is_left_on_any_tab(serving, page, open_on_phone):
    url = open_on_phone(barn := serving())
    page.get_by_role("button", name="Barn", exact=True).click()
    page.get_by_label("How much the barn talks").select_option("everything")
    page.get_by_label("Language").select_option(label="Italiano")
    expect(page.get_by_label("Quanto parla la fattoria")).to_be_visible()
    expect(page.get_by_label("Quanto parla la fattoria")).to_have_value("everything")

    page.get_by_role("button", name="Partita", exact=True).click()
    page.locator("[name=game]").select_option("prepositions")
    page.get_by_role("button", name="Inizia una nuova partita").click()
    barn.expect(phase="setup")
    barn.play("cat on")
    barn.play("cat front 2")
    expect(page.locator("#spoken-sentence")).to_have_text("Il gatto è davanti alla scatola.")
    page.get_by_role("button", name="Giusto: Giocatore 1").click()
    barn.expect(phase="turn", turn=2)
    barn.order("fault READS_00")
    expect(page.locator("#faults")).to_contain_text("Il lettore non funziona")
    for tab in page.locator("nav button").all():
        tab.click()
    expect(page.locator("#history")).to_contain_text("non finita")
    expect(page.locator("#clip")).to_contain_text("Mucca")
    page.locator("#restore-all").evaluate("() => (window.confirm = () => true)")
    page.locator("#restore-all").set_input_files(__file__)
    expect(page.locator("#notice")).to_contain_text("Non è una copia")
    assert not_italian(page) == set()

    page.context.clear_cookies()
    page.goto(url)
    expect(page.get_by_role("heading")).to_contain_text("Collega")
    assert not_italian(page) == set()


def test_the_toy_changes_language_too(page, toy_barn):
    page.goto(toy_barn.url)
    slide_to_the_remote(page)
    page.get_by_role("button", name="Barn", exact=True).click()
    page.get_by_label("Language").select_option("it")
    page.get_by_role("button", name="Torna al gioco").click()
    page.get_by_role("button", name="Io e la fattoria").click()
    expect(page.locator(".hand h2")).to_have_text(["Giocatore 1", "La fattoria"])
    assert not_italian(page) == set()


def test_an_unknown_language_gives_an_english_page(serving):
    assert b"Pair with the barn" in fetch(port_of(serving(language="xx"))).body


def test_a_language_with_no_clips_says_so_in_that_language(page, tmp_path):
    """The barn is a copy that has been given Italian's words, and not its clips."""
    unvoiced = shutil.ignore_patterns("clips", "__pycache__")
    copy = shutil.copytree(LANGUAGES.parents[1], tmp_path / "firmware", ignore=unvoiced)
    (copy / "speech" / "clips").mkdir()
    (copy / "speech" / "clips" / "en").symlink_to(CLIPS / "en")
    with chdir(tmp_path):
        barn = ToyBarn(tmp_path, popen=subprocess.Popen)
    try:
        open_toy(page, barn)
        expect(page.locator("#toy .voiceless")).to_be_hidden()
        request(page, "set", name="language", value="it")
        expect(page.locator("#toy .voiceless")).to_be_visible()
        expect(page.locator("#toy .voiceless")).to_contain_text(
            "esegui «uno-moo voice --language it»"
        )
    finally:
        barn.stop()
