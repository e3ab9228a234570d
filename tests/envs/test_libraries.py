"""PettingZoo, Gymnasium and OpenSpiel judge the environments of every installed game."""

import pickle

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, render_test, seed_test

import iudex
import iudex.envs.open_spiel
from iudex.envs import aec_env
from tests.support.envs import allowed, for_each_table, gym_env, started

# The mask of an agent whose game is over is empty, and the test remarks on that.
pytestmark = pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")


def spiel_game(game, players=2, **params):
    return pyspiel.load_game(f"iudex_{game.replace('-', '_')}", {"players": players, **params})


def dealt(game):
    state = game.new_initial_state()
    state.apply_action(state.legal_actions()[0])
    return state


@for_each_table()
@pytest.mark.parametrize("reward", ["result", "points"])
def test_pettingzoo_accepts_it(game, players, reward):
    api_test(aec_env(game, players, reward=reward))
    seed_test(lambda: aec_env(game, players, reward=reward))


def test_pettingzoo_accepts_its_rendering():
    render_test(lambda render_mode: aec_env("romans-go-home", render_mode=render_mode))


@for_each_table()
def test_gymnasium_accepts_it(game, players):
    check_env(gym_env(game, players=players))


@for_each_table()
def test_open_spiel_accepts_it(game, players):
    # OpenSpiel cannot serialize a Python game whose chance is sampled. Ours pickle instead.
    pyspiel.random_sim_test(spiel_game(game, players), num_sims=2, serialize=False, verbose=False)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=pytest.mark.slow if game == "trajan" else ())
        for game in iudex.game_ids()
        if iudex.get_game(game).rules.sample
    ],
)
def test_ismcts_plays_a_whole_game(game):
    chance = np.random.RandomState(0)
    state = dealt(spiel := spiel_game(game, seed=1))
    evaluator = mcts.RandomRolloutEvaluator(random_state=chance)
    bot = ismcts.ISMCTSBot(spiel, evaluator, 2.0, max_simulations=3, random_state=chance)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    winners = iudex.get_game(game).status(state.position).winners
    assert [seat for seat, value in enumerate(state.returns()) if value > -1] == winners


def test_a_resampled_state_keeps_what_its_player_knows_and_nothing_else():
    state = dealt(spiel_game("romans-go-home", seed=1))
    while state.current_player() == 0:
        state.apply_action(state.legal_actions()[0])
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    samples = [state.resample_from_infostate(1, sampler) for _ in range(5)]
    assert len({sample.position.clans[0].face_down for sample in samples}) == 5
    assert '"type":"place"' in state.information_state_string(0)
    for sample in samples:
        assert sample.information_state_string(1) == state.information_state_string(1)
        assert sample.observation_tensor(1) == state.observation_tensor(1)
        assert '"type":"place"' not in sample.information_state_string(0)
        assert sample.history() == []


def test_an_information_state_recalls_the_way_to_a_table():
    tables = set()
    for order in ["left", "right"], ["right", "left"]:
        state = dealt(spiel_game("trajan", seed=1))
        while "take_card pile=left" not in map(state.action_to_string, state.legal_actions()):
            state.apply_action(state.legal_actions()[0])
        for pile in order:
            state.apply_action(state.string_to_action(f"take_card pile={pile}"))
        tables.add((state.observation_string(0), state.information_state_string(0)))
    assert [len(set(strings)) for strings in zip(*tables, strict=True)] == [1, 2]


def test_open_spiel_deals_and_observes_as_pettingzoo_does():
    game, env = spiel_game("trajan", 3, seed=5), started("trajan", 3, seed=5)
    for _ in range(2):
        state = dealt(game)
        assert state.position == env.position
        assert state.observation_tensor(1) == env.observe("player_1")["observation"].tolist()
        assert state.legal_actions() == allowed(env.observe("player_0")["action_mask"])
        env.reset()
    assert dealt(spiel_game("trajan")).position != dealt(spiel_game("trajan")).position


def test_open_spiel_s_games_and_states_pickle():
    state = dealt(game := spiel_game("trajan"))
    state.apply_action(state.legal_actions()[0])
    game_twin, twin = pickle.loads(pickle.dumps((game, state)))
    assert (str(twin), twin.history()) == (str(state), state.history())
    assert twin.legal_actions() == state.legal_actions()
    assert dealt(game_twin).position == dealt(game).position


def test_an_observer_of_public_facts_alone_is_refused_rather_than_shown_a_hand():
    public = pyspiel.IIGObservationType(True, False, pyspiel.PrivateInfoType.NONE)
    with pytest.raises(ValueError, match="one player's secrets"):
        spiel_game("trajan").make_py_observer(public)


def test_vector_environments_play_alike_in_this_process_and_in_fresh_ones():
    runs = []
    for mode, settings in ("sync", {}), ("async", {"context": "spawn"}):
        envs = gymnasium.make_vec("iudex.envs:iudex/romans-go-home-v0", 2, mode, settings)
        run = [envs.reset(seed=3)[0].tolist()]
        for _ in range(80):
            step = envs.step(np.argmax(envs.call("action_masks"), axis=1))
            run.append([part.tolist() for part in step[:3]])
            assert "illegal_action" not in step[4]
        envs.close()
        runs.append(run)
    assert runs[0] == runs[1]
    assert sum(sum(ended) for _, _, ended in runs[0][1:]) >= 4
