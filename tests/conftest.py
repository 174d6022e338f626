import gc
from types import SimpleNamespace

import pytest
from hypothesis import settings

from firmware.cli import main
from tests.barn import Barn
from tests.decks import own
from tests.tag_events import TagEvents

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Play leaves little garbage, and looking for it so often would take a tenth of the time.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _away_from_real_data(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("firmware.cli.options.INSTALLED_DATA", tmp_path / "not-installed")
    monkeypatch.setattr("firmware.cli.options.INSTALLED_CONFIG", tmp_path / "not-installed")


@pytest.fixture
def barn():
    barn = Barn()
    yield barn
    barn.close()


@pytest.fixture
def uno_moo(capsys):
    """Runs the command in this process."""

    def run(*args):
        status = main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def run(uno_moo, data):
    """Runs a command on the `data` folder, and gives what it printed."""

    def command(*args):
        result = uno_moo(*args, "--data-dir", data)
        assert result.status == 0, result.err
        return result.out

    return command


@pytest.fixture
def refused(uno_moo):
    """Runs a command that must be refused as bad input, and gives its one line."""

    def run(*args):
        result = uno_moo(*args)
        assert (result.status, result.out) == (2, "")
        (line,) = result.err.splitlines()
        return line

    return run


@pytest.fixture
def verbs(tmp_path):
    return own.make(tmp_path / "Verbs")


@pytest.fixture(autouse=True)
def _tag_events(request, monkeypatch):
    if not request.node.get_closest_marker("registers"):
        monkeypatch.setattr("firmware.simulator.pi.reader_on", TagEvents)


def pytest_sessionfinish():
    """A command freezes what exists as it loads, and the mesh library would call that a leak."""
    gc.unfreeze()
