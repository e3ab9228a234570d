"""gunicorn as `iudex serve` runs it: the stock gevent worker, with settings and hooks."""

import gc
import os
import resource
import signal
import socket
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
from gunicorn.app.base import BaseApplication
from prometheus_client.multiprocess import mark_process_dead

from iudex.server.clients.exchange import announce_close
from iudex.server.clients.watchdog import WATCHDOG

MAX_CONNECTIONS = 4096
# Each thread reserves some 70 MB of address space, which `ulimit -v` counts.
_THREADS_FOR_NAME_LOOKUPS = 2


class Server(BaseApplication):  # type: ignore[misc]
    """Serves a loaded application on a listening socket. The workers share its memory."""

    def __init__(
        self, app: WSGIApplication, listener: socket.socket, workers: int, backlog: int
    ) -> None:
        self._app = app
        self._port = listener.getsockname()[1]
        self._connections = _affordable_connections()
        self._under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        self._options: dict[str, Any] = {
            "bind": f"fd://{listener.detach()}",
            "backlog": backlog,
            "workers": workers,
            "worker_class": "gevent",
            "worker_connections": self._connections,
            # Longer than a proxy keeps idle connections, so that it never reuses a closed one.
            "keepalive": 75,
            "preload_app": True,
            "loglevel": "warning",
            "control_socket_disable": True,
            "when_ready": self._when_ready,
            "post_fork": _post_fork,
            "post_worker_init": self._post_worker_init,
            "child_exit": _forget_worker,
            "pre_request": _pre_request,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        # The collector would otherwise touch, and so copy, the pages that the workers share.
        gc.freeze()
        return self._app

    def _when_ready(self, master: object) -> None:
        """gunicorn takes the SIGHUP of a closed terminal for a request to reload, and stays."""
        signal.signal(signal.SIGHUP, signal.SIG_IGN if self._under_nohup else _stop)

    def _post_worker_init(self, worker: object) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The master decides.
        gevent.get_hub().threadpool.maxsize = _THREADS_FOR_NAME_LOOKUPS
        WATCHDOG.guard(self._port, self._connections)


def _post_fork(master: object, worker: object) -> None:
    """Until a worker has its own handler, a SIGTERM would go to a copy of the master's, unheard."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _forget_worker(master: object, worker: Any) -> None:
    """Or the requests that were waiting in it would be counted for ever."""
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        with suppress(OSError):
            mark_process_dead(worker.pid)


def _pre_request(worker: object, request: Any) -> None:
    announce_close.set(request.force_close)


def _stop(*signal_and_frame: object) -> None:
    os.kill(os.getpid(), signal.SIGTERM)


def _affordable_connections() -> int:
    """Half of the files that may be open. The rest are for large bodies, stores and pages."""
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MAX_CONNECTIONS
    if files == resource.RLIM_INFINITY or files >= wanted:
        return MAX_CONNECTIONS
    with suppress(ValueError, OSError):
        raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
        files = raised
    return files // 2
