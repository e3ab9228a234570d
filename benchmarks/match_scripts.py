"""Whole games as requests that are written beforehand, so that the clients cost next to nothing."""

import random
import socket
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from statistics import median
from typing import BinaryIO

import msgspec

import iudex
from benchmarks.load import cpu_so_far
from iudex.matches import codec
from iudex.matches.settings import match_store
from iudex.matches.store import MatchStore
from tests.support.games import playout
from tests.support.remote_match import RemoteMatch
from tests.support.service import Service, serving

GAME = "trajan"
SEATS = ["person"] * 4
APPLY = f"/v1/games/{GAME}/apply"

# Requests that are under way together, each on a connection of its own.
Step = Sequence[bytes]


@dataclass
class Move:
    match: RemoteMatch
    token: str
    step: int
    revealed: bool
    act: bytes
    # By the next seat.
    fetch: bytes
    wait: bytes
    # The same move without a match.
    body: dict[str, object]


class Instances:
    """Two instances of one worker each, on one store."""

    def __init__(self, stack: ExitStack, place: str, rounds: int, seconds: int) -> None:
        settings = {"IUDEX_MATCHES": place, "IUDEX_MATCHES_PER_MINUTE": "off"}
        self.first, self.second = (stack.enter_context(serving(**settings)) for _ in range(2))
        store = match_store(settings | {"IUDEX_REDIS_TIMEOUT": "10"})
        assert store
        self.store, self.rounds, self.seconds = store, rounds, seconds

    def show(self, what: str) -> None:
        print(f"{self.store.kind}: {what}")

    def new_game(self) -> list[Move]:
        return _moves_of_a_new_match(self.first, self.store)

    def cpu_so_far(self) -> float:
        """The first one's, in microseconds."""
        [worker] = self.first.worker_ids()
        return cpu_so_far(worker) * 1e6

    def cpu(self, games: Sequence[Sequence[Step]]) -> float:
        """The first one's microseconds for these games, played side by side."""
        before = self.cpu_so_far()
        take_together(games, self.first.port)
        return self.cpu_so_far() - before


def spread(ratios: list[float]) -> str:
    return f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"


def _moves_of_a_new_match(service: Service, store: MatchStore) -> list[Move]:
    """A random game. Its deal is read from the store, as no player could."""
    match, game = RemoteMatch(service, GAME, SEATS), iudex.get_game(GAME)
    [found] = store.read([key := codec.key_of(match.id)])
    assert found
    state = game.new(len(SEATS), codec.decode_match(key, found.match).deal_seed)
    steps, moves = [0] * len(SEATS), []
    for after, (before, action, _, events) in enumerate(
        playout(game, state, random.random()), match.version
    ):
        body = {"step": steps[action.seat], "action": action, "after": after}
        own, rivals = (match.tokens[(action.seat + n) % len(SEATS)] for n in (0, 1))
        moves.append(
            Move(
                match=match,
                token=own,
                step=steps[action.seat],
                revealed=events[0].revealed,
                act=request(f"{match.path}/act", body, own),
                fetch=request(f"{match.path}?after={after}", None, rivals),
                wait=request(f"{match.path}?after={after}&wait=25", None, rivals),
                body={"state": before, "action": action},
            )
        )
        steps[action.seat] += 1
    return moves


def request(path: str, body: object, token: str | None = None) -> bytes:
    data = b"" if body is None else msgspec.json.encode(body)
    lines = [f"{'POST' if data else 'GET'} {path} HTTP/1.1", "Host: localhost"]
    lines += [f"Content-Length: {len(data)}"] if data else []
    lines += [f"Authorization: Bearer {token}"] if token else []
    return "\r\n".join([*lines, "", ""]).encode() + data


def taking(steps: Sequence[Step], ports: Sequence[int]) -> Iterator[None]:
    """Sends a step's requests to these ports in turn, and yields when all are answered."""
    with ExitStack() as stack:
        lines = [stack.enter_context(socket.create_connection(("127.0.0.1", p))) for p in ports]
        readers = [stack.enter_context(line.makefile("rb")) for line in lines]
        for step in steps:
            for line, each in zip(lines, step, strict=False):
                line.sendall(each)
            for reader in readers[: len(step)]:
                skip_reply(reader)
            yield


def take_together(scripts: Sequence[Sequence[Step]], port: int) -> None:
    with ThreadPoolExecutor(len(scripts)) as pool:
        list(pool.map(lambda steps: list(taking(steps, (port, port))), scripts))


@contextmanager
def sent(request: bytes, service: Service) -> Iterator[BinaryIO]:
    """Sends a request, and gives the stream on which its reply will come."""
    with (
        socket.create_connection(("127.0.0.1", service.port)) as line,
        line.makefile("rb") as reader,
    ):
        line.sendall(request)
        yield reader


def skip_reply(reader: BinaryIO) -> None:
    status, length = reader.readline(), 0
    while header := reader.readline().strip():
        if header.lower().startswith(b"content-length:"):
            length = int(header.partition(b":")[2])
    body = reader.read(length)
    assert b" 200 " in status, body
