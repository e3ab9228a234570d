"""Whatever becomes of standard output and error, requests go on."""

import json
import os
from contextlib import closing
from http.client import HTTPConnection

import pytest

from iudex.server.output import MAX_LINES_WAITING
from tests.support.service import fetch, in_shell, serving, wait_until
from tests.support.wire import exchange


@pytest.fixture
def pipe(tmp_path):
    """A named pipe, and its reading end."""
    os.mkfifo(path := tmp_path / "pipe")
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as reader:
        yield path, reader


def ask(service, times):
    with closing(HTTPConnection("127.0.0.1", service.port, timeout=60)) as connection:
        for _ in range(times):
            connection.request("GET", "/healthz")
            assert connection.getresponse().read() == b'{"status":"ok"}'


def dropped(service):
    lines = fetch(f"{service.url}/metrics").body.decode().splitlines()
    return sum(float(line.split()[1]) for line in lines if line.startswith("iudex_log_lines"))


def test_lines_that_nobody_reads_are_dropped_and_counted_and_the_log_resumes(pipe):
    path, reader = pipe
    with serving(command=in_shell(f'iudex "$@" > {path}')) as service:
        ask(service, MAX_LINES_WAITING + 700)
        assert dropped(service) > 0

        log = bytearray()

        def has_resumed():
            fetch(f"{service.url}/v1/games")
            log.extend(reader.read() or b"")
            return b"/v1/games" in log and log.endswith(b"\n")

        wait_until(has_resumed, "the log")
        assert all(json.loads(line)["status"] == 200 for line in log.splitlines())


def test_warnings_that_nobody_reads_hold_up_neither_requests_nor_the_stop(pipe):
    path, _ = pipe
    with serving(command=in_shell(f'iudex "$@" > {path} 2>&1')) as service:
        for _ in range(1200):
            assert exchange(service.port, "no HTTP\r\n\r\n").status == 400
        ask(service, 1)
        service.process.terminate()
        assert service.process.wait(25) == 0


def test_the_last_lines_reach_a_pipe_before_the_service_ends(pipe):
    path, reader = pipe
    with serving(command=in_shell(f'iudex "$@" > {path}')) as service:
        ask(service, 100)
        service.process.terminate()
        service.process.wait(60)
    assert len(reader.read().splitlines()) == 101


@pytest.mark.parametrize("closing_them", [">&-", "<&- >&- 2>&-"])
def test_with_standard_output_closed_there_is_no_log(closing_them):
    with serving(command=in_shell(f'iudex "$@" {closing_them}')) as service:
        assert service.post("trajan", "new", {"players": 2, "include": ["snapshot"]}).status == 200
        assert exchange(service.port, "no HTTP\r\n\r\n").status == 400
        ask(service, 3)
        assert dropped(service) == 0
        [worker] = service.worker_ids()
        assert os.readlink(f"/proc/{worker}/fd/1") == os.devnull  # noqa: PTH115
        files = [path for path in service.log.parent.rglob("*") if path.is_file()]
        assert [path for path in files if b"request_id" in path.read_bytes()] == []
