"""Real SIGKILLs at random moments of play. `python -m tests.bench.kills 200` makes that many."""

import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

from engine import GAMES
from firmware.assembly.installed import installed
from firmware.messages.status import Status
from firmware.store.opening import open_database
from tests.real.process import RunningBarn, tag_everything, uid_of

GAME = ("game", "phase", "turn", "door", "suit", "hands", "finished")
TOML = "[reader]\nstay = 0.02\nleave = 0.1"


def game_in(status):
    return {field: status[field] for field in GAME}


def play_until_killed(barn, random):
    """Pieces land every few hundredths of a second, so that most kills come near a write."""
    figures = [piece for piece in GAMES["moo"].pieces if not piece.wild]
    while barn.process.poll() is None:
        if random.random() < 0.3:
            barn.order("draw")
        else:
            barn.place(str(random.choice([p for p in figures if str(p) != barn.on_door])))
        time.sleep(random.uniform(0.02, 0.06))


def kill_again_and_again(home, kills, seed=0, **how):
    """Gives how many moves were made, and how many of the kills lost the one in flight."""
    random = Random(seed)
    tag_everything(home / "data")
    shown, on_door, moves, lost = [], None, 0, 0
    for _ in range(kills + 1):
        barn = RunningBarn(home, TOML, RIG_TAGS=uid_of(on_door) if on_door else "", **how)
        barn.on_door = on_door
        resumed = game_in(barn.expect(event="status"))
        if shown:
            # A move is printed just after it is handed to the store, so either may be ahead.
            assert resumed in shown[-2:] or is_a_move_ahead(home, shown[-1]), (resumed, shown[-3:])
            lost += resumed != shown[-1] and resumed in shown[-2:]
        with closing(open_database(home / "data", installed())) as database:
            assert len(database.tags()) == len(installed().taggable)
        threading.Timer(random.uniform(0.05, 0.6), barn.process.kill).start()
        play_until_killed(barn, random)
        shown = [game_in(event) for event in barn.kill() if event["event"] == "status"]
        on_door, moves = barn.on_door, moves + len(shown) - 1
    assert not list(home.glob("data/*damaged*"))
    return moves, lost


def is_a_move_ahead(home, last_shown):
    with closing(open_database(home / "data", installed())) as database:
        entries = database.recall().entries
    if len(entries) <= 2:
        return last_shown["phase"] in ("idle", "setup", "over")
    return (
        game_in(msgspec.json.decode(msgspec.json.encode(Status.of(entries[-2].state))))
        == last_shown
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        moves, lost = kill_again_and_again(Path(home), kills := int(sys.argv[1]))
    print(f"{kills} kills in {moves} moves: {lost} lost the move in flight, and none lost more.")
