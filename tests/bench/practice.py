"""How many tries half an hour gives a group: `python -m tests.bench.practice`.

Three children have two targets each. A child hears the barn out, thinks for 4 s, and is wrong one
time in four. Saying a sentence takes 2.5 s more.
"""

from collections import Counter
from contextlib import closing
from itertools import count
from random import Random

from engine import piece_named
from firmware.messages.practice import Child
from firmware.therapy import roster
from firmware.therapy.tries import all_tries
from tests.barn import Barn

TARGETS = {"A": ("on", "under"), "B": ("in", "behind"), "C": ("next to", "between")}
THINKING, SPEAKING, WRONG = 4, 2.5, 0.25


def half_an_hour(activity):
    random = Random(1)
    with closing(Barn()) as barn:
        for name, targets in TARGETS.items():
            roster.keep(barn.store.database, Child(name, targets))
        barn.do(f"power-cut; practise {activity} child=A,B,C minutes=30")
        ends_at = barn.clock.now() + 30 * 60
        for turn in count():
            barn.listen()
            barn.wait(THINKING)
            if barn.clock.now() > ends_at:
                break
            wrong = random.random() < WRONG
            if activity == "say":
                barn.place(f"cat {list(TARGETS.values())[turn % 3][turn // 3 % 2]}")
                barn.wait(SPEAKING)
                barn.hold() if wrong else barn.tap()
                continue
            if wrong:
                barn.place(piece_named(barn.status.wanted)._replace(kind="above"))
                barn.listen()
                barn.wait(THINKING)
            barn.place_wanted()
        return Counter((t.child, t.target) for t in all_tries(barn.store.database))


if __name__ == "__main__":
    for activity in ("find", "say"):
        had = half_an_hour(activity).values()
        print(f"{activity}: {min(had)} to {max(had)} tries at each target in 30 minutes")
