"""A request's dealings with its client: the body comes in, it takes its turn, the reply goes out.

gunicorn's time-out covers only a request's head. This middleware and the watchdog cover the rest.
"""

import socket
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from contextvars import ContextVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from iudex.server.clients import receiving
from iudex.server.clients.fairness import Turns
from iudex.server.clients.receiving import Fault, Spool
from iudex.server.clients.watchdog import PAUSE_SECONDS, WATCHDOG, Transfer

# Where the application finds the body: its bytes, a `Spool` or a `Fault`.
BODY = "iudex.body"
# The connection of the request under way, if the server shows it.
client_socket = ContextVar[socket.socket | None]("client_socket", default=None)
# Makes the reply say `Connection: close`, which WSGI cannot. A hook of gunicorn's sets it.
announce_close = ContextVar[Callable[[], None]]("announce_close", default=lambda: None)

_PIECE = 2**16


def with_limits(app: WSGIApplication) -> WSGIApplication:
    # Requests queue by their size, so that a crowd of costly ones holds up no health check.
    queues = defaultdict[int, Turns](Turns)

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        sock = _plain_socket(environ)
        client_socket.set(sock)
        transfer = WATCHDOG.watch(sock) if sock else None
        try:
            received = _receive(environ, transfer) if transfer else receiving.receive(environ, None)
            size = 0 if isinstance(received, Fault) else len(received)
            queues[size.bit_length() // 2].wait()
            environ[BODY] = received
            if unread := isinstance(received, Fault):
                announce_close.get()()
            reply = app(environ, start_response)
        except BaseException:
            if transfer:
                WATCHDOG.forget(transfer)
            raise
        finally:
            environ.pop(BODY, None)
        return _Reply(reply, transfer, unread) if transfer else reply

    return middleware


def _plain_socket(environ: WSGIEnvironment) -> socket.socket | None:
    """Under TLS or HTTP/2, the bytes on the socket are not the request's."""
    sock: socket.socket | None = environ.get("gunicorn.socket")
    plain = environ["SERVER_PROTOCOL"].startswith("HTTP/1") and not hasattr(sock, "cipher")
    return sock if plain else None


def _receive(environ: WSGIEnvironment, transfer: Transfer) -> bytes | Spool | Fault:
    sock = transfer.sock
    usual = sock.gettimeout()
    sock.settimeout(PAUSE_SECONDS)
    received = receiving.receive(environ, sock)
    sock.settimeout(usual)
    transfer.direction = None
    return Fault.TOO_SLOW if transfer.cut and isinstance(received, Fault) else received


class _Reply:
    """Hands the server a piece at a time, which shows the watchdog that the client still reads."""

    def __init__(self, parts: Iterable[bytes], transfer: Transfer, body_unread: bool) -> None:
        self._parts, self._transfer, self._body_unread = parts, transfer, body_unread
        transfer.direction, transfer.seconds = "out", 0

    def __iter__(self) -> Iterator[bytes]:
        _cork(self._transfer.sock, True)
        for part in self._parts:
            self._transfer.bytes_held = len(part)
            for start in range(0, len(part), _PIECE):
                self._transfer.pause = 0
                yield part[start : start + _PIECE]
        _cork(self._transfer.sock, False)

    def close(self) -> None:
        try:
            if hasattr(self._parts, "close"):
                self._parts.close()
            if self._body_unread:
                _hang_up_gently(self._transfer.sock)
        finally:
            WATCHDOG.forget(self._transfer)


def _cork(sock: socket.socket, on: bool) -> None:
    """gunicorn writes a reply's head and its body apart. Corked, they wake the client once."""
    if sys.platform == "linux":
        with suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, on)


def _hang_up_gently(sock: socket.socket) -> None:
    """Closing with bytes unread would reset the connection, and lose the client its reply."""
    end = time.monotonic() + PAUSE_SECONDS
    with suppress(OSError):
        sock.shutdown(socket.SHUT_WR)
        sock.settimeout(PAUSE_SECONDS)
        while time.monotonic() < end and sock.recv(_PIECE):
            time.sleep(0)  # A fast sender would never let the loop turn.
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
