"""All that random games say comes out whole in each language, and tells no secret."""

import random
import re
from functools import cache

import jsonschema_rs
import msgspec
import pytest
from msgspec import inspect

import iudex
from iudex.core.translator import Translator
from iudex.games import BUILT_IN, GAMES
from tests.support.catalogues import each_game_and_language, vocabulary, words_in
from tests.support.every_game import RANDOM_GAMES
from tests.support.games import plain

# Each would be mangled by some way of filling a template, or of laying out a table.
NAMES = ["{0} { $seat } %s %(n)d \\1", '<b>"&amp;"</b> ', "שרה", "ｅ雪🎲"]
PRINTOUTS_APART = 25


@cache
def steps_of(game_id):
    """Each step of the random games with the most players."""
    most = GAMES[game_id].player_counts[-1]
    games = [each for each in RANDOM_GAMES if each.game.id == game_id and each.players == most]
    return [step for played in games for step in played.steps]


def texts(game_id, language, names):
    """Each text of some random games once, as a viewer reads it."""
    game, found = iudex.get_game(game_id), set()
    wording = Translator(game.rules, language, names)
    found.update(map(wording.event, game.start(game.rules.player_counts[-1], 0)[2]))
    for number, step in enumerate(steps_of(game_id)):
        hints = game.hints(step.before, step.action.seat, language, names)
        found |= {hints.prompt, *(refused.detail for refused in hints.refusals)}
        found.update(wording.action(preview.action) for preview in hints.previews)
        found.update(map(wording.event, [*step.events, *(e.seen_by(None) for e in step.events)]))
        if number % PRINTOUTS_APART == 0 or game.status(step.after).finished:
            for viewer in step.action.seat, None:
                lines = game.describe(game.view(step.after, viewer), language, names).splitlines()
                # Each legal action is followed by its JSON.
                found.update(line for line in lines if not line.lstrip().startswith('{"type"'))
    return found


def assert_plain_words(text, game_id, language):
    assert not re.search(r"[{}_$]", text), text
    assert text.isprintable(), text
    known = vocabulary(game_id, language) | words_in(GAMES[game_id].name)
    assert words_in(text) <= known, text


@each_game_and_language
def test_random_games_have_whole_names_and_no_id_brace_or_foreign_word(game_id, language):
    said = texts(game_id, language, NAMES)
    unnamed = Translator(GAMES[game_id], language).phrase("seat", seat=0).replace("0", "[0-9]")
    assert any(NAMES[0] in text for text in said)
    for text in said:
        assert not re.search(unnamed, text, re.IGNORECASE), text
        for name in NAMES:
            text = text.replace(name, "")
        assert_plain_words(text, game_id, language)


def any_value(kind, chance):
    match kind:
        case inspect.Metadata():
            return any_value(kind.type, chance)
        case inspect.UnionType():
            return any_value(chance.choice(kind.types), chance)
        case inspect.LiteralType():
            return chance.choice(kind.values)
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.IntType():
            return chance.randint(
                kind.ge or 0, 3 if kind.le is None else min(kind.le, (kind.ge or 0) + 5)
            )
        case inspect.VarTupleType():
            size = max(kind.min_length or 0, min(chance.randrange(4), kind.max_length or 3))
            return [any_value(kind.item_type, chance) for _ in range(size)]
        case inspect.StructType():
            return {field.name: any_value(field.type, chance) for field in kind.fields}
        case inspect.StrType():
            return "a"
    return None


@each_game_and_language
def test_each_refusal_of_a_game_is_a_sentence_whatever_its_params(game_id, language):
    """Random play meets few of them, and few of their variants."""
    rules, chance = GAMES[game_id], random.Random(0)
    for refusal in rules.shapes.refusals:
        for _ in range(12):
            params = any_value(inspect.type_info(refusal), chance)
            text = Translator(rules, language).refusal(refusal.rule, params)
            assert text.endswith(".")
            assert not text[0].islower(), text
            assert_plain_words(text, game_id, language)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_refusal_has_the_params_that_its_rule_declares(game_id):
    game, chance = iudex.get_game(game_id), random.Random(0)
    validators = {
        rule["id"]: jsonschema_rs.Draft202012Validator(
            {"properties": rule["params"], "required": [*rule["params"]]}
            | {"additionalProperties": False}
        )
        for rule in plain(game.rulebook().rules)
    }
    shapes = {name: inspect.type_info(kind) for name, kind in game.rules.actions.items()}
    met = set()
    for step in steps_of(game_id):
        for _ in range(4):
            tried = any_value(shapes[step.action.type], chance) | {"seat": step.action.seat}
            try:
                game.apply(step.before, msgspec.convert(tried, type(step.action)))
            except iudex.IllegalAction as error:
                validators[error.rule].validate(error.params)
                met.add(error.rule)
        for refused in game.hints(step.before, step.action.seat).refusals:
            validators[refused.rule].validate(refused.params)
            met.add(refused.rule)
    # The kit gives each action a class of refusals, also one that is never refused.
    assert len(met) >= (len(game.rules.shapes.refusals) / 2 if game_id in BUILT_IN else 1)


@each_game_and_language
def test_a_described_view_is_the_same_whatever_the_hidden_pieces_are(game_id, language):
    game = iudex.get_game(game_id)

    def told(state, seat):
        table = game.describe(game.view(state, seat), language, NAMES)
        return table, game.hints(state, seat, language, NAMES)

    for step in steps_of(game_id)[::PRINTOUTS_APART]:
        seat = step.action.seat
        other = game.sample(game.view(step.before, seat), seed=1)
        assert told(other, seat) == told(step.before, seat)
