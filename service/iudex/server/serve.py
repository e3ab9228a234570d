"""`iudex serve`: preparing the process, and handing the application to gunicorn.

The order matters, so most modules are imported only when their time has come.
"""

import errno
import os
import socket
from collections.abc import Callable
from typing import TYPE_CHECKING
from wsgiref.types import WSGIApplication

import click

from iudex.cpus import usable_cores
from iudex.environment import WrongSetting, normalized, number

if TYPE_CHECKING:
    from iudex.settings import Settings

MAX_WORKERS = 256
# The kernel may lower it. In some builds of Python, `socket.SOMAXCONN` is only 128.
BACKLOG = 4096


class CannotStart(Exception):
    """Its message tells the operator what to change."""


def run(
    create_app: Callable[["Settings"], WSGIApplication], host: str, port: int, workers: int | None
) -> None:
    """`create_app` must import the application only when it is called."""
    _check_platform()
    _fill_closed_streams()
    from iudex.server.patching import patch_for_the_application

    patch_for_the_application()
    _share_counts()
    from iudex.server.output import unblock_stderr
    from iudex.server.startup import prepare

    try:
        given = normalized(os.environ)
        workers = workers or number(given, "WEB_CONCURRENCY", usable_cores(), MAX_WORKERS)
        settings = prepare()
    except WrongSetting as error:
        raise CannotStart(str(error)) from None
    # gunicorn reads it as it is imported, and takes nothing but digits.
    os.environ["WEB_CONCURRENCY"] = str(workers)
    from iudex.server.gunicorn_config import Server

    app = create_app(settings)
    listener = _listen(host, port)
    address = f"[{host}]" if ":" in host else host
    stores = {"snapshots": settings.store, "matches": settings.matches}
    places = (f"{name}: {each.kind} at {each.location}" for name, each in stores.items() if each)
    click.echo(
        f"Iudex is at http://{address}:{listener.getsockname()[1]}"
        f"{os.environ.get('SCRIPT_NAME', '')} (workers: {workers}; {'; '.join(places)})",
        err=True,
    )
    unblock_stderr()
    Server(app, listener, workers, BACKLOG).run()


def _check_platform() -> None:
    try:
        import fcntl  # noqa: F401
    except ImportError:
        raise CannotStart(
            "`iudex serve` runs on gunicorn, which needs Linux, macOS or another Unix. "
            "On Windows, use WSL or Docker."
        ) from None


def _fill_closed_streams() -> None:
    """Or the next file or socket would get a standard stream's descriptor, and its output."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


def _share_counts() -> None:
    from iudex.server.metrics_folder import share_counts

    try:
        share_counts()
    except (OSError, ValueError) as error:
        raise CannotStart(f"Cannot make a temporary folder; set TMPDIR. {error}") from None


def _listen(host: str, port: int) -> socket.socket:
    """Binds here rather than in gunicorn, which would retry for seconds and then say little."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is already in use; pick another with --port.") from None
        raise CannotStart(f"Cannot listen on --host {host} and --port {port}: {error}") from None
