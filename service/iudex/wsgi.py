"""The service for any WSGI server: `gunicorn iudex.wsgi:app`. `app` is its one public name."""

import os
import signal
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from iudex.server.patching import patch_only_ssl
from iudex.stores.off_loop import on_event_loop

__all__ = ["app"]


def _load() -> WSGIApplication:
    preloading_for_gevent = "gunicorn.workers.ggevent" in sys.modules and not on_event_loop()
    if preloading_for_gevent:
        patch_only_ssl()
    _sum_metrics_over_workers()
    from iudex.api.app import create_app
    from iudex.server.startup import prepare
    from iudex.settings import read_settings

    settings = prepare()
    if not preloading_for_gevent:
        return create_app(settings)

    # Locks that are made before gevent has patched a worker would block all of it.
    workers_own = cache(lambda: create_app(read_settings(os.environ)))

    def made_in_the_worker(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        return workers_own()(environ, start)

    return made_in_the_worker


def _sum_metrics_over_workers() -> None:
    """Under gunicorn, unless the operator or a surrounding application has seen to metrics."""
    if (
        os.environ.get("SERVER_SOFTWARE", "").startswith("gunicorn")
        and "PROMETHEUS_MULTIPROC_DIR" not in os.environ
        and "prometheus_client" not in sys.modules
    ):
        from iudex.server.metrics_folder import share_counts

        # A worker handles signals before it loads the application, and a preloading master after.
        in_worker = callable(signal.getsignal(signal.SIGTERM))
        with suppress(OSError, ValueError):
            share_counts(f"{os.geteuid()}-{os.getppid()}" if in_worker else None)


app = _load()
