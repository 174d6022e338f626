"""A Pi Zero has 512 MB, and play comes first."""

import ctypes
from contextlib import suppress
from pathlib import Path


def be_first_to_go() -> None:
    """If memory runs out, Linux then ends this process, and not the barn."""
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def give_memory_back() -> None:
    """Linux's allocator would otherwise keep what a job has freed."""
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)
