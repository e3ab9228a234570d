"""A client's text stays text: it is no markup, no template, no header and no line of the log."""

import json
from urllib.parse import quote

import pytest

from tests.support.service import fetch, serving
from tests.support.wire import exchange

TEXTS = [
    "<script>alert(1)</script>",
    '"}\r\n{"status": 200, "forged": "',
    "\r\nSet-Cookie: forged=1",
    "\x1b[2J\x00\x7f\x85",
    "\u202eforged\u2028",
    "%s %(x)s {0} {{7*7}} ${x} \\",
]


@pytest.mark.parametrize("text", TEXTS)
def test_a_seed_comes_back_as_it_was_sent(client, text):
    response = client.post("trajan", "new", {"players": 2, "seed": text, "describe": True})
    assert response.mimetype == "application/json"
    assert response.json["setup"]["seed"] == text


@pytest.mark.parametrize("text", TEXTS)
def test_a_mistake_is_quoted_without_control_characters_and_never_logged(client, text):
    state = client.ok("trajan", "new", players=2)["state"]
    path = quote(text, safe="")
    responses = [
        client.post("trajan", "new", {text: 1}),
        client.post("trajan", "new", {"players": text, "options": {text: 1}, "include": [text]}),
        client.post("trajan", "apply", {"state": state, "action": {"type": text}}),
        client.post("trajan", "score", {"state": state | {"game": text}}),
        client.post("trajan", "score", {"state": state | {text: 1}}),
        client.post("trajan", "score", {"snapshot": text}),
        client.post(path, "new", {}),
        client.post("trajan", path, {}),
        client.get(f"/docs/{path}"),
    ]
    for response in responses:
        assert response.status_code in (400, 404)
        assert response.mimetype == "application/problem+json"
        for told in response.json, *response.json.get("errors", ()):
            assert (told["detail"] + told.get("pointer", "")).isprintable()
    assert json.dumps(text)[1:6] not in json.dumps([list(line.values()) for line in client.log])


@pytest.mark.slow
def test_no_request_writes_its_own_text_into_the_real_log():
    with serving() as service:
        for text in "forged\x1b[2J", 'forged"}':
            service.post("trajan", "new", {"players": 2, "seed": text, text: text})
            fetch(f"{service.url}/{quote(text)}?{quote(text)}")
            for start, header in (
                ("GET /healthz", f"X-Request-Id: {text}"),
                ("GET /healthz", f"{text}: 1"),
                ("GET /healthz", f"Content-Length: {text}"),
                (f"GET /{text} {text}", "Accept: */*"),
                (f"{text} /healthz", "Accept: */*"),
            ):
                exchange(service.port, f"{start} HTTP/1.1\r\nHost: test\r\n{header}\r\n\r\n")
        log = service.log.read_text()
    assert log.count('"status":400') == 2
    assert "forged" not in log.lower()
