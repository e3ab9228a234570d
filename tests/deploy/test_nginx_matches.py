"""Matches through the proxy."""

import json
import re
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest

from tests.support.nginx import nginx
from tests.support.programs import ROOT
from tests.support.remote_match import RemoteMatch, reply_on, wait_for_waiting
from tests.support.service import fetch, free_port, serving, wait_until

pytestmark = pytest.mark.slow

MATCHES = "/v1/games/romans-go-home/matches"
SOLO = {"seats": ["person"]}


@pytest.fixture(scope="module")
def service():
    with serving(IUDEX_MATCHES_PER_MINUTE="off") as service:
        yield service


@pytest.fixture
def proxy(service):
    """Its second instance is down."""
    with nginx(service.port, free_port()) as proxy:
        yield proxy


@contextmanager
def dying_instance():
    """Takes each request, and hangs up without a reply. Gives its port, and the requests."""
    taken = []

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            taken.append(self.request.recv(65536))

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.server_address[1], taken
        server.shutdown()


def test_a_wait_goes_through_and_so_does_its_hanging_up(service, proxy):
    match = RemoteMatch(proxy)
    with match.begin_waiting(proxy, match.version):
        wait_for_waiting(service, 1)
    wait_for_waiting(service, 0, seconds=20)
    waiting = match.begin_waiting(proxy, match.version)
    wait_for_waiting(service, 1)
    version = match.play(proxy, 0)["version"]
    assert reply_on(waiting)[1]["version"] == version
    assert match.send(proxy, 0).headers["Cache-Control"] == "no-store"


def test_a_poll_is_held_until_one_of_its_matches_changes(service, proxy):
    match = RemoteMatch(proxy)
    entry = {"game": "romans-go-home", "match": match.id, "after": match.version}
    with ThreadPoolExecutor() as pool:
        body = {"matches": [entry] * 200, "wait": 25}
        poll = pool.submit(fetch, f"{proxy.url}/v1/matches/poll", body)
        wait_for_waiting(service, 1)
        version = match.play(proxy, 0)["version"]
        assert [each["version"] for each in poll.result().json["matches"]] == [version] * 200
    wait_until(lambda: '"POST /v1/matches/poll"' in proxy.log.read_text(), "the log line")


def test_one_address_creates_sixty_matches_and_then_one_a_second(proxy):
    match = RemoteMatch(proxy)
    answers = (fetch(proxy.url + MATCHES, SOLO) for _ in range(2000))
    created, refused = next((n, a) for n, a in enumerate(answers, 1) if a.status != 201)
    assert created >= 60
    assert (refused.status, refused.json["code"]) == (429, "rate_limited")
    match.play(proxy, 0)
    wait_until(lambda: fetch(proxy.url + MATCHES, SOLO).status == 201, "the next second")


def test_the_service_counts_by_the_address_that_nginx_sees_and_by_none_that_is_claimed():
    def create(source, claimed):
        connection = HTTPConnection("127.0.0.1", proxy.port, 60, source_address=(source, 0))
        with closing(connection):
            connection.request("POST", MATCHES, json.dumps(SOLO), {"X-Forwarded-For": claimed})
            return connection.getresponse().status

    with (
        serving(IUDEX_PROXIES="1", IUDEX_MATCHES_PER_MINUTE="1") as service,
        nginx(service.port, free_port()) as proxy,
    ):
        assert 429 in [create("127.0.0.2", f"192.0.2.{n}") for n in range(3)]
        assert create("127.0.0.3", "127.0.0.2") == 201


def test_the_documented_prefix_keeps_the_proxy_s_guards(service):
    manual = (ROOT / "docs/deployment.md").read_text()
    [lines] = re.findall(r"^```nginx\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
    with nginx(service.port, free_port(), {"server {": f"server {{\n{lines}"}) as proxy:
        mount = f"{proxy.url}/iudex"
        assert fetch(mount + MATCHES, SOLO).headers["Location"].startswith(f"/iudex{MATCHES}/")
        assert fetch(f"{mount}/metrics").status == 404
        assert 429 in (fetch(mount + MATCHES, SOLO).status for _ in range(2000))


@pytest.mark.parametrize(
    ("route", "sent"), [("", 1), ("/x/join", 1), ("/x/act", 2), ("/x/rematch", 2)]
)
def test_a_creation_or_a_join_is_never_sent_twice(route, sent):
    with (
        dying_instance() as (first, taken),
        dying_instance() as (second, also_taken),
        nginx(first, second) as proxy,
    ):
        answer = fetch(proxy.url + MATCHES + route, {})
    assert (answer.status, answer.headers["Cache-Control"]) == (503, "no-store")
    assert len(taken + also_taken) == sent


def test_no_id_token_or_name_reaches_its_log(proxy):
    match, token = RemoteMatch(proxy, seats=["person"]), "a" * 20
    match.ok(proxy, 0, "join", name="Aquila")
    match.ok(proxy, 0, names="Aquila")
    for path in (f"{match.path}/{token}", f"{MATCHES}/{token}", f"/{token}", f"{match.path}/%zz"):
        fetch(proxy.url + path)
    wait_until(lambda: proxy.log.read_text().count('"request_id"') == 8, "all eight lines")
    log = proxy.log.read_text()
    assert all(
        f'"{line}"' in log for line in ("POST a match/join", "GET a match", f"POST {MATCHES}")
    )
    assert not any(secret in log for secret in (match.id, match.tokens[0], token, "Aquila"))
