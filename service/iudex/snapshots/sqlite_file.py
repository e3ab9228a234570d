"""One connection to the file of snapshots, and all of its SQL.

Each statement takes and releases its lock within one call into SQLite. A thread that waited for
Python's interpreter lock with the file locked would stall every other worker.

The file has a rollback journal. A write-ahead log is a little faster, but its size has no firm
bound, and its index is mapped into memory, where damage kills the process.
"""

import sqlite3
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from iudex.storage.breaker import SQLITE_TIMEOUT

PAGE = 4096
JOURNAL_ROOM = 48 * PAGE  # more than the largest write needs, which is an eviction
EVICTED_AT_ONCE = 8

# SQLite's own waits for a lock grow ever longer, and would starve whoever has waited most.
_LOCK_WAIT = 0.02

_SETUP = """
    PRAGMA page_size = {page};
    PRAGMA journal_mode = PERSIST;
    PRAGMA journal_size_limit = {journal};
    PRAGMA max_page_count = {pages};
    PRAGMA synchronous = OFF;
    PRAGMA secure_delete = OFF;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = 64;
    CREATE TABLE IF NOT EXISTS snapshots (
        id BLOB NOT NULL UNIQUE, used REAL NOT NULL, checksum INT NOT NULL, state BLOB NOT NULL
    );
    CREATE INDEX IF NOT EXISTS by_use ON snapshots (used);
    CREATE TEMP TABLE IF NOT EXISTS found (one INTEGER PRIMARY KEY, state, checksum, used, oldest);
    CREATE TEMP TRIGGER IF NOT EXISTS expire BEFORE INSERT ON main.snapshots BEGIN
        DELETE FROM snapshots WHERE rowid IN (
            SELECT rowid FROM snapshots WHERE used <= new.used - {lifetime} LIMIT 2
        );
    END;
"""
# A plain SELECT would keep its lock until Python had fetched the row.
_FIND = """
    REPLACE INTO found
    SELECT 1, CAST(state AS BLOB), checksum + 0, used + 0, (SELECT min(used) + 0 FROM snapshots)
    FROM snapshots WHERE id = ? AND used > ?
"""
# The time of a use: now, or just after the latest use if the clock has been set back since. A time
# that is a century ahead is damage.
_USED = """
    max(?1, coalesce((SELECT max(used) FROM snapshots WHERE used < ?1 + 3e9), 0) + 1e-5)
"""
_WRITE = f"REPLACE INTO snapshots VALUES (?2, {_USED}, ?3, ?4)"
_RENEW = f"UPDATE snapshots SET used = {_USED} WHERE id = ?2"
_EVICT = "DELETE FROM snapshots WHERE rowid IN (SELECT rowid FROM snapshots ORDER BY used LIMIT ?)"


class LostPages(sqlite3.DatabaseError):
    """The file is full and yet holds nothing, so its list of free pages is damaged."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Found(NamedTuple):
    state: bytes
    used: float
    oldest_use: float  # of any snapshot


class SqliteFile:
    """Its methods raise `sqlite3.Error`, `OSError`, or `TimeoutError` if the file stays locked."""

    def __init__(self, path: Path, most_bytes: int, lifetime: float) -> None:
        self._path = path
        self._pages = most_bytes // PAGE
        self._lifetime = lifetime
        self._sql = sqlite3.connect(
            path, timeout=_LOCK_WAIT, isolation_level=None, check_same_thread=False
        )
        self._inode = path.stat().st_ino

    def set_up(self) -> None:
        self._path.chmod(0o600)
        script = _SETUP.format(
            page=PAGE, journal=JOURNAL_ROOM, pages=self._pages, lifetime=self._lifetime
        )
        _when_unlocked(self._sql.executescript, script)

    def is_current(self) -> bool:
        """False once the file has been deleted, perhaps by a worker that found it damaged."""
        try:
            return self._path.stat().st_ino == self._inode
        except OSError:
            return False

    def discard(self) -> None:
        if self.is_current():
            with suppress(OSError):
                self._path.unlink()

    def close(self) -> None:
        self._sql.close()

    def write(self, key: bytes, state: bytes) -> None:
        """Adds a snapshot. At the cap, the least recently used ones make room."""
        row = time.time(), key, _checksum(key, state), state
        while True:
            try:
                self._change(_WRITE, *row)
                return
            except sqlite3.OperationalError as error:
                # A full disk gives the same code, and is no reason to lose snapshots.
                if code_of(error) != sqlite3.SQLITE_FULL or not self._is_at_cap(len(state)):
                    raise
            if not self._change(_EVICT, EVICTED_AT_ONCE):
                raise LostPages

    def read(self, key: bytes) -> Found | None:
        if not self._change(_FIND, key, time.time() - self._lifetime):
            return None
        [(_, state, checksum, used, oldest)] = self._sql.execute("SELECT * FROM found")
        # SQLite does not notice a changed digit, and the rules might not either.
        intact = state is not None and checksum == _checksum(key, state)
        return Found(state, used or 0, oldest or 0) if intact else None

    def renew(self, key: bytes) -> None:
        self._change(_RENEW, time.time(), key)

    def delete(self, key: bytes) -> None:
        self._change("DELETE FROM snapshots WHERE id = ?", key)

    def _is_at_cap(self, adding: int) -> bool:
        splits = 8  # pages that the table and its indexes may need besides
        return (self._path.stat().st_size + adding) // PAGE + splits >= self._pages

    def _change(self, statement: str, *values: object) -> int:
        return _when_unlocked(self._sql.execute, statement, values).rowcount


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _when_unlocked(run: Callable[..., sqlite3.Cursor], *arguments: object) -> sqlite3.Cursor:
    for _ in range(round(SQLITE_TIMEOUT / _LOCK_WAIT)):
        try:
            return run(*arguments)
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_BUSY:
                raise
    raise TimeoutError


def _checksum(key: bytes, state: bytes) -> int:
    return zlib.crc32(state, zlib.crc32(key))
