"""The Flask application, for any WSGI server: `gunicorn iudex.wsgi:app`."""

import os
import signal
import sys
from contextlib import suppress

from flask import Flask

from iudex.settings import load_settings

__all__ = ["app"]


def _load() -> Flask:
    _sum_metrics_over_workers()
    # prometheus-client chooses where it counts as it is imported.
    from iudex.api.app import create_app
    from iudex.api.request_log import configure_logging

    configure_logging()
    return create_app(load_settings())


def _sum_metrics_over_workers() -> None:
    """Under gunicorn, unless the operator or a surrounding application has seen to metrics."""
    if (
        os.environ.get("SERVER_SOFTWARE", "").startswith("gunicorn")
        and "PROMETHEUS_MULTIPROC_DIR" not in os.environ
        and "prometheus_client" not in sys.modules
    ):
        from iudex.api.metrics_folder import share_counts

        # A worker handles signals before it loads the application, and a preloading master after.
        master = os.getppid() if callable(signal.getsignal(signal.SIGTERM)) else os.getpid()
        with suppress(OSError, ValueError):
            share_counts(f"{os.geteuid()}-{master}")


app = _load()
