"""The table of errors, and how they read for the mistakes that newcomers make."""

import gzip
import json
import re

import pytest

import iudex
from iudex.api import errors, replies
from iudex.api.body import MAX_BODY_BYTES
from iudex.parsing.actions import MAX_BATCH_LENGTH
from tests.support.client import Client
from tests.support.programs import ROOT
from tests.support.service import free_port

GAME = "trajan"
SKIP = {"seat": 0, "type": "skip"}


@pytest.fixture
def new(client):
    return client.ok(GAME, "new", players=2, seed="ostia", options={"quick_setup": True})


@pytest.fixture
def state(new):
    return new["state"]


def violations(client, route, body, game=GAME, code="invalid_request"):
    problem = client.problem(game, route, body, code)
    assert problem["errors"][0]["detail"] in problem["detail"]
    return [(violation["pointer"], violation["detail"]) for violation in problem["errors"]]


@pytest.mark.parametrize(
    ("body", "told"),
    [
        (b"", "The body is empty"),
        (b"\xef\xbb\xbf\r\n", "The body is empty"),
        (b'{\n "players": 2,\n}', "line 3, column 1 (byte 17): trailing comma"),
        ('{"seed": "é" 2}'.encode(), "line 1, column 14 (byte 14)"),
        (b'{"players": 2', "(byte 13): input data was truncated"),
        (b'{"players": 2}{}', "trailing characters"),
        (b'{"players": NaN}', "column 13 (byte 12): JSON has no such number"),
        (b'{"players": Infinity}', "JSON has no such number"),
        (b'{"players": 1e999}', "number out of range"),
        (b'{"players": ' + b"9" * 5000 + b"}", "out of range"),
        (b'{"seed": "\\ud800"}', "(byte 10): a lone surrogate"),
        (b'{"seed": "\\\\ud800 \\ud83c\\udfdb \\uDC00 and more"}', "(byte 31): a lone surrogate"),
        ('{"seed": "\ud800"}'.encode("utf-16", "surrogatepass"), "not valid UTF-16"),
        ('{"seed": "é"}'.encode("latin-1"), "not valid UTF-8 at byte 10"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"seed":' * 50_000 + b"1" + b"}" * 50_000, "nested too deeply"),
        (b"{'players': 2}", "straight double quotes"),
        ("{“players”: 2}".encode(), "straight double quotes"),
        (b'{"describe": True}', "JSON writes true"),
        (b'{"players": 2 // two\n}', "no comments"),
        (b'```json\n{"players": 2}\n```', "Markdown fence"),
        (b"players=2", "not a form"),
        (b"games/first-game.json", "-d @file"),
        (gzip.compress(b'{"players": 2}', mtime=0), "compressed"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_not_json_is_told_where_and_why(client, body, told):
    assert told in client.problem(GAME, "new", body, "malformed_json")["detail"]


def test_broken_json_quotes_nothing_of_what_the_host_put_after_it(client):
    body = b'{"action": {"type": "\\ud800"}, "snapshot": "secret"}'
    assert "secret" not in client.post(GAME, "apply", body).text


def test_all_the_mistakes_of_a_request_come_at_once(client):
    body = {"player": 2, "seed": "", "options": {"lap_length": 41, "a/b~": 1}, "describe": "yes"}
    assert violations(client, "new", body | {"include": ["state", "score"]}) == [
        ("/player", 'Unknown field "player"; did you mean "players"?'),
        ("/players", 'The field "players" is required.'),
        ("/seed", 'Expected text of 1 to 256 characters, or a whole number, but got "".'),
        ("/options/a~1b~0", 'Unknown field "a/b~"; use lap_length or quick_setup.'),
        ("/options/lap_length", "Expected a whole number from 6 to 40, but got 41."),
        ("/describe", 'Expected true or false, but got "yes".'),
        ("/include/1", 'Unknown id "score"; did you mean "scores"?'),
    ]


def test_a_batch_points_at_each_faulty_action(client, state):
    actions = [
        {"seat": 0, "type": "move_leader", "province": "brittania"},
        SKIP,
        {"seat": 0, "type": "discard", "good": "oil", "pile": "top"},
        {"seat": 0, "type": "fill_tray", "colours": ["blue"]},
        {"type": "skip"},
        {"seat": 0, "type": "saw"},
    ]
    *others, (pointer, detail) = violations(client, "apply", {"state": state, "actions": actions})
    assert others == [
        ("/actions/0/province", 'Unknown id "brittania"; did you mean "britannia"?'),
        ("/actions/2/pile", 'Unknown id "top"; use left or right.'),
        ("/actions/3/colours", "Expected exactly 2 items, but got 1."),
        ("/actions/4/seat", 'The field "seat" is required.'),
    ]
    assert (pointer, " sow," in detail) == ("/actions/5/type", True)


@pytest.mark.parametrize("wrong", ["Blue", " blue", "blue.", "\uff42\uff4c\uff55\uff45"])
def test_a_malformed_state_is_pointed_into(client, state, wrong):
    state["seats"][1]["trays"]["forum"][0] = wrong
    assert violations(client, "validate", {"state": state}) == [
        ("/state/seats/1/trays/forum/0", f'Unknown id "{wrong}"; did you mean "blue"?')
    ]


@pytest.mark.parametrize("pair", [("state", "snapshot"), ("action", "actions")])
def test_of_two_alternatives_just_one_is_sent(client, state, pair):
    body = {"state": state, "action": SKIP}
    both = body | {pair[1]: "id" if pair[1] == "snapshot" else [SKIP]}
    assert [pointer for pointer, _ in violations(client, "apply", both)] == [f"/{pair[1]}"]
    del body[pair[0]]
    assert [pointer for pointer, _ in violations(client, "apply", body)] == [f"/{pair[0]}"]


def test_newcomers_are_told_what_they_sent(client, new, state):
    view = client.ok(GAME, "view", state=state, seat=0)
    romans = client.ok("romans-go-home", "new", players=2)
    other_game = {"state": romans["state"], "action": romans["legal_actions"][0]}
    for route, body, pointer, told in (
        ("score", {"state": new}, "/state", "a whole reply"),
        ("score", {"state": view}, "/state", "a view"),
        ("score", {"state": view["table"]}, "/state", "a view"),
        ("score", {"state": new["setup"]}, "/state", "send it to replay"),
        ("score", {"state": json.dumps(state)}, "/state", "encoded twice"),
        ("score", json.dumps({"state": state}), "", "encoded twice"),
        ("score", new, "", "a whole reply"),
        ("score", state, "", "a bare state"),
        ("score", view, "", "a view"),
        ("apply", other_game, "/state/game", 'belongs to the game "romans-go-home"'),
        ("apply", {"state": state} | SKIP, "", 'under the field "action"'),
        ("apply", {"state": state, "action": {"type": "skip"}}, "/action/seat", "required"),
        ("sample", view, "", "a bare view"),
        ("sample", {"view": state}, "/view/table", "a state, not a view"),
        ("sample", {"view": view["table"]}, "/view/table", "only the table"),
        ("view", {"state": state, "seat": 2}, "/seat", "(0 or 1)"),
        ("new", {"players": "2"}, "/players", "leave out the quotes"),
        ("new", {"players": 2, "quick_setup": True}, "", 'under the field "options"'),
        ("replay", {"setup": new["setup"], "actions": []}, "", "at the top of the body"),
    ):
        first_pointer, first_detail = violations(client, route, body)[0]
        assert first_pointer == pointer
        assert told in first_detail


@pytest.mark.parametrize(
    ("path", "code", "told"),
    [
        ("/v1/games/trajan/new/", "not_found", "leave out the slash"),
        ("/v1/games/trajan/legal_actions", "not_found", 'did you mean "legal-actions"?'),
        ("/v1/games/trajan/move", "not_found", "new, legal-actions, apply"),
        ("/v1/games//trajan/new", "not_found", "did you mean /v1/games/trajan/new?"),
        ("/games/trajan/new", "not_found", "did you mean /v1/games/trajan/new?"),
        ("/nowhere", "not_found", "/docs lists them"),
        ("/v1/games/Trajan/new", "unknown_game", 'did you mean "trajan"?'),
        ("/v1/games/chess", "unknown_game", "{} or {}.".format(*iudex.game_ids()[-2:])),
    ],
)
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_wrong_path_is_put_right(client, method, path, code, told):
    response = client.request(method, path)
    assert (response.status_code, response.json["code"]) == (404, code)
    assert told in response.json["detail"]


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [("GET", "/v1/games/trajan/new", "OPTIONS, POST"), ("POST", "/v1/games", "GET, HEAD, OPTIONS")],
)
def test_a_wrong_method_gets_the_right_ones(client, method, path, allowed):
    response = client.request(method, path)
    assert (response.status_code, response.json["code"]) == (405, "method_not_allowed")
    assert response.headers["Allow"] == allowed


def test_an_illegal_action_names_its_rule_and_its_place_in_the_batch(client, new, state):
    actions = [new["legal_actions"][0], SKIP | {"seat": 1}]
    problem = client.problem(GAME, "apply", {"state": state, "actions": actions}, "illegal_action")
    assert (problem["status"], problem["rule"]) == (409, "turn.not_to_act")
    assert problem["action_index"] == 1


def test_an_impossible_state_names_every_rule_that_it_breaks(client, state):
    state["deck"].append("oil")
    state["seats"][1]["trays"]["forum"].append("blue")
    state["pending"] = [{"decision": "sow", "tray": "forum"}]
    problem = client.problem(GAME, "validate", {"state": state}, "impossible_state")
    pointers = {violation["pointer"] for violation in problem["errors"]}
    assert pointers == {"/state/deck", "/state/seats/1/trays", "/state/pending"}
    listed = {rule["id"] for rule in client.get("/v1/games/trajan/rules").json["rules"]}
    assert len({violation["rule"] for violation in problem["errors"]} & listed) == 3


@pytest.mark.parametrize(
    ("game", "body", "pointer"),
    [
        ("trajan", {"deal": {"cards": ["oil"] * 6}}, "/deal/cards/5"),
        ("romans-go-home", {"options": {"neutrals": 3}}, "/options/neutrals"),
    ],
)
def test_a_setup_that_the_box_cannot_meet(client, game, body, pointer):
    ((found, _),) = violations(client, "new", {"players": 2} | body, game, "impossible_setup")
    assert found == pointer


def test_a_later_format_is_named_before_all_that_it_makes_strange(client, state):
    body = {"state": state | {"format": 2, "weather": "fair"}, "action": {"type": "pray"}}
    assert client.problem(GAME, "apply", body, "unsupported_format")["status"] == 409


def test_the_limits_are_exact(client, state):
    body = b'{"players": 2}'
    assert client.post(GAME, "new", body.ljust(MAX_BODY_BYTES)).status_code == 200
    assert client.problem(GAME, "new", body.ljust(MAX_BODY_BYTES + 1), "too_large")["status"] == 413
    for size, code in (MAX_BATCH_LENGTH, "illegal_action"), (MAX_BATCH_LENGTH + 1, "too_large"):
        client.problem(GAME, "apply", {"state": state, "actions": [SKIP] * size}, code)
    for seed in "🏛" * 256, 2**53 - 1:
        assert client.ok(GAME, "new", players=2, seed=seed)["setup"]["seed"] == str(seed)
    for seed in "x" * 257, 2**53, -1:
        assert violations(client, "new", {"players": 2, "seed": seed})[0][0] == "/seed"


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ({"actions": [{"seat": 0, "type": "ship", "goods": ["x"] * 12}] * MAX_BATCH_LENGTH}, 20),
        ({"actions": [{"seat": 0, "type": "q" * 5000}] * 100}, 20),
        ({f"{'q' * 200}{number}": 0 for number in range(4000)}, 20),
        ({"~" * 80 + "q": 0, "options": {"~" * 80: 0}}, 2),
        ({"deal": {"cards": ["x"] * 150_000}}, 1),
    ],
)
def test_a_flood_of_mistakes_gets_a_short_reply(client, body, count):
    found = violations(client, "replay", {"players": 2, "seed": 1} | body)
    assert len(found) == count
    assert not re.search("q{81}|(~0){41}", str(found))


def test_the_problems_of_the_service_s_own_state(tmp_path):
    client = Client(
        tmp_path,
        IUDEX_CORS_ORIGINS="https://example.org",
        IUDEX_REDIS_URL=f"redis://127.0.0.1:{free_port()}",
    )
    stranger = client.post(GAME, "new", {"players": 2}, headers={"Origin": "https://example.com"})
    assert (stranger.status_code, stranger.json["code"]) == (403, "origin_not_allowed")
    down = client.post(GAME, "score", {"snapshot": "abc"})
    assert (down.status_code, down.json["code"]) == (503, "store_unavailable")
    assert down.headers["Retry-After"] == "1"
    assert client.problem(GAME, "score", {"snapshot": "?"}, "unknown_snapshot")["status"] == 404


def test_a_crash_is_a_problem_that_tells_nothing(client, monkeypatch):
    monkeypatch.setitem(replies.PARTS, "scores", lambda *_: {}["secret"])
    problem = client.problem(GAME, "new", {"players": 2}, "internal_error")
    assert problem["status"] == 500
    assert client.log[-1]["crash"][0] == "KeyError"
    assert "secret" not in str([problem, client.log])


def test_the_manual_lists_every_code_with_its_status():
    rows = re.findall(r"^\| (\d{3}) \| (.*)", (ROOT / "docs/errors.md").read_text(), re.M)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"`(\w+)`", codes)}
    assert listed == {code: kind.status for code, kind in errors.KINDS.items()}


@pytest.mark.parametrize(
    ("headers", "named"),
    [
        ({"HTTP_CONNECTION": "Upgrade", "HTTP_UPGRADE": "websocket"}, "Upgrade"),
        ({"HTTP_HOST": "a..b"}, "Host"),
    ],
)
def test_a_header_that_upsets_routing_is_named(client, headers, named):
    problem = client.get("/v1/games", environ_overrides=headers).json
    assert (problem["code"], named in problem["detail"]) == ("invalid_request", True)


def test_every_route_of_the_api_names_a_query_parameter_that_it_does_not_know(client):
    rules = [rule for rule in client.app.url_map.iter_rules() if rule.rule.startswith("/v1/")]
    assert len(rules) > 40
    for rule in rules:
        method = "POST" if "POST" in rule.methods else "GET"
        problem = client.app.test_client().open(f"{rule.rule}?langauge=de", method=method).json
        assert problem["code"] == "invalid_request", rule
        assert 'query parameter "langauge"' in problem["detail"]


def test_a_query_parameter_is_told_where_it_belongs(client):
    misspelt = client.get("/v1/games/trajan/rules?langauge=de").json
    assert misspelt["detail"].endswith('did you mean "language"?')
    misplaced = client.post(GAME, "new?language=de", {"players": 2}).json
    assert misplaced["detail"].endswith("takes its fields in the JSON body.")
    assert client.get("/v1/games/trajan?language=de&language=en").status_code == 400
    # Probes and scrapers may add their own.
    assert client.get("/healthz?probe=1").status_code == 200
