"""Whether a value has its clean form, or one of the forms that Iudex tolerates."""

from functools import cache

import jsonschema_rs

from tests.support.contract import closed_schemas


def fits(reference, value, *, tolerant=False):
    readings = [value, _without_blank_alternatives(value)] if tolerant else [value]
    try:
        return any(map(_validator(reference, tolerant).is_valid, readings))
    except ValueError:
        return False


def _without_blank_alternatives(body):
    """Typed clients send them beside the alternative that they fill."""
    if not isinstance(body, dict):
        return body
    names, blanks = ("state", "packed", "snapshot", "action", "actions"), (None, "", {}, [], [None])
    return {name: value for name, value in body.items() if name not in names or value not in blanks}


@cache
def _validator(reference, tolerant):
    schemas = closed_schemas()
    if tolerant:
        schemas = {name: _tolerating(schema) for name, schema in schemas.items()}
    root = {"$ref": reference, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(root)


def _tolerating(schema):
    """A schema that also admits the forms that docs/errors.md lists."""
    clean = _with_tolerant_parts(schema)
    forms = [clean]
    if _may_be_null(schema):
        forms.append({"enum": [{}, ""]})  # R and Unity
    if "items" in schema:
        forms.append(clean["items"])  # R's auto_unbox
        if _may_be_null(schema):
            forms.append({"const": [None]})  # R's NA
        if not schema.get("minItems"):
            forms.append({"enum": [None, {}]})  # Go and Lua
    else:
        forms.append({"type": "array", "items": clean, "minItems": 1, "maxItems": 1})  # R
        if "properties" in schema and not clean["required"]:
            forms.append({"const": []})  # PHP
    return {"anyOf": forms}


def _with_tolerant_parts(schema):
    schema = dict(schema)
    if "anyOf" in schema:
        schema["anyOf"] = [_tolerating(choice) for choice in schema["anyOf"]]
    if "items" in schema:
        schema["items"] = _tolerating(schema["items"])
    if fields := schema.get("properties"):
        # Of an action, `text` is ignored whatever it holds.
        schema["properties"] = {
            name: {} if name == "text" else _tolerating(field) for name, field in fields.items()
        }
        # Lua drops nulls, and Firebase empty lists.
        required = schema.get("required", ())
        schema["required"] = [name for name in required if not _may_be_blank(fields[name])]
    return schema


def _may_be_null(schema):
    return any(_is(choice, "null") for choice in schema.get("anyOf", [schema])) or (
        {"type": "null"} in schema.get("if", {}).get("anyOf", ())
    )


def _may_be_blank(schema):
    return _may_be_null(schema) or (_is(schema, "array") and not schema.get("minItems"))


def _is(schema, kind):
    return kind in schema.get("type", ())
