"""The application factory."""

import threading

import gevent
from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from iudex.api import cors, errors, request_log, routes
from iudex.api.body import MAX_BODY_BYTES
from iudex.api.metrics import Metrics
from iudex.api.routes import monitoring, pages
from iudex.bot_queue import BotQueue
from iudex.bots.custom import check_installed
from iudex.matches.service import MatchService
from iudex.referee import game_ids, get_game
from iudex.settings import Settings
from iudex.stores.off_loop import on_event_loop
from iudex.stores.snapshots import Snapshots


def create_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    # Werkzeug cuts a chunked body off at this length, so only one byte more shows an excess.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    # A redirect would turn a POST with a doubled slash into a puzzle; a 404 explains it.
    app.url_map.merge_slashes = False
    # Any client can send X-Forwarded-For, so it counts only behind proxies that the operator has
    # declared. A prefix shows only in the sender's own links.
    app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
        app.wsgi_app, x_for=settings.proxies, x_proto=settings.proxies, x_prefix=1
    )

    games = [get_game(game_id) for game_id in game_ids()]
    for game in games:
        check_installed(game.id)
    metrics, bot_queue = Metrics(), BotQueue()
    snapshots = Snapshots(settings.store, settings.store.ttl, metrics.count_lookup)
    matches = MatchService(settings.matches, bot_queue, metrics) if settings.matches else None
    app.extensions |= {
        "iudex.settings": settings,
        "iudex.metrics": metrics,
        "iudex.snapshots": snapshots,
        "iudex.bot_queue": bot_queue,
        "iudex.matches": matches,
        # A `Lock` that `gunicorn --preload` makes before gevent's patches would block the worker.
        "iudex.document_lock": threading.Semaphore(),
    }

    request_log.init_app(app, metrics)
    app.before_request(_take_turns)
    cors.init_app(app, settings.cors_origins)
    errors.init_app(app)

    routes.register_api(app, games)
    app.register_blueprint(monitoring.blueprint)
    app.register_blueprint(pages.blueprint)
    return app


def _take_turns() -> None:
    """gevent serves a connection until it has to wait, so a quick client would starve the rest."""
    if on_event_loop():
        gevent.idle()
