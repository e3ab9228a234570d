"""What both stores promise: the conditional append, news, limits, lifetimes and removal."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from iudex.cli import main
from iudex.matches import codec
from iudex.matches.match import DAY
from iudex.matches.store import Version
from tests.matches.tables import ROMANS
from tests.support.client import Client
from tests.support.service import wait_until

KEY, OTHER_KEY, CREATOR = b"k" * 16, b"o" * 16, b"c" * 16
BODY = {"seats": ["person", "person"]}


@pytest.fixture
def store(tmp_path, place):
    store = Client(tmp_path, **place).matches
    store.create(Version(KEY, 1, b"first", None, DAY), CREATOR)
    return store


def test_a_version_is_stored_only_after_the_one_before(store):
    assert not store.append(Version(KEY, 3, b"early", b"a", DAY))
    assert store.append(Version(KEY, 2, b"second", b"b", DAY))
    assert not store.append(Version(KEY, 2, b"late", b"c", DAY))
    assert store.append(Version(KEY, 3, b"third", None, DAY))
    assert not store.append(Version(OTHER_KEY, 2, b"of no match", b"d", DAY))
    assert (store.read(KEY).match, store.log(KEY)) == (b"third", [b"b"])
    assert (store.read(OTHER_KEY), store.log(OTHER_KEY)) == (None, [])


def test_of_many_instances_that_race_one_wins(store, tmp_path, place):
    rivals, start = [Client(tmp_path, **place).matches for _ in range(4)], threading.Barrier(4)

    def race(number):
        start.wait()
        return rivals[number].append(Version(KEY, 2, b"%d" % number, b"%d" % number, DAY))

    with ThreadPoolExecutor(4) as pool:
        won = list(pool.map(race, range(4)))
    assert sum(won) == 1
    assert [store.read(KEY).match] == store.log(KEY) == [b"%d" % won.index(True)]


def test_news_has_each_change_since_its_cursor(store):
    cursor, versions = store.news(None)
    assert versions is None
    assert store.news(cursor) == (cursor, {})
    store.append(Version(KEY, 2, b"second", None, DAY))
    cursor, versions = store.news(cursor)
    assert versions in (None, {KEY: 2})
    for number in (3, 4):
        store.append(Version(KEY, number, b"later", None, DAY))
    cursor, versions = store.news(cursor)
    assert versions == {KEY: 4}
    assert store.news(cursor) == (cursor, {})


def test_a_match_that_has_started_is_kept(site, monkeypatch):
    days, append = [], site.store.append
    monkeypatch.setattr(site.store, "append", lambda v: days.append(v.lifetime / DAY) or append(v))
    table, eagle = site.start(seats=["person", "random"])
    table.bot_moves()
    eagle.play()
    eagle.undo()
    assert days == [36_500] * 4


def test_a_match_expires_with_its_log_and_makes_room(tmp_path, place):
    store = Client(tmp_path, **place, IUDEX_MATCHES_LIMIT="1").matches
    store.create(Version(KEY, 1, b"first", None, DAY), CREATOR)
    store.append(Version(KEY, 2, b"second", b"entry", 1))
    wait_until(lambda: store.read(KEY) is None and not store.usage().matches, "the match to expire")
    store.create(Version(OTHER_KEY, 1, b"first", None, DAY), CREATOR)
    assert store.log(KEY) == []


def test_past_the_number_of_matches_those_under_way_go_on(open_site, place):
    site = open_site(**place, IUDEX_MATCHES_LIMIT="1")
    _, eagle, _ = site.start()
    response = site.client.post(ROMANS, "matches", BODY)
    assert (response.status_code, response.json["code"]) == (503, "too_many_matches")
    assert site.client.get("/readyz").json["matches"]["full"]
    eagle.play()


def test_one_address_creates_so_many_a_minute_on_all_instances_together(tmp_path, place):
    clients = [Client(tmp_path, **place, IUDEX_MATCHES_PER_MINUTE="2") for _ in range(2)]

    def create(client, address):
        return client.post(ROMANS, "matches", BODY, environ_base={"REMOTE_ADDR": address})

    assert [create(client, "2001:db8::1").status_code for client in clients] == [201, 201]
    refused = create(clients[0], "2001:db8::2")
    assert (refused.status_code, refused.json["code"]) == (429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert create(clients[0], "2001:db8:0:1::1").status_code == 201
    assert clients[0].matches.usage().matches == 3
    unlimited = Client(tmp_path, **place, IUDEX_MATCHES_PER_MINUTE="off")
    assert create(unlimited, "2001:db8::1").status_code == 201


def test_the_operator_removes_a_match(site, place):
    table, eagle, _ = site.start()
    other = site.create()
    eagle.play()

    def remove():
        return CliRunner().invoke(main, ["matches", "remove", table.id], env=place)

    assert remove().exit_code == 0
    assert (eagle.send("").json["code"], site.store.log(table.key)) == ("unknown_match", [])
    assert (other.players(), site.store.usage().matches) == (["open", "open"], 1)
    again = remove()
    assert again.exit_code == 1
    assert "no match with this id" in again.output


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda key, match: match.replace(b'"version":3', b'"version":4'), "damaged"),
        (lambda key, match: match[:-1], "damaged"),
        (lambda key, match: codec.write(OTHER_KEY, codec.decode_match(key, match)), "damaged"),
        (lambda key, match: codec.write(key, {"format": 2}), "format 2, from a later release"),
    ],
)
def test_a_match_that_cannot_be_read_is_a_503_and_is_left_as_it_is(site, damage, said):
    table, eagle, _ = site.start()
    other = site.create()
    damaged = damage(table.key, table.stored()[0])
    site.store.append(Version(table.key, 4, damaged, None, DAY))
    for route in ("", "join", "leave"):
        problem = eagle.send(route).json
        assert (problem["status"], problem["code"]) == (503, "store_unavailable")
        assert said in problem["detail"]
    assert table.stored()[0] == damaged
    other.join()


def test_a_damaged_log_is_never_replayed(site, monkeypatch):
    table, eagle, _ = site.start()
    eagle.play()
    [entry] = table.stored()[1]
    for log in ([], [entry.replace(b'"seat":0', b'"seat":1')]):
        monkeypatch.setattr(site.store, "log", lambda key, log=log: log)
        assert "damaged" in eagle.send("undo", step=1).json["detail"]


def test_the_metrics_count_what_happens_to_matches(site):
    table, eagle, wolf = site.start(move_seconds=5)
    site.pass_seconds(4)
    eagle.play()
    site.pass_seconds(1)
    table.play_out(eagle)
    lines = site.client.get("/metrics").text.splitlines()
    changes = wolf.look()["version"] - 1
    for what, count in {"created": 1, "changed": changes, "lapsed": 1, "finished": 1}.items():
        assert f'iudex_match_events_total{{event="{what}"}} {count}.0' in lines
    assert "iudex_matches_stored 1.0" in lines
