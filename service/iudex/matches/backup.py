"""Backups of either store. A backup is itself a SQLite store of matches, as it was in 1.1.0."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from iudex.matches import codec, upgrade
from iudex.matches.limits import Limits
from iudex.matches.sqlite_schema import APPLICATION_ID
from iudex.matches.sqlite_store import FILE_NAME, SqliteMatches
from iudex.matches.store import MatchStore, StoredMatch
from iudex.stores.errors import StoreUnavailable

# Matches in one transaction, which holds up the moves of a running service.
_BATCH = 50


class BadBackup(Exception):
    pass


@contextmanager
def written(store: MatchStore, folder: Path | None) -> Iterator[tuple[Path, int]]:
    """A whole backup in a temporary file below `folder`, and the number of its matches."""
    with TemporaryDirectory(prefix="iudex-backup-", dir=folder) as temporary:
        backup = SqliteMatches(Path(temporary), Limits(), "copied matches")
        with closing(backup):
            backup.restore([])  # Makes the file, even for an empty store.
            matches, _ = _copy(store.dump(), backup)
        file = Path(temporary, FILE_NAME)
        if Path(f"{file}-wal").exists():  # Closing has failed to fold it into the file.
            raise OSError(errno.ENOSPC, "The disk is full")
        yield file, matches


def restore(source: BinaryIO, store: MatchStore, skip_damaged: bool) -> tuple[int, int]:
    """Counts its whole matches, and those of them that were stored. Raises `BadBackup`."""
    with TemporaryDirectory(prefix="iudex-restore-") as temporary:
        # A copy, since opening a backup of 1.1.0 migrates it.
        file = Path(temporary, FILE_NAME)
        with file.open("wb") as copy:
            shutil.copyfileobj(source, copy)
        # Where a store's own files were copied, its latest changes are in the second.
        if (log := Path(f"{getattr(source, 'name', '')}-wal")).is_file():
            shutil.copyfile(log, f"{file}-wal")
        _check(file)
        with closing(SqliteMatches(Path(temporary), Limits(), "copied matches")) as backup:
            damaged = sum(not _is_intact(match) for match in backup.dump())
            if damaged and not skip_damaged:
                raise BadBackup(
                    f"It has damaged matches: {damaged}. --skip-damaged restores the others."
                )
            return _copy(map(_in_todays_format, filter(_is_intact, backup.dump())), store)


def _copy(matches: Iterator[StoredMatch], target: MatchStore) -> tuple[int, int]:
    found = stored = 0
    while batch := list(islice(matches, _BATCH)):
        found += len(batch)
        stored += target.restore(batch)
    return found, stored


def _is_intact(stored: StoredMatch) -> bool:
    try:
        for value in (stored.match, *stored.log):
            codec.checked_json(stored.key, value)
    except StoreUnavailable:
        return False
    return True


def _in_todays_format(stored: StoredMatch) -> StoredMatch:
    match = upgrade.compact(stored.key, stored.match, list(stored.log))
    return stored._replace(match=match, log=()) if match else stored


def _check(file: Path) -> None:
    with file.open("rb") as content:
        header = content.read(100)
    if not header:
        raise BadBackup("It is empty.")
    if header.startswith(b"REDIS"):
        raise BadBackup(
            "It is a dump of Redis. Start a Redis from it as dump.rdb, and take a backup of that."
        )
    if header.startswith(b"\x1f\x8b"):
        raise BadBackup("It is compressed; unpack it with gunzip.")
    if not header.startswith(b"SQLite format 3") or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise BadBackup("It is no backup of matches.")
    try:
        with closing(sqlite3.connect(file)) as sql:
            [(page_size,)] = sql.execute("PRAGMA page_size")
            is_whole = sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        is_whole = False
    # SQLite reads the missing end of a last page as zeros.
    if not is_whole or file.stat().st_size % page_size:
        raise BadBackup("It is cut short or damaged.")
