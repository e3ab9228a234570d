"""Steps a second of random masked play, beside PettingZoo's Texas Hold'em in the same run.

Every step reads the observation and its mask, and the time includes each reset. The empty steps
that retire the agents of a finished game take time, but do not count.
"""

import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import median
from typing import Any

import pettingzoo

from benchmarks.match_scripts import spread
from iudex.cpus import usable_cores
from iudex.envs import aec_env

STEPS_A_TURN = 10_000
BASELINE = ("texas_holdem_v4", 2)
TABLES = [("trajan", 2), ("trajan", 4), ("romans-go-home", 2), ("romans-go-home", 4)]


@cache
def env_of(game: str, players: int) -> Any:
    if (game, players) == BASELINE:
        return pettingzoo.make("aec", "classic/texas_holdem-v4", num_players=players)
    return aec_env(game, players)


def steps_a_second(table: tuple[str, int]) -> float:
    """In whole games, all of them new."""
    env, steps = env_of(*table), 0
    started = time.perf_counter()
    while steps < STEPS_A_TURN:
        env.reset()
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(seen["action_mask"].nonzero()[0]))
                steps += 1
    return steps / (time.perf_counter() - started)


def measure(rounds: int) -> None:
    """With one environment, and with one on each core. The tables take turns."""
    for processes in sorted({1, usable_cores()}):
        rates: dict[tuple[str, int], list[float]] = {table: [] for table in (BASELINE, *TABLES)}
        with ProcessPoolExecutor(processes) as pool:
            for table in list(rates) * rounds:
                rates[table].append(sum(pool.map(steps_a_second, [table] * processes)))
        baseline = rates.pop(BASELINE)
        for (game, players), ours in rates.items():
            ratios = [own / theirs for own, theirs in zip(ours, baseline, strict=True)]
            print(
                f"{game} for {players}, {processes} at once: {median(ours):,.0f} steps/s against "
                f"{median(baseline):,.0f}  {spread(ratios)}"
            )
