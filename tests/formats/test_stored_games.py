"""What a release has stored must open in every later one. The files beside this never change.

Each is a whole game played by this project's bots and by chance: its record, states from along the
way, and its final scores. They also catch any change to the rules or to the deal.
"""

import json
import shutil
from pathlib import Path

import pytest

import iudex
from iudex.games import GAMES
from iudex.stores.sqlite_snapshots import SqliteSnapshots
from tests.support.client import Client
from tests.support.redis_server import redis_server

HERE = Path(__file__).parent
STORED = {
    path.relative_to(HERE).as_posix(): json.loads(path.read_bytes())
    for path in sorted(HERE.glob("*/*.json"))
}
every_stored_game = pytest.mark.parametrize("stored", STORED.values(), ids=STORED)


def assert_plays_on(client, stored, after, **position):
    end = client.ok(
        stored["game"],
        "apply",
        **position,
        actions=stored["actions"][after:],
        include=["scores", "status"],
    )
    assert (end["scores"], end["status"]["winners"]) == (stored["scores"], stored["winners"])


@every_stored_game
def test_a_stored_record_replays_to_its_scores(client, stored):
    end = client.ok(stored["game"], "replay", **stored["setup"], actions=stored["actions"])
    assert (end["scores"], end["status"]["winners"]) == (stored["scores"], stored["winners"])


@every_stored_game
def test_a_stored_state_opens_whole_and_plays_on(client, stored):
    game = stored["game"]
    for point in stored["states"]:
        opened = client.ok(game, "validate", state=point["state"], include=["state"])
        actions = stored["actions"][: point["after"]]
        assert opened == client.ok(
            game, "replay", **stored["setup"], actions=actions, include=["state"]
        )
        assert_plays_on(client, stored, point["after"], state=point["state"])


@pytest.mark.parametrize("game_id", ["trajan", "romans-go-home"])
def test_the_stored_states_have_every_decision(game_id):
    game = iudex.get_game(game_id)
    states = [
        p["state"]
        for stored in STORED.values()
        if stored["game"] == game_id
        for p in stored["states"]
    ]
    asked = {q.decision for state in states for q in game.status(game.load(state)).to_act}
    assert asked == set(GAMES[game_id].decisions)


def test_a_snapshot_in_redis_opens(tmp_path):
    stored = STORED["1/trajan-two.json"]
    point = stored["states"][-2]
    with redis_server() as redis:
        redis.client.set("iudex:kept", json.dumps(point["state"]))
        client = Client(tmp_path, IUDEX_REDIS_URL=redis.url)
        assert_plays_on(client, stored, point["after"], snapshot="kept")


@pytest.mark.parametrize("name", ["trajan-two", "romans-go-home-four"])
def test_a_snapshot_in_a_stored_file_opens(client, tmp_path, name):
    shutil.copy(HERE / "1/snapshots.sqlite3", tmp_path)
    # A lifetime so long that the file outlives this test.
    state = SqliteSnapshots(tmp_path, ttl=10**10, cap_bytes=2**20).get(name)
    stored = STORED[f"1/{name}.json"]
    assert_plays_on(client, stored, stored["states"][-2]["after"], state=json.loads(state))
