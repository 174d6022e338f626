"""How much the barn talks, and how often it repeats itself: `python -m tests.bench.talk`.

Simulated children wait for the voice, so every line is counted whole, the set-up's included.
"""

from collections import Counter
from contextlib import closing
from dataclasses import replace

from engine import GAMES, HouseRules
from firmware.assembly.installed import installed
from firmware.messages.status import Spoke
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import CAREFUL
from firmware.simulator.listening_children import ListeningChildren
from firmware.simulator.sheet_children import SheetChildren

TABLES = [
    *(("moo", "hidden", 2.5), ("moo", "counted", 3.5), ("moo", "known", 3.5)),
    *(("prepositions", "counted", 3.5), ("prepositions", "known", 3.5)),
]
# A masher asks for the same reminder again and again, which says nothing about the barn's own talk.
HABITS = replace(CAREFUL, mash=0)


def talk(name, hands, games, players=None, language=None):
    """Gives the lines said, and the plays (with hidden hands) or else the turns."""
    game, said, moves, children = GAMES[name].under(HouseRules(hands=hands)), [], 0, None
    doing = [""]

    def hear(event):
        # Undoing a read through the wall is a grown-up's business, and not the game's own talk.
        if isinstance(event, Spoke) and not doing[-1].startswith(("Rummaging", "The barn takes")):
            said.append(event)
        if children:
            children.hear(event)

    with closing(VirtualBarn(installed(), hear, language=language)) as barn:
        for seed in games:
            kind = SheetChildren if game.hides_hands else ListeningChildren
            children = kind(game, players or 2 + seed % 3, seed, HABITS, doing.append)
            children.begin(barn)
            while not children.over:
                children.take_turn()
                moves += not game.hides_hands
            if game.hides_hands:
                children.finish()
                moves += children.tally["legal plays"]
            barn.listen()
    return said, moves


def commonest(said):
    ((text, count),) = Counter(line.text for line in said).most_common(1)
    return text, count / len(said)


if __name__ == "__main__":
    for name, hands, limit in TABLES:
        said, moves = talk(name, hands, range(10))
        first = [talk(name, hands, [seed]) for seed in range(10)]
        each = sum(line.seconds for line in said) / moves
        at_first = sum(line.seconds for lines, _ in first for line in lines) / sum(
            n for _, n in first
        )
        text, share = commonest(talk(name, hands, range(10), players=2)[0])
        print(
            f"{name}, {hands}: {each:.2f} s a move over ten games, and {at_first:.2f} s in a first "
            f"game (limit {limit}); with two players the commonest line is {share:.1%}: {text}"
        )
