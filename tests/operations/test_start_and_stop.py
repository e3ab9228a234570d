"""`iudex serve` as an operator starts and stops it."""

import fcntl
import os
import pty
import signal
import socket
import subprocess
import sys
import termios

import pytest

from iudex.cpus import usable_cores
from tests.support.redis_server import redis_server
from tests.support.service import environment, fetch, free_port, in_shell, serving, wait_until
from tests.support.wire import connect, receive

SERVE = [sys.executable, "-m", "iudex", "serve"]


def failed_start(tmp_path, *arguments, **settings):
    """What it says, which must be one line."""
    settings = environment(IUDEX_CACHE_DIR=str(tmp_path / "cache"), **settings)
    run = subprocess.run([*SERVE, *arguments], env=settings, capture_output=True, timeout=60)
    assert run.returncode == 1
    [line] = run.stderr.decode().splitlines()
    return line


@pytest.mark.slow
def test_a_wrong_setting_stops_the_start_and_no_password_is_shown(tmp_path):
    line = failed_start(tmp_path, IUDEX_REDIS_URL="redis://:s3cret/@127.0.0.1")
    assert "IUDEX_REDIS_URL" in line
    assert "s3cret" not in line


@pytest.mark.slow
def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is already in use" in failed_start(tmp_path, "--port", port)


@pytest.mark.slow
def test_it_starts_without_its_redis_and_says_where_everything_is():
    place = f"127.0.0.1:{free_port()}/0"
    with serving(IUDEX_REDIS_URL=f"redis://:s3cret@{place}", IUDEX_SNAPSHOT_TLL="5") as service:
        assert fetch(f"{service.url}/readyz").json == {
            "status": "degraded",
            "store": {
                "kind": "redis",
                "available": False,
                "detail": "Redis cannot be reached: Connection refused.",
            },
        }
        log = service.log.read_text()
    stores = f"snapshots: redis at redis://{place}; matches: off"
    assert f"Iudex is at {service.url} (workers: 1; {stores})" in log
    assert "IUDEX_SNAPSHOT_TLL is no setting" in log
    assert "s3cret" not in log


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("value", "flags", "workers"),
    [("3", [], 3), ("", [], usable_cores()), ("many", ["--workers", "1"], 1)],
)
def test_web_concurrency_is_the_default_for_the_workers(tmp_path, value, flags, workers):
    settings = environment(IUDEX_CACHE_DIR=str(tmp_path / "cache"), WEB_CONCURRENCY=value)
    command = [*SERVE, "--port", "0", *flags]
    with subprocess.Popen(command, env=settings, stderr=subprocess.PIPE) as process:
        line = process.stderr.readline().decode()
        try:
            assert f"(workers: {workers};" in line
            assert fetch(f"{line.split()[3]}/healthz").status == 200
        finally:
            process.terminate()


@pytest.mark.slow
def test_a_wrong_web_concurrency_is_named(tmp_path):
    assert "WEB_CONCURRENCY: " in failed_start(tmp_path, WEB_CONCURRENCY="many")


@pytest.mark.slow
def test_the_other_commands_need_no_unix():
    script = "import sys; sys.modules['fcntl'] = None; from iudex.cli import main; main()"
    arguments = ("arena", "romans-go-home", "random", "random", "--games", "2", "--workers", "1")
    arena = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True)
    assert arena.returncode == 0, arena.stderr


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
        assert service.process.wait(25) == 0
        assert "Traceback" not in service.log.read_text()
        assert {path.name for path in service.log.parent.iterdir()} == {"log", "cache"}


@pytest.mark.slow
def test_sigterm_waits_for_no_idle_connection_beside_a_redis_on_a_unix_socket():
    with (
        redis_server() as redis,
        serving(IUDEX_REDIS_URL=f"unix://{redis.socket}", IUDEX_REDIS_TIMEOUT="10") as service,
        connect(service.port) as idle,
    ):
        idle.sendall(b"GET /readyz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert receive(idle).json["status"] == "ok"
        service.process.send_signal(signal.SIGTERM)
        assert service.process.wait(25) == 0
        assert "Traceback" not in service.log.read_text()


@pytest.mark.slow
def test_a_burst_of_connections_waits_for_a_busy_service(service):
    os.killpg(service.process.pid, signal.SIGSTOP)
    try:
        burst = [socket.create_connection(("127.0.0.1", service.port), 5) for _ in range(300)]
    finally:
        os.killpg(service.process.pid, signal.SIGCONT)
    for connection in burst:
        connection.close()
    assert fetch(f"{service.url}/healthz").status == 200


@pytest.mark.slow
def test_it_ends_when_its_terminal_is_closed(tmp_path):
    terminal, inside = pty.openpty()
    port = free_port()
    process = subprocess.Popen(
        [*SERVE, "--port", str(port), "--workers", "1"],
        env=environment(IUDEX_CACHE_DIR=str(tmp_path / "cache"), TMPDIR=str(tmp_path)),
        **dict.fromkeys(["stdin", "stdout", "stderr"], inside),
        start_new_session=True,
        preexec_fn=lambda: (
            signal.signal(signal.SIGHUP, signal.SIG_DFL),
            fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        ),
    )
    os.close(inside)
    try:
        wait_until(lambda: fetch(f"http://127.0.0.1:{port}/healthz"), "the service")
        os.close(terminal)
        assert process.wait(60) == 0
    finally:
        process.kill()
    socket.create_server(("127.0.0.1", port)).close()
    assert [path.name for path in tmp_path.iterdir()] == ["cache"]


@pytest.mark.slow
def test_under_nohup_it_outlives_its_terminal():
    with serving(command=in_shell("""trap '' HUP; iudex "$@" """)) as service:
        workers = service.worker_ids()
        os.killpg(service.process.pid, signal.SIGHUP)
        for _ in range(20):
            assert fetch(f"{service.url}/healthz").status == 200
        assert (service.process.poll(), service.worker_ids()) == (None, workers)
