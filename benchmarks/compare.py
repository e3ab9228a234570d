"""Each measure beside its baseline. They take turns, so that a noisy moment hits both alike."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from shutil import which
from statistics import mean, median
from typing import Any

import click

import iudex
from benchmarks import in_process, matches
from benchmarks.load import Result, cpu_so_far, load
from benchmarks.lookahead import nearest_lines
from benchmarks.stages import stage_times
from tests.support.games import plain, playout
from tests.support.programs import ROOT
from tests.support.redis_server import redis_server
from tests.support.service import Service, gunicorn, serving

TRAJAN, ROMANS = "trajan", "romans-go-home"
CONNECTIONS = 8
LINES = 100
ECHO = gunicorn(f"--pythonpath {ROOT} benchmarks.echo:app --keep-alive 75 -k gevent")
Body = dict[str, Any]


def midgame_bodies(game_id: str, games: int) -> list[Body]:
    """Every action of the middle third of some random four-player games, with its state."""
    game, bodies = iudex.get_game(game_id), []
    for seed in range(games):
        steps = list(playout(game, game.new(4, seed), seed))
        third = len(steps) // 3
        bodies += [{"state": state, "action": action} for state, action, *_ in steps[third:-third]]
    return plain(bodies)


class Benchmark:
    def __init__(self, stack: ExitStack, rounds: int, seconds: int) -> None:
        self.rounds, self.seconds = rounds, seconds
        self.start = lambda **settings: stack.enter_context(serving(**settings))
        self.redis = stack.enter_context(
            redis_server(maxmemory="512mb", maxmemory_policy="allkeys-lru")
        )
        self.iudex, self.echo = self.start(IUDEX_REDIS_URL=self.redis.url), self.start(command=ECHO)
        self.bodies = {TRAJAN: midgame_bodies(TRAJAN, 5), ROMANS: midgame_bodies(ROMANS, 30)}

    def post(
        self,
        server: Service,
        bodies: list[Body],
        game: str = TRAJAN,
        route: str = "apply",
        connections: int = CONNECTIONS,
    ) -> Result:
        return load(server.port, f"/v1/games/{game}/{route}", bodies, connections, self.seconds)

    def rate(self, *arguments: Any) -> Callable[[], float]:
        return lambda: self.post(*arguments).rate

    def compare(
        self,
        what: str,
        subject: Callable[[], float],
        baseline: Callable[[], float],
        unit: str = "/s",
    ) -> None:
        pairs = [(subject(), baseline()) for _ in range(self.rounds)]
        ratios = [ours / theirs for ours, theirs in pairs]
        ours, theirs = map(median, zip(*pairs, strict=True))
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        figures = f"{ours:>8,.0f}{unit} against {theirs:>7,.0f}{unit}"
        print(f"{what:<44}{figures}  {median(ratios):.2f}x ({spread})")

    def apply(self) -> None:
        for game, bodies in self.bodies.items():
            ours, echo = (self.rate(server, bodies, game) for server in (self.iudex, self.echo))
            self.compare(f"{game}: apply, echo", ours, echo)

    def expand(self) -> None:
        """Lines a second in requests of many, against an `apply` for each of the same lines."""
        for game_id, bodies in self.bodies.items():
            game = iudex.get_game(game_id)
            states = [body["state"] for body in bodies[:: len(bodies) // 20]]
            many = [{"state": s, "lines": nearest_lines(game, game.load(s), LINES)} for s in states]
            alone = [{"state": body["state"]} | line for body in many for line in body["lines"]]
            ours = partial(self.lines_a_second, game_id, many)
            self.compare(
                f"{game_id}: lines of expand, apply", ours, self.rate(self.iudex, alone, game_id)
            )

    def lines_a_second(self, game: str, bodies: list[Body]) -> float:
        lines = mean(len(body["lines"]) for body in bodies)
        return lines * self.post(self.iudex, bodies, game, "expand").rate

    def stages(self) -> None:
        for stage, microseconds in stage_times(TRAJAN, self.bodies[TRAJAN]).items():
            print(f"trajan: {stage:<36}{microseconds:8.0f} µs")

    def cpu(self, server: Service, bodies: list[Body]) -> Callable[[], float]:
        """The worker's microseconds for each move."""
        [worker] = server.worker_ids()

        def measure() -> float:
            before = cpu_so_far(worker)
            requests = self.post(server, bodies).requests
            return (cpu_so_far(worker) - before) / requests * 1e6

        return measure

    def positions(self) -> None:
        bodies, sqlite = self.bodies[TRAJAN], self.start()
        for form, server, rewrite in (
            ("packed", self.iudex, _packed),
            ("by snapshot in Redis", self.iudex, _by_snapshot),
            ("by snapshot in SQLite", sqlite, _by_snapshot),
        ):
            ours = self.cpu(server, [rewrite(server, body) for body in bodies])
            self.compare(f"trajan: CPU {form}, by state", ours, self.cpu(server, bodies), " µs")
        keys = [self.redis.client.randomkey() for _ in range(200)]
        size = median(map(self.redis.client.memory_usage, keys))
        print(f"Redis memory for one snapshot: {size:,.0f} bytes")

    def library(self) -> None:
        peer = partial(in_process.catanatron_rate, self.seconds)
        for game in self.bodies:
            ours = partial(in_process.iudex_rate, game, self.seconds)
            self.compare(f"{game}: in process, catanatron", ours, peer)

    def workers(self) -> None:
        for name, one, two in (
            ("apply", self.iudex, self.start(workers=2)),
            ("echo", self.echo, self.start(workers=2, command=ECHO)),
        ):
            # More connections, so that each worker gets some.
            rates = (self.rate(s, self.bodies[TRAJAN], TRAJAN, "apply", 32) for s in (two, one))
            self.compare(f"{name}: two workers, one", *rates)

    def latency(self) -> None:
        """A slow request among quick ones would show that some client is starved."""

        def show(what: str, connections: int) -> None:
            post = partial(self.post, self.iudex, self.bodies[TRAJAN], connections=connections)
            results = [post() for _ in range(self.rounds)]
            p50, p99 = median(r.p50 for r in results), median(r.p99 for r in results)
            print(f"{what:<44}p50 {p50:6.2f} ms, p99 {p99:6.2f} ms  {p99 / p50:.2f}x")

        show("trajan: apply on one connection", 1)
        show(f"trajan: apply on {CONNECTIONS} connections", CONNECTIONS)
        with self.busy_bots(callers=4) as calls:
            show("the same beside 4 callers of search", CONNECTIONS)
        print(f"({len(calls)} autoplay calls meanwhile)")

    @contextmanager
    def busy_bots(self, callers: int) -> Iterator[list[int]]:
        stop, statuses = threading.Event(), []
        body = {"state": self.bodies[TRAJAN][0]["state"], "seats": [0, 1, 2, 3], "level": "search"}

        def call() -> None:
            while not stop.is_set():
                statuses.append(self.iudex.post(TRAJAN, "autoplay", body).status)

        threads = [threading.Thread(target=call) for _ in range(callers)]
        for thread in threads:
            thread.start()
        try:
            yield statuses
        finally:
            stop.set()
            for thread in threads:
                thread.join()
        assert set(statuses) == {200}, statuses

    def memory(self) -> None:
        server, served = self.start(), 0
        for mark in (1_000, 50_000, 100_000):
            while served < mark:
                served += self.post(server, self.bodies[TRAJAN]).requests
            print(f"one worker after {served:>7,} requests: {server.worker_megabytes():.1f} MiB")

    def matches(self) -> None:
        matches.measure(self.rounds, self.seconds)

    def environments(self) -> None:
        from benchmarks import envs  # PettingZoo does not install on every Python.

        envs.measure(self.rounds)

    def startup(self) -> None:
        times = []
        for _ in range(self.rounds):
            started = time.perf_counter()
            with serving():
                times.append(time.perf_counter() - started)
        print(f"from `iudex serve` to its first answer: {median(times):.2f} s")


def _packed(server: Service, body: Body) -> Body:
    game = iudex.get_game(TRAJAN)
    return {"packed": game.pack(game.load(body["state"])), "action": body["action"]}


def _by_snapshot(server: Service, body: Body) -> Body:
    stored = server.post(TRAJAN, "snapshots", {"state": body["state"]}).json
    parts = ["snapshot", "status", "legal_actions", "scores", "events"]
    return {"snapshot": stored["snapshot"], "action": body["action"], "include": parts}


MEASURES = (
    "apply", "expand", "stages", "positions", "library", "workers", "latency", "memory", "startup",
    "matches", "environments",
)  # fmt: skip


@click.command()
@click.argument("measures", nargs=-1, type=click.Choice(MEASURES))
@click.option("--rounds", default=5, type=click.IntRange(1), help="Turns that each side takes.")
@click.option("--seconds", default=2, type=click.IntRange(1), help="The length of a turn.")
def main(measures: tuple[str, ...], rounds: int, seconds: int) -> None:
    """Prints medians, and for each ratio its range. Without MEASURES it takes them all."""
    for program in ("wrk", "redis-server"):
        if not which(program):
            raise click.ClickException(f"The benchmark needs {program} on the PATH.")
    with ExitStack() as stack:
        benchmark = Benchmark(stack, rounds, seconds)
        for measure in measures or MEASURES:
            getattr(benchmark, measure)()


if __name__ == "__main__":
    main()
