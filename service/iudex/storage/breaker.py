"""How long a request waits for a store, and how many requests use it at once."""

import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from iudex.storage.errors import StoreUnavailable

# In seconds: for a locked file, and by default for each answer of Redis.
SQLITE_TIMEOUT = 0.3
REDIS_TIMEOUT = 0.5
# For a place, behind a crowd or a disk that hangs.
_MAX_WAIT_SECONDS = 20

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Breaker:
    """Lets `places` calls use a store at once, while the others wait.

    After a `TimeoutError`, one call at a time tries the store, and the others fail at once.
    Otherwise requests would pile up behind a hung store. Use it on the event loop, not off it.
    """

    def __init__(self, store: str = "The store", places: int = 8) -> None:
        self._too_slow = f"{store} does not answer in time."
        self._places = threading.Semaphore(places)
        self._scout = threading.Lock()
        self._hung = False

    def call(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        scouting = self._hung
        if scouting and not self._scout.acquire(blocking=False):
            raise StoreUnavailable(self._too_slow)
        try:
            return self._in_a_place(lambda: work(*args, **kwargs), scouting)
        except TimeoutError:
            raise StoreUnavailable(self._too_slow) from None
        finally:
            if scouting:
                self._scout.release()

    def _in_a_place(self, work: Callable[[], Result], scouting: bool) -> Result:
        if not self._places.acquire(timeout=_MAX_WAIT_SECONDS):
            raise TimeoutError
        hung = False
        try:
            if self._hung and not scouting:  # It timed out while this call waited.
                raise TimeoutError
            return work()
        except TimeoutError:
            hung = True
            raise
        finally:
            self._hung = hung
            self._places.release()
