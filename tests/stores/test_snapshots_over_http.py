"""Snapshots as a client meets them, with either store behind the routes."""

import json
import re
from contextlib import contextmanager

import pytest

from iudex.games import GAMES
from tests.support.client import Client
from tests.support.games import midgame
from tests.support.redis_server import redis_server
from tests.support.stores import FILE, locked

GAME, OTHER_GAME = "trajan", "romans-go-home"
UNKNOWN = "A" * 22


@pytest.fixture(scope="module")
def redis():
    with redis_server() as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def client(request, tmp_path):
    if request.param == "sqlite":
        return Client(tmp_path)
    return Client(tmp_path, IUDEX_REDIS_URL=request.getfixturevalue("redis").url)


def requests_on(client, game, state):
    """For each route that takes a position, the rest of a body."""
    action = client.ok(game, "legal-actions", state=state)["legal_actions"][0]
    return {
        "apply": {"action": action, "include": ["state", "events"]},
        "legal-actions": {},
        "score": {},
        "validate": {},
        "view": {"seat": action["seat"]},
        "autoplay": {"seats": [action["seat"]], "seed": 1, "limit": 2, "include": ["state"]},
    }


def stored(client, game, snapshot):
    return client.get(f"/v1/games/{game}/snapshots/{snapshot}")


@pytest.mark.parametrize("game", GAMES)
def test_every_route_takes_a_snapshot_for_its_state(client, game):
    state = midgame(game, 2)
    snapshot = client.ok(game, "snapshots", state=state)["snapshot"]
    for route, rest in requests_on(client, game, state).items():
        by_state = client.ok(game, route, state=state, **rest)
        assert client.ok(game, route, snapshot=snapshot, **rest) == by_state
        client.problem(game, route, {"snapshot": UNKNOWN, **rest}, "unknown_snapshot")


def test_a_snapshot_is_created_under_a_random_id_and_never_cached(client):
    state = midgame(GAME)
    created = client.post(GAME, "snapshots", {"state": state})
    assert (created.status_code, created.json["expires_in"]) == (201, 86400)
    assert re.fullmatch(r"[\w-]{22}", created.json["snapshot"])
    assert client.ok(GAME, "snapshots", state=state)["snapshot"] != created.json["snapshot"]
    fetched = client.get(created.headers["Location"])
    assert fetched.json == {"state": state}
    assert fetched.headers["Cache-Control"] == "no-store"


def test_a_game_goes_on_by_ids_and_branches_from_an_earlier_one(client):
    start = client.ok(GAME, "new", players=2, include=["snapshot", "state", "legal_actions"])
    branches = [
        client.ok(GAME, "apply", snapshot=start["snapshot"], action=action)
        for action in start["legal_actions"][:2]
    ]
    assert branches[0]["state"] != branches[1]["state"]
    for reply in (start, *branches):
        assert stored(client, GAME, reply["snapshot"]).json["state"] == reply["state"]


def test_what_is_no_valid_state_of_this_game_is_unknown(client):
    state = midgame(GAME)
    for content in (midgame(OTHER_GAME), state | {"format": 2}, state | {"x": 1}, "text"):
        client.store.put(UNKNOWN.lower(), json.dumps(content).encode())
        assert stored(client, GAME, UNKNOWN.lower()).json["code"] == "unknown_snapshot"


def test_only_a_request_that_asks_for_a_snapshot_and_succeeds_stores_one(tmp_path, redis):
    client = Client(tmp_path, IUDEX_REDIS_URL=redis.url, IUDEX_REDIS_PREFIX="own:")
    start = client.ok(GAME, "new", players=2)
    action = start["legal_actions"][0]
    client.ok(GAME, "apply", state=start["state"], action=action)
    refused = {"state": start["state"], "actions": [action] * 50, "include": ["snapshot"]}
    client.problem(GAME, "apply", refused, "illegal_action")
    assert redis.client.keys("own:*") == []
    snapshot = client.ok(GAME, "new", players=2, include=["snapshot"])["snapshot"]
    assert redis.client.keys("own:*") == [f"own:{snapshot}".encode()]


@contextmanager
def refusing_the_password(redis):
    redis.client.config_set("requirepass", "changed")
    redis.client.client_kill_filter(_type="normal", skipme=True)
    try:
        yield
    finally:
        redis.client.config_set("requirepass", "")


@contextmanager
def out_of_reach(folder):
    folder.rename(folder.with_name("aside"))
    folder.touch()
    yield
    folder.unlink()
    folder.with_name("aside").rename(folder)


OUTAGES = {
    "redis stopped": lambda redis, folder: redis.stopped(),
    "redis hung": lambda redis, folder: redis.hung(),
    "redis refusing the password": lambda redis, folder: refusing_the_password(redis),
    "file locked": lambda redis, folder: locked(folder),
    "file out of reach": lambda redis, folder: out_of_reach(folder),
}


def assert_unavailable(response):
    assert (response.status_code, response.json["code"]) == (503, "store_unavailable")
    assert response.headers["Retry-After"] == "1"


@pytest.mark.parametrize("outage", OUTAGES)
def test_the_referee_works_through_an_outage_and_snapshots_resume(tmp_path, redis, outage):
    client = Client(tmp_path, IUDEX_REDIS_URL=redis.url if "redis" in outage else "")
    state = midgame(GAME, 2)
    snapshot = client.ok(GAME, "snapshots", state=state)["snapshot"]

    with OUTAGES[outage](redis, tmp_path / "cache"):
        for route, rest in requests_on(client, GAME, state).items():
            client.ok(GAME, route, state=state, **rest)
            assert_unavailable(client.post(GAME, route, {"snapshot": snapshot, **rest}))
        assert_unavailable(stored(client, GAME, snapshot))
        assert_unavailable(client.post(GAME, "snapshots", {"state": state}))
        assert_unavailable(client.post(GAME, "new", {"players": 2, "include": ["snapshot"]}))
        assert client.get("/healthz").status_code == 200
        readiness = client.get("/readyz")
        assert (readiness.status_code, readiness.json["status"]) == (200, "degraded")

    assert client.get("/readyz").json["status"] == "ok"
    assert stored(client, GAME, snapshot).status_code == (404 if "stopped" in outage else 200)


def test_a_full_redis_refuses_new_snapshots_and_a_retry_succeeds(tmp_path, redis):
    client = Client(tmp_path, IUDEX_REDIS_URL=redis.url)
    start = client.ok(GAME, "new", players=2, include=["snapshot", "legal_actions"])
    move = {"snapshot": start["snapshot"], "action": start["legal_actions"][0]}
    with redis.full():
        assert_unavailable(client.post(GAME, "apply", move))
        expected = client.ok(GAME, "apply", **move, include=["state"])["state"]
        assert client.get("/readyz").json["store"]["detail"] == "Redis is full."
    assert client.ok(GAME, "apply", **move)["state"] == expected


def test_a_damaged_file_costs_one_request(tmp_path):
    client = Client(tmp_path)
    state = midgame(GAME)
    snapshot = client.ok(GAME, "snapshots", state=state)["snapshot"]
    (tmp_path / "cache" / FILE).write_bytes(b"damaged" * 5000)
    assert_unavailable(stored(client, GAME, snapshot))
    client.ok(GAME, "snapshots", state=state)


def test_a_store_that_is_down_offers_the_state_itself(tmp_path):
    saving, loading = {"players": 2, "include": ["snapshot"]}, {"snapshot": UNKNOWN}
    with redis_server() as redis, redis.stopped():
        client = Client(tmp_path, IUDEX_REDIS_URL=redis.url, IUDEX_REDIS_TIMEOUT="10")
        for route, body in ("new", saving), ("legal-actions", loading):
            detail = client.problem(GAME, route, body, "store_unavailable")["detail"]
            assert detail.startswith("Redis cannot be reached: Connection refused")
            assert detail.endswith("; try again, or use the state itself.")
