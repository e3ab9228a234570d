"""Seeded random games, as a source of real positions.

Where a game does not take the number of players that is asked for, it is played with the nearest.
"""

import json
import random
from functools import cache

import iudex
from iudex.games import GAMES

# Every game with every number of players.
TABLES = [(game, players) for game, rules in GAMES.items() for players in rules.player_counts]


def nearest(game_id, players):
    """`players`, or the number nearest to it that the game takes."""
    counts = GAMES[game_id].player_counts
    return min(max(players, counts[0]), counts[-1])


def plain(value):
    """A value of the library as parsed JSON."""
    return json.loads(iudex.to_json(value))


def playout(game, state, seed=0):
    """Plays at random to the end. Yields (state before, action, state after, events)."""
    chance = random.Random(seed)
    while actions := game.legal_actions(state):
        action = chance.choice(actions)
        after, events = game.apply(state, action)
        yield state, action, after, events
        state = after


def positions(game_id, players, seed=0, options=None):
    """Every state of one random game, from the first to the last."""
    game = iudex.get_game(game_id)
    first = game.new(nearest(game_id, players), seed, options)
    return [first, *(after for _, _, after, _ in playout(game, first, seed))]


def midgame(game_id, players=4, seed=0):
    """A state from the middle of a random game, as parsed JSON."""
    return plain(_midgame(game_id, players, seed))


@cache
def _midgame(game_id, players, seed):
    states = positions(game_id, players, seed)
    return states[len(states) // 2]


def asked(game_id, state):
    """The names of the decisions that a state asks."""
    return tuple(question.decision for question in GAMES[game_id].to_act(state))


def record(game_id, players, seed=0, options=None):
    """The record of one whole random game, as a body for `replay`."""
    game, players = iudex.get_game(game_id), nearest(game_id, players)
    steps = playout(game, game.new(players, seed, options), seed)
    actions = plain([action for _, action, _, _ in steps])
    return {"players": players, "seed": str(seed), "options": options or {}, "actions": actions}
