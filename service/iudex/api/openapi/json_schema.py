"""Writing and rewriting JSON Schemas. A `$ref` is a bare name until it is linked."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from iudex.core.model.shapes import SEAT_MARK

Schema = dict[str, Any]

SCHEMAS = "#/components/schemas/"
NULL = {"type": "null"}
SEAT = {"type": "integer", "minimum": 0, SEAT_MARK: True}


def ref(name: str) -> Schema:
    return {"$ref": name}


def array(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def map_of(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def record(properties: dict[str, Schema], description: str | None = None) -> Schema:
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return ({"description": description} if description else {}) | schema


def choices(schema: Schema) -> list[Schema]:
    """What a schema allows beside null."""
    return [choice for choice in schema.get("anyOf", [schema]) if choice != NULL]


def nullable(schema: Schema) -> Schema:
    notes = {key: schema[key] for key in ("description",) if key in schema}
    rest = {key: value for key, value in schema.items() if key not in notes}
    return notes | {"anyOf": [*(choices(rest) if list(rest) == ["anyOf"] else [rest]), NULL]}


def noted(schema: Schema, sentence: str) -> Schema:
    """With one more sentence in its description."""
    return schema | {"description": f"{schema.get('description', '')} {sentence}".lstrip()}


def rewrite(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """A copy in which each part, the innermost first, has passed through `change`."""
    copy = dict(schema)
    for key, value in schema.items():
        if key in ("properties", "patternProperties"):
            copy[key] = {name: rewrite(field, change) for name, field in value.items()}
        elif key in ("anyOf", "oneOf", "allOf", "prefixItems"):
            copy[key] = [rewrite(choice, change) for choice in value]
        elif key in ("items", "additionalProperties") and isinstance(value, dict):
            copy[key] = rewrite(value, change)
    return change(copy)


def relink(value: Any, link: Callable[[str], str]) -> Any:
    """A copy in which every reference has passed through `link`."""
    if isinstance(value, list | tuple):
        return [relink(item, link) for item in value]
    if not isinstance(value, dict):
        return value
    copy = {key: relink(item, link) for key, item in value.items()}
    if "$ref" in copy:
        copy["$ref"] = link(copy["$ref"])
    if mapping := copy.get("discriminator", {}).get("mapping"):
        copy["discriminator"]["mapping"] = {tag: link(name) for tag, name in mapping.items()}
    return copy


def reached(roots: Iterable[Any], schemas: Mapping[str, Schema]) -> list[str]:
    """The names of the `schemas` that `roots` lead to, in the order that a reader meets them."""
    found: dict[str, None] = {}

    def follow(reference: str) -> str:
        name = reference.removeprefix(SCHEMAS)
        if name in schemas and name not in found:
            found[name] = None
            relink(schemas[name], follow)
        return reference

    relink(list(roots), follow)
    return list(found)
