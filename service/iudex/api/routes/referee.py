"""The routes under /v1/games, bound to Flask."""

from collections.abc import Callable
from functools import partial
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Flask, Response, request
from werkzeug.datastructures import Headers

from iudex.api import catalogue
from iudex.api.body import read_body
from iudex.api.operations import OPERATIONS, Operation, Referee
from iudex.api.requests import BodyReader
from iudex.core import narration
from iudex.games import GAMES
from iudex.server.bot_queue import BotQueue
from iudex.snapshots.cache import Snapshots

JSON = "application/json"
TEXT = "text/plain"


class _FinishedResponse(Response):
    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        # Werkzeug would copy them, to mend what these replies never get wrong.
        return self.headers


def json_response(document: object, status: int = 200) -> Response:
    return _FinishedResponse(msgspec.json.encode(document), status, content_type=JSON)


def install(app: Flask, snapshots: Snapshots) -> None:
    def add(method: str, path: str, respond: Callable[..., Response]) -> None:
        app.add_url_rule(path, path, respond, methods=[method])

    bot_queue = BotQueue()
    add("GET", "/v1/games", partial(json_response, catalogue.game_list()))
    for rules in GAMES.values():
        referee, base = Referee(rules, snapshots, bot_queue), f"/v1/games/{rules.id}"
        add("GET", base, partial(json_response, catalogue.game(rules)))
        add("GET", f"{base}/rules", partial(json_response, catalogue.rule_list(rules)))
        add("GET", f"{base}/snapshots/<snapshot>", partial(_get_snapshot, referee))
        for operation in OPERATIONS:
            respond = _SPECIAL.get(operation.name, _post)
            reader = BodyReader(rules, operation)
            add("POST", f"{base}/{operation.name}", partial(respond, referee, operation, reader))


def _post(referee: Referee, operation: Operation, reader: BodyReader) -> Response:
    return json_response(operation.run(referee, reader.read(read_body(request))))


def _post_snapshot(referee: Referee, operation: Operation, reader: BodyReader) -> Response:
    reply = referee.snapshot(reader.read(read_body(request)))
    response = json_response(reply, 201)
    response.headers["Location"] = f"{request.script_root}{request.path}/{reply['snapshot']}"
    return response


def _post_view(referee: Referee, operation: Operation, reader: BodyReader) -> Response:
    checked = reader.read(read_body(request))
    if request.accept_mimetypes.best_match([JSON, TEXT]) == TEXT:
        view = referee.view(checked | {"describe": False})
        response = Response(narration.describe_view(referee.rules, view), mimetype=TEXT)
    else:
        response = json_response(referee.view(checked))
    response.vary.add("Accept")
    return response


def _get_snapshot(referee: Referee, snapshot: str) -> Response:
    response = json_response({"state": referee.snapshots.load(referee.rules, snapshot)})
    response.headers["Cache-Control"] = "no-store"
    return response


_SPECIAL = {"snapshots": _post_snapshot, "view": _post_view}
