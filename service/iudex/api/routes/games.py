"""Everything under /v1/games: for each game, the routes of the modules beside this one."""

from collections.abc import Callable, Mapping

from flask import Flask, Response, request

from iudex.api.body import read_body
from iudex.api.requests.common import Wishes
from iudex.api.routes import bots, catalogue, lookahead, matches, questions, referee, snapshots
from iudex.api.routes.endpoint import Context, Endpoint, json_response
from iudex.core.catalogue import game_list
from iudex.core.errors import IllegalAction, InvalidRequest
from iudex.games import GAMES
from iudex.matches.host import Host
from iudex.referee import Game
from iudex.server.bot_queue import BotQueue
from iudex.snapshots.cache import Snapshots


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


def install(app: Flask, cache: Snapshots, bot_queue: BotQueue, host: Host | None) -> None:
    @app.get("/v1/games")
    def games() -> Response:
        return json_response(game_list(GAMES.values()))

    for rules in GAMES.values():
        context = Context(Game(rules), cache, bot_queue, host)
        for endpoint in endpoints(context.game):
            path, name = f"/v1/games/{rules.id}{endpoint.path}", f"{rules.id}/{endpoint.name}"
            app.add_url_rule(path, name, _view(context, endpoint), methods=[endpoint.method])


def _view(context: Context, endpoint: Endpoint) -> Callable[..., Response]:
    schema = endpoint.schema(context.game) if endpoint.schema else None

    def view(**variables: str) -> Response:
        if schema is None:
            reply = endpoint.handler(context, **variables)
        elif endpoint.method == "POST":
            body = schema.read(read_body(request))
            try:
                reply = endpoint.handler(context, body, **variables)
            except IllegalAction as error:
                wishes = body if isinstance(body, Wishes) else Wishes()
                raise wishes.wording(context.game).illegal(error) from None
        else:
            reply = endpoint.handler(context, schema.read_query(_query()), **variables)
        return reply if isinstance(reply, Response) else json_response(reply)

    return view


def _query() -> Mapping[str, str]:
    try:
        return request.args
    except UnicodeDecodeError:  # gunicorn refuses such a request itself, but not every server does.
        raise InvalidRequest.at("", "The query is not UTF-8; percent-encode it.") from None
