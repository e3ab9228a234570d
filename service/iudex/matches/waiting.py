"""Waking the requests that wait for a match to change, whichever process changes it.

While any request waits, one thread of the process asks the store for news. That costs the same
for one waiting request as for thousands, and loses nothing when a connection breaks.
"""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from iudex.matches.errors import RateLimited
from iudex.matches.store import MatchStore

_RETRY_SECONDS = 0.25
# A player's next wait comes soon after the last one, so the thread stays a little.
_LINGER_SECONDS = 2


class Subscriptions:
    def __init__(self, store: MatchStore, count_waiting: Callable[[int], None]) -> None:
        self._store = store
        self._count_waiting = count_waiting
        self._lock = threading.Lock()
        # For each match, its subscribers and the version that each knows.
        self._subscribers: dict[bytes, dict[threading.Event, int]] = {}
        self._waiting = 0
        self._last_wait = 0.0
        self._listening = False

    @contextmanager
    def subscription(self, after: Mapping[bytes, int]) -> Iterator[threading.Event]:
        """An event that is set when one of these matches may be past the version given for it.

        Enter it before reading the matches, so that no change falls between the two.
        """
        changed = threading.Event()
        with self._lock:
            for key, version in after.items():
                self._subscribers.setdefault(key, {})[changed] = version
        try:
            yield changed
        finally:
            with self._lock:
                for key in after:
                    del self._subscribers[key][changed]
                    if not self._subscribers[key]:
                        del self._subscribers[key]

    @contextmanager
    def waiting(self, places: int) -> Iterator[None]:
        """Takes one of the `places` for waiting requests. Meanwhile other processes are heard."""
        with self._lock:
            if self._waiting >= places:
                raise RateLimited("Too many requests are waiting; try again in a moment.", 1)
            self._waiting += 1
            self._count_waiting(self._waiting)
            was_listening, self._listening = self._listening, True
        try:
            # Not under the lock, which blocks all greenlets if it was made before gevent's patches.
            if not was_listening:
                threading.Thread(target=self._listen, daemon=True).start()
            yield
        finally:
            with self._lock:
                self._waiting -= 1
                self._last_wait = time.monotonic()
                self._count_waiting(self._waiting)

    def notify(self, versions: Mapping[bytes, int] | None) -> None:
        """Of these versions of matches, or with None of a change to any match."""
        with self._lock:
            for key in self._subscribers if versions is None else versions:
                for changed, after in self._subscribers.get(key, {}).items():
                    if versions is None or versions[key] > after:
                        changed.set()

    def _listen(self) -> None:
        cursor = None
        while self._is_needed():
            try:
                cursor, versions = self._store.news(cursor)
                self.notify(versions)
            except Exception:  # Whatever a failing store gives, this thread must outlive it.
                cursor = None
                time.sleep(_RETRY_SECONDS)

    def _is_needed(self) -> bool:
        with self._lock:
            lingering = time.monotonic() - self._last_wait < _LINGER_SECONDS
            self._listening = self._waiting > 0 or lingering
            return self._listening
