import pytest

from tests.real.process import RunningBarn, tag_everything


@pytest.fixture
def switch_on(tmp_path):
    barns = []

    def start(tagged=True, turns_called=True, **options):
        if tagged and not barns:
            tag_everything(tmp_path / "data", turns_called)
        barns.append(RunningBarn(tmp_path, **options))
        return barns[-1]

    yield start
    for barn in barns:
        barn.kill()
