"""Running what would block gevent's event loop, such as SQLite or a bot, in a real thread."""

import os
import sys
from collections.abc import Callable
from contextvars import ContextVar, copy_context
from functools import cache
from typing import Any, TypeVar

Result = TypeVar("Result")

# Few, as each reserves some 70 MB of address space. So a store lets in a call or two at a time.
_THREADS = 5
_left_the_loop = ContextVar("left_the_loop", default=False)


def on_event_loop() -> bool:
    """Whether the caller shares its thread with other requests, as under the gevent worker."""
    monkey = sys.modules.get("gevent.monkey")
    return bool(monkey and monkey.is_module_patched("socket")) and not _left_the_loop.get()


def off_loop(work: Callable[[], Result]) -> Result:
    """Waits for `work` while other requests go on. Without an event loop it simply calls it.

    `work` sees the caller's context variables. It must not use a socket, since each belongs to
    the loop, nor share a lock or an event with the loop: take those before, and release them after.
    """
    if not on_event_loop():
        return work()
    # The pool would print an error with its message, which may quote a secret.
    attempt = _threads(os.getpid()).spawn(copy_context().run, _attempt, work)
    outcome: Callable[[], Result] = attempt.get()
    return outcome()


@cache
def _threads(process: int) -> Any:
    """Apart from gevent's own, which a name server that hangs can fill."""
    from gevent.threadpool import ThreadPool

    return ThreadPool(_THREADS)


def _attempt(work: Callable[[], Result]) -> Callable[[], Result]:
    """Gives a function that returns what `work` returned, or raises what it raised."""
    _left_the_loop.set(True)
    try:
        result = work()
    except Exception as error:
        failure = error

        def fail() -> Result:
            raise failure

        return fail
    return lambda: result
