"""Making and opening the file of matches. Whatever is wrong with it, it is left as it is."""

import errno
import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from iudex.storage.errors import StoreUnavailable
from iudex.storage.folder import make_private

NAME = "matches.sqlite3"
LOCK_SECONDS = 2
_APPLICATION = int.from_bytes(b"Iudx")
_LAYOUT = 1

# A match's row is replaced at each change, and so gets a `change` above all earlier ones.
_CREATE = f"""
    PRAGMA application_id = {_APPLICATION};
    PRAGMA user_version = {_LAYOUT};
    BEGIN;
    CREATE TABLE matches (
        change INTEGER PRIMARY KEY AUTOINCREMENT,
        key BLOB NOT NULL UNIQUE,
        version INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        match BLOB NOT NULL
    );
    CREATE INDEX by_expiry ON matches (expires);
    CREATE TABLE log (
        key BLOB, version INTEGER, entry BLOB NOT NULL, PRIMARY KEY (key, version)
    ) WITHOUT ROWID;
    CREATE TABLE creators (
        creator BLOB PRIMARY KEY, since INTEGER NOT NULL, created INTEGER NOT NULL
    ) WITHOUT ROWID;
    COMMIT;
    PRAGMA journal_mode = WAL;
"""
_OPEN = """
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = 4194304;
    PRAGMA cache_size = 128;
"""
_DAMAGED = "The file of matches is damaged. It is left as it is, for the operator to restore."
_DISK_FULL = "The disk that holds the matches is full."
_LOCKED = "The file of matches stays locked."
_REASONS = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_ERROR: _DAMAGED,
    sqlite3.SQLITE_CONSTRAINT: _DAMAGED,
    sqlite3.SQLITE_FULL: _DISK_FULL,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_READONLY: "The file of matches is read-only.",
}
# SQLite's message about a garbled schema quotes it, and then is no UTF-8.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


def create(path: Path) -> None:
    """The file appears whole or not at all, so one that is empty is known to be damaged."""
    try:
        make_private(path.parent)
    except ValueError as error:
        raise StoreUnavailable("The folder for matches is not the service's own.") from error
    if Path(f"{path}-wal").exists() and not path.exists():
        raise StoreUnavailable("The file of matches is gone, but its write-ahead log is there.")
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix="new-") as draft:
        with closing(sqlite3.connect(draft.name, isolation_level=None)) as sql:
            sql.executescript(_CREATE)
        with suppress(FileExistsError):  # Another worker was quicker.
            os.link(draft.name, path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def identity(path: Path) -> int | None:
    """Tells the file from one that has taken its place. None if there is none yet."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if status.st_size == 0:  # SQLite would take it for new, and delete its write-ahead log.
        raise StoreUnavailable(_DAMAGED)
    return status.st_ino


def connect(path: Path) -> sqlite3.Connection:
    sql = sqlite3.connect(
        f"{path.as_uri()}?mode=rw",
        uri=True,
        timeout=LOCK_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    try:
        sql.executescript(_OPEN)
        if number(sql, "PRAGMA application_id") != _APPLICATION:
            raise StoreUnavailable(_DAMAGED)
        if number(sql, "PRAGMA user_version") > _LAYOUT:
            raise StoreUnavailable("The file of matches is from a later release.")
    except BaseException:
        sql.close()
        raise
    return sql


def number(sql: sqlite3.Connection, query: str, *values: object) -> int:
    """The answer to a query for one number, or 0 if it has none."""
    rows = sql.execute(query, values).fetchall()
    return int(rows[0][0] or 0) if rows else 0


def locked() -> StoreUnavailable:
    return StoreUnavailable(_LOCKED)


def failure(error: Exception) -> StoreUnavailable:
    if isinstance(error, UnicodeDecodeError):
        return StoreUnavailable(_DAMAGED)
    if isinstance(error, OSError):
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        reason = f"The folder for matches cannot be used: {error.strerror}."
        return StoreUnavailable(_DISK_FULL if full else reason)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return StoreUnavailable(_REASONS.get(code, "The file of matches cannot be read or written."))
