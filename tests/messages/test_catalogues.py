"""Every language has every message of every game, with the same parameters."""

from collections import Counter

import pytest
from fluent.syntax import ast
from msgspec import inspect

import iudex
from iudex.bots.levels import LEVELS
from iudex.core.default_words import faces_by_kind
from iudex.core.model.rulebook import rule_key
from iudex.games import GAMES
from iudex.text.languages import ENGLISH
from tests.support.catalogues import (
    each_game_and_language,
    entries,
    nodes,
    patterns,
    variables,
    vocabulary,
)

# The attributes that code asks for. All others are forms, which each language chooses for itself.
SENTENCES = ("text", "prompt", "refusal", "reason", "meaning")
TELLTALES = {
    "en": {"the", "and", "or", "of", "to", "is", "has", "you", "your", "with", "seat", "points"},
    "de": {"der", "das", "und", "oder", "ist", "du", "ein", "eine", "mit", "nicht", "spieler"},
}


def shared_keys(game_id, language):
    return {key for key in patterns(game_id, language) if key.partition(".")[2] in ("", *SENTENCES)}


@each_game_and_language
def test_the_files_parse_and_no_message_is_there_twice(game_id, language):
    found = entries(game_id, language)
    assert [entry.content for entry in found if isinstance(entry, ast.Junk)] == []
    ids = Counter(entry.id.name for entry in found if isinstance(entry, ast.Message))
    assert [name for name, count in ids.items() if count > 1] == []


@each_game_and_language
def test_every_decision_action_event_and_rule_has_its_words(game_id, language):
    rules = GAMES[game_id]
    kinds = faces_by_kind(rules)
    needed = {f"{kind}-{name}.text" for kind in ("action", "event") for name in kinds[kind]}
    needed |= {f"decision-{name}.prompt" for name in rules.decisions}
    needed |= {f"score_category-{name}.reason" for name in rules.categories}
    needed |= {rule_key(rule) for rule in rules.rule_ids}
    needed |= {f"{rule_key(rule)}.refusal" for rule in rules.refusals}
    assert needed - patterns(game_id, language).keys() == set()


@each_game_and_language
def test_no_label_is_left_to_the_default(game_id, language):
    found = patterns(game_id, language)
    for kind, names in faces_by_kind(GAMES[game_id]).items():
        assert kind in found or [name for name in names if f"{kind}-{name}" not in found] == []


@each_game_and_language
def test_a_language_has_the_messages_of_english_with_the_same_parameters(game_id, language):
    keys = shared_keys(game_id, ENGLISH)
    assert shared_keys(game_id, language) == keys
    own, english = ({k: variables(game_id, tag, k) for k in keys} for tag in (language, ENGLISH))
    assert own == english


@each_game_and_language
def test_a_refusal_is_worded_from_its_params_alone(game_id, language):
    for rule, refusal in GAMES[game_id].refusals.items():
        used = variables(game_id, language, f"{rule_key(rule)}.refusal")
        assert used <= set(refusal.__struct_fields__), rule


@each_game_and_language
def test_each_form_and_message_that_a_function_asks_for_is_there(game_id, language):
    found, kinds = patterns(game_id, language), faces_by_kind(GAMES[game_id])
    needed = set()
    for call in nodes(list(found.values()), ast.FunctionReference):
        kind = call.id.name.lower()
        assert kind in (*kinds, "seat", "list", "each", "count")
        options = {option.name.name: option.value.value for option in call.arguments.named}
        needed |= {options[name] for name in ("message", "wrap") if name in options}
        needed.add(f"list-{options.get('join', 'and')}")
        if "form" in options:
            labels = [f"{kind}-{name}" for name in kinds.get(kind, [None])]
            needed |= {f"{key if key in found else kind}.{options['form']}" for key in labels}
    assert needed - found.keys() == set()


@each_game_and_language
def test_no_words_of_another_language_are_left_in_the_files(game_id, language):
    foreign = set().union(*(words for tag, words in TELLTALES.items() if tag != language))
    if language in TELLTALES:
        assert vocabulary(game_id, language) & foreign == set()
    if language != ENGLISH:
        english = patterns(game_id, ENGLISH)
        copied = [
            key
            for key, pattern in patterns(game_id, language).items()
            if key in english and pattern.equals(english[key])
            if any(len(text.value.split()) > 2 for text in nodes(pattern, ast.TextElement))
        ]
        assert copied == []


def literals(kind):
    """Each set of ids in a type, at any depth."""
    match kind:
        case inspect.Metadata():
            yield from literals(kind.type)
        case inspect.UnionType():
            for member in kind.types:
                yield from literals(member)
        case inspect.CollectionType():
            yield from literals(kind.item_type)
        case inspect.StructType():
            for field in kind.fields:
                if field.name != "game":
                    yield from literals(field.type)
        case inspect.LiteralType(values=[str(), *_]):
            yield frozenset(kind.values)


@each_game_and_language
def test_every_id_that_a_frontend_can_meet_has_a_label(game_id, language):
    rules, about = GAMES[game_id], iudex.get_game(game_id).about(language)
    shapes = rules.shapes
    classes = [shapes.state, shapes.table, shapes.options, shapes.preview, *shapes.events]
    classes += [*rules.actions.values(), *rules.refusals.values()]
    classes += [c for each in rules.calculators for c in (each.question, *each.events)]
    met = {ids for kind in inspect.multi_type_info(classes) for ids in literals(kind)}
    met.update(map(frozenset, [LEVELS, rules.categories, about.options, about.decisions]))
    labelled = [labels.keys() for labels in about.labels.values()]
    assert [sorted(ids) for ids in met if not any(ids <= keys for keys in labelled)] == []


@each_game_and_language
def test_labels_tell_the_ids_of_a_kind_apart_and_meanings_are_sentences(game_id, language):
    about = iudex.get_game(game_id).about(language)
    for kind, labels in about.labels.items():
        assert len(set(labels.values())) == len(labels), kind
        assert not any("_" in label or label[0].islower() for label in labels.values()), kind
    for kind, meanings in about.meanings.items():
        assert meanings.keys() <= about.labels[kind].keys()
        assert all(text.endswith(".") and "_" not in text for text in meanings.values()), kind


@pytest.mark.parametrize(
    ("game_id", "kinds"),
    [
        ("trajan", "tray forum_tile trajan_tile construction_tile ship stack bonus_tile option"),
        ("trajan", "yellow_bonus_tile grey_bonus_tile"),
        ("romans-go-home", "card older_card idle_cause option powers wall_order level"),
    ],
)
def test_every_piece_with_a_power_says_what_it_does(game_id, kinds):
    about = iudex.get_game(game_id).about()
    for kind in kinds.split():
        assert about.meanings[kind].keys() == about.labels[kind].keys()
