"""Matches in Redis, which instances on several machines can share."""

from contextlib import suppress
from typing import Any

import redis

from iudex.matches import redis_scripts as scripts
from iudex.matches.store import MINUTE, Found, Limits, News, Usage, Version, too_fast, too_many
from iudex.storage.errors import StoreUnavailable
from iudex.storage.redis_client import GuardedRedis

# What the stream of changes holds. A process that falls further behind wakes all who wait.
_MAX_CHANGES = 10_000


class RedisMatches:
    kind = "redis"

    def __init__(self, url: str, limits: Limits, prefix: str, timeout: float) -> None:
        self._redis = GuardedRedis("The store of matches", url, timeout)
        self.location = self._redis.location
        self._limits = limits
        self._prefix = prefix
        # Each key has a colon after the prefix, so that no snapshot id can name it.
        self._index, self._changes = f"{prefix}matches:expiry", f"{prefix}matches:changes"

    def create(self, first: Version, creator: bytes) -> None:
        keys = [*self._keys(first.key), f"{self._prefix}matches:creator:{creator.hex()}"]
        limits = self._limits.matches, self._limits.creations_a_minute or "", MINUTE
        arguments = [first.key, first.match, first.lifetime, *limits]

        def insert(client: redis.Redis) -> Any:
            try:
                return scripts.run(client, scripts.CREATE, keys, arguments)
            except redis.exceptions.OutOfMemoryError:
                return scripts.FULL

        if (retry_seconds := self._redis.call(insert)) == scripts.FULL:
            raise too_many()
        if retry_seconds:
            raise too_fast(self._limits, retry_seconds)

    def append(self, version: Version) -> bool:
        key, number, match, entry, lifetime = version
        arguments = [key, number, match, entry or b"", lifetime, _MAX_CHANGES]
        return bool(self._run(scripts.APPEND, self._keys(key), arguments))

    def read(self, key: bytes) -> Found | None:
        match, time = self._run(scripts.READ, self._keys(key)[:1], [])
        return None if match is None else Found(match, time)

    def log(self, key: bytes) -> list[bytes]:
        entries: Any = self._redis.call(lambda client: client.lrange(self._keys(key)[1], 0, -1))
        return list(entries)

    def news(self, cursor: str | None) -> News:
        def since(client: redis.Redis) -> Any:
            # From the change at the cursor itself, whose absence shows that others may be lost.
            return client.xrange(self._changes, cursor) if cursor else None

        changes = self._redis.call(since)
        if cursor == "0" and not changes:
            return News(cursor, {})
        if not changes or changes[0][0].decode() != cursor:
            last: Any = self._redis.call(lambda client: client.xrevrange(self._changes, count=1))
            return News(last[0][0].decode() if last else "0", None)
        versions = {key: int(number) for _, pair in changes[1:] for key, number in pair.items()}
        return News(changes[-1][0].decode(), versions)

    def remove(self, key: bytes) -> bool:
        return bool(self._run(scripts.REMOVE, self._keys(key), [key]))

    def usage(self) -> Usage:
        matches = self._run(scripts.COUNT, [self._index], [])
        memory = self._info("memory")
        used, most = memory.get("used_memory", 0), memory.get("maxmemory", 0)
        return Usage(matches, used, full=matches >= self._limits.matches or 0 < most <= used)

    def warnings(self) -> list[str]:
        try:
            info = self._info("memory") | self._info("persistence")
            syncing = self._redis.call(_syncing)
        except StoreUnavailable as error:
            return [f"The Redis for matches could not be checked: {error}"]
        risks = {
            "may evict them; set maxmemory-policy noeviction": (
                info.get("maxmemory_policy", "noeviction") != "noeviction"
            ),
            "does not persist them; set appendonly yes": info.get("aof_enabled") == 0,
            "may lose the last moves in a crash; set appendfsync always": (
                info.get("aof_enabled") == 1 and syncing not in (None, "always")
            ),
        }
        return [f"The Redis for matches {risk}." for risk, found in risks.items() if found]

    def _keys(self, key: bytes) -> list[str]:
        match = f"{self._prefix}match:{key.hex()}"
        return [match, f"{match}:log", self._index, self._changes]

    def _run(self, script: str, keys: list[str], arguments: list[Any]) -> Any:
        return self._redis.call(lambda client: scripts.run(client, script, keys, arguments))

    def _info(self, section: str) -> dict[str, Any]:
        def ask(client: redis.Redis) -> Any:
            with suppress(redis.ResponseError):  # A restricted user may not ask.
                return client.info(section)

        return dict(self._redis.call(ask) or {})


def _syncing(client: redis.Redis) -> str | None:
    with suppress(redis.ResponseError):  # Hosted ones often withhold CONFIG.
        settings: Any = client.config_get("appendfsync")
        return str(settings["appendfsync"]) if settings else None
    return None
