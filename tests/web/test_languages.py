"""The page in each language."""

import re
import shutil
import subprocess
from contextlib import chdir
from importlib.metadata import version

import pytest
from fluent.syntax import ast, parse
from playwright.sync_api import expect

from firmware.assembly.installed import installed
from firmware.messages.languages import ENGLISH, LANGUAGES, languages
from firmware.speech.clip_folder import CLIPS
from firmware.speech.language import language
from firmware.web.wording import for_the_page
from tests.web.servers import ToyBarn, fetch, port_of
from tests.web.test_practice import press
from tests.web.toy import open_toy, pass_the_gate, request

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
# A list is filled when it hears that it has been opened.
OPEN_EVERY_FOLD = """() => Promise.all([...document.querySelectorAll("details:not([open])")].map(
    (fold) => new Promise((opened) => {
        fold.addEventListener("toggle", () => opened());
        fold.open = true;
    })))"""
BROKEN_WORDS = """() => {
    const isOutside = (part) => part.getBoundingClientRect().right > innerWidth;
    const outside = [...document.querySelectorAll("#remote *")].filter(isOutside);
    const broken = outside.map((part) => part.outerHTML.slice(0, 60));
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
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
    shown = ("page", "play", "toy", "report", "words", "decks", "pastimes", "building")
    files = (LANGUAGES / code / f"{name}.ftl" for name in shown)
    of_decks = (deck.words(code) for deck in installed().decks.values())
    text = "".join(file.read_text(encoding="utf-8") for file in (*files, *of_decks))
    return words_in(re.sub(r"(?m)^#.*|^\s*[\w.-]+ =|\{.*?(\}|->)|\[\w+\]", " ", text))


def words_in(text):
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))


def not_italian(page):
    return words_in(page.evaluate(ALL_THE_WORDS).replace("--language it", "")) - vocabulary("it")


@pytest.mark.parametrize(
    "file", ["page.ftl", "toy.ftl", "cards.ftl", "report.ftl", "decks.ftl", "building.ftl"]
)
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
        page.evaluate(OPEN_EVERY_FOLD)
    expect(page.locator("#tag-lists")).to_contain_text("mucca rossa")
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
    pass_the_gate(page)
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


def test_another_phones_language_waits_for_a_form_that_is_half_typed(serving, page, open_on_phone):
    url = open_on_phone(serving())
    press(page, "Children")
    page.locator("#add-child input").fill("Child A")
    (other := page.context.new_page()).goto(url)
    press(other, "Barn")
    other.get_by_label("Language").select_option("it")
    expect(other.locator("html")).to_have_attribute("lang", "it")
    expect(page.locator("#add-child input")).to_have_value("Child A")
    page.locator("#add-child button").click()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    expect(page.locator("#roster summary")).to_be_visible()


def test_a_restore_that_changes_the_language_keeps_its_notice(serving, page, open_on_phone):
    url = open_on_phone(serving())
    backup = page.request.get(f"{url}/backup.zip").body()
    press(page, "Barn")
    page.get_by_label("Language").select_option("it")
    expect(page.locator("#version")).to_have_text(f"Versione {version('uno-moo')}")
    expect(page.locator("#version")).to_be_visible()
    page.on("dialog", lambda question: question.accept())
    # This phone is so busy that the barn's next heartbeat comes while it reads an answer.
    page.evaluate("""() => {
        const read = Blob.prototype.text;
        Blob.prototype.text = function () {
            return new Promise((go) => setTimeout(go, 1500)).then(() => read.call(this));
        };
    }""")
    page.locator("#restore-all").set_input_files(
        {"name": "b.zip", "mimeType": "", "buffer": backup}
    )
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#notice")).to_be_visible()


@pytest.mark.parametrize("code", languages())
def test_large_text_breaks_no_word(serving, page, open_on_phone, code):
    open_on_phone(serving(language=code))
    page.evaluate("document.body.style.fontSize = '26px'")
    for tab in page.locator("nav button").all():
        tab.click()
        page.evaluate(OPEN_EVERY_FOLD)
        assert page.evaluate(BROKEN_WORDS) == []
