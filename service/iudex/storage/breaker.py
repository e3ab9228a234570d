"""How long a request waits for the store, and how many requests may wait at once."""

import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from iudex.storage.errors import StoreUnavailable

PATIENCE = 0.3  # seconds

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Breaker:
    """After a time-out, one call at a time tries the store, and the others fail at once.

    Otherwise a hung store would hold every thread, and requests that need no store would queue.
    """

    def __init__(self) -> None:
        self._hung = False
        self._scout = threading.Lock()

    def call(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        scouting = self._hung
        if scouting and not self._scout.acquire(blocking=False):
            raise _too_slow()
        hung = False
        try:
            return work(*args, **kwargs)
        except TimeoutError:
            hung = True
            raise _too_slow() from None
        finally:
            self._hung = hung
            if scouting:
                self._scout.release()


def _too_slow() -> StoreUnavailable:
    return StoreUnavailable("The snapshot store does not answer in time.")
