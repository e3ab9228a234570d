"""The OpenAPI document. Each game has literal paths and schemas of its own, as generators need."""

from functools import cache, partial
from importlib.metadata import version
from itertools import chain, product
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from iudex.api.openapi import prose, replies
from iudex.api.openapi.examples import SNAPSHOT, Examples
from iudex.api.openapi.shapes import (
    Schema,
    array,
    game_schemas,
    nullable,
    ref,
    relink,
    struct_schemas,
)
from iudex.api.requests import fields
from iudex.api.requests.base import RequestSchema
from iudex.api.routes import monitoring
from iudex.api.routes.endpoint import JSON, TEXT, Endpoint
from iudex.api.routes.games import endpoints
from iudex.core import catalogue
from iudex.core.errors import Fault
from iudex.core.rules import AnyRules
from iudex.games import GAMES
from iudex.reading import forms
from iudex.referee import Game

_ALWAYS = {"origin_not_allowed", "internal_error"}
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
    "actions": {"illegal_action"},
    "seats": {"bots_busy"},
}
_REPLIES = {
    "view": "View",
    "snapshots": "SnapshotReply",
    "sample": "StateReply",
    "autoplay": "AutoplayReply",
}


@cache
def document() -> dict[str, Any]:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "Iudex",
        version("iudex"),
        "3.1.0",
        plugins=[plugin],
        info={"description": prose.INTRODUCTION},
        servers=[{"url": "/"}],
    )
    assert plugin.converter is not None
    plugin.converter.add_attribute_function(_field_schema)
    for rules in GAMES.values():
        _add_game(spec, plugin, rules)
    _add_service(spec)
    return spec.to_dict()


def _field_schema(converter: object, field: object, **kwargs: object) -> Schema:
    """What apispec cannot tell from a field's class and validators."""
    match field:
        case fields.Document():
            return array(ref(field.shape)) if field.many else ref(field.shape)
        case fields.Players():
            counts = fields.rules_of(field).player_counts
            return {"minimum": counts[0], "maximum": counts[-1]}
        case fields.Seed():
            text = {"type": "string", "minLength": 1, "maxLength": forms.LONGEST_SEED}
            number = {"type": "integer", "minimum": 0, "maximum": forms.LARGEST_WHOLE}
            return {"anyOf": [text, number]}
    return {}


def _add_service(spec: APISpec) -> None:
    spec.tag({"name": "Service"})
    schemas = struct_schemas([catalogue.GameList, monitoring.Health, monitoring.Readiness, Fault])
    for name, schema in (schemas | {"Problem": replies.PROBLEM}).items():
        spec.components.schema(name, relink(schema, partial(_link, "")))
    text = {"schema": {"type": "string"}}
    anything = {"schema": {"type": "object"}}
    for path, name, summary, content in (
        ("/v1/games", "listGames", "List the games", _json(_link("", "GameList"))),
        ("/healthz", "health", "Tell whether the process is up", _json(_link("", "Health"))),
        ("/readyz", "readiness", "Report the store's condition", _json(_link("", "Readiness"))),
        ("/metrics", "metrics", "Give Prometheus its metrics", {TEXT: text}),
        ("/openapi.json", "openapiJson", "Give this document", {JSON: anything}),
        (
            "/openapi.yaml",
            "openapiYaml",
            "Give this document as YAML",
            {"application/yaml": anything},
        ),
    ):
        spec.path(path, operations={"get": _get("Service", name, summary, content)})


def _add_game(spec: APISpec, plugin: MarshmallowPlugin, rules: AnyRules) -> None:
    prefix, base = _camel(rules.id), f"/v1/games/{rules.id}"
    link = partial(_link, prefix)
    spec.tag({"name": rules.name, "description": f"By {rules.author}."})
    schemas = game_schemas(rules) | struct_schemas([catalogue.RuleList]) | replies.GAME_REPLIES
    examples = Examples(rules)
    game = Game(rules)
    for operation in endpoints(game):
        if operation.method == "POST" and operation.schema:
            request = operation.schema(game)
            schemas[_request_name(operation)] = _request_schema(plugin, request)
            spec.path(
                base + operation.path, operations={"post": _post(request, operation, examples)}
            )
    for name, schema in schemas.items():
        spec.components.schema(prefix + name, relink(schema, link))

    def get(name: str, summary: str, reply: str, *codes: str) -> Schema:
        return _get(rules.name, _operation_id(rules, name), summary, _json(link(reply)), *codes)

    snapshot = get(
        "get-snapshot", "Fetch a cached state", "StateReply", *_CODES_OF_FIELD["snapshot"]
    )
    snapshot["parameters"] = [
        {"name": "id", "in": "path", "schema": {"type": "string"}, "example": SNAPSHOT}
    ]
    for path, operation_object in (
        ("/snapshots/{id}", snapshot),
        ("", get("game", "Give the player counts, options and components", "Game")),
        ("/rules", get("rules", "Give each rule's id and wording", "RuleList")),
    ):
        spec.path(base + path, operations={"get": operation_object})


def _request_schema(plugin: MarshmallowPlugin, reader: RequestSchema[Any]) -> Schema:
    assert plugin.converter is not None
    schema: Schema = plugin.converter.fields2jsonschema(reader.fields)
    exact = {*schema.get("required", ()), *chain(*reader.alternatives)}
    schema["properties"] = {
        name: field if name in exact else nullable(field)
        for name, field in schema["properties"].items()
    }
    schema["additionalProperties"] = False
    if reader.alternatives:
        schema["oneOf"] = [{"required": list(names)} for names in product(*reader.alternatives)]
    return schema


def _post(request: RequestSchema[Any], operation: Endpoint, examples: Examples) -> Schema:
    rules = request.game.rules
    link = partial(_link, _camel(rules.id))
    summary, description = prose.OPERATIONS[operation.name]
    content = _json(link(_REPLIES.get(operation.name, "Reply")), examples.reply(operation))
    status, success = "200", dict[str, Any](description="Done.", content=content)
    if operation.name == "view":
        content[TEXT] = {"schema": {"type": "string"}}
    if operation.name == "snapshots":
        status = "201"
        success["headers"] = {"Location": {"required": True, "schema": {"type": "string"}}}
        fetch = _operation_id(rules, "get-snapshot")
        parameters = {"id": "$response.body#/snapshot"}
        success["links"] = {"fetch": {"operationId": fetch, "parameters": parameters}}
    codes = _ALWAYS.union(_ANY_BODY, *(_CODES_OF_FIELD.get(name, ()) for name in request.fields))
    return {
        "tags": [rules.name],
        "operationId": _operation_id(rules, operation.name),
        "summary": summary,
        "description": description,
        "requestBody": {
            "required": True,
            "content": _json(link(_request_name(operation)), examples.requests[operation.name]),
        },
        "responses": {status: success}
        | replies.problem_responses(codes, {"illegal_action": examples.refusal}),
    }


def _get(tag: str, operation_id: str, summary: str, content: Schema, *codes: str) -> Schema:
    responses = {"200": {"description": "Done.", "content": content}}
    return {
        "tags": [tag],
        "operationId": operation_id,
        "summary": summary,
        "responses": responses | replies.problem_responses(_ALWAYS.union(codes), {}),
    }


def _json(reference: str, example: object = None) -> Schema:
    return {JSON: {"schema": {"$ref": reference}} | ({"example": example} if example else {})}


def _link(prefix: str, name: str) -> str:
    return f"#/components/schemas/{prefix}{name}"


def _request_name(operation: Endpoint) -> str:
    return f"{_camel(operation.name)}Request"


def _operation_id(rules: AnyRules, name: str) -> str:
    words = _camel(f"{rules.id}-{name}")
    return words[0].lower() + words[1:]


def _camel(name: str) -> str:
    return name.title().replace("-", "")
