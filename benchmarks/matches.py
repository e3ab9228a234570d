"""Matches: the CPU of a move, how soon it wakes a rival, a crowd that waits, and their sizes."""

import random
import resource
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from statistics import median, quantiles

from benchmarks import match_scripts as scripts
from benchmarks.load import cpu_so_far, load
from benchmarks.match_scripts import APPLY, GAME, SEATS, Move, Step
from iudex.settings import read_match_store
from tests.support.programs import ROOT
from tests.support.redis_server import redis_server
from tests.support.remote_match import RemoteMatch, wait_for_waiting
from tests.support.service import serving

AT_ONCE = 8
MOVES_A_ROUND = 100
CROWD = 2000


class Matches:
    """Two instances of one worker each, on one store."""

    def __init__(self, stack: ExitStack, place: str, rounds: int, seconds: int) -> None:
        settings = {"IUDEX_MATCHES": place, "IUDEX_MATCHES_PER_MINUTE": "off"}
        self.first, self.second = (stack.enter_context(serving(**settings)) for _ in range(2))
        store = read_match_store(settings)
        assert store
        self.store, self.rounds, self.seconds = store, rounds, seconds

    def show(self, what: str) -> None:
        print(f"{self.store.kind}: {what}")

    def games(self, count: int) -> list[list[Move]]:
        return [scripts.moves_of_a_new_match(self.first, self.store) for _ in range(count)]

    def cpu(self, games: Sequence[Sequence[Step]]) -> float:
        """The worker's microseconds for these games, played side by side."""
        [worker] = self.first.worker_ids()
        before = cpu_so_far(worker)
        scripts.take_together(games, self.first.port)
        return (cpu_so_far(worker) - before) * 1e6

    def cost(self) -> None:
        for rival, steps_of in {
            "fetches": lambda move: [[move.act], [move.fetch]],
            "waits": lambda move: [[move.wait, move.act]],
        }.items():
            games, pairs = [], []
            for _ in range(self.rounds):
                if not games or min(map(len, games)) < MOVES_A_ROUND:
                    games = self.games(AT_ONCE)
                now, games = [g[:MOVES_A_ROUND] for g in games], [g[MOVES_A_ROUND:] for g in games]
                ours = [[step for move in game for step in steps_of(move)] for game in now]
                theirs = [[[scripts.request(APPLY, move.body)] for move in game] for game in now]
                pairs.append([self.cpu(each) / AT_ONCE / MOVES_A_ROUND for each in (ours, theirs)])
            in_match, by_state = map(median, zip(*pairs, strict=True))
            ratio = _spread([ours / theirs for ours, theirs in pairs])
            self.show(
                f"a move, and a rival who {rival}: {in_match:,.0f} µs of CPU "
                f"against {by_state:,.0f} by state  {ratio}"
            )

    def waking(self) -> None:
        [game], times = self.games(1), []
        steps = [[move.wait, move.act] for move in game[:200]]
        began = time.perf_counter()
        for _ in scripts.taking(steps, (self.second.port, self.first.port)):
            times.append((time.perf_counter() - began) * 1000)
            time.sleep(random.uniform(0, 0.05))  # Or the moves would fall in with the polling.
            began = time.perf_counter()
        p99 = quantiles(times, n=100)[-1]
        self.show(f"a move reaches another instance: p50 {median(times):.0f} ms, p99 {p99:.0f} ms")

    def crowd(self) -> None:
        service, bodies = self.second, [move.body for move in self.games(1)[0]]
        matches = [RemoteMatch(self.first, GAME, SEATS) for _ in range(CROWD // 8)]
        ratios, memory, letting_go = [], [], []
        for _ in range(self.rounds):
            usual = load(service.port, APPLY, bodies, AT_ONCE, self.seconds).rate
            with ExitStack() as crowd:
                for match in matches * 8:
                    crowd.enter_context(match.begin_waiting(service, match.version))
                wait_for_waiting(service, CROWD)
                ratios.append(load(service.port, APPLY, bodies, AT_ONCE, self.seconds).rate / usual)
                memory.append(service.worker_megabytes())
                wait_for_waiting(service, CROWD, seconds=1)  # No wait was up meanwhile.
                began = time.perf_counter()
            wait_for_waiting(service, 0)
            matches[0].ok(service, None)  # It queues behind their last looks at the store.
            letting_go.append(time.perf_counter() - began)
        self.show(f"{CROWD:,} wait in {max(memory):.0f} MiB; apply runs at {_spread(ratios)}")
        self.show(f"they all hang up, and are let go in {median(letting_go):.2f} s")

    def sizes(self) -> None:
        def kilobytes_each(count: int, work: Callable[[], object]) -> float:
            before = self.store.usage().bytes
            work()
            return (self.store.usage().bytes - before) / count / 1000

        games = [[[move.act] for move in game] for game in self.games(AT_ONCE)]
        start = kilobytes_each(
            200, lambda: [RemoteMatch(self.first, GAME, SEATS) for _ in range(200)]
        )
        end = start + kilobytes_each(AT_ONCE, lambda: scripts.take_together(games, self.first.port))
        moves = median(map(len, games))
        self.show(
            f"a match takes {start:.0f} KB at its start, {end:.0f} KB after {moves:.0f} moves"
        )


def _spread(ratios: list[float]) -> str:
    return f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"


def measure(rounds: int, seconds: int) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    shipped = ROOT / "deploy/redis-matches.conf"
    with redis_server(shipped) as redis, tempfile.TemporaryDirectory() as folder:
        for place in (redis.url, folder):
            with ExitStack() as stack:
                matches = Matches(stack, place, rounds, seconds)
                matches.cost()
                matches.sizes()
                matches.waking()
                matches.crowd()
