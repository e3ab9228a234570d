"""A stock `redis.Redis` that gives up in time, and the reasons why it fails."""

import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from iudex.storage.breaker import REDIS_TIMEOUT, Breaker
from iudex.storage.errors import StoreUnavailable
from iudex.storage.off_loop import on_event_loop
from iudex.storage.pool import Pool
from iudex.storage.redis_url import read_url

Result = TypeVar("Result")

# Redis shakes hands in its one thread, so many new TLS connections at once would make it late.
_MAX_CONNECTIONS = 8
# The most answers that one call waits for: the name, TCP, TLS twice, AUTH, SELECT, the command.
_MAX_TRIPS = 7
# Redis's own messages can quote a key or a state, so they are never passed on.
_REASONS = (
    (redis.AuthenticationError, "Redis refuses the password."),
    (redis.exceptions.NoPermissionError, "Redis denies this user a command or the key prefix."),
    (redis.exceptions.OutOfMemoryError, "Redis is full."),
    (redis.ReadOnlyError, "Redis is a read-only replica."),
    (redis.BusyLoadingError, "Redis is still loading its data."),
    (redis.TimeoutError, "Redis does not answer in time."),
    (socket.gaierror, "Redis cannot be reached, because its name is not found."),
    (
        ssl.SSLError,
        "Redis cannot be reached over TLS; it may want a client certificate.",
    ),
    (redis.ConnectionError, "Redis cannot be reached."),
)
# By OpenSSL's codes for a failed verification.
_CERTIFICATE_FAULTS = {
    9: "is not valid yet",
    10: "has expired",
    62: "is for another name",
    64: "is for another name",
}
_UNTRUSTED = "is not trusted (ssl_ca_certs can name its authority)"


def open_redis(url: str, timeout: float = REDIS_TIMEOUT) -> redis.Redis:
    """A client that connects when it is first used. Raises `ValueError` for a wrong URL.

    It waits `timeout` seconds for each answer. After a lost connection or a fail-over, but never a
    time-out, it sends a command once more, so each must be safe to repeat.
    """
    settings = read_url(url).settings
    # CLIENT SETINFO costs a round trip, but TLS needs one: until a reply has been read, the pool
    # takes the session tickets of TLS 1.3 for stray data, and gives the connection up.
    if settings.get("connection_class") is not redis.SSLConnection:
        settings["driver_info"] = None
    pool = redis.ConnectionPool(
        **settings,
        socket_timeout=timeout,
        socket_connect_timeout=timeout,
        # These errors also close the connection, so that the next one finds the new primary.
        retry=Retry(NoBackoff(), 1, (redis.ConnectionError, redis.ReadOnlyError)),
        protocol=2,  # It needs no HELLO.
    )
    return redis.Redis.from_pool(pool)


def unavailable(error: redis.RedisError) -> StoreUnavailable:
    """Names the cause. Raise it `from None`."""
    causes = list(_causes(error))
    for cause in causes:
        if isinstance(cause, ssl.SSLCertVerificationError):
            fault = _CERTIFICATE_FAULTS.get(cause.verify_code, _UNTRUSTED)
            return StoreUnavailable(f"Redis's certificate {fault}.")
    reasons = (why for kind, why in _REASONS if any(isinstance(each, kind) for each in causes))
    return StoreUnavailable(next(reasons, "Redis refuses the command."))


class GuardedRedis:
    """A client behind a breaker. `store` is what a message calls it."""

    def __init__(self, store: str, url: str, timeout: float) -> None:
        self.location = read_url(url).location
        self._client = open_redis(url, timeout)
        # Each keeps its connection, since redis-py's pool costs more than the command.
        self._idle = Pool(redis.Redis.close)
        self._longest_call = timeout * _MAX_TRIPS
        self._breaker = Breaker(store, _MAX_CONNECTIONS)

    def call(self, work: Callable[[redis.Redis], Result]) -> Result:
        """Raises `StoreUnavailable` for any error of Redis that `work` lets through."""
        return self._breaker.call(self._call, work)

    def _call(self, work: Callable[[redis.Redis], Result]) -> Result:
        try:
            with _deadline(self._longest_call):
                return self._on_a_connection(work)
        except redis.TimeoutError:
            # If the host has gone, each idle connection would time out in its turn.
            self._idle.clear()
            self._client.connection_pool.disconnect(inuse_connections=False)
            raise TimeoutError from None
        except redis.RedisError as error:
            raise unavailable(error) from None

    def _on_a_connection(self, work: Callable[[redis.Redis], Result]) -> Result:
        client = self._idle.take() or self._client.client()  # type: ignore[no-untyped-call]
        try:
            result = work(client)
        except BaseException:
            client.close()
            raise
        self._idle.give(client)
        return result


def _deadline(seconds: float) -> AbstractContextManager[Any]:
    """Looking up a name has no time-out, and only on an event loop can it be left waiting."""
    if not on_event_loop():
        return nullcontext()
    import gevent

    deadline: AbstractContextManager[Any] = gevent.Timeout(seconds, redis.TimeoutError)
    return deadline


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
