"""Receiving a request's body whole, before any work is done on it."""

import socket
import struct
import sys
import tempfile
from contextlib import suppress
from enum import Enum, auto
from typing import IO
from wsgiref.types import WSGIEnvironment

MAX_BODY_BYTES = 2**20
# The lines between chunks cost time to parse, so they count too.
_MAX_WITH_FRAMING = MAX_BODY_BYTES * 5 // 4
_PIECE = 2**15
# `tcpi_bytes_read` in Linux's `struct tcp_info`.
_BYTES_RECEIVED = struct.Struct("128xQ")


class Fault(Enum):
    TOO_LARGE = auto()
    TOO_SLOW = auto()
    BROKEN_OFF = auto()
    BAD_CHUNKS = auto()


class Spool:
    """A large body, in a file without a name, so that a crowd of them takes no memory."""

    def __init__(self) -> None:
        self._size = 0
        self._file: IO[bytes] | None = None
        self._unwritten = bytearray()

    def __len__(self) -> int:
        return self._size

    def add(self, piece: bytes) -> None:
        self._size += len(piece)
        self._unwritten += piece
        if self._size > _PIECE:
            # Where no file can be written, memory will do.
            with suppress(OSError):
                self._file = self._file or tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
                del self._unwritten[: self._file.write(self._unwritten)]

    def __del__(self) -> None:
        if self._file:  # The body broke off, or no route wanted it.
            self._file.close()

    def take(self) -> bytes:
        if not self._file:
            return bytes(self._unwritten)
        with self._file as file:
            file.seek(0)
            return file.read() + self._unwritten


def receive(environ: WSGIEnvironment, sock: socket.socket | None) -> bytes | Spool | Fault:
    """A small body comes as bytes, and a large one in a spool."""
    length = environ.get("CONTENT_LENGTH", "")
    try:
        if length.isascii() and length.isdigit():
            return _with_length(environ["wsgi.input"], int(length))
        if "HTTP_TRANSFER_ENCODING" in environ and environ.get("wsgi.input_terminated"):
            return _in_chunks(environ["wsgi.input"], sock)
        return b""
    except TimeoutError:
        return Fault.TOO_SLOW
    except OSError:
        return Fault.BROKEN_OFF
    except Exception:  # Each server has errors of its own for what it cannot parse.
        return Fault.BAD_CHUNKS


def _with_length(stream: IO[bytes], length: int) -> bytes | Spool | Fault:
    if length > MAX_BODY_BYTES:
        return Fault.TOO_LARGE
    if length <= _PIECE:
        body = stream.read(length)
        return body if len(body) == length else Fault.BROKEN_OFF
    spool = Spool()
    while piece := stream.read(min(_PIECE, length - len(spool))):
        spool.add(piece)
    return spool if len(spool) == length else Fault.BROKEN_OFF


def _in_chunks(stream: IO[bytes], sock: socket.socket | None) -> bytes | Spool | Fault:
    spool, before = Spool(), _bytes_read(sock)
    while piece := stream.read(_PIECE):
        spool.add(piece)
        if len(spool) > MAX_BODY_BYTES or _bytes_read(sock) - before > _MAX_WITH_FRAMING:
            return Fault.TOO_LARGE
    return spool if len(spool) > _PIECE else spool.take()


def _bytes_read(sock: socket.socket | None) -> int:
    """The server hides the framing of chunks, but Linux counts it. Elsewhere this gives 0."""
    if sys.platform == "linux" and sock:
        import fcntl
        import termios

        with suppress(OSError, struct.error):
            info = sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _BYTES_RECEIVED.size)
            [unread] = struct.unpack("i", fcntl.ioctl(sock, termios.FIONREAD, bytes(4)))
            return int(_BYTES_RECEIVED.unpack(info)[0] - unread)
    return 0
