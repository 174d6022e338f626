"""How the barn copes with years of records: `python -m tests.bench.growth`.

Each figure is the median of three runs. The commands' times include starting Python.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from engine import GAMES, piece_named
from firmware.assembly.installed import installed
from firmware.messages.inputs import DamageFound
from firmware.messages.memory import Dated
from firmware.messages.practice import Child, Joined, Mark, PracticeTry, Stamp
from firmware.simulator.listening_children import ListeningChildren
from firmware.store.opening import opened
from firmware.store.rows import MoveRow, NameRow, TryRow
from firmware.therapy.roster import name_seats
from tests.barn import Barn
from tests.real.process import RunningBarn, tag_everything

CHILDREN = [f"Child {number}" for number in range(20)]


def seconds(job):
    began = time.monotonic()
    job()
    return time.monotonic() - began


def command(*args):
    subprocess.run([sys.executable, "-m", "firmware", *args], check=True, capture_output=True)


def one_long_game(home, plays):
    tag_everything(folder := home / "data")
    with closing(Barn(folder=folder)) as barn:
        barn.do("start moo hands=hidden; place red cow; place red pig; wait 2; place red cow")
        *_, pig, cow = entries = barn.snapshot.record.entries
        more = zip(range(len(entries), plays), cycle((pig, cow)))
        barn.store.database.save([replace(entry, step=step) for step, entry in more])
        barn.store.database.sql.execute("UPDATE moves SET facts = '' WHERE step = ?", (plays - 50,))

    def start():
        began = time.monotonic()
        barn = RunningBarn(home, toml="")
        barn.kill()
        return barn.seen[0]["read_at"] - began

    with closing(Barn(folder=folder)) as barn:
        stall = seconds(lambda: barn.daemon.handle(DamageFound(), barn.clock.now()))
    ready = median(start() for _ in range(3))
    print(f"A game of {plays:,} plays: ready in {ready:.2f} s; damage takes {stall:.2f} s")


def many_games(home, games, of_cards):
    """One child has a seat in them all."""
    folder = home / "data"
    with closing(Barn(folder=folder)) as barn:
        database = barn.store.database
        name_seats(database, None, CHILDREN[:3])
        for game in GAMES.values():
            children = ListeningChildren(game, players=3, seed=1)
            barn.publish = children.hear
            barn.restart()
            children.play(barn)
            database = barn.store.database
        rows = {
            game: [
                row
                for kind in (MoveRow, TryRow, NameRow)
                for row in database.rows(kind, "WHERE game = ?", game)
            ]
            for game in (1, 2)
        }
        with database.transaction():
            for game in range(3, games + 1):
                database.apply(Dated("game", game, datetime.now(UTC), sure=True))
                for row in rows[2 if game <= of_cards else 1]:
                    database.put(row, game=game)
        database.checkpoint()

    def erase():
        shutil.rmtree(copy := home / "copy", ignore_errors=True)
        shutil.copytree(folder, copy)
        subprocess.run(["sync"], check=True)
        return seconds(lambda: command("children", "erase", CHILDREN[0], "--data-dir", copy))

    took = median(erase() for _ in range(3))
    print(f"{games:,} games, {of_cards} of them with cards: an erase takes {took:.2f} s")


def many_tries(home, tries, children):
    cards = [piece_named(f"cat {kind}") for kind in ("on", "under")]
    with opened(folder := home / "data", installed(), create=True) as database:
        group = [Child(name).with_an_id() for name in CHILDREN[:children]]
        database.save(list(map(Joined, group)))
        with database.transaction():
            for number, child in enumerate(islice(cycle(group), tries // 20), 1):
                when = Stamp(datetime(2026, 1, 5, tzinfo=UTC) + number * timedelta(hours=5), True)
                database.apply(Dated("practice", number, *when))
                for step, card in zip(range(20), cycle(cards)):
                    made = PracticeTry(
                        number, step, child, "find", "prepositions", card, Mark(step % 5 > 0)
                    )
                    database.apply(replace(made, picked=card, when=when))
    report = ("report", "--child", CHILDREN[0], "--html", "-", "--data-dir", folder)
    took = median(seconds(lambda: command(*report)) for _ in range(3))
    print(f"{tries:,} tries of {children} children: one child's report takes {took:.2f} s")


if __name__ == "__main__":
    for job, *sizes in (
        *((one_long_game, plays) for plays in (100, 20_000)),
        (many_games, 10_000, 100),
        (many_tries, 100_000, 20),
    ):
        with tempfile.TemporaryDirectory() as home:
            job(Path(home), *sizes)
