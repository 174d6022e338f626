"""Whatever happens to the roster or the power, the tries file says what the children did."""

import csv
import threading
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from engine import piece_named
from firmware.assembly.installed import installed
from firmware.messages.memory import Entry, Preferences
from firmware.messages.practice import Cue, Mark
from firmware.store.opening import open_database, opened
from firmware.store.store import Store, StoreThread
from firmware.therapy import tries as stored
from tests.barn import Barn
from tests.bench.guessers import GUESSERS, knows, term

CARDS = [f"{suit} {kind}" for suit in ("cat", "dog", "girl") for kind in ("on", "under", "in")]


class BarnWithAWriter(Barn):
    """Its changes wait, as on a slow disk, until `flush` lets the real writer's thread at them."""

    def _boot(self, tuning):
        super()._boot(tuning)
        self._may_write = threading.Event()
        save = self.store.save
        self.store.save = lambda changes: self._may_write.wait() and save(changes)
        self._writer = StoreThread(self.store, lambda: None)

    def _save(self, changes):
        (self._writer if hasattr(self, "_writer") else self.store).save(changes)

    def look_at_the_disk(self):
        """Only the writer's thread does that."""

    def flush(self):
        self._may_write.set()
        self._writer.close()
        self._writer._thread.join()
        del self._writer

    def catch_up(self):
        """The writer writes, and the barn hears what it found."""
        self.store.close = lambda: None
        self.flush()
        self._may_write.clear()
        del self.store.close
        self._writer = StoreThread(self.store, lambda: None)
        self.wait(0.1)

    def power_cut(self):
        self.flush()
        super().power_cut()


class Therapist:
    """She keeps her own tally on paper, and asks the barn only whose go it is and for what."""

    def __init__(self, barn, on, seed):
        self.barn, self.on, self.random = barn, on, Random(seed)
        self.roster, self.paper = ["A", "B", "C"], []
        self.day, self.number, self.names_used = date(2026, 3, 2), 0, 0
        # What the barn, which hears of changes late, may still call each child.
        self.now_called = {}
        self.activity, self.first_pick = None, True
        for name in self.roster:
            on("children", "set", name)
        barn.do(f"date {self.day}")

    def act(self):
        if self.barn.phase not in ("find", "turn", "say"):
            self.start()
            return
        steps = [self.take_a_go] * 12 + [self.undo, self.next_day, self.cut, self.catch_up]
        steps += [self.rename, self.merge, self.erase, self.correct, self.start]
        self.random.choice(steps)()

    def start(self):
        while len(self.roster) < 3:
            self.roster.append(self.new_name())
            self.on("children", "set", self.roster[-1])
        self.catch_up()
        self.activity, self.number = self.random.choice(["find", "say"]), self.number + 1
        group = ",".join(self.random.sample(self.roster, self.random.randint(1, 3)))
        self.barn.do(f"practise {self.activity} child={group} targets=on,under tries=4")

    def take_a_go(self):
        barn, random = self.barn, self.random
        practice = barn.snapshot.practice
        child, card = self.today(practice.child.name), piece_named(random.choice(CARDS))
        if self.activity == "say":
            right, cue = random.random() < 0.6, random.choice(list(Cue))
            barn.do(f"place {card}; mark {'right' if right else 'wrong'} cue={cue}")
            row = [card.kind, right, cue, ""]
        else:
            wanted = piece_named(barn.status.wanted)
            card = wanted if random.random() < 0.5 else card
            barn.do(f"place {card}; wait 2")
            row = None if practice.misses else [wanted.kind, card.kind == wanted.kind, "none", card]
        if row and child:
            self.paper.append([self.day, child, self.number, *row, practice.next_step])

    def undo(self):
        self.catch_up()
        if self.barn.snapshot.practice and self.paper and self.paper[-1][2] == self.number:
            self.barn.do("undo; lift; wait 1")
            self.paper.pop()

    def next_day(self):
        self.day += timedelta(days=self.random.randint(1, 7))
        self.barn.do(f"date {self.day}")

    def cut(self):
        self.barn.power_cut()

    def catch_up(self):
        self.barn.catch_up()

    def rename(self):
        old, new = self.random.choice(self.roster), self.new_name()
        self.change(old, new, "rename", old, new)
        self.roster.append(new)

    def merge(self):
        if len(self.roster) > 1:
            old, into = self.random.sample(self.roster, 2)
            self.change(old, into, "merge", old, into)

    def erase(self):
        if len(self.roster) > 1:
            self.change(name := self.random.choice(self.roster), None, "erase", name)

    def change(self, old, new, *command):
        assert self.on("children", *command).status == 0
        self.roster.remove(old)
        self.now_called[old] = new
        rows = ([row[0], self.today(row[1]), *row[2:]] for row in self.paper)
        self.paper = [row for row in rows if row[1]]

    def correct(self):
        self.catch_up()
        if not self.paper:
            return
        row = self.random.choice(self.paper)
        with opened(self.barn.store.database.folder, installed()) as database:
            if self.random.random() < 0.4:
                stored.delete(database, "practice", row[2], row[-1])
                self.paper.remove(row)
            else:
                row[1], row[4], row[5] = self.random.choice(self.roster), not row[4], Cue.HINT
                stored.correct(database, "practice", row[2], row[-1], Mark(*row[4:6]))
                stored.give(database, "practice", row[2], [row[-1]], row[1])

    def today(self, name):
        while name in self.now_called:
            name = self.now_called[name]
        return name

    def new_name(self):
        self.names_used += 1
        return f"Child {self.names_used}"

    def check(self):
        self.catch_up()
        text = self.on("report", "--tries", "-").out.removeprefix("\ufeff")
        columns = ("date", "child", "sitting", "preposition", "result", "cue", "picked")
        assert [[row[c] for c in columns] for row in csv.DictReader(text.splitlines())] == [
            [str(day), child, f"practice {n}", kind, "right" if right else "wrong", cue, str(card)]
            for day, child, n, kind, right, cue, card, _ in self.paper
        ]
        if practice := self.barn.snapshot.practice:
            assert len({child.name for child in practice.children}) == len(practice.children)


@pytest.mark.parametrize("seed", range(3))
def test_the_tries_file_always_equals_a_tally_kept_on_paper(uno_moo, tmp_path, seed):
    barn = BarnWithAWriter(folder=tmp_path)
    therapist = Therapist(barn, lambda *args: uno_moo(*args, "--data-dir", tmp_path), seed)
    try:
        for _ in range(15):
            for _ in range(8):
                therapist.act()
            therapist.check()
    finally:
        barn.flush()
        barn.close()
    assert therapist.number > 3
    assert therapist.now_called


def test_a_child_who_knows_the_prepositions_meets_the_goal_and_one_who_has_a_trick_does_not():
    assert term(knows, "under,on", seed=0, weeks=3)
    assert not term(GUESSERS["always picks the target"], "under", seed=0, weeks=3)
    assert not term(GUESSERS["knows only nouns"], "under,on", seed=0, weeks=3)


def test_the_writer_outlives_a_change_that_cannot_be_stored_and_says_so(tmp_path, barn):
    barn.deal()
    (deal, *_), reports = barn.snapshot.record.entries, []
    writer = StoreThread(Store(tmp_path, installed(), reports.append), lambda: None)
    writer.save([Preferences(players=3), Entry(1, 0, None, (object(),), deal.state)])
    writer.save([replace(deal, step=2**70), deal])
    writer.close()
    writer._thread.join()
    with closing(open_database(tmp_path, installed())) as database:
        assert (database.preferences().players, database.entries(1)) == (3, (deal,))
    assert "cannot be stored" in next(r.fault for r in reports if hasattr(r, "fault"))


def test_the_writer_outlives_any_other_error_too(tmp_path):
    reports, failed = [], threading.Event()

    def fail():
        failed.set()
        raise RuntimeError

    writer = StoreThread(Store(tmp_path, installed(), reports.append), fail)
    failed.wait()
    writer.save([Preferences(players=3)])
    writer.close()
    writer._thread.join()
    assert [r.fault for r in reports if hasattr(r, "fault")] == ["RuntimeError()", None]
