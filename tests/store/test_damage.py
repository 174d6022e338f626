import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from firmware.assembly.installed import installed
from firmware.history.past_games import whole_game
from firmware.store.opening import EVERYTHING, open_database
from firmware.store.salvage import rows_in
from tests.barn import Barn
from tests.bench.damage import FIGURES, TAGS, lived_in, sweep


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return lived_in(tmp_path_factory.mktemp("whole"))


@pytest.fixture
def folder(whole, tmp_path):
    """Eight games, of which the odd ones have names and tries."""
    shutil.copytree(whole, tmp_path / "data")
    open_database(tmp_path / "data", installed()).close()
    return tmp_path / "data"


@pytest.fixture
def on(uno_moo, folder):
    return lambda *args: uno_moo(*args, "--data-dir", folder)


def change(folder, statement):
    with closing(sqlite3.connect(folder / "barn.db")) as sql, sql:
        assert sql.execute(statement).rowcount


def started(folder):
    return closing(Barn(folder=folder, tagged=False))


def test_a_short_sweep_of_damaged_folders_loses_nothing(tmp_path):
    assert list(sweep(tmp_path, range(40))) == ["set aside"]


@pytest.mark.parametrize("game", [3, 8])
@pytest.mark.parametrize(
    "spoilt",
    [
        "state = '{' || state",
        "state = CAST(x'ff' AS TEXT) || state",
        """state = replace(state, '"clockwise":true', '"clockwise":false')""",
        """checksum = NULL, state = replace(state, '"finished":[]', '"finished":[6]')""",
        "checksum = NULL, facts = '[[\"Plaid\",{}]]'",
    ],
)
def test_a_damaged_game_is_skipped_and_named_and_costs_no_other(folder, on, caplog, game, spoilt):
    report = on("report").out
    change(folder, f"UPDATE moves SET {spoilt} WHERE game = {game}")
    listed = [int(line.split()[0]) for line in on("history").out.splitlines()[1:]]
    assert listed == [number for number in range(1, 9) if number != game]
    assert f"game {game} is damaged" in caplog.text
    assert f"game {game} is damaged" in on("history", game).err
    assert on("report").out == report
    with started(folder) as barn:
        assert barn.phase == ("idle" if game == 8 else "turn")
        assert barn.heard("lost something") == (game == 8)
    assert not list(folder.glob("*damaged*"))


def test_a_game_goes_on_though_an_early_move_is_damaged(folder):
    change(folder, "UPDATE moves SET state = '' WHERE game = 8 AND step = 2")
    with started(folder) as barn:
        barn.do("undo")
        assert (barn.door, barn.hands) == ("red pig", [4, 6, 5])


def test_a_setting_that_makes_no_sense_costs_only_itself(folder):
    wrong = '{"volume": 6, "players": 3, "rules": {"dogs": true, "skunk": "bite"}}'
    change(folder, f"UPDATE notes SET json = '{wrong}' WHERE name = 'Preferences'")
    with started(folder) as barn:
        kept = barn.snapshot.preferences
        assert (kept.volume, kept.players) == (4, 3)
        assert kept.rules.unusual() == {"dogs": "on", "hands": "hidden"}
        assert barn.heard("lost something")
    with started(folder) as barn:
        assert not barn.heard("lost something")


def test_without_its_first_page_the_database_still_gives_up_every_record(folder, on):
    before = [on(*command).out for command in (["history"], ["report"], ["tags", "list"])]
    (folder / "tags-copy.csv").unlink()
    with (folder / "barn.db").open("r+b") as file:
        file.write(bytes(4096))
    assert [on(*command).out for command in (["history"], ["report"], ["tags", "list"])] == before
    assert (folder / "barn.db.damaged-1").exists()


def test_a_flipped_bit_that_makes_another_uid_is_put_right_from_the_copy(folder):
    data = (folder / "barn.db").read_bytes()
    (folder / "barn.db").write_bytes(data.replace(b"09:00:80red cow", b"09:00:81red cow"))
    with started(folder) as barn:
        assert barn.snapshot.tags == TAGS


def test_tags_come_back_from_the_copy_unless_somebody_removed_them(folder, on):
    copy = (folder / "tags-copy.csv").read_bytes()
    on("tags", "forget", "red cow")
    (folder / "tags-copy.csv").write_bytes(copy)
    change(folder, "DELETE FROM tags")
    with started(folder) as barn:
        assert set(TAGS.values()) - set(barn.snapshot.tags.values()) == {
            installed().piece("red cow")
        }


def test_a_dropped_log_costs_only_the_latest_moves(tmp_path):
    with closing(Barn(folder=tmp_path / "data")) as barn:
        barn.do(FIGURES + "; hold" * 40)
        moves = len(barn.store.recall().entries)
        (tmp_path / "cut").mkdir()
        shutil.copy(tmp_path / "data" / "barn.db", tmp_path / "cut")
    with closing(open_database(tmp_path / "cut", installed())) as database:
        assert len(database.recall().entries) >= moves - 20 > 0


@pytest.mark.parametrize("name", ["barn.db", "barn.db-wal", "tags-copy.csv"])
def test_a_folder_in_place_of_a_file_does_not_stop_play(folder, name):
    (folder / name).unlink(missing_ok=True)
    (folder / name).mkdir()
    with started(folder) as barn:
        barn.do(f"{FIGURES}; power-cut")
        assert barn.hands == [4, 6, 4]


def test_each_save_waits_for_the_disk(folder):
    """No test can cut the power under a disk's cache, so this asks SQLite what it does."""
    with started(folder) as barn:
        assert barn.store.database.sql.execute("PRAGMA synchronous").fetchone() == (2,)


@pytest.mark.parametrize("version", [0, 1, 2, 7, 19, 2**30 + 3, 3 - 2**31])
def test_a_flipped_version_is_damage_and_stops_neither_saving_nor_a_restore(folder, on, version):
    before = on("report").out
    on("backup", backup := folder.with_name("backup.zip"))
    for job in (["report"], ["restore", backup]):
        with closing(sqlite3.connect(folder / "barn.db")) as sql:
            sql.execute(f"PRAGMA user_version = {version}")
        assert (on(*job).status, on("report").out) == (0, before)
    assert on("children", "set", "Child D").status == 0


def flip(folder, old, new):
    data = (folder / "barn.db").read_bytes()
    assert old in data
    (folder / "barn.db").write_bytes(data.replace(old, new, 1))


def test_a_flipped_letter_in_a_try_makes_no_child_and_is_erased_with_the_child(folder, on):
    flip(folder, b"Child Csaycat on", b"Chimd Csaycat on")
    tries = on("report", "--tries", "-").out
    assert (tries.count("Child C"), "Chimd" in tries) == (7, False)
    on("children", "erase", "Child C")
    assert not any(b"Chimd" in path.read_bytes() for path in folder.iterdir())


def test_a_name_that_was_flipped_before_there_were_checksums_can_be_erased(folder, on):
    change(folder, "UPDATE practice_tries SET child = 'Chimd C', checksum = NULL WHERE step = 0")
    assert on("children", "erase", "Chimd C").status == 0
    assert "Chimd" not in on("report", "--tries", "-").out


def test_a_flipped_setting_goes_back_to_its_default_and_costs_no_other(folder):
    flip(folder, b'"volume":2', b'"volume":3')
    with started(folder) as barn:
        kept = barn.snapshot.preferences
        assert (kept.volume, kept.phones) == (4, ("a-paired-phone",))
        assert barn.heard("lost something")


def test_a_mend_that_was_cut_between_its_renames_is_finished(folder, on):
    before = on("history").out
    (folder / "barn.db").rename(folder / "barn.db.mended")
    assert on("history").out == before


def test_salvage_stops_at_a_damaged_frame_of_the_log_as_sqlite_would(tmp_path):
    with closing(Barn(folder=tmp_path / "data")) as barn:
        barn.do("start moo players=2; place red cow; place red pig; place blue pig")
        shutil.copytree(tmp_path / "data", cut := tmp_path / "cut")
    log = (cut / "barn.db-wal").read_bytes()
    assert b'"blue"' in log
    (cut / "barn.db-wal").write_bytes(log.replace(b'"blue"', b'"blum"'))
    rows = repr(list(rows_in(cut / "barn.db")))
    assert ('"pig"' in rows, "blum" in rows) == (True, False)


def test_a_long_game_wakes_with_its_latest_steps_and_is_still_whole_in_the_history(tmp_path):
    with closing(Barn(folder=tmp_path)) as barn:
        barn.do("start moo hands=hidden; place red cow; place red pig; wait 2; place red cow")
        *_, pig, cow = barn.snapshot.record.entries
        more = [replace(cow if step % 2 else pig, step=step) for step in range(4, 500)]
        barn.store.database.save(more)
        barn.do("power-cut; place blue cow; wait 2; undo; undo")
        assert (barn.door, len(barn.snapshot.record.entries)) == ("red pig", 199)
        assert len(whole_game(barn.store.database, 1)) == 499
        assert not barn.heard("lost something")


def cut_off(folder, tmp_path):
    """A copy of the folder as a power cut leaves it, with a move that is only in the log."""
    with started(folder) as barn:
        barn.do("start moo players=2; place red cow; wait 1; place red pig")
        return shutil.copytree(folder, tmp_path / "cut", ignore=shutil.ignore_patterns("*-shm"))


def test_a_log_whose_database_is_empty_is_read_and_not_thrown_away(folder, tmp_path):
    ((cut := cut_off(folder, tmp_path)) / "barn.db").write_bytes(b"")
    with closing(open_database(cut, installed())) as database:
        assert str(database.entries(database.last_game)[-1].state.door) == "red pig"


def test_the_old_log_does_not_meet_a_database_whose_mending_was_cut_off(folder, whole, tmp_path):
    ((cut := cut_off(folder, tmp_path)) / "barn.db").unlink()
    shutil.copy(whole / "barn.db", cut / "barn.db.mended")
    with closing(open_database(cut, installed())) as database:
        assert (database.last_game, database.damage) == (8, [])


def test_mending_an_old_database_keeps_each_childs_goal(tmp_path):
    damaged = bytearray((Path(__file__).parent / "fixtures/version-2.db").read_bytes())
    damaged[6 * 4096 : 7 * 4096] = bytes(4096)
    (tmp_path / "barn.db").write_bytes(damaged)
    with closing(open_database(tmp_path, installed(), checks=EVERYTHING)) as database:
        assert database.roster().called("Child C").goal.percent == 90
