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
from iudex.api.operation import Doc
from iudex.core.definition.rules import AnyRules
from iudex.core.model.actions import Action
from iudex.core.model.events import COMMON_EVENTS
from iudex.core.model.parts import Setup, View
from iudex.core.model.shapes import tag_of
from iudex.core.viewing import about

# Generated clients name their classes after the schemas, so these names are public.
_PUBLIC_NAMES = {"GameDetails": "Game", "PendingDecision": "Question", "Violation": "Fault"}


def struct_schemas(structs: Iterable[type[Struct]]) -> dict[str, Schema]:
    """The schemas of `structs` and of all that they hold, with a name for each kind of id."""
    found = msgspec.json.schema_components(structs, ref_template="{name}")[1]
    # msgspec tells classes of one name apart by the names of their modules.
    assert not (twins := [name for name in found if "__" in name]), f"Rename one of {twins}"
    ids: dict[str, Schema] = {}
    schemas = {name: rewrite(schema, partial(_polish, ids)) for name, schema in found.items()}
    public = {_public(name): relink(schema, _public) for name, schema in schemas.items()}
    return _joined(ids, public)


def _public(name: str) -> str:
    return _PUBLIC_NAMES.get(name, name)


def game_schemas(rules: AnyRules, docs: Sequence[Doc] = ()) -> dict[str, Schema]:
    """With the schemas that the routes of `docs` add."""
    shapes = rules.shapes
    typed: list[type[Struct]] = [shapes.options, shapes.deal]
    typed += [shape for doc in docs for shape in (*doc.shapes(rules), doc.body) if shape]
    replies = [doc.reply for doc in docs if not isinstance(doc.reply, str)]
    documents = [shapes.state, shapes.table, shapes.settings, shapes.preview, Setup, View]
    schemas = struct_schemas([*documents, about.GameDetails, about.RuleList, *typed, *replies])
    # Generated apart, since an action or event may share its name with a piece.
    schemas = _joined(
        {name: schemas[name] for name in schemas if name not in ("Action", "Event")},
        struct_schemas([type(rules.components)]),
        _union("Action", "Action", rules.actions.values()),
        _union("Event", "Event", (*COMMON_EVENTS, *shapes.events)),
        *(_union(_own_events(doc), "Event", doc.events) for doc in docs if doc.events),
        *(dict(doc.schemas) for doc in docs),
    )
    schemas["Preview"] = schemas.pop(shapes.preview.__name__)
    _fix_open_fields(schemas, rules)
    for name in reached([ref(shape.__name__) for shape in typed], schemas):
        schemas[name] = _optional_is_nullable(schemas[name])
    for doc in docs:
        if doc.events:
            _tell(schemas, doc.reply_name, _own_events(doc))
    return schemas


def _joined(*groups: dict[str, Schema]) -> dict[str, Schema]:
    joined: dict[str, Schema] = {}
    for group in groups:
        for name, schema in group.items():
            assert joined.get(name, schema) == schema, f"Two shapes are called {name}"
        joined |= group
    return joined


def _fix_open_fields(schemas: dict[str, Schema], rules: AnyRules) -> None:
    """What the core leaves open, each game fixes."""
    shapes = rules.shapes
    for name, field, schema in (
        ("View", "table", ref(shapes.table.__name__)),
        ("Setup", "options", ref(shapes.settings.__name__)),
        ("Setup", "deal", ref(shapes.deal.__name__)),
        ("Game", "components", ref(type(rules.components).__name__)),
        ("Game", "options", map_of({"type": "object", "additionalProperties": True})),
        ("Game", "default_options", map_of(ref(shapes.settings.__name__))),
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


def _own_events(doc: Doc) -> str:
    """The name of the union of a reply's own events: `BattleAnswerEvent` for `BattleAnswer`."""
    return f"{doc.reply_name}Event"


def _tell(schemas: dict[str, Schema], reply: str, union: str) -> None:
    """Lets a reply hold the events of `union` in place of the game's."""
    holders = reached([ref(reply)], {name: schemas[name] for name in schemas if name != "Event"})
    for name in holders:
        schemas[name] = relink(schemas[name], lambda held: union if held == "Event" else held)


def _union(name: str, suffix: str, members: Iterable[type[Struct]]) -> dict[str, Schema]:
    """A flat, named schema for each action or event, and their union."""
    groups, mapping = [], {}
    for member in members:
        found = struct_schemas([member])
        schema = found.pop(member.__name__)
        if issubclass(member, Action):
            schema = _optional_is_nullable(schema)
        fields = schema["properties"]
        text = {"text": {"type": "string", "description": "If `describe` was sent."}}
        schema["properties"] = {"type": fields["type"]} | fields | text
        mapping[tag_of(member)] = member.__name__ + suffix
        # `acted` holds the base of all actions, which must not replace their union.
        found.pop("Action", None)
        groups.append(found | {member.__name__ + suffix: schema})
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


def _polish(ids: dict[str, Schema], schema: Schema) -> Schema:
    if description := schema.get("description"):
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
