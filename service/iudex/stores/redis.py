"""Opening Redis. No message quotes the URL or Redis's own words: either may hold a secret."""

import re
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

import redis
from redis.backoff import NoBackoff
from redis.commands.core import Script
from redis.retry import Retry

from iudex.stores.breaker import Breaker
from iudex.stores.errors import StoreUnavailable

Result = TypeVar("Result")

# Redis shakes hands in its one thread, so many new TLS connections at once would make it late.
_MAX_CONNECTIONS = 8
_WRONG_URL = (
    "The Redis URL must look like redis://user:password@host:6379/0, rediss://... or "
    "unix:///path/to/socket, with any of / ? # @ in the password percent-encoded."
)
_WRONG_OPTION = "The Redis URL has an option that redis-py does not take, or not with this scheme."
_DENIED = "Redis denies this user a command or the key prefix."
_REASONS: dict[type[Exception], str] = {
    redis.AuthenticationError: "Redis refuses the password.",
    redis.exceptions.NoPermissionError: _DENIED,
    redis.OutOfMemoryError: "Redis is full.",
    redis.ReadOnlyError: "Redis is a read-only replica.",
    redis.BusyLoadingError: "Redis is still loading its data.",
}


class RedisClient:
    """redis-py behind a breaker. It waits `timeout` seconds for each answer.

    After a lost connection or a fail-over it sends a command once more, so each must be safe to
    repeat. Raises `ValueError` for a wrong URL, and connects when it is first used.
    """

    def __init__(self, url: str, timeout: float) -> None:
        url = re.sub(r"^valkey", "redis", url)
        try:
            self.location = _location(url)
            self._client = redis.Redis.from_url(
                url,
                socket_timeout=timeout,
                socket_connect_timeout=timeout,
                # These errors close the connection, so that the next one finds the new primary.
                retry=Retry(NoBackoff(), 1, (redis.ConnectionError, redis.ReadOnlyError)),
                protocol=2,  # It needs no HELLO.
                legacy_responses=False,  # Replies then have one shape, whatever the protocol.
            )
        except ValueError:
            raise ValueError(_WRONG_URL) from None
        pool = self._client.connection_pool
        try:
            pool.connection_class(**pool.connection_kwargs)
        except (TypeError, ValueError, redis.RedisError):
            raise ValueError(_WRONG_OPTION) from None
        if pool.connection_kwargs.get("decode_responses"):
            raise ValueError("The Redis URL cannot have decode_responses: what is stored is bytes.")
        self._breaker = Breaker("Redis", _MAX_CONNECTIONS)

    def register_script(self, lua: str) -> Script:
        """Run it inside `call`."""
        return self._client.register_script(lua)

    def call(self, work: Callable[[redis.Redis], Result]) -> Result:
        """Raises `StoreUnavailable` for any error of Redis that `work` lets through."""
        with self._breaker.guard():
            try:
                return work(self._client)
            except redis.TimeoutError:
                # If the host has gone, each idle connection would time out in its turn.
                self._client.connection_pool.disconnect(inuse_connections=False)
                raise TimeoutError from None
            except redis.RedisError as error:
                raise StoreUnavailable(_reason(error)) from None


def _location(url: str) -> str:
    """Without the password. Raises `ValueError` where a piece of one could pass for the place."""
    parts = urlsplit(url)
    if parts.scheme == "unix" and parts.path and not parts.hostname and not parts.fragment:
        return f"unix://{parts.path}"
    if not parts.hostname or parts.fragment or not re.fullmatch(r"/?[0-9]*", parts.path):
        raise ValueError
    parts.hostname.encode("idna")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _reason(error: redis.RedisError) -> str:
    if reason := _REASONS.get(type(error)):
        return reason
    if isinstance(error, redis.ConnectionError):
        # The system's own words, such as a refused certificate, and none of Redis's.
        cause = getattr(error.__context__, "strerror", None)
        return f"Redis cannot be reached: {cause}." if cause else "Redis cannot be reached."
    # Redis 7.0 has no code for a command that is denied inside a script.
    return _DENIED if "user executing the script" in str(error) else "Redis refuses the command."
