"""Matches: the CPU of a move, how soon it wakes a rival, a crowd that waits, and their sizes."""

import json
import os
import random
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import iudex
from benchmarks.load import load
from tests.support.games import plain
from tests.support.programs import ROOT
from tests.support.redis_server import redis_server
from tests.support.remote_match import RemoteMatch, wait_for_waiting
from tests.support.service import Service, fetch, serving

TRAJAN = "trajan"
SEATS = ["person"] * 4
CROWD = 2000
Body = dict[str, Any]


class Line:
    """One connection that is kept open, as a browser's or a proxy's is."""

    def __init__(self, service: Service) -> None:
        self._connection = HTTPConnection("127.0.0.1", service.port)

    def send(self, path: str, body: Body | None = None, token: str | None = None) -> "Line":
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = body and json.dumps(body).encode()
        self._connection.request("POST" if body else "GET", path, data, headers)
        return self

    def reply(self) -> Body:
        response = self._connection.getresponse()
        document = json.load(response)
        assert response.status == 200, document
        return document

    def close(self) -> None:
        self._connection.close()


def play(
    match: RemoteMatch, mover: Line, rival: Line, wait: int, pause: float = 0
) -> Iterator[float]:
    """A random game, in which the next seat fetches each move. Yields how long each took to come."""

    def look(line: Line, seat: int, query: str = "") -> Line:
        return line.send(match.path + query, token=match.tokens[seat])

    seen = look(mover, 0).reply()
    while to_act := seen["view"]["status"]["to_act"]:
        if seen["seat"] != (seat := to_act[0]["seat"]):
            seen = look(mover, seat).reply()
        after, action = seen["version"], random.choice(seen["view"]["legal_actions"])
        rivals_request = rival, (seat + 1) % len(SEATS), f"?after={after}&wait={wait}"
        if wait:
            look(*rivals_request)
        time.sleep(random.uniform(pause, 2 * pause))
        began, body = time.perf_counter(), {"step": seen["step"], "action": action, "after": after}
        own = mover.send(f"{match.path}/act", body, match.tokens[seat]).reply()
        fetched = (rival if wait else look(*rivals_request)).reply()
        assert fetched["version"] == own["version"]
        seen = own if own["view"]["legal_actions"] else fetched
        yield time.perf_counter() - began


def by_state(record: Body) -> list[Body]:
    """The bodies of `apply` for the same moves."""
    game, bodies = iudex.get_game(TRAJAN), []
    state = game.new(record["players"], record["seed"], record["options"])
    for action in record["actions"]:
        bodies.append(plain({"state": state, "action": action}))
        state, _ = game.apply(state, action)
    return bodies


def cpu_of(process: int, work: Callable[[], object]) -> float:
    """Seconds, in the kernel too."""

    def so_far() -> int:
        return sum(
            map(int, Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13])
        )

    before = so_far()
    work()
    return (so_far() - before) / os.sysconf("SC_CLK_TCK")


def cost_of_a_move(service: Service, wait: int) -> tuple[float, float, list[Body]]:
    """The worker's CPU for a move in a match, and for the same by state, over one whole game."""
    [worker], match = service.worker_ids(), RemoteMatch(service, TRAJAN, SEATS)
    with closing(Line(service)) as mover, closing(Line(service)) as rival:
        ours = cpu_of(worker, lambda: list(play(match, mover, rival, wait)))
        bodies, path = by_state(match.ok(service, 0, "record")), f"/v1/games/{TRAJAN}/apply"
        theirs = cpu_of(worker, lambda: [mover.send(path, body).reply() for body in bodies])
    return ours / len(bodies), theirs / len(bodies), bodies


def show_costs(store: str, service: Service, rounds: int) -> list[Body]:
    for wait, rival in ((0, "fetches"), (25, "waits")):
        ours, theirs, bodies = zip(
            *(cost_of_a_move(service, wait) for _ in range(rounds)), strict=True
        )
        ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
        print(
            f"{store}: CPU of a move for which a rival {rival}: {median(ours) * 1e6:,.0f} µs against "
            f"{median(theirs) * 1e6:,.0f} by state  {median(ratios):.2f}x "
            f"({min(ratios):.2f} to {max(ratios):.2f})"
        )
    return bodies[0]


def show_waking(store: str, first: Service, second: Service) -> None:
    with closing(Line(first)) as mover, closing(Line(second)) as rival:
        moves = play(RemoteMatch(first, TRAJAN, SEATS), mover, rival, wait=25, pause=0.02)
        times = [next(moves) * 1000 for _ in range(200)]
    p99 = quantiles(times, n=100)[-1]
    print(
        f"{store}: from a move to a rival on another instance: p50 {median(times):.0f} ms, p99 {p99:.0f} ms"
    )


def show_crowd(store: str, service: Service, bodies: list[Body], rounds: int, seconds: int) -> None:
    def rate() -> float:
        return load(service.port, f"/v1/games/{TRAJAN}/apply", bodies, 8, seconds).rate

    matches = [RemoteMatch(service, TRAJAN, SEATS) for _ in range(CROWD // 8)]
    ratios, memory, hanging_up = [], [], []
    for _ in range(rounds):
        usual = rate()
        with ExitStack() as crowd:
            for match in matches * 8:
                crowd.enter_context(match.begin_waiting(service, match.version))
            wait_for_waiting(service, CROWD)
            ratios.append(rate() / usual)
            memory.append(service.worker_megabytes())
            wait_for_waiting(service, CROWD, seconds=1)  # No wait was up meanwhile.
            began = time.perf_counter()
        wait_for_waiting(service, 0)
        hanging_up.append(time.perf_counter() - began)
    print(
        f"{store}: with {CROWD:,} waiting: {max(memory):.0f} MiB, apply at {median(ratios):.2f}x its rate "
        f"({min(ratios):.2f} to {max(ratios):.2f}); all hang up and are let go in {median(hanging_up):.2f} s"
    )


def show_sizes(store: str, service: Service) -> None:
    def growth_of(make: Callable[[], object], count: int) -> float:
        def stored() -> float:
            metrics = fetch(f"{service.url}/metrics").body.decode()
            return float(metrics.rpartition("iudex_matches_bytes ")[2])

        before = stored()
        for _ in range(count):
            make()
        return (stored() - before) / count / 1000

    with closing(Line(service)) as line:
        new = growth_of(lambda: RemoteMatch(service, TRAJAN, SEATS), 50)
        over = growth_of(lambda: list(play(RemoteMatch(service, TRAJAN, SEATS), line, line, 0)), 5)
    print(
        f"{store}: a match of Trajan for four takes {new:.0f} KB at its start, {over:.0f} KB at its end"
    )


@contextmanager
def _stores() -> Iterator[dict[str, str]]:
    shipped = ROOT / "deploy/redis-matches.conf"
    with redis_server(shipped) as redis, tempfile.TemporaryDirectory() as folder:
        yield {"Redis": redis.url, "SQLite": folder}


def measure(rounds: int, seconds: int) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with _stores() as places:
        for store, place in places.items():
            settings = {"IUDEX_MATCHES": place, "IUDEX_MATCHES_PER_MINUTE": "off"}
            with serving(**settings) as first, serving(**settings) as second:
                bodies = show_costs(store, first, rounds)
                show_sizes(store, first)
                show_waking(store, first, second)
                show_crowd(store, second, bodies, rounds, seconds)
