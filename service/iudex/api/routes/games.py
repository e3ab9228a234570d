"""Everything under /v1/games: for each game, the routes of the modules beside this one."""

from collections.abc import Callable, Mapping
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request

from iudex.api.body import read_body
from iudex.api.requests.common import Wishes
from iudex.api.routes import bots, catalogue, lookahead, matches, questions, referee, snapshots
from iudex.api.routes.endpoint import Context, Endpoint, json_response
from iudex.api.shortcut import Shortcuts
from iudex.bot_queue import BotQueue
from iudex.core.errors import IllegalAction, InvalidRequest
from iudex.core.viewing.about import game_list
from iudex.games import GAMES
from iudex.matches.host import Host
from iudex.referee import Game
from iudex.stores.snapshots import Snapshots


def endpoints(game: Game) -> list[Endpoint]:
    return [
        *referee.routes,
        *snapshots.routes,
        *lookahead.routes(game.rules),
        *bots.routes,
        *questions.routes(game.rules),
        *matches.routes,
        *catalogue.routes,
    ]


def install(app: Flask, cache: Snapshots, bot_queue: BotQueue, host: Host | None) -> Shortcuts:
    @app.get("/v1/games")
    def games() -> Response:
        return json_response(game_list(GAMES.values()))

    shortcuts = {}
    for rules in GAMES.values():
        context = Context(Game(rules), cache, bot_queue, host)
        for endpoint in endpoints(context.game):
            path, name = f"/v1/games/{rules.id}{endpoint.path}", f"{rules.id}/{endpoint.name}"
            answer = _answering(context, endpoint)
            app.add_url_rule(path, name, _view(answer), methods=[endpoint.method])
            if endpoint.shortcut:
                shortcuts[path] = answer
    return shortcuts


def _view(answer: Callable[..., object]) -> Callable[..., Response]:
    def view(**variables: str) -> Response:
        reply = answer(request.environ, **variables)
        return reply if isinstance(reply, Response) else json_response(reply)

    return view


def _answering(context: Context, endpoint: Endpoint) -> Callable[..., object]:
    schema = endpoint.schema(context.game) if endpoint.schema else None

    def answer(environ: WSGIEnvironment, **variables: str) -> object:
        if schema is None:
            return endpoint.handler(context, **variables)
        if endpoint.method == "GET":
            return endpoint.handler(context, schema.read_query(_query()), **variables)
        body = schema.read(read_body(environ))
        try:
            return endpoint.handler(context, body, **variables)
        except IllegalAction as error:
            wishes = body if isinstance(body, Wishes) else Wishes()
            raise wishes.wording(context.game).illegal(error) from None

    return answer


def _query() -> Mapping[str, str]:
    try:
        return request.args
    except UnicodeDecodeError:  # gunicorn refuses such a request itself, but not every server does.
        raise InvalidRequest.at("", "The query is not UTF-8; percent-encode it.") from None
