"""By the box, with nobody to tell the barn that a game has begun or ended."""

import re
from contextlib import closing
from random import Random

import pytest

from engine import GAMES
from firmware.history.past_games import past_games, whole_game
from firmware.history.replay import as_script, outcome
from firmware.speech.language import language
from hardware.lights import Glow
from tests.barn import Barn

RUN = ("red cow", "red pig", "blue pig", "blue sheep", "green sheep")
# None fits the green sheep, or the one before it.
MISFITS = ("red chicken", "yellow pig", "blue skunk", "yellow cow")
THE_DEAL = ["lets-play", "deal-figure-5", "how-to-open"]
PAUSES = {"a cleared door": "lift; wait 9.2", "a quiet minute": "wait 60", "waking": "power-cut"}


def play(barn, *pieces, gap=None):
    for piece in pieces:
        if gap is not None:
            barn.lift(gap)
        barn.place(piece)
        barn.wait(2)


def history(barn):
    """Each game's figures and outcome, oldest first."""
    database = barn.store.database
    return [
        (
            re.findall("place (.*)", as_script(whole_game(database, game.number))),
            outcome(game, language("en", barn.catalogue)),
        )
        for game in reversed(past_games(database))
    ]


def corrections(barn):
    return barn.sounds.count("oops")


@pytest.fixture
def playing(barn):
    """A game that the barn has joined by itself."""
    play(barn, *RUN)
    barn.forget()
    return barn


def test_in_free_play_every_figure_is_named_and_only_a_match_is_cheered(barn):
    barn.forget()
    for piece in ("red cow", "blue pig", "green pig"):
        barn.place(piece)
        barn.listen()
    assert barn.sounds == ["cow", "pig", "pig", "yes"]
    assert barn.lines == ["this-red-cow", "this-blue-pig", "about-pig", "this-green-pig", "cheer"]
    assert (barn.phase, history(barn)) == ("idle", [])


def test_a_match_is_cheered_for_a_child_who_posts_each_figure_straight_through(barn):
    barn.do("show red cow; show red pig; show blue sheep")
    assert barn.sounds.count("yes") == 1


@pytest.mark.parametrize("gap", [None, 0.5, 2.9])
def test_four_matches_in_a_row_are_a_game_from_its_first_figure(barn, gap):
    play(barn, "yellow chicken", *RUN[:4], gap=gap)
    assert barn.phase == "idle"
    play(barn, RUN[4], gap=gap)
    assert (barn.phase, barn.door) == ("turn", "green sheep")
    assert history(barn) == [(list(RUN), "still on")]
    assert not {"lets-play", "deal-figure-5"} & set(barn.lines)


def test_matches_with_the_door_long_empty_between_them_are_cheered_and_are_no_game(barn):
    play(barn, *RUN, "green cow", gap=4)
    assert (barn.phase, barn.sounds.count("yes")) == ("idle", 5)


def test_a_misfit_that_the_table_sends_back_does_not_break_the_run(barn):
    play(barn, *RUN[:3], "green cow", *RUN[2:])
    assert history(barn) == [(list(RUN), "still on")]


def test_it_corrects_twice_at_most_and_then_only_plays_along(playing):
    play(playing, "green cow", "green pig", "green sheep", *MISFITS[:2])
    assert (playing.phase, corrections(playing)) == ("turn", 2)
    playing.forget()
    play(playing, *MISFITS[2:])
    assert playing.phase == "idle"
    assert playing.lines == ["this-blue-skunk", "about-skunk", "this-yellow-cow"]
    assert history(playing)[0][1] == "unfinished"


def test_a_table_that_sends_misfits_back_is_corrected_twice_and_keeps_its_game(playing):
    for misfit in MISFITS[:3]:
        play(playing, misfit, "green sheep")
    assert (corrections(playing), playing.door) == (2, "green sheep")


def test_a_misfit_that_wobbles_is_corrected_once(playing):
    playing.place("red chicken")
    playing.wobble("red chicken", 1.2)
    playing.wait(2)
    assert (corrections(playing), playing.phase) == (1, "turn")


def test_play_that_goes_on_from_a_refused_figure_is_not_refused(playing):
    play(playing, "red chicken", "red pig")
    assert (corrections(playing), playing.door) == (1, "red pig")


def test_in_a_game_that_a_grown_up_started_every_misfit_is_refused(barn):
    barn.do("start moo hands=hidden; wait 30")
    play(barn, "green sheep", "green cow")
    barn.do("undo; place green sheep; wait 8")
    play(barn, *MISFITS)
    assert (corrections(barn), barn.door) == (4, "green sheep")


@pytest.mark.parametrize("pause", PAUSES.values(), ids=PAUSES)
def test_a_pause_leaves_a_grown_ups_game_to_be_guessed_like_any_other(barn, pause):
    barn.do(f"start moo hands=hidden hand-size=1; place red cow; place green cow; {pause}")
    play(barn, "green sheep", *MISFITS)
    assert (corrections(barn), barn.phase) == (1, "idle")


@pytest.mark.parametrize("pause", PAUSES.values(), ids=PAUSES)
class TestAfterAPause:
    def test_the_game_is_still_shown_and_a_figure_that_fits_goes_on_with_it(self, playing, pause):
        playing.do(pause)
        assert (playing.phase, playing.door) == ("turn", "green sheep")
        play(playing, "green cow")
        assert history(playing) == [([*RUN, "green cow"], "still on")]

    def test_any_other_opens_a_new_game(self, playing, pause):
        playing.do(pause)
        play(playing, "red chicken", "red pig")
        assert history(playing) == [
            (list(RUN), "unfinished"),
            (["red chicken", "red pig"], "still on"),
        ]
        assert corrections(playing) == 0

    @pytest.mark.parametrize("put_back", [["green sheep"], []])
    def test_if_the_table_sends_it_back_the_old_door_holds(self, playing, pause, put_back):
        playing.do(pause)
        play(playing, "red chicken", *put_back, "green cow", "blue pig")
        assert history(playing) == [([*RUN, "green cow"], "still on")]
        assert corrections(playing) == 1
        playing.do("undo; power-cut")
        assert playing.door == "green sheep"

    def test_a_press_starts_a_game_but_a_figure_that_fits_goes_on(self, playing, pause):
        playing.do(f"{pause}; tap")
        assert playing.phase == "setup"
        play(playing, "green cow")
        assert history(playing) == [([*RUN, "green cow"], "still on")]

    def test_a_hold_still_wins_the_game(self, playing, pause):
        playing.do(f"{pause}; press 2")
        assert history(playing) == [(list(RUN), "somebody won")]


def test_a_misfit_from_before_a_pause_is_forgotten(playing):
    playing.do("place red chicken; lift; wait 10")
    play(playing, "red pig")
    assert history(playing) == [(list(RUN), "unfinished"), (["red pig"], "still on")]


@pytest.mark.parametrize("back", ["undo", "lift; wait 10; place green sheep"])
def test_an_opener_that_was_only_a_misfit_can_be_undone_or_sent_back_slowly(playing, back):
    playing.do(f"wait 61; place red chicken; wait 2; {back}")
    assert history(playing) == [(list(RUN), "still on")]


def test_a_card_does_not_end_a_paused_game(playing):
    playing.do("wait 61")
    play(playing, "cat on", "green cow")
    assert history(playing) == [([*RUN, "green cow"], "still on")]


def test_a_win_just_after_a_long_call_is_the_win(playing):
    playing.do("press 1.7; place green cow; wait 2; press 2")
    play(playing, *MISFITS)
    assert (history(playing), corrections(playing)) == ([([*RUN, "green cow"], "somebody won")], 0)


def test_leftovers_are_not_corrected_after_a_second_child_has_held_too(playing):
    playing.do("press 2; press 2")
    play(playing, *MISFITS)
    assert corrections(playing) == 0


def test_a_bump_after_a_quiet_minute_does_not_end_the_pause(playing):
    playing.wait(61)
    playing.wobble("green sheep", 1.2)
    playing.wait(2)
    play(playing, "red chicken")
    assert (playing.door, corrections(playing)) == ("red chicken", 0)


def test_rummaging_at_a_cleared_door_is_not_corrected_and_does_not_end_the_pause(playing):
    playing.do("lift; wait 4; show red chicken; show green pig; wait 3; show blue cow")
    play(playing, "yellow cow")
    assert history(playing) == [(list(RUN), "unfinished"), (["yellow cow"], "still on")]
    assert corrections(playing) == 0


def test_a_press_that_nothing_follows_leaves_the_old_game_as_it_was(playing):
    playing.do("wait 60; tap; wait 61")
    assert playing.door == "green sheep"
    playing.do("tap; power-cut")
    assert playing.door == "green sheep"


def test_a_figure_put_on_while_the_barn_was_off_is_the_one_to_match(playing):
    playing.lift()
    playing.field.enter(playing.uid("red chicken"))
    playing.do("power-cut; place red pig")
    assert len(history(playing)) == 1


def test_after_the_hold_the_losers_may_post_their_leftovers(playing):
    playing.press(2)
    play(playing, "green pig", *MISFITS, "yellow sheep", "red sheep")
    assert (corrections(playing), history(playing)) == (0, [(list(RUN), "somebody won")])
    playing.tap()
    assert playing.phase == "setup"


@pytest.mark.parametrize("between", ["", "power-cut", "place red chicken; place green sheep"])
def test_two_matches_from_the_winning_figure_show_that_the_hold_was_a_long_call(playing, between):
    playing.do(f"press 1.7; {between}")
    play(playing, "green cow")
    assert playing.phase == "over"
    play(playing, "blue cow", "red pig")
    assert history(playing) == [([*RUN, "green cow", "blue cow"], "still on")]
    assert corrections(playing) == 1


@pytest.mark.parametrize(
    "pause", ["lift; wait 10", "wait 61", "lift; power-cut", "wait 61; power-cut"]
)
def test_after_a_win_and_a_pause_the_next_deal_is_a_game_from_its_first_figure(playing, pause):
    playing.do(f"press 2; {pause}")
    play(playing, "green cow", "blue cow", "red pig")
    assert history(playing) == [
        (list(RUN), "somebody won"),
        (["green cow", "blue cow"], "still on"),
    ]
    assert corrections(playing) == 1


def test_so_is_the_deal_of_a_family_that_switched_off_straight_after_its_win(playing):
    playing.do("press 2; power-cut")
    play(playing, "red chicken", "red pig")
    assert history(playing)[1] == (["red chicken", "red pig"], "still on")


def test_a_bump_of_the_winning_figure_is_no_new_deal(playing):
    playing.do("press 2; wait 61")
    playing.wobble("green sheep", 1.2)
    playing.wait(2)
    play(playing, "red chicken")
    assert history(playing)[1:] == [(["red chicken"], "still on")]


@pytest.mark.parametrize(
    ("steps", "phase", "lines"),
    [
        ("", "setup", THE_DEAL),
        ("place red cow; wait 3", "idle", ["call-moo"]),
        ("place red cow; wait 3; lift; wait 5", "idle", ["call-moo"]),
        ("place red cow; wait 3; lift; wait 10", "setup", THE_DEAL),
        ("place red cow; wait 61", "setup", ["lets-play"]),
        ("place red cow; press 2", "setup", ["lets-play"]),
    ],
)
def test_a_press_moos_and_starts_a_game_unless_children_are_at_the_door(barn, steps, phase, lines):
    barn.do(steps)
    barn.forget()
    barn.push(True)
    barn.wait(0.01)
    assert barn.sounds == ["cow"]
    barn.push(False)
    barn.wait(0.1)
    assert (barn.phase, barn.lines) == (phase, lines)


@pytest.mark.parametrize("steps", ["", "place red cow", "tap", "place red cow; press 2; wait 9"])
def test_a_hold_always_gives_the_fanfare(barn, steps):
    barn.do(steps)
    barn.forget()
    barn.press(2)
    barn.listen()
    assert "fanfare" in barn.sounds


def test_a_quiet_table_is_told_to_take_one_and_later_asked_who_won(playing):
    playing.wait(200)
    assert playing.lines == ["fit-green-sheep", "cant-play", "did-somebody-win"]


def test_nobody_is_reminded_in_free_play_or_by_a_barn_that_has_just_woken(playing):
    playing.do("power-cut")
    playing.forget()
    playing.wait(200)
    assert playing.lines == []


def test_the_hint_after_a_farmer_leaves_the_colour_to_the_table(playing):
    play(playing, "farmer")
    playing.forget()
    playing.wait(80)
    assert playing.lines == ["did-somebody-win", "fit-shouted", "show-a-pot", "cant-play"]


def test_hints_name_the_figure_that_was_let_be(barn):
    barn.do("start moo hands=hidden; place red cow; wait 2; place blue pig; wait 7")
    barn.forget()
    barn.do("wait 35; place green sheep")
    assert [line for line in barn.lines if line.startswith("fit-")] == ["fit-blue-pig"] * 2


def test_the_seat_lights_have_a_pattern_each_for_a_match_a_call_and_a_win(playing):
    def shown():
        glows = []
        for _ in range(30):
            glows.append(playing.lights.glow.seats)
            playing.wait(0.2)
        assert any(glows)
        assert playing.lights.glow.seats == Glow().seats
        return tuple(dict.fromkeys(filter(None, glows)))

    patterns = set()
    for step in ("place green cow", "tap", "press 2"):
        playing.do(step)
        patterns.add(shown())
    assert len(patterns) == 3


def test_a_card_after_a_pause_leads_to_the_card_game(playing):
    playing.do("wait 61; place cat on; hold; place cat in; place cat under")
    assert (playing.status.game, playing.phase) == ("prepositions", "say")


def test_a_figure_after_the_cards_is_the_first_of_a_run(barn):
    play(barn, "cat on", *RUN)
    assert history(barn) == [(list(RUN), "still on")]


def test_new_house_rules_wait_for_the_next_game(playing):
    playing.have_the_turns_called()
    play(playing, "green cow")
    assert (playing.door, playing.hands) == ("green cow", [])
    playing.do("wait 61; tap; place red pig")
    assert playing.hands == [5, 5]


@pytest.mark.parametrize("away", ["wait 61", "power-cut; wait 61"])
def test_find_the_animals_ends_when_the_child_has_wandered_off(barn, away):
    barn.do(f"practise figures; wait 50; place wanted; wait 50; tap; {away}")
    assert barn.phase == "idle"
    barn.tap()
    assert barn.phase == "setup"


@pytest.mark.parametrize(
    ("step", "phase"), [("tap", "setup"), ("place farmer", "idle"), ("place wanted; tap", "find")]
)
def test_yesterdays_find_the_animals_goes_on_only_for_the_figure_it_asks_for(barn, step, phase):
    barn.do("practise figures; place wanted; power-cut")
    assert barn.phase == "find"
    barn.do(step)
    assert barn.phase == phase


def test_a_therapists_practice_waits(barn):
    barn.do("practise find; wait 200")
    assert barn.phase == "find"


@pytest.mark.parametrize("seed", range(4))
def test_whatever_children_do_the_store_follows_and_each_game_replays_to_its_end(barn, seed):
    random, pieces = Random(seed), GAMES["moo"].pieces
    running, recent = 0, [pieces[0]]
    others = ["tap", "press 2", "lift", "lift; wait 10", "wait 7", "power-cut", "undo"]
    for _ in range(150):
        barn.events.clear()
        if random.random() < 0.25:
            barn.do(random.choice(others))
            running = 0
        else:
            fitting = [piece for piece in pieces if piece.matches(recent[-1])]
            recent.append(random.choice(random.choice([fitting, fitting, pieces, recent[-3:]])))
            refusals = barn.lights.refusals
            barn.do(f"{random.choice(['place', 'place', 'place', 'show'])} {recent[-1]}; wait 1")
            running = running + 1 if barn.lights.refusals > refusals else 0
        assert running < 3
        if record := barn.snapshot.record:
            assert barn.store.recall().entries == record.entries == barn.daemon.table.record.entries
    games = past_games(barn.store.database)
    assert len(games) > 1
    for game in games:
        with closing(Barn()) as replay:
            replay.do(as_script(whole_game(barn.store.database, game.number)))
            assert (replay.state.door, replay.phase) == (game.state.door, game.state.phase)


@pytest.mark.parametrize(("second", "corrected"), [("red sheep", 2), ("farmer", 1)])
def test_a_farmer_earns_the_barn_no_further_correction(barn, second, corrected):
    barn.tap()
    play(barn, "red cow", "red pig", second, *(["red sheep"] if second == "farmer" else []))
    play(barn, "blue cow", "green chicken")
    assert barn.lights.refusals == corrected
