"""Waking the requests that wait for a match to change, whichever process changes it.

While any request waits, one thread of the process asks the store for news. That costs the same
for one waiting request as for thousands, and loses nothing when a connection breaks.
"""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from iudex.matches.errors import RateLimited
from iudex.matches.store import MatchStore
from iudex.storage.errors import StoreUnavailable

_POLL_SECONDS = 0.02
_AFTER_FAILURE_SECONDS = 0.25
# A player's next wait comes soon after the last one, so the thread stays a little.
_IDLE_POLLS = 100


class Bell(threading.Event):
    """Is set when a match may have a version past `after`."""

    def __init__(self, after: int) -> None:
        super().__init__()
        self.after = after


class Watch:
    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._bells: dict[bytes, set[Bell]] = {}
        self._waiting = 0
        self._polling = False

    @contextmanager
    def bell(self, key: bytes, after: int) -> Iterator[Bell]:
        """Enter it before reading the match, so that no change falls between the two."""
        bell = Bell(after)
        with self._lock:
            self._bells.setdefault(key, set()).add(bell)
        try:
            yield bell
        finally:
            with self._lock:
                self._bells[key].remove(bell)
                if not self._bells[key]:
                    del self._bells[key]

    @contextmanager
    def waiting(self, places: int) -> Iterator[None]:
        """Takes one of so many places for requests that wait. Meanwhile other processes are heard."""
        with self._lock:
            if self._waiting >= places:
                raise RateLimited("Too many requests are waiting; try again in a moment.", 1)
            self._waiting += 1
            if not self._polling:
                self._polling = True
                threading.Thread(target=self._poll, daemon=True).start()
        try:
            yield
        finally:
            with self._lock:
                self._waiting -= 1

    def ring(self, versions: Mapping[bytes, int] | None) -> None:
        """For these versions of matches, or for all matches."""
        with self._lock:
            for key in self._bells if versions is None else versions:
                for bell in self._bells.get(key, ()):
                    if versions is None or versions[key] > bell.after:
                        bell.set()

    def _poll(self) -> None:
        cursor, idle = None, 0
        while True:
            pause = _AFTER_FAILURE_SECONDS
            with suppress(StoreUnavailable):
                cursor, versions = self._store.news(cursor)
                self.ring(versions)
                pause = _POLL_SECONDS
            time.sleep(pause)
            with self._lock:
                idle = 0 if self._waiting else idle + 1
                if idle > _IDLE_POLLS:
                    self._polling = False
                    return
