"""Noticing that the client of the request under way has gone."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import gevent

from iudex.server.clients.exchange import client_socket

_READABLE = 1


def has_hung_up() -> bool:
    """False outside a request, and under a server that does not show its sockets."""
    sock = client_socket.get()
    return sock is not None and _has_ended(sock)


@contextmanager
def on_hang_up(sock: socket.socket, event: threading.Event) -> Iterator[None]:
    """Meanwhile sets `event` if the client hangs up. It needs an event loop."""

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
