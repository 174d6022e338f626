"""The lines, the languages and the clips agree."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from firmware.assembly.installed import installed
from firmware.messages.effects import Sound
from firmware.messages.languages import languages
from firmware.speech.clip_folder import CLIPS, english, every_sound, shipped, sounds
from firmware.speech.language import language
from firmware.speech.line import every_phrase
from firmware.speech.render import script_of, texts_in
from tests.barn import Barn
from tests.bench.talk import TABLES, commonest, talk
from tools.sounds import hearings


@pytest.mark.parametrize("code", languages())
def test_every_line_that_can_be_asked_for_exists_in_every_language(code):
    for text in texts_in(script_of(language(code, installed()))):
        assert re.fullmatch(r"[^a-z\s][^{}\n]*[.!?]", text)


@pytest.mark.parametrize("code", ["en", "it"])
def test_every_line_has_a_clip_of_its_present_words_and_no_clip_is_spare(code):
    takes = {name: shipped(code).takes(name) for name in shipped(code).manifest}
    script = script_of(language(code, installed()))
    assert {name: [clip.text for clip in takes[name]] for name in takes} == script
    assert {c.path for name in takes for c in takes[name]} == set((CLIPS / code).glob("*.ogg"))


def test_every_sound_has_its_clips():
    assert set(sounds()) == set(Sound)
    assert all(clip.path.is_file() for clip in every_sound())


@pytest.mark.parametrize("code", ["en", "it"])
def test_whisper_has_heard_every_clip_as_it_now_is(code):
    assert list(hearings.load(code)) == hearings.texts_in(CLIPS / code)


def test_nearly_every_english_line_was_heard_right_and_all_those_of_the_default_game():
    misheard = {text for text, hearing in hearings.load("en").items() if not hearing.right}
    assert len(misheard) <= 0.03 * len(hearings.load("en"))
    said, _ = talk("moo", "hidden", range(6))
    phrases = every_phrase(installed())
    kinds = {phrases[line.name].key for line in said}
    figures = [piece.face for piece in installed().game("moo").box]
    for name, phrase in phrases.items():
        piece = dict(phrase.values).get("piece")
        if phrase.key in kinds and (not piece or piece.face in figures) and "prep" not in name:
            assert not misheard & {clip.text for clip in english().takes(name)}


def test_a_recording_under_any_released_name_still_has_its_clip():
    released = Path(__file__).with_name("released_clips.txt").read_text().split()
    assert set(released) <= {*english().manifest, *Sound}


def test_the_package_stays_under_50_mb():
    files = (path for path in CLIPS.parents[1].rglob("*") if path.suffix != ".pyc")
    assert sum(path.stat().st_size for path in files) < 50e6


@pytest.mark.parametrize(("name", "hands", "limit"), TABLES[:3])
def test_the_barn_is_brief_and_varied(name, hands, limit):
    said, moves = talk(name, hands, range(6), players=2)
    assert sum(line.seconds for line in said) / moves <= limit
    assert commonest(said)[1] <= 0.08


@pytest.mark.parametrize(
    ("name", "hands"), [("moo", "hidden"), ("moo", "known"), ("prepositions", "counted")]
)
def test_a_whole_game_in_italian_has_no_english_in_it(name, hands):
    english_only = {
        "the",
        "you",
        "your",
        "player",
        "turn",
        "one",
        "card",
        "red",
        "cow",
        "is",
        "and",
    }
    said, _ = talk(name, hands, [0], language="it")
    assert len(said) > 10
    assert {line.text for line in said} <= set(texts_in(script_of(language("it", installed()))))
    assert not english_only & set(re.findall(r"\w+", " ".join(line.text for line in said).lower()))


def test_italian_words_agree():
    with closing(Barn(language="it")) as barn:
        for piece in ("red cow", "red pig", "cat under", "girl front"):
            barn.place(piece)
            barn.listen()
        for words in (
            "la mucca rossa",
            "il maiale rosso",
            "sotto la sedia",
            "davanti alla scatola",
        ):
            assert barn.heard(words)
