"""One client's bytes, gathered before a thread sees them and sent on after it has finished.

Whatever may have to wait for the client is a generator of `Wait`s, which the worker's event loop
resumes when the socket is ready. If the client is too slow, the loop throws `TimeoutError` in.
"""

import re
import socket
from collections.abc import Generator, Iterator
from contextlib import suppress
from selectors import EVENT_READ, EVENT_WRITE
from time import monotonic
from typing import NamedTuple

from iudex.api.body import LARGEST_BODY, too_large

# The longest pause within a request or a reply, and the longest that either may take in all.
STALL_SECONDS = 5
TRANSFER_SECONDS = 30
# Leaves room for the head, and for the lines between chunks.
_LARGEST_REQUEST = LARGEST_BODY * 5 // 4
_READ_SIZE = 2**16

# These only tell when to stop waiting. Parsing, and refusing, are left to gunicorn.
_LINE_END = re.compile(rb"\n")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_LENGTH = re.compile(rb"\ncontent-length:[ \t]*0*(\d{1,19})")
_CHUNKED = re.compile(rb"\ntransfer-encoding:[^\n]*chunked")
_CHUNK_SIZE = re.compile(rb"0*([0-9A-Fa-f]{1,16})")
_ASKS_FIRST = re.compile(rb"\A[^\n]* http/1\.1\r(?=\n)(?s:.*)\nexpect:[ \t]*100-continue")


class Wait(NamedTuple):
    event: int
    since: float
    # None between requests, where the worker decides how long a connection is kept.
    until: float | None


class Wire:
    """Stands in for the socket in gunicorn's threads, and never makes them wait."""

    def __init__(self, sock: socket.socket) -> None:
        sock.setblocking(False)
        self.socket = sock
        self.inbox = bytearray()
        self.outbox = bytearray()
        # Whether all of the present request has arrived, so that another can follow it.
        self.whole = False
        self._has_head = False
        # What reading past the inbox raises. Without it, the client has simply hung up.
        self._cut_by: Exception | None = None

    def recv(self, size: int) -> bytes:
        if not self.inbox and self._has_head and self._cut_by:
            raise self._cut_by
        data = bytes(self.inbox[:size])
        del self.inbox[:size]
        return data

    def sendall(self, data: bytes) -> None:
        self.outbox += data

    def _ignore(self, *arguments: object) -> None:
        return None

    setblocking = gettimeout = settimeout = shutdown = close = _ignore

    def receive(self) -> Iterator[Wait]:
        """Gathers a request, or as much of it as will come."""
        self.whole = self._has_head = False
        self._cut_by = None
        if not self.inbox:
            yield Wait(EVENT_READ, monotonic(), None)
            if not self._read():
                return
        since = monotonic()
        try:
            for _ in self._until_whole():
                if len(self.inbox) > _LARGEST_REQUEST:
                    self._cut_by = too_large()
                    return
                yield _in_transfer(EVENT_READ, since)
                if not self._read():
                    return
        except TimeoutError:
            self._cut_by = TimeoutError()

    def send(self) -> Iterator[Wait]:
        since = monotonic()
        while self.outbox:
            self.send_what_fits()
            if self.outbox:
                yield _in_transfer(EVENT_WRITE, since)

    def send_what_fits(self) -> None:
        with suppress(BlockingIOError):
            del self.outbox[: self.socket.send(self.outbox)]

    def linger(self) -> Iterator[Wait]:
        """Closing with bytes unread would reset the connection, and lose the client its reply."""
        self.socket.shutdown(socket.SHUT_WR)
        since = monotonic()
        while self._read():
            self.inbox.clear()
            yield Wait(EVENT_READ, since, since + STALL_SECONDS)

    def _read(self) -> bool:
        """Adds what has come to the inbox, and tells whether more can."""
        try:
            data = self.socket.recv(_READ_SIZE)
        except BlockingIOError:
            return True
        self.inbox += data
        return bool(data)

    def _until_whole(self) -> Iterator[None]:
        """Yields for as long as the request in the inbox needs more bytes."""
        end = yield from self._until(_BLANK_LINE, 0)
        self._has_head = True
        head = self.inbox[:end].lower()
        chunked, declared = _CHUNKED.search(head), _LENGTH.search(head)
        length = int(declared[1]) if declared else 0
        if length > LARGEST_BODY:
            return
        if (chunked or length) and len(self.inbox) == end and _ASKS_FIRST.match(head):
            self.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
            self.send_what_fits()
        while chunked:
            line_end = yield from self._until(_LINE_END, end)
            if not (digits := _CHUNK_SIZE.match(self.inbox, end)):
                return
            if not (size := int(digits[1], 16)):
                yield from self._until(_BLANK_LINE, line_end - 1)
                break
            end = line_end + min(size, _LARGEST_REQUEST) + len(b"\r\n")
        while len(self.inbox) < end + length:
            yield
        self.whole = True

    def _until(self, pattern: re.Pattern[bytes], start: int) -> Generator[None, None, int]:
        """Yields until `pattern` has arrived, and gives its end."""
        while not (found := pattern.search(self.inbox, start)):
            # Searching on from here keeps a request that comes a byte at a time cheap.
            start = max(start, len(self.inbox) - 2)
            yield
        return found.end()


def _in_transfer(event: int, since: float) -> Wait:
    return Wait(event, since, min(monotonic() + STALL_SECONDS, since + TRANSFER_SECONDS))
