"""How far a long job has got, for whoever is waiting: a terminal or a page."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
# It is told the share of one stage of the job that is done, from 0 to 1.
Watcher = Callable[[float], None]

_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda _: None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def counted(items: Collection[Item]) -> Iterator[Item]:
    """The items of one stage. The watcher hears of each new per cent."""
    tell, told = _watcher.get(), -1
    for done, item in enumerate(items):
        if (percent := 100 * done // len(items)) > told:
            tell((told := percent) / 100)
        yield item
    tell(1)
