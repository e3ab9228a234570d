"""How a route of a game is declared. Flask and the OpenAPI document both read the declaration."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from flask import Response

from iudex.api import replies
from iudex.api.replies import Outcome
from iudex.api.requests.base import RequestSchema
from iudex.api.requests.common import Position, Wishes
from iudex.api.routes.doc import Doc
from iudex.bot_queue import BotQueue
from iudex.matches.host import Host
from iudex.referee import Game, State
from iudex.stores.snapshots import Snapshots

JSON = "application/json"
TEXT = "text/plain"

Handler = TypeVar("Handler", bound=Callable[..., object])


@dataclass(frozen=True)
class Context:
    """What the routes of one game work with."""

    game: Game
    snapshots: Snapshots
    bot_queue: BotQueue
    # None where matches are off.
    host: Host | None = None

    def state_of(self, position: Position) -> State:
        if position.snapshot is None:
            return position.state
        return self.snapshots.load(self.game.rules, position.snapshot)

    def reply(self, wishes: Wishes, outcome: Outcome, default: Collection[str]) -> dict[str, Any]:
        wanted = wishes.include or default
        if wishes.hints and "views" not in wanted:
            wanted = (*wanted, "hints")
        reply = replies.parts(self.game, wishes, outcome, wanted)
        # Stored last, so that a request which fails has changed nothing.
        if "snapshot" in wanted:
            reply |= self.snapshots.save(outcome.state)
        return reply


@dataclass(frozen=True)
class Endpoint:
    # In kebab case, such as `legal-actions`. The operation's id is made from it.
    name: str
    method: str
    # Below /v1/games/{game}, in Flask's notation.
    path: str
    # Reads the body of a POST, or the query of a GET.
    schema: type[RequestSchema[Any]] | None
    # Takes the context, the request if there is a schema, and the path's variables. It gives a
    # response, or a document to send as JSON.
    handler: Callable[..., object]
    doc: Doc
    # See `api/shortcut.py`. Such a handler gives a document, and cannot use Flask's `request`.
    shortcut: bool = False


class Routes:
    """Gathers the endpoints of one module. Unlike a blueprint's, they can be listed."""

    def __init__(self) -> None:
        self._endpoints: list[Endpoint] = []

    def __iter__(self) -> Iterator[Endpoint]:
        return iter(self._endpoints)

    def post(
        self,
        path: str,
        schema: type[RequestSchema[Any]],
        name: str | None = None,
        *,
        doc: Doc,
        shortcut: bool = False,
    ) -> Callable[[Handler], Handler]:
        return self._adding(name or path[1:], "POST", path, schema, doc, shortcut)

    def get(
        self,
        path: str,
        schema: type[RequestSchema[Any]] | None = None,
        name: str | None = None,
        *,
        doc: Doc,
    ) -> Callable[[Handler], Handler]:
        return self._adding(name or path[1:], "GET", path, schema, doc)

    def _adding(
        self,
        name: str,
        method: str,
        path: str,
        schema: type[RequestSchema[Any]] | None,
        doc: Doc,
        shortcut: bool = False,
    ) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self._endpoints.append(Endpoint(name, method, path, schema, handler, doc, shortcut))
            return handler

        return add


def json_response(document: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, content_type=JSON)
