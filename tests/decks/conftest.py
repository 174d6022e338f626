import pytest

from tests.decks import own


@pytest.fixture
def verbs(tmp_path):
    return own.make(tmp_path / "Verbs")
