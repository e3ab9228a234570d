"""Holding a request that waits for a match, as far as the server can."""

import logging
import threading
from functools import cache

from iudex.matches.host import Holding
from iudex.server import waiting

# Long enough that a client's loop does not spin, and short enough that others get their turn.
_CUT_SHORT_SECONDS = 0.2


def holding() -> Holding:
    """For the request under way."""
    return Holding(waiting.most_waiting(), _hold if waiting.can_wait() else _cut_short)


def _hold(changed: threading.Event, seconds: float) -> bool:
    with waiting.interrupting(changed):
        changed.wait(seconds)
    return not waiting.should_stop_waiting()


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
