"""A gunicorn worker whose threads never wait for a client.

In gunicorn's own threaded worker a connection that is idle, stalls or drips holds a thread, and
one that is slow to close holds up the whole event loop. Here the loop does all the waiting, and a
thread gets a request only once it has arrived.
"""

import resource
import socket
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

from gunicorn.workers.gthread import STOP_KEEPALIVE_LINGER, TConn, ThreadWorker

from iudex.server.wire import Wait, Wire

_SWEEP_SECONDS = 0.25
# A worker that is out of connections, or holds this many bytes for slow clients, is crowded,
# and then waits for nobody longer than a moment.
_MOST_BYTES_HELD = 64 * 2**20
_CROWDED_SECONDS = 1


class Connection(TConn):  # type: ignore[misc]
    def __init__(self, cfg: Any, sock: socket.socket, client: Any, server: Any) -> None:
        self.wire = Wire(sock)
        super().__init__(cfg, self.wire, client, server)
        self.init()
        self.reusable = True
        self.life = self._live()

    def _live(self) -> Generator[Wait | None, None, None]:
        """Yields what it waits for, or None when a request is ready for a thread."""
        wire = self.wire
        while self.reusable:
            yield from wire.receive()
            if not wire.inbox:
                return
            yield None
            yield from wire.send()
            # The parser may have read ahead into the next request.
            wire.inbox[:0] = self.parser.unreader.take_buffered()
        yield from wire.linger()


class Worker(ThreadWorker):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cfg.set("sendfile", False)
        # The other half is for the store, the pages and the metrics.
        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        self.worker_connections = min(self.cfg.worker_connections, files // 2)
        self._waiting: dict[Connection, Wait] = {}
        self._swept = self._last_alive = monotonic()

    def accept(self, listener: socket.socket) -> None:
        try:
            sock, client = listener.accept()
        except (BlockingIOError, ConnectionAbortedError):
            return
        self.nr_conns += 1
        self._resume(Connection(self.cfg, sock, client, listener.getsockname()))

    def handle_request(self, req: Any, conn: Connection) -> bool:
        """Runs in a thread."""
        # The wire has already answered this, where the body was wanted.
        req._expected_100_continue = False
        if not conn.wire.whole:
            req.force_close()
        reusable: bool = super().handle_request(req, conn)
        conn.wire.send_what_fits()
        return reusable

    def finish_request(self, conn: Connection, done: Future[bool]) -> None:
        conn.reusable = not done.cancelled() and not done.exception() and done.result()
        self._resume(conn)

    def murder_keepalived(self, force: bool = False) -> None:
        """Gives up on the clients that are too slow. The loop calls this on every turn."""
        now = monotonic()
        if now - self._swept < _SWEEP_SECONDS:
            return
        self._swept = now
        if self.alive:
            self._last_alive = now
        # A stopping worker still answers a request that may be on its way.
        idle = self.cfg.keepalive if now - self._last_alive < STOP_KEEPALIVE_LINGER else 0
        held = sum(len(conn.wire.inbox) + len(conn.wire.outbox) for conn in self._waiting)
        crowded = self.nr_conns >= self.worker_connections or held > _MOST_BYTES_HELD
        for conn, (_, since, until) in list(self._waiting.items()):
            if now > (until or since + idle) or (crowded and now > since + _CROWDED_SECONDS):
                self._wake(conn, conn.wire.socket, late=True)

    def _wake(self, conn: Connection, sock: socket.socket, *, late: bool = False) -> None:
        self.poller.unregister(sock)
        del self._waiting[conn]
        self._resume(conn, late=late)

    def _resume(self, conn: Connection, *, late: bool = False) -> None:
        try:
            wait = conn.life.throw(TimeoutError()) if late else next(conn.life)
        except (StopIteration, OSError):
            self.nr_conns -= 1
            with suppress(OSError):
                conn.wire.socket.close()
            return
        if wait is None:
            self.enqueue_req(conn)
        else:
            self._waiting[conn] = wait
            self.poller.register(conn.wire.socket, wait.event, partial(self._wake, conn))
