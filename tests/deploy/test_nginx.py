"""The proxy: what it passes on, what it refuses, and what it logs."""

import gzip
import json
import re
import select
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import pytest

from iudex.api.body import MAX_BODY_BYTES
from iudex.api.errors import KINDS
from tests.support.nginx import nginx
from tests.support.programs import ROOT, need
from tests.support.service import fetch, free_port, serving, wait_until
from tests.support.wire import connect, exchange, receive

NEW = "/v1/games/trajan/new"
PREFLIGHT = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
SECRET = "abcdefghijklmnopqrstuv"  # The id that looks most like a word.


@pytest.fixture(scope="module")
def service():
    with serving(IUDEX_CORS_ORIGINS="https://example.org") as service:
        yield service


@pytest.fixture
def proxy(service):
    """Its second instance is down."""
    with nginx(service.port, free_port()) as proxy:
        yield proxy


def assert_problem(answer, status, code):
    assert answer.status == answer.json["status"] == status
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.headers.get_all("Access-Control-Allow-Origin") == ["*"]
    assert "Retry-After" in answer.headers["Access-Control-Expose-Headers"]
    assert answer.headers["Retry-After"] == ("1" if status in (429, 503) else None)
    assert ("Allow" in answer.headers) == (status == 405)
    assert answer.json.keys() == {"type", "title", "status", "detail", "code"}
    assert (answer.json["code"], answer.json["type"]) == (code, f"urn:iudex:problem:{code}")
    if code in KINDS:
        assert (status, answer.json["title"]) == KINDS[code]


def log_line(server, answer):
    def found():
        lines = server.log.read_text().splitlines()
        return [line for line in lines if answer.headers["X-Request-Id"] in line]

    return json.loads(wait_until(found, "the log line")[0])


def test_replies_are_the_services_own_and_compressed_on_request(service, proxy):
    body = {"players": 4, "seed": "ostia"}
    direct = fetch(service.url + NEW, body).body
    assert [fetch(proxy.url + NEW, body).body for _ in range(6)] == [direct] * 6
    packed = fetch(proxy.url + NEW, body, {"Accept-Encoding": "gzip"}).body
    assert gzip.decompress(packed) == direct
    assert len(packed) < len(direct) / 2


def test_the_service_decides_on_origins_and_knows_its_own(proxy):
    assert fetch(proxy.url + NEW, {"players": 2}, {"Origin": proxy.url}).status == 200
    listed = fetch(proxy.url + NEW, {"players": 2}, {"Origin": "https://example.org"})
    assert listed.headers.get_all("Access-Control-Allow-Origin") == ["https://example.org"]
    stranger = fetch(proxy.url + NEW, {"players": 2}, {"Origin": "https://example.com"})
    assert stranger.json["code"] == "origin_not_allowed"


def test_the_body_limit_is_the_services(proxy):
    assert fetch(proxy.url + NEW, b'{"players": 2}'.ljust(MAX_BODY_BYTES)).status == 200
    assert_problem(fetch(proxy.url + NEW, bytes(MAX_BODY_BYTES + 1)), 413, "too_large")
    chunks = f"{MAX_BODY_BYTES:x}\r\n{' ' * MAX_BODY_BYTES}\r\n1\r\n \r\n0\r\n\r\n"
    chunked = f"POST {NEW} HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n{chunks}"
    assert_problem(exchange(proxy.port, chunked), 413, "too_large")


@pytest.mark.parametrize(
    ("head", "status", "code"),
    [
        ("GET /metrics HTTP/1.1", 404, "not_found"),
        ("GET //%6detrics HTTP/1.1", 404, "not_found"),
        ("GET /.refusals/too_large HTTP/1.1", 404, "not_found"),
        ("TRACE / HTTP/1.1", 405, "method_not_allowed"),
        ("GET /%zz HTTP/1.1", 400, "malformed_http"),
        ("POST / HTTP/1.1\r\nContent-Length: many", 400, "malformed_http"),
        ("POST / HTTP/1.1\r\nTransfer-Encoding: gzip", 400, "malformed_http"),
        pytest.param(f"GET /{'x' * 9000} HTTP/1.1", 400, "malformed_http", id="long path"),
        pytest.param(f"GET / HTTP/1.1\r\nCookie: {'x' * 9000}", 400, "malformed_http", id="cookie"),
    ],
)
def test_its_own_refusals_are_problems(proxy, head, status, code):
    assert_problem(exchange(proxy.port, f"{head}\r\nHost: x\r\n\r\n"), status, code)


def test_a_page_can_read_that_no_instance_answers():
    with nginx(free_port(), free_port()) as proxy:
        preflight = fetch(proxy.url + NEW, headers=PREFLIGHT, method="OPTIONS")
        assert preflight.status == 204
        assert "Content-Type" in preflight.headers["Access-Control-Allow-Headers"]
        assert_problem(fetch(proxy.url + NEW, {"players": 2}), 503, "service_unavailable")


@pytest.mark.slow
def test_a_client_that_waits_for_each_reply_is_never_refused(proxy):
    with connect(proxy.port) as connection:
        for _ in range(990):
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            assert receive(connection).status == 200


@pytest.mark.slow
def test_a_flood_is_refused_and_then_served_again(proxy):
    def flood():
        with ExitStack() as stack:
            connections = [stack.enter_context(connect(proxy.port)) for _ in range(450)]
            for connection in connections:
                connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            return [answer for answer in map(receive, connections) if answer.status != 200]

    for answer in wait_until(flood, "a refusal"):
        assert_problem(answer, 429, "rate_limited")
    wait_until(lambda: fetch(f"{proxy.url}/healthz").status == 200, "service")


def test_one_address_has_only_so_many_costly_requests_under_way(proxy):
    head = b"POST /v1/games/trajan/expand HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n"
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(proxy.port)) for _ in range(33)]
        for connection in connections:
            connection.sendall(head)
        [refused], _, _ = select.select(connections, [], [], 60)
        assert_problem(receive(refused), 429, "rate_limited")
        assert fetch(proxy.url + NEW, {"players": 2}).status == 200


@pytest.mark.slow
def test_slow_senders_never_reach_the_service_and_are_limited_and_dropped(service, proxy):
    head = f"POST {NEW} HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{{".encode()
    logged = service.log.read_text()
    with ExitStack() as stack:
        headless, *crowd = (stack.enter_context(connect(proxy.port)) for _ in range(502))
        headless.sendall(head[:20])
        for connection in crowd:
            connection.sendall(head)
            time.sleep(0.004)  # Below the rate that is allowed.
        endings = []
        for connection in headless, *crowd:
            with suppress(ConnectionResetError):
                endings.append(connection.recv(12))
    assert [ending for ending in endings if ending] == [b"HTTP/1.1 429"]
    assert service.log.read_text() == logged


def test_it_logs_where_its_output_is_a_socket_as_under_systemd(service):
    journal, output = socket.socketpair()
    with journal, output, nginx(service.port, free_port(), output=output) as proxy:
        journal.settimeout(60)
        request_id = fetch(f"{proxy.url}/healthz").headers["X-Request-Id"]
        assert any(request_id in line for line in journal.makefile())


def test_both_logs_name_a_request_by_one_id(service, proxy):
    answer = fetch(proxy.url + NEW, {"players": 2})
    assert log_line(proxy, answer)["request"] == f"POST {NEW}"
    assert log_line(service, answer)["route"] == NEW


@pytest.mark.parametrize("instance_is_up", [True, False])
def test_no_snapshot_id_reaches_its_logs(service, instance_is_up):
    path = f"/v1/games/trajan/snapshots/{SECRET}"
    with nginx(service.port if instance_is_up else free_port(), free_port()) as proxy:
        for head in (
            f"GET /v1/games/trajan/snapshot/{SECRET} HTTP/1.1",
            f"GET /?snapshot={SECRET} HTTP/1.1",
            f"GET /healthz HTTP/1.1\r\nReferer: http://x{path}",
            f"GET {path}/%zz HTTP/1.1",
            f"POST {path} HTTP/1.1\r\nContent-Length: 9999999",
        ):
            exchange(proxy.port, f"{head}\r\nHost: x\r\n\r\n")
        assert log_line(proxy, fetch(proxy.url + path))["request"] == "GET a snapshot"
        wait_until(lambda: proxy.log.read_text().count('"request_id"') == 6, "all six lines")
        assert SECRET not in proxy.log.read_text()


def test_the_documented_reload_finds_a_replaced_instance_and_leaves_docker_out(service):
    manual = (ROOT / "docs/deployment.md").read_text()
    [options] = re.findall(r"^docker compose .* exec nginx nginx (.*)", manual, re.MULTILINE)
    gone = free_port()
    with nginx(gone, free_port()) as proxy:
        assert fetch(f"{proxy.url}/healthz").status == 503
        proxy.config.write_text(proxy.config.read_text().replace(f":{gone} ", f":{service.port} "))
        options = options.replace("/etc/iudex/nginx.conf", str(proxy.config))
        subprocess.run([need("nginx"), "-e", "stderr", *options.split()], check=True)
        wait_until(lambda: fetch(f"{proxy.url}/healthz").status == 200, "the reload")
