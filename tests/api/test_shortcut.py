"""A route that has a shortcut answers, logs and counts just as it does through Flask."""

import pytest
from flask import request_started

from iudex.api import shortcut
from iudex.referee import Game
from tests.support.client import Client

ROUTES = ("apply", "legal-actions", "score", "validate")


@pytest.fixture
def through_flask(client, tmp_path, monkeypatch):
    monkeypatch.setattr(shortcut, "in_front_of", lambda app, shortcuts: app.wsgi_app)
    return Client(tmp_path)


def outcome(client, route, body):
    response = client.post("trajan", route, body, headers={"X-Request-Id": "same"})
    line = {key: value for key, value in client.log[-1].items() if key not in ("time", "ms")}
    return response.status, list(response.headers), response.data, line


def counts(client):
    lines = client.get("/metrics").text.splitlines()
    return [line for line in lines if line.startswith(("iudex_requests_t", "iudex_refusals_t"))]


@pytest.mark.parametrize("route", ROUTES)
def test_replies_and_problems_are_the_same_both_ways(client, through_flask, route):
    start = client.ok("trajan", "new", players=2, seed=1)
    through_flask.ok("trajan", "new", players=2, seed=1)
    state, action = start["state"], start["legal_actions"][0]
    move = {"action": action} if route == "apply" else {}
    bodies = [
        {"state": state, **move},
        {"state": state, "describe": True, "language": "de", "include": ["views"], **move},
        {"state": state, "action": action | {"seat": 1}, "language": "de"},
        {"state": state | {"deck": []}, **move},
        {"snapshot": "unknown", **move},
        b"{",
    ]
    outcomes = [outcome(client, route, body) for body in bodies]
    assert outcomes == [outcome(through_flask, route, body) for body in bodies]
    assert {status[:3] for status, *_ in outcomes} == {"200", "400", "404", "409"}
    assert counts(client) == counts(through_flask)


def test_only_a_post_takes_the_shortcut(client):
    state, seen = client.ok("trajan", "new", players=2)["state"], []
    with request_started.connected_to(lambda app: seen.append(app), client.app):
        client.ok("trajan", "score", state=state)
        assert not seen
        assert client.get("/v1/games/trajan/score").json["code"] == "method_not_allowed"
        assert seen


def test_a_crash_on_the_shortcut_is_a_problem_that_quotes_nothing(client, monkeypatch):
    def crash(game, state):
        raise KeyError("a secret")

    state = client.ok("trajan", "new", players=2)["state"]
    monkeypatch.setattr(Game, "scores", crash)
    response = client.app.test_client().post("/v1/games/trajan/score", json={"state": state})
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert client.log[-1]["crash"][0] == "KeyError"
    assert "a secret" not in response.text + str(client.log)
