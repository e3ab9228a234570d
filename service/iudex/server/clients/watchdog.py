"""Giving up on clients that are too slow, and on idle ones when their places are needed.

It counts time in its own ticks. A busy worker ticks late, so its delay is never held against a
client. It ends a wait by shutting the socket down, which the server takes for a hang-up.
"""

import os
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal

from iudex.server import stopping

# The longest pause within a body or a reply, and the longest that either may take in all.
PAUSE_SECONDS = 5
TRANSFER_SECONDS = 30
# A worker that is out of connections, or holds this many bytes for slow readers, is crowded,
# and then waits for nobody longer than a moment.
MAX_BYTES_HELD = 32 * 2**20
_CROWDED_SECONDS = 1
TICK_SECONDS = 0.5


@dataclass(slots=True)
class Transfer:
    sock: socket.socket
    descriptor: int
    # None while the client waits for us.
    direction: Literal["in", "out"] | None = "in"
    seconds: float = 0
    # Of a reply only. A pause in a body is the socket's time-out.
    pause: float = 0
    bytes_held: int = 0
    cut: bool = False


class Watchdog:
    def __init__(self) -> None:
        # The default of gunicorn, for a server that does not tell.
        self.most_connections = 1000
        self._port: int | None = None
        self._process: int | None = None
        self._transfers: dict[int, Transfer] = {}
        self._idle_seconds: dict[int, float] = {}

    def guard(self, port: int, most_connections: int) -> None:
        """Also looks after the connections to `port` that have no request under way."""
        self._port, self.most_connections = port, most_connections
        self._start()

    def watch(self, sock: socket.socket) -> Transfer:
        if self._process != os.getpid():
            self._start()
        transfer = Transfer(sock, sock.fileno())
        self._transfers[transfer.descriptor] = transfer
        self._idle_seconds.pop(transfer.descriptor, None)
        return transfer

    def forget(self, transfer: Transfer) -> None:
        self._transfers.pop(transfer.descriptor, None)

    def tick(self) -> None:
        idle = list(self._idle_connections())
        full = len(idle) + len(self._transfers) >= self.most_connections
        self._cut_slow(full)
        self._cut_idle(idle if full or stopping.is_stopping() else [])

    def _start(self) -> None:
        self._process = os.getpid()
        stopping.listen()
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        while True:
            time.sleep(TICK_SECONDS)
            with suppress(OSError):  # It may find no descriptor to spare.
                self.tick()

    def _cut_slow(self, full: bool) -> None:
        waiting = [each for each in list(self._transfers.values()) if each.direction]
        laden = sum(each.bytes_held for each in waiting) > MAX_BYTES_HELD
        for transfer in waiting:
            sending = transfer.direction == "out"
            transfer.seconds += TICK_SECONDS
            transfer.pause += TICK_SECONDS if sending else 0
            allowed = _CROWDED_SECONDS if full or (laden and sending) else TRANSFER_SECONDS
            if transfer.seconds > allowed or transfer.pause > PAUSE_SECONDS:
                transfer.cut = True
                # On the socket itself, gevent would raise an error that gunicorn logs.
                with suppress(OSError), transfer.sock.dup() as twin:
                    twin.shutdown(socket.SHUT_RDWR if sending else socket.SHUT_RD)

    def _cut_idle(self, idle: list[int]) -> None:
        """A request that is on its way has a moment to arrive."""
        self._idle_seconds = {each: self._idle_seconds.get(each, 0) + TICK_SECONDS for each in idle}
        for descriptor in idle:
            if self._idle_seconds[descriptor] >= _CROWDED_SECONDS:
                del self._idle_seconds[descriptor]
                with suppress(OSError), _borrowed(descriptor) as sock:
                    sock.shutdown(socket.SHUT_RD)

    def _idle_connections(self) -> Iterator[int]:
        """gunicorn has no hook for a connection, so they are sought among the open files."""
        if self._port is None:
            return
        descriptors = os.listdir("/dev/fd")  # noqa: PTH208 (paths would cost ten times as much)
        if len(descriptors) < self.most_connections and not stopping.is_stopping():
            return
        for descriptor in set(map(int, descriptors)) - self._transfers.keys() - {0, 1, 2}:
            with suppress(OSError), _borrowed(descriptor) as sock:
                has_ports = sock.family in (socket.AF_INET, socket.AF_INET6)
                if has_ports and sock.getpeername() and sock.getsockname()[1] == self._port:
                    yield descriptor


@contextmanager
def _borrowed(descriptor: int) -> Iterator[socket.socket]:
    """Raises `OSError` if it is no socket."""
    sock = socket.socket(fileno=descriptor)
    try:
        yield sock
    finally:
        sock.detach()


WATCHDOG = Watchdog()
