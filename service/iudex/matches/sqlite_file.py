"""Making and opening the file of matches. Whatever is wrong with it, it is left as it is."""

import errno
import os
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from iudex.storage.errors import StoreUnavailable
from iudex.storage.folder import make_private
from iudex.storage.off_loop import off_loop

Result = TypeVar("Result")

NAME = "matches.sqlite3"
LOCK_SECONDS = 2
_MAX_WAIT_SECONDS = 20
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
_TOO_SLOW = "The file of matches does not answer in time."
_DISK_FULL = "The disk that holds the matches is full."
_REASONS = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_ERROR: _DAMAGED,
    sqlite3.SQLITE_CONSTRAINT: _DAMAGED,
    sqlite3.SQLITE_FULL: _DISK_FULL,
    sqlite3.SQLITE_BUSY: "The file of matches stays locked.",
    sqlite3.SQLITE_READONLY: "The file of matches is read-only.",
}


def create(path: Path) -> None:
    """The file appears whole or not at all, so one that is empty is known to be damaged."""
    _check_folder(path.parent)
    if path.is_symlink() and not path.exists():
        raise StoreUnavailable("The file of matches is a link to a file that is not there.")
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


def check_room(folder: Path) -> None:
    """Raises what would stop `create`, and makes nothing."""
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if nearest == folder:
        _check_folder(folder)
    elif not os.access(nearest, os.W_OK):
        raise StoreUnavailable("The folder for matches cannot be made; set IUDEX_MATCHES.")


class Connection:
    """Serves one caller at a time, off the event loop. It opens the file when there is one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._turn = threading.Lock()
        self._failed = False
        self._sql: sqlite3.Connection | None = None
        self._inode: int | None = None

    def run(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """What `work` gives, or None if there is no file."""
        queued = time.monotonic()
        if not self._turn.acquire(timeout=_MAX_WAIT_SECONDS):
            raise StoreUnavailable(_TOO_SLOW)
        try:
            # A crowd is worth waiting for, but not a locked file that each would try in turn.
            if self._failed and time.monotonic() - queued > 2 * LOCK_SECONDS:
                raise StoreUnavailable(_TOO_SLOW)
            return off_loop(lambda: self._run(work))
        finally:
            self._turn.release()

    def _run(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        self._failed = False
        try:
            with explained():
                # An operator may have put a backup in its place.
                if (inode := _inode(self._path)) != self._inode:
                    self._close()
                if inode is None:
                    return None
                if self._sql is None:
                    self._sql, self._inode = _connect(self._path), inode
                with self._sql:  # Commits what `work` has begun, or rolls it back.
                    return work(self._sql)
        except StoreUnavailable:
            self._failed = True
            self._close()
            raise

    def _close(self) -> None:
        if self._sql:
            self._sql.close()
        self._sql = self._inode = None


def _inode(path: Path) -> int | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if status.st_size == 0:  # SQLite would take it for new, and delete its write-ahead log.
        raise StoreUnavailable(_DAMAGED)
    return status.st_ino


def _check_folder(folder: Path) -> None:
    try:
        make_private(folder)
    except ValueError:
        raise StoreUnavailable(
            "The folder for matches must be writable by the service's user, and by no other."
        ) from None


def _connect(path: Path) -> sqlite3.Connection:
    _check_folder(path.parent)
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


@contextmanager
def explained() -> Iterator[None]:
    """Turns what goes wrong with the file into `StoreUnavailable`, with its cause."""
    try:
        yield
    except UnicodeDecodeError:  # SQLite's message about a garbled schema quotes it.
        raise StoreUnavailable(_DAMAGED) from None
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        reason = f"The folder for matches cannot be used: {error.strerror}."
        raise StoreUnavailable(_DISK_FULL if full else reason) from None
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        reason = _REASONS.get(code, "The file of matches cannot be read or written.")
        raise StoreUnavailable(reason) from None
