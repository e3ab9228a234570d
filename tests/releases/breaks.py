"""Finds what a newer OpenAPI document takes back from an older one.

Each body is flattened into its places, such as `state.seats[].hand`, so that only what travels is
compared, however the schemas are arranged.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from math import inf

LOWER = {"minimum": -inf, "minItems": 0, "minLength": 0}
UPPER = {"maximum": inf, "maxItems": inf, "maxLength": inf}


@dataclass
class Place:
    types: set = field(default_factory=set)
    ids: set = field(default_factory=set)
    # Whether it takes values that `ids` does not list.
    free: bool = False
    required: set = field(default_factory=set)
    bounds: dict = field(default_factory=dict)


def breaks(old, new):
    for name in old["components"]["schemas"].keys() - new["components"]["schemas"].keys():
        yield f"the schema {name} is gone"
    for path, methods in old["paths"].items():
        for method, before in methods.items():
            if method == "parameters":
                continue
            after = new["paths"].get(path, {}).get(method)
            found = _operation(old, before, new, after) if after else ["is gone"]
            yield from (f"{method.upper()} {path}: {what}" for what in found)


def _operation(old, before, new, after):
    for key in "operationId", "tags":
        if before[key] != after[key]:
            yield f"its {key} changed"
    yield from _narrowed(_request(old, before), _request(new, after))
    for status, response in before["responses"].items():
        if status not in after["responses"]:
            yield f"the status {status} is gone"
        else:
            later = _content(new, after["responses"][status], status)
            yield from _withdrawn(_content(old, response, status), later)


def _narrowed(before, after):
    """A request that was valid must still be."""
    for name, was in before.items():
        if (now := after.get(name)) is None:
            yield f"{name} is no longer taken"
            continue
        if lost := was.types - now.types:
            yield f"{name} no longer takes {sorted(lost)}"
        if not now.free and (was.free or was.ids - now.ids):
            yield f"{name} takes fewer values"
        if added := now.required - was.required:
            yield f"{name} now requires {sorted(added)}"
        tighter = [
            k for k, open_ in LOWER.items() if now.bounds.get(k, open_) > was.bounds.get(k, open_)
        ]
        tighter += [
            k for k, open_ in UPPER.items() if now.bounds.get(k, open_) < was.bounds.get(k, open_)
        ]
        if tighter:
            yield f"{name} has a tighter {tighter[0]}"


def _withdrawn(before, after):
    """A reply may grow, but keeps its fields and their types."""
    for name, was in before.items():
        if (now := after.get(name)) is None:
            yield f"{name} is no longer sent"
            continue
        if was.types and (added := now.types - was.types):
            yield f"{name} may now be {sorted(added)}"
        if lost := was.required - now.required:
            yield f"{name} may now lack {sorted(lost)}"
        if not now.free and was.ids - now.ids:
            yield f"{name} lost some ids"


def _request(document, operation):
    places = _content(document, operation.get("requestBody", {}), "body")
    parameters = [_resolved(document, each) for each in operation.get("parameters", ())]
    query = {
        "type": "object",
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each.get("required")],
    }
    _flatten(document, query, "parameters", places)
    return places


def _content(document, holder, name):
    places = defaultdict(Place)
    for media_type, content in _resolved(document, holder).get("content", {}).items():
        _flatten(document, content["schema"], f"{name} {media_type} ", places)
    return places


def _flatten(document, schema, name, places):
    schema, place = _plain(_resolved(document, schema)), places[name]
    if mapping := schema.get("discriminator", {}).get("mapping"):
        for tag, reference in mapping.items():
            _flatten(document, {"$ref": reference}, f"{name}<{tag}>", places)
        return
    for choice in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        # One that only says which fields go together has no type.
        if choice.keys() - {"required", "properties"}:
            _flatten(document, choice, name, places)
    types = schema.get("type", [])
    types = {types} if isinstance(types, str) else set(types)
    place.types |= types
    place.ids |= set(schema.get("enum", ()))
    place.free |= "enum" not in schema and bool(types & {"string", "integer"})
    place.required |= set(schema.get("required", ()))
    place.bounds |= {key: schema[key] for key in (*LOWER, *UPPER) if key in schema}
    for key, inner in schema.get("properties", {}).items():
        _flatten(document, inner, f"{name}.{key}", places)
    for key, step in ("items", "[]"), ("additionalProperties", ".*"):
        if isinstance(schema.get(key), dict):
            _flatten(document, schema[key], name + step, places)


def _plain(schema):
    """With what it hides from generators in its ordinary place."""
    if schema.get("else") == {"not": {}}:
        if "required" in schema["if"]:
            schema = schema | {"required": [*schema["required"], *schema["if"]["required"]]}
        elif "$ref" in schema["if"]:
            return {"allOf": [schema["if"]]}
        else:
            schema = schema | schema["if"]
    hidden = {key.strip("^$"): inner for key, inner in schema.get("patternProperties", {}).items()}
    return schema | {"properties": schema.get("properties", {}) | hidden}


def _resolved(document, value):
    while "$ref" in value:
        _, *steps = value["$ref"].split("/")
        value = document
        for step in steps:
            value = value[step]
    return value
