"""Holding a request while it waits for a match to change."""

import logging
import socket
import threading
from functools import cache

import gevent
from flask import current_app, request

from iudex.matches.service import Holding
from iudex.stores.off_loop import on_event_loop

# Long enough that a client's loop does not spin, and short enough that others get their turn.
_CUT_SHORT_SECONDS = 0.2
_GUNICORN_CONNECTIONS = 1000

_held: set[threading.Event] = set()
_stopping = False


def holding() -> Holding:
    connections = current_app.config.get("WORKER_CONNECTIONS", _GUNICORN_CONNECTIONS)
    # A quarter of the worker's connections are left for other requests.
    return Holding(connections * 3 // 4, _hold)


def _hold(changed: threading.Event, seconds: float) -> bool:
    """Waits for `changed`. False means to answer now: the client has left, the worker is
    stopping, or a waiting request would take up a thread or the whole worker."""
    if not on_event_loop():
        _warn_once()
        changed.wait(min(seconds, _CUT_SHORT_SECONDS))
        return False
    hang_up = gevent.spawn(_await_hang_up, request.environ.get("gunicorn.socket"), changed)
    _held.add(changed)
    try:
        changed.wait(0 if _stopping else seconds)
        return not (_stopping or hang_up.value)
    finally:
        _held.discard(changed)
        hang_up.kill()


def release_all() -> None:
    """Lets every waiting request answer, now and from now on, so that the worker can stop."""
    global _stopping
    _stopping = True
    for changed in list(_held):
        changed.set()


def _await_hang_up(sock: socket.socket | None, changed: threading.Event) -> bool:
    try:
        # What arrives meanwhile is the client's next request.
        if sock is None or sock.recv(1, socket.MSG_PEEK):
            return False
    except ValueError:  # TLS cannot peek.
        return False
    except OSError:
        pass
    changed.set()
    return True


@cache
def _warn_once() -> None:
    logging.getLogger(__name__).warning(
        "Warning: this server cannot hold requests, so it cuts short each wait for a match, and "
        "clients will poll. Use `iudex serve`, or gunicorn with `--worker-class gevent`."
    )
