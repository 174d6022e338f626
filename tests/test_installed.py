"""What the installed barn does about the machine that it finds itself on."""

import subprocess
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from firmware.service.board import page_address
from firmware.settings import WebSettings

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    ("address", "is_at_home"),
    [("192.168.1.20", True), ("100.64.3.7", True), ("169.254.0.9", False), ("8.8.8.8", False)],
)
def test_the_barn_says_its_address_on_any_home_network(monkeypatch, address, is_at_home):
    card = SimpleNamespace(nice_name="wlan0", ips=[SimpleNamespace(ip=address, is_IPv4=True)])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [card])
    assert page_address(WebSettings()) == (f"{address}:8000" if is_at_home else None)


@pytest.mark.parametrize(("python", "status"), [("python3.11", 0), ("python3.13", 1)])
def test_after_the_systems_python_has_changed_a_command_gives_the_remedy(tmp_path, python, status):
    for folder in ("bin", "lib/python3.11"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / python).touch()
    (tmp_path / "bin/python3").symlink_to(tmp_path / python)
    (tmp_path / "bin/uno-moo").symlink_to("/bin/echo")
    script = (ROOT / "systemd/uno-moo.sh").read_text().replace("/opt/uno-moo/venv", str(tmp_path))
    done = subprocess.run(["sh", "-c", script, "uno-moo", "a  b"], capture_output=True, text=True)
    assert done.returncode == status
    assert "sudo make install" in done.stderr if status else done.stdout == "a  b\n"


def test_every_library_is_pinned():
    lines = (ROOT / "systemd/constraints.txt").read_text().splitlines()[1:]
    pinned = {canonicalize_name(name): pin for name, pin in (line.split("==") for line in lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"]):
        if not needed.name.startswith("pygame"):
            assert pinned[canonicalize_name(needed.name)] in needed.specifier
