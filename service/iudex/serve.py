"""`iudex serve`: gunicorn's stock gevent worker, with our settings and hooks."""

import errno
import os
import resource
import signal
import socket
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import gevent
from flask import Flask
from gunicorn.app.base import BaseApplication
from prometheus_client.multiprocess import mark_process_dead

from iudex.api import long_polls
from iudex.api.app import create_app
from iudex.api.request_log import configure_logging
from iudex.settings import read_settings

MAX_CONNECTIONS = 4096

# The greenlets of this worker's connections that are between two requests.
_idle: WeakSet[gevent.Greenlet] = WeakSet()


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, listener: socket.socket, workers: int) -> None:
        # gunicorn takes the SIGHUP of a closed terminal for a request to reload, and would stay.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hang_up = signal.SIG_IGN if under_nohup else _stop
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": "gevent",
            "worker_connections": _affordable_connections(),
            # Longer than a proxy keeps idle connections, so that it never reuses a closed one.
            "keepalive": 75,
            "loglevel": "warning",
            "control_socket_disable": True,
            "when_ready": lambda master: signal.signal(signal.SIGHUP, on_hang_up),
            # Until a worker has its own handler, a copy of the master's would swallow a SIGTERM.
            "post_fork": lambda master, worker: signal.signal(signal.SIGTERM, signal.SIG_DFL),
            "post_worker_init": _start_worker,
            "pre_request": lambda worker, request: _idle.discard(gevent.getcurrent()),
            "post_request": lambda worker, request: _idle.add(gevent.getcurrent()),
            "child_exit": _forget_worker,
        }
        configure_logging()
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        """Each worker makes its own application, once gevent has patched it."""
        app = create_app(read_settings(os.environ))
        app.config["WORKER_CONNECTIONS"] = self.cfg.worker_connections
        return app


def _start_worker(worker: Any) -> None:
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The master decides.
    gevent.spawn(_wind_down, worker)


def _wind_down(worker: Any) -> None:
    """A worker that is told to stop waits for every connection, even an idle or a waiting one."""
    while worker.alive:
        gevent.sleep(0.25)
    long_polls.release_all()
    while True:
        # gunicorn takes this for a client that has left.
        gevent.killall(list(_idle), ConnectionResetError(errno.ECONNRESET, "Stopping"))
        gevent.sleep(0.25)


def _forget_worker(master: object, worker: Any) -> None:
    """Or the requests that were waiting in it would be counted for ever."""
    with suppress(OSError):
        mark_process_dead(worker.pid)


def _stop(*signal_and_frame: object) -> None:
    os.kill(os.getpid(), signal.SIGTERM)


def _affordable_connections() -> int:
    """Half of the files that may be open, as far as that limit can be raised."""
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = (
        2 * MAX_CONNECTIONS if most == resource.RLIM_INFINITY else min(2 * MAX_CONNECTIONS, most)
    )
    if files != resource.RLIM_INFINITY and files < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    return wanted // 2
