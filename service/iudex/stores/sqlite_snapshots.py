"""Snapshots in one SQLite file, which all the workers on a machine share."""

import os
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from iudex.stores.errors import StoreUnavailable
from iudex.stores.snapshots import PROBE
from iudex.stores.sqlite import DamagedFile, Layout, Sql, SqliteFile, used_bytes

FILE_NAME = "snapshots.sqlite3"
_SCHEMA = """
    CREATE TABLE snapshots (
        id BLOB NOT NULL UNIQUE, used REAL NOT NULL, checksum INT NOT NULL, state BLOB NOT NULL
    );
    CREATE INDEX by_use ON snapshots (used);
"""
# A cache need not survive a power cut. It has a rollback journal, since a write-ahead log has no
# firm size, and its index is mapped into memory, where damage kills the process.
_EACH_CONNECTION = """
    PRAGMA journal_mode = PERSIST;
    PRAGMA journal_size_limit = 131072;
    PRAGMA synchronous = OFF;
    PRAGMA secure_delete = OFF;
    PRAGMA cache_size = 64;
"""
# Of the cap, for the journal and for pages that a table or an index may need.
_HEADROOM = 48 * 4096
_PROBE_BYTES = 8192  # as large as a state
_OLDEST = "SELECT rowid FROM snapshots WHERE used <= ? ORDER BY used LIMIT 2"


class SqliteSnapshots:
    kind = "sqlite"

    def __init__(self, folder: Path, ttl: int, cap_bytes: int) -> None:
        self._path = folder.absolute() / FILE_NAME
        self.location = str(self._path)
        self.ttl = ttl
        # A use this soon after the last one need not be written down; the lifetime allows for it.
        self._grace = min(60, ttl / 100)
        self._cap = cap_bytes
        layout = Layout("snapshots", _SCHEMA, self._set_up, lock_seconds=0.7)
        self._file = SqliteFile(self._path, layout)

    def put(self, snapshot: str, state: bytes) -> None:
        def insert(sql: Sql) -> None:
            delete = f"DELETE FROM snapshots WHERE rowid IN ({_OLDEST})"
            sql.execute(delete, [self._expired()])
            while used_bytes(sql) + len(state) > self._cap - _HEADROOM:
                if not sql.execute(delete, [float("inf")]).rowcount:
                    # Full and yet empty, so it has lost its list of free pages.
                    raise DamagedFile("The file of snapshots is damaged.")
            key = snapshot.encode()
            row = key, _time_of_use(sql), _checksum(key, state), state
            sql.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)

        with self._deleted_if_damaged():
            self._file.write(insert)

    def get(self, snapshot: str) -> bytes | None:
        key = snapshot.encode()
        query = """
            SELECT CAST(state AS BLOB), checksum, used + 0, (SELECT min(used) + 0 FROM snapshots)
            FROM snapshots WHERE id = ? AND used > ?
        """
        with self._deleted_if_damaged():
            rows = self._file.write(
                lambda sql: sql.execute(query, (key, self._expired())).fetchall()
            )
        # SQLite does not notice a changed digit, and the rules might not either.
        if not rows or rows[0][1] != _checksum(key, rows[0][0] or b""):
            return None
        state, _, used, oldest_use = rows[0]
        # Renewing costs a write, which is saved for a snapshot that is among the newest anyway.
        now = time.time()
        if not 0 <= now - used <= min(self._grace, (now - oldest_use) / 10):
            renew = "UPDATE snapshots SET used = ? WHERE id = ?"
            with suppress(StoreUnavailable):  # A full disk is no reason to withhold it.
                self._file.write(lambda sql: sql.execute(renew, (_time_of_use(sql), key)).rowcount)
        return bytes(state)

    def check(self) -> None:
        self.put(PROBE, os.urandom(_PROBE_BYTES))
        self.get(PROBE)

    def _expired(self) -> float:
        return time.time() - self.ttl - self._grace

    def _set_up(self, sql: Sql) -> None:
        if self._path.stat().st_size > self._cap:
            raise DamagedFile("The file of snapshots is larger than its cap.")
        sql.executescript(_EACH_CONNECTION)

    @contextmanager
    def _deleted_if_damaged(self) -> Iterator[None]:
        try:
            yield
        except DamagedFile as error:
            self._file.delete()
            raise StoreUnavailable(f"{str(error)[:-1]}, and starts again empty.") from None


def _time_of_use(sql: Sql) -> float:
    """Now, or just after the latest use if the clock has been set back. A century on is damage."""
    now = time.time()
    [(latest,)] = sql.execute("SELECT max(used) FROM snapshots WHERE used < ?", [now + 3e9])
    return float(max(now, (latest or 0) + 1e-5))


def _checksum(key: bytes, state: bytes) -> int:
    return zlib.crc32(state, zlib.crc32(key))
