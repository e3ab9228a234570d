"""What there is to tell about a game before it is played."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from iudex.core.default_words import faces_by_kind
from iudex.core.definition.rules import AnyRules
from iudex.core.model.shapes import with_seats
from iudex.core.translator import Labels, Translator
from iudex.core.viewing.field_shapes import FieldShape, field_shapes
from iudex.text.languages import COMMON, LANGUAGES
from iudex.text.sentences import bundle_of, say


class GameSummary(Struct):
    """`players` lists the numbers of players that the game takes."""

    id: str
    name: str
    author: str
    players: list[int]


class GameList(Struct):
    games: list[GameSummary]


class GameDetails(GameSummary):
    """`options` has a JSON Schema for each option, and `default_options` their values by the
    number of players. `decisions` has the types of action that answer each. For each kind of id,
    `labels` has what players call each one, and `meanings` what it does, where there is something
    to say. `languages` has the name of each language, by its tag. `has_secrets` is whether a
    seat ever sees or does what another must not. `table_fields` describes the fields of a view's
    table, by paths such as `bid.count`, and `action_fields` those of each type of action."""

    description: str
    has_secrets: bool
    table_fields: dict[str, FieldShape]
    action_fields: dict[str, dict[str, FieldShape]]
    options: dict[str, dict[str, Any]]
    default_options: dict[str, Any]
    decisions: dict[str, tuple[str, ...]]
    score_categories: tuple[str, ...]
    components: Any
    labels: Labels
    meanings: Labels
    languages: dict[str, str]


class RuleWording(Struct):
    """`params` has a JSON Schema for each parameter of this rule's refusals."""

    id: str
    wording: str
    params: dict[str, dict[str, Any]]


class RuleList(Struct):
    """Every rule that a refusal or an impossible state can name."""

    rules: list[RuleWording]


def game_list(games: Iterable[AnyRules]) -> GameList:
    return GameList([GameSummary(*_summary(rules)) for rules in games])


def game_details(
    rules: AnyRules, translator: Translator, others: Mapping[str, Iterable[str]]
) -> GameDetails:
    """`others` are the kinds of id that the layers above the rules add."""
    options = rules.shapes.options
    labels, meanings = _labels(faces_by_kind(rules), translator.caption, translator.meaning)
    other_labels, other_meanings = _common_labels(others, translator.language)
    return GameDetails(
        *_summary(rules),
        description=rules.description,
        has_secrets=rules.has_secrets,
        table_fields=field_shapes(rules.shapes.table, rules.table_marks),
        action_fields={name: _action_fields(kind) for name, kind in rules.actions.items()},
        options=_properties(options, rules.max_seats),
        default_options={str(n): rules.fill_options(n, options()) for n in rules.player_counts},
        decisions={name: decision.answers for name, decision in rules.decisions.items()},
        score_categories=rules.categories,
        components=rules.components,
        labels=labels | other_labels,
        meanings=meanings | other_meanings,
        languages={tag: say("language", tag) for tag in LANGUAGES},
    )


def rule_list(rules: AnyRules, translator: Translator) -> RuleList:
    params = {rule: _properties(kind, rules.max_seats) for rule, kind in rules.refusals.items()}
    return RuleList([RuleWording(r, translator.rule(r), params.get(r, {})) for r in rules.rule_ids])


def _action_fields(kind: type[Struct]) -> dict[str, FieldShape]:
    return {path: shape for path, shape in field_shapes(kind, {}).items() if path != "seat"}


def _labels(
    kinds: Mapping[str, Iterable[str]],
    label: Callable[[str, str], str],
    meaning: Callable[[str, str], str],
) -> tuple[Labels, Labels]:
    """What each id is called, and what it does where there is something to say."""
    labels = {kind: {name: label(kind, name) for name in names} for kind, names in kinds.items()}
    meanings: Labels = {}
    for kind, names in kinds.items():
        for name in names:
            if text := meaning(kind, name):
                meanings.setdefault(kind, {})[name] = text
    return labels, meanings


def _common_labels(kinds: Mapping[str, Iterable[str]], language: str) -> tuple[Labels, Labels]:
    """In that language, whichever the game has. An installed bot is called by its name."""
    has = bundle_of(COMMON, language).has

    def said(key: str, otherwise: str) -> str:
        return say(key, language) if has(key) else otherwise

    return _labels(
        kinds,
        lambda kind, name: said(f"{kind}-{name}", name),
        lambda kind, name: said(f"{kind}-{name}.meaning", ""),
    )


def _properties(record: type[Struct], seats: int) -> dict[str, dict[str, Any]]:
    """Each schema stands alone, with the records that it holds written out."""
    (root,), records = msgspec.json.schema_components([record])

    def whole(schema: Any) -> Any:
        if isinstance(schema, list):
            return [whole(part) for part in schema]
        if not isinstance(schema, dict):
            return schema
        if "$ref" in schema:
            return whole(records[schema["$ref"].rpartition("/")[2]])
        return {key: whole(part) for key, part in schema.items()}

    properties: dict[str, dict[str, Any]] = with_seats(whole(root)["properties"], seats)
    return properties


def _summary(rules: AnyRules) -> tuple[str, str, str, list[int]]:
    return rules.id, rules.name, rules.author, list(rules.player_counts)
