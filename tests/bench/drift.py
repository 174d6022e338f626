"""How often the barn gets children wrong: `python -m tests.bench.drift GAMES`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial

from engine import GAMES, HouseRules
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import FORGETFUL, UNRULY, Habits
from firmware.simulator.listening_children import ListeningChildren
from firmware.simulator.sheet_children import SheetChildren
from firmware.stock import installed
from tests.bench.afternoons import Family

CHILDREN = {"by the sheet": Habits(), "forgetful": FORGETFUL, "unruly": UNRULY}
BY_THE_BOX = GAMES["moo"].under(HouseRules(hands="hidden"))
DAYS, GAMES_A_DAY = 5, 4
SPELLS, FIGURES_A_SPELL = 8, 25
# Each thing that is counted, and the whole that it is a share of.
SHARES = {
    "games out of step": "games begun by a grown-up",
    "opening figures refused": "opening figures",
    "quick deals refused": "quick deals",
    "legal plays refused": "legal plays",
    "misfits refused": "misfits",
    "leftovers refused": "leftovers",
    "stray reads played": "stray reads",
    "stray reads at an empty door kept": "stray reads at an empty door",
    "pretend figures corrected": "pretend figures",
    "pretend figures corrected for a third time running": "pretend figures",
}


def play(hands, habits, seed):
    """One game that a grown-up starts. Children who follow the barn stop once it has lost them."""
    game = GAMES["moo"].under(HouseRules(hands=hands))
    follows = habits.waits_for_the_voice and not game.hides_hands
    children = (ListeningChildren if follows else SheetChildren)(game, 2 + seed % 3, seed, habits)
    with closing(VirtualBarn(installed(), children.hear)) as barn:
        children.begin(barn)
        in_step = True
        while not children.over and (in_step or not follows):
            children.take_turn()
            in_step &= bool(barn.state) and children.table.agrees_with(barn.state)
    if game.hides_hands:
        return children.tally
    return children.tally + Counter(
        {"games begun by a grown-up": 1, "games out of step": not in_step}
    )


def afternoons(habits, seed, days=DAYS, games=GAMES_A_DAY):
    """A new barn, and a few games every day."""
    with closing(VirtualBarn(installed(), lambda _: None)) as barn:
        family = Family(barn, BY_THE_BOX, seed, habits)
        for _ in range(days):
            family.play_games(games)
            family.sleep()
    return family.tally


def pretend_play(habits, seed, spells=SPELLS):
    """A game, which may leave the barn refereeing, and then spells of playing with the animals."""
    with closing(VirtualBarn(installed(), lambda _: None)) as barn:
        family = Family(barn, BY_THE_BOX, seed, habits)
        family.play_games(1)
        family.tally.clear()
        for _ in range(spells):
            family.pretend(FIGURES_A_SPELL)
    return family.tally


def misses(tally):
    """The limits that this tally breaks."""
    limits = {
        "no opening figure is refused after a pause": not tally["opening figures refused"],
        "at most 1 legal play in 5,000 is refused": (
            5000 * tally["legal plays refused"] <= tally["legal plays"]
        ),
        "at least 85% of misfits are refused": tally["misfits refused"] >= 0.85 * tally["misfits"],
        "no stray read is played": not (
            tally["stray reads played"] or tally["stray reads at an empty door kept"]
        ),
        "at most 10% of pretend figures are corrected": (
            10 * tally["pretend figures corrected"] <= tally["pretend figures"]
        ),
        "never three running": not tally["pretend figures corrected for a third time running"],
    }
    return [limit for limit, holds in limits.items() if not holds]


def measure(pool, name, job, runs):
    tally = sum(pool.map(job, range(runs)), Counter())
    print(f"{name}:")
    for part, whole in SHARES.items():
        if tally[whole]:
            print(f"  {tally[part]} of {tally[whole]} {part}", flush=True)
    if excused := tally["misfits that the barn cannot know"]:
        print(f"  {excused} more misfits followed a farmer, or one that was left standing")
    return tally


if __name__ == "__main__":
    games = int(sys.argv[1])
    families, children = games // (DAYS * GAMES_A_DAY), 10 * games // (SPELLS * FIGURES_A_SPELL)
    pressing = Habits(press_to_start=0.5, hold_to_win=0.5)
    with ProcessPoolExecutor() as pool:
        tally = measure(pool, "no press to start or win", partial(afternoons, Habits()), families)
        tally += measure(pool, "pretend play", partial(pretend_play, Habits()), children)
        measure(pool, "a press half the time", partial(afternoons, pressing), families // 5)
        for hands in ("hidden", "counted", "known"):
            for name, habits in CHILDREN.items():
                job = partial(play, hands, habits)
                measure(pool, f"begun by a grown-up, {hands} hands, {name}", job, games // 10)
    sys.exit("; ".join(f"Missed: {limit}" for limit in misses(tally)) or None)
