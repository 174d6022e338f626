"""Copy me, the song and bedtime."""

from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from firmware.messages.requests import StopPractice
from firmware.modes.pastimes.song import BEAT
from firmware.speech.clip_folder import shipped
from tests.barn import Barn

ANIMALS = {"cow", "sheep", "pig", "chicken", "skunk"}
PASTIMES = {"find": "figures", "copy": "copy", "song": "song", "bedtime": "bedtime"}


def row_heard(barn):
    """The animal sounds since the barn's last words."""
    barn.listen()
    names = [event.name for event in barn.events if hasattr(event, "name")]
    last_words = max(place for place, name in enumerate(names) if name in barn.lines)
    return [name for name in names[last_words:] if name in ANIMALS]


def copy(barn, row):
    for animal, colour in zip(row, ("red", "blue", "green", "yellow", "red"), strict=False):
        barn.do(f"place {colour} {animal}; wait 1")


def test_the_row_grows_to_five_for_a_child_who_only_listens(barn):
    barn.place("token copy")
    rows = []
    while barn.phase == "copy":
        rows.append(row_heard(barn))
        assert barn.status.wanted.endswith(rows[-1][0])
        copy(barn, rows[-1])
    assert rows[1:] == [rows[-1][:length] for length in (2, 3, 4, 5)]
    assert len(rows[0]) == 1
    assert all(done[-1] != row[0] for done, row in pairwise(rows))
    assert "all-done" in barn.lines


def test_the_row_shrinks_after_two_misses(barn):
    barn.place("token copy")
    for _ in range(2):
        copy(barn, row_heard(barn))
    row = row_heard(barn)
    barn.place("farmer")
    assert row_heard(barn) == row
    barn.place("farmer 2")
    assert row_heard(barn) == row[:2]


def test_a_child_who_is_never_right_still_gets_the_fanfare(barn):
    barn.do("place token copy; wait 5")
    barn.do("place farmer; wait 5; place farmer 2; wait 5; " * 10)
    assert (barn.phase, barn.lines[-1]) == ("over", "all-done")
    assert "fanfare" in barn.sounds


@pytest.mark.parametrize("token", ["copy", "song"])
def test_rummaging_for_the_next_figure_is_no_go(barn, token):
    barn.do(f"place token {token}; wait 5; place wanted; place wanted")
    barn.do("wait 5" if token == "copy" else "place red cow; wait 5")
    barn.do("place farmer; wait 5" if token == "copy" else "")
    before = barn.status, barn.snapshot.playtime.misses
    barn.do("show farmer 2; show farmer 3")
    assert (barn.status, barn.snapshot.playtime.misses) == before


def sung(barn, figure, seconds=45):
    """What the mixer played, by the beat on which it began."""
    played = []
    barn.mixer.play = lambda _, clip: played.append((barn.clock.now(), clip.name))
    barn.do(f"place {figure}; wait {seconds}")
    start = next(at for at, name in played if name == "song-farm")
    return [(round((at - start) / BEAT, 1), name) for at, name in played if at >= start]


def test_the_animal_sings_on_its_beats(barn):
    barn.do("place token song; wait 4")
    # With a MOO MOO here, and a MOO MOO there, here a MOO, there a MOO, everywhere a MOO MOO.
    chorus = [(32 + beat, "cow") for beat in (0, 1, 4, 5, 9, 11, 14, 15)]
    had_a_cow = [(15, "song-animal"), (22, "cow")]
    expected = [(0, "song-farm"), *had_a_cow, (31, "song-chorus"), *chorus, (48, "song-farm")]
    assert sung(barn, "red cow", 30) == expected


def test_the_last_three_animals_come_round_again(barn):
    barn.do("place token song; wait 4")
    barn.do("; wait 3; ".join(f"place {f}" for f in ("red cow", "red pig", "farmer", "red sheep")))
    barn.do("power-cut; wait 5")
    names = [name for _, name in sung(barn, "blue chicken") if not name.startswith("song")]
    assert names == ["chicken"] * 9 + ["sheep"] * 8 + ["farmer"] * 8 + ["pig"] * 8


def test_the_button_does_not_talk_over_a_verse_and_the_menu_leaves_no_heap_of_moos(barn):
    barn.do("place token song; wait 4; place red cow; wait 2")
    barn.events.clear()
    barn.do("tap; hold; press 6")
    assert not [event for event in barn.events if hasattr(event, "text")]
    barn.do("place token key; wait 8")
    barn.events.clear()
    barn.place("red pig")
    assert barn.sounds == ["pig"]


def test_bedtime_counts_each_figure_once_and_ends_when_all_are_in(barn):
    barn.do("place token bedtime; wait 4; place red cow; wait 3; place red cow; wait 3")
    figures = barn.catalogue.game("moo").pieces
    for figure in figures:
        barn.do(f"place {figure}; wait 3")
    barn.do("place red cow; tap; wait 20")
    assert [line for line in barn.lines if line.startswith("count")] == [
        f"count-{number}" for number in range(1, len(figures) + 1)
    ]
    assert barn.lines[-2:] == ["all-in-bed", "sleep-well"]
    assert (barn.phase, barn.sounds[-1]) == ("idle", "lullaby")


@pytest.mark.parametrize("answer", ["", "place wanted"])
def test_when_the_child_stops_it_asks_after_three_and_plays_the_lullaby_anyway(barn, answer):
    barn.do("place token bedtime; wait 4; place red cow")
    barn.do(f"wait 16; {answer}; " * 6)
    asked = [line for line in barn.lines if line.startswith("in-bed-yet")]
    assert len(asked) == len(set(asked)) == 3
    assert (barn.phase, barn.sounds[-1]) == ("idle", "lullaby")


def test_a_figure_that_stays_away_for_six_games_is_missed_until_it_comes_back(barn):
    def play_a_game():
        barn.deal("red cow", rules="hands=hidden")
        barn.play("red pig", "red sheep", "red chicken", "blue chicken", "blue sheep", "blue pig")
        barn.play("blue cow", "green cow", "green pig", "green sheep", "green chicken")

    for _ in range(5):
        play_a_game()
    assert not barn.snapshot.missing
    play_a_game()
    for figure in barn.catalogue.game("moo").pieces:
        if str(figure) != "green skunk":
            barn.place(figure)
    barn.power_cut()
    assert list(map(str, barn.snapshot.missing)) == ["green skunk"]
    barn.do("place token bedtime; wait 17")
    assert barn.status.wanted == "green skunk"
    barn.place("green skunk")
    assert not barn.snapshot.missing


@pytest.mark.parametrize("token", PASTIMES)
def test_each_is_in_the_menu_and_survives_a_power_cut(barn, token):
    barn.open_menu("practice", PASTIMES[token])
    barn.do("wait 5; place wanted; wait 5; place red cow; wait 2")
    before = barn.status
    barn.power_cut()
    assert (barn.status, barn.phase) == (before, token)


@pytest.mark.parametrize("token", PASTIMES)
def test_next_morning_a_press_starts_a_game_and_nobody_is_sung_to(barn, token):
    barn.do(f"place token {token}; wait 5; power-cut; wait 20; tap")
    assert barn.phase == "setup"
    barn.do(f"place token {token}; wait 5; power-cut; wait 200")
    assert barn.phase == "idle"
    assert "lullaby" not in barn.sounds


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("token", PASTIMES)
def test_children_who_mash_and_wander_play_each_to_its_end(token, language, uno_moo, tmp_path):
    """They are right two times in three, think for 1 to 8 s, and mostly hear a verse out."""
    random = Random(f"{token} {language}")
    with closing(Barn(folder=tmp_path, language=language)) as barn:
        figures = list(barn.catalogue.game("moo").pieces)
        for wanders_off_after in (3, 200):
            barn.do(f"place token {token}; wait 3")
            for _ in range(wanders_off_after):
                if barn.phase != token:
                    break
                right = barn.status.wanted and random.random() < 2 / 3
                barn.do("place wanted" if right else f"place {random.choice(figures)}")
                for _ in range(random.choice((0, 0, 0, 1, 5))):
                    barn.press(random.choice((0.1, 0.4, 2, 6)))
                listens = token == "song" and random.random() < 0.7
                barn.wait(40 if listens else random.uniform(1, 8))
            else:
                assert wanders_off_after == 3
                barn.wait(120)
                assert barn.phase == "idle"
        assert {"fanfare", "lullaby"} & set(barn.sounds)
        assert not {"oops", "hmm", "menu"} & set(barn.sounds)
        voiced = {text for takes in shipped(language).manifest.values() for text, _ in takes}
        assert {event.text for event in barn.events if hasattr(event, "text")} <= voiced
    assert "nothing to report" in uno_moo("report", "--data-dir", tmp_path).err


def test_a_figure_that_follows_straight_on_a_right_answer_is_no_miss(barn):
    barn.do("place token find; wait 5; place wanted; place farmer")
    assert barn.snapshot.playtime.misses == 0
    barn.do("wait 2; place farmer 2")
    assert barn.snapshot.playtime.misses == 1


def test_an_undo_does_not_go_back_into_a_song_that_has_ended(barn):
    barn.do("practise song tries=1; place red cow; wait 30; undo")
    assert (barn.phase, barn.lines[-1]) == ("over", "nothing-to-undo")


def test_games_that_are_given_up_early_say_nothing_of_what_is_lost(barn):
    for _ in range(10):
        barn.deal("red cow", rules="hands=hidden")
        barn.play("red pig", "red sheep", "blue sheep", "blue pig", "blue cow")
    assert not barn.snapshot.missing


def test_find_the_animals_never_asks_one_question_twice_running(barn):
    for _ in range(8):
        barn.do("practise figures")
        asked = []
        while barn.phase == "find":
            asked.append(barn.daemon.mode.prompt())
            barn.do("wait 2; place wanted")
        assert len(asked) == 12
        assert all(one != other for one, other in pairwise(asked))


@pytest.mark.parametrize("pastime", ["figures", "copy", "song", "bedtime"])
def test_stopping_a_pastime_is_no_win(barn, pastime):
    barn.do(f"practise {pastime}; wait 3")
    barn.request(StopPractice())
    barn.wait(5)
    assert (barn.phase, "fanfare" in barn.sounds) == ("idle", False)
