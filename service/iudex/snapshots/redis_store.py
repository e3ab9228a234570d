"""Snapshots in Redis, which every instance of the service can share."""

from typing import cast

from iudex.snapshots.store import PROBE, as_key
from iudex.storage.breaker import REDIS_TIMEOUT
from iudex.storage.redis_client import GuardedRedis


class RedisStore:
    kind = "redis"

    def __init__(self, url: str, ttl: int, prefix: str, timeout: float = REDIS_TIMEOUT) -> None:
        # Both commands are safe to repeat, so a restart or a fail-over costs no request.
        self._redis = GuardedRedis("The snapshot store", url, timeout)
        self.location = self._redis.location
        self._ttl = ttl
        self._prefix = prefix

    def put(self, snapshot: str, state: bytes) -> None:
        key = as_key(self._prefix + snapshot)
        self._redis.call(lambda redis: redis.set(key, state, ex=self._ttl))

    def get(self, snapshot: str) -> bytes | None:
        key = as_key(self._prefix + snapshot)
        return cast(bytes | None, self._redis.call(lambda redis: redis.getex(key, ex=self._ttl)))

    def check(self) -> None:
        self.put(PROBE, b"")
        self.get(PROBE)
