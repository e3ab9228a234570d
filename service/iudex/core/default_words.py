"""English for what a game has no message for, from its names and docstrings."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct, inspect

from iudex.core.definition.field_types import besides_null, is_seat, notes, type_of, walk
from iudex.core.definition.rules import AnyRules
from iudex.core.model.events import COMMON_EVENTS, Secret
from iudex.core.model.rulebook import rule_key
from iudex.core.model.shapes import default_tag, tag_of
from iudex.text.drafts import plain, spaced

if TYPE_CHECKING:
    from iudex.text.bundle import Bundle

Faces = dict[str, dict[str, Any]]

PLACEHOLDER = re.compile(r"\{(\w+)\}")
# Every table has these, and they say nothing to a player.
HEADER_FIELDS = ("game", "format")


@cache
def faces_by_kind(rules: AnyRules) -> dict[str, Faces]:
    """The ids of each kind that players meet, each with the facts that its label may use."""
    kinds: dict[str, Any] = {
        "decision": list(rules.decisions),
        "action": list(rules.actions),
        "event": list(_events(rules)),
        "score_category": rules.categories,
        "option": rules.shapes.options.__struct_fields__,
    }
    kinds |= rules.messages.kinds or _declared_kinds(rules)
    return {kind: _faces(ids) for kind, ids in kinds.items()}


class DefaultWords:
    """Stands in for English messages, under their keys."""

    def __init__(self, rules: AnyRules, bundle: Callable[[], "Bundle"]) -> None:
        self._rules, self._bundle = rules, bundle
        self._rule_ids = {rule_key(rule): rule for rule in rules.rule_ids}
        self._classes: dict[str, type[Struct]] = {
            **{f"action-{tag}": kind for tag, kind in rules.actions.items()},
            **{f"event-{tag}": kind for tag, kind in _events(rules).items()},
            **{rule_key(rule): kind for rule, kind in rules.refusals.items()},
        }
        self._descriptions = {
            field.name: description
            for field in _fields(rules)
            if (description := notes(field.type).get("description"))
        }

    def find(self, key: str, facts: Mapping[str, Any]) -> str | None:
        message, _, attribute = key.partition(".")
        kind, _, name = message.partition("-")
        match kind, attribute:
            case ("action" | "event", "text") | ("rule", "refusal"):
                return self._sentence(message, facts)
            case "rule", "":
                return self._rule(message)
            case "decision", "prompt":
                return self._prompt(name)
            case "score_category", "reason":
                # With one category, the points say it all.
                return f"for {self._label(kind, name)}" if len(self._rules.categories) > 1 else ""
            case _, "meaning":
                return self._meaning(kind, name)
            case _, "" if kind in (*faces_by_kind(self._rules), "field", "piece"):
                return spaced(name)
        return None

    def _sentence(self, message: str, facts: Mapping[str, Any]) -> str:
        record, (kind, _, name) = self._classes[message], message.partition("-")
        values = {f.name: self._value(f.type, facts.get(f.name)) for f in type_of(record).fields}
        values |= dict.fromkeys(_blanked(record, facts), "something hidden")
        # An action is told under its seat's name anyway.
        details = [field for field in values if (kind, field) != ("action", "seat")]
        template = docstring_of(record)
        named = PLACEHOLDER.findall(template)
        if template and (named or kind == "rule" or not details):
            return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), template)
        title = _words_of(record.__name__) if kind == "rule" else self._label(kind, name)
        parts = [
            values[field] if field == "seat" else f"{spaced(field)} {values[field]}"
            for field in details
            if facts.get(field) is not None
        ]
        return f"{title}: {', '.join(parts)}." if parts else f"{title}."

    def _value(self, kind: inspect.Type, value: Any) -> str:
        bundle = self._bundle()
        match besides_null(kind):
            case _ if value is None:
                return "nothing"
            case _ if is_seat(kind):
                return bundle.seats(value)
            case [inspect.BoolType()]:
                return "yes" if value else "no"
            case [inspect.LiteralType()] if isinstance(value, str):
                return bundle.label("piece", value)
            case [inspect.CollectionType(item_type=item)]:
                return bundle.joined([self._value(item, each) for each in value], "and")
            case [inspect.StructType(fields=fields)]:
                parts = (
                    f"{spaced(f.name)} {self._value(f.type, value.get(f.name))}" for f in fields
                )
                return f"({', '.join(parts)})"
        return plain(str(value))

    def _rule(self, message: str) -> str:
        rule = self._rule_ids[message]
        if message not in self._classes:
            return self._rules.rulebook(rule).wording()
        template = docstring_of(self._classes[message])
        if PLACEHOLDER.fullmatch(template):
            return f"The conditions of “{spaced(rule.partition('.')[0])}”."
        general = PLACEHOLDER.sub(lambda found: f"<{spaced(found[1])}>", template)
        return general or f"{_words_of(self._classes[message].__name__)}."

    def _prompt(self, name: str) -> str:
        decision = self._rules.decisions[name]
        answers = self._bundle().called("action", decision.answers, join="or", wrap="quoted")
        return decision.prompt or f"Choose {answers}."

    def _meaning(self, kind: str, name: str) -> str | None:
        if kind in ("field", "option"):
            return self._descriptions.get(name)
        if kind == "action" and not self._bundle().has(f"action-{name}"):
            docstring = docstring_of(self._rules.actions[name])
            return None if PLACEHOLDER.search(docstring) else docstring
        return None

    def _label(self, kind: str, name: str) -> str:
        return self._bundle().label(kind, name)


def _events(rules: AnyRules) -> dict[str, type[Struct]]:
    answered = [event for calculator in rules.calculators for event in calculator.events]
    return {tag_of(event): event for event in (*COMMON_EVENTS, *rules.shapes.events, *answered)}


def _declared_kinds(rules: AnyRules) -> dict[str, list[str]]:
    """For a game that lists no kinds: the names of its fields, and the ids in them."""
    fields = list(_fields(rules))
    pieces = [
        value
        for field in fields
        for part in walk(field.type)
        if isinstance(part, inspect.LiteralType)
        for value in part.values
        if isinstance(value, str)
    ]
    return {"field": [field.name for field in fields], "piece": pieces}


def _fields(rules: AnyRules) -> Iterator[inspect.Field]:
    """Those that a player meets, at any depth."""
    shapes = rules.shapes
    met: list[type[Struct]] = [shapes.table, shapes.options, *rules.actions.values()]
    for record in [*met, *shapes.events]:
        for part in walk(type_of(record)):
            if isinstance(part, inspect.StructType):
                yield from (field for field in part.fields if field.name not in HEADER_FIELDS)


def _blanked(record: type[Struct], facts: Mapping[str, Any]) -> list[str]:
    """The fields of a secret event, if its reader may not see them."""
    audience = getattr(record, "audience", None)
    if not isinstance(audience, Secret):
        return []
    secret = [name for name in record.__struct_fields__ if name not in audience.others_see]
    return secret if all(facts.get(name) is None for name in secret) else []


def _words_of(class_name: str) -> str:
    return spaced(default_tag(class_name))


def docstring_of(record: type[Struct]) -> str:
    """Its first paragraph."""
    return " ".join((record.__doc__ or "").strip().split("\n\n")[0].split())


def _faces(ids: Any) -> Faces:
    if isinstance(ids, Mapping):
        return {str(name): msgspec.to_builtins(face) for name, face in ids.items()}
    return {name: {} for name in ids}
