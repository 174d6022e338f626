import re

import pytest
from pypdf import PdfReader

from engine import GAMES
from firmware.assembly.installed import installed
from firmware.printing.faces import on_screen


@pytest.fixture
def printed(uno_moo, tmp_path):
    def pages(*args):
        assert uno_moo("print", *args, "-o", tmp_path / "cards.pdf").status == 0
        return PdfReader(tmp_path / "cards.pdf").pages

    return pages


def words_on(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_the_whole_deck_has_every_sentence_twice_and_four_blanks(printed):
    game, words = GAMES["prepositions"], words_on(printed())
    assert words.count("sticker") == 96
    assert {
        words.count(f"The {p.suit} is {game.kind_of(p).phrase}.")
        for p in game.pieces
        if game.has_sentence(p)
    } == {2}
    assert "draw four" not in words


def test_lost_cards_are_printed_alone_with_their_copy_numbers(printed):
    words = words_on(printed("Dog  On 2", "cat under"))
    assert re.search(r"under The cat is .* copy 1 ?on The dog is .* copy 2$", words)
    assert words.count("sticker") == 2


def test_a_deck_of_two_targets_is_sixteen_cards_and_no_blanks(printed):
    words = words_on(printed("--targets", "Under, on"))
    assert words.count("sticker") == words.count("copy") == 16
    assert words.count("is under the chair") == words.count("is on the bed") == 8


def test_targets_must_be_prepositions_and_come_without_card_names(refused, tmp_path):
    assert "did you mean 'under'" in refused("print", "--targets", "undr", "-o", tmp_path / "x")
    assert "not both" in refused("print", "wild", "--targets", "on", "-o", tmp_path / "x")


def test_without_words_only_the_small_print_is_left(printed):
    assert words_on(printed("cat under 2", "--no-words")) == "sticker: centre of the back · copy 2"


@pytest.mark.parametrize(("paper", "height"), [("A4", 842), ("letter", 792)])
def test_the_paper_is_as_asked(printed, paper, height):
    assert round(printed("wild", "--paper", paper)[0].mediabox.height) == height


def test_no_two_faces_have_the_same_picture():
    faces = {
        card.face: on_screen(card, installed().decks["prepositions"])
        for card in GAMES["prepositions"].box
    }
    assert len(set(faces.values())) == len(faces) == 46


def test_what_cannot_be_printed_gets_one_line(refused, tmp_path):
    assert "did you mean 'cat under'" in refused("print", "cat undr", "-o", tmp_path / "x.pdf")
    assert "is a figure" in refused("print", "red cow", "-o", tmp_path / "x.pdf")
    assert "cannot write" in refused("print", "wild", "-o", tmp_path / "nowhere" / "x.pdf")
    assert list(tmp_path.iterdir()) == []


def test_italian_cards_have_their_accents_and_joined_articles(printed):
    words = words_on(printed("girl front", "dog on", "--language", "it"))
    assert "La bambina è davanti alla scatola. adesivo: al centro del retro" in words
    assert "Il cane è sul letto." in words


def test_a_language_with_other_letters_is_printed(printed, monkeypatch):
    monkeypatch.setattr("firmware.speech.language.Language.word", lambda *_: "łóżko")
    assert "łóżko" in words_on(printed("wild"))
