"""The card's own install, in a folder that stands for the Pi. The boot test runs it for real."""

import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from systemd import wifi

SYSTEMD = Path(__file__).parents[1] / "systemd"
PLACES = r"(?=/(boot/firmware|usr/local/s|etc/systemd|var/log|var/lib|run/systemd))"
FAKES = {
    # The light blinks for ever after a failure, unless this fails.
    "pinctrl": '[ "$4" = dh ]',
    # As the real ones do, these stumble over a half-unpacked package until it is installed again,
    # and over an empty list until it is removed.
    "apt-get": """echo "$APT"; [ -z "$APT" ] || exit
        case $* in *update) exit ;; *--reinstall*libcut:arm64) rm "$ROOT/cut" ;; esac
        [ ! -e "$ROOT/cut" ] && [ ! -e "$ROOT/var/lib/apt/lists/empty" ]""",
    "dpkg": '[ ! -e "$ROOT/cut" ]',
    "dpkg-query": 'echo ok bash; [ ! -e "$ROOT/cut" ] || echo reinstreq libcut:arm64',
    **dict.fromkeys(("sleep", "sync"), "true"),
    "systemctl": 'echo "$*" >>"$ROOT/systemctl"',
}


class Pi:
    def __init__(self, root):
        self.root, self.card = root, root / "boot/firmware"
        for folder in (
            "boot/firmware/overlays",
            "usr/local/sbin",
            "etc/systemd/system",
            "var/lib/apt/lists",
            "var/log",
            "bin",
        ):
            (root / folder).mkdir(parents=True)
        for name, code in FAKES.items():
            (root / "bin" / name).write_text(f"#!/bin/sh\n{code}")
            (root / "bin" / name).chmod(0o755)
        self.run(["sh", "-c", self.moved("vendor-data")])

    def moved(self, name):
        return re.sub(PLACES, str(self.root), (SYSTEMD / name).read_text()).replace("=420", "=0")

    def run(self, command, **env):
        env |= {"PATH": f"{self.root}/bin:{os.environ['PATH']}", "ROOT": str(self.root)}
        return subprocess.run(command, env=env, capture_output=True, timeout=60).returncode

    def project(self, top="uno-moo-main/", install="find . -type f >$ROOT/installed"):
        """It has come through Windows and a Mac."""
        files = {name: self.moved(name) for name in ("first-start.sh", "common.sh")}
        files |= {"install.sh": install, "._install.sh": "a Mac's note"}
        return {f"{top}systemd/{name}": text.replace("\n", "\r\n") for name, text in files.items()}

    def copy_zip(self, files, name="uno-moo-main (1).zip"):
        with zipfile.ZipFile(self.card / name, "w") as packed:
            for path, text in files.items():
                packed.writestr(path, text)

    def boot(self, **env):
        status = self.run([self.root / "usr/local/sbin/uno-moo-first-start"], **env)
        is_disabled = "disable" in (self.root / "systemctl").read_text()
        assert is_disabled == (status == 0)
        return (self.card / "uno-moo.txt").read_bytes().decode()


@pytest.fixture
def pi(tmp_path):
    if not shutil.which("getconf"):
        pytest.skip("this is no Linux")
    return Pi(tmp_path)


@pytest.mark.parametrize("top", ["uno-moo-main/", "", "Downloads/my barn/"])
@pytest.mark.parametrize("unpacked", [False, True])
def test_it_installs_from_a_zip_or_from_the_folder_that_safari_makes(pi, top, unpacked):
    if unpacked:
        for path, text in pi.project(top).items():
            (pi.card / "uno moo" / path).parent.mkdir(parents=True, exist_ok=True)
            (pi.card / "uno moo" / path).write_text(text)
    else:
        pi.copy_zip(pi.project(top))
    pi.copy_zip({"photo.jpg": ""}, "holiday.zip")
    assert "The barn is installed" in pi.boot()
    assert "._" not in (pi.root / "installed").read_text()
    assert "pairing" in (pi.root / "var/lib/uno-moo/tuning.json").read_text()


def test_each_failure_leaves_its_remedy_and_the_next_boot_tries_again(pi):
    (pi.card / "uno-moo.zip").write_bytes(b"PK half a download")
    assert "or it is damaged.\r\nRemedy: download it again" in pi.boot()
    pi.copy_zip(pi.project(install="echo No space left on device; false"))
    assert "cannot reach the internet.\r\nRemedy: see that" in pi.boot(APT="Temporary failure")
    assert "does not tell the Pi the time" in pi.boot(APT="Release file is not valid yet")
    assert "the card is full" in pi.boot()
    pi.copy_zip(pi.project())
    assert "The barn is installed" in pi.boot()


@pytest.mark.parametrize("left", ["cut", "var/lib/apt/lists/empty"])
def test_it_installs_after_a_cut_in_the_middle_of_a_package_or_a_list(pi, left):
    (pi.root / left).touch()
    pi.copy_zip(pi.project())
    assert "The barn is installed" in pi.boot()


@pytest.mark.parametrize(
    ("name", "password"), [(b"", "long enough"), (b"x" * 33, ""), (b"Home", "a line\n[ipv4]")]
)
def test_root_takes_only_a_network_that_could_exist(name, password):
    with pytest.raises(ValueError, match="no network"):
        wifi.profile("title", name, password)


def test_a_networks_name_stays_a_name():
    # The key is the test vector of IEEE 802.11i.
    assert "psk=f42c6fc52df0ebef9ebb4b90b38a5f90" in wifi.profile("title", b"IEEE", "password")
    assert "\nssid=10;91;120;93;\n" in wifi.profile("title", b"\n[x]", "")


def test_an_untried_password_is_kept_only_for_a_network_that_has_none(tmp_path, monkeypatch):
    monkeypatch.setattr(wifi, "KEPT", tmp_path / "kept")
    monkeypatch.setattr(wifi, "PASSING", tmp_path / "passing")
    monkeypatch.setattr(wifi, "nmcli", lambda *_: None)
    monkeypatch.setattr(wifi.os, "sync", lambda: None)
    assert wifi.join(b"Hidden", "the right one") == "away"
    (kept,) = wifi.KEPT.iterdir()
    before = kept.read_text()
    assert wifi.join(b"Hidden", "a mistake") == "failed"
    assert kept.read_text() == before
