"""A snapshot skips the checks only under its checksum."""

import json

import pytest

from tests.support.client import Client
from tests.support.games import midgame
from tests.support.redis_server import redis_server

STATE = midgame("trajan")


@pytest.fixture(scope="module")
def redis():
    with redis_server() as running:
        yield running


@pytest.fixture
def client(redis, tmp_path):
    return Client(tmp_path, IUDEX_REDIS_URL=redis.url)


def stored(client, redis):
    return redis.client.get("iudex:" + client.ok("trajan", "snapshots", state=STATE)["snapshot"])


def opened(client, redis, value, game="trajan"):
    redis.client.set("iudex:kept", value)
    reply = client.get(f"/v1/games/{game}/snapshots/kept").json
    return reply.get("state") or reply["code"]


def test_a_sealed_snapshot_is_still_plain_json_for_a_release_that_knows_no_seal(client, redis):
    value = stored(client, redis)
    assert json.loads(value) == opened(client, redis, value) == STATE
    assert opened(client, redis, value, "romans-go-home") == "unknown_snapshot"


def test_a_change_under_the_seal_is_a_miss_even_if_the_state_is_still_valid(client, redis):
    value = stored(client, redis)
    changed = value.replace(b'"quick_setup":false', b'"quick_setup": true')
    assert opened(client, redis, changed) == "unknown_snapshot"
    assert opened(client, redis, changed.rstrip())["options"]["quick_setup"] is True


def test_one_without_a_seal_is_sorted_and_checked_in_full(client, redis):
    assert opened(client, redis, json.dumps(STATE | {"forum": STATE["forum"][::-1]})) == STATE
    assert opened(client, redis, json.dumps(STATE | {"deck": []})) == "unknown_snapshot"
