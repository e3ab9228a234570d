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

import click
import pettingzoo

from iudex.cpus import usable_cores
from iudex.envs import aec_env

BASELINE = ("texas_holdem_v4", 2)
TABLES = [("trajan", 2), ("trajan", 4), ("romans-go-home", 2), ("romans-go-home", 4)]


@cache
def env_of(game: str, players: int) -> Any:
    if (game, players) == BASELINE:
        return pettingzoo.make("aec", "classic/texas_holdem-v4", num_players=players)
    return aec_env(game, players)


def play(table: tuple[str, int], least: int) -> tuple[int, float, float]:
    """Whole games, all of them new: their steps, and the processor time and clock time taken."""
    env, steps = env_of(*table), 0
    processor, clock = time.process_time(), time.perf_counter()
    while steps < least:
        env.reset()
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(seen["action_mask"].nonzero()[0]))
                steps += 1
    return steps, time.process_time() - processor, time.perf_counter() - clock


def measure(processes: int, rounds: int, steps: int) -> None:
    """The tables take turns, so that a noisy moment hits all alike."""
    by_processor: dict[tuple[str, int], list[float]] = {table: [] for table in (BASELINE, *TABLES)}
    by_clock: dict[tuple[str, int], list[float]] = {table: [] for table in by_processor}
    with ProcessPoolExecutor(processes) as pool:
        for table in list(by_processor) * rounds:
            runs = list(pool.map(play, [table] * processes, [steps] * processes))
            by_processor[table].append(sum(done / used for done, used, _ in runs))
            by_clock[table].append(sum(done / passed for done, _, passed in runs))
    for (game, players), rates in by_processor.items():
        ratios = [ours / theirs for ours, theirs in zip(rates, by_processor[BASELINE], strict=True)]
        click.echo(
            f"| {processes} | {game} | {players} | {median(rates):,.0f} "
            f"| {median(by_clock[game, players]):,.0f} "
            f"| {median(ratios):.2f} | {min(ratios):.2f} to {max(ratios):.2f} |"
        )


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--rounds", default=9)
@click.option("--steps", default=10_000, help="For each game and process, in each round.")
def main(rounds: int, steps: int) -> None:
    click.echo("| Processes | Game | Players | By processor time | By the clock | Ratio | Range |")
    click.echo("| ---: | --- | ---: | ---: | ---: | ---: | --- |")
    for processes in sorted({1, usable_cores()}):
        measure(processes, rounds, steps)


if __name__ == "__main__":
    main()
