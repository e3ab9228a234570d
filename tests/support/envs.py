"""Random play through the learning environments."""

import random

import gymnasium
import numpy as np
import pytest

import iudex
from iudex.envs import aec_env


def counts_of(game):
    return iudex.get_game(game).rules.player_counts


def for_each_table():
    """Runs a test for each game and number of players. All but the usual number are slow."""
    tables = [
        pytest.param(game, players, marks=() if players == 2 else pytest.mark.slow)
        for game in iudex.game_ids()
        for players in counts_of(game)
    ]
    return pytest.mark.parametrize(("game", "players"), tables)


def gym_env(game, **settings):
    return gymnasium.make(f"iudex.envs:iudex/{game}-v0", **settings)


def allowed(mask):
    return np.flatnonzero(mask).tolist()


def started(game, players=2, seed=0, position=None, **settings):
    env = aec_env(game, players, **settings)
    env.reset(seed=seed, options={"position": position})
    return env


def random_steps(env, seed=0):
    """Plays a PettingZoo environment until its game is over, and yields before each step."""
    chance = random.Random(seed)
    while not env.terminations[env.agent_selection]:
        yield env.agent_selection
        env.step(chance.choice(allowed(env.observe(env.agent_selection)["action_mask"])))


def gym_episode(env, seed=0):
    """Plays a Gymnasium environment to its end. What each step returned."""
    chance, results = random.Random(seed), []
    while numbers := allowed(env.action_masks()):
        results.append(env.step(chance.choice(numbers)))
    return results


def features(env, agent):
    """Those of an agent's observation that are not 0, by name."""
    values = env.observe(agent)["observation"].tolist()
    return {name: value for name, value in zip(env.feature_names, values, strict=True) if value}


def offered(env):
    mask = env.observe(env.agent_selection)["action_mask"]
    return [env.action_names[number] for number in allowed(mask)]


def take(env, *names):
    for name in names:
        env.step(env.action_names.index(name))
