"""The ways in which a command or a request fails. Each message is one line for the user."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class Failure(Exception):
    exit_status = 1


class BadInput(Failure):
    exit_status = 2


class NoRoom(Failure):
    pass


class NoMemory(Failure):
    def __str__(self) -> str:
        return "there is not enough memory for that; try a smaller picture, or fewer cards at once"


class Refused(ValueError):
    """Bad input, with the key of its words in page.ftl. Its own text is for the command line."""

    def __init__(self, key: str, text: str = "", **values: object) -> None:
        super().__init__(key, text)
        self.key, self.text, self.values = key, text, values

    def __str__(self) -> str:
        return self.text or self.key


def unknown(what: str, word: str, valid: Iterable[str]) -> ValueError:
    (nearest,) = get_close_matches(word[:40], list(valid), n=1, cutoff=0)
    return ValueError(f"there is no {what} {word[:40]!r}; did you mean {nearest!r}?")


@contextmanager
def as_bad_input(where: str = "") -> Iterator[None]:
    """Parsers raise ValueError, and know nothing of commands."""
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{where}: {error}" if where else str(error)) from error


@contextmanager
def failing(job: str) -> Iterator[None]:
    """A full disk is no fault of the input's."""
    try:
        yield
    except OSError as error:
        raise Failure(f"cannot {job}: {error.strerror}") from error


@contextmanager
def refusing(key: str, **values: object) -> Iterator[None]:
    """Gives a parent's words to bad input that a lower layer has found, if it has none yet."""
    try:
        yield
    except Refused:
        raise
    except (ValueError, BadInput) as error:
        raise Refused(key, str(error), **values) from error


@contextmanager
def reading(called: str, key: str, errors: tuple[type[Exception], ...]) -> Iterator[None]:
    """A library's own errors over the file that is so `called` become a refusal that names it."""
    try:
        yield
    except Refused:
        raise
    except errors as error:
        raise Refused(key, word=called) from error
