"""Plays games against a service on each store, and fails if memory grows. Linux only.

Run it from the project's root: python -m benchmarks.soak
"""

import random
import re
import secrets
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from tests.support.games import TABLES
from tests.support.redis_server import redis_server
from tests.support.service import Answer, Service, fetch, serving

CLIENTS = 4  # for each service
SAMPLES = 10
WARM_UP = 3  # samples
MAX_GROWTH = 0.05
PARTS = ["state", "snapshot", "legal_actions", "views"]
# At its usual size, the cache of sentences would still be filling at the end, as if it leaked.
WITH_FEW_SENTENCES = """
from iudex.cli import main
from iudex.text import bundle
bundle.CACHED_SENTENCES = 512
main()
"""


def traffic(service: Service, chance: random.Random) -> Iterator[tuple[Answer, int]]:
    """Endless games, with mistakes among the moves. Yields each answer and the status due."""
    while True:
        game, players = chance.choice(TABLES)
        answer = service.post(game, "new", {"players": players, "include": PARTS})
        yield answer, 200
        while (reply := answer.json)["legal_actions"]:
            kind = chance.choice(["state", "snapshot"])
            position, action = {kind: reply[kind]}, chance.choice(reply["legal_actions"])
            move = position | {"action": action, "include": PARTS, "describe": True}
            yield (answer := service.post(game, "apply", move)), 200
            if chance.random() < 0.05:
                novel = secrets.token_urlsafe(16)
                bot = {"seats": [action["seat"]], "limit": 1}
                yield service.post(game, "autoplay", position | bot), 200
                yield service.post(game, "apply", position | {"actions": [action] * 99}), 409
                yield service.post(game, "apply", position | {novel: 1}), 400
                yield service.post(game, "score", {"snapshot": novel}), 404
                yield fetch(f"{service.url}/{novel}"), 404
                yield fetch(f"{service.url}/{chance.choice(['metrics', 'readyz'])}"), 200


def client(service: Service, seed: int, pause: float, stop: threading.Event) -> int:
    """Returns how many requests it made."""
    for count, (answer, status) in enumerate(traffic(service, random.Random(seed)), 1):
        if answer.status != status:
            stop.set()
            raise click.ClickException(f"Expected a {status}, but got {answer.body[:300]!r}")
        if stop.wait(pause):
            return count
    raise AssertionError("The traffic is endless")


def megabytes(service: Service) -> float:
    """The master's and workers' own memory, with the pages that they share counted once."""
    pids = [service.process.pid, *service.worker_ids()]
    rollups = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids)
    return sum(map(int, re.findall(r"^Pss_Anon: +(\d+)", rollups, re.MULTILINE))) / 1024


@click.command(help=__doc__)
@click.option("--seconds", type=click.IntRange(1), default=300, show_default=True)
@click.option(
    "--rate", type=click.IntRange(1), default=1000, help="Most requests a second for each service."
)
def main(seconds: int, rate: int) -> None:
    with ExitStack() as stack:
        # Both stores are small enough to be full, and evicting, for most of the run.
        redis = stack.enter_context(redis_server(maxmemory="16mb", maxmemory_policy="allkeys-lru"))
        start = partial(serving, workers=2, command=(sys.executable, "-c", WITH_FEW_SENTENCES))
        services = {
            "redis": stack.enter_context(start(IUDEX_REDIS_URL=redis.url)),
            "sqlite": stack.enter_context(start(IUDEX_CACHE_MB="16")),
        }
        threads, stop = stack.enter_context(ThreadPoolExecutor(2 * CLIENTS)), threading.Event()
        stack.callback(stop.set)
        clients = {
            name: [threads.submit(client, service, n, CLIENTS / rate, stop) for n in range(CLIENTS)]
            for name, service in services.items()
        }
        samples = []
        while len(samples) < SAMPLES and not stop.wait(seconds / SAMPLES):
            samples.append({name: megabytes(service) for name, service in services.items()})
            sizes = "  ".join(f"{name} {size:.1f} MiB" for name, size in samples[-1].items())
            click.echo(f"{len(samples) * seconds / SAMPLES:5.0f} s  {sizes}")
        stop.set()
        requests = {name: sum(each.result() for each in clients[name]) for name in services}

    growth = {name: samples[-1][name] / samples[WARM_UP - 1][name] - 1 for name in services}
    for name in services:
        click.echo(f"{name}: {requests[name]} requests, memory {growth[name]:+.1%} once warm")
    if max(growth.values()) > MAX_GROWTH:
        raise click.ClickException(f"Memory grew by more than {MAX_GROWTH:.0%}.")


if __name__ == "__main__":
    main()
