"""Matches: the CPU of a move, how soon it wakes a rival, and a crowd that waits."""

import random
import resource
import tempfile
import time
from contextlib import ExitStack
from statistics import median, quantiles

from benchmarks import match_costs
from benchmarks import match_scripts as scripts
from benchmarks.load import load
from benchmarks.match_scripts import APPLY, GAME, SEATS, Instances, spread
from tests.support.programs import ROOT
from tests.support.redis_server import redis_server
from tests.support.remote_match import RemoteMatch, wait_for_waiting

AT_ONCE = 8
MOVES_A_ROUND = 100
CROWD = 2000


def move(on: Instances) -> None:
    for rival, steps_of in {
        "fetches": lambda move: [[move.act], [move.fetch]],
        "waits": lambda move: [[move.wait, move.act]],
    }.items():
        games, pairs = [], []
        for _ in range(on.rounds):
            if not games or min(map(len, games)) < MOVES_A_ROUND:
                games = [on.new_game() for _ in range(AT_ONCE)]
            now, games = [g[:MOVES_A_ROUND] for g in games], [g[MOVES_A_ROUND:] for g in games]
            ours = [[step for move in game for step in steps_of(move)] for game in now]
            theirs = [[[scripts.request(APPLY, move.body)] for move in game] for game in now]
            pairs.append([on.cpu(each) / AT_ONCE / MOVES_A_ROUND for each in (ours, theirs)])
        in_match, by_state = map(median, zip(*pairs, strict=True))
        on.show(
            f"a move, and a rival who {rival}: {in_match:,.0f} µs of CPU against "
            f"{by_state:,.0f} by state  {spread([ours / theirs for ours, theirs in pairs])}"
        )


def waking(on: Instances) -> None:
    steps, times = [[move.wait, move.act] for move in on.new_game()[:200]], []
    began = time.perf_counter()
    for _ in scripts.taking(steps, (on.second.port, on.first.port)):
        times.append((time.perf_counter() - began) * 1000)
        time.sleep(random.uniform(0, 0.05))  # Or the moves would fall in with the polling.
        began = time.perf_counter()
    p99 = quantiles(times, n=100)[-1]
    on.show(f"a move reaches another instance: p50 {median(times):.0f} ms, p99 {p99:.0f} ms")


def crowd(on: Instances) -> None:
    service, bodies = on.second, [move.body for move in on.new_game()]
    matches = [RemoteMatch(on.first, GAME, SEATS) for _ in range(CROWD // 8)]
    ratios, memory, letting_go = [], [], []
    for _ in range(on.rounds):
        usual = load(service.port, APPLY, bodies, AT_ONCE, on.seconds).rate
        with ExitStack() as waiting:
            for match in matches * 8:
                waiting.enter_context(match.begin_waiting(service, match.version))
            wait_for_waiting(service, CROWD)
            ratios.append(load(service.port, APPLY, bodies, AT_ONCE, on.seconds).rate / usual)
            memory.append(service.worker_megabytes())
            wait_for_waiting(service, CROWD, seconds=1)  # No wait was up meanwhile.
            began = time.perf_counter()
        wait_for_waiting(service, 0)
        matches[0].ok(service, None)  # It queues behind their last looks at the store.
        letting_go.append(time.perf_counter() - began)
    on.show(f"{CROWD:,} wait in {max(memory):.0f} MiB; apply runs at {spread(ratios)}")
    on.show(f"they all hang up, and are let go in {median(letting_go):.2f} s")


# Each group has a fresh store.
GROUPS = (
    (move, match_costs.undo, match_costs.undo_before_a_crowd, match_costs.poll, waking, crowd),
    (match_costs.full_store,),
)


def measure(rounds: int, seconds: int) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    shipped = ROOT / "deploy/redis-matches.conf"
    for group in GROUPS:
        with redis_server(shipped) as redis, tempfile.TemporaryDirectory() as folder:
            for place in (redis.url, folder):
                with ExitStack() as stack:
                    instances = Instances(stack, place, rounds, seconds)
                    for measurement in group:
                        measurement(instances)
