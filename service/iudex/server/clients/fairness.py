"""Letting the event loop turn between requests.

gevent runs a connection until it has to wait, and all that are ready before it looks for more. A
quick client, or a crowd of costly requests, would shut out the others and the worker's heartbeat.
"""

import time
from collections import deque
from typing import Any

import gevent
from gevent.hub import Waiter

from iudex.stores.off_loop import on_event_loop

# In seconds of the processor's time since a queue was last served.
_MAX_STRETCH = 0.01
_COSTLY_STRETCH = 0.025
# Time enough to store and send what is done, which would otherwise pile up in memory.
_REST = 0.005


class Turns:
    """A queue that is served in order. A lock would let whoever gives it up take it again."""

    def __init__(self) -> None:
        self._queue = deque[Waiter]()
        self._timer: Any = None
        self._last_served = 0.0

    def wait(self) -> None:
        if (self._queue or self._stretch() > _MAX_STRETCH) and on_event_loop():
            self._queue.append(waiter := Waiter())
            if self._timer is None:
                self._serve_in(0)
            waiter.get()

    def _stretch(self) -> float:
        return time.thread_time() - self._last_served

    def _serve_in(self, seconds: float) -> None:
        """Even with no delay, the loop looks at its sockets before a timer fires."""
        self._timer = gevent.get_hub().loop.timer(seconds)
        self._timer.start(self._serve, update=True)

    def _serve(self) -> None:
        self._last_served, stretch = time.thread_time(), 0.0
        while self._queue and stretch <= _MAX_STRETCH:
            # This returns as soon as the request waits again, for its client or for a store.
            self._queue.popleft().switch(None)
            stretch = self._stretch()
        self._timer.close()
        self._timer = None
        if self._queue:
            self._serve_in(_REST if stretch > _COSTLY_STRETCH else 0)
