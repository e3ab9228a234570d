"""The tables of the file of matches, and their migration from 1.1.0."""

import time
from functools import partial

from iudex.matches import upgrade
from iudex.stores.errors import StoreUnavailable
from iudex.stores.sqlite import DamagedFile, Layout, Sql, scalar

APPLICATION_ID = int.from_bytes(b"Iudx")
_VERSION = 2

_TABLES = (
    # A match's row is replaced at each change, and so gets a `change` above all earlier ones.
    """CREATE TABLE matches (
        change INTEGER PRIMARY KEY AUTOINCREMENT,
        key BLOB NOT NULL UNIQUE,
        version INTEGER NOT NULL,
        stage TEXT NOT NULL,
        changed_at INTEGER NOT NULL,
        creator BLOB NOT NULL,
        match BLOB NOT NULL
    )""",
    "CREATE INDEX by_age ON matches (stage, changed_at)",
    """CREATE TABLE log (
        key BLOB, position INTEGER, entry BLOB NOT NULL, PRIMARY KEY (key, position)
    ) WITHOUT ROWID""",
    # Counting rows would cost more with each match. The creator '*' stands for all.
    """CREATE TABLE counts (
        creator BLOB, finished INTEGER, matches INTEGER NOT NULL, PRIMARY KEY (creator, finished)
    ) WITHOUT ROWID""",
    # The matches that are still in the format of 1.1.0.
    "CREATE TABLE to_upgrade (key BLOB PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB)",
    f"PRAGMA user_version = {_VERSION}",
)
_NEW_FILE = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    # What each address has created in its current minute.
    """CREATE TABLE creators (
        creator BLOB PRIMARY KEY, since INTEGER NOT NULL, created INTEGER NOT NULL
    ) WITHOUT ROWID""",
    *_TABLES,
)
_FROM_VERSION_1 = (
    "ALTER TABLE matches RENAME TO old_matches",
    "ALTER TABLE log RENAME TO old_log",
    *_TABLES,
    """INSERT INTO matches
        SELECT change, key, version, stage_of(key, match), changed_at_of(key, match), x'', match
        FROM (SELECT change, key, version, CAST(match AS BLOB) AS match FROM old_matches)""",
    """INSERT INTO log
        SELECT key, row_number() OVER (PARTITION BY key ORDER BY version) - 1, entry
        FROM old_log""",
    "INSERT INTO counts SELECT '*', stage = 'finished', count(*) FROM matches GROUP BY 2",
    "INSERT INTO to_upgrade SELECT key FROM matches",
    "DROP TABLE old_matches",
    "DROP TABLE old_log",
)
_EACH_CONNECTION = """
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = 4194304;
    PRAGMA cache_size = 128;
"""


def _set_up(sql: Sql) -> None:
    sql.executescript(_EACH_CONNECTION)
    if scalar(sql, "PRAGMA application_id") != APPLICATION_ID:
        raise DamagedFile("The file of matches is damaged, or another program's.")
    version = scalar(sql, "PRAGMA user_version")
    if version > _VERSION:
        raise StoreUnavailable("The file of matches is from a later release.")
    sql.execute("PRAGMA journal_mode = WAL").fetchall()
    if version < _VERSION:
        _migrate(sql)


def _migrate(sql: Sql) -> None:
    """All or nothing, while other processes wait for the lock."""
    now = int(time.time() * 1000)
    describe = partial(upgrade.stage_and_time, now=now)
    sql.create_function("stage_of", 2, lambda key, match: describe(key, match)[0])
    sql.create_function("changed_at_of", 2, lambda key, match: describe(key, match)[1])
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        for statement in _FROM_VERSION_1:
            sql.execute(statement)


LAYOUT = Layout("matches", ";".join(_NEW_FILE) + ";", _set_up, lock_seconds=2)
