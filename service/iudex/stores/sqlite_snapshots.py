"""Snapshots in one SQLite file, which all the workers on a machine share."""

import math
import os
import sqlite3
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from iudex.stores.errors import StoreUnavailable
from iudex.stores.snapshots import PROBE
from iudex.stores.sqlite import DamagedFile, Layout, Result, Sql, SqliteFile, used_bytes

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
_DELETE_OLDEST = """
    DELETE FROM snapshots
    WHERE rowid IN (SELECT rowid FROM snapshots WHERE used <= ? ORDER BY used LIMIT 2)
"""
_FIND = "SELECT CAST(state AS BLOB), checksum FROM snapshots WHERE id = ? AND used > ?"


class SqliteSnapshots:
    kind = "sqlite"

    def __init__(self, folder: Path, ttl: int, cap_bytes: int) -> None:
        self._path = folder.absolute() / FILE_NAME
        self.location = str(self._path)
        self.ttl = ttl
        self._cap = cap_bytes
        layout = Layout("snapshots", _SCHEMA, self._set_up, lock_seconds=0.3)
        self._file = SqliteFile(self._path, layout)

    def put(self, snapshot: str, state: bytes) -> None:
        def insert(sql: Sql) -> None:
            key, now = snapshot.encode(), time.time()
            sql.execute(_DELETE_OLDEST, [now - self.ttl])
            while used_bytes(sql) + len(state) > self._cap - _HEADROOM:
                if not sql.execute(_DELETE_OLDEST, [math.inf]).rowcount:
                    raise DamagedFile("The file of snapshots is damaged.")
            row = key, now, _checksum(key, state), state
            sql.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)

        self._write(insert)

    def get(self, snapshot: str) -> bytes | None:
        def use(sql: Sql) -> bytes | None:
            key, now = snapshot.encode(), time.time()
            rows = sql.execute(_FIND, (key, now - self.ttl)).fetchall()
            state, checksum = rows[0] if rows else (None, None)
            # SQLite does not notice a changed digit, and the rules might not either.
            if state is None or checksum != _checksum(key, state):
                return None
            with suppress(sqlite3.OperationalError):  # A full disk is no reason to withhold it.
                sql.execute("UPDATE snapshots SET used = ? WHERE id = ?", (now, key))
                sql.commit()
            return bytes(state)

        return self._write(use)

    def check(self) -> None:
        self.put(PROBE, os.urandom(_PROBE_BYTES))
        self.get(PROBE)

    def _set_up(self, sql: Sql) -> None:
        if self._path.stat().st_size > self._cap:
            raise DamagedFile("The file of snapshots is larger than its cap.")
        sql.executescript(_EACH_CONNECTION)

    def _write(self, work: Callable[[Sql], Result]) -> Result:
        try:
            return self._file.write(work)
        except DamagedFile as error:
            self._file.delete()
            raise StoreUnavailable(f"{str(error)[:-1]}, and starts again empty.") from None


def _checksum(key: bytes, state: bytes) -> int:
    return zlib.crc32(state, zlib.crc32(key))
