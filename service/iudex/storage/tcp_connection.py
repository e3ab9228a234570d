"""A plain connection to Redis whose time-outs the kernel keeps.

With a time-out of Python's, every send and every read is a poll and then the call itself. Each
gives up the interpreter, which on a busy worker costs more than Redis takes to answer.
"""

import socket
import struct
from typing import Any

import redis


class TcpConnection(redis.Connection):
    def __init__(self, *, socket_timeout: float, **settings: Any) -> None:
        super().__init__(socket_timeout=None, **settings)  # type: ignore[no-untyped-call]
        self._timeval = struct.pack("ll", *divmod(round(socket_timeout * 10**6), 10**6))

    def _connect(self) -> socket.socket:
        sock: socket.socket = super()._connect()  # type: ignore[no-untyped-call]
        for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
            sock.setsockopt(socket.SOL_SOCKET, option, self._timeval)
        return sock

    def read_response(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().read_response(*args, **kwargs)
        except redis.ConnectionError as error:
            if isinstance(error.__context__, BlockingIOError):
                raise redis.TimeoutError from None
            raise
