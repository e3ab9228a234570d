"""A game's paths and schemas. Each game has its own, written out, as generators need."""

import re
from typing import Any

from iudex.api.openapi import replies, requests
from iudex.api.openapi.components import Components, pascal
from iudex.api.openapi.examples import Examples
from iudex.api.openapi.game_schemas import game_schemas
from iudex.api.openapi.json_schema import SCHEMAS, Schema, ref, relink
from iudex.api.requests.base import RequestSchema
from iudex.api.routes.endpoint import JSON, TEXT, Endpoint
from iudex.api.routes.games import endpoints
from iudex.referee import Game

ALWAYS = {"origin_not_allowed", "internal_error"}
TOKEN = "token"
_ANY_BODY = {"malformed_json", "invalid_request", "request_timeout", "too_large"}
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


class GameOperations:
    def __init__(self, game: Game, components: Components) -> None:
        self._game, self._components, self._examples = game, components, Examples(game)
        self._prefix = pascal(game.id)
        self.tags = {game.rules.name: f"By {game.rules.author}."}
        routes = endpoints(game)
        self._schemas = game_schemas(game.rules, [route.doc for route in routes])
        self._schemas |= replies.GAME_REPLIES
        self.paths: dict[str, Schema] = {}
        for route in routes:
            path = f"/v1/games/{game.id}{_VARIABLE.sub('{id}', route.path)}"
            self.paths.setdefault(path, {})[route.method.lower()] = self._operation(route)
        self.schemas = {
            self._prefix + name: relink(schema, self._link)
            for name, schema in self._schemas.items()
        }

    def _operation(self, route: Endpoint) -> Schema:
        doc = route.doc
        reader = route.schema(self._game) if route.schema else None
        body = reader if route.method == "POST" else None
        operation = {
            "tags": [self._tag(route)],
            "operationId": self._operation_id(route.name),
            "summary": doc.summary,
            "description": doc.description,
            "security": _SECURITY[doc.token] if doc.token else None,
            "parameters": self._parameters(route, None if body else reader),
            "requestBody": body and self._request(route, body),
            "responses": {str(doc.status): self._success(route)}
            | self._components.problems(_codes(route, reader)),
        }
        return {key: value for key, value in operation.items() if value}

    def _tag(self, route: Endpoint) -> str:
        if (section := route.doc.section) is None:
            return self._game.rules.name
        tag = f"{self._game.rules.name} {section.name}"
        self.tags[tag] = section.description
        return tag

    def _parameters(self, route: Endpoint, query: RequestSchema[Any] | None) -> list[Schema]:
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
        if query:
            named |= {pascal(each["name"]): each for each in requests.query_parameters(query)}
        owner = self._prefix + pascal(route.name)
        return [self._components.parameter(name, each, owner) for name, each in named.items()]

    def _request(self, route: Endpoint, reader: RequestSchema[Any]) -> Schema:
        name, shape = f"{pascal(route.name)}Request", route.doc.body
        declared = self._schemas[shape.__name__] if shape else {}
        self._schemas[name] = requests.body_schema(reader, declared)
        example = self._examples.request(route)
        # Several routes take a state alone, and share that example.
        label = "Position" if example and list(example) == ["state"] else name
        return {"required": True, "content": self._json(name, label, example)}

    def _success(self, route: Endpoint) -> Schema:
        doc, label = route.doc, f"{pascal(route.name)}Reply"
        content = self._json(doc.reply_name, label, self._examples.reply(route))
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

    def _json(self, schema: str, label: str, example: object) -> Schema:
        shown = self._components.example(self._prefix + label, example)
        return {JSON: {"schema": ref(self._link(schema))} | shown}

    def _link(self, name: str) -> str:
        return SCHEMAS + (name if name == "Problem" else self._prefix + name)

    def _operation_id(self, name: str) -> str:
        return self._prefix[0].lower() + self._prefix[1:] + pascal(name)


def _codes(route: Endpoint, reader: RequestSchema[Any] | None) -> set[str]:
    codes = ALWAYS.union(route.doc.codes)
    if reader is None:
        return codes
    if route.method == "GET":
        return codes | {"invalid_request"}
    return codes.union(_ANY_BODY, *(_CODES_OF_FIELD.get(name, ()) for name in reader.fields))
