"""Leaves room in the schemas of replies for what a later release may add."""

from collections.abc import Collection
from functools import partial

from iudex.api.openapi.json_schema import SCHEMAS, Schema, record, ref, rewrite

_UNKNOWN = (
    "An event of a type that a later release added. Skip it, or show its `text`. It may have any "
    "field, such as those of the known events."
)


def opened(schemas: dict[str, Schema], received: Collection[str]) -> dict[str, Schema]:
    """The schemas, of which those that clients receive admit new fields and types of event."""
    growing = {name: schemas[name] for name in received}
    for name in received:
        if name.endswith("Event") and "oneOf" in schemas[name]:
            growing |= _open_events(name, schemas)
    kinds_of_id = [set(schema["enum"]) for schema in schemas.values() if "enum" in schema]
    open_record = partial(_open_record, kinds_of_id)
    return schemas | {name: rewrite(schema, open_record) for name, schema in growing.items()}


def _open_events(name: str, schemas: dict[str, Schema]) -> dict[str, Schema]:
    """A `oneOf` cannot hold a member for "any other type": in Java it would match every event."""
    known, unknown = (f"{name.removesuffix('Event')}{kind}Event" for kind in ("Known", "Unknown"))
    union, link = schemas[name], SCHEMAS + unknown
    # Of an `anyOf`, typescript-fetch keeps only the fields that a plain member lists.
    fields: dict[str, Schema] = {
        field: {}
        for member in union["oneOf"]
        for field in schemas[member["$ref"].removeprefix(SCHEMAS)]["properties"]
    }
    tag = {"type": "string", "not": {"enum": list(union["discriminator"]["mapping"])}}
    other = record(fields | {"type": tag, "text": {"type": "string"}}, _UNKNOWN)
    # TypeScript has no "any other string", and with a plain one, a test of `type` would not tell
    # the events apart. openapi-typescript finds a discriminator anywhere, and takes its tag.
    stand_in = {"propertyName": "type", "mapping": {"unknown": link}}
    for_typescript = {"x-typescript-tag": {"oneOf": [ref(link)], "discriminator": stand_in}}
    return {
        name: {"anyOf": [ref(SCHEMAS + known), ref(link)]} | for_typescript,
        known: union,
        unknown: other | {"required": ["type"]},
    }


def _open_record(kinds_of_id: list[set[str]], schema: Schema) -> Schema:
    """Open in so many words, since Go refuses unknown fields otherwise."""
    if schema.get("type") != "object" or isinstance(schema.get("additionalProperties"), dict):
        return schema
    if _is_by_id(schema.get("properties", {}), kinds_of_id):
        return {key: value for key, value in schema.items() if key != "additionalProperties"}
    return schema | {"additionalProperties": True}


def _is_by_id(fields: dict[str, Schema], kinds_of_id: list[set[str]]) -> bool:
    """Whether a record has a value for each id of a kind, as a player's trays do. Those ids are
    fixed, and without `additionalProperties`, TypeScript knows all of its keys and values."""
    values = list(fields.values())
    return set(fields) in kinds_of_id and all(value == values[0] for value in values)
