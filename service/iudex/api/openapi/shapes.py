"""JSON Schemas of a game's documents, from msgspec. A `$ref` here is a bare name."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec import Struct

from iudex.core import catalogue
from iudex.core.actions import Action
from iudex.core.events import COMMON_EVENTS
from iudex.core.parts import Setup, View
from iudex.core.rules import AnyRules
from iudex.core.shapes import tag_of

Schema = dict[str, Any]


def ref(name: str) -> Schema:
    return {"$ref": name}


def array(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _map_of(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def record(properties: dict[str, Schema], description: str | None = None) -> Schema:
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return schema | ({"description": description} if description else {})


def nullable(schema: Schema) -> Schema:
    notes = {key: schema[key] for key in ("description",) if key in schema}
    rest = {key: value for key, value in schema.items() if key not in notes}
    choices = rest["anyOf"] if list(rest) == ["anyOf"] else [rest]
    null = {"type": "null"}
    return notes | {"anyOf": choices if null in choices else [*choices, null]}


def relink(schema: Any, link: Callable[[str], str]) -> Any:
    """A copy in which every reference has passed through `link`."""
    if isinstance(schema, list | tuple):
        return [relink(item, link) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: relink(value, link) for key, value in schema.items()}
    if "$ref" in copy:
        copy["$ref"] = link(copy["$ref"])
    if mapping := copy.get("discriminator", {}).get("mapping"):
        copy["discriminator"]["mapping"] = {tag: link(name) for tag, name in mapping.items()}
    return copy


def struct_schemas(structs: Iterable[type[Struct]]) -> dict[str, Schema]:
    """The schemas of `structs` and of all that they hold, with a name for each kind of id."""
    found = msgspec.json.schema_components(structs, ref_template="{name}")[1]
    ids: dict[str, Schema] = {}
    schemas = {name: _polish(schema, ids) for name, schema in found.items()}
    assert not ids.keys() & schemas.keys(), "A kind of id has the name of a class"
    return ids | schemas


def game_schemas(rules: AnyRules) -> dict[str, Schema]:
    shapes = rules.shapes
    events = (*COMMON_EVENTS, *shapes.events)
    documents = [shapes.state, shapes.table, shapes.options, shapes.deal, shapes.settings]
    schemas = struct_schemas([*documents, shapes.preview, Setup, View, catalogue.Game])
    schemas |= struct_schemas([type(rules.components)])
    # Generated apart, since an action or event may share its name with a piece.
    schemas |= _union("Action", rules.actions.values()) | _union("Event", events)
    schemas["Preview"] = schemas.pop(shapes.preview.__name__)

    # What the core leaves open, each game fixes.
    categories = {"type": "string", "enum": list(rules.categories)}
    for name, field, schema in (
        ("View", "table", ref(shapes.table.__name__)),
        ("Setup", "options", ref(shapes.settings.__name__)),
        ("Setup", "deal", ref(shapes.deal.__name__)),
        ("Game", "components", ref(type(rules.components).__name__)),
        ("Game", "options", _map_of({"type": "object", "additionalProperties": True})),
        ("Game", "default_options", _map_of(ref(shapes.settings.__name__))),
        ("Question", "decision", {"type": "string", "enum": list(rules.decisions)}),
        ("Refused", "type", {"type": "string", "enum": list(rules.actions)}),
        ("Score", "breakdown", record({name: {"type": "integer"} for name in rules.categories})),
        ("ScoredEvent", "category", categories),
    ):
        schemas[name]["properties"][field] = schema
    for typed in (shapes.options, shapes.deal):
        _allow_nulls(schemas, typed.__name__)
    return dict(sorted(schemas.items()))


def _union(kind: str, members: Iterable[type[Struct]]) -> dict[str, Schema]:
    """A flat, named schema for each action or event, and their union under the name `kind`."""
    schemas: dict[str, Schema] = {}
    mapping = {}
    for member in members:
        found = struct_schemas([member])
        schema = found.pop(member.__name__)
        fields = schema["properties"]
        if issubclass(member, Action):
            # People type actions too, and there null is the same as leaving a field out.
            fields |= {name: nullable(fields[name]) for name in fields.keys() - schema["required"]}
        text = {
            "type": "string",
            "description": "In the request's `language`, if `describe` was sent.",
        }
        schema["properties"] = {"type": fields["type"]} | fields | {"text": text}
        name = mapping[tag_of(member)] = f"{member.__name__}{kind}"
        # `acted` holds the base of all actions, which must not replace their union.
        schemas |= {held: found[held] for held in found if held != "Action"} | {name: schema}
    discriminator = {"propertyName": "type", "mapping": mapping}
    return schemas | {
        kind: {"oneOf": list(map(ref, mapping.values())), "discriminator": discriminator}
    }


def _allow_nulls(schemas: dict[str, Schema], name: str) -> None:
    """In what people type, null is the same as leaving a field out."""
    properties = schemas[name]["properties"]
    for field, schema in properties.items():
        if "properties" in schemas.get(schema.get("$ref", ""), {}):
            _allow_nulls(schemas, schema["$ref"])
        # Generators of clients would make a field with a `default` a required one.
        if (default := schema.pop("default", None)) is not None:
            schema["description"] += f" By default `{msgspec.json.encode(default).decode()}`."
        properties[field] = nullable(schema)


def _polish(schema: Any, ids: dict[str, Schema]) -> Any:
    if isinstance(schema, list):
        return [_polish(item, ids) for item in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _polish(value, ids) for key, value in schema.items()}
    if isinstance(description := schema.get("description"), str):
        schema["description"] = " ".join(description.split())
    if schema.get("required") == []:
        del schema["required"]
    title = schema.pop("title", None)
    if "enum" in schema:
        kind = "string" if isinstance(schema["enum"][0], str) else "integer"
        values = {"type": kind, "enum": schema.pop("enum")}
        if title:
            ids[title] = values
        schema |= ref(title) if title else values
    return schema
