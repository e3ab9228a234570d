"""In any game, the same thing said in another way gives the same bytes."""

import os
import random
import subprocess
import sys
from fnmatch import fnmatchcase

import pytest

import iudex
from iudex.games import GAMES
from tests.support.every_game import for_each_game
from tests.support.games import plain

DIGEST_OF_A_GAME = """
import hashlib, sys, iudex
from iudex.games import GAMES
from tests.support.every_game import random_games

for played in random_games(GAMES[sys.argv[1]])[::2]:
    digest = hashlib.sha256()
    for step in played.steps[::5]:
        game, seat = played.game, step.action.seat
        told = [step, game.hints(step.before, seat), game.sample(game.view(step.before, seat), 1)]
        digest.update((iudex.to_json(told) + played.knowledge(step.after, seat)).encode())
    print(played.seed, digest.hexdigest())
"""


def scrambled(value, ordered, chance, path=""):
    """JSON with its keys shuffled, and its lists too but for those at the paths `ordered`."""
    if isinstance(value, dict):
        names = chance.sample(list(value), len(value))
        return {name: scrambled(value[name], ordered, chance, f"{path}/{name}") for name in names}
    if isinstance(value, list):
        items = [scrambled(item, ordered, chance, path) for item in value]
        keep_order = any(fnmatchcase(path, pattern) for pattern in ordered)
        return items if keep_order else chance.sample(items, len(items))
    return value


def everything_in(value):
    yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from everything_in(item)


@for_each_game(having="ordered")
def test_keys_and_lists_whose_order_means_nothing_are_read_in_any_order(played):
    chance = random.Random(played.seed)
    for state in played.states[::7]:
        document = scrambled(plain(state), played.particulars.ordered, chance)
        assert iudex.to_json(played.game.load(iudex.to_json(document))) == iudex.to_json(state)


@for_each_game(built_in=True)
def test_a_state_has_no_null_in_a_list_and_no_object_of_nulls_alone(played):
    for state in played.states[::7]:
        for value in everything_in(plain(state)):
            if isinstance(value, list):
                assert None not in value
            elif isinstance(value, dict):
                assert any(field is not None for field in value.values())


@for_each_game(having="shorthand")
def test_a_shorthand_is_one_action_that_gives_the_same_state_as_its_steps(played):
    steps, longest = plain([[step.action, step.events] for step in played.steps]), 0
    for start, first in enumerate(played.steps):
        actions, events = [], []
        for end, (action, its_events) in enumerate(steps[start : start + 12], start):
            actions, events = [*actions, action], events + its_events
            if shorthand := played.particulars.shorthand(actions, events):
                after, told = played.game.apply(first.before, shorthand)
                assert iudex.to_json(after) == iudex.to_json(played.steps[end].after)
                assert [event.type for event in told].count("acted") == 1
                longest = max(longest, len(actions))
    assert longest > 1


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_hints_samples_and_texts_do_not_depend_on_the_hash_seed(game_id):
    runs = [
        subprocess.run(
            [sys.executable, "-c", DIGEST_OF_A_GAME, game_id],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "2")
    ]
    assert runs[0] == runs[1] != ""
