"""A circuit breaker, so that requests do not pile up behind a store that hangs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from iudex.stores.errors import StoreUnavailable

# For a place, behind a crowd or a disk that hangs.
_MAX_WAIT_SECONDS = 20


class Breaker:
    """Lets `places` calls use a store at once, while the others wait.

    After a `TimeoutError`, one call at a time tries the store, and the others fail at once.
    """

    def __init__(self, store: str, places: int) -> None:
        self._too_slow = f"{store} does not answer in time."
        self._places = threading.Semaphore(places)
        self._trial = threading.Lock()
        self._tripped = False

    @contextmanager
    def guard(self) -> Iterator[None]:
        is_trial = self._tripped
        if is_trial and not self._trial.acquire(blocking=False):
            raise StoreUnavailable(self._too_slow)
        has_place = self._places.acquire(timeout=_MAX_WAIT_SECONDS)
        try:
            if not has_place or (self._tripped and not is_trial):  # It tripped during the wait.
                raise TimeoutError
            yield
        except TimeoutError:
            self._tripped = True
            raise StoreUnavailable(self._too_slow) from None
        except StoreUnavailable:
            self._tripped = False  # A refusal is an answer too.
            raise
        else:
            self._tripped = False
        finally:
            if has_place:
                self._places.release()
            if is_trial:
                self._trial.release()
