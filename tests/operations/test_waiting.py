"""Requests that wait, on a route made for the purpose."""

import resource
import sys
from contextlib import ExitStack

from iudex.api import long_polls as waiting
from tests.support.service import fetch, serving, wait_until
from tests.support.wire import connect, receive

SERVICE = """
import sys, threading
from iudex.server.serve import run

def with_waiting(settings):
    from iudex.api.app import create_app
    from iudex.api import long_polls as waiting

    app, waiters = create_app(settings), set()

    @app.get("/wait")
    def wait():
        waiters.add(event := threading.Event())
        with waiting.interrupting(event):
            event.wait(600)
        waiters.remove(event)
        return {"stop": waiting.should_stop_waiting()}

    @app.get("/waiters")
    def count():
        return {"now": len(waiters), "most": waiting.can_wait() and waiting.most_waiting()}

    return app

run(with_waiting, "127.0.0.1", int(sys.argv[3]), 1)
"""
WAIT = b"GET /wait HTTP/1.1\r\nHost: x\r\n\r\n"


def test_a_worker_holds_2000_lets_go_of_those_who_hang_up_and_answers_the_rest_on_sigterm():
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, 2500), most))
    with serving(command=(sys.executable, "-c", SERVICE)) as service, ExitStack() as stack:

        def wait_for(count):
            wait_until(lambda: fetch(f"{service.url}/waiters").json["now"] == count, "the waiters")

        crowd = [stack.enter_context(connect(service.port)) for _ in range(2000)]
        for client in crowd:
            client.sendall(WAIT)
        wait_for(2000)
        assert fetch(f"{service.url}/waiters").json["most"] > 2000
        assert service.post("trajan", "new", {"players": 2}).status == 200
        assert service.worker_megabytes() < 150

        crowd[0].sendall(WAIT)  # A pipelined request is no hang-up.
        for client in crowd[100:]:
            client.close()
        wait_for(100)
        service.process.terminate()
        assert all(receive(client).json == {"stop": True} for client in crowd[:100])
        assert service.process.wait(25) == 0
        assert "Traceback" not in service.log.read_text()


def test_without_an_event_loop_nothing_can_wait_and_nobody_has_hung_up():
    assert not waiting.can_wait()
    assert not waiting.should_stop_waiting()
