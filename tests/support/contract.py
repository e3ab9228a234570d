"""Reading the OpenAPI document, and holding the service to exactly what it lists."""

import json
import re
from functools import cache, reduce

import jsonschema_rs
import yaml

from iudex.api.openapi.document import document
from iudex.api.openapi.json_schema import rewrite
from iudex.games import GAMES
from tests.support.programs import ROOT


@cache
def contract():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), loader)


@cache
def served():
    """The document of the in-process service, which has the extra games too."""
    return json.loads(json.dumps(document(tuple(GAMES.values()))))


def resolved(item, source=contract):
    """What a reference leads to. Anything else stands for itself."""
    if "$ref" not in item:
        return item
    return reduce(dict.get, item["$ref"].split("/")[1:], source())


def operations(source=contract):
    """The method, path and description of each."""
    for path, item in source()["paths"].items():
        for method, operation in item.items():
            yield method, path, operation


def operation_of(method, path, source=contract):
    """The operation that a request reaches, or None."""
    path = re.sub(r"(?<!/v1)/(snapshots|matches)/[^/]+", r"/\1/{id}", path.partition("?")[0])
    return source()["paths"].get(path, {}).get(method.lower())


def example_of(content, source=contract):
    """The example of a media type, or None."""
    if "examples" in content:
        return resolved(content["examples"]["example"], source)["value"]
    return content.get("example")


@cache
def closed_schemas(source=contract):
    """The schemas without their room for later releases: no other field, and no other event."""

    def close(schema):
        if schema.get("anyOf", [{}])[-1].get("$ref", "").endswith("UnknownEvent"):
            return schema["anyOf"][0]
        if "$ref" in schema.get("if", {}):
            return schema["if"]
        return schema | {"additionalProperties": False} if "properties" in schema else schema

    return {
        # The one record whose other fields the service ignores.
        name: schema if name.endswith("SeatAndTable") else rewrite(schema, close)
        for name, schema in source()["components"]["schemas"].items()
    }


def write_closed(path):
    """The document for tools that should know this release alone."""
    components = contract()["components"] | {"schemas": closed_schemas()}
    path.write_text(json.dumps(contract() | {"components": components}), encoding="utf-8")
    return path


@cache
def validator(reference, source=contract):
    """Stricter than a client should be: a field or event that the document lacks is an error."""
    root = {"$ref": reference, "components": {"schemas": closed_schemas(source)}}
    return jsonschema_rs.Draft202012Validator(root)
