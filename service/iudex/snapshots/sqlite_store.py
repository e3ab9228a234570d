"""Snapshots in one SQLite file, which all the workers on a machine share."""

import errno
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from iudex.snapshots.sqlite_file import JOURNAL_ROOM, SqliteFile, code_of
from iudex.snapshots.store import PROBE, as_key
from iudex.storage.breaker import Breaker
from iudex.storage.errors import StoreUnavailable
from iudex.storage.folder import make_private
from iudex.storage.off_loop import off_loop
from iudex.storage.pool import Pool

Result = TypeVar("Result")

_DISK_FULL = (errno.ENOSPC, errno.EDQUOT)
_PROBE_BYTES = 8192  # as large as a state
# What SQLite makes of a file that is garbled, cut short, or some other program's.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CONSTRAINT,
)


class SqliteStore:
    kind = "sqlite"

    def __init__(self, folder: Path, ttl: int, cap_bytes: int) -> None:
        try:
            make_private(folder)
        except OSError as error:
            if error.errno not in _DISK_FULL:
                raise ValueError(f"The folder {folder} cannot be made: {error.strerror}.") from None
        self._path = folder.absolute() / "snapshots.sqlite3"
        self.location = str(self._path)
        # A use this soon after the last one need not be written down; the lifetime allows for it.
        self._grace = min(60, ttl / 100)
        self._lifetime = ttl + self._grace
        self._most_bytes = max(cap_bytes - JOURNAL_ROOM, JOURNAL_ROOM)
        self._pool = Pool(SqliteFile.close)
        self._breaker = Breaker("The snapshot store", places=1)

    def put(self, snapshot: str, state: bytes) -> None:
        self._run(lambda file: file.write(as_key(snapshot), state))

    def get(self, snapshot: str) -> bytes | None:
        return self._run(lambda file: self._use(file, as_key(snapshot)))

    def check(self) -> None:
        self.put(PROBE, bytes(_PROBE_BYTES))
        self.get(PROBE)
        # Left in place, it would keep room for the next probe on a disk that has none for states.
        self._run(lambda file: file.delete(as_key(PROBE)))

    def _use(self, file: SqliteFile, key: bytes) -> bytes | None:
        found = file.read(key)
        if not found:
            return None
        # Renewing costs a write, which is saved for a snapshot that is among the newest anyway.
        now = time.time()
        if not 0 <= now - found.used <= min(self._grace, (now - found.oldest_use) / 10):
            # A full disk, or a busy file, is no reason to withhold what has been read.
            with suppress(sqlite3.OperationalError, TimeoutError):
                file.renew(key)
        return found.state

    def _run(self, work: Callable[[SqliteFile], Result]) -> Result:
        return self._breaker.call(off_loop, lambda: self._with_file(work))

    def _with_file(self, work: Callable[[SqliteFile], Result]) -> Result:
        file = self._idle_file()
        try:
            if not file:
                file = self._open()
                file.set_up()
            result = work(file)
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            if file:
                if _is_damage(error):
                    file.discard()
                    self._pool.clear()
                file.close()
            if isinstance(error, TimeoutError):
                raise
            raise StoreUnavailable(_reason(error)) from None
        self._pool.give(file)
        return result

    def _idle_file(self) -> SqliteFile | None:
        file = self._pool.take()
        if file and not file.is_current():
            file.close()
            self._pool.clear()  # The disk frees a deleted file only once nobody has it open.
            return None
        return file

    def _open(self) -> SqliteFile:
        try:
            make_private(self._path.parent)  # It may have been cleaned away.
        except ValueError:
            raise StoreUnavailable("The snapshot folder is no longer the service's own.") from None
        with suppress(FileNotFoundError):
            if self._path.stat().st_size > self._most_bytes:  # The cap has been lowered.
                self._path.unlink()
        return SqliteFile(self._path, self._most_bytes, self._lifetime)


def _is_damage(error: Exception) -> bool:
    # SQLite's message about a garbled schema quotes it, and then is no UTF-8.
    return isinstance(error, UnicodeDecodeError) or code_of(error) in _DAMAGE


def _reason(error: Exception) -> str:
    if _is_damage(error):
        return "The snapshot file was damaged, and starts again empty."
    if code_of(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", None) in _DISK_FULL:
        return "The disk that holds the snapshots is full."
    return "The snapshot file cannot be read or written."
