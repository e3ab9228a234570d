"""Random four-player games in process, in actions a second: Iudex, and catanatron beside it."""

import random
import time
from collections.abc import Callable

import catanatron

import iudex


def iudex_rate(game_id: str, seconds: float) -> float:
    game = iudex.get_game(game_id)

    def play(chance: random.Random) -> int:
        state, played = game.new(4, chance.getrandbits(32)), 0
        while actions := game.legal_actions(state):
            state, _ = game.apply(state, chance.choice(actions))
            played += 1
        return played

    return _rate(play, seconds)


def catanatron_rate(seconds: float) -> float:
    """Its own loop, which changes the game in place."""

    def play(chance: random.Random) -> int:
        players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
        game = catanatron.Game(players, seed=chance.getrandbits(32))
        game.play()
        return len(game.state.actions)

    return _rate(play, seconds)


def _rate(play: Callable[[random.Random], int], seconds: float) -> float:
    chance, actions, started = random.Random(0), 0, time.perf_counter()
    while time.perf_counter() - started < seconds:
        actions += play(chance)
    return actions / (time.perf_counter() - started)
