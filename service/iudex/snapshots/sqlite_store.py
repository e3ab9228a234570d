"""Snapshots in one SQLite file, which all the workers on a machine share.

Every write is a single statement, so no lock on the file is held while Python code runs.
"""

import errno
import sqlite3
import time
import zlib
from pathlib import Path
from typing import Any, TypeVar

from iudex.snapshots.folder import default_folder, make_private
from iudex.snapshots.patience import PATIENCE
from iudex.snapshots.pool import Pool
from iudex.snapshots.store import PROBE, StoreUnavailable

__all__ = ["SqliteStore", "default_folder"]

Result = TypeVar("Result")

PAGE = 4096
_SCHEMA = """
    PRAGMA synchronous = OFF;
    PRAGMA journal_mode = PERSIST;
    CREATE TABLE IF NOT EXISTS snapshots (
        id TEXT NOT NULL UNIQUE, expires REAL NOT NULL, checksum INT NOT NULL, state BLOB NOT NULL
    );
    CREATE INDEX IF NOT EXISTS by_expiry ON snapshots (expires);
"""


class SqliteStore:
    kind = "sqlite"

    def __init__(self, folder: Path, ttl: int, cap_bytes: int) -> None:
        try:
            make_private(folder)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise ValueError(f"The folder {folder} cannot be made: {error.strerror}.") from None
        self._path = folder.absolute() / "snapshots.sqlite3"
        self.location = str(self._path)
        self._ttl = ttl
        self._pages = cap_bytes // PAGE
        self._pool = Pool[sqlite3.Connection]()

    def put(self, snapshot: str, state: bytes) -> None:
        self._run(
            "REPLACE INTO snapshots VALUES (?, ?, ?, ?)",
            snapshot,
            time.time() + self._ttl,
            zlib.crc32(state),
            state,
        )

    def get(self, snapshot: str) -> bytes | None:
        now = time.time()
        rows = self._run("SELECT state FROM snapshots WHERE id = ? AND expires > ?", snapshot, now)
        if not rows:
            return None
        self._run("UPDATE snapshots SET expires = ? WHERE id = ?", now + self._ttl, snapshot)
        return bytes(rows[0][0])

    def check(self) -> None:
        self.put(PROBE, b"")

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            connection = self._pool.take()
            if not connection:
                connection = sqlite3.connect(
                    self._path, PATIENCE, isolation_level=None, check_same_thread=False
                )
                connection.executescript(_SCHEMA)
            rows = connection.execute(statement, values).fetchall()
        except sqlite3.Error:
            raise StoreUnavailable("The snapshot file cannot be used.") from None
        self._pool.give(connection)
        return rows
