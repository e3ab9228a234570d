"""The variables for Redis and for the cache of snapshots."""

import errno
from collections.abc import Mapping
from pathlib import Path

from iudex.environment import WrongSetting, normalized, number, seconds
from iudex.stores.folder import default_folder, make_private
from iudex.stores.redis_snapshots import RedisSnapshots
from iudex.stores.snapshots import SnapshotStore
from iudex.stores.sqlite_snapshots import SqliteSnapshots

NAMES = (
    "IUDEX_REDIS_URL",
    "IUDEX_REDIS_PREFIX",
    "IUDEX_REDIS_TIMEOUT",
    "IUDEX_SNAPSHOT_TTL",
    "IUDEX_CACHE_DIR",
    "IUDEX_CACHE_MB",
)
_DAY = 24 * 60 * 60


def snapshot_store(environment: Mapping[str, str]) -> SnapshotStore:
    given = normalized(environment)
    ttl = number(given, "IUDEX_SNAPSHOT_TTL", _DAY, 3650 * _DAY)
    cap = number(given, "IUDEX_CACHE_MB", 256, 2**20) * 2**20
    prefix, timeout = redis_settings(environment)
    url = given.get("IUDEX_REDIS_URL")
    try:
        if url is None:
            return SqliteSnapshots(_folder(given.get("IUDEX_CACHE_DIR")), ttl, cap)
        return RedisSnapshots(url, ttl, prefix, timeout)
    except (ValueError, RuntimeError) as error:  # the second for the ~ of an unknown user
        raise WrongSetting("IUDEX_REDIS_URL" if url else "IUDEX_CACHE_DIR", str(error)) from None


def redis_settings(environment: Mapping[str, str]) -> tuple[str, float]:
    """The prefix and the time-out, which hold for every Redis."""
    # With any quotes, since the keys that are stored have them too.
    prefix = environment.get("IUDEX_REDIS_PREFIX", "").strip() or "iudex:"
    return prefix, seconds(normalized(environment), "IUDEX_REDIS_TIMEOUT", 0.5, 30)


def _folder(given: str | None) -> Path:
    folder = Path(given).expanduser() if given else default_folder()
    try:
        make_private(folder)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):  # The referee works without a disk.
            raise ValueError(f"The folder {folder} cannot be made: {error.strerror}.") from None
    return folder
