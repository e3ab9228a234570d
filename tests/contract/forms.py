"""Whether a value has its clean form, or one of the forms that Iudex tolerates."""

from functools import cache

import jsonschema_rs

from tests.support.contract import closed_schemas


def fits(reference, value, *, tolerant=False):
    try:
        return _validator(reference, tolerant).is_valid(value)
    except ValueError:
        return False


@cache
def _validator(reference, tolerant):
    schemas = closed_schemas()
    if tolerant:
        schemas = {name: _tolerating(schema) for name, schema in schemas.items()}
    root = {"$ref": reference, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(root)


def _tolerating(schema):
    schema = dict(schema)
    if isinstance(schema.get("type"), list):
        schema = {"anyOf": [schema | {"type": schema["type"][0]}, {"type": "null"}]}
    if "anyOf" in schema:
        schema["anyOf"] = [_tolerating(choice) for choice in schema["anyOf"]]
    if "items" in schema:
        schema["items"] = _tolerating(schema["items"])
        if not schema.get("minItems"):
            # Go writes an empty list as null, and Lua as {}.
            return {"anyOf": [schema, {"enum": [None, {}]}]}
    if "properties" in schema:
        fields = {name: _tolerating(field) for name, field in schema["properties"].items()}
        schema["properties"] = fields
        # Lua drops nulls.
        nulls = [name for name in fields if {"type": "null"} in fields[name].get("anyOf", ())]
        schema["required"] = [name for name in schema.get("required", ()) if name not in nulls]
        if not schema["required"] and "oneOf" not in schema:
            # PHP writes an empty object as [].
            return {"anyOf": [schema, {"const": []}]}
    return schema
