"""Idle connections, shared by the threads of a process and never between processes."""

import os
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Generic, TypeVar

Connection = TypeVar("Connection")


class Pool(Generic[Connection]):
    """Last in, first out, so that the same few connections stay warm. A deque needs no lock."""

    def __init__(self, close: Callable[[Connection], None]) -> None:
        self._close = close
        # A forked child leaves its parent's connections alone: even closing one can disturb it.
        self._idle: defaultdict[int, deque[Connection]] = defaultdict(deque)

    def take(self) -> Connection | None:
        try:
            return self._idle[os.getpid()].pop()
        except IndexError:
            return None

    def give(self, connection: Connection) -> None:
        self._idle[os.getpid()].append(connection)

    def clear(self) -> None:
        while connection := self.take():
            self._close(connection)
