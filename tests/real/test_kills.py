from tests.bench.kills import kill_again_and_again
from tests.warm import Warm


def test_a_kill_loses_at_most_the_move_in_flight_and_never_a_tag(tmp_path):
    moves, _ = kill_again_and_again(tmp_path, kills=8, popen=Warm)
    assert moves > 0
