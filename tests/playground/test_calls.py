"""The panel of API calls, and calling the API from a page of another origin."""

import json
import os
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.playground.visitor import TRAJAN
from tests.support.programs import need

AWKWARD_SEED = 'it\'s "$HOME" `id` \\ é JSON'

_CALL = """async ([url, body]) => {
    const headers = { 'Content-Type': 'application/json' };
    const reply = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
    return [reply.status, reply.headers.get('Location'), await reply.json()];
}"""


def run(command):
    need("curl")
    environment = {"PATH": os.environ["PATH"]}
    shell = subprocess.run(["sh"], input=command.encode(), env=environment, capture_output=True)
    assert shell.returncode == 0, shell.stderr
    return json.loads(shell.stdout)


def copied(visitor):
    visitor.button("Copy as curl").click()
    visitor.button("Copied").wait_for()
    return visitor.page.evaluate("navigator.clipboard.readText()")


def test_copy_as_curl_gives_a_command_that_gets_the_same_reply(visit):
    visitor = visit(permissions=["clipboard-read", "clipboard-write"])
    visitor.start(TRAJAN, ["person", "random"], seed=AWKWARD_SEED)
    with visitor.page.expect_response("**/apply") as applied:
        visitor.click("tray:forum")
    assert "POST /v1/games/trajan/apply" in visitor.text("#calls")
    assert '"tray": "forum"' in visitor.text("#calls")
    assert run(copied(visitor)) == applied.value.json()

    visitor.button("Earlier call").click()
    assert run(copied(visitor))["setup"]["seed"] == AWKWARD_SEED


def test_without_a_clipboard_the_command_is_shown(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    visitor.page.evaluate("delete Navigator.prototype.clipboard")
    visitor.button("Copy as curl").click()
    assert run(visitor.page.input_value("#calls textarea"))["setup"]["seed"] == "ostia"


def test_a_reply_unfolds_on_demand_and_a_closed_panel_stays_closed(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    calls = visitor.page.locator("#calls")
    expect(calls).not_to_contain_text("deck")
    calls.get_by_text("state:").click()
    expect(calls).to_contain_text("deck: [52 items]")

    visitor.button("API").click()
    visitor.reload()
    assert calls.inner_text() == "API"
    visitor.button("API").click()
    visitor.reload()
    expect(calls.locator(".call")).to_be_visible()


@pytest.fixture
def other_origin(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Another site</title>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_page_on_another_origin_calls_the_api_and_reads_an_error(browser, service, other_origin):
    with browser.new_page() as page:
        page.goto(other_origin)

        def post(route, body):
            return page.evaluate(_CALL, [f"{service.url}/v1/games/trajan/{route}", body])

        status, _, game = post("new", {"players": 2})
        assert status == 200
        position = {"state": game["state"]}
        status, _, problem = post("apply", position | {"action": {"seat": 1, "type": "skip"}})
        assert (status, problem["code"]) == (409, "illegal_action")
        assert "Seat 2 is not to act" in problem["detail"]
        status, location, stored = post("snapshots", position)
        assert (status, location.split("/")[-1]) == (201, stored["snapshot"])
