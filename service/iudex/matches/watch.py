"""Waking the requests that wait for a match to change, whichever process changes it.

While any request waits, one thread of the process asks the store for news. That costs the same
for one waiting request as for thousands, and loses nothing when a connection breaks.
"""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from iudex.matches.counts import Counts
from iudex.matches.errors import RateLimited
from iudex.matches.store import MatchStore

_POLL_SECONDS = 0.02
_AFTER_FAILURE_SECONDS = 0.25
# A player's next wait comes soon after the last one, so the thread stays a little.
_IDLE_POLLS = 100


class Watch:
    def __init__(self, store: MatchStore, counts: Counts) -> None:
        self._store = store
        self._counts = counts
        self._lock = threading.Lock()
        self._bells: dict[bytes, dict[threading.Event, int]] = {}
        self._waiting = 0
        self._polling = False

    @contextmanager
    def bell(self, key: bytes, after: int) -> Iterator[threading.Event]:
        """An event that is set when the match may have a version past `after`.

        Enter it before reading the match, so that no change falls between the two.
        """
        bell = threading.Event()
        with self._lock:
            self._bells.setdefault(key, {})[bell] = after
        try:
            yield bell
        finally:
            with self._lock:
                del self._bells[key][bell]
                if not self._bells[key]:
                    del self._bells[key]

    @contextmanager
    def waiting(self, places: int) -> Iterator[None]:
        """Takes one of the `places` for waiting requests. Meanwhile other processes are heard."""
        with self._lock:
            if self._waiting >= places:
                raise RateLimited("Too many requests are waiting; try again in a moment.", 1)
            self._waiting += 1
            self._counts.count_waiting(self._waiting)
            if not self._polling:
                self._polling = True
                threading.Thread(target=self._poll, daemon=True).start()
        try:
            yield
        finally:
            with self._lock:
                self._waiting -= 1
                self._counts.count_waiting(self._waiting)

    def ring(self, versions: Mapping[bytes, int] | None) -> None:
        """For these versions of matches, or for all matches."""
        with self._lock:
            for key in self._bells if versions is None else versions:
                for bell, after in self._bells.get(key, {}).items():
                    if versions is None or versions[key] > after:
                        bell.set()

    def _poll(self) -> None:
        cursor, idle = None, 0
        while True:
            try:
                cursor, versions = self._store.news(cursor)
                self.ring(versions)
                time.sleep(_POLL_SECONDS)
            except Exception:  # Whatever a failing store gives, this thread must outlive it.
                time.sleep(_AFTER_FAILURE_SECONDS)
            with self._lock:
                idle = 0 if self._waiting else idle + 1
                if idle > _IDLE_POLLS:
                    self._polling = False
                    return
