"""A worker with thousands of requests that wait for a match."""

import resource
from contextlib import ExitStack

import pytest

from tests.support.remote_match import RemoteMatch, wait_for_waiting
from tests.support.service import serving
from tests.support.wire import connect, receive


@pytest.mark.slow
def test_a_worker_holds_2000_lets_go_of_those_who_hang_up_and_answers_the_rest_on_sigterm():
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, 2500), most))
    with serving() as service, ExitStack() as stack:
        match = RemoteMatch(service)
        wait = f"GET {match.path}?after={match.version}&wait=25 HTTP/1.1\r\nHost: x\r\n\r\n"
        crowd = [stack.enter_context(connect(service.port)) for _ in range(2000)]
        for client in crowd:
            client.sendall(wait.encode())
        wait_for_waiting(service, 2000)
        assert service.post("trajan", "new", {"players": 2}).status == 200
        assert service.worker_megabytes("VmHWM") < 150

        crowd[0].sendall(wait.encode())  # A pipelined request is no hang-up.
        for client in crowd[100:]:
            client.close()
        wait_for_waiting(service, 100)
        service.process.terminate()
        assert {receive(client).json["version"] for client in crowd[:100]} == {match.version}
        assert service.process.wait(20) == 0
        assert "Traceback" not in service.log.read_text()
