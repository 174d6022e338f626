import pytest

from tests.bench.soak import soak

pytestmark = pytest.mark.registers


def test_an_hour_of_faults_and_abuse(tmp_path):
    tally, early, late = soak(tmp_path, hours=1, seed=1)
    assert min(tally["games of moo"], tally["games of prepositions"], tally["power_cut"]) > 0
    assert late["threads"] <= early["threads"]
    assert late["handles"] <= early["handles"]
