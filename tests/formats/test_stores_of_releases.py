"""Stores and a backup as each release itself wrote them. The files in its folder never change.

Each has a match in every stage. redis.jsonl has each key with its lifetime and its `DUMP`, and
expected.jsonl what the players were told.
"""

import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from iudex.matches.limits import DAY
from iudex.matches.settings import match_store
from tests.matches.tables import Caller, Site, Table
from tests.support.client import Client
from tests.support.match_stores import command
from tests.support.redis_server import redis_server
from tests.support.service import wait_until


def content(release, name):
    return gzip.decompress((Path(__file__).parent / f"matches-{release}/{name}.gz").read_bytes())


def expected_of(release, store):
    rows = map(json.loads, content(release, "expected.jsonl").splitlines())
    return {row["stage"]: row for row in rows if row["store"] == store}


def fill(release, client):
    for key, lifetime, dump in map(json.loads, content(release, "redis.jsonl").splitlines()):
        client.restore(key, lifetime, bytes.fromhex(dump))


def instance(place, time):
    store = match_store(place)
    store.clock = lambda: time
    return store


@pytest.fixture
def redis():
    with redis_server() as server:
        yield server


@pytest.fixture(params=["1.1.0", "1.2.0"])
def release(request):
    return request.param


@pytest.fixture(params=["sqlite", "redis", "backup to sqlite", "backup to redis"])
def upgraded(request, release, tmp_path):
    """The settings of a store after the start of three instances at once, and what it holds."""
    place = {"IUDEX_MATCHES": str(tmp_path), "IUDEX_REDIS_TIMEOUT": "10"}
    if request.param.endswith("redis"):
        place["IUDEX_MATCHES"] = request.getfixturevalue("redis").url
    if request.param == "redis":
        fill(release, request.getfixturevalue("redis").client)
    elif request.param == "sqlite":
        (tmp_path / "matches.sqlite3").write_bytes(content(release, "matches.sqlite3"))
    else:
        backup = content(release, "backup.sqlite3")
        assert "4 matches" in command(place, "restore", "-", input=backup).output
    expected = expected_of(release, "redis" if request.param == "redis" else "sqlite")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda time: instance(place, time).prepare(), [expected["open"]["time"]] * 3))
    return place, expected


def includes(now, then):
    """Whether all that a reply said then is still said."""
    if isinstance(then, dict):
        return all(includes(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(includes, now, then))
    return now == then


def test_every_match_opens_whole_and_goes_on(upgraded, tmp_path, monkeypatch):
    place, expected = upgraded
    site = Site(Client(tmp_path, **place), monkeypatch)
    for stage, then in expected.items():
        site.time = then["time"]
        table = Table(site, then["game"], then["id"])
        persons = [Caller(table, token) for token in then["replies"]]
        for person, reply in zip(persons, then["replies"].values(), strict=True):
            assert includes(person.look(after=0), reply)
        if stage == "finished":
            assert includes(persons[0].ok("record"), then["record"])
        elif stage == "open":
            table.join()
        else:
            assert any(person.play_if_asked() for person in persons)


def test_only_the_open_match_expires_though_nobody_touches_any(upgraded):
    place, expected = upgraded
    now = expected["open"]["time"]
    matches = {each.stage: each for each in instance(place, now).dump()}
    assert matches.keys() == expected.keys()
    assert all(0 <= expected[stage]["time"] - matches[stage].changed_at < 9000 for stage in matches)
    assert len(matches["finished"].match) + sum(map(len, matches["finished"].log)) < 10_000
    assert [instance(place, now + days * DAY).usage().matches for days in (29, 31, 999)] == [
        4,
        3,
        3,
    ]


def test_redis_itself_expires_nothing_any_more_even_if_it_starts_after_the_service(redis):
    fill("1.1.0", redis.client)
    redis.client.save()
    assert redis.client.info("keyspace")["db0"]["expires"] > 0
    with redis.stopped():
        [warning] = match_store({"IUDEX_MATCHES": redis.url}).prepare()
    assert "could not be checked" in warning
    wait_until(lambda: not redis.client.exists("iudex:matches:expiry"), "the migration")
    assert redis.client.info("keyspace")["db0"]["expires"] == 0
    assert len(redis.client.keys("iudex:match:" + "?" * 32)) == 4
