"""The Flask application."""

from collections.abc import Callable

from flask import Flask

from iudex.api import cors, health, pages, problems, request_log, routes
from iudex.api.metrics import Metrics
from iudex.api.settings import Settings
from iudex.api.snapshots import Snapshots


def create_app(settings: Settings, log: Callable[[bytes], None] = request_log.to_stdout) -> Flask:
    app = Flask(__name__, static_folder=None)
    # A redirect would turn a POST with a doubled slash into a puzzle; a 404 explains it.
    app.url_map.merge_slashes = False
    metrics = Metrics()
    request_log.install(app, metrics, log)
    cors.install(app, settings.cors_origins)
    problems.install(app)
    routes.install(app, Snapshots(settings.store, settings.snapshot_ttl, metrics.count_lookup))
    health.install(app, settings.store, metrics)
    pages.install(app)
    return app
