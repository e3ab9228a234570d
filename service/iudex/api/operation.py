"""The decorator of API routes: it reads the request, and describes the route for OpenAPI."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Literal, NamedTuple

from flask import Response, g, request
from msgspec import Struct
from werkzeug.datastructures import MultiDict

from iudex.api.body import read_body
from iudex.api.replies import json_response
from iudex.api.validation import RequestSchema
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import InvalidRequest, Violation
from iudex.core.model.actions import Action
from iudex.core.model.events import Event
from iudex.parsing import diagnostics
from iudex.referee import Game, State


class Scene(NamedTuple):
    """What examples are made of: the start of a seeded game at a full table."""

    game: Game
    players: int
    seed: str
    state: State
    # The first legal action.
    action: Action
    # The `seat` and `table` of that action's seat.
    view: dict[str, Any]


class Section(NamedTuple):
    """Routes that are listed apart from a game's others, under a tag such as "Trajan matches"."""

    name: str
    description: str


@dataclass(frozen=True, kw_only=True)
class Doc:
    """What a route tells the OpenAPI document, beyond its request's schema."""

    # A few words, in the imperative.
    summary: str
    description: str = ""
    section: Section | None = None

    # The body of a POST that succeeds as it stands. The reply that is shown is the route's own.
    example: Callable[[Scene], object] | None = None
    # False where the example's reply needs a store, differs each time, or shows nothing new.
    shows_reply: bool = True

    # The name of one of the game's schemas, or the reply's class. In a class, a field of a type
    # that each game fixes is `Annotated[Any, Meta(extra_json_schema={"$ref": "Settings"})]`.
    reply: str | type[Struct] = "Reply"
    status: int = 200
    # The reply's headers, each with a sentence.
    headers: Mapping[str, str] = field(default_factory=dict)
    # Whether `Accept: text/plain` gets the reply as text.
    as_text: bool = False
    # The events in the reply's class, if they are not the game's.
    events: Sequence[type[Event]] = ()

    # The classes of a game that the request's `Document` fields name.
    shapes: Callable[[AnyRules], Sequence[type[Struct]]] = lambda rules: ()
    # A class whose fields lie at the top of the body.
    body: type[Struct] | None = None
    # Named schemas that no class describes, written with `iudex.api.openapi.json_schema`.
    schemas: Mapping[str, dict[str, Any]] = field(default_factory=dict)

    # The codes of its problems, beyond those of any body and those of a position, `view` or `deal`.
    codes: Collection[str] = ()
    token: Literal["optional", "required"] | None = None
    # The endpoints whose path takes an id from this reply, and the field that holds it.
    links: Mapping[str, str] = field(default_factory=dict)


class Operation(NamedTuple):
    doc: Doc
    body: RequestSchema | None
    query: RequestSchema | None


def operation(
    doc: Doc, *, body: type[RequestSchema] | None = None, query: type[RequestSchema] | None = None
) -> Callable[[Callable[..., object]], Callable[..., Response]]:
    """Passes the checked `body` or `query` to a route under that name, and sends what it returns
    as JSON, unless that is a response. The operation's id is made from the route's endpoint."""
    declared = Operation(doc, body() if body else None, query() if query else None)

    def decorate(handler: Callable[..., object]) -> Callable[..., Response]:
        @wraps(handler)
        def view(**arguments: Any) -> Response:
            if request.query_string and (unknown := _unknown_parameters(declared)):
                raise InvalidRequest(unknown)
            # A problem is worded in the language, and with the names, that `g.options` has.
            if declared.query:
                g.options = arguments["query"] = declared.query.read_query(_query())
            if declared.body:
                g.options = arguments["body"] = declared.body.read_json(read_body())
            reply = handler(**arguments)
            return reply if isinstance(reply, Response) else json_response(reply, doc.status)

        view.operation = declared  # type: ignore[attr-defined]
        return view

    return decorate


def _query() -> MultiDict[str, str]:
    try:
        return request.args
    except UnicodeDecodeError:  # gunicorn refuses such a request itself, but not every server does.
        raise InvalidRequest.at("", "The query is not UTF-8; percent-encode it.") from None


def _unknown_parameters(declared: Operation) -> list[Violation]:
    known = declared.query.fields if declared.query else {}

    def violation(name: str) -> Violation:
        if known:
            advice = diagnostics.suggest(name, known)
        elif declared.body:
            advice = "this route takes its fields in the JSON body."
        else:
            advice = "this route takes none."
        detail = f"Unknown query parameter {diagnostics.quote(name)}; {advice}"
        return Violation(diagnostics.token(name), detail)

    return [violation(name) for name in _query() if name not in known]
