"""Matches in Redis, which instances on several machines can share. See redis_store.lua."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib.resources import files
from itertools import chain
from typing import Any, cast

import redis
from redis.commands.core import Script

from iudex.environment import WrongSetting
from iudex.matches import upgrade
from iudex.matches.limits import CREATOR_BYTES, STAGES, Limits, Usage, too_many
from iudex.matches.store import Found, News, StoredMatch, Version
from iudex.stores.errors import StoreUnavailable
from iudex.stores.redis import RedisClient

_LUA = files(__package__).joinpath("redis_store.lua").read_text()
# What the script keeps of the stream of changes. Whoever falls further behind may have missed any.
_MAX_CHANGES = 10_000
_NEWS_SECONDS = 1
_RETRY_SECONDS = 2


class RedisMatches:
    kind = "redis"
    clock: Callable[[], int] | None = None

    def __init__(self, url: str, limits: Limits, prefix: str, timeout: float) -> None:
        self._redis = RedisClient(url, timeout)
        self._listener = RedisClient(url, timeout + _NEWS_SECONDS)
        self.location = self._redis.location
        self.limits = limits
        self._prefix = prefix
        # Past `maxmemory`, Redis refuses the script that adds matches, and those under way go on.
        self._reading, self._changing, self._adding = (
            self._redis.register_script(f"#!lua flags={flags}\n{_LUA}")
            for flags in ("no-writes", "allow-oom", "")
        )

    def prepare(self) -> list[str]:
        try:
            info = self._info()
            version = str(info.get("redis_version", "7"))
            if int(version.partition(".")[0]) < 7:
                raise WrongSetting("IUDEX_MATCHES", f"It needs Redis 7.0 or later, not {version}.")
            usage, syncing = self.usage(), self._redis.call(_appendfsync)
        except StoreUnavailable as error:
            threading.Thread(target=self._migrate_when_reachable, daemon=True).start()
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
        warnings = [f"The Redis for matches {risk}." for risk, found in risks.items() if found]
        return warnings + usage.warnings()

    def create(self, first: Version, creator: bytes) -> bool:
        key, limits, address = first.key.hex(), self.limits, creator[:CREATOR_BYTES].hex()
        usage, room, held = self._measure(address)
        if refusal := limits.refusal(usage, room, *held):
            if self.read([first.key])[0]:
                return False
            raise refusal
        most = limits.matches, limits.creations_a_minute or ""
        outcome = self._run(
            self._adding, "create", key, first.match, first.stage, address, *most, *first.entries
        )
        if outcome == b"full":
            raise too_many()
        if isinstance(outcome, int):
            raise limits.too_fast(outcome)
        return bool(outcome == b"created")

    def append(self, version: Version) -> bool:
        key, number, match, stage, entries, replace_log = version
        arguments = key.hex(), number, match, stage, int(replace_log), *entries
        return bool(self._run(self._changing, "append", *arguments))

    def read(self, keys: Sequence[bytes]) -> list[Found | None]:
        now, *rows = self._run(self._reading, "read", *(key.hex() for key in keys))
        return [self._found(key, row, now) for key, row in zip(keys, rows, strict=True)]

    def log(self, key: bytes, start: int = 0, stop: int | None = None) -> list[bytes]:
        if stop is not None and stop <= start:
            return []
        name, last = f"{self._prefix}match:{key.hex()}:log", -1 if stop is None else stop - 1
        entries: Any = self._redis.call(lambda client: client.lrange(name, start, last))
        return list(entries)

    def news(self, cursor: str | None) -> News:
        stream = f"{self._prefix}matches:changes"
        if cursor is None:
            last: Any = self._listener.call(lambda client: client.xrevrange(stream, count=1))
            return News(last[0][0].decode() if last else "0", None)
        reply: Any = self._listener.call(
            lambda client: client.xread({stream: cursor}, block=_NEWS_SECONDS * 1000)
        )
        if not reply:
            return News(cursor, {})
        [changes] = reply.values()
        pairs = (pair for _, fields in changes for pair in fields.items())
        versions = {bytes.fromhex(key.decode()): int(number) for key, number in pairs}
        return News(changes[-1][0].decode(), versions if len(changes) < _MAX_CHANGES else None)

    def usage(self) -> Usage:
        return self._measure("")[0]

    def remove(self, key: bytes) -> bool:
        return bool(self._run(self._changing, "remove", key.hex()))

    def prune(self, age: int, dry_run: bool = False) -> int:
        self._migrate_all()
        if dry_run:
            return sum(self._run(self._reading, "count_old", stage, age) for stage in STAGES)
        removed = 0
        for stage in STAGES:
            while batch := self._run(self._changing, "remove_old", stage, age):
                removed += batch
        return removed

    def dump(self) -> Iterator[StoredMatch]:
        self._migrate_all()
        keys = [b""]
        while keys := self._run(self._reading, "keys_after", keys[-1]):
            for name in keys:
                _, (match, number, stage, changed_at), log = self._run(self._reading, "dump", name)
                if match is not None:
                    key = bytes.fromhex(name.decode())
                    yield StoredMatch(key, int(number), match, stage.decode(), int(changed_at), log)

    def restore(self, matches: Sequence[StoredMatch]) -> int:
        return sum(
            self._run(self._adding, "restore", key.hex(), number, match, stage, changed_at, *log)
            for key, number, match, stage, changed_at, log in matches
        )

    def _run(self, script: Script, function: str, *values: Any) -> Any:
        arguments = [self._prefix, function, self.clock() if self.clock else "", *values]
        return self._redis.call(lambda client: script(args=arguments))

    def _found(self, key: bytes, row: list[Any], now: int) -> Found | None:
        match, number, stage, changed_at = row
        if match is None or number is None:
            return None
        if stage is None:  # 1.1.0 stored it, and no start has reached it since.
            self._migrate(key)
            return self.read([key])[0]
        expires_at = self.limits.expires_at(stage.decode(), int(changed_at))
        if expires_at is not None and expires_at <= now:
            return None
        return Found(match, int(number), now, int(changed_at), expires_at)

    def _measure(self, creator: str) -> tuple[Usage, float, list[int]]:
        """The usage after a sweep, the room in bytes, and the creator's matches."""
        lifetimes = chain.from_iterable(self.limits.lifetimes.items())
        old, matches, *held = self._run(self._changing, "sweep_and_count", creator, *lifetimes)
        if old:
            self._migrate_all()
            return self._measure(creator)
        memory = self._info("memory")
        room = memory.get("maxmemory") or memory.get("total_system_memory") or math.inf
        return self.limits.usage(matches, memory.get("used_memory", 0), room), room, held

    def _migrate_when_reachable(self) -> None:
        """Redis may start after the service, and would go on expiring what 1.1.0 stored."""
        while True:
            time.sleep(_RETRY_SECONDS)
            with suppress(StoreUnavailable):
                return self._migrate_all()

    def _migrate_all(self) -> None:
        old = f"{self._prefix}matches:expiry"
        while keys := self._redis.call(lambda client: client.zrange(old, 0, 100)):
            for key in keys:
                self._migrate(cast(bytes, key))

    def _migrate(self, key: bytes) -> None:
        now, (match, number, *_), log = self._run(self._reading, "dump", key.hex())
        stage, changed_at = upgrade.stage_and_time(key, match or b"", now)
        upgraded = (match and upgrade.compact(key, match, log)) or ""
        arguments = key, key.hex(), number or "", stage, changed_at, upgraded
        self._run(self._changing, "migrate", *arguments)

    def _info(self, *sections: str) -> dict[str, Any]:
        def ask(client: redis.Redis) -> Any:
            with suppress(redis.ResponseError):  # A restricted user may not ask.
                return client.info(*sections)

        return dict(self._redis.call(ask) or {})


def _appendfsync(client: redis.Redis) -> Any:
    with suppress(redis.ResponseError):  # Hosted ones often withhold CONFIG.
        settings: Any = client.config_get("appendfsync")
        return settings.get("appendfsync")
