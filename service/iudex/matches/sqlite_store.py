"""Matches in one SQLite file, which all the workers and instances on a machine share."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from iudex.matches import upgrade
from iudex.matches.errors import TooManyMatches
from iudex.matches.limits import CREATOR_BYTES, STAGES, Limits, Stage, Usage
from iudex.matches.sqlite_schema import LAYOUT
from iudex.matches.store import Found, News, StoredMatch, Version
from iudex.stores.errors import StoreUnavailable
from iudex.stores.sqlite import Sql, SqliteFile, scalar, used_bytes

FILE_NAME = "matches.sqlite3"
# New matches leave this much of the disk to those under way.
_DISK_RESERVE = 32 * 2**20
# More than any move writes, so that a disk with no room for one fails the probe too.
_PROBE_BYTES = 2**16
# Matches removed in one transaction, which holds up every move.
_BATCH = 20
_POLL_SECONDS, _POLLS = 0.02, 50
_LOG = """
    SELECT CAST(entry AS BLOB) FROM log WHERE key = ? AND position >= ? ORDER BY position LIMIT ?
"""
_OLD = "FROM matches WHERE stage = ? AND changed_at <= ?"


class SqliteMatches:
    """Makes its folder and its file at the first match."""

    kind = "sqlite"
    clock: Callable[[], int] | None = None

    def __init__(self, folder: Path, limits: Limits, contents: str = "matches") -> None:
        self._path = folder.absolute() / FILE_NAME
        self.location = str(self._path)
        self.limits = limits
        layout = replace(LAYOUT, contents=contents)
        # Two, so that no read waits for a write to reach the disk.
        self._reader, self._writer = SqliteFile(self._path, layout), SqliteFile(self._path, layout)

    def prepare(self) -> list[str]:
        try:
            for (key,) in self._select("SELECT key FROM to_upgrade"):
                self._upgrade(key)
            return self.usage().warnings()
        except StoreUnavailable as error:
            return [f"The store of matches could not be checked: {error}"]
        finally:
            self.close()

    def close(self) -> None:
        self._reader.close()
        self._writer.close()

    def create(self, first: Version, creator: bytes) -> bool:
        creator = creator[:CREATOR_BYTES]

        def insert(sql: Sql) -> bool | TooManyMatches:
            self._sweep(sql)
            if _header(sql, first.key):
                return False
            room = self._room(sql)
            held = _count(sql, creator, finished=True), _count(sql, creator, finished=False)
            if refusal := self.limits.refusal(self._usage(sql), room, *held):
                return refusal  # Not by raising, which would roll back the sweep.
            self._count_creation(sql, creator)
            _put(sql, first, self._now(), creator)
            _tally(sql, creator, first.stage, 1)
            return True

        if isinstance(outcome := self._writer.write(insert), TooManyMatches):
            raise outcome
        return outcome

    def append(self, version: Version) -> bool:
        def follow(sql: Sql) -> bool:
            header = _header(sql, version.key)
            if header is None or header[0] != version.number - 1:
                return False
            _, stage, creator = header
            _put(sql, version, self._now(), creator)
            if stage != version.stage:
                _tally(sql, creator, stage, -1)
                _tally(sql, creator, version.stage, 1)
            return True

        return self._reader.exists() and self._writer.write(follow)

    def read(self, keys: Sequence[bytes]) -> list[Found | None]:
        rows = self._select(
            "SELECT key, version, stage, changed_at, CAST(match AS BLOB) FROM matches "
            f"WHERE key IN ({','.join('?' * len(keys))})",
            *keys,
        )
        now, found = self._now(), {}
        for key, number, stage, changed_at, match in rows:
            expires_at = self.limits.expires_at(stage, changed_at)
            if expires_at is None or expires_at > now:
                found[key] = Found(match, number, now, changed_at, expires_at)
        return [found.get(key) for key in keys]

    def log(self, key: bytes, start: int = 0, stop: int | None = None) -> list[bytes]:
        rows = self._select(_LOG, key, start, -1 if stop is None else max(stop - start, 0))
        return [entry for (entry,) in rows]

    def news(self, cursor: str | None) -> News:
        for _ in range(_POLLS):
            rows = self._select("SELECT seq FROM sqlite_sequence")
            latest = rows[0][0] if rows else 0
            if cursor is None or int(cursor) > latest:
                return News(str(latest), None)
            if int(cursor) < latest:
                query = "SELECT key, version FROM matches WHERE change > ?"
                return News(str(latest), dict(self._select(query, int(cursor))))
            time.sleep(_POLL_SECONDS)
        return News(str(latest), {})

    def usage(self) -> Usage:
        def probe(sql: Sql) -> Usage:
            self._sweep(sql)
            sql.execute("REPLACE INTO probe VALUES (1, randomblob(?))", [_PROBE_BYTES])
            return self._usage(sql)

        if self._reader.exists():
            return self._writer.write(probe)
        self._writer.check_folder_can_be_made()
        return Usage(0, 0, 0)

    def remove(self, key: bytes) -> bool:
        return self._reader.exists() and self._writer.write(lambda sql: _delete(sql, key))

    def prune(self, age: int, dry_run: bool = False) -> int:
        until, removed = self._now() - age, 0
        for stage in STAGES if self._reader.exists() else ():
            if dry_run:
                removed += self._select(f"SELECT count(*) {_OLD}", stage, until)[0][0]
                continue
            while batch := self._writer.write(partial(_delete_old, stage=stage, until=until)):
                removed += batch
                time.sleep(0.002)  # The service's turn at the lock.
        return removed

    def dump(self) -> Iterator[StoredMatch]:
        if not self._reader.exists():
            raise StoreUnavailable(f"There is no {self._path} yet.")
        for (key,) in self._select("SELECT key FROM matches"):
            if stored := self._reader.read(partial(_whole, key=key)):
                yield stored

    def restore(self, matches: Sequence[StoredMatch]) -> int:
        def restore_one(sql: Sql, stored: StoredMatch) -> bool:
            key, number, match, stage, changed_at, log = stored
            if (header := _header(sql, key)) and header[0] >= number:
                return False
            _delete(sql, key)
            _put(sql, Version(key, number, match, stage, log), changed_at, b"")
            _tally(sql, b"", stage, 1)
            return True

        return self._writer.write(lambda sql: sum(restore_one(sql, each) for each in matches))

    def _upgrade(self, key: bytes) -> None:
        """The replay is done outside the lock, so that other instances go on meanwhile."""
        old = self._reader.read(partial(_whole, key=key))
        match = upgrade.compact(key, old.match, list(old.log)) if old else None

        def rewrite(sql: Sql) -> None:
            sql.execute("DELETE FROM to_upgrade WHERE key = ?", [key])
            update = "UPDATE matches SET match = ? WHERE key = ? AND version = ?"
            if old and match and sql.execute(update, (match, key, old.number)).rowcount:
                sql.execute("DELETE FROM log WHERE key = ?", [key])

        self._writer.write(rewrite)

    def _now(self) -> int:
        return self.clock() if self.clock else int(time.time() * 1000)

    def _select(self, query: str, *values: object) -> list[Any]:
        if not self._reader.exists():
            return []
        return self._reader.read(lambda sql: sql.execute(query, values).fetchall())

    def _sweep(self, sql: Sql) -> None:
        for stage, lifetime in self.limits.lifetimes.items():
            _delete_old(sql, stage, self._now() - lifetime)

    def _room(self, sql: Sql) -> int:
        size = scalar(sql, "PRAGMA page_count") * scalar(sql, "PRAGMA page_size")
        free = shutil.disk_usage(self._path.parent).free - _DISK_RESERVE
        return min(self.limits.bytes, size + free)

    def _usage(self, sql: Sql) -> Usage:
        matches = scalar(sql, "SELECT sum(matches) FROM counts WHERE creator = '*'")
        return self.limits.usage(matches, used_bytes(sql), self._room(sql))

    def _count_creation(self, sql: Sql, creator: bytes) -> None:
        if self.limits.creations_a_minute is None:
            return
        now = self._now() // 1000
        sql.execute("DELETE FROM creators WHERE ? - since NOT BETWEEN 0 AND 59", [now])
        sql.execute("INSERT OR IGNORE INTO creators VALUES (?, ?, 0)", (creator, now))
        [(since, created)] = sql.execute(
            "SELECT since, created FROM creators WHERE creator = ?", [creator]
        )
        if created >= self.limits.creations_a_minute:
            raise self.limits.too_fast(since + 60 - now)
        sql.execute("UPDATE creators SET created = created + 1 WHERE creator = ?", [creator])


def _header(sql: Sql, key: bytes) -> tuple[int, Stage, bytes] | None:
    rows = sql.execute("SELECT version, stage, creator FROM matches WHERE key = ?", [key])
    return next(iter(rows.fetchall()), None)


def _whole(sql: Sql, key: bytes) -> StoredMatch | None:
    sql.execute("BEGIN")
    log = [entry for (entry,) in sql.execute(_LOG, (key, 0, -1))]
    query = "SELECT version, CAST(match AS BLOB), stage, changed_at FROM matches WHERE key = ?"
    rows = sql.execute(query, [key]).fetchall()
    return StoredMatch._make((key, *rows[0], log)) if rows else None


def _put(sql: Sql, version: Version, changed_at: int, creator: bytes) -> None:
    key, number, match, stage, entries, replace_log = version
    row = key, number, stage, changed_at, creator, match
    sql.execute("REPLACE INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
    if replace_log:
        sql.execute("DELETE FROM log WHERE key = ?", [key])
    end = scalar(sql, "SELECT max(position) + 1 FROM log WHERE key = ?", key)
    rows = [(key, position, entry) for position, entry in enumerate(entries, end)]
    sql.executemany("INSERT INTO log VALUES (?, ?, ?)", rows)


def _delete(sql: Sql, key: bytes) -> bool:
    if (header := _header(sql, key)) is None:
        return False
    _, stage, creator = header
    sql.execute("DELETE FROM matches WHERE key = ?", [key])
    sql.execute("DELETE FROM log WHERE key = ?", [key])
    _tally(sql, creator, stage, -1)
    return True


def _delete_old(sql: Sql, stage: Stage, until: int) -> int:
    keys = sql.execute(f"SELECT key {_OLD} LIMIT {_BATCH}", (stage, until)).fetchall()
    return sum(_delete(sql, key) for (key,) in keys)


def _tally(sql: Sql, creator: bytes, stage: Stage, change: int) -> None:
    for whose in ("*", creator) if creator else ("*",):
        sql.execute(
            "INSERT INTO counts VALUES (?, ?, ?) "
            "ON CONFLICT (creator, finished) DO UPDATE SET matches = matches + excluded.matches",
            (whose, stage == "finished", change),
        )
        sql.execute("DELETE FROM counts WHERE creator = ? AND matches = 0", [whose])


def _count(sql: Sql, creator: bytes, finished: bool) -> int:
    query = "SELECT matches FROM counts WHERE creator = ? AND finished = ?"
    return scalar(sql, query, creator, finished)
