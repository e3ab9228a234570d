"""When a store refuses a new match, and how its operator hears of that beforehand."""

import secrets

import pytest

from iudex.matches.errors import TooManyMatches
from iudex.matches.limits import Limits
from iudex.matches.store import Version
from tests.matches.tables import ROMANS
from tests.support.client import Client
from tests.support.match_stores import CREATOR, store_at
from tests.support.programs import ROOT

BODY = {"seats": ["person", "person"]}


def create(store, creator=CREATOR):
    key = secrets.token_bytes(16)
    assert store.create(Version(key, 1, b"first", "open"), creator)
    return key


def test_past_the_number_of_matches_those_under_way_go_on(open_site, place):
    site = open_site(**place, IUDEX_MATCHES_LIMIT="1")
    _, eagle, _ = site.start()
    response = site.client.post(ROMANS, "matches", BODY)
    assert (response.status_code, response.json["code"]) == (503, "too_many_matches")
    assert site.client.get("/readyz").json["matches"]["full"]
    eagle.play()


def test_an_expired_match_makes_room(place):
    create(store_at(place, IUDEX_MATCHES_LIMIT="1"))
    create(store_at(place, 30, IUDEX_MATCHES_LIMIT="1"))


def test_the_operator_hears_of_a_store_that_is_four_fifths_full(open_site, place, caplog):
    site = open_site(**place, IUDEX_MATCHES_LIMIT="5")
    for _ in range(4):
        assert not site.client.get("/readyz").json["matches"]["nearly_full"]
        site.create()
    condition = site.client.get("/readyz").json["matches"]
    assert (condition["nearly_full"], condition["full"]) == (True, False)
    assert "iudex_matches_fill_ratio 0.8\n" in site.client.get("/metrics").text
    assert "The store of matches is 80% full." in site.store.prepare()
    site.create()
    assert "The store of matches is 80% full." in caplog.messages


def test_one_address_holds_at_most_half_of_the_store(place, caplog):
    store = store_at(place, IUDEX_MATCHES_LIMIT="30")
    keys = [create(store) for _ in range(15)]
    assert "One address has used 80% of its share of the store." in caplog.messages
    store.append(Version(keys[0], 2, b"second", "finished"))
    with pytest.raises(TooManyMatches, match="its share"):
        create(store)
    create(store, b"another address")
    store.remove(keys[0])
    create(store)
    create(store_at(place, IUDEX_MATCHES_LIMIT="30", IUDEX_MATCHES_PER_MINUTE="off"))


def test_an_address_is_charged_for_what_its_matches_may_grow_to(tmp_path):
    store = store_at({"IUDEX_MATCHES": str(tmp_path), "IUDEX_MATCHES_MB": "4"})
    keys = [create(store) for _ in range(13)]
    with pytest.raises(TooManyMatches, match="its share"):
        create(store)
    store.append(Version(keys[0], 2, b"second", "finished"))
    create(store)


def test_by_default_one_league_has_room_for_100_000_finished_matches_and_more_under_way():
    limits = Limits()
    assert "\nmaxmemory 4gb\n" in (ROOT / "deploy/redis-matches.conf").read_text()
    assert limits.bytes == 4 * 2**30
    usage = limits.usage(105_000, 100_000 * 10_000 + 5_000 * 170_000, limits.bytes)
    assert not usage.nearly_full
    assert limits.refusal(usage, limits.bytes, finished=100_000, unfinished=5_000) is None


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
