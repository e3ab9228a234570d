"""The application factory."""

import threading
from collections.abc import Callable

from flask import Flask

from iudex.api import cors, errors, mounting, routes
from iudex.api.routes import monitoring, pages
from iudex.bot_queue import BotQueue
from iudex.bots.custom import check_installed
from iudex.matches.service import MatchService
from iudex.referee import game_ids, get_game
from iudex.server import output, request_log
from iudex.server.clients import exchange
from iudex.server.metrics import Metrics
from iudex.settings import Settings
from iudex.stores.snapshots import Snapshots


def create_app(settings: Settings, log: Callable[[bytes], None] = output.to_stdout) -> Flask:
    app = Flask(__name__, static_folder=None)
    # A redirect would turn a POST with a doubled slash into a puzzle; a 404 explains it.
    app.url_map.merge_slashes = False

    games = [get_game(game_id) for game_id in game_ids()]
    for game in games:
        check_installed(game.id)
    metrics, bot_queue = Metrics(), BotQueue()
    snapshots = Snapshots(settings.store, settings.snapshot_ttl, metrics.count_lookup)
    matches = MatchService(settings.matches, bot_queue, metrics) if settings.matches else None
    app.extensions |= {
        "iudex.settings": settings,
        "iudex.metrics": metrics,
        "iudex.snapshots": snapshots,
        "iudex.bot_queue": bot_queue,
        "iudex.matches": matches,
        "iudex.document_lock": threading.Lock(),
    }

    errors.install(app)
    routes.register_api(app, games)
    app.register_blueprint(monitoring.blueprint)
    app.register_blueprint(pages.blueprint)
    wrapped = cors.shared_with(mounting.mounted(app.wsgi_app), settings.cors_origins)
    wrapped = exchange.with_limits(request_log.logged(wrapped, metrics, log))
    app.wsgi_app = wrapped  # type: ignore[assignment,method-assign]
    return app
