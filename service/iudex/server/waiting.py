"""What a route needs to keep its client waiting. Each function is about the request under way."""

import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from iudex.server import stopping
from iudex.server.exchange import client_socket
from iudex.server.watchdog import WATCHDOG
from iudex.storage.off_loop import on_event_loop

_READABLE = 1


def can_wait() -> bool:
    """False where a waiting request would hold a thread, or the whole worker."""
    return on_event_loop()


def most_waiting() -> int:
    """How many requests may wait in this worker, and leave connections for the others."""
    return WATCHDOG.most_connections * 3 // 4


def has_hung_up() -> bool:
    """False outside a request, and under a server that does not show its sockets."""
    sock = client_socket.get()
    return sock is not None and _has_ended(sock)


def should_stop_waiting() -> bool:
    return stopping.is_stopping() or has_hung_up()


@contextmanager
def interrupting(event: threading.Event) -> Iterator[None]:
    """Meanwhile sets `event` as soon as `should_stop_waiting`. It needs `can_wait`."""
    with ExitStack() as stack:
        stopping.alarms.add(event)
        stack.callback(stopping.alarms.discard, event)
        if stopping.is_stopping():
            event.set()
        if can_wait() and (sock := client_socket.get()):
            stack.enter_context(_on_hang_up(sock, event))
        yield


@contextmanager
def _on_hang_up(sock: socket.socket, event: threading.Event) -> Iterator[None]:
    import gevent

    def look() -> None:
        # If it is the client's next request that has come, the socket stays readable.
        watcher.stop()
        if _has_ended(sock):
            gevent.spawn(event.set)

    with gevent.get_hub().loop.io(sock.fileno(), _READABLE) as watcher:
        watcher.start(look)
        try:
            yield
        finally:
            watcher.stop()


def _has_ended(sock: socket.socket) -> bool:
    usual = sock.gettimeout()
    sock.settimeout(0)
    try:
        return not sock.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        sock.settimeout(usual)
