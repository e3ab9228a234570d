"""Running the application under gunicorn."""

import errno
import gc
import logging
import os
import socket
import sys
import tempfile
from shutil import rmtree
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from iudex.cpus import usable_cores
from iudex.server.bot_queue import LONGEST_QUEUE

# Half of them may wait in the bots' queue, and the rest are always free for the referee.
THREADS = 2 * LONGEST_QUEUE


class CannotStart(Exception):
    """Its message tells the operator what to change."""


class Server(BaseApplication):  # type: ignore[misc]
    """Serves a loaded application on a listening socket. The workers share its memory."""

    def __init__(self, app: WSGIApplication, listener: socket.socket, workers: int) -> None:
        self._app = app
        self._options: dict[str, Any] = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": "iudex.server.worker.Worker",
            "threads": THREADS,
            # Longer than a proxy keeps idle connections, so that it never reuses a closed one.
            "keepalive": 75,
            "preload_app": True,
            "loglevel": "warning",
            "control_socket_disable": True,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        # The collector would otherwise touch, and so copy, the pages that the workers share.
        gc.freeze()
        return self._app


def run(host: str, port: int, workers: int | None) -> None:
    workers = workers or usable_cores()
    master, folder = os.getpid(), _metrics_folder()
    # prometheus-client reads this when it is imported, to sum its counts over the workers.
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    from iudex.api.app import create_app
    from iudex.server.request_log import withhold_request
    from iudex.server.settings import WrongSetting, read_settings, unknown_settings

    logging.getLogger("gunicorn.error").addFilter(withhold_request)
    try:
        for warning in unknown_settings(os.environ):
            print(f"Warning: {warning}", file=sys.stderr)
        settings = read_settings(os.environ)
        app = create_app(settings)
        listener = listen(host, port)
        address = f"[{host}]" if ":" in host else host
        print(
            f"Iudex is at http://{address}:{listener.getsockname()[1]} (workers: {workers}; "
            f"snapshots: {settings.store.kind} at {settings.store.location})",
            file=sys.stderr,
        )
        Server(app, listener, workers).run()
    except WrongSetting as error:
        raise CannotStart(str(error)) from None
    finally:
        # A worker that ends passes through here too.
        if os.getpid() == master:
            rmtree(folder, ignore_errors=True)


def listen(host: str, port: int) -> socket.socket:
    """Binds here rather than in gunicorn, which would retry for seconds and then say little."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is already in use; pick another with --port.") from None
        raise CannotStart(f"Cannot listen on --host {host} and --port {port}: {error}") from None


def _metrics_folder() -> str:
    """In memory if possible: the counts are mapped files, which on a full disk kill a worker."""
    in_memory = "TMPDIR" not in os.environ and os.access("/dev/shm", os.W_OK)
    try:
        return tempfile.mkdtemp(prefix="iudex-metrics-", dir="/dev/shm" if in_memory else None)
    except OSError as error:
        raise CannotStart(f"Cannot make a temporary folder; set TMPDIR. {error}") from None
