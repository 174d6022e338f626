"""Running a heavy job in a process of its own.

Its memory is all given back when it ends. If memory runs out, the system ends the job, and not the
server or the barn. The job is a `partial` of a top-level function, so that it can be pickled.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, TypeVar, cast

from firmware.errors import Failure, NoMemory
from firmware.jobs.memory import be_first_to_go
from firmware.jobs.progress import Watcher, watched_by

ROOT = Path(__file__).parents[2]
Result = TypeVar("Result")


def run_apart(job: Callable[[], Result], watcher: Watcher) -> Result:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONMALLOC": "default"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdin
        assert process.stdout
        with suppress(EOFError, BrokenPipeError):
            with process.stdin:
                pickle.dump(job, process.stdin)
            while (news := pickle.load(process.stdout))[0] == "progress":
                watcher(news[1])
            if news[0] == "failed":
                raise news[1]
            return cast(Result, news[1])
    # A job that was killed has a negative status. One that crashed has said why in the log.
    raise NoMemory if process.returncode < 0 else Failure("the job has failed")


def _do_the_job(out: IO[bytes]) -> None:
    def tell(*news: object) -> None:
        out.write(pickle.dumps(news))
        out.flush()

    try:
        with watched_by(lambda share: tell("progress", share)):
            tell("done", pickle.load(sys.stdin.buffer)())
    except MemoryError:
        tell("failed", NoMemory())
    except (ValueError, Failure, OSError) as error:
        tell("failed", error)


if __name__ == "__main__":
    be_first_to_go()
    news_out, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        _do_the_job(news_out)
    except BrokenPipeError:
        # The server has gone, so there is nobody to tell.
        os._exit(1)
