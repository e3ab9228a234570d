"""Letting the event loop turn between requests.

gevent runs a connection until it has to wait, and all that are ready before it looks for more. A
quick client, or a crowd of costly requests, would shut out the others and the worker's heartbeat.
"""

import threading
import time

from iudex.storage.off_loop import on_event_loop

# In seconds of the processor's time since the loop last turned.
_LONGEST_STRETCH = 0.004
_COSTLY_STRETCH = 0.02
# A sleep of 0 would resume before the loop has looked at its sockets and timers.
_INSTANT = 1e-9
# Time enough to store and send what is done, which would otherwise pile up in memory.
_REST = 0.005


class Turns:
    """First come, first served."""

    def __init__(self) -> None:
        self._queue = threading.Lock()
        self._turned = 0.0

    def wait(self) -> None:
        crowded = self._queue.locked()
        if not crowded and time.thread_time() - self._turned <= _LONGEST_STRETCH:
            return
        if not on_event_loop():
            return
        with self._queue:
            stretch = time.thread_time() - self._turned
            if stretch > _LONGEST_STRETCH:
                time.sleep(_REST if crowded and stretch > _COSTLY_STRETCH else _INSTANT)
                self._turned = time.thread_time()
