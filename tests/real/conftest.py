import subprocess

import pytest

from tests.real.process import RunningBarn, tag_everything
from tests.warm import Warm


@pytest.fixture
def switch_on(tmp_path):
    barns = []

    def start(tagged=True, turns_called=True, cold=False, **options):
        if tagged and not barns:
            tag_everything(tmp_path / "data", turns_called)
        barns.append(RunningBarn(tmp_path, popen=subprocess.Popen if cold else Warm, **options))
        return barns[-1]

    yield start
    for barn in barns:
        barn.kill()
