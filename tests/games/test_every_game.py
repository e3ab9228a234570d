"""Every installed game passes `iudex.testing`, and keeps our own standards beyond it."""

import random
from itertools import combinations

import pytest

import iudex
from iudex.games import GAMES
from iudex.testing import check_game
from tests.support.every_game import RANDOM_GAMES, for_each_game
from tests.support.games import plain


def is_sentence(text):
    return text[0].isupper() and text.endswith(".") and "None" not in text and "\n" not in text


@pytest.mark.parametrize(
    "played",
    [pytest.param(p, id=p.seed, marks=p.marks) for p in RANDOM_GAMES if p.options or not p.marks],
)
def test_one_game_with_other_options_passes_the_checks(played):
    report = check_game(played.game.id, players=played.players, options=played.options, actions=1)
    assert (report.games > 0, report.notes) == (True, [])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_many_games_pass_the_checks(game):
    assert check_game(game, actions=500).notes == []


@for_each_game()
def test_every_state_is_small(played):
    assert max(len(iudex.to_json(state).encode()) for state in played.states) <= 8000


@for_each_game()
def test_the_events_begin_with_the_action_and_the_last_ones_end_with_the_winners(played):
    for step in played.steps:
        first, *rest = step.events
        assert (first.type, first.seat, first.action) == ("acted", step.action.seat, step.action)
        assert "acted" not in [event.type for event in rest]
        assert 0 not in [event.points for event in rest if event.type == "scored"]
    winners = played.game.status(played.states[-1]).winners
    assert plain(played.steps[-1].events[-1]) == {"type": "game_ended", "winners": winners}


@for_each_game()
def test_everything_has_a_sentence_and_no_two_actions_the_same(played):
    game = played.game
    for step in played.steps:
        texts = [game.describe(a) for a in game.legal_actions(step.before, step.action.seat)]
        assert len(set(texts)) == len(texts)
        hints = game.hints(step.before, step.action.seat)
        texts += [hints.prompt, *(refused.detail for refused in hints.refusals)]
        assert [t for t in [*texts, *map(game.describe, step.events)] if not is_sentence(t)] == []


@for_each_game(built_in=True)
def test_simultaneous_answers_give_the_same_state_in_either_order(played):
    game, chance = played.game, random.Random(played.seed)
    for state in played.states:
        to_act = game.status(state).to_act
        answers = [chance.choice(game.legal_actions(state, each.seat)) for each in to_act]
        for one, other in combinations(answers, 2):
            forward, _ = game.apply(game.apply(state, one)[0], other)
            backward, _ = game.apply(game.apply(state, other)[0], one)
            assert iudex.to_json(forward) == iudex.to_json(backward)
