"""A worker under more than it can do at once."""

import json
import os
import re
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from iudex.server.clients import watchdog
from iudex.server.clients.receiving import MAX_BODY_BYTES
from iudex.server.clients.watchdog import TICK_SECONDS, Watchdog
from tests.support.games import record
from tests.support.service import fetch, in_shell, serving, wait_until
from tests.support.wire import connect, receive

# What docs/deployment.md allows a worker under the costliest requests.
MAX_MEGABYTES = 150


def post(route, body):
    head = f"POST /v1/games/trajan/{route} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n".encode() + body


def test_it_serves_a_crowd_in_a_gigabyte_of_address_space():
    with serving(command=in_shell('ulimit -v 1000000 && iudex "$@"')) as service:
        workers = service.worker_ids()

        def play(_):
            start = service.post("trajan", "new", {"players": 2, "include": ["snapshot"]})
            body = {"snapshot": start.json["snapshot"], "seats": [0], "level": "random"}
            return service.post("trajan", "autoplay", body).json.get("code")

        with ThreadPoolExecutor(100) as crowd:
            assert set(crowd.map(play, range(100))) <= {None, "bots_busy"}
        assert service.worker_ids() == workers


def test_many_costly_requests_at_once_take_little_memory_and_none_is_blamed_for_the_delay():
    nested = b'{"players": 2, "options": [' + b"[[[[]]]]," * 116_000 + b"0]}"
    bodies = [nested] * 8 + [b'{"players": 2}'.ljust(MAX_BODY_BYTES)] * 200
    with serving() as service, ThreadPoolExecutor(len(bodies)) as crowd:
        answers = crowd.map(lambda body: service.post("trajan", "new", body), bodies)
        assert [answer.status for answer in answers] == [400] * 8 + [200] * 200
        assert service.worker_megabytes("VmHWM") < MAX_MEGABYTES


def test_a_health_check_overtakes_a_crowd_of_costly_requests():
    parts = {"include": ["views", "events"], "describe": True}
    request = post("replay", json.dumps(record("trajan", 4, 1) | parts).encode())
    with serving() as service, ExitStack() as stack:
        crowd = [stack.enter_context(connect(service.port)) for _ in range(20)]
        for client in crowd:
            client.sendall(request)
        assert fetch(f"{service.url}/healthz").status == 200
        with ThreadPoolExecutor(len(crowd)) as readers:
            assert {answer.status for answer in readers.map(receive, crowd)} == {200}
        lines = [json.loads(line) for line in service.log.read_text().splitlines()[2:]]
    assert [line["route"] for line in lines].index("/healthz") < 15


def test_clients_that_never_pause_are_served_in_turn():
    names, each = "abcdef", 200
    with serving() as service, ExitStack() as stack:
        clients = [stack.enter_context(connect(service.port)) for _ in names]
        heads = [f"GET /healthz HTTP/1.1\r\nHost: x\r\nX-Request-Id: {n}\r\n\r\n" for n in names]
        assert fetch(f"{service.url}/healthz").status == 200  # Now all are accepted.
        [worker] = service.worker_ids()
        os.kill(worker, signal.SIGSTOP)
        for client, head in zip(clients, heads, strict=True):
            client.sendall(head.encode() * each)
        os.kill(worker, signal.SIGCONT)

        def served():
            order = "".join(re.findall(r'"request_id":"(.)"', service.log.read_text()))
            return len(order) == len(names) * each and order

        order = wait_until(served, "the log")
    # While all six are waiting, none is served again before the other five.
    crowded = order[max(map(order.index, names)) : min(map(order.rindex, names))]
    assert len(crowded) > each
    assert all(len(set(crowded[at : at + 6])) == 6 for at in range(len(crowded) - 6))


def test_large_bodies_that_stall_take_no_memory_and_keep_no_large_body_waiting():
    body = b'{"players": 2}'.ljust(MAX_BODY_BYTES)
    with serving() as service, ExitStack() as crowd:
        for _ in range(200):
            crowd.enter_context(connect(service.port)).sendall(post("new", body)[:-1])
        assert service.post("trajan", "new", body).status == 200
        assert service.worker_megabytes("VmHWM") < MAX_MEGABYTES


def test_callers_who_hang_up_in_the_bots_queue_are_dropped(service):
    state = service.post("trajan", "new", {"players": 4, "seed": 1}).json["state"]
    body = {"state": state, "seats": [0, 1, 2, 3], "level": "search"}
    for _ in range(24):
        with connect(service.port) as caller:
            caller.sendall(post("autoplay", json.dumps(body).encode()))
    assert service.post("trajan", "autoplay", body | {"limit": 1}).status == 200
    assert fetch(f"{service.url}/healthz").status == 200

    def statuses():
        lines = [line for line in service.log.read_text().splitlines() if "autoplay" in line]
        return len(lines) == 25 and [json.loads(line)["status"] for line in lines]

    # Only one who finds the bot free is worked out.
    assert wait_until(statuses, "the log").count(503) >= 12


# It makes the document only once the file `go` is there, and never lets the loop turn meanwhile.
SLOW_DOCUMENT = """
import sys
from pathlib import Path
from time import sleep
from iudex.server.serve import run

def create(settings):
    from iudex.api.app import create_app
    from iudex.api.openapi import document

    def slowly(make=document.document):
        Path("begun").touch()
        while not Path("go").exists():
            sleep(0.05)
        return make()

    document.document = slowly
    return create_app(settings)

run(create, "127.0.0.1", int(sys.argv[3]), 1)
"""


def test_requests_go_on_while_the_openapi_document_is_made():
    with serving(command=(sys.executable, "-c", SLOW_DOCUMENT)) as service:
        folder = service.log.parent
        with ThreadPoolExecutor() as pool:
            document = pool.submit(fetch, f"{service.url}/openapi.json")
            wait_until((folder / "begun").exists, "the making")
            assert service.post("trajan", "new", {"players": 2}).status == 200
            assert not document.done()
            (folder / "go").touch()
            assert "/healthz" in document.result().json["paths"]


@pytest.fixture
def watched(monkeypatch):
    """A watchdog that ticks when told, and a function that gives it a client."""
    monkeypatch.setattr(Watchdog, "_start", lambda self: None)
    dog = Watchdog()
    with ExitStack() as stack:

        def transfer(direction, bytes_held=0):
            ours, _ = map(stack.enter_context, socket.socketpair())
            watched = dog.watch(ours)
            watched.direction, watched.bytes_held = direction, bytes_held
            return watched

        yield dog, transfer


def seconds_until_cut(dog, transfer, *, dripping):
    for tick in range(1, 1000):
        dog.tick()
        if transfer.cut:
            assert transfer.sock.recv(1) == b""
            return (tick - 1) * TICK_SECONDS
        if dripping:
            transfer.pause = 0
    return None


@pytest.mark.parametrize(
    ("direction", "dripping", "seconds"),
    [("in", True, 30), ("out", True, 30), ("out", False, 5), (None, False, None)],
)
def test_a_client_gets_a_pause_and_a_total_and_our_own_time_is_not_counted(
    watched, direction, dripping, seconds
):
    dog, transfer = watched
    assert seconds_until_cut(dog, transfer(direction), dripping=dripping) == seconds


def test_slow_readers_get_only_a_moment_when_their_replies_take_too_much_memory(watched):
    dog, transfer = watched
    sender = transfer("in")
    readers = [transfer("out", watchdog.MAX_BYTES_HELD // 2) for _ in range(3)]
    assert seconds_until_cut(dog, readers[0], dripping=True) == 1
    assert not sender.cut
