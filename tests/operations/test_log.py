"""The log: one JSON line for each request, and no secret anywhere."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from tests.support.service import fetch, serving
from tests.support.wire import exchange


def test_a_line_tells_what_was_asked_and_how_it_ended(client):
    start = client.ok("trajan", "new", players=2)
    move = {"state": start["state"], "action": start["legal_actions"][0] | {"seat": 1}}
    response = client.post("trajan", "apply", move)
    [_, line] = client.log
    assert datetime.fromisoformat(line.pop("time")).tzinfo
    assert line.pop("ms") >= 0
    assert line == {
        "request_id": response.headers["X-Request-Id"],
        "method": "POST",
        "route": "/v1/games/trajan/apply",
        "status": 409,
        "code": "illegal_action",
        "rule": response.json["rule"],
    }


@pytest.mark.parametrize(("offered", "kept"), [("a1-b2", True), ('"}', False), ("x" * 65, False)])
def test_a_proxys_request_id_is_kept_if_it_is_plain(client, offered, kept):
    response = client.get("/healthz", headers={"X-Request-Id": offered})
    assert client.log[0]["request_id"] == response.headers["X-Request-Id"]
    assert (response.headers["X-Request-Id"] == offered) == kept


def test_a_crash_is_logged_by_its_place_and_not_its_message(client):
    def crash():
        raise KeyError("a secret")

    client.app.add_url_rule("/crash", view_func=crash)
    assert client.get("/crash").status_code == 500
    [line] = client.log
    assert line["crash"][0] == "KeyError"
    assert "in crash" in line["crash"][-1]
    assert "a secret" not in json.dumps(line)


@pytest.mark.slow
def test_workers_write_whole_lines_with_ids_of_their_own():
    with serving(workers=2) as service, ThreadPoolExecutor(16) as threads:
        answers = list(threads.map(fetch, [f"{service.url}/v1/games"] * 200))
        lines = [json.loads(line) for line in service.log.read_text().splitlines()[1:]]
    logged = [line["request_id"] for line in lines if line["route"] == "/v1/games"]
    assert len(set(logged)) == 200
    assert sorted(logged) == sorted(answer.headers["X-Request-Id"] for answer in answers)


def test_no_state_seed_or_snapshot_id_is_ever_logged(service):
    body = {"players": 2, "seed": "secret-seed", "include": ["snapshot", "state"]}
    start = service.post("trajan", "new", body).json
    snapshot = start["snapshot"]
    path = f"/v1/games/trajan/snapshots/{snapshot}"
    service.post("trajan", "score", {"snapshot": snapshot})
    service.post("trajan", "score", {"state": start["state"] | {snapshot: "secret-seed"}})
    service.post("trajan", "new", b'{"seed": "secret-seed"')
    for head in (
        f"GET {path} HTTP/1.1",
        f"DELETE {path} HTTP/1.1",
        f"GET {path}/ HTTP/1.1",
        f"GET /?snapshot={snapshot} HTTP/1.1\r\nReferer: {path}",
        # These never reach the application.
        f"GET {path}",
        f"GET {path} {path} HTTP/1.1",
        f"GET {path} HTTP/1.1\r\n{path}",
        f"GET {path} HTTP/1.1\r\nSCRIPT_NAME: /elsewhere",
    ):
        exchange(service.port, f"{head}\r\nHost: x\r\nConnection: close\r\n\r\n")

    log = service.log.read_text()
    assert "/v1/games/trajan/snapshots/<snapshot>" in log
    assert not any(secret in log for secret in (snapshot, "secret-seed", '"format"'))
