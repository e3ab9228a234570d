"""Paths and their schemas. Each game has its own, written out, as generators need."""

import re
from typing import NamedTuple

from flask import Flask

from iudex.api.openapi import replies, requests
from iudex.api.openapi.components import Components, pascal
from iudex.api.openapi.examples import Examples
from iudex.api.openapi.game_schemas import game_schemas, reply_name, struct_schemas
from iudex.api.openapi.json_schema import SCHEMAS, Schema, ref, relink
from iudex.api.openapi.names import schema_name
from iudex.api.operation import Doc
from iudex.api.replies import JSON, TEXT
from iudex.api.validation import RequestSchema
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import IudexError
from iudex.core.model.shapes import MAX_SEATS, with_seats
from iudex.games import BUILT_IN
from iudex.referee import Game

SERVICE = "Service"
ALWAYS = {"origin_not_allowed", "internal_error"}
TOKEN = "token"
_ANY_BODY = {"malformed_json", "request_timeout", "too_large"}
_BAD_STATE = {"impossible_state", "unsupported_format"}
# What can go wrong because a request has a field.
_CODES_OF_FIELD = {
    # Any route that takes a state can also store one.
    "state": _BAD_STATE | {"store_unavailable"},
    "view": _BAD_STATE,
    "snapshot": {"unknown_snapshot", "store_unavailable"},
    "include": {"store_unavailable"},
    "deal": {"impossible_setup"},
}
_VARIABLE = re.compile(r"<(\w+)>")
_SECURITY: dict[str, list[Schema]] = {"required": [{TOKEN: []}], "optional": [{TOKEN: []}, {}]}


class Route(NamedTuple):
    # Its endpoint, without the blueprint's name.
    name: str
    method: str
    # In Flask's notation.
    path: str
    doc: Doc
    body: RequestSchema | None
    query: RequestSchema | None


def routes_of(app: Flask, game: Game | None) -> list[Route]:
    """The routes of one game, or those that belong to none."""
    return [
        Route(
            rule.endpoint.rpartition(".")[2],
            "POST" if "POST" in (rule.methods or ()) else "GET",
            rule.rule,
            *app.view_functions[rule.endpoint].operation,  # type: ignore[union-attr]
        )
        for rule in app.url_map.iter_rules()
        if (rule.defaults or {}).get("game") is game
    ]


class Operations:
    """Describes the routes of one game of `app`, or those that belong to none."""

    def __init__(
        self, app: Flask, game: Game | None, components: Components, examples: Examples
    ) -> None:
        self._app, self._game, self._components, self._examples = app, game, components, examples
        self._rules = game.rules if game else None
        routes = routes_of(app, game)
        docs = [route.doc for route in routes]
        if game:
            self._prefix, self._title = pascal(game.id), game.rules.name
            author = game.rules.author
            self.tags = {self._title: f"By {author}." if author else "An installed game."}
            self._schemas = game_schemas(game.rules, docs) | replies.GAME_REPLIES
        else:
            self._prefix, self._title = "", SERVICE
            self.tags = {SERVICE: "What belongs to no one game, and what operators and tools need."}
            self._schemas = struct_schemas(d.reply for d in docs if not isinstance(d.reply, str))
            self._schemas |= {name: each for doc in docs for name, each in doc.schemas.items()}
        self.paths: dict[str, Schema] = {}
        for route in routes:
            path, example = _VARIABLE.sub("{id}", route.path), examples.request(route.doc)
            with app.test_request_context(path, method=route.method, json=example):
                self.paths.setdefault(path, {})[route.method.lower()] = self._operation(route)
        seats = game.rules.max_seats if game else MAX_SEATS
        self.schemas = {
            self._prefix + name: with_seats(relink(schema, self._link), seats)
            for name, schema in self._schemas.items()
        }

    def _operation(self, route: Route) -> Schema:
        """It is called in the context of the route's example request."""
        doc = route.doc
        operation = {
            "tags": [self._tag(route)],
            "operationId": self._operation_id(route.name),
            "summary": doc.summary,
            "description": doc.description,
            "security": _SECURITY[doc.token] if doc.token else None,
            "parameters": self._parameters(route),
            "requestBody": route.body and self._request(route, route.body),
            "responses": {str(doc.status): self._success(route)}
            | self._components.problems(_codes(route) | _game_codes(route, self._rules)),
        }
        return {key: value for key, value in operation.items() if value}

    def _tag(self, route: Route) -> str:
        if (section := route.doc.section) is None:
            return self._title
        tag = f"{self._title} {section.name}" if self._game else section.name.capitalize()
        self.tags[tag] = section.description
        return tag

    def _parameters(self, route: Route) -> list[Schema]:
        named = {
            f"{pascal(variable)}Id": {
                "name": "id",
                "in": "path",
                "description": f"The `{variable}` of an earlier reply.",
                "required": True,
                "schema": {"type": "string"},
            }
            for variable in _VARIABLE.findall(route.path)
        }
        if query := route.query:
            named |= {pascal(each["name"]): each for each in requests.query_parameters(query)}
        owner = self._prefix + pascal(route.name)
        return [self._components.parameter(name, each, owner) for name, each in named.items()]

    def _request(self, route: Route, reader: RequestSchema) -> Schema:
        name, shape = f"{pascal(route.name)}Request", route.doc.body
        declared = self._schemas[schema_name(shape, self._rules)] if shape else {}
        self._schemas[name] = requests.body_schema(reader, declared)
        self._schemas |= requests.nested_schemas(reader)
        example = self._examples.request(route.doc)
        # Several routes take a state alone, and share that example.
        label = "Position" if example and list(example) == ["state"] else name
        return {"required": True, "content": self._json(name, label, example)}

    def _success(self, route: Route) -> Schema:
        doc, label = route.doc, f"{pascal(route.name)}Reply"
        example = self._reply() if doc.example and doc.shows_reply else None
        content = self._json(reply_name(doc, self._rules), label, example)
        text = {"schema": {"type": "string"}}
        response = {
            "description": "Done.",
            "headers": {
                header: {"description": words, "required": True} | text
                for header, words in doc.headers.items()
            },
            "content": content | ({TEXT: text} if doc.as_text else {}),
            "links": {
                pascal(target): {
                    "operationId": self._operation_id(target),
                    "parameters": {"id": f"$response.body#/{field}"},
                }
                for target, field in doc.links.items()
            },
        }
        return {key: value for key, value in response.items() if value}

    def _reply(self) -> object:
        try:
            return self._app.make_response(self._app.dispatch_request()).json
        except IudexError:
            if self._rules is None or self._rules.id in BUILT_IN:
                raise
            # A game that is faulty, or has no samples, must not cost the others their document.
            return None

    def _json(self, schema: str, label: str, example: object) -> Schema:
        shown = self._components.example(self._prefix + label, example)
        return {JSON: {"schema": ref(self._link(schema))} | shown}

    def _link(self, name: str) -> str:
        return SCHEMAS + (name if name == "Problem" else self._prefix + name)

    def _operation_id(self, name: str) -> str:
        whole = self._prefix + pascal(name)
        return whole[0].lower() + whole[1:]


def _codes(route: Route) -> set[str]:
    # Any route refuses a query parameter that it does not know.
    codes = ALWAYS.union(route.doc.codes, {"invalid_request"})
    if route.body is None:
        return codes
    return codes.union(_ANY_BODY, *(_CODES_OF_FIELD.get(name, ()) for name in route.body.fields))


def _game_codes(route: Route, rules: AnyRules | None) -> set[str]:
    """Those that only the games of other packages can give."""
    if rules is None or rules.id in BUILT_IN:
        return set()
    needs_sample = route.body is not None and "view" in route.body.fields
    return {"game_error", "no_sample"} if needs_sample and not rules.sample else {"game_error"}
