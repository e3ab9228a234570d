"""Matches in one SQLite file, which all the workers and instances on a machine share."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection as Sql

from iudex.matches import sqlite_file
from iudex.matches.sqlite_file import Connection, number
from iudex.matches.store import MINUTE, Found, Limits, News, Usage, Version, too_fast, too_many
from iudex.storage.errors import StoreUnavailable
from iudex.storage.off_loop import off_loop

# New matches leave this much of the disk to those under way.
_DISK_RESERVE = 32 * 2**20
_SWEPT_AT_ONCE = 20


class SqliteMatches:
    """Makes its folder and its file at the first match."""

    kind = "sqlite"

    def __init__(self, folder: Path, limits: Limits) -> None:
        self._path = folder.absolute() / sqlite_file.NAME
        self.location = str(self._path)
        self._limits = limits
        # Two, so that no read waits for a write to reach the disk.
        self._reader, self._writer = Connection(self._path), Connection(self._path)

    def create(self, first: Version, creator: bytes) -> None:
        def insert(sql: Sql) -> bool:
            sql.execute("BEGIN IMMEDIATE")
            _sweep(sql)
            if self._usage(sql).full:
                return False  # Not by raising, which would roll back the sweep.
            self._count_creation(sql, creator)
            _put(sql, first)
            return True

        while (created := self._writer.run(insert)) is None:
            with sqlite_file.explained():
                off_loop(lambda: sqlite_file.create(self._path))
        if not created:
            raise too_many()

    def append(self, version: Version) -> bool:
        def replace(sql: Sql) -> bool:
            sql.execute("BEGIN IMMEDIATE")
            latest = number(sql, "SELECT version FROM matches WHERE key = ?", version.key)
            if follows := latest == version.number - 1:
                _put(sql, version)
            return follows

        return bool(self._writer.run(replace))

    def read(self, key: bytes) -> Found | None:
        query = "SELECT CAST(match AS BLOB) FROM matches WHERE key = ? AND expires > ?"
        rows = self._reader.run(lambda sql: sql.execute(query, (key, _now())).fetchall())
        return Found(rows[0][0] or b"", _now()) if rows else None

    def log(self, key: bytes) -> list[bytes]:
        query = "SELECT CAST(entry AS BLOB) FROM log WHERE key = ? ORDER BY version"
        rows = self._reader.run(lambda sql: sql.execute(query, [key]).fetchall())
        return [entry or b"" for (entry,) in rows or ()]

    def news(self, cursor: str | None) -> News:
        def since(sql: Sql) -> News:
            latest = number(sql, "SELECT seq FROM sqlite_sequence")
            if cursor is None or int(cursor) > latest:
                return News(str(latest), None)
            rows = sql.execute("SELECT key, version FROM matches WHERE change > ?", [int(cursor)])
            return News(str(latest), dict(rows))

        return self._reader.run(since) or News("0", {})

    def remove(self, key: bytes) -> bool:
        def delete(sql: Sql) -> bool:
            sql.execute("BEGIN IMMEDIATE")
            return _delete(sql, key)

        return bool(self._writer.run(delete))

    def usage(self) -> Usage:
        def measure(sql: Sql) -> Usage:
            sql.execute("BEGIN IMMEDIATE")
            return self._usage(sql)

        if usage := self._writer.run(measure):
            return usage
        with sqlite_file.explained():
            sqlite_file.check_room(self._path.parent)
        return Usage(0, 0, full=False)

    def warnings(self) -> list[str]:
        return []

    def back_up(self, target: Path) -> None:
        """Writes the matches of one moment to a new file. Raises `OSError` if it cannot be made."""

        def copy(sql: Sql) -> bool:
            with closing(sqlite3.connect(target)) as backup:
                sql.backup(backup)
            return True

        target.touch(0o600, exist_ok=False)
        try:
            if not self._reader.run(copy):
                raise StoreUnavailable(f"There is no {self._path} yet.")
        except StoreUnavailable:
            target.unlink()
            raise

    def _usage(self, sql: Sql) -> Usage:
        matches = number(sql, "SELECT count(*) FROM matches WHERE expires > ?", _now())
        pages = number(sql, "PRAGMA page_count") - number(sql, "PRAGMA freelist_count")
        used = pages * number(sql, "PRAGMA page_size")
        full = (
            matches >= self._limits.matches
            or used >= self._limits.bytes
            or shutil.disk_usage(self._path.parent).free < _DISK_RESERVE
        )
        return Usage(matches, used, full)

    def _count_creation(self, sql: Sql, creator: bytes) -> None:
        if self._limits.creations_a_minute is None:
            return
        now = _now() // 1000
        sql.execute("DELETE FROM creators WHERE ? - since NOT BETWEEN 0 AND ?", (now, MINUTE - 1))
        sql.execute("INSERT OR IGNORE INTO creators VALUES (?, ?, 0)", (creator, now))
        [(since, created)] = sql.execute(
            "SELECT since, created FROM creators WHERE creator = ?", [creator]
        )
        if created >= self._limits.creations_a_minute:
            raise too_fast(self._limits, since + MINUTE - now)
        sql.execute("UPDATE creators SET created = created + 1 WHERE creator = ?", [creator])


def _put(sql: Sql, version: Version) -> None:
    sql.execute(
        "REPLACE INTO matches (key, version, expires, match) VALUES (?, ?, ?, ?)",
        (version.key, version.number, _now() + version.lifetime * 1000, version.match),
    )
    if version.entry:
        sql.execute(
            "INSERT INTO log VALUES (?, ?, ?)", (version.key, version.number, version.entry)
        )


def _sweep(sql: Sql) -> None:
    query = "SELECT key FROM matches WHERE expires <= ? LIMIT ?"
    for (key,) in sql.execute(query, (_now(), _SWEPT_AT_ONCE)).fetchall():
        _delete(sql, key)


def _delete(sql: Sql, key: bytes) -> bool:
    sql.execute("DELETE FROM log WHERE key = ?", [key])
    return sql.execute("DELETE FROM matches WHERE key = ?", [key]).rowcount > 0


def _now() -> int:
    return int(time.time() * 1000)
