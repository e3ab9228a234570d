"""As hosts run it: under their own gunicorn, and under a path prefix."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import flask
import pytest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.test import Client

from tests.support.browser import chromium, opened_operation
from tests.support.client import Client as IudexClient
from tests.support.nginx import nginx
from tests.support.service import environment, fetch, free_port, gunicorn, serving
from tests.support.wire import connect, exchange, receive

NEW = "/v1/games/romans-go-home/new"


@pytest.mark.slow
@pytest.mark.parametrize("preload", ["", "--preload"])
@pytest.mark.parametrize("worker", ["sync", "gthread --threads 4", "gevent"])
def test_it_runs_under_any_stock_worker(worker, preload):
    command = gunicorn(f"-k {worker} {preload} iudex.wsgi:app")
    with serving(command=command, workers=2, REDIS_URL="redis://127.0.0.1") as service:

        def play(_):
            start = fetch(service.url + NEW, {"players": 2, "include": ["snapshot"]}).json
            body = {"snapshot": start["snapshot"], "seats": [0, 1], "limit": 20}
            return service.post("romans-go-home", "autoplay", body).status

        with ThreadPoolExecutor(12) as players:
            assert set(players.map(play, range(24))) == {200}
        assert fetch(service.url + NEW, bytes(2**22)).json["code"] == "too_large"
        counted = f'iudex_requests_total{{method="POST",route="{NEW}",status="200"}} 24.0'
        assert counted in fetch(f"{service.url}/metrics").body.decode()
        with ThreadPoolExecutor(4) as readers:
            documents = readers.map(fetch, [f"{service.url}/openapi.json"] * 4)
            assert {document.status for document in documents} == {200}
        with connect(service.port) as stalled:
            stalled.sendall(f"POST {NEW} HTTP/1.1\r\nContent-Length: 9\r\n\r\n{{".encode())
            assert receive(stalled).json["code"] == "request_timeout"
        exchange(service.port, "GET /s3cret\r\n\r\n")

        service.process.terminate()
        assert service.process.wait(60) == 0
        log = service.log.read_text()
        assert {path.name for path in service.log.parent.iterdir()} == {"log", "cache"}
    assert "REDIS_URL is ignored" in log
    assert not any(word in log for word in ("Traceback", "MonkeyPatch", "s3cret"))


def test_the_application_is_flasks_and_importing_it_patches_nothing(tmp_path):
    script = (
        "import sys, iudex; assert 'gevent' not in sys.modules;"
        "import iudex.wsgi, gevent.monkey; assert not gevent.monkey.is_anything_patched();"
        "import flask; assert type(iudex.wsgi.app) is flask.Flask"
    )
    settings = environment(IUDEX_CACHE_DIR=str(tmp_path / "cache"))
    subprocess.run([sys.executable, "-c", script], env=settings, check=True)


def test_an_operators_hooks_see_every_route(client):
    seen = []
    client.app.before_request(lambda: flask.abort(401))
    client.app.after_request(lambda response: seen.append(flask.request.url_rule) or response)
    rules = list(client.app.url_map.iter_rules())
    for rule in rules:
        method = "POST" if "POST" in rule.methods else "GET"
        assert client.app.test_client().open(rule.rule, method=method).status_code == 401
    assert seen == rules
    assert [line["status"] for line in client.log] == [401] * len(rules)


@pytest.mark.parametrize(
    ("proxies", "address"), [("", "127.0.0.1"), ("1", "192.0.2.2"), ("2", "192.0.2.1")]
)
def test_a_forwarded_address_counts_only_behind_declared_proxies(tmp_path, proxies, address):
    app = IudexClient(tmp_path, IUDEX_PROXIES=proxies).app
    app.add_url_rule("/address", view_func=lambda: flask.request.remote_addr)
    headers = {"X-Forwarded-For": "203.0.113.9, 192.0.2.1, 192.0.2.2"}
    assert app.test_client().get("/address", headers=headers).text == address


@pytest.mark.parametrize(
    "prefix", [{"SCRIPT_NAME": "/games/iudex"}, {"HTTP_X_FORWARDED_PREFIX": "/games/iudex/"}]
)
def test_under_a_prefix_replies_name_it(client, prefix):
    def ask(method, path, **arguments):
        return Client(client.app).open(path, method=method, environ_overrides=prefix, **arguments)

    state = ask("POST", NEW, json={"players": 2}).json["state"]
    stored = ask("POST", "/v1/games/romans-go-home/snapshots", json={"state": state})
    assert stored.location.startswith("/games/iudex/v1/games/romans-go-home/snapshots/")
    assert ask("GET", "/openapi.json").json["servers"][0]["url"] == "/games/iudex"
    assert "<html" in ask("GET", "/").text


def test_a_query_that_is_no_utf8_is_refused_where_the_server_lets_it_through(client):
    raw = {"QUERY_STRING": "language=fran\xe7ais"}
    problem = client.get("/v1/games/trajan", environ_overrides=raw).json
    assert (problem["code"], "UTF-8" in problem["detail"]) == ("invalid_request", True)


def test_inside_another_application_the_bare_prefix_leads_to_the_playground(client):
    host = Client(DispatcherMiddleware(NotFound(), {"/games/iudex": client.app}))
    response = host.get("/games/iudex?language=de")
    assert (response.status_code, response.location) == (
        308,
        "http://localhost/games/iudex/?language=de",
    )


@pytest.fixture(params=["SCRIPT_NAME", "a proxy"])
def mount(request):
    """The address of a service under /games/iudex."""
    if request.param == "SCRIPT_NAME":
        with serving(SCRIPT_NAME="/games/iudex/") as service:
            yield service.url
    else:
        passing = "{\n            proxy_pass http://iudex"
        cutting = {f"location / {passing};": f"location /games/iudex/ {passing}/;"}
        with serving() as service, nginx(service.port, free_port(), cutting) as proxy:
            yield f"{proxy.url}/games/iudex"


@pytest.mark.slow
def test_both_pages_work_under_a_prefix_with_or_without_a_slash(mount):
    with chromium() as browser:
        page, answers = browser.new_page(), []
        page.set_default_timeout(120_000)
        page.on("response", lambda answer: answers.append((answer.url, answer.status)))
        for path in "", "/":
            with page.expect_response(f"{mount}/v1/games**"):
                page.goto(mount + path)
        page.goto(f"{mount}/docs/")
        assert page.url == f"{mount}/docs"
        block = opened_operation(page, NEW)
        with page.expect_response(f"**{NEW}") as call:
            block.get_by_role("button", name="Execute").click()
        assert (call.value.url, call.value.status) == (mount + NEW, 200)
    assert [url for url, status in answers if status >= 400 or not url.startswith(mount)] == []
