"""The schemas of request bodies and query parameters, from marshmallow's."""

from collections.abc import Iterator
from itertools import chain

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from iudex.api import fields
from iudex.api.extensions import current_game, max_seats
from iudex.api.openapi.json_schema import Schema, array, noted, nullable, ref
from iudex.api.validation import RequestSchema
from iudex.core import english
from iudex.parsing import forms


def body_schema(reader: RequestSchema, shape: Schema) -> Schema:
    """`shape` describes those of the fields that a class declares."""
    schema = _fields(reader)
    declared = shape.get("properties", {})
    others = {name: field for name, field in schema["properties"].items() if name not in declared}
    if required := [*shape.get("required", ()), *schema.get("required", ())]:
        schema["required"] = list(dict.fromkeys(required))
    exact = {*required, *chain(*reader.alternatives)}
    schema["properties"] = declared | {
        name: field if name in exact else nullable(field) for name, field in others.items()
    }
    schema["additionalProperties"] = False
    rules = []
    for group in reader.alternatives:
        rules.append({"oneOf": [{"required": [name]} for name in group]})
        schema = noted(schema, f"Send {english.listed((f'`{name}`' for name in group), 'or')}.")
    return schema | ({"allOf": rules} if len(rules) > 1 else next(iter(rules), {}))


def nested_schemas(reader: RequestSchema) -> dict[str, Schema]:
    """Those of the objects in a body that have a marshmallow schema too, by their names."""
    found: dict[str, Schema] = {}
    for field in reader.fields.values():
        if isinstance(item := getattr(field, "inner", field), fields.Nested):
            found |= {item.shape: body_schema(item.schema, {})} | nested_schemas(item.schema)
    return found


def query_parameters(reader: RequestSchema) -> Iterator[Schema]:
    schema = _fields(reader)
    for name, field in schema["properties"].items():
        words = {"description": field.pop("description")} if "description" in field else {}
        required = {"required": True} if name in schema.get("required", ()) else {}
        yield {"name": name, "in": "query"} | words | required | {"schema": field}


def _fields(reader: RequestSchema) -> Schema:
    plugin = MarshmallowPlugin()
    APISpec("", "", "3.1.0", plugins=[plugin])
    assert plugin.converter is not None
    plugin.converter.add_attribute_function(_field_schema)
    schema: Schema = plugin.converter.fields2jsonschema(reader.fields)
    for field in schema["properties"].values():
        # Clients would send a `default` unasked, or take its field for a required one.
        field.pop("default", None)
    return schema


def _field_schema(converter: object, field: object, **kwargs: object) -> Schema:
    """What apispec cannot tell from a field's class and validators."""
    match field:
        case fields.Document():
            return array(ref(field.shape)) if field.many else ref(field.shape)
        case fields.Nested():
            return ref(field.shape)
        case fields.PlayerSeat():
            return {"minimum": 0, "maximum": max_seats() - 1}
        case fields.BySeat() | fields.Names():
            return {"maxItems": max_seats()}
        case fields.Players():
            counts = current_game().rules.player_counts
            return {"minimum": counts[0], "maximum": counts[-1]}
        case fields.Seed():
            text = {"type": "string", "minLength": 1, "maxLength": forms.MAX_SEED_LENGTH}
            number = {"type": "integer", "minimum": 0, "maximum": forms.MAX_WHOLE}
            return {"anyOf": [text, number]}
    return {}
