"""Keeping bots from starving the referee, which shares their process."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore, Lock
from typing import TypeVar

from iudex.core.errors import IudexError
from iudex.storage.off_loop import off_loop

Result = TypeVar("Result")

LONGEST_QUEUE = 32
# A request takes the interpreter back after each system call. By default a bot would keep it
# waiting 5 ms every time.
_SWITCH_SECONDS = 0.0001


class BotsBusy(IudexError):
    code = "bots_busy"


class BotQueue:
    """Lets one bot think at a time."""

    def __init__(self) -> None:
        self._places = BoundedSemaphore(LONGEST_QUEUE)
        self._thinking = Lock()

    def run(self, work: Callable[[], Result]) -> Result:
        """Waits for its turn, and runs `work` off the event loop. Raises `BotsBusy` if full."""
        with self.turn():
            return off_loop(work)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise BotsBusy("Too many autoplay calls are waiting; try again in a moment.")
        with self._thinking:
            usual = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_SECONDS)
            try:
                yield
            finally:
                sys.setswitchinterval(usual)
                self._places.release()
