"""Keeping bots from starving the referee, which shares their process, or each other."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from iudex.core.errors import IudexError
from iudex.stores.off_loop import off_loop

Result = TypeVar("Result")

MAX_CALLS_AN_ADDRESS = 32
MAX_CALLS = 128
# A request takes the interpreter back after each system call. By default a bot would keep it
# waiting 5 ms every time.
_SWITCH_SECONDS = 0.0001


class BotsBusy(IudexError):
    code = "bots_busy"


class BotQueue:
    """Lets one bot think at a time: those of matches first, then the callers' by turns."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._busy = False
        self._first: deque[threading.Event] = deque()
        # The address whose turn is next comes first.
        self._by_address: dict[str, deque[threading.Event]] = {}

    def run(self, work: Callable[[], Result], address: str = "") -> Result:
        """Waits for its turn, and runs `work` off the event loop. Raises `BotsBusy`."""
        turn = threading.Event()
        with self._lock:
            own = len(self._by_address.get(address, ()))
            if own >= MAX_CALLS_AN_ADDRESS or sum(map(len, self._by_address.values())) >= MAX_CALLS:
                raise BotsBusy("Too many calls are waiting for the bots; try again in a moment.")
            self._by_address.setdefault(address, deque()).append(turn)
        return self._run_at(turn, work)

    def run_first(self, work: Callable[[], Result]) -> Result:
        """For a match, whose players wait. It is never refused."""
        turn = threading.Event()
        with self._lock:
            self._first.append(turn)
        return self._run_at(turn, work)

    def _run_at(self, turn: threading.Event, work: Callable[[], Result]) -> Result:
        with self._lock:
            if not self._busy:
                self._call_next()
        turn.wait()
        try:
            with _switching_often():
                return off_loop(work)
        finally:
            with self._lock:
                self._call_next()

    def _call_next(self) -> None:
        self._busy = bool(self._first or self._by_address)
        if self._first:
            self._first.popleft().set()
        elif self._by_address:
            address = next(iter(self._by_address))
            turns = self._by_address.pop(address)
            turns.popleft().set()
            if turns:
                self._by_address[address] = turns


@contextmanager
def _switching_often() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
