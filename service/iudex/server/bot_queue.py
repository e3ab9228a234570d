"""Keeping bots from starving the referee, which shares their process."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from iudex.core.errors import IudexError
from iudex.server.clients.hang_ups import has_hung_up
from iudex.storage.off_loop import off_loop

Result = TypeVar("Result")

MAX_QUEUE_LENGTH = 32
# A request takes the interpreter back after each system call. By default a bot would keep it
# waiting 5 ms every time.
_SWITCH_SECONDS = 0.0001


class BotsBusy(IudexError):
    code = "bots_busy"


class BotQueue:
    """Lets one bot think at a time."""

    def __init__(self) -> None:
        self._places = threading.BoundedSemaphore(MAX_QUEUE_LENGTH)
        self._thinking = threading.Lock()

    def run(self, work: Callable[[], Result]) -> Result:
        """Waits for its turn, and runs `work` off the event loop.

        Raises `BotsBusy` if the queue is full, or if the request's client hung up while it waited.
        """
        if not self._places.acquire(blocking=False):
            raise _busy()
        try:
            queued = self._thinking.locked()
            with self._thinking:
                if queued and has_hung_up():
                    raise _busy()
                with _switching_often():
                    return off_loop(work)
        finally:
            self._places.release()


@contextmanager
def _switching_often() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def _busy() -> BotsBusy:
    return BotsBusy("Too many calls are waiting for the bots; try again in a moment.")
