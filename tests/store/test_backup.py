import errno
import json
import os
import shutil
import unicodedata
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from firmware.assembly.installed import installed
from firmware.messages.memory import Preferences
from firmware.store import backup
from firmware.store.database import Replaced
from firmware.store.opening import opened
from tests.barn import Barn
from tests.bench.damage import CARDS, FIGURES

SHOWN = (["history"], ["report"], ["tags", "list"], ["rules"])


@pytest.fixture
def old(uno_moo, tmp_path):
    """A family's barn, and its backup."""
    folder = tmp_path / "old"
    uno_moo("names", "set", "Child A", "--data-dir", folder)
    with closing(Barn(folder=folder)) as barn:
        barn.open_menu("tag pieces", "one figure", "red", "red cow")
        barn.do(f"show tag DEADBEEF; {CARDS}")
        (folder / "sounds").mkdir()
        (folder / "sounds" / "cow.wav").write_bytes(b"moo")
        assert uno_moo("backup", tmp_path / "backup.zip", "--data-dir", folder).status == 0
    return folder


def everything(uno_moo, folder):
    shown = [uno_moo(*command, "--data-dir", folder).out for command in SHOWN]
    return shown, {path.name: path.read_bytes() for path in folder.glob("sounds/*")}


def test_a_running_barn_takes_in_a_backup_and_what_it_held_can_be_had_back(uno_moo, old, tmp_path):
    new = tmp_path / "new"
    with closing(Barn(folder=new)) as barn:
        barn.open_menu("tag pieces", "one figure", "red", "red pig")
        barn.do(f"show tag FEEDBEEF; {FIGURES}")
        before = everything(uno_moo, new)
        assert uno_moo("restore", tmp_path / "backup.zip", "--data-dir", new).status == 0
        # The barn has not noticed yet, and this move must not end up in the restored game.
        barn.do("place blue cow; wait 1")
        assert (barn.status.game, barn.door) == ("prepositions", "cat in")
        assert everything(uno_moo, new) == everything(uno_moo, old)
        barn.do("place cat on; power-cut")
        assert barn.door == "cat on"
    uno_moo("restore", new / "before-restore-1.zip", "--data-dir", new)
    assert everything(uno_moo, new) == before


def test_a_wrong_or_damaged_file_changes_nothing(uno_moo, refused, old, tmp_path):
    good, random = (tmp_path / "backup.zip").read_bytes(), Random(1)
    before, path = everything(uno_moo, old), tmp_path / "bad.zip"
    flipped = bytearray(good)
    flipped[len(good) // 2] ^= 1
    for data in (b"", b"uid,piece\n", good[:-30], good[:200], random.randbytes(999), flipped):
        path.write_bytes(data)
        assert "no backup of a barn" in refused("restore", path, "--data-dir", old)
    with ZipFile(path, "w") as archive:
        archive.writestr("uno-moo-backup.json", '{"files": ["barn.db"]}')
        archive.writestr("barn.db", "not a database" * 99)
    assert "cannot be used" in refused("restore", path, "--data-dir", old)
    assert everything(uno_moo, old) == before
    assert not list(old.glob("*restor*"))


def test_a_backup_is_not_written_over_the_barns_own_files(refused, old):
    assert "own folder" in refused("backup", old / "barn.db", "--data-dir", old)
    assert "cannot write" in refused("backup", old / "no" / "b.zip", "--data-dir", old)


@pytest.fixture
def new(uno_moo, tmp_path):
    """Another family's barn."""
    folder = tmp_path / "new"
    uno_moo("names", "set", "Child Z", "--data-dir", folder)
    with closing(Barn(folder=folder)) as barn:
        barn.open_menu("tag pieces", "one figure", "red", "red pig")
        barn.do(f"show tag FEEDBEEF; {CARDS}; {FIGURES}")
    (folder / "sounds").mkdir()
    (folder / "sounds" / "pig.wav").write_bytes(b"oink")
    return folder


def test_a_restore_says_what_it_held_and_drops_the_old_tags(uno_moo, old, new, tmp_path):
    said = uno_moo("restore", tmp_path / "backup.zip", "--data-dir", new).out
    assert all(str(words) in said for words in (date.today(), "Child A", "before-restore-1.zip"))
    assert "red pig" not in uno_moo("tags", "list", "--data-dir", new).out


def test_a_restore_never_makes_the_barn_louder(uno_moo, old, tmp_path):
    for volume in (5, 2):
        with opened(old, installed()) as database:
            database.save([Preferences(volume=volume)])
        uno_moo("backup", tmp_path / f"{volume}.zip", "--data-dir", old)
    uno_moo("restore", tmp_path / "5.zip", "--data-dir", old)
    with opened(old, installed()) as database:
        assert database.preferences().volume == 2


def test_a_phone_that_was_forgotten_stays_so_after_a_restore(uno_moo, old, tmp_path):
    for phone in ("stolen", "ours"):
        with opened(old, installed()) as database:
            database.save([Preferences(phones=(phone,))])
        uno_moo("backup", tmp_path / f"{phone}.zip", "--data-dir", old)
    uno_moo("restore", tmp_path / "stolen.zip", "--data-dir", old)
    with opened(old, installed()) as database:
        assert database.preferences().phones == ("ours",)


def test_after_a_cut_at_any_step_of_a_restore_the_barn_is_wholly_old_or_new(uno_moo, old, new):
    wholly, seen = [everything(uno_moo, new), everything(uno_moo, old)], set()
    for nth in count():
        shutil.copytree(new, folder := new.with_name(f"cut-{nth}"))
        if not (child := os.fork()):
            restore_until_step(nth, folder, old.with_name("backup.zip"))
        finished = os.waitpid(child, 0)[1] == 0
        seen.add(wholly.index(everything(uno_moo, folder)))
        assert not list(folder.glob("restoring-*"))
        if finished:
            break
    assert seen == {0, 1}


def restore_until_step(nth, folder, source):
    """In a process of its own, which dies with no tidying up."""
    steps = count()

    def or_die(step):
        return lambda *args, **more: os._exit(1) if next(steps) == nth else step(*args, **more)

    try:
        os.rename, os.replace, os.fsync = map(or_die, (os.rename, os.replace, os.fsync))
        shutil.rmtree = or_die(shutil.rmtree)
        backup.restore(folder, source, "it", installed())
    finally:
        os._exit(0)


def test_a_backup_that_a_mac_unpacked_and_zipped_again_is_good(uno_moo, old, tmp_path):
    (old / "sounds" / "name-jos\u00e9.wav").write_bytes(b"hello")
    uno_moo("backup", tmp_path / "backup.zip", "--data-dir", old)
    with ZipFile(tmp_path / "backup.zip") as made, ZipFile(tmp_path / "again.zip", "w") as again:
        for name in made.namelist():
            again.writestr(f"__MACOSX/backup/._{name}", "notes")
            again.writestr(unicodedata.normalize("NFD", f"backup/{name}"), made.read(name))
    assert uno_moo("restore", tmp_path / "again.zip", "--data-dir", tmp_path / "new").status == 0
    assert everything(uno_moo, tmp_path / "new") == everything(uno_moo, old)


@pytest.mark.skipif(os.uname().sysname != "Linux", reason="A Mac cannot have such a file.")
def test_a_recording_with_a_latin_1_name_is_backed_up(uno_moo, old, tmp_path):
    (old / "sounds" / os.fsdecode(b"name-jos\xe9.wav")).write_bytes(b"hello")
    for job in ("backup", "restore"):
        assert uno_moo(job, tmp_path / "backup.zip", "--data-dir", old).status == 0
    assert (old / "sounds" / "name-jos\u00e9.wav").read_bytes() == b"hello"


def test_a_full_disk_is_not_called_a_damaged_backup(uno_moo, old, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = everything(uno_moo, old)
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        result = uno_moo("restore", tmp_path / "backup.zip", "--data-dir", old)
    assert (result.status, "No space left" in result.err) == (1, True)
    assert everything(uno_moo, old) == before


@pytest.mark.parametrize("name", ["../outside.wav", "sounds/../../outside.wav", "toy-seed"])
def test_a_backup_that_names_other_files_is_refused(refused, old, tmp_path, name):
    with ZipFile(tmp_path / "backup.zip") as made, ZipFile(tmp_path / "odd.zip", "w") as odd:
        odd.writestr("barn.db", made.read("barn.db"))
        odd.writestr("uno-moo-backup.json", json.dumps({"files": ["barn.db", name]}))
        odd.writestr(name, "anything")
    assert "no backup of a barn" in refused("restore", tmp_path / "odd.zip", "--data-dir", old)


def test_a_mistyped_folder_is_not_made_and_spoils_no_backup(uno_moo, refused, old, tmp_path):
    good, typo = (tmp_path / "backup.zip").read_bytes(), tmp_path / "odl"
    assert "no barn" in refused("backup", tmp_path / "backup.zip", "--data-dir", typo)
    for command in (*SHOWN, ["children"], ["dates"], ["doctor", "--virtual"]):
        uno_moo(*command, "--data-dir", typo)
    refused("children", "erase", "A", "--data-dir", typo)
    refused("restore", Path(__file__), "--data-dir", typo)
    assert not typo.exists()
    with opened(typo, installed(), create=True):
        assert "is empty" in refused("backup", tmp_path / "backup.zip", "--data-dir", typo)
    assert (tmp_path / "backup.zip").read_bytes() == good


@pytest.mark.parametrize(
    "own",
    ["barn.db", "barn.db-wal", "tags-copy.csv", "sounds/cow.wav", "voices", "before-restore-1.zip"],
)
def test_no_command_writes_over_the_barns_own_files(uno_moo, refused, old, tmp_path, own):
    before = everything(uno_moo, old)
    (link := tmp_path / "link").symlink_to(old / own)
    for target in (old / own, link):
        for option in ("--csv", "--tries", "--html"):
            refused("report", option, target, "--data-dir", old)
        refused("backup", target, "--data-dir", old)
    refused("print", "wild", "--output", old / own)
    assert everything(uno_moo, old) == before


def test_erasing_reaches_what_restores_have_kept_or_left(uno_moo, old, tmp_path):
    def on(*args):
        return uno_moo(*args, "--data-dir", old)

    on("children", "set", "Child B")
    (old / "sounds" / "name-child-a.wav").write_bytes(b"Child A")
    on("restore", tmp_path / "backup.zip")
    on("children", "rename", "Child A", "Child C")
    shutil.copytree(old, old / "tmpa1b2_3c4", ignore=shutil.ignore_patterns("*.zip"))
    assert on("children", "erase", "Child C").status == 0
    with ZipFile(old / "before-restore-1.zip") as kept:
        inside = [name.encode() + kept.read(name) for name in kept.namelist()]
    files = [path.read_bytes() for path in old.rglob("*") if path.is_file()]
    assert not any(name in data for data in (*inside, *files) for name in (b"Child A", b"Child C"))
    assert "Children: Child B." in on("restore", old / "before-restore-1.zip").out


def test_erasing_a_renamed_child_reaches_what_version_2_kept(uno_moo, tmp_path):
    def on(*args):
        return uno_moo(*args, "--data-dir", tmp_path)

    made_by_version_2 = Path(__file__).with_name("fixtures") / "version-2-backup.zip"
    on("restore", made_by_version_2)
    shutil.copy(made_by_version_2, kept := tmp_path / "before-restore-1.zip")
    (tmp_path / "barn.db.damaged-1").write_bytes(ZipFile(kept).read("barn.db"))
    on("children", "rename", "Child A", "Child C")
    on("children", "erase", "Child C")
    assert not (tmp_path / "barn.db.damaged-1").exists()
    assert "Children: Mary-Jane." in on("restore", kept).out


def test_erasing_touches_no_namesake_and_no_file_of_the_familys(uno_moo, refused, old, tmp_path):
    def on(*args):
        return uno_moo(*args, "--data-dir", old)

    on("restore", tmp_path / "backup.zip")
    on("children", "rename", "Child A", "Child A the elder")
    on("children", "set", "Child A")
    (old / "tmp-mine").mkdir()
    theirs = [Path(shutil.copy(old / "barn.db", old / to)) for to in ("barn.db.bak", "tmp-mine")]
    (cut_short := old / "before-restore-2.zip").touch()
    refused("children", "erase", "Nobody", "--data-dir", old)
    assert cut_short.exists()
    on("children", "erase", "Child A", "--yes")
    assert all(path.exists() for path in theirs)
    assert "Children: Child A." in on("restore", old / "before-restore-1.zip").out


def test_a_program_that_opened_the_records_before_a_restore_cannot_write_to_them(run, old, data):
    run("children", "set", "Ours")
    with opened(data, installed()) as before:
        run("restore", old.parent / "backup.zip")
        with pytest.raises(Replaced):
            before.save([Preferences(volume=1)])


def test_a_move_that_is_made_before_the_barn_hears_of_a_restore_is_dropped(run, old, data):
    with closing(Barn(folder=data)) as barn:
        barn.do(FIGURES)
        last_move = barn.snapshot.record.entries[-1]
        run("restore", old.parent / "backup.zip")
        barn.store.catch_up()
        restored = barn.store.recall()
        barn.store.save([last_move])
        assert barn.store.recall() == restored
