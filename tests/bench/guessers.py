"""Whether a child with a trick can meet a goal: `python -m tests.bench.guessers TERMS`.

A term is six weekly practices of Find it, at the usual length and with the usual goal. On the table
are all four subjects for the targets, and for the contrast that the barn asks to have put out.
After a miss each child is helped to the right card, and so learns what the last answer was.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import partial
from random import Random

from engine import GAMES, Piece, piece_named
from firmware.messages.memory import Dated
from firmware.settings import Settings
from firmware.therapy.reports.tally import make_report
from hardware.reader.poller import ReaderSettings
from tests.barn import Barn

GAME = GAMES["prepositions"]
# Nobody is timed here, so the reader may look less often.
UNHURRIED = Settings(reader=ReaderSettings(poll=0.1))


def knows(asked, kinds, last, random):
    return asked.kind


def knows_only_nouns(asked, kinds, last, random):
    """The child picks by a landmark if the question has one, and otherwise by the subject alone."""
    named = [k for k in kinds if GAME.kind_of(Piece(None, k)).landmark in asked.words]
    return random.choice(named or kinds)


GUESSERS = {
    "guesses": lambda asked, kinds, last, random: random.choice(kinds),
    "repeats the last answer": lambda asked, kinds, last, random: last or random.choice(kinds),
    "alternates": lambda asked, kinds, last, random: kinds[kinds.index(last or kinds[-1]) - 1],
    "always picks the target": lambda asked, kinds, last, random: kinds[0],
    "knows only nouns": knows_only_nouns,
}


def slips_one_time_in_ten(asked, kinds, last, random):
    wrong = [kind for kind in kinds if kind != asked.kind]
    return random.choice(wrong) if random.random() < 0.1 else asked.kind


class Question:
    def __init__(self, barn):
        self.card = piece_named(barn.status.wanted)
        self.kind = self.card.kind
        barn.listen()
        self.words = next(e.text for e in reversed(barn.events) if hasattr(e, "text"))


def term(child, targets, seed, weeks=6):
    """Whether the child meets the goal of finding any target."""
    random, day = Random(seed), date(2026, 9, 7)
    with closing(Barn(settings=UNHURRIED)) as barn:
        # Each term has other practices' numbers, and so other questions.
        barn.store.database.save([Dated("practice", 1 + 10 * seed, datetime.now(UTC), sure=True)])
        barn.restart()
        for week in range(weeks):
            barn.do(f"date {day + timedelta(weeks=week)}; practise find child=A targets={targets}")
            put_out = [name.removeprefix("lay-out-") for name in barn.lines if "lay-out" in name]
            kinds, last = [*targets.split(","), *put_out], None
            while barn.phase == "find":
                asked = Question(barn)
                barn.events.clear()
                if (kind := child(asked, kinds, last, random)) != asked.kind:
                    barn.place(asked.card._replace(kind=kind))
                barn.place_wanted()
                barn.lift()
                last = asked.kind
        (report,) = make_report(barn.store.database).children
    return any(tally.met for tally in report.tallies if tally.target in targets.split(","))


def _term(name, targets, seed):
    return term(GUESSERS.get(name, slips_one_time_in_ten), targets, seed)


if __name__ == "__main__":
    terms, worst = int(sys.argv[1]), 0
    with ProcessPoolExecutor() as pool:
        for name in (*GUESSERS, "knows, and slips one time in ten"):
            for targets in ("under", "under,on"):
                met = sum(pool.map(partial(_term, name, targets), range(terms)))
                print(f"{name}, on {targets}: {met} of {terms} terms", flush=True)
                worst = max(worst, met if name in GUESSERS else 0)
    sys.exit("A trick meets the goal in over 1 term in 20." if 20 * worst > terms else None)
