"""Slow, silent and oversize clients get their answer, and keep nobody else from theirs."""

import json
import re
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import pytest

from iudex.api.body import MAX_BODY_BYTES

BODY = b'{"players": 2, "seed": "ostia", "include": ["setup"]}'
CHUNKED = "Transfer-Encoding: chunked"
CROWD = 80


def head(*lines, start="POST /v1/games/trajan/new"):
    return "\r\n".join([f"{start} HTTP/1.1", "Host: test", *lines, "", ""]).encode()


def chunks(body, size):
    pieces = [body[start : start + size] for start in range(0, len(body), size)]
    return b"".join(b"%x\r\n%b\r\n" % (len(piece), piece) for piece in [*pieces, b""])


HEAD = head(f"Content-Length: {len(BODY)}")


@pytest.fixture
def connect(service):
    with ExitStack() as stack:

        def connect(first=b"", port=service.port):
            sock = stack.enter_context(socket.socket())
            sock.settimeout(60)
            # Small, so that a reply which is not read soon fills it.
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            sock.connect(("127.0.0.1", port))
            sock.sendall(first)
            return sock

        yield connect
    assert "Traceback" not in service.log.read_text()


def answer(sock):
    response = HTTPResponse(sock)
    response.begin()
    response.document = json.loads(response.read())
    return response


def everything(sock):
    with sock.makefile("rb") as stream:
        return stream.read()


def is_silent(sock):
    """Whether the service has neither answered nor hung up."""
    sock.setblocking(False)
    try:
        sock.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return True
    finally:
        sock.settimeout(60)
    return False


@pytest.mark.parametrize(
    ("sent", "rest"),
    [
        (b"", HEAD + BODY),
        (HEAD[:20], HEAD[20:] + BODY),
        (HEAD + BODY[:5], BODY[5:]),
        (head(CHUNKED) + chunks(BODY, 9)[:20], chunks(BODY, 9)[20:]),
    ],
    ids=["idle", "head", "body", "chunks"],
)
def test_a_crowd_of_waiting_clients_keeps_nobody_out(connect, sent, rest):
    crowd = [connect(sent) for _ in range(CROWD)]
    assert answer(connect(HEAD + BODY)).status == 200
    # No one had to be thrown out to make room.
    for sock in crowd:
        sock.sendall(rest)
    assert {answer(sock).status for sock in crowd} == {200}


def test_clients_that_do_not_hang_up_keep_nobody_out(connect):
    # At gunicorn's two seconds for each, the worker would be killed as frozen halfway through.
    bystander = connect()
    for _ in range(CROWD):
        assert answer(connect(head("Connection: close", start="GET /healthz"))).status == 200
    assert is_silent(bystander)


def test_replies_wait_for_a_client_that_is_slow_to_read(connect):
    page = "GET /docs/swagger-ui-bundle.js"
    requests = 3 * head(start=page) + head("Connection: close", start=page)
    crowd = [connect(requests) for _ in range(8)]
    assert answer(connect(HEAD + BODY)).status == 200
    replies = everything(crowd[0])
    sizes = re.findall(rb"HTTP/1.1 200 OK\r\n.*?Content-Length: (\d+)", replies, re.DOTALL)
    assert len(sizes) == 4
    assert len(replies) > sum(map(int, sizes))


@pytest.mark.slow
def test_a_stalled_body_gets_408_and_its_connection_is_closed(connect):
    idle = connect()
    for sock in connect(HEAD + BODY[:5]), connect(head(CHUNKED) + b"9\r\n{"):
        response = answer(sock)
        assert (response.status, response.document["code"]) == (408, "request_timeout")
        assert everything(sock) == b""
    assert is_silent(idle)


@pytest.mark.parametrize(
    "request_",
    [HEAD + BODY, head(CHUNKED) + chunks(BODY, 7)[:-2] + b"X-Sum: 1\r\n\r\n"],
    ids=["length", "chunks"],
)
def test_a_request_may_come_a_byte_at_a_time(connect, request_):
    sock = connect()
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    for byte in request_:
        assert is_silent(sock)
        sock.sendall(bytes([byte]))
        time.sleep(0.002)
    assert answer(sock).document["setup"]["seed"] == "ostia"


def test_pipelined_requests_are_answered_in_order(connect):
    unread = head("Content-Length: 5", start="POST /nowhere") + b"12345"
    last = head("Connection: close", start="GET /v1/games/trajan/new")
    sock = connect(HEAD + BODY + unread + head(CHUNKED) + chunks(BODY, 9) + last)
    assert re.findall(rb"HTTP/1.1 (\d+)", everything(sock)) == [b"200", b"404", b"200", b"405"]


def test_a_client_that_asks_before_it_sends_is_told_once_to_go_on(connect):
    sock = connect(
        head(f"Content-Length: {len(BODY)}", "Expect: 100-continue", "Connection: close")
    )
    assert sock.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    sock.sendall(BODY)
    assert everything(sock).startswith(b"HTTP/1.1 200 ")


def test_a_body_that_is_declared_too_large_is_refused_before_it_is_sent(connect):
    for length in 2 * MAX_BODY_BYTES, 10**30:
        sock = connect(head(f"Content-Length: {length}", "Expect: 100-continue"))
        assert answer(sock).status == 413


@pytest.mark.parametrize(
    ("size", "chunk", "status"),
    [
        (MAX_BODY_BYTES, None, 200),
        (MAX_BODY_BYTES, 100, 200),
        (MAX_BODY_BYTES + 1, None, 413),
        (MAX_BODY_BYTES + 1, 4096, 413),
        (16 * MAX_BODY_BYTES, None, 413),
        (16 * MAX_BODY_BYTES, 2**24, 413),
    ],
)
def test_a_client_that_sends_all_before_it_reads_gets_its_answer(connect, size, chunk, status):
    body = BODY.ljust(size)
    framing = CHUNKED if chunk else f"Content-Length: {size}"
    sent = head(framing, "Connection: close") + (chunks(body, chunk) if chunk else body)
    assert answer(connect(sent)).status == status


@pytest.mark.parametrize(
    "sent",
    [
        HEAD + BODY[:5],
        head(CHUNKED) + b"9\r\n{",
        head(CHUNKED) + b"nine\r\n",
        head(CHUNKED) + b"1\r\n{}\r\n",
        head(CHUNKED) + chunks(BODY, 9)[:-2] + b"no colon\r\n\r\n",
    ],
    ids=["short", "short chunk", "bad size", "long chunk", "bad trailer"],
)
def test_a_body_that_breaks_off_is_malformed(connect, sent):
    sock = connect(sent)
    sock.shutdown(socket.SHUT_WR)
    assert answer(sock).document["code"] == "malformed_json"


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"GET /healthz HTTP/1.1\nHost: test\n\n", b"400"),
        (head("Content-Length: -1"), b"400"),
        (head("Content-Length: " + "9" * 5000), b"400"),
        (head("Content-Length: 5", CHUNKED) + chunks(BODY, 9), b"400"),
        (HEAD[:-2] + b"A: b\r\n" * 300_000, b"431"),
        (head("Content-Length: 5", start=" HTTP/1.1\r" * 100_000), b"414"),
    ],
    ids=[
        "bare line ends",
        "negative length",
        "endless length",
        "two framings",
        "endless head",
        "endless line",
    ],
)
def test_what_is_not_http_is_refused(connect, sent, status):
    sock = connect()
    # gunicorn answers and hangs up without reading the rest.
    with suppress(ConnectionError):
        sock.sendall(sent)
    assert sock.recv(100).split()[1] == status
