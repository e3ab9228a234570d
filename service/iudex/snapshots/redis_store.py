"""Snapshots in Redis, which every instance of the service can share."""

import threading
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any

import hiredis
import redis
from redis.connection import AbstractConnection

from iudex.snapshots.store import PROBE, as_key
from iudex.storage.breaker import PATIENCE, Breaker
from iudex.storage.errors import StoreUnavailable
from iudex.storage.pool import Pool
from iudex.storage.redis_url import read_url

# A name server that hangs cannot pile up more threads than this.
_MOST_DIALS = 128
_DIAL_WAITS = 30

# Redis's own messages can quote a key or a state, so they are never passed on.
_REASONS = (
    (redis.AuthenticationError, "Redis refuses the password."),
    (redis.exceptions.NoPermissionError, "Redis denies this user a command or the key prefix."),
    (redis.exceptions.OutOfMemoryError, "Redis is full."),
    (redis.ReadOnlyError, "Redis is a read-only replica."),
    (redis.BusyLoadingError, "Redis is still loading its data."),
    (redis.ConnectionError, "Redis cannot be reached."),
)


class RedisStore:
    """Uses redis-py's connections without its client, whose layers cost more than the trip."""

    kind = "redis"

    def __init__(self, url: str, ttl: int, prefix: str) -> None:
        self._address = read_url(url, PATIENCE)
        self.location = self._address.location
        self._ttl = ttl
        self._prefix = prefix
        self._pool = Pool[AbstractConnection](AbstractConnection.disconnect)
        self._breaker = Breaker()
        self._dials = threading.Semaphore(_MOST_DIALS)

    def put(self, snapshot: str, state: bytes) -> None:
        self._run(b"SET", as_key(self._prefix + snapshot), state, b"EX", self._ttl)

    def get(self, snapshot: str) -> bytes | None:
        state: bytes | None = self._run(b"GETEX", as_key(self._prefix + snapshot), b"EX", self._ttl)
        return state

    def check(self) -> None:
        self.put(PROBE, b"")
        self.get(PROBE)

    def _run(self, *command: Any) -> Any:
        return self._breaker.call(self._ask, hiredis.pack_command(command))

    def _ask(self, request: bytes) -> Any:
        started = time.monotonic()
        try:
            if idle := self._pool.take():
                # Redis may have restarted or failed over since. Both commands are safe to repeat.
                with suppress(redis.ConnectionError, redis.ReadOnlyError):
                    return self._exchange(idle, request)
            connection = self._dial()
            left = max(started + PATIENCE - time.monotonic(), PATIENCE / 2)
            return self._exchange(connection, request, timeout=left)
        except redis.TimeoutError:
            self._pool.clear()  # If the host has gone, each of them would time out in its turn.
            raise TimeoutError from None
        except redis.RedisError as error:
            reasons = (reason for kind, reason in _REASONS if isinstance(error, kind))
            raise StoreUnavailable(next(reasons, "Redis refuses the command.")) from None

    def _exchange(self, connection: Any, request: bytes, **reading: float) -> Any:
        try:
            connection.send_packed_command((request,), check_health=False)
            reply = connection.read_response(**reading)
        except redis.exceptions.OutOfMemoryError:
            self._pool.give(connection)
            raise
        except BaseException:
            connection.disconnect()  # Or the next request might read this one's reply.
            raise
        self._pool.give(connection)
        return reply

    def _dial(self) -> AbstractConnection:
        """Connects in a thread of its own, because looking up a name has no time-out."""
        if not self._dials.acquire(blocking=False):
            raise TimeoutError
        dialled = Future[AbstractConnection]()
        threading.Thread(target=self._connect, args=(dialled,), daemon=True).start()
        # Many short waits stretch, as the dialling does, while bots keep the interpreter busy.
        for _ in range(_DIAL_WAITS):
            if wait([dialled], PATIENCE / _DIAL_WAITS).done:
                return dialled.result()
        dialled.add_done_callback(self._keep_for_later)
        raise TimeoutError

    def _connect(self, dialled: Future[AbstractConnection]) -> None:
        try:
            connection = self._address.new_connection()
            connection.connect()  # type: ignore[no-untyped-call]
            dialled.set_result(connection)
        except Exception as error:
            dialled.set_exception(error)
        finally:
            self._dials.release()

    def _keep_for_later(self, dialled: Future[AbstractConnection]) -> None:
        if not dialled.exception():
            self._pool.give(dialled.result())
