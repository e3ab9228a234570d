"""Running what would block gevent's event loop, such as SQLite or a bot, in a real thread."""

from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

from gevent import get_hub, monkey

Result = TypeVar("Result")


def on_event_loop() -> bool:
    """Whether the process serves its requests on one thread, as under the gevent worker."""
    return bool(monkey.is_module_patched("socket"))


def off_loop(work: Callable[[], Result]) -> Result:
    """Waits for `work` while other requests go on. Without an event loop it simply calls it.

    `work` sees the caller's context variables. It must not use a store or a socket, which belong
    to the loop, nor share a lock or an event with the loop.
    """
    if not on_event_loop():
        return work()

    def attempt() -> Result | Exception:
        try:
            return work()
        except Exception as error:  # The pool would print its message, which may quote a secret.
            return error

    outcome: Result | Exception = get_hub().threadpool.apply(copy_context().run, [attempt])
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
