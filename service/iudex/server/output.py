"""Standard output and error, written so that a reader who stalls holds nobody up."""

import atexit
import io
import os
import select
import stat
import sys
from typing import Any

from gevent.monkey import get_original

# The writer blocks, so it must be a real thread even under gevent.
_start_thread = get_original("_thread", "start_new_thread")
_sleep = get_original("time", "sleep")
_SimpleQueue = get_original("queue", "SimpleQueue")

MAX_LINES_WAITING = 2048
# Lines gather meanwhile, so that a busy worker seldom hands the interpreter to the writer.
_REST_SECONDS = 0.02
_RESTS_AT_EXIT = 25
# A pipe never mixes a write up to this size with another worker's.
_WHOLE_WRITE = getattr(select, "PIPE_BUF", 512)


class Output(io.RawIOBase):
    """Writes to a file at once, and to a pipe, socket or terminal from a thread."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._process: int | None = None
        self._lines: Any = None
        self._taken = self._written = 0
        atexit.register(self._finish)

    def writable(self) -> bool:
        return True

    def write(self, line: Any) -> int:
        """Gives 0 if the line is dropped."""
        try:
            if self._process != os.getpid():
                self._open()
            if self._lines is None:
                return os.write(self._descriptor, line)
        except OSError:
            return 0
        if self._lines.qsize() >= MAX_LINES_WAITING:
            return 0
        self._taken += 1
        self._lines.put(bytes(line))
        return len(line)

    def _open(self) -> None:
        """Threads do not survive a fork, so each process starts its own."""
        self._lines, self._taken, self._written = None, 0, 0
        if not stat.S_ISREG(os.fstat(self._descriptor).st_mode):
            self._lines = _SimpleQueue()
            _start_thread(self._write_for_ever, (self._lines,))
        self._process = os.getpid()

    def _write_for_ever(self, lines: Any) -> None:
        while True:
            gathered = [lines.get()]
            gathered += [lines.get() for _ in range(lines.qsize())]
            batch = b""
            for line in gathered:
                if len(batch) + len(line) > _WHOLE_WRITE:
                    self._write_all(batch)
                    batch = b""
                batch += line
            self._write_all(batch)
            self._written += len(gathered)
            _sleep(_REST_SECONDS)

    def _write_all(self, batch: bytes) -> None:
        while batch:
            try:
                batch = batch[os.write(self._descriptor, batch) :]
            except OSError:
                _sleep(_REST_SECONDS)

    def _finish(self) -> None:
        for _ in range(_RESTS_AT_EXIT):
            if self._process == os.getpid() and self._written < self._taken:
                _sleep(_REST_SECONDS)


_STDOUT = Output(1)


def to_stdout(line: bytes) -> None:
    """Raises `OSError` if the line is dropped."""
    # If it was closed at the start, its descriptor may be any other file's.
    if sys.__stdout__ is not None and not _STDOUT.write(line):
        raise BlockingIOError


def unblock_stderr() -> None:
    """gunicorn warns there of each malformed request."""
    if sys.__stderr__ is not None:
        sys.stderr = io.TextIOWrapper(Output(2), "utf-8", "backslashreplace", line_buffering=True)
