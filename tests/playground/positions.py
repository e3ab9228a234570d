"""Saved games that stop at a chosen moment of a random game."""

from functools import cache
from random import Random
from typing import NamedTuple

import msgspec

import iudex

_OPTIONS = {"trajan": {"lap_length": 16}, "romans-go-home": {}}


class Moment(NamedTuple):
    file: dict
    decision: str
    action: dict  # The one that was played next.


@cache
def random_game(game_id, players, seed):
    game, chance = iudex.get_game(game_id), Random(seed)
    setup = {"players": players, "seed": str(seed), "options": _OPTIONS[game_id]}
    state, played, moments = game.new(**setup), [], []
    while legal := game.legal_actions(state):
        # The first seat to act is the one that the page asks.
        asked = game.status(state).to_act[0]
        action = chance.choice([action for action in legal if action.seat == asked.seat])
        record = setup | {"actions": list(played)}
        file = {"game": game_id, "seats": ["person"] * players, "record": record}
        played.append(msgspec.json.decode(msgspec.json.encode(action)))
        moments.append(Moment(file, asked.decision, played[-1]))
        state, _ = game.apply(state, action)
    return moments


def first(game_id, decision, wanted=lambda action: True, players=2):
    for seed in range(200):
        for moment in random_game(game_id, players, seed):
            if moment.decision == decision and wanted(moment.action):
                return moment
    raise LookupError(f"No random game has such an answer to {decision}")


def finished_game(game_id):
    file, _, last = random_game(game_id, 2, 0)[-1]
    return file | {"record": file["record"] | {"actions": [*file["record"]["actions"], last]}}
