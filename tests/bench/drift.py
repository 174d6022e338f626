"""How often the barn gets children wrong: `python -m tests.bench.drift GAMES`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial

from engine import GAMES, HouseRules
from firmware.assembly.installed import installed
from firmware.messages.status import Spoke, Status
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import CAREFUL, Habits
from firmware.simulator.listening_children import ListeningChildren
from firmware.simulator.sheet_children import SheetChildren
from tests.bench.afternoons import Family
from tests.bench.children import FORGETFUL, UNRULY, agrees_with
from tests.bench.therapy import play_cards

LISTENERS = {"careful": CAREFUL, "forgetful": FORGETFUL, "unruly": UNRULY}
BY_THE_BOX = GAMES["moo"].under(HouseRules(hands="hidden"))
DAYS, GAMES_A_DAY = 5, 4
SPELLS, FIGURES_A_SPELL = 8, 25
# Each thing that is counted, and the whole that it is a share of.
SHARES = {
    "opening figures refused": "opening figures",
    "quick deals refused": "quick deals",
    "quick deals after a call refused": "quick deals after a call",
    "legal plays refused": "legal plays",
    "turns named": "turns after a play",
    "turns named wrongly": "turns named",
    "turns begun with another seat lit": "turns begun",
    "games ended early or with the wrong winner": "games with seats",
    "games with the right winner named": "games with seats",
    "games finished by the box": "games with seats",
    "games out of step": "games with listeners",
    "misfits refused": "misfits",
    "misfits after a pot refused": "misfits after a pot",
    "leftovers refused": "leftovers",
    "stray reads played": "stray reads",
    "stray reads at an empty door kept": "stray reads at an empty door",
    "pretend figures corrected": "pretend figures",
    "pretend figures corrected for a third time running": "pretend figures",
    "marks missing from the child's record": "marks",
    "tries that nobody made": "tries",
    "tries with no name": "tries",
    "tries that the button gave to a child": "tries",
}


def play(hands, habits, seed):
    """One game that a grown-up starts, for children who play by the sheet."""
    game = GAMES["moo"].under(HouseRules(hands=hands))
    children = SheetChildren(game, 2 + seed % 3, seed, habits)
    table, tally, events = children.table, children.tally, []
    with closing(VirtualBarn(installed(), events.append)) as barn:
        children.begin(barn)
        ended_early = False
        while not children.over:
            ended_early |= any(isinstance(s, Status) and s.phase == "over" for s in events)
            events.clear()
            if not game.hides_hands:
                lit = barn.status.turn if barn.status.phase == "turn" else None
                tally["turns begun"] += 1
                tally["turns begun with another seat lit"] += lit not in (None, table.turn)
            children.take_turn()
        if not game.hides_hands:
            tally["games finished by the box"] += not barn.status.hands
            answer_the_question(barn, events)
            named = barn.status.finished[:1]
            right = named == tuple(seat for seat, hand in table.hands.items() if not hand)
            tally["games with seats"] += 1
            tally["games with the right winner named"] += right
            wrong = bool(named) and not right
            tally["games ended early or with the wrong winner"] += ended_early or wrong
    return tally


def answer_the_question(barn, events):
    """The winner presses only once the game is over, to show whom the barn would name."""
    for _ in range(60):
        if any(isinstance(e, Spoke) and e.name in ("last-one", "press-if-won") for e in events):
            barn.tap()
            barn.wait(2)
            return
        barn.wait(1)


def listen(hands, habits, seed):
    """One game for children who do as the barn says. They stop once it has lost them."""
    game = GAMES["moo"].under(HouseRules(hands=hands))
    children = ListeningChildren(game, 2 + seed % 3, seed, habits)
    with closing(VirtualBarn(installed(), children.hear)) as barn:
        children.begin(barn)
        in_step = True
        while in_step and not children.over:
            children.take_turn()
            in_step = bool(barn.state.hands) and agrees_with(children.table, barn.state)
    return children.tally + Counter({"games with listeners": 1, "games out of step": not in_step})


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


def share(tally, part):
    return tally[part] / tally[SHARES[part]]


def misses(box, pots, known, counted, cards):
    """The limits that these tallies break."""
    limits = {
        "no opening figure is refused after a pause": not box["opening figures refused"],
        "at most 1 quick deal in 6 is refused after a call": (
            share(box, "quick deals after a call refused") <= 1 / 6
        ),
        "at most 1 legal play in 5,000 is refused": share(box, "legal plays refused") <= 1 / 5000,
        "at least 85% of misfits are refused": all(
            share(tally, "misfits refused") >= 0.85 for tally in (box, pots)
        ),
        "no stray read is played": not (
            box["stray reads played"] or box["stray reads at an empty door kept"]
        ),
        "at most 10% of pretend figures are corrected": (
            share(box, "pretend figures corrected") <= 0.1
        ),
        "never three running": not box["pretend figures corrected for a third time running"],
        "known hands refuse at most 4% of legal plays": share(known, "legal plays refused") <= 0.04,
        "they name at least 60% of turns": share(known, "turns named") >= 0.6,
        "at most 5% of those are wrong": share(known, "turns named wrongly") <= 0.05,
        "at most 5% of their games end early or with the wrong winner": (
            share(known, "games ended early or with the wrong winner") <= 0.05
        ),
        "counted hands refuse at most 3%": share(counted, "legal plays refused") <= 0.03,
        "every mark is in the record of the child whom it names": (
            not cards["marks missing from the child's record"]
        ),
        "and in no other": not cards["tries that nobody made"],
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
        run = partial(measure, pool)
        box = run("no press to start or win", partial(afternoons, Habits()), families)
        box += run("pretend play", partial(pretend_play, Habits()), children)
        pots = run("a pot after every farmer", partial(afternoons, Habits(show_a_pot=1)), families)
        run("a press half the time", partial(afternoons, pressing), families // 5)
        run("hidden hands, begun by a grown-up", partial(play, "hidden", Habits()), games // 10)
        known = run("known hands", partial(play, "known", Habits()), games)
        counted = run("counted hands", partial(play, "counted", Habits()), games)
        run(
            "known hands, never shown", partial(play, "known", Habits(show_the_deal=0)), games // 10
        )
        for hands in ("counted", "known"):
            for name, habits in LISTENERS.items():
                run(f"{hands} hands, {name} listeners", partial(listen, hands, habits), games // 10)
        cards = Counter()
        for hands in ("hidden", "counted", "known"):
            cards += run(f"cards, {hands} hands", partial(play_cards, hands), games // 5)
    missed = misses(box, pots, known, counted, cards)
    sys.exit("; ".join(f"Missed: {limit}" for limit in missed) or None)
