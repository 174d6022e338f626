import resource
import shutil
import signal
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from engine import GAMES
from firmware.assembly.installed import installed
from firmware.messages.memory import Tagged
from firmware.store.opening import open_database
from tests.barn import Barn

TAGS = {bytes((4, 9, 9, n)): piece for n, piece in enumerate(GAMES["moo"].pieces)}
GAME = "start moo players=2; place red cow; place red pig; hold; hold; place farmer; choose blue"


@pytest.fixture
def folder(tmp_path):
    with closing(open_database(tmp_path, installed())) as database:
        database.save([Tagged(uid, piece) for uid, piece in TAGS.items()])
    return tmp_path


def stored(folder):
    with closing(open_database(folder, installed())) as database:
        return database.recall()


@pytest.fixture
def fill_the_disk():
    """The kernel refuses every write, as it does when a disk is full."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)

    class Full:
        def __enter__(self):
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))

        def __exit__(self, *_):
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    yield Full
    signal.signal(signal.SIGXFSZ, handler)


class Failing:
    """A connection on which the nth write, or commit, fails."""

    def __init__(self, sql, writes, nth):
        self._sql, self._writes, self._nth = sql, writes, nth

    def __getattr__(self, name):
        return getattr(self._sql, name)

    def _write(self):
        if next(self._writes) == self._nth:
            self._sql.rollback()
            raise sqlite3.OperationalError("disk I/O error")

    def execute(self, statement, *values):
        if not statement.startswith(("SELECT", "PRAGMA")):
            self._write()
        return self._sql.execute(statement, *values)

    def __enter__(self):
        pass

    def __exit__(self, *error):
        if not error[0]:
            self._write()
        self._sql.__exit__(*error)


def test_a_failure_at_each_write_loses_at_most_the_move_in_flight(tmp_path):
    steps = ["show tag 04:01:02:03", "show tag 04:01:02:04", "show tag 04:01:02:05"]
    steps += ["start moo players=2", "place red cow", "place red pig", "hold", "hold", "undo"]
    steps += ["place red sheep", "fix turn=1 hands=2,2"]
    for nth in count():
        writes = count()
        with closing(Barn(tagged=False)) as barn:
            disk = barn.store.database
            disk.sql = Failing(disk.sql, writes, nth)
            for step in steps:
                before = barn.state, barn.snapshot.tags
                barn.do(step)
                memory = disk.recall()
                kept = memory.entries[-1].state if memory.entries else None, memory.tags
                assert kept in (before, (barn.state, barn.snapshot.tags)), (nth, step)
            barn.store.catch_up()
            barn.power_cut()
            assert (barn.hands, len(barn.snapshot.tags)) == ([2, 2], 3)
        if next(writes) <= nth:
            break
    assert nth > 40


def test_a_disk_that_fills_up_does_not_stop_play_and_is_caught_up_with(folder, fill_the_disk):
    with closing(Barn(folder=folder)) as barn:
        with fill_the_disk():
            barn.do(GAME)
        assert (barn.suit, barn.hands) == ("blue", [3, 6])
        assert barn.words.count("nothing can be saved") == 1
        barn.do("place blue cow; power-cut")
        assert (barn.door, barn.hands) == ("blue cow", [3, 5])


def test_a_barn_starts_and_resumes_on_a_full_disk(folder, fill_the_disk):
    with closing(Barn(folder=folder)) as barn:
        barn.do(GAME)
    with fill_the_disk():
        barn = Barn(folder=folder, tagged=False)
        barn.place("blue cow")
    assert (barn.door, barn.hands) == ("blue cow", [3, 5])
    barn.hold()
    barn.close()
    assert stored(folder).entries[-1].state == barn.state


def test_a_new_barn_on_a_full_disk_saves_once_there_is_room(tmp_path, fill_the_disk):
    with fill_the_disk():
        barn = Barn(folder=tmp_path)
        barn.do(GAME)
    barn.do("place blue cow; power-cut")
    assert (barn.door, barn.hands) == ("blue cow", [3, 5])
    barn.close()


def test_a_folder_that_cannot_be_made_does_not_stop_play(tmp_path):
    (tmp_path / "file").touch()
    with closing(Barn(folder=tmp_path / "file" / "data")) as barn:
        barn.do(GAME)
        assert barn.hands == [3, 6]


def test_old_games_stop_waiting_for_a_disk_that_stays_full(folder, fill_the_disk, monkeypatch):
    monkeypatch.setattr("firmware.store.store.MOST_WAITING", 15)
    with closing(Barn(folder=folder)) as barn:
        with fill_the_disk():
            for _ in range(3):
                barn.do(GAME)
        barn.store.catch_up()
        assert barn.store.database.entries(1) == ()
        assert barn.store.database.recall().entries == tuple(barn.snapshot.record.entries)


DAMAGE = {
    "junk": lambda data: b"not a database" * 500,
    "cut short": lambda data: data[:5000],
    "scribbled on": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "a garbled row": lambda data: data.replace(b"red cow", b"red c?w", 1),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_tags_come_back(folder, damage):
    kept = []
    for _ in range(2):
        kept.append(damage((folder / "barn.db").read_bytes()))
        (folder / "barn.db").write_bytes(kept[-1])
        with closing(Barn(folder=folder, tagged=False)) as barn:
            assert barn.snapshot.tags == TAGS
    assert [(folder / f"barn.db.damaged-{n}").read_bytes() for n in (1, 2)] == kept


def test_an_emptied_database_gets_its_tags_back(folder, uno_moo):
    (folder / "barn.db").write_bytes(b"")
    assert len(uno_moo("tags", "list", "--data-dir", folder).out.splitlines()) == 25


def test_damage_that_shows_in_the_middle_of_a_game_loses_none_of_it(folder):
    with closing(Barn(folder=folder)) as barn:
        barn.do(GAME)
        barn.store.database.sql.execute("DROP TABLE moves")
        barn.do("place blue cow; power-cut; undo; undo")
        assert (barn.door, barn.hands) == ("red pig", [4, 6])
    assert (folder / "barn.db.damaged-1").exists()
    assert stored(folder).tags == TAGS


def test_a_newer_releases_database_is_left_alone(folder, uno_moo):
    with closing(sqlite3.connect(folder / "barn.db")) as sql:
        sql.executescript("CREATE TABLE what_is_new (new); PRAGMA user_version = 999")
    before = (folder / "barn.db").read_bytes()
    with closing(Barn(folder=folder, tagged=False)) as barn:
        barn.do(GAME)
        assert barn.hands == [3, 6]
    assert "newer release" in uno_moo("history", "--data-dir", folder).err
    assert (folder / "barn.db").read_bytes() == before


def test_two_barns_cannot_share_a_folder(folder, uno_moo):
    with closing(Barn(folder=folder)):
        result = uno_moo("demo", "--data-dir", folder)
    assert result.status == 1
    assert "already running" in result.err


def test_another_programs_write_does_not_disturb_tagging(tmp_path, uno_moo):
    with closing(Barn(folder=tmp_path, tagged=False)) as barn:
        barn.show(b"\x04one")
        uno_moo("names", "set", "Child A", "--data-dir", tmp_path)
        barn.show(b"\x04two")
        assert (barn.status.wanted, len(barn.snapshot.tags)) == ("red pig", 2)


def test_games_that_could_not_be_seen_at_the_start_are_never_written_over(folder, tmp_path_factory):
    with closing(Barn(folder=folder)) as barn:
        barn.do(GAME)
    old_game, late = stored(folder).entries, tmp_path_factory.mktemp("late") / "disk"
    late.touch()
    with closing(Barn(folder=late / "data")) as barn:
        late.unlink()
        shutil.copytree(folder, late / "data")
        barn.do("start moo players=3; place blue cow; place blue pig")
        assert barn.snapshot.disk_fault
    assert stored(late / "data").entries == old_game


def test_a_line_of_the_tags_copy_that_was_cut_short_names_no_piece(tmp_path):
    (tmp_path / "tags-copy.csv").write_text("uid,piece\nDE:AD:BE:EF,red cow\nFE:ED:BE:EF,farmer")
    assert list(map(str, stored(tmp_path).tags.values())) == ["red cow"]
