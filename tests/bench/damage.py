"""Damaged data folders: `python -m tests.bench.damage FOLDERS [FIRST_SEED]`.

Each is a barn's folder as a power cut leaves it, with one or two of its files then damaged. What is
"still readable" is whatever plain SQLite, row by row, gives back unchanged from the damaged files.
"""

import logging
import re
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from random import Random

from firmware.assembly.installed import installed
from firmware.history.past_games import past_games
from firmware.messages.inputs import TagsChanged
from firmware.messages.memory import Preferences, Tagged
from firmware.store.opening import open_database, opened
from firmware.therapy import roster
from firmware.therapy.reports.tally import by_child
from firmware.therapy.tries import all_tries
from tests.barn import Barn

TAGS = {bytes((4, 9, 9, 9, 9, n, 0x80)): piece for n, piece in enumerate(list(installed().pieces))}
FILES = ("barn.db", "barn.db-wal", "tags-copy.csv")
TABLES = ("games", "moves", "tries", "names", "notes", "children", "practices", "practice_tries")
PRACTICE = "practise say child=Child C; place cat on; mark wrong; place dog in; mark right cue=hint"
CARDS = "start prepositions players=2; place girl on; place girl in; tap; place cat in; hold; tap"
FIGURES = "start moo players=3; place red cow; place red pig; hold; hold; place farmer; choose blue"
SECTOR = 512
# A note gets a new rowid whenever it is saved, so this is well above any table's length.
LAST_ROWID = 160
VALUES = rb'Child [ABC]|say(cat on|dog in)[a-z]+|innone|inmodel|"(volume|players|phones)":[^,]+'


def lived_in(home):
    folder = home / "live"
    with closing(open_database(folder, installed())) as database:
        database.save([Tagged(uid, piece) for uid, piece in TAGS.items()])
        database.save([Preferences(volume=2, phones=("a-paired-phone",))])
    with closing(Barn(folder=folder, tagged=False)) as barn:
        for _ in range(4):
            roster.name_seats(barn.store.database, None, ["Child A", "Child B"])
            barn.do(f"{CARDS}; {PRACTICE}; {FIGURES}")
        shutil.copytree(folder, home / "whole", ignore=shutil.ignore_patterns("*-shm"))
    assert all((home / "whole" / name).stat().st_size for name in FILES)
    return home / "whole"


def flip_bits(data, random):
    for _ in range(random.choice([1, 1, 3, 20])):
        data[random.randrange(len(data))] ^= 1 << random.randrange(8)


def zero_a_sector(data, random):
    start = random.randrange(0, len(data), SECTOR)
    end = min(len(data), start + SECTOR * random.choice([1, 1, 8]))
    data[start:end] = bytes(end - start)


def cut_short(data, random):
    del data[random.choice([0, *(random.randrange(len(data)) for _ in range(9))]) :]


def flip_a_bit_of_a_value(data, random):
    """Among empty space and moves, chance alone would seldom find a name, a try or a setting."""
    places = [place for found in re.finditer(VALUES, data) for place in range(*found.span())]
    if places:
        data[random.choice(places)] ^= 1 << random.randrange(8)


def believed(database):
    """Each try, name and setting that the barn would act on. A lost one may fall to its default."""
    tries = {t._replace(child=None, sitting=t.sitting[:2]) for t in all_tries(database)}
    whose = {(t.sitting[:2], t.step, t.child) for t in all_tries(database) if t.child}
    settings = asdict(database.preferences()) | asdict(database.preferences().rules)
    usual = asdict(Preferences()) | asdict(Preferences().rules)
    changed = {(k, v) for k, v in settings.items() if k != "rules" and v != usual[k]}
    return tries | whose | set(database.roster().names) | changed


def readable(folder, scratch):
    rows = set()
    shutil.copytree(folder, scratch)
    with closing(sqlite3.connect(scratch / "barn.db")) as sql:
        for table in TABLES:
            for rowid in range(1, LAST_ROWID):
                with suppress(sqlite3.Error, UnicodeError, MemoryError):
                    query = f"SELECT * FROM {table} WHERE rowid = ?"
                    rows.update((table, *row) for row in sql.execute(query, (rowid,)))
    shutil.rmtree(scratch)
    return rows


def survive(whole, all_rows, true, seed):
    """Gives what went wrong, and what was damaged."""
    random, folder, scratch = Random(seed), whole.with_name("worn"), whole.with_name("scratch")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(whole, folder)
    hit = random.sample([FILES[0], *FILES], random.choice([1, 1, 2]))
    for name in hit:
        if data := bytearray((folder / name).read_bytes()):
            random.choice([flip_bits, flip_a_bit_of_a_value, zero_a_sector, cut_short])(
                data, random
            )
            (folder / name).write_bytes(data)
    # The barn rewrites its bookmark as it plays.
    could_be_read = {r for r in readable(folder, scratch) & all_rows if r[1] != "Bookmark"}

    with closing(Barn(folder=folder, tagged=False)) as barn:
        barn.store.catch_up()
        barn.do("wait 1")
        tags, kept = dict(barn.snapshot.tags), readable(folder, scratch)
        false = believed(barn.store.database) - true
        if barn.phase != "enrol":
            barn.do("tap; hold")
        barn.send(TagsChanged(TAGS))
        barn.do(FIGURES)
        played = barn.hands == [4, 6, 4]
    with opened(folder, installed()) as database:
        past_games(database)
        by_child(all_tries(database), database.roster().children, None, installed(), {})
    one_good_copy = not {FILES[0], FILES[2]} <= set(hit)
    return Counter(
        {
            "failed starts": not played,
            "lost tags": one_good_copy and tags != TAGS,
            "lost records": bool(could_be_read - kept),
            "false records": bool(false),
            "set aside": bool(list(folder.glob("*damaged*"))),
        }
    )


def sweep(home, seeds):
    whole, tally = lived_in(home), Counter()
    all_rows = readable(whole, home / "scratch")
    with opened(shutil.copytree(whole, home / "true"), installed()) as database:
        true = believed(database)
    for seed in seeds:
        try:
            outcome = +survive(whole, all_rows, true, seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        if set(outcome) - {"set aside"}:
            print(f"seed {seed}: {', '.join(outcome)}")
        tally += outcome
    return tally


if __name__ == "__main__":
    logging.disable()
    folders, first = int(sys.argv[1]), int([*sys.argv, 0][2])
    with tempfile.TemporaryDirectory() as home:
        tally = sweep(Path(home), range(first, first + folders))
    wrong = ("failed starts", "lost tags", "lost records", "false records")
    print(f"{folders} folders:", ", ".join(f"{tally[w]} {w}" for w in (*wrong, "set aside")))
    sys.exit(any(tally[what] for what in wrong))
