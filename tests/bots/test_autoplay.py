"""What `autoplay` promises at every level."""

import os
import subprocess
import sys
from itertools import chain

import pytest

import iudex
from iudex.bots.levels import LEVELS
from iudex.games import BUILT_IN, GAMES
from tests.support.chance import assert_fits
from tests.support.games import TABLES, nearest, plain, positions
from tests.support.particulars import always_hides_much
from tests.support.trajan import TRAJAN, position

ROMANS = iudex.get_game("romans-go-home")
each_game = pytest.mark.parametrize("game_id", GAMES)
each_level = pytest.mark.parametrize("level", LEVELS)


def with_a_choice(game_id, players):
    """For each of a game's decisions, a state and a seat with more than one answer, if any has."""
    game, found, chosen = iudex.get_game(game_id), {}, {}
    for state in chain.from_iterable(positions(game_id, players, seed) for seed in range(50)):
        if len(chosen) == len(GAMES[game_id].decisions):
            break
        for asked in game.status(state).to_act:
            found[asked.decision] = state, asked.seat
            if len(game.legal_actions(state, asked.seat)) > 1:
                chosen[asked.decision] = state, asked.seat
    assert (chosen if game_id in BUILT_IN else found).keys() == GAMES[game_id].decisions.keys()
    return (found | chosen).values()


@each_game
@each_level
def test_a_choice_does_not_change_when_hidden_pieces_do(game_id, level):
    game = iudex.get_game(game_id)
    for state, seat in with_a_choice(game_id, 3):
        twin = game.sample(game.view(state, seat), "other secrets")
        assert twin != state or not always_hides_much(game_id)
        choices = [game.autoplay(each, [seat], level, "s", limit=1)[1] for each in (state, twin)]
        assert choices[0] == choices[1]


@each_game
@each_level
def test_one_call_plays_what_single_calls_do(game_id, level):
    game = iudex.get_game(game_id)
    states = positions(game_id, 2)
    start, seats = states[(len(states) - 2) // 2], range(nearest(game_id, 2))
    before = plain(start)
    end, actions, events = game.autoplay(start, seats, level, "s", limit=8)
    assert len(actions) > 1
    assert plain(start) == before

    state, log = start, []
    for action in actions:
        applied = game.apply(state, action)
        state, played, caused = game.autoplay(state, seats[::-1], level, "s", limit=1)
        assert played == [action]
        assert (state, caused) == applied
        log += caused
    assert (state, log) == (end, events)


@each_game
def test_moves_are_the_same_in_any_process(game_id):
    script = f"""
import iudex
game, players = iudex.get_game({game_id!r}), {nearest(game_id, 3)}
state = game.new(players, "hash")
for level, limit in ("random", 40), ("greedy", 25), ("search", 2):
    if game.status(state).finished:
        state = game.new(players, level)
    state, actions, _ = game.autoplay(state, range(players), level, "s", limit)
    print(iudex.to_json(actions))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in "12"
    )
    assert first == second
    # A game in the tests may be over after a few moves.
    assert first.count(b'"seat"') > (50 if game_id in BUILT_IN else 2)


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_greedy_plays_listed_actions_to_the_end(game_id, players):
    game = iudex.get_game(game_id)
    state = game.new(players, "whole")
    while legal := game.legal_actions(state):
        state, (action,), _ = game.autoplay(state, range(players), seed="s", limit=1)
        assert action in legal
    assert game.load(iudex.to_json(state)) == state


def test_it_stops_when_none_of_its_seats_is_to_act():
    state, actions, _ = TRAJAN.autoplay(position().state, [0])
    assert {action.seat for action in actions} == {0}
    assert plain(TRAJAN.status(state).to_act) == [{"seat": 1, "decision": "sow"}]
    assert TRAJAN.autoplay(state, [0]) == (state, [], [])


def test_it_leaves_other_seats_to_answer_a_shared_decision():
    state, actions, _ = ROMANS.autoplay(ROMANS.new(3, "shared"), [1])
    assert [action.seat for action in actions] == [1] * 6
    assert [asked.seat for asked in ROMANS.status(state).to_act] == [0, 2]


@each_game
def test_a_finished_game_is_left_as_it_is(game_id):
    end = positions(game_id, 2)[-1]
    assert iudex.get_game(game_id).autoplay(end, range(nearest(game_id, 2))) == (end, [], [])


def test_it_stops_at_the_limit():
    assert len(TRAJAN.autoplay(TRAJAN.new(2, "limit"), [0, 1], "random", limit=7)[1]) == 7


@each_level
def test_it_stops_when_its_work_is_done(level):
    state, actions, _ = TRAJAN.autoplay(
        TRAJAN.new(4, "long", {"lap_length": 40}), range(4), level, 1
    )
    assert actions
    assert not TRAJAN.status(state).finished


def test_random_picks_uniformly():
    state = position("seaport", hand="fish fish wine").state
    picks = [TRAJAN.autoplay(state, [0], "random", seed, limit=1)[1][0] for seed in range(1000)]
    assert_fits(picks, TRAJAN.legal_actions(state))


def test_one_seed_draws_anew_in_each_position():
    states = [
        position(lap_length=length, time=t).state for length in range(6, 41) for t in range(4)
    ]
    picks = [TRAJAN.autoplay(state, [0], "random", "same", limit=1)[1][0] for state in states]
    assert_fits(picks, TRAJAN.legal_actions(states[0]))
