"""Hours of table time on the virtual clock: `python -m tests.bench.soak HOURS [SEED]`.

Games are played through faults, and checked against the true table after every turn. Between
them the barn is abused at random, and must then be brought to a new game from the menu.
"""

import errno
import gc
import os
import resource
import sys
import tempfile
import threading
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from engine import GAMES, HouseRules, Refusal, deal, piece_named
from engine.house_rules import RULES
from firmware.assembly.installed import installed
from firmware.messages.inputs import TagsChanged
from firmware.messages.requests import NewPractice
from firmware.simulator.barn import VirtualBarn
from firmware.simulator.habits import CAREFUL, Habits
from firmware.simulator.listening_children import ListeningChildren
from firmware.simulator.pi import virtual_uid
from firmware.simulator.sheet_children import SheetChildren
from hardware.virtual.chip import Fault
from tests.bench.children import UNRULY, agrees_with

STRANGERS = [bytes.fromhex(uid) for uid in ("08112233", "DEADBEEF", "04112233445566778899")]
TAGS = {virtual_uid(piece): piece for piece in list(installed().pieces)}
HEALS_WITHIN = 2
UNTOLD_PLAYS = ("legal plays", "legal plays refused")


class Soak:
    def __init__(self, folder, seed):
        self.random = Random(seed)
        self.tally = Counter()
        self.children = None
        self.barn = VirtualBarn(
            installed(), lambda e: self.children and self.children.hear(e), folder=folder
        )
        self.faults = [self.reader_fault, self.deafness, self.bus_error, self.brushing_tag]
        self.faults += [self.chatter, self.power_cut]

    def close(self):
        self.barn.close()

    def run_until(self, seconds):
        while self.barn.clock.now() < seconds:
            self.game()
            self.practice()
            self.abuse()
            self.escape()

    def game(self):
        random, barn = self.random, self.barn
        box = random.choice(list(GAMES.values()))
        players, rules = random.choice(box.seats), HouseRules()
        for rule in random.sample(list(RULES), 4):
            rules = rules.changed(rule, random.choice(list(RULES[rule])[:6]))
        rules = replace(rules, minutes=None, hands=random.choice(list(RULES["hands"])))
        game = box if isinstance(deal(box.under(rules), players), Refusal) else box.under(rules)
        barn.field.miss_rate = random.choice([0, 1 / 17])
        barn.field.garble_rate = random.choice([0, 0.02])
        barn.field.tags_stay_ready = random.choice([True, False])
        barn.chip.position_counts_known_bits = random.choice([True, False])
        seed = random.getrandbits(32)
        tells_nothing = game.hides_hands or (box.name == "moo" and random.random() < 0.4)
        if tells_nothing:
            game = game.under(replace(game.rules, barn_plays=False))
            children = SheetChildren(game, players, seed, Habits())
        else:
            habits = UNRULY if game.rules.knows_hands else CAREFUL
            self.children = children = ListeningChildren(game, players, seed, habits)
        children.begin(barn)
        while not children.over:
            if random.random() < 0.15:
                before, fault = barn.state, random.choice(self.faults)
                fault()
                barn.listen()
                self.tally[fault.__name__] += 1
                assert fault == self.chatter or barn.state == before, fault.__name__
            children.take_turn()
            # Where it is told nothing, the barn is exact only by the box, while it is sure.
            if not tells_nothing or (game.is_guessed and barn.daemon.mode.sure):
                assert agrees_with(children.table, barn.state), (barn.clock.now(), barn.status)
            self.tally["turns"] += 1
        self.children = None
        for counted in UNTOLD_PLAYS:
            self.tally[f"{counted} that were not told"] += tells_nothing * children.tally[counted]
        self.tally[f"games of {game.name}"] += 1
        self.tally["games with hidden hands"] += game.hides_hands

    def practice(self):
        random, barn, results = self.random, self.barn, []
        activity = random.choice(["find", "say"])
        barn.start_with(
            NewPractice(activity, ("Child A", "Child B"), ("on", "under"), tries=3, may_join=True)
        )
        while barn.status.phase != "over":
            if random.random() < 0.15:
                random.choice([fault for fault in self.faults if fault != self.chatter])()
            results.append(random.random() < 0.7)
            barn.lift()
            if activity == "say":
                barn.place(piece_named("cat on"))
                barn.tap() if results[-1] else barn.hold()
            else:
                if not results[-1]:
                    barn.place(piece_named(f"cat above {len(results) % 2 + 1}"))
                barn.place_wanted()
            barn.listen()
            barn.wait(1)
        assert [tried.mark.right for tried in barn.snapshot.tries] == results
        self.tally["practices"] += 1

    def reader_fault(self):
        self.barn.chip.fault = self.random.choice(list(Fault))
        self.barn.wait(self.random.uniform(0, 20))
        self.barn.chip.fault = None
        self.heal()

    def deafness(self):
        self.barn.chip.go_deaf(until_reset_pin=self.random.random() < 0.5)
        self.heal()

    def bus_error(self):
        def refuse(*_):
            raise OSError(errno.EIO, os.strerror(errno.EIO))

        self.barn.chip.read_many = refuse
        self.barn.wait(self.random.uniform(0, 5))
        del self.barn.chip.read_many
        self.heal()

    def heal(self):
        self.barn.wait(HEALS_WITHIN)
        assert self.barn.snapshot.reader_fault is None
        assert self.barn.chip.field_on

    def brushing_tag(self):
        """So brief that it may leave between cascade levels."""
        self.barn.show(self.random.choice(STRANGERS), seconds=self.random.uniform(0, 0.03))

    def chatter(self):
        for down in (True, False):
            for level in (down, not down) * self.random.randint(1, 4) + (down,):
                self.barn.push(level)
                self.barn.wait(self.random.uniform(0.0002, 0.002))
            self.barn.wait(0.06)
        self.barn.wait(7)

    def power_cut(self):
        self.barn.power_cut()

    def abuse(self):
        random, barn = self.random, self.barn
        for _ in range(80):
            tag = random.choice([*random.sample(list(installed().pieces), 6), *STRANGERS])
            length = random.choice([0.01, 0.1, 0.1, 0.1, 1.1, 1.1, 1.1, 3, 4.5, 7])
            roll = random.random()
            if roll < 0.55:
                barn.press(length)
            elif roll < 0.7:
                barn.place(tag)
            elif roll < 0.8:
                barn.field.enter(barn.uid(tag))
            elif roll < 0.88:
                barn.lift()
            elif roll < 0.97:
                barn.wait(length)
            else:
                random.choice(self.faults)()
            self.tally["abuses"] += 1

    def escape(self):
        barn = self.barn
        if barn.status.phase == "off":
            barn.listen()
            barn.tap()
        barn.lift()
        barn.knock(STRANGERS[1])
        for _ in range(8):
            if barn.status.item != "new game":
                barn.tap()
        barn.hold()
        assert barn.status.phase == "setup", barn.status
        # The abuse may have walked into tagging, and moved stickers about.
        barn.send(TagsChanged(TAGS))
        with barn.store.database.transaction():
            barn.store.database.sql.execute("DELETE FROM tags")
        barn.lift()


def footprint():
    gc.collect()
    return {
        "objects": len(gc.get_objects()),
        "threads": threading.active_count(),
        "handles": len(list(Path("/dev/fd").iterdir())),
        "peak kB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss,
    }


def soak(folder, hours, seed):
    """Gives what happened, and the footprints after the first quarter and at the end."""
    with closing(Soak(folder, seed)) as run:
        run.run_until(hours * 900)
        early = footprint()
        run.run_until(hours * 3600)
        plays, refused = (run.tally[f"{p} that were not told"] for p in UNTOLD_PLAYS)
        assert refused <= 0.04 * plays, run.tally
        return run.tally, early, footprint()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        tally, early, late = soak(Path(home), float(sys.argv[1]), int([*sys.argv, 1][2]))
    print(*(f"{count:>7} {what}" for what, count in sorted(tally.items())), sep="\n")
    print(*(f"{what}: {early[what]} early, {late[what]} at the end" for what in early), sep="\n")
    sys.exit(any(late[what] > early[what] * 1.05 for what in early) and "Something grew.")
