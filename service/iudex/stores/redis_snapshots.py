"""Snapshots in Redis, which every instance of the service can share."""

from typing import cast

from iudex.stores.redis import RedisClient
from iudex.stores.snapshots import PROBE


class RedisSnapshots:
    kind = "redis"

    def __init__(self, url: str, ttl: int, prefix: str, timeout: float) -> None:
        self._redis = RedisClient(url, timeout)
        self.location = self._redis.location
        self.ttl = ttl
        self._prefix = prefix

    def put(self, snapshot: str, state: bytes) -> None:
        self._redis.call(lambda client: client.set(self._prefix + snapshot, state, ex=self.ttl))

    def get(self, snapshot: str) -> bytes | None:
        state = self._redis.call(lambda client: client.getex(self._prefix + snapshot, ex=self.ttl))
        return cast(bytes | None, state)

    def check(self) -> None:
        self.put(PROBE, b"")
        self.get(PROBE)
