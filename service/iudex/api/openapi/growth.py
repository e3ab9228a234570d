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
    open_record = partial(_open_record, _kinds_of_id(schemas))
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
        name: {"anyOf": [ref(SCHEMAS + known), ref(link)]},
        known: union,
        unknown: other | {"required": ["type"]} | for_typescript,
    }


def _kinds_of_id(schemas: dict[str, Schema]) -> list[set[object]]:
    parts = [
        part
        for schema in schemas.values()
        for part in (schema, *schema.get("properties", {}).values())
    ]
    return [set(part["enum"]) for part in parts if "enum" in part]


def _open_record(kinds_of_id: list[set[object]], schema: Schema) -> Schema:
    """Open in so many words, since Go refuses unknown fields otherwise."""
    if "properties" not in schema:
        return schema
    fields = schema["properties"]
    first: Schema = next(iter(fields.values()), {})
    alike = len(fields) > 1 and all(field == first for field in fields.values())
    if not (alike and any(fields.keys() <= ids for ids in kinds_of_id)):
        return schema | {"additionalProperties": True}
    # A value for each id, such as a player's trays. TypeScript should know all its values' types.
    if first.get("type") == "integer":
        return schema | {"additionalProperties": {"type": "integer"}}
    return {key: value for key, value in schema.items() if key != "additionalProperties"}
