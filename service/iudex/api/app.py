"""The Flask application."""

from collections.abc import Callable

from flask import Flask

from iudex.api import cors, mounting, problems, shortcut
from iudex.api.routes import games, monitoring, pages
from iudex.bot_queue import BotQueue
from iudex.matches.host import Host
from iudex.server import output, request_log
from iudex.server.clients import exchange
from iudex.server.metrics import Metrics
from iudex.server.settings import Settings
from iudex.stores.snapshots import Snapshots


def create_app(settings: Settings, log: Callable[[bytes], None] = output.to_stdout) -> Flask:
    app = Flask(__name__, static_folder=None)
    # A redirect would turn a POST with a doubled slash into a puzzle; a 404 explains it.
    app.url_map.merge_slashes = False
    metrics = Metrics()
    problems.install(app)
    snapshots = Snapshots(settings.store, settings.snapshot_ttl, metrics.count_lookup)
    bot_queue = BotQueue()
    matches = settings.matches
    host = Host(matches, bot_queue, metrics) if matches else None
    shortcuts = games.install(app, snapshots, bot_queue, host)
    monitoring.install(app, settings.store, matches, metrics)
    pages.install(app)
    # WSGI middleware costs a fraction of what Flask's hooks and header objects do.
    wrapped = mounting.mounted(shortcut.in_front_of(app, shortcuts))
    wrapped = cors.shared_with(wrapped, settings.cors_origins)
    wrapped = exchange.with_limits(request_log.logged(wrapped, metrics, log))
    app.wsgi_app = wrapped  # type: ignore[assignment,method-assign]
    return app
