"""Running the application under gunicorn."""

import errno
import gc
import os
import socket
import struct
import sys
import tempfile
from shutil import rmtree
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

# Browsers open idle connections ahead of need, and each holds a thread for a while.
THREADS = 64
STALL_SECONDS = 5


class CannotStart(Exception):
    """Its message tells the operator what to change."""


class Server(BaseApplication):  # type: ignore[misc]
    """Serves a loaded application on a listening socket. The workers share its memory."""

    def __init__(self, app: WSGIApplication, listener: socket.socket, workers: int) -> None:
        self._app = app
        self._options: dict[str, Any] = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": "gthread",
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
    workers = workers or _cores()
    master, folder = os.getpid(), tempfile.mkdtemp(prefix="iudex-metrics-")
    # prometheus-client reads this when it is imported, to sum its counts over the workers.
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    from iudex.api.app import create_app
    from iudex.api.settings import WrongSetting, read_settings, unknown_settings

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
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is already in use; pick another with --port.") from None
        raise CannotStart(f"Cannot listen on --host {host} and --port {port}: {error}") from None
    # Connections inherit these, so a client that stops sending or reading frees its thread.
    for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        listener.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", STALL_SECONDS, 0))
    return listener


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
