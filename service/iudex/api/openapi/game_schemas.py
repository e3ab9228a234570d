"""JSON Schemas of a game's documents, from msgspec. They are exact: this release, and no later."""

from collections.abc import Iterable, Sequence
from functools import partial

import msgspec
from msgspec import Struct

from iudex.api.openapi.json_schema import (
    Schema,
    map_of,
    noted,
    nullable,
    reached,
    record,
    ref,
    relink,
    rewrite,
)
from iudex.api.openapi.names import classes_in, roles, schema_name
from iudex.api.operation import Doc
from iudex.core.definition.rules import AnyRules
from iudex.core.model.actions import Action
from iudex.core.model.events import COMMON_EVENTS
from iudex.core.model.parts import Setup, View
from iudex.core.model.shapes import tag_of, with_seats
from iudex.core.viewing import about
from iudex.games import BUILT_IN
from iudex.matches.events import SEAT_EVENTS


def struct_schemas(
    structs: Iterable[type[Struct]], rules: AnyRules | None = None
) -> dict[str, Schema]:
    """The schemas of `structs` and of all that they hold, with a name for each kind of id."""
    classes = classes_in(list(structs))
    links, found = msgspec.json.schema_components(classes, ref_template="{name}")
    names = {
        link["$ref"]: schema_name(cls, rules) for link, cls in zip(links, classes, strict=True)
    }
    # Another author's title might be the name of one of the API's schemas.
    ids: dict[str, Schema] | None = {} if rules is None or rules.id in BUILT_IN else None
    schemas = [
        {names[name]: rewrite(relink(schema, lambda n: names.get(n, n)), partial(_polish, ids))}
        for name, schema in found.items()
    ]
    return _joined(ids or {}, *schemas)


def game_schemas(rules: AnyRules, docs: Sequence[Doc] = ()) -> dict[str, Schema]:
    """With the schemas that the routes of `docs` add."""
    shapes = rules.shapes
    typed: list[type[Struct]] = [shapes.options, shapes.deal]
    typed += [shape for doc in docs for shape in (*doc.shapes(rules), doc.body) if shape]
    replies = [doc.reply for doc in docs if not isinstance(doc.reply, str)]
    common: list[type[Struct]] = [Setup, View, about.GameDetails, about.RuleList]
    # A game's own class of preview takes the place of the plain one.
    schemas = struct_schemas([*common, *typed, *replies], rules)
    schemas |= struct_schemas(roles(rules).values(), rules)
    schemas = _joined(
        {name: schemas[name] for name in schemas if name not in ("Action", "Event")},
        _union("Action", rules.actions.values(), rules),
        _union("Event", (*COMMON_EVENTS, *shapes.events, *SEAT_EVENTS), rules),
        *(_union(_own_events(doc, rules), doc.events, rules) for doc in docs if doc.events),
        *(dict(doc.schemas) for doc in docs),
    )
    # One class may serve several purposes.
    schemas |= {role: schemas[schema_name(cls, rules)] for role, cls in roles(rules).items()}
    _fix_open_fields(schemas, rules)
    for name in reached([ref(schema_name(shape, rules)) for shape in typed], schemas):
        schemas[name] = _optional_is_nullable(schemas[name])
    for doc in docs:
        if doc.events:
            _tell(schemas, reply_name(doc, rules), _own_events(doc, rules))
    return {name: with_seats(schema, rules.max_seats) for name, schema in schemas.items()}


def reply_name(doc: Doc, rules: AnyRules | None) -> str:
    return doc.reply if isinstance(doc.reply, str) else schema_name(doc.reply, rules)


def _joined(*groups: dict[str, Schema]) -> dict[str, Schema]:
    joined: dict[str, Schema] = {}
    for group in groups:
        for name, schema in group.items():
            assert joined.get(name, schema) == schema, f"Two shapes are called {name}"
        joined |= group
    return joined


def _fix_open_fields(schemas: dict[str, Schema], rules: AnyRules) -> None:
    """What the core leaves open, each game fixes."""
    for name, field, schema in (
        ("View", "table", ref("Table")),
        ("Setup", "options", ref("Settings")),
        ("Setup", "deal", ref("Deal")),
        ("Game", "components", ref("Components")),
        ("Game", "options", map_of({"type": "object", "additionalProperties": True})),
        ("Game", "default_options", map_of(ref("Settings"))),
        ("Question", "decision", {"type": "string", "enum": list(rules.decisions)}),
        ("Refused", "type", {"type": "string", "enum": list(rules.actions)}),
        ("Refused", "params", {"type": "object", "description": _params_by_rule(rules)}),
        ("Score", "breakdown", record({name: {"type": "integer"} for name in rules.categories})),
        ("ScoredEvent", "category", {"type": "string", "enum": list(rules.categories)}),
    ):
        schemas[name]["properties"][field] = schema


def _params_by_rule(rules: AnyRules) -> str:
    listed = (
        f"`{rule}`: {', '.join(refusal.__struct_fields__)}."
        for rule, refusal in rules.refusals.items()
        if refusal.__struct_fields__
    )
    return f"The facts of each rule that has any; `rules` gives their schemas. {' '.join(listed)}"


def _own_events(doc: Doc, rules: AnyRules) -> str:
    """The name of the union of a reply's own events: `BattleAnswerEvent` for `BattleAnswer`."""
    return f"{reply_name(doc, rules)}Event"


def _tell(schemas: dict[str, Schema], reply: str, union: str) -> None:
    """Lets a reply hold the events of `union` in place of the game's."""
    holders = reached([ref(reply)], {name: schemas[name] for name in schemas if name != "Event"})
    for name in holders:
        schemas[name] = relink(schemas[name], lambda held: union if held == "Event" else held)


def _union(name: str, members: Iterable[type[Struct]], rules: AnyRules) -> dict[str, Schema]:
    """A flat, named schema for each action or event, and their union."""
    groups, mapping = [], {}
    for member in members:
        found, title = struct_schemas([member], rules), schema_name(member, rules)
        schema = found.pop(title)
        if issubclass(member, Action):
            schema = _optional_is_nullable(schema)
        fields = schema["properties"]
        text = {"text": {"type": "string", "description": "If `describe` was sent."}}
        schema["properties"] = {"type": fields["type"]} | fields | text
        mapping[tag_of(member)] = title
        # `acted` holds the base of all actions, which must not replace their union.
        found.pop("Action", None)
        groups.append(found | {title: schema})
    discriminator = {"propertyName": "type", "mapping": mapping}
    union = {"oneOf": list(map(ref, mapping.values())), "discriminator": discriminator}
    return _joined(*groups, {name: union})


def _optional_is_nullable(schema: Schema) -> Schema:
    """In what people type, null is allowed for a field that may be left out."""
    fields = dict(schema.get("properties", {}))
    for name in fields.keys() - set(schema.get("required", ())):
        field = dict(fields[name])
        # Clients would send a `default` unasked, or take its field for a required one.
        if (default := field.pop("default", None)) not in (None, (), []):
            field = noted(field, f"By default `{msgspec.json.encode(default).decode()}`.")
        fields[name] = nullable(field)
    return schema | {"properties": fields} if fields else schema


def _polish(ids: dict[str, Schema] | None, schema: Schema) -> Schema:
    if description := schema.get("description"):
        schema["description"] = " ".join(description.split())
    if schema.get("required") == []:
        del schema["required"]
    title = schema.pop("title", None)
    if "enum" in schema:
        kind = "string" if isinstance(schema["enum"][0], str) else "integer"
        values = {"type": kind, "enum": schema.pop("enum")}
        if title and ids is not None:
            ids[title], values = values, ref(title)
        schema |= values
    return schema
