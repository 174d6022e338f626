"""Every release must open each of these. Add one for each new schema version, and change none."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import MISSING, fields
from pathlib import Path
from typing import get_args

import pytest
from msgspec.json import decode
from msgspec.structs import astuple, replace

from engine.facts import Fact
from engine.moves import Move
from firmware.assembly.installed import installed
from firmware.store import documents, encoding, schema, upgrade
from firmware.store.connection import connect
from firmware.store.database import Database
from firmware.store.encoding import (
    from_bookmark,
    from_preferences,
    to_bookmark,
    to_entry,
    to_preferences,
    to_row,
)
from firmware.store.opening import open_database
from firmware.store.rows import ChildRow, MoveRow, PastimeRow, PracticeTryRow, TryRow
from firmware.therapy.tries import all_tries
from tests.barn import Barn
from tests.store.every_field import ENTRIES, VERSION_2, VERSION_3, VERSION_4, VERSION_5

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(params=range(1, schema.VERSION + 1))
def folder(request, tmp_path):
    shutil.copy(FIXTURES / f"version-{request.param}.db", tmp_path / "barn.db")
    return tmp_path


def test_the_game_in_progress_goes_on_with_its_tags_and_its_undo(folder):
    with closing(Barn(folder=folder, tagged=False)) as barn:
        assert (barn.turn, barn.door, barn.suit, barn.hands) == (2, "farmer", "blue", [2, 3, 3])
        assert barn.snapshot.preferences.volume == 2
        barn.do("place tag 04:5A:31:07:2F:6B:80")
        assert barn.door == "blue cow"
        barn.do("undo; undo")
        assert (barn.door, barn.hands) == ("red cow", [3, 3, 3])
    assert not list(folder.glob("*damaged*"))


def test_every_past_game_is_listed_and_exported(folder, uno_moo):
    _, *games = uno_moo("history", "--data-dir", folder).out.splitlines()
    assert games[0].endswith("player 3 won")
    for number in range(1, len(games) + 1):
        assert uno_moo("history", number, "--data-dir", folder).out.startswith("start ")


def test_each_stored_field_means_what_it_did():
    """Each field is off its default in a state here, and each flag is alone in one."""
    expected = json.loads((FIXTURES / "records.json").read_text())
    newest = expected["version 5"]
    assert [list(astuple(to_row(entry))) for entry in ENTRIES] == newest["moves"]
    for moves in (expected["moves"], newest.pop("moves")):
        assert [to_entry(MoveRow(*row), installed()) for row in moves] == ENTRIES
    versions = (expected, expected["version 3"], expected["version 4"], newest)
    for values, written in zip((VERSION_2, VERSION_3, VERSION_4, VERSION_5), versions, strict=True):
        assert to_preferences(written["preferences"], pytest.fail) == values["preferences"]
        assert to_bookmark(written["bookmark"]) == values["bookmark"]
        practice = upgrade.whole_practice(decode(written["practice"], type=documents.Practice), 0)
        assert encoding.to_practice(encoding.to_json(practice)) == values["practice"]
        tried = replace(PracticeTryRow(*written["tried"]), deck="prepositions", checksum=None)
        assert encoding.to_practice_try(tried, installed().names) == values["tried"]
        assert encoding.mark_in(TryRow(*written["marked"])) == values["marked"].mark
        assert encoding.to_child(ChildRow(*written["child"])) == values["child"]
    assert encoding.to_playtime(PastimeRow(*newest["playtime"])) == VERSION_5["playtime"]
    assert as_stored(VERSION_5) == newest


def as_stored(values):
    rows = {
        name: list(astuple(to_a_row(values[name])))
        for name, to_a_row in (
            ("tried", encoding.from_practice_try),
            ("marked", encoding.from_game_try),
            ("child", encoding.from_child),
            ("playtime", encoding.from_playtime),
        )
    }
    return rows | {
        "practice": encoding.from_practice(values["practice"]),
        "preferences": from_preferences(values["preferences"]),
        "bookmark": from_bookmark(values["bookmark"]),
    }


def test_the_fixture_leaves_no_field_at_its_default_and_no_record_out():
    states = [entry.state for entry in ENTRIES]
    hands = [hand for state in states for hand in state.hands]
    notes = ([value] for value in (*VERSION_5.values(), VERSION_5["child"].goal))
    for values in (states, hands, [s.rules for s in states], ENTRIES, *notes):
        for field in fields(values[0]):
            if field.default is not MISSING and field.name != "own_game":
                assert any(getattr(value, field.name) != field.default for value in values), field
    held = {type(record) for entry in ENTRIES for record in (entry.move, *entry.facts)}
    assert set(get_args(Move)) | set(get_args(Fact)) <= held


def test_the_barns_own_moves_in_a_first_version_game_are_told_from_the_childrens():
    with closing(Barn()) as barn:
        barn.do("start moo players=2 barn-plays=on hand-size=2; show red pig; show blue pig")
        barn.do("show farmer; show farmer 2; place red cow; tap; place red pig; place farmer")
        entries = barn.store.recall().entries
        barn.store.database.sql.execute("UPDATE moves SET by_barn = NULL, checksum = NULL")
        upgrade.fill_in(barn.store.database)
        assert barn.store.recall().entries == entries
    assert entries[-1].by_barn


def test_version_3s_pastime_goes_on_and_its_cards_and_checks_keep_their_meaning(data):
    """That release counted cards with hidden hands, and kept Copy me as a practice."""
    data.mkdir()
    shutil.copy(FIXTURES / "version-3-pastime.db", data / "barn.db")
    with closing(Barn(folder=data)) as barn:
        assert (barn.phase, len(barn.snapshot.playtime.figures)) == ("copy", 2)
        barn.place_wanted()
        assert len(barn.snapshot.playtime.figures) == 3
        assert barn.store.database.entries(1)[-1].state.rules.hands == "counted"
        checks = [(t.sitting.number, t.whole) for t in all_tries(barn.store.database) if t.check]
        assert checks == [(1, True)] * 4 + [(2, False)]


def test_the_childrens_progress_is_whole(folder, uno_moo):
    report = uno_moo("report", "--csv", "-", "--data-dir", folder).out
    assert "Child A,under,1,1,0,0,," in report
    assert "Child B,under,1,1,1,100,," in report


def test_old_tries_are_listed(folder, uno_moo):
    tries = uno_moo("report", "--tries", "-", "--data-dir", folder).out
    assert ",Child B,game,under,right,none," in tries


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_barn_with_no_settings_goes_on_counting_hands(version, tmp_path, uno_moo):
    with closing(sqlite3.connect(tmp_path / "barn.db")) as sql, sql:
        schema.migrate(sql, version)
    with closing(
        Database(
            connect(tmp_path / "barn.db", installed(), writable=False),
            installed(),
            None,
            "read-only",
        )
    ) as old:
        assert old.preferences().rules.hands == "counted"
    assert "hands=counted" in uno_moo("rules", "--data-dir", tmp_path).out


@pytest.mark.parametrize("settings", ["nonsense", '{"rules": 7}', '{"rules": {"hands": "x"}}'])
def test_a_barn_that_has_lost_its_settings_plays_by_the_box(folder, uno_moo, settings):
    with closing(sqlite3.connect(folder / "barn.db")) as sql, sql:
        sql.execute("UPDATE notes SET json = ? WHERE name = 'Preferences'", (settings,))
    assert "hands=hidden" in uno_moo("rules", "--data-dir", folder).out


def test_an_older_file_reads_the_same_on_a_disk_that_cannot_be_written(folder):
    with closing(
        Database(
            connect(folder / "barn.db", installed(), writable=False), installed(), None, "read-only"
        )
    ) as old:
        before = all_tries(old), old.recall()
    with closing(open_database(folder, installed())) as migrated:
        assert before[0] == all_tries(migrated) != []
        assert before[1] == migrated.recall()


def test_a_backup_of_version_2_is_whole_and_its_practice_goes_on(uno_moo, tmp_path):
    """That release made the backup, and wrote the tries file beside it."""
    uno_moo("restore", FIXTURES / "version-2-backup.zip", "--data-dir", tmp_path)
    tries = uno_moo("report", "--tries", "-", "--data-dir", tmp_path).out.splitlines()
    then = (FIXTURES / "version-2-tries.csv").read_text(encoding="utf-8").splitlines()
    assert [line.rsplit(",", 4)[0] for line in tries] == then
    with closing(Barn(folder=tmp_path)) as barn:
        assert barn.said("name-mary-jane", "turn-you")
        barn.do("place cat on; mark right; place dog on; mark wrong")
        assert [t.child for t in all_tries(barn.store.database)[-2:]] == ["Mary-Jane", "Child A"]


def test_an_old_check_may_be_whole_for_one_child_and_stopped_for_another(barn):
    barn.do("practise do child=A check=on tries=6" + "; mark right" * 6)
    barn.do("practise do child=A,B check=on tries=2" + "; mark right" * 4)
    (database := barn.store.database).sql.execute("UPDATE practices SET whole = NULL")
    upgrade.fill_in(database)
    checks = {(t.child, t.sitting.number, t.whole) for t in all_tries(database)}
    assert checks == {("A", 1, True), ("A", 2, False), ("B", 2, True)}
