"""Rewards, records, seeds, starting positions and rivals."""

import json
import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

import iudex
from iudex.envs import aec_env, policy_bot
from iudex.envs.episode import Episode
from iudex.envs.settings import EnvSettings
from tests.support.envs import (
    allowed,
    for_each_table,
    gym_env,
    gym_episode,
    offered,
    random_steps,
    started,
    take,
)
from tests.support.games import positions
from tests.support.service import environment

TRAJAN, ROMANS = iudex.get_game("trajan"), iudex.get_game("romans-go-home")


def rewards_of_a_game(env, seed=0):
    """Each step's, as a row with a column for each agent."""
    rows = [list(env.rewards.values()) for _ in random_steps(env, seed)]
    return np.array([*rows, list(env.rewards.values())])


def python(code, **variables):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=environment(**variables), capture_output=True, text=True)


@for_each_table()
def test_a_game_is_a_record_whose_points_are_the_sums_of_the_rewards(game, players):
    env, referee = started(game, players, reward="points"), iudex.get_game(game)
    totals = rewards_of_a_game(env).sum(axis=0).tolist()
    state, _ = referee.replay(json.dumps(env.record()))
    assert state == env.position
    assert totals == [score.points for score in referee.scores(state)[:players]]


@for_each_table()
def test_so_it_is_for_one_learner_among_bots(game, players):
    env, referee = gym_env(game, players=players, reward="points"), iudex.get_game(game)
    seat = env.reset(seed=1)[1]["seat"]
    results = gym_episode(env)
    state, _ = referee.replay(env.record())
    assert state == env.position
    assert sum(result[1] for result in results) == referee.scores(state)[seat].points
    won = referee.status(state).winners == [seat]
    assert results[-1][2:] == (True, False, {"seat": seat, "is_success": won})


def test_the_result_comes_at_the_end():
    env = started("romans-go-home", 3)
    *earlier, last = rewards_of_a_game(env).tolist()
    [winner] = ROMANS.status(env.position).winners
    assert not np.any(earlier)
    assert last == [1 if seat == winner else -1 for seat in range(3)]


def test_a_shared_win_lies_between_a_win_and_a_loss():
    settings = EnvSettings.read("romans-go-home", 3, None, "result")
    state = positions("romans-go-home", 3)[-1]
    for clan, forts in zip(state.clans, [(5,), (5,), (1,)], strict=True):
        clan.forts = forts
    assert Episode(settings, state).earned() == [0, 0, -1]
    state.clans[2].forts = (5,)
    assert Episode(settings, state).earned() == pytest.approx([-1 / 3] * 3)


def test_a_seed_deals_as_in_the_library_and_fixes_the_deals_after_it():
    options = {"lap_length": 9}
    env, twin = (started("trajan", seed=seed, options=options) for seed in (7, np.int64(7)))
    assert env.position == twin.position == TRAJAN.new(2, 7, options)
    env.reset(), twin.reset()
    assert env.position == twin.position != TRAJAN.new(2, 7, options)
    assert started("trajan", seed=None).position != started("trajan", seed=None).position
    assert started("trajan", seed=2**64).position == TRAJAN.new(2, str(2**64))


@pytest.mark.slow
def test_one_seed_fixes_the_deals_the_seats_and_the_rivals_in_any_process():
    code = """
import gymnasium, numpy
env = gymnasium.make("iudex.envs:iudex/romans-go-home-v0", players=3, rivals="greedy")
for seed in numpy.int64(4), None:
    observation, info = env.reset(seed=seed)
    while env.action_masks().any():
        observation, *_ = env.step(env.action_masks().argmax())
    print(info, env.record(), observation.tolist())
"""
    first, second = (python(code, PYTHONHASHSEED=seed) for seed in "12")
    assert first.stdout == second.stdout
    assert len(set(first.stdout.splitlines())) == 2, first.stderr


def test_the_learner_s_seat_is_drawn_at_each_reset():
    env = gym_env("romans-go-home", players=3)
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize("form", [lambda state: state, iudex.to_json])
def test_an_episode_starts_from_a_position_and_leaves_it_as_it_is(form):
    state = positions("trajan", 2)[150]
    before = iudex.to_json(state)
    env = started("trajan", position=form(state), reward="points")
    first = env.position
    totals = rewards_of_a_game(env).sum(axis=0).tolist()
    assert totals == [score.points for score in TRAJAN.scores(env.position)]
    assert iudex.to_json(state) == iudex.to_json(first) == before
    with pytest.raises(iudex.InvalidRequest, match="has no record"):
        env.record()


def test_from_a_last_move_the_learner_gets_the_seat_that_makes_it():
    env, state = gym_env("trajan"), positions("trajan", 2)[-2]
    seats = {env.reset(seed=seed, options={"position": state})[1]["seat"] for seed in range(8)}
    assert seats == {TRAJAN.status(state).to_act[0].seat}
    assert env.position == state


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (ROMANS.new(3, 1), "for 2 players in 2 seats, but this state has 3 in 3"),
        (ROMANS.new(2, 1, {"neutrals": 1}), "this state has 2 in 3"),
        (TRAJAN.new(2, 1), "not a state of romans-go-home"),
        (positions("romans-go-home", 2)[-1], "This game is over"),
    ],
)
def test_a_position_that_does_not_fit_is_refused_and_changes_nothing(position, cause):
    gym = gym_env("romans-go-home")
    gym.reset(seed=0)
    for env in started("romans-go-home"), gym:
        before = pickle.dumps(env)
        with pytest.raises(iudex.InvalidRequest, match=f"At /position: .*{cause}"):
            env.reset(seed=1, options={"position": position})
        assert pickle.dumps(env) == before


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"players": 5}, "/players"),
        ({"options": {"lap_lenght": 9}}, 'did you mean "lap_length"'),
        ({"reward": "point"}, '/reward: .*did you mean "points"'),
        ({"render_mode": "ansii"}, "/render_mode"),
        ({"rivals": "greedi"}, '/rivals: .*did you mean "greedy"'),
    ],
)
@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_a_wrong_setting_is_named_at_once(settings, cause):
    with pytest.raises(iudex.InvalidRequest, match=cause):
        gym_env("trajan", **settings)


def test_a_step_outside_an_episode_asks_for_a_reset():
    finished, env = gym_env("romans-go-home"), started("romans-go-home")
    finished.reset()
    gym_episode(finished)
    rewards_of_a_game(env)
    env.step(None), env.step(None)
    for each in aec_env("trajan"), gym_env("trajan"), finished, env:
        with pytest.raises(ResetNeeded):
            each.step(0)


@for_each_table()
def test_environments_pickle_in_the_middle_of_a_game(game, players):
    env, gym = started(game, players, reward="points"), gym_env(game, players=players)
    take(env, offered(env)[-1])
    gym.reset(seed=0)
    twin, gym_twin = pickle.loads(pickle.dumps((env, gym)))
    assert data_equivalence(twin.last(), env.last(), exact=True)
    assert rewards_of_a_game(twin).tolist() == rewards_of_a_game(env).tolist()
    assert twin.record() == env.record()
    assert data_equivalence(gym_episode(gym_twin), gym_episode(gym), exact=True)
    assert data_equivalence(gym_twin.reset(), gym.reset(), exact=True)


def test_rendering_shows_the_learner_s_view(capsys):
    for mode in "ansi", "human":
        env = gym_env("trajan", render_mode=mode)
        seat = env.reset(seed=0)[1]["seat"]
        text = env.render() if mode == "ansi" else capsys.readouterr().out.removesuffix("\n")
        assert text == TRAJAN.describe(TRAJAN.view(env.position, seat))


def by_its_observation(observation, mask):
    numbers = allowed(mask)
    return np.int64(numbers[int(observation @ np.arange(len(observation))) % len(numbers)])


@for_each_table()
def test_a_policy_plays_as_a_bot_just_as_in_the_environment(game, players):
    env, referee = started(game, players, seed=3), iudex.get_game(game)
    bot, state = policy_bot(game, by_its_observation), env.position
    while not env.terminations["player_0"]:
        env.step(by_its_observation(*env.last()[0].values()))
    while to_act := referee.status(state).to_act:
        state, _ = referee.apply(state, bot(referee.view(state, to_act[0].seat)))
    assert state == env.position


def test_a_policy_can_be_the_rivals_and_is_shown_only_their_seats():
    seats = set()

    def policy(observation, mask):
        seats.add(int(observation[env.feature_names.index("me=1")]))
        return mask.argmax()

    env = gym_env("romans-go-home", rivals=policy_bot("romans-go-home", policy))
    seat = env.reset(seed=0)[1]["seat"]
    gym_episode(env)
    assert seats == {1 - seat}


def test_when_a_rival_fails_the_learner_does_not_get_its_seat():
    env = gym_env("romans-go-home", rivals=lambda view: 1 / 0)
    with pytest.raises(iudex.BotFailed, match="ZeroDivisionError"):
        env.reset(seed=0), gym_episode(env)
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (TRAJAN.view(TRAJAN.new(2, 1), 0), "outside the mask"),
        (TRAJAN.view(TRAJAN.new(2, 1), 1), "no legal actions"),
        (ROMANS.view(ROMANS.new(2, 1), 0), "takes a view of trajan"),
    ],
)
def test_a_policy_s_bot_says_why_it_cannot_move(view, cause):
    with pytest.raises(iudex.IudexError, match=cause):
        policy_bot("trajan", lambda observation, mask: 212)(view)


def test_only_the_environments_load_numpy():
    run = python(
        "import sys, iudex, iudex.cli, iudex.api.app;"
        "[iudex.get_game(game).new(2) for game in iudex.game_ids()];"
        "print({'numpy', 'gymnasium', 'pettingzoo', 'pyspiel'} & set(sys.modules))"
    )
    assert run.stdout == "set()\n", run.stderr


@pytest.mark.parametrize(
    ("missing", "module"),
    [("numpy", "envs"), ("pettingzoo", "envs"), ("pyspiel", "envs.open_spiel")],
)
def test_without_the_extra_they_say_what_to_install(missing, module):
    run = python(f"import sys; sys.modules['{missing}'] = None; import iudex.{module}")
    assert 'pip install "iudex[train]"' in run.stderr.splitlines()[-1]
