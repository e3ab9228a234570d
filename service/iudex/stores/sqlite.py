"""Opening a SQLite file that all the workers and instances on a machine share."""

import errno
import fcntl
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from iudex.stores.breaker import Breaker
from iudex.stores.errors import StoreUnavailable
from iudex.stores.folder import make_private
from iudex.stores.off_loop import off_loop

Result = TypeVar("Result")
Sql = sqlite3.Connection

# What SQLite makes of a file that is garbled, cut short, or some other program's.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_READONLY,
)


class DamagedFile(StoreUnavailable):
    """The file is left as it is. Its owner decides whether it can be deleted."""


@dataclass(frozen=True)
class Layout:
    # What the file holds, as a message calls it.
    contents: str
    # Makes the tables of a new file.
    schema: str
    # Prepares each connection, and may refuse or migrate the file.
    set_up: Callable[[Sql], None]
    # To wait for a lock that some other program holds.
    lock_seconds: float


class SqliteFile:
    """One connection for one caller at a time. It follows the file if that is replaced."""

    def __init__(self, path: Path, layout: Layout) -> None:
        self.path = path
        self._layout = layout
        self._breaker = Breaker(f"The file of {layout.contents}", places=1)
        self._sql: Sql | None = None
        self._inode = 0

    def read(self, work: Callable[[Sql], Result]) -> Result:
        """For a file in WAL mode, where a read waits for nobody and costs less than a thread."""
        with self._breaker.guard(), self._explained():
            if not self._is_open():
                off_loop(lambda: self._locked(lambda sql: None))
            assert self._sql
            with self._sql:
                return work(self._sql)

    def write(self, work: Callable[[Sql], Result]) -> Result:
        """In one transaction, off the event loop. The first call makes the file."""

        def transaction(sql: Sql) -> Result:
            with sql:
                sql.execute("BEGIN IMMEDIATE")
                return work(sql)

        with self._breaker.guard(), self._explained():
            return off_loop(lambda: self._locked(transaction))

    def exists(self) -> bool:
        """Raises where that cannot be known, as in another user's folder."""
        with self._explained(), suppress(FileNotFoundError, NotADirectoryError):
            return bool(self.path.lstat())
        return False

    def check_folder_can_be_made(self) -> None:
        """Raises what would stop the first write, and makes nothing."""
        with self._explained():
            nearest = next(folder for folder in self.path.parents if folder.exists())
            if nearest == self.path.parent:
                self._check_folder()
            elif not (nearest.is_dir() and os.access(nearest, os.W_OK)):
                raise StoreUnavailable(f"The folder for {self._layout.contents} cannot be made.")

    def close(self) -> None:
        """Call it before a fork, which no connection survives."""
        if self._sql:
            self._sql.close()
        self._sql = None

    def delete(self) -> None:
        """Other processes notice, and go on with the next file."""
        with self._breaker.guard(), self._explained():
            self.close()
            for suffix in ("-wal", "-shm", "-journal", ""):
                Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turns what goes wrong with the file into `StoreUnavailable`, with its cause."""
        contents = self._layout.contents
        try:
            yield
        except TimeoutError:
            raise
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise TimeoutError from None
            self.close()
            # SQLite's message about a garbled schema quotes it, and then is no UTF-8.
            if code in _DAMAGE or isinstance(error, UnicodeDecodeError):
                raise DamagedFile(f"The file of {contents} is damaged or read-only.") from None
            if code == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
                raise StoreUnavailable(f"The disk that holds the {contents} is full.") from None
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreUnavailable(f"The file of {contents} cannot be used: {cause}.") from None

    def _is_open(self) -> bool:
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return False
        if status.st_size == 0:  # SQLite would take it for new, and delete its write-ahead log.
            raise DamagedFile(f"The file of {self._layout.contents} is damaged.")
        return self._sql is not None and status.st_ino == self._inode

    def _locked(self, work: Callable[[Sql], Result]) -> Result:
        """Holds one lock around every write and the checkpoint that it may bring.

        SQLite before 3.51.3 can corrupt a file if a checkpoint meets another process's write:
        the "WAL-reset bug" of https://sqlite.org/wal.html.
        """
        if not (is_open := self._is_open()):
            self.close()
            self._check_folder()
        with open(self.path.with_suffix(".lock"), "ab", buffering=0, opener=_privately) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not is_open:
                self._open()
            assert self._sql
            return work(self._sql)

    def _open(self) -> None:
        if not self.exists():
            self._create()
        self._inode = self.path.stat().st_ino
        sql = sqlite3.connect(
            f"{self.path.as_uri()}?mode=rw",
            uri=True,
            timeout=self._layout.lock_seconds,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            self._layout.set_up(sql)
        except BaseException:
            sql.close()
            raise
        self._sql = sql

    def _create(self) -> None:
        """The file appears whole or not at all, so one that is empty is known to be damaged."""
        if Path(f"{self.path}-wal").exists():
            contents = self._layout.contents
            raise DamagedFile(f"The file of {contents} is gone, but its write-ahead log is there.")
        draft = self.path.with_suffix(".new")
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with closing(sqlite3.connect(draft, isolation_level=None)) as sql:
            sql.executescript(f"BEGIN; {self._layout.schema} COMMIT;")
        draft.rename(self.path)

    def _check_folder(self) -> None:
        try:
            make_private(self.path.parent)
        except (ValueError, NotADirectoryError, PermissionError):
            raise StoreUnavailable(
                f"The folder for {self._layout.contents} must be writable by the service's user, "
                "and by no other."
            ) from None


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def scalar(sql: Sql, query: str, *values: object) -> int:
    """The answer to a query for one number, or 0 if it has none."""
    rows = sql.execute(query, values).fetchall()
    return int(rows[0][0] or 0) if rows else 0


def used_bytes(sql: Sql) -> int:
    pages = scalar(sql, "PRAGMA page_count") - scalar(sql, "PRAGMA freelist_count")
    return pages * scalar(sql, "PRAGMA page_size")
