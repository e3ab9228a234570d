"""Opening Redis. No message quotes the URL or Redis's own words: either may hold a secret."""

import re
import socket
import ssl
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeVar
from urllib.parse import urlsplit

import gevent
import redis
from redis.backoff import NoBackoff
from redis.commands.core import Script
from redis.retry import Retry

from iudex.stores.breaker import Breaker
from iudex.stores.errors import StoreUnavailable
from iudex.stores.off_loop import on_event_loop

Result = TypeVar("Result")

# Redis shakes hands in its one thread, so many new TLS connections at once would make it late.
_MAX_CONNECTIONS = 8
# The most answers that one call waits for: the name, TCP, TLS twice, AUTH, SELECT, the command.
_MAX_TRIPS = 7
_WRONG_URL = (
    "The Redis URL must look like redis://user:password@host:6379/0, rediss://... or "
    "unix:///path/to/socket, with any of / ? # @ in the password percent-encoded."
)
_WRONG_OPTION = "The Redis URL has an option that redis-py does not take, or not with this scheme."
_REASONS: dict[type[Exception], str] = {
    redis.AuthenticationError: "Redis refuses the password.",
    redis.exceptions.NoPermissionError: "Redis denies this user a command or the key prefix.",
    redis.OutOfMemoryError: "Redis is full.",
    redis.ReadOnlyError: "Redis is a read-only replica.",
    redis.BusyLoadingError: "Redis is still loading its data.",
    socket.gaierror: "Redis cannot be reached, because its name is not found.",
    FileNotFoundError: "Redis cannot be reached, because a file that its URL names is missing.",
    ssl.SSLError: "Redis cannot be reached over TLS; check the certificates that the URL names.",
    redis.ConnectionError: "Redis cannot be reached.",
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
        self._max_seconds = timeout * _MAX_TRIPS
        self._breaker = Breaker("Redis", _MAX_CONNECTIONS)

    def register_script(self, lua: str) -> Script:
        """Run it inside `call`."""
        return self._client.register_script(lua)

    def call(self, work: Callable[[redis.Redis], Result]) -> Result:
        """Raises `StoreUnavailable` for any error of Redis that `work` lets through."""
        # Looking up a name has no time-out of its own, and only gevent can give it one.
        deadline = gevent.Timeout(self._max_seconds, TimeoutError) if on_event_loop() else None
        with self._breaker.guard(), deadline or nullcontext():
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
    cause = error.__context__
    if isinstance(cause, ssl.SSLCertVerificationError):
        return f"Redis's certificate is refused: {cause.verify_message.rstrip('.')}."
    if "user executing the script" in str(error):  # Redis 7.0 has no code for it.
        return _REASONS[redis.exceptions.NoPermissionError]
    for kind, reason in _REASONS.items():
        if isinstance(error, kind) or isinstance(cause, kind):
            return reason
    return "Redis refuses the command; its own log may say why."
