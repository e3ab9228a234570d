"""Matches that a release has stored open in every later one. The files in matches-1 never change.

Each store has a waiting, a running and a finished match, whose expiry was taken off. redis.jsonl
has the commands that put back what Redis held, and expected.jsonl what the players were told.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.matches.tables import Caller, Site, Table
from tests.support.client import Client
from tests.support.redis_server import redis_server

FOLDER = Path(__file__).parent / "matches-1"


def lines(name):
    return [json.loads(line) for line in (FOLDER / name).read_text().splitlines()]


@pytest.fixture
def place(expected, tmp_path):
    if expected["store"] == "sqlite":
        shutil.copy(FOLDER / "matches.sqlite3", tmp_path)
        yield str(tmp_path)
        return
    with redis_server() as redis:
        for command in lines("redis.jsonl"):
            redis.client.execute_command(*command)
        yield redis.url


@pytest.mark.parametrize("expected", lines("expected.jsonl"), ids="{0[store]}-{0[stage]}".format)
def test_a_stored_match_opens_whole_and_goes_on(expected, place, tmp_path, monkeypatch):
    site = Site(Client(tmp_path, IUDEX_MATCHES=place, IUDEX_REDIS_TIMEOUT="10"), monkeypatch)
    site.time, record = expected["time"], expected["record"]
    site.restart()
    table = Table(site, expected["game"], expected["id"])
    persons = [Caller(table, token) for token in expected["replies"]]
    for person, then in zip(persons, expected["replies"].values(), strict=True):
        now = person.look()
        for seat, old in zip(now["seats"], then.pop("seats"), strict=True):
            assert seat.items() >= old.items()
        assert now.items() >= then.items()
    if expected["stage"] == "waiting":
        table.join()

    views = site.client.ok(table.game, "replay", **record, include=["views"])["views"]["seats"]
    for person in persons:
        reply = person.look(after=0)
        assert reply["view"] == views[reply["seat"]]
        assert person.look()["view"] == views[reply["seat"]] | {"events": []}

    if expected["stage"] == "running":
        eagle = persons[0]
        step, version = (eagle.look()[name] for name in ("step", "version"))
        assert eagle.ok("act", step=step - 1, action=record["actions"][-1])["version"] == version
        assert eagle.undo()["seats"][0]["seconds_left"] == 480
        eagle.finish_turn()
        assert table.bot_moves()
    if expected["stage"] == "finished":
        assert persons[1].ok("record").items() >= record.items()
