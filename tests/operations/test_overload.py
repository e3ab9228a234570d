"""A worker under more than it can do at once."""

import os
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from iudex.api.body import MAX_BODY_BYTES
from tests.support.service import fetch, serving, wait_until
from tests.support.wire import connect

# What docs/deployment.md allows a worker under the costliest requests.
MAX_MEGABYTES = 150


@pytest.mark.slow
def test_many_costly_requests_at_once_take_little_memory_and_none_is_blamed_for_the_delay():
    nested = b'{"players": 2, "options": [' + b"[[[[]]]]," * 116_000 + b"0]}"
    bodies = [nested] * 8 + [b'{"players": 2}'.ljust(MAX_BODY_BYTES)] * 24
    with serving() as service, ThreadPoolExecutor(len(bodies)) as crowd:
        answers = crowd.map(lambda body: service.post("trajan", "new", body), bodies)
        assert [answer.status for answer in answers] == [400] * 8 + [200] * 24
        assert service.worker_megabytes("VmHWM") < MAX_MEGABYTES


def test_clients_that_never_pause_are_served_in_turn(service):
    names, each = "abcdef", 200
    with ExitStack() as stack:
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
    # While all six are waiting, none is served more than twice before each of the others.
    crowded = order[max(map(order.index, names)) : min(map(order.rindex, names))]
    assert len(crowded) > each
    assert all(len(set(crowded[at : at + 12])) == 6 for at in range(len(crowded) - 12))


# It makes the document only once the file `go` is there, and never lets the loop turn meanwhile.
SLOW_DOCUMENT = """
from pathlib import Path
from time import sleep
from iudex.api.openapi import document
from iudex.cli import main

def slowly(games, make=document.document):
    Path("begun").touch()
    while not Path("go").exists():
        sleep(0.05)
    return make(games)

document.document = slowly
main()
"""


@pytest.mark.slow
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
