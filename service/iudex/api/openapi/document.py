"""The OpenAPI document, in the order in which a newcomer needs it."""

from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from flask import Flask

from iudex.api.openapi import replies
from iudex.api.openapi.components import Components
from iudex.api.openapi.examples import Examples
from iudex.api.openapi.game_schemas import struct_schemas
from iudex.api.openapi.growth import opened
from iudex.api.openapi.json_schema import SCHEMAS, Schema, reached, ref, relink
from iudex.api.openapi.operations import ALWAYS, SERVICE, TOKEN, Operations
from iudex.api.openapi.portable import portable, portable_parameter
from iudex.api.replies import JSON, TEXT
from iudex.api.routes import monitoring, register_api
from iudex.bot_queue import BotQueue
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import Violation
from iudex.referee import Game

_INTRODUCTION = Path(__file__).with_name("introduction.md")
_TOKEN = {"type": "http", "scheme": "bearer", "description": "A seat's token, as `join` gives it."}
_OBJECT = {"type": "object"}
# The path, id, summary, media type and schema of each route outside /v1.
_SERVICE_ROUTES = (
    ("/healthz", "health", "Tell whether the process is up", JSON, ref(f"{SCHEMAS}Health")),
    ("/readyz", "readiness", "Report the store's condition", JSON, ref(f"{SCHEMAS}Readiness")),
    ("/metrics", "metrics", "Give Prometheus its metrics", TEXT, {"type": "string"}),
    ("/openapi.json", "openapiJson", "Give this document", JSON, _OBJECT),
    ("/openapi.yaml", "openapiYaml", "Give this document as YAML", "application/yaml", _OBJECT),
)


@cache
def document(served: tuple[AnyRules, ...]) -> dict[str, Any]:
    games = [Game(rules) for rules in served]
    # An application of its own answers the examples, so that they reach no store, hook or log.
    app = Flask(__name__, static_folder=None)
    app.extensions["iudex.bot_queue"] = BotQueue()
    register_api(app, games)
    components = Components(Examples(games[0]).problems())
    tags: dict[str, str] = {}
    paths: dict[str, Schema] = {}
    schemas: dict[str, Schema] = {}
    for game in (*games, None):
        operations = Operations(app, game, components, Examples(game or games[0]))
        tags |= operations.tags
        paths |= operations.paths
        schemas |= operations.schemas
    paths |= _service_paths(components)
    shared = components.shared
    guarded = any("security" in operation for item in paths.values() for operation in item.values())
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Iudex",
            "version": version("iudex"),
            "description": _INTRODUCTION.read_text(encoding="utf-8"),
        },
        "servers": [{"url": "/"}],
        "security": [],
        "tags": [{"name": name, "description": words} for name, words in tags.items()],
        "paths": paths,
        "components": {
            **({"securitySchemes": {TOKEN: _TOKEN}} if guarded else {}),
            "parameters": {
                name: portable_parameter(each) for name, each in shared["parameters"].items()
            },
            "responses": shared["responses"],
            "schemas": _published(schemas | _service_schemas(), paths, shared["responses"]),
            "examples": shared["examples"],
        },
    }


def _service_paths(components: Components) -> dict[str, Schema]:
    return {
        path: {
            "get": {
                "tags": [SERVICE],
                "operationId": name,
                "summary": summary,
                "responses": {"200": {"description": "Done.", "content": {kind: {"schema": reply}}}}
                | components.problems(ALWAYS),
            }
        }
        for path, name, summary, kind, reply in _SERVICE_ROUTES
    }


def _service_schemas() -> dict[str, Schema]:
    schemas = struct_schemas([monitoring.Health, monitoring.Readiness, Violation])
    schemas["Problem"] = replies.PROBLEM
    return {name: relink(schemas[name], lambda held: SCHEMAS + held) for name in schemas}


def _published(exact: dict[str, Schema], paths: Schema, problems: Schema) -> dict[str, Schema]:
    """The schemas that are used, open to growth and fit for generators, each after its user."""
    operations = [operation for item in paths.values() for operation in item.values()]
    sent = reached((operation.get("requestBody") for operation in operations), exact)
    received = reached([problems, *(operation["responses"] for operation in operations)], exact)
    schemas = portable(opened(exact, received), sent)
    return {name: schemas[name] for name in reached([problems, paths], schemas)}
