"""Holding the request under way while it waits for a match, as far as the server can."""

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from iudex.matches.service import Holding
from iudex.server import stopping
from iudex.server.clients.exchange import client_socket
from iudex.server.clients.hang_ups import has_hung_up, on_hang_up
from iudex.server.clients.watchdog import WATCHDOG
from iudex.stores.off_loop import on_event_loop

# Long enough that a client's loop does not spin, and short enough that others get their turn.
_CUT_SHORT_SECONDS = 0.2


def holding() -> Holding:
    return Holding(most_waiting(), _hold if can_wait() else _cut_short)


def can_wait() -> bool:
    """False where a waiting request would hold a thread, or the whole worker."""
    return on_event_loop()


def most_waiting() -> int:
    """How many requests may wait in this worker, and leave connections for the others."""
    return WATCHDOG.most_connections * 3 // 4


def should_stop_waiting() -> bool:
    return stopping.is_stopping() or has_hung_up()


@contextmanager
def interrupting(event: threading.Event) -> Iterator[None]:
    """Meanwhile sets `event` as soon as `should_stop_waiting`. It needs `can_wait`."""
    with ExitStack() as stack:
        stopping.alarms.add(event)
        stack.callback(stopping.alarms.discard, event)
        if stopping.is_stopping():
            event.set()
        if sock := client_socket.get():
            stack.enter_context(on_hang_up(sock, event))
        yield


def _hold(changed: threading.Event, seconds: float) -> bool:
    with interrupting(changed):
        changed.wait(seconds)
    return not should_stop_waiting()


def _cut_short(changed: threading.Event, seconds: float) -> bool:
    _warn_once()
    changed.wait(min(seconds, _CUT_SHORT_SECONDS))
    return False


@cache
def _warn_once() -> None:
    logging.getLogger(__name__).warning(
        "Warning: this server cannot hold requests, so it cuts short each wait for a match, and "
        "clients will poll. Use `iudex serve`, or gunicorn with `--worker-class gevent`."
    )
