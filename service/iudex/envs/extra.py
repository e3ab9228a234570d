"""Saying what to install."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"iudex.envs needs {error.name}, which comes with the extra train on Python 3.11 to "
            '3.14: pip install "iudex[train]"',
            name=error.name,
        ) from error
