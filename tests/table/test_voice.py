import shutil
from contextlib import closing
from itertools import pairwise

import pytest

from firmware.assembly.installed import installed
from firmware.messages.memory import Talk
from firmware.messages.requests import Prefer
from firmware.speech.clip_folder import SOUNDS
from firmware.speech.library import Library
from firmware.speech.voice import Voice
from tests.barn import Barn

ROUND = "place red pig; wait 5; place blue pig; wait 5; hold; wait 5; hold; wait 5"


def record(folder, name):
    (folder / "sounds").mkdir(exist_ok=True)
    shutil.copy(SOUNDS / "cow.ogg", folder / "sounds" / name)


def test_the_barn_notices_what_matched(barn):
    barn.deal("red cow")
    barn.do(ROUND)
    assert barn.said("turn-2", "same-kind-blue-pig", "turn-1")
    barn.deal("red cow", rules="hands=hidden")
    barn.place("red pig")
    assert barn.lines == ["same-suit-red-pig"]


def test_a_thing_is_explained_the_first_time_and_to_somebody_who_is_stuck(barn):
    barn.deal("red cow")
    barn.do("hold; wait 4; hold; hold; wait 4")
    assert barn.lines.count("show-drawn") == 1
    barn.tap()
    assert barn.lines.count("show-drawn") == 2


@pytest.mark.parametrize(
    ("level", "says_turns", "says_counts"),
    [("sounds", False, False), ("brief", True, False), ("everything", True, True)],
)
def test_the_menu_sets_how_much_is_said_and_always_speaks_itself(
    barn, level, says_turns, says_counts
):
    barn.open_menu("talk", level)
    barn.deal("red cow")
    barn.do(ROUND)
    assert (bool(barn.lines), "have-4" in barn.lines) == (says_turns, says_counts)
    assert "pig" in barn.sounds
    barn.do("power-cut; press 5")
    assert "menu-open" in barn.lines
    assert barn.snapshot.preferences.talk == level


def test_with_sounds_only_help_with_a_sentence_is_still_given(barn):
    barn.request(Prefer("talk", Talk.SOUNDS))
    barn.deal("girl on", game="prepositions")
    barn.do("place girl in; hold")
    assert barn.heard("The girl is in the box.")


def test_no_wording_and_no_animal_comes_twice_running_and_a_script_repeats():
    def played():
        with closing(Barn()) as barn:
            clips = []
            barn.mixer.play = lambda _, clip: clips.append(clip)
            barn.deal("red cow", rules="hands=hidden")
            barn.do("place blue cow; wait 3; place green cow; wait 3; " * 6)
        return clips

    clips = played()
    for start in ("cow", "same-kind"):
        takes = [clip.path for clip in clips if clip.name.startswith(start)]
        assert len(set(takes)) > 2
        assert all(first != second for first, second in pairwise(takes))
    assert clips == played()


def test_each_place_is_told_and_whoever_lost_is_thanked(barn):
    barn.deal("red cow", players=4, rules="play-on=on hand-size=1")
    barn.play("red pig", "red sheep", "red chicken")
    assert {"wins-1", "second-2", "third-3", "well-played-4"} <= set(barn.lines)


def test_a_seat_is_called_by_its_name_once_there_is_a_recording_of_it(uno_moo, tmp_path):
    uno_moo("names", "set", "Child A", "Child B", "--data-dir", tmp_path)
    with closing(Barn(folder=tmp_path)) as barn:
        record(tmp_path, "Name-Child-B.ogg")
        barn.look_at_the_disk()
        barn.deal("red cow")
        barn.do(ROUND)
        assert barn.said("name-child-b", "turn-you", "same-kind-blue-pig", "turn-1")
        assert barn.heard("Child B!")


def test_by_the_box_the_seated_children_are_greeted_and_thanked(uno_moo, tmp_path):
    uno_moo("names", "set", "Child A", "Child B", "Child C", "--data-dir", tmp_path)
    for name in ("name-child-a.ogg", "name-child-c.ogg"):
        record(tmp_path, name)
    with closing(Barn(folder=tmp_path)) as barn:
        barn.do("start moo hands=hidden")
        assert barn.said("name-child-a", "name-child-c", "lets-play")
        barn.do("place red cow; place red pig; press 2")
        assert barn.said("well-played-all", "name-child-a", "name-child-c", "thank-you")


def test_a_name_does_not_cost_the_family_its_own_line(uno_moo, tmp_path):
    uno_moo("names", "set", "Child A", "Child B", "--data-dir", tmp_path)
    for name in ("name-child-b.ogg", "turn-2.ogg"):
        record(tmp_path, name)
    with closing(Barn(folder=tmp_path)) as barn:
        barn.deal("red cow")
        barn.place("red pig")
        assert barn.said("name-child-b", "turn-2")
        record(tmp_path, "turn-you.ogg")
        barn.look_at_the_disk()
        barn.play("red sheep", "blue sheep")
        assert barn.said("name-child-b", "turn-you")


def test_a_rendered_name_is_in_the_languages_own_voice_and_is_erased_from_each(uno_moo, tmp_path):
    uno_moo("names", "set", "Child A", "Child B", "--data-dir", tmp_path)
    places = [tmp_path / "voices" / "names" / code for code in ("", "en", "it")]
    for place in places:
        place.mkdir(parents=True)
        shutil.copy(SOUNDS / "cow.ogg", place / "name-child-b.ogg")
    with closing(Barn(folder=tmp_path)) as barn:
        used = []
        barn.mixer.use = lambda recordings: used.append(recordings["name-child-b"].parent.name)
        for code in ("it", "en"):
            barn.request(Prefer("language", code))
        assert used == ["it", "en"]
    assert uno_moo("children", "erase", "Child B", "--data-dir", tmp_path).status == 0
    assert not list(tmp_path.rglob("*.ogg"))


def test_in_free_play_every_other_figure_gets_something_true_said_of_it(barn):
    barn.do("place red cow; wait 5; place blue pig; wait 5; place green sheep; wait 5")
    assert barn.lines[-4:] == ["this-red-cow", "this-blue-pig", "about-pig", "this-green-sheep"]


def test_a_fanfare_as_long_as_a_song_does_not_silence_the_next_game(barn):
    barn.mixer.length = lambda clip: 120 if clip.name == "fanfare" else clip.seconds
    barn.deal("red cow", rules="hands=hidden")
    barn.do("press 2; wait 2; tap; wait 2; place red cow; wait 2; place red skunk; wait 6")
    assert "skipped-next" in [event.name for event in barn.events if hasattr(event, "text")]


def test_a_real_barn_with_no_italian_clips_says_so_and_stays_in_english(barn, monkeypatch):
    monkeypatch.setattr("firmware.speech.voice.shipped_languages", lambda: ["en"])
    monkeypatch.setattr("firmware.speech.voice.shipped", lambda _: None)
    barn.output.voice = Voice(installed(), Library(), seed=0, captions=False)
    barn.send(Library())
    barn.request(Prefer("language", "it"))
    barn.place("red cow")
    assert barn.heard("I will speak English")
    assert barn.heard("red cow")
    assert not barn.snapshot.has_a_voice


def test_the_language_of_one_run_is_not_kept_but_the_menus_is(tmp_path):
    with closing(Barn(folder=tmp_path, language="it")) as barn:
        barn.deal("red cow")
    with closing(Barn(folder=tmp_path)) as barn:
        assert barn.heard("The barn is ready")
        barn.open_menu("language", "it")
        barn.power_cut()
        assert barn.heard("La fattoria è pronta")


def test_files_that_are_not_used_are_named_with_the_reason(uno_moo, tmp_path, caplog):
    for name in ("cow.m4a", "moo.wav", "cow (1).wav", "pig.ogg"):
        record(tmp_path, name)
    (tmp_path / "sounds" / "sheep.wav").write_text("no sound")
    Barn(folder=tmp_path).close()
    told = uno_moo("doctor", "--virtual", "--data-dir", tmp_path).out
    for text in (caplog.text, told):
        assert "cow.m4a is not used, because only .ogg" in text
        assert text.count("did you mean 'cow'?") == 2
        assert "pig.ogg" not in text
    assert "sheep.wav is not used, because it cannot be played" in told
