"""What restores keep, so that it can be put back, and what must not linger there."""

import io
import shutil
import zlib
from datetime import datetime, timedelta
from unittest.mock import Mock
from zipfile import ZipFile

import pytest

from firmware.errors import NoRoom
from firmware.files.drafts import draft_in
from firmware.store import kept_copies
from tests.decks import own


@pytest.fixture
def restore(run, uno_moo, tmp_path):
    """Restores the backup of a barn that has only this child."""

    def restore_one(child):
        uno_moo("children", "set", child, "--data-dir", tmp_path / child)
        uno_moo("backup", tmp_path / f"{child}.zip", "--data-dir", tmp_path / child)
        run("restore", tmp_path / f"{child}.zip")

    return restore_one


def photos_in(path):
    with ZipFile(path) as copy:
        return {copy.read(name) for name in copy.namelist() if name.endswith(".jpg")}


def test_the_familys_own_barn_outlasts_a_run_of_wrong_restores(run, restore, data):
    run("children", "set", "Ours")
    for number in range(8):
        restore(f"Stranger {number}")
    assert [path.stem[-1] for path in kept_copies.paths(data)] == ["1", "5", "6", "7", "8"]
    assert "Children: Ours." in run("restore", data / "before-restore-1.zip")


def test_so_does_the_barn_of_a_month_later(run, restore, data, monkeypatch):
    class Later(datetime):
        @classmethod
        def now(cls):
            return datetime.now() + timedelta(days=30)

    run("children", "set", "Ours")
    restore("First")
    run("children", "set", "Ours too")
    monkeypatch.setattr(kept_copies, "datetime", Later)
    monkeypatch.setattr(kept_copies, "MOST_IN_COPIES", 1)
    for number in range(3):
        restore(f"Stranger {number}")
    assert [path.stem[-1] for path in kept_copies.paths(data)] == ["2", "4"]
    assert "Ours too" in run("restore", data / "before-restore-2.zip")


def test_a_removed_decks_photos_leave_the_copies(run, verbs, data, tmp_path):
    run("decks", "add", verbs)
    run("backup", tmp_path / "backup.zip")
    run("restore", tmp_path / "backup.zip")
    assert photos_in(data / "before-restore-1.zip")
    run("decks", "remove", "verbs", "--yes")
    assert not photos_in(data / "before-restore-1.zip")
    run("restore", data / "before-restore-1.zip")
    assert "verbs" not in run("decks")


def test_removing_a_strangers_deck_spares_ours_of_that_name(run, uno_moo, verbs, data, tmp_path):
    run("decks", "add", verbs)
    ours = {path.read_bytes() for path in data.glob("decks/verbs/*.jpg")}
    for path in (*verbs.glob("*.jpg"), *verbs.glob("*.png")):
        path.write_bytes(own.photo((50, 30)))
    for command in (("children", "set", "A"), ("decks", "add", verbs), ("backup", tmp_path / "z")):
        uno_moo(*command, "--data-dir", tmp_path / "stranger")
    run("restore", tmp_path / "z")
    run("decks", "remove", "verbs", "--yes")
    assert photos_in(data / "before-restore-1.zip") == ours


def test_what_a_cut_left_of_an_upload_is_swept_away_but_not_one_under_way(run, verbs, data):
    run("decks", "add", verbs)
    shutil.copytree(verbs, data / ".draft-cut")
    with draft_in(data) as under_way:
        (under_way / "upload").write_bytes(own.photo())
        run("decks", "remove", "verbs", "--yes")
        assert list(data.glob(".draft-*")) == [under_way]


def test_erasing_asks_before_it_deletes_a_copy_that_it_cannot_read(run, data, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("n\ny\n"))
    run("names", "set", "A", "B")
    (damaged := data / "before-restore-1.zip").write_bytes(b"cut short")
    assert f"{damaged} cannot be read" in run("children", "erase", "A")
    assert damaged.exists()
    run("children", "erase", "B")
    assert not damaged.exists()


def test_erasing_takes_a_macs_note_of_the_name_too(run, data):
    run("children", "set", "Ada")
    (data / "sounds").mkdir()
    (data / "sounds/._name-ada.wav").write_bytes(b"Finder")
    run("children", "erase", "Ada")
    assert not list((data / "sounds").iterdir())


def test_a_full_barn_takes_no_more_and_still_comes_back(run, refused, verbs, data, monkeypatch):
    run("children", "set", "Ours")
    run("decks", "add", verbs)
    monkeypatch.setattr("firmware.files.data_folder.MOST_BYTES", 1000)
    assert "650 MB" in refused("decks", "add", verbs, "--name", "more", "--data-dir", data)
    run("backup", verbs / "backup.zip")
    run("decks", "remove", "verbs", "--yes")
    run("restore", verbs / "backup.zip")
    assert "verbs" in run("decks")


def test_a_disk_with_no_room_for_a_restore_is_left_as_it_was(run, uno_moo, data, monkeypatch):
    run("children", "set", "Ours")
    run("backup", backup := data.parent / "backup.zip")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: shutil._ntuple_diskusage(9, 9, 0))
    assert "more free space" in uno_moo("restore", backup, "--data-dir", data).err
    assert not list(data.glob("*restor*"))


def test_a_file_with_only_the_same_checksum_stays(run, verbs, data, tmp_path):
    run("children", "set", "Ours")
    run("decks", "add", verbs)
    photo = next(data.glob("decks/verbs/*.jpg"))
    photo.write_bytes(b"plumless")
    run("backup", tmp_path / "backup.zip")
    run("restore", tmp_path / "backup.zip")
    photo.write_bytes(b"buckeroo")
    assert zlib.crc32(b"plumless") == zlib.crc32(b"buckeroo")
    run("decks", "remove", "verbs", "--yes")
    assert photos_in(data / "before-restore-1.zip") == {b"plumless"}


def test_a_copy_outlasts_a_failed_attempt_to_put_it_back(uno_moo, restore, data, monkeypatch):
    for number in range(5):
        restore(f"Stranger {number}")
    monkeypatch.setattr(kept_copies, "check_room", Mock(side_effect=NoRoom("no room")))
    assert uno_moo("restore", data / "before-restore-2.zip", "--data-dir", data).status == 1
    assert (data / "before-restore-2.zip").exists()
