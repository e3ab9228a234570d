"""Matches in a real Redis that fills up, stops, restarts and is restored."""

import re
import time

import pytest

from iudex.environment import WrongSetting
from iudex.matches import redis_store
from iudex.matches.store import Version
from tests.formats.test_stores_of_releases import fill
from tests.matches.tables import ROMANS
from tests.support.match_stores import command
from tests.support.programs import ROOT
from tests.support.redis_server import redis_server
from tests.support.remote_match import RemoteMatch, reply_on, wait_for_waiting
from tests.support.service import serving, wait_until

SHIPPED = ROOT / "deploy/redis-matches.conf"
BODY = {"seats": ["person", "person"]}


@pytest.fixture
def redis():
    with redis_server(SHIPPED) as server:
        yield server


@pytest.fixture
def place(redis):
    return {"IUDEX_MATCHES": redis.url, "IUDEX_REDIS_TIMEOUT": "10"}


def test_what_was_answered_survives_a_killed_redis(site, redis):
    _, eagle, _ = site.start()
    reply, request = eagle.play(after=0), eagle.next_request()
    with redis.stopped():
        response = eagle.send("act", **request)
        assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
        assert "Redis cannot be reached" in response.json["detail"]
        assert site.client.get("/readyz").json["status"] == "degraded"
        site.client.ok(ROMANS, "new", players=2, include=["snapshot"])
        assert site.client.get("/metrics").status_code == 200
    wait_until(lambda: eagle.send("").status_code == 200, "Redis to load")
    assert eagle.look(after=0) == reply
    eagle.ok("act", **request)


def test_a_full_redis_refuses_new_matches_and_lets_the_others_finish(site, redis):
    table, eagle = site.start(seats=["person", "random"])
    with redis.full():
        site.client.problem(ROMANS, "matches", BODY, "too_many_matches")
        assert site.client.get("/readyz").json["matches"]["full"]
        table.play_out(eagle)
        eagle.ok("record")


def test_a_url_may_choose_the_newer_protocol(open_site, place, redis):
    site = open_site(**place | {"IUDEX_MATCHES": f"{redis.url}?protocol=3"})
    assert site.store.prepare() == []
    table, eagle, _ = site.start()
    cursor, _ = site.store.news(None)
    eagle.play()
    assert site.store.news(cursor).versions == {table.key: 4}
    assert len(list(site.store.dump())) == 1


def test_a_script_that_is_sent_twice_has_its_effect_once(site):
    first, second = (
        Version(b"key", 1, b"first", "open"),
        Version(b"key", 2, b"second", "started", [b"a"]),
    )
    for _ in range(2):
        assert site.store.create(first, b"creator")
    assert [site.store.append(second), site.store.append(second)] == [True, True]
    assert site.store.log(b"key") == [b"a"]


def test_a_process_that_has_missed_news_wakes_everybody(site, redis, monkeypatch):
    monkeypatch.setattr(redis_store, "_MAX_CHANGES", 1)
    _, eagle, wolf = site.start()
    cursor, _ = site.store.news(None)
    eagle.play()
    wolf.play()
    assert site.store.news(cursor).versions is None


def test_the_other_routes_never_touch_the_store(site, redis):
    redis.client.config_resetstat()
    start = site.client.ok(ROMANS, "new", players=2, include=["snapshot", "legal_actions"])
    site.client.ok(ROMANS, "apply", snapshot=start["snapshot"], action=start["legal_actions"][0])
    site.client.get("/healthz")
    assert list(redis.client.info("commandstats")) == ["cmdstat_config|resetstat"]


def test_no_snapshot_id_names_a_key_of_matches_in_a_shared_redis(open_site, place, redis):
    site = open_site(**place, IUDEX_REDIS_URL=redis.url)
    site.start()
    for key in redis.client.keys("*"):
        snapshot = key.decode().removeprefix("iudex:")
        site.client.problem(ROMANS, "view", {"snapshot": snapshot, "seat": 0}, "unknown_snapshot")


@pytest.mark.parametrize(
    ("setting", "warned"),
    [
        (("maxmemory-policy", "volatile-lru"), "may evict"),
        (("appendonly", "no"), "does not persist"),
        (("appendfsync", "everysec"), "may lose the last moves"),
    ],
)
def test_a_redis_that_may_forget_gets_a_warning(site, redis, setting, warned):
    assert site.store.prepare() == []
    redis.client.config_set(*setting)
    [warning] = site.store.prepare()
    assert warned in warning


@pytest.mark.slow
def test_the_start_warns_and_says_where_matches_are():
    with redis_server(requirepass="s3cret") as redis:
        place = f"127.0.0.1:{redis.port}/0"
        with serving(IUDEX_MATCHES=f"redis://:s3cret@{place}", IUDEX_REDIS_TIMEOUT="10") as service:
            log = service.log.read_text()
    assert "Warning: The Redis for matches does not persist them" in log
    assert f"matches: redis at redis://{place}" in log
    assert "s3cret" not in log


def test_a_user_with_the_documented_rights_can_do_everything(open_site, redis, tmp_path):
    [rule] = re.findall(r"ACL SETUSER[^`]*", (ROOT / "docs/stores.md").read_text())
    redis.client.execute_command(*rule.split())
    url = f"redis://iudex:PASSWORD@127.0.0.1:{redis.port}/3?client_name=iudex"
    place = {"IUDEX_MATCHES": url, "IUDEX_REDIS_URL": url, "IUDEX_REDIS_TIMEOUT": "10"}
    fill("1.1.0", redis.client.from_url(f"redis://127.0.0.1:{redis.port}/3"))
    site = open_site(**place, IUDEX_MATCHES_PER_MINUTE="1")
    assert site.store.prepare() == []
    table, eagle, wolf = site.start()
    site.client.problem(ROMANS, "matches", BODY, "rate_limited")
    cursor, _ = site.store.news(None)
    eagle.play()
    eagle.undo()
    assert site.store.news(cursor).versions == {table.key: 5}
    table.play_out(eagle, wolf)
    assert site.client.get("/readyz").json["status"] == "ok"
    for line in [
        f"backup {tmp_path}/backup",
        f"remove {table.id}",
        f"restore {tmp_path}/backup",
        "prune --older-than 0 --dry-run",
        "prune --older-than 0",
    ]:
        assert command(place, *line.split()).exit_code == 0
    assert [entry for entry in redis.client.acl_log() if "setinfo" not in entry["object"]] == []


def test_a_command_that_a_user_lacks_is_named_as_the_cause(site, redis):
    redis.client.execute_command("ACL SETUSER default -hset")
    assert "denies" in site.client.problem(ROMANS, "matches", BODY, "store_unavailable")["detail"]


def test_the_start_refuses_a_redis_before_7(site, monkeypatch):
    monkeypatch.setattr(site.store, "_info", lambda: {"redis_version": "6.2.14"})
    with pytest.raises(WrongSetting, match=r"Redis 7\.0 or later, not 6\.2\.14"):
        site.store.prepare()


@pytest.mark.slow
def test_idle_waiting_requests_cost_about_one_command_a_second(place, redis):
    with serving(**place) as service:
        match = RemoteMatch(service)
        waiting = [match.begin_waiting(service, match.version) for _ in range(5)]
        wait_for_waiting(service, 5)
        wait_until(lambda: redis.client.info()["blocked_clients"], "the blocking read")
        time.sleep(1)
        began = time.monotonic()
        redis.client.config_resetstat()
        time.sleep(3)
        commands = redis.client.info()["total_commands_processed"]
        assert commands <= time.monotonic() - began + 3
        match.play(service, 0)
        assert [reply_on(each)[1]["version"] for each in waiting] == [match.version + 1] * 5


@pytest.mark.slow
def test_a_request_goes_on_waiting_while_redis_restarts(place, redis):
    with serving(**place) as first, serving(**place) as second:
        match = RemoteMatch(first)
        match.play(first, 0)
        waiting = match.begin_waiting(second, 4)
        # Its worker has asked for news from a cursor, so the request has had its second look.
        wait_until(lambda: redis.client.info("commandstats").get("cmdstat_xread"), "the news")
        wait_for_waiting(second, 1)
        redis.restart()
        wait_until(lambda: match.send(first, 0).status == 200, "Redis to load")
        match.play(first, 0)
        status, reply = reply_on(waiting)
    assert (status, reply["version"]) == (200, 5)
