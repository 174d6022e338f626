from contextlib import closing
from functools import partial
from random import Random

import pytest

import engine
from firmware.history.replay import as_script
from tests.barn import Barn
from tests.decks import own


def test_history_lists_games_and_exports_one_that_replays(uno_moo, tmp_path):
    for seed in (1, 2):
        played = uno_moo("demo", "--seed", seed, "--json", "--data-dir", tmp_path)
    header, first, second = uno_moo("history", "--data-dir", tmp_path).out.splitlines()
    assert header.startswith("Number")
    assert (first[0], second[0]) == ("1", "2")
    assert second.endswith("won")

    (tmp_path / "2.barn").write_text(uno_moo("history", 2, "--data-dir", tmp_path).out)
    replayed = uno_moo("play", tmp_path / "2.barn", "--json")
    *_, end = [line for line in played.out.splitlines() if '"over"' in line]
    assert end in replayed.out.splitlines()


def test_no_games_and_no_such_game(uno_moo, refused, tmp_path):
    assert uno_moo("history", "--data-dir", tmp_path).out == "No games have been played yet.\n"
    assert "no game 7" in refused("history", 7, "--data-dir", tmp_path)


GAMES = [
    "moo players=2 hand-size=3",
    "moo players=3 hand-size=2 play-on=on skunk=draw-two",
    "moo players=4 catching=off dogs=on hand-size=3",
    "prepositions players=3 hand-size=2 draw-four=on",
    "prepositions players=2 hand-size=3 say-it=off reverse-skips=on",
    "moo players=2 hand-size=2 hands=known",
    "moo players=3 hand-size=2 barn-plays=on play-on=on",
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_any_muddle_replays_to_the_same_end(game, seed):
    random = Random(seed)
    with closing(Barn()) as barn, closing(Barn()) as replay:
        barn.do(f"start {game}")
        pieces = engine.GAMES[game.split()[0]].under(barn.snapshot.preferences.rules).pieces
        barn.place(random.choice(pieces))
        for _ in range(70):
            if barn.phase == "over":
                barn.do("undo")
            counts = ",".join(str(random.randint(0, 3)) for _ in barn.state.counts_to_fix or (0, 0))
            fits = [piece for piece in pieces if barn.state.fits(piece)]
            steps = [f"place {random.choice(fits)}", f"show {random.choice(pieces)}", "tap"] * 3
            steps += ["hold", "wait 3; tap; wait 2; tap", "undo", f"fix turn=1 hands={counts}"]
            barn.do(random.choice(steps))
        replay.do(as_script(barn.snapshot.record.entries))
        # Two plays that the barn caught up with at once may be two steps in the replay.
        replayed = ((entry.move, entry.state) for entry in replay.snapshot.record.entries)
        assert all((entry.move, entry.state) in replayed for entry in barn.snapshot.record.entries)
        assert next(replayed, None) is None


def test_a_game_whose_first_piece_was_taken_back_replays_too(barn):
    barn.do("start moo players=2 hands=known; show red pig; undo; fix turn=1 hands=1,1")
    with closing(Barn()) as replay:
        replay.do(as_script(barn.snapshot.record.entries))
        assert replay.state == barn.state


def replays_to_the_same_end(run, folder, steps, then=lambda: None):
    with closing(Barn(folder=folder)) as barn:
        barn.do(steps)
        end = barn.status
    then()
    with closing(Barn(folder=folder)) as replay:
        replay.do(run("history", 1))
        assert (replay.status.phase, replay.status.hands) == (end.phase, end.hands)
        assert replay.status.door == end.door
    return end


def test_a_game_that_ran_out_of_time_replays(run, data):
    steps = "start moo players=2 minutes=5; place red cow; wait 290; place red pig; wait 20"
    end = replays_to_the_same_end(run, data, f"{steps}; place blue pig; place blue cow; wait 5")
    assert end.phase == "over"


def test_a_game_replays_after_its_deck_has_grown(run, verbs, data):
    more = "".join(f"girl,word {n},bun.jpg,Word {n}.,,,,\n" for n in range(30))
    grow = partial(run, "decks", "add", verbs, "--yes")
    grow()
    own.make(verbs, own.CARDS + more)
    replays_to_the_same_end(run, data, "start verbs players=2; place verbs girl eating", grow)


def test_a_game_of_figures_replays_after_the_targets_deck_has_gone(run, verbs, data):
    run("decks", "add", verbs)
    steps = "start moo players=2 targets=running; place red cow; place red pig"
    replays_to_the_same_end(run, data, steps, partial(run, "decks", "remove", "verbs", "--yes"))
