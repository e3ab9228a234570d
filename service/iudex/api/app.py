"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Request, request
from werkzeug.routing import MapAdapter

from iudex.api import cors, problems
from iudex.api.routes import games, monitoring, pages
from iudex.server import request_log
from iudex.server.bot_queue import BotQueue
from iudex.server.metrics import Metrics
from iudex.server.settings import Settings
from iudex.snapshots.cache import Snapshots


class App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        # Nothing here is async, and Flask would look into each function on every request.
        return func

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        # Path and method choose the route. Werkzeug would also parse Host and Upgrade, at a cost,
        # and fail on odd ones.
        if request is None:
            return None
        return MapAdapter(self.url_map, "", "/", "", "http", request.path, request.method)


def create_app(settings: Settings, log: Callable[[bytes], None] = request_log.to_stdout) -> Flask:
    app = App(__name__, static_folder=None)
    # A redirect would turn a POST with a doubled slash into a puzzle; a 404 explains it.
    app.url_map.merge_slashes = False
    metrics = Metrics()
    app.before_request(_note_route)
    problems.install(app)
    snapshots = Snapshots(settings.store, settings.snapshot_ttl, metrics.count_lookup)
    games.install(app, snapshots, BotQueue())
    monitoring.install(app, settings.store, metrics)
    pages.install(app)
    # WSGI middleware costs a fraction of what Flask's hooks and header objects do.
    wrapped = request_log.logged(
        cors.shared_with(app.wsgi_app, settings.cors_origins), metrics, log
    )
    app.wsgi_app = wrapped  # type: ignore[assignment,method-assign]
    return app


def _note_route() -> None:
    if rule := request.url_rule:
        request_log.note(request.environ, route=rule.rule)
