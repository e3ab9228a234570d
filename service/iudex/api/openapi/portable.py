"""Says the same in the forms that generators of clients get right.

Each function mends one kind of fault wherever it occurs, and names a generator that shows it.
"""

import re
from collections.abc import Collection
from functools import partial
from itertools import product

from iudex.api.openapi.components import pascal
from iudex.api.openapi.json_schema import NULL, SCHEMAS, Schema, choices, nullable, ref, rewrite

_MAX_INT32 = 2**31 - 1


def portable(schemas: dict[str, Schema], sent: Collection[str]) -> dict[str, Schema]:
    """`sent` names the schemas that clients write."""
    for name in list(schemas):
        schemas = schemas | _named_enums(name, schemas[name])
    enums = {SCHEMAS + name for name, schema in schemas.items() if "enum" in schema}
    mended = {}
    for name, schema in schemas.items():
        for cure in (
            *((_optional_containers,) if name in sent else ()),
            partial(_nested_enums, enums),
            _alternatives,
            _mixed_scalars,
            _wide_number,
            _nullable_type,
        ):
            schema = rewrite(schema, cure)
        mended[name] = _nullable_union(_tag_pattern(_constants(name, schema)))
    return mended


def portable_parameter(parameter: Schema) -> Schema:
    return parameter | {"schema": rewrite(parameter["schema"], _wide_number)}


def _for_validators(rule: Schema) -> Schema:
    """Just as binding as `rule`, in keywords that generators pass over."""
    return {"if": rule, "else": {"not": {}}}


def _without(schema: Schema, key: str) -> Schema:
    return {name: value for name, value in schema.items() if name != key}


def _optional_containers(schema: Schema) -> Schema:
    """For a list or map that was not set, Java sends an empty one unless it may be null."""
    optional = {
        name: nullable(field)
        for name, field in schema.get("properties", {}).items()
        if name not in schema.get("required", ())
        and field.get("type") in ("array", "object")
        and "properties" not in field
    }
    return schema | {"properties": schema["properties"] | optional} if optional else schema


def _alternatives(schema: Schema) -> Schema:
    """Most generators take a `oneOf` beside `properties` for a union, and drop the fields."""
    rules: Schema = {key: schema[key] for key in ("oneOf", "anyOf", "allOf") if key in schema}
    if "properties" not in schema or not rules:
        return schema
    plain = {key: schema[key] for key in schema if key not in rules}
    return plain | _for_validators(_declaring(rules))


def _declaring(rule: Schema) -> Schema:
    """Linters want a field that a rule requires to be declared in that rule."""

    def declare(part: Schema) -> Schema:
        names = part.get("required")
        return part | {"properties": {name: {} for name in names}} if names else part

    return rewrite(rule, declare)


def _mixed_scalars(schema: Schema) -> Schema:
    """For "a string or a number", C# makes a class that it cannot write. Any type will do."""
    kinds = [choice.get("type") for choice in choices(schema)]
    if len(kinds) < 2 or not set(kinds) <= {"string", "integer", "number", "boolean"}:
        return schema
    return _without(schema, "anyOf") | _for_validators({"anyOf": schema["anyOf"]})


def _wide_number(schema: Schema) -> Schema:
    """A whole number has 32 bits in Go, Java and C#, unless its format says otherwise."""
    wide = schema.get("type") == "integer" and schema.get("maximum", 0) > _MAX_INT32
    return schema | {"format": "int64"} if wide else schema


def _nullable_type(schema: Schema) -> Schema:
    """A list of types is shorter than an `anyOf`, and no generator takes it for a union."""
    if NULL not in schema.get("anyOf", ()) or len(schema["anyOf"]) != 2:
        return schema
    (other,) = choices(schema)
    if other.get("type") in (None, "object") or "enum" in other:
        return schema
    return _without(schema, "anyOf") | other | {"type": [other["type"], "null"]}


def _nested_enums(enums: Collection[str], schema: Schema) -> Schema:
    """Two lists or maps deep, Python takes an enum for a record, or a row for an enum."""
    for outer, inner in product(("items", "additionalProperties"), repeat=2):
        holder = schema.get(outer)
        item = holder.get(inner) if isinstance(holder, dict) else None
        if not isinstance(item, dict):
            continue
        kind = choices(item)[0]
        if kind.get("$ref") in enums or "enum" in kind:
            name = kind.get("type", "string")
            plain = {"type": [name, "null"] if NULL in item.get("anyOf", ()) else name}
            return schema | {outer: schema[outer] | {inner: plain | _for_validators(item)}}
    return schema


def _named_enums(name: str, schema: Schema) -> dict[str, Schema]:
    """C# cannot write a record in which an enum without a name is left out, so each gets one."""
    enums, fields = {}, dict(schema.get("properties", {}))
    for field in [field for field in fields if field not in schema.get("required", ())]:
        if "enum" in (kind := choices(fields[field])[0]):
            title = name.removesuffix("Request") + pascal(field)
            enums[title] = kind
            fields[field] = fields[field] | nullable(ref(SCHEMAS + title))
    return enums | {name: schema | {"properties": fields}} if enums else {}


def _constants(name: str, schema: Schema) -> Schema:
    """Go has one namespace for the constants of all enums, so each carries its enum's name."""
    if "enum" not in schema:
        return schema
    prefix = re.sub("(?<=.)(?=[A-Z])", "_", name)
    names = [re.sub(r"\W", "_", f"{prefix}_{value}").upper() for value in schema["enum"]]
    return schema | {"x-enum-varnames": names}


def _nullable_union(schema: Schema) -> Schema:
    """Java refuses null in place of a union, as for a secret action, unless the union allows it."""
    tags = schema.get("discriminator", {}).get("mapping", {})
    actions = any(member.endswith("Action") for member in tags.values())
    return schema | {"x-nullable": True} if actions else schema


def _tag_pattern(schema: Schema) -> Schema:
    """Go tells the members of a union apart by a `pattern`, and not by an `enum`."""
    tag = schema.get("properties", {}).get("type", {})
    if len(tag.get("enum", ())) != 1:
        return schema
    tag = tag | {"pattern": f"^{tag['enum'][0]}$"}
    return schema | {"properties": schema["properties"] | {"type": tag}}
