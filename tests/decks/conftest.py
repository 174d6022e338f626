import pytest

from tests.decks import own


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def verbs(tmp_path):
    return own.make(tmp_path / "Verbs")


@pytest.fixture
def run(uno_moo, data):
    """Runs a command on the data folder, and gives what it printed."""

    def command(*args):
        result = uno_moo(*args, "--data-dir", data)
        assert result.status == 0, result.err
        return result.out

    return command
