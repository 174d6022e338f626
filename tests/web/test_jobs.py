"""Heavy jobs, which the server runs in a process of their own."""

import signal
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from engine.games import MOO
from firmware.assembly.installed import installed
from firmware.errors import NoMemory
from firmware.jobs.apart import run_apart
from firmware.therapy.own_decks.shelf import pack
from firmware.web.wording import language, reason


@pytest.mark.parametrize(
    "job", [partial(bytearray, 2**60), partial(signal.raise_signal, signal.SIGKILL)]
)
def test_a_job_that_runs_out_of_memory_says_so(job):
    with pytest.raises(NoMemory) as failure:
        run_apart(job, print)
    assert "memory" in reason(failure.value, language("en", installed()))


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="only Linux chooses which process to end")
def test_a_job_goes_before_the_barn_does():
    assert run_apart(Path("/proc/self/oom_score_adj").read_text, print) == "1000\n"


def test_a_job_tells_how_far_it_has_got(verbs, tmp_path):
    run_apart(partial(pack, verbs, tmp_path / "verbs.zip"), (shares := []).append)
    assert shares == [n * 100 // 8 / 100 for n in range(9)]


@pytest.mark.parametrize(
    ("whole", "part", "cached"),
    [
        (installed(), "base", "animals"),
        (installed().decks["moo"], "game", "_typed"),
        (MOO, "noun", "box"),
    ],
    ids=["catalogue", "deck", "game"],
)
def test_a_job_is_sent_whole_though_the_server_uses_its_parts_meanwhile(whole, part, cached):
    class Interrupting:
        """The server's thread gets its turn while this is being sent."""

        def __reduce__(self):
            getattr(sent, cached)
            return str, ("it arrived",)

    sent = replace(whole, **{part: Interrupting()})
    assert run_apart(partial(getattr, sent, part), print) == "it arrived"
