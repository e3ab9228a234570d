"""`iudex serve` as an operator starts and stops it."""

import os
import signal
import socket
import subprocess
import sys

import pytest

from iudex.cpus import usable_cores
from iudex.server.settings import WrongSetting, read_settings
from tests.support.service import environment, fetch, free_port, serving
from tests.support.wire import connect, receive

SERVE = [sys.executable, "-m", "iudex", "serve"]


def failed_start(tmp_path, *arguments, **settings):
    """What it says, which must be one line."""
    settings = environment(IUDEX_CACHE_DIR=str(tmp_path / "cache"), **settings)
    run = subprocess.run([*SERVE, *arguments], env=settings, capture_output=True, timeout=60)
    assert run.returncode == 1
    [line] = run.stderr.decode().splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("IUDEX_SNAPSHOT_TTL", "0"),
        ("IUDEX_SNAPSHOT_TTL", "1h"),
        ("IUDEX_SNAPSHOT_TTL", "1.5"),
        ("IUDEX_SNAPSHOT_TTL", "9" * 30),
        ("IUDEX_CACHE_MB", "-1"),
        ("IUDEX_CACHE_MB", "256MB"),
        ("IUDEX_CACHE_DIR", __file__),
        ("IUDEX_CACHE_DIR", "~no-such-user/cache"),
        ("IUDEX_REDIS_URL", "localhost:6379"),
        ("IUDEX_CORS_ORIGINS", "example.org"),
        ("IUDEX_CORS_ORIGINS", "https://example.org/play"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, name, value):
    with pytest.raises(WrongSetting, match=f"^{name}: "):
        read_settings({"IUDEX_CACHE_DIR": str(tmp_path / "cache"), name: value})


def test_a_wrong_setting_stops_the_start_and_no_password_is_shown(tmp_path):
    line = failed_start(tmp_path, IUDEX_REDIS_URL="redis://:s3cret/@127.0.0.1")
    assert "IUDEX_REDIS_URL" in line
    assert "s3cret" not in line


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is already in use" in failed_start(tmp_path, "--port", port)


def test_it_starts_without_its_redis_and_says_where_everything_is():
    place = f"127.0.0.1:{free_port()}/0"
    with serving(IUDEX_REDIS_URL=f"redis://:s3cret@{place}", IUDEX_SNAPSHOT_TLL="5") as service:
        assert fetch(f"{service.url}/readyz").json == {
            "status": "degraded",
            "store": {"kind": "redis", "available": False, "detail": "Redis cannot be reached."},
        }
        log = service.log.read_text()
    assert f"Iudex is at {service.url} (workers: 1; snapshots: redis at redis://{place})" in log
    assert "IUDEX_SNAPSHOT_TLL is no setting" in log
    assert "s3cret" not in log


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
def test_it_starts_a_worker_for_each_core_that_it_may_use(tmp_path):
    with subprocess.Popen(
        [*SERVE, "--port", "0"],
        env=environment(IUDEX_CACHE_DIR=str(tmp_path / "cache")),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]),
    ) as process:
        try:
            line = process.stderr.readline().decode()
            assert f"(workers: 1; snapshots: sqlite at {tmp_path}/cache" in line
            assert fetch(f"{line.split()[3]}/healthz").status == 200
        finally:
            process.terminate()


def test_a_containers_quota_bounds_the_workers(tmp_path):
    quota = tmp_path / "cpu.max"
    unbounded = usable_cores(quota)
    for text, cores in {"max 100000": unbounded, "50000 100000": 1, "9999 1": unbounded}.items():
        quota.write_text(text)
        assert usable_cores(quota) == cores


def test_sigterm_finishes_a_running_request_and_leaves_nothing_behind():
    body = b'{"players": 2}'
    head = f"POST /v1/games/trajan/new HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
    with serving() as service, connect(service.port) as idle, connect(service.port) as running:
        idle.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert receive(idle).status == 200
        running.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in running.recv(100)

        service.process.send_signal(signal.SIGTERM)
        assert idle.recv(1) == b""  # The worker has begun to stop.
        running.sendall(body)
        assert receive(running).json["status"]["finished"] is False
        running.close()
        assert service.process.wait(60) == 0
        assert {path.name for path in service.log.parent.iterdir()} == {"log", "cache"}


def test_a_burst_of_connections_waits_for_a_busy_service(service):
    os.killpg(service.process.pid, signal.SIGSTOP)
    try:
        burst = [socket.create_connection(("127.0.0.1", service.port), 5) for _ in range(300)]
    finally:
        os.killpg(service.process.pid, signal.SIGCONT)
    for connection in burst:
        connection.close()
    assert fetch(f"{service.url}/healthz").status == 200
