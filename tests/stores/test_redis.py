"""Reaching a real Redis in each way, and each way in which it fails."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from iudex.stores.errors import StoreUnavailable
from iudex.stores.redis_snapshots import RedisSnapshots
from tests.support.redis_server import redis_server
from tests.support.stores import patiently

PASSWORD = "s3cret/with?odd#@signs"
ENCODED = quote(PASSWORD, safe="")


def store_at(url):
    return RedisSnapshots(url, 600, "iudex:", 0.5)


def assert_works(store):
    patiently(store.put, "id", b"{}")
    assert store.get("id") == b"{}"


def assert_unavailable(store, reason):
    for call in (lambda: store.get("id"), lambda: store.put("id", b"{}"), store.check):
        with pytest.raises(StoreUnavailable, match=reason):
            call()


@pytest.fixture
def server():
    with redis_server() as server:
        yield server


@pytest.fixture
def store(server):
    store = store_at(server.url)
    assert_works(store)
    return store


def test_keys_have_the_prefix_and_a_lifetime(server):
    store = RedisSnapshots(server.url, 600, "league:", 0.5)
    store.put("id", b"{}")
    store.check()
    assert sorted(server.client.keys()) == [b"league::probe", b"league:id"]
    assert all(0 < server.client.ttl(key) <= 600 for key in server.client.keys())  # noqa: SIM118
    assert store_at(server.url).get("id") is None


def test_the_url_chooses_the_database(server, store):
    assert store_at(server.url.removesuffix("0") + "1").get("id") is None
    assert_unavailable(store_at(server.url.removesuffix("0") + "99"), "refuses the command")


@pytest.mark.parametrize(
    "form",
    [
        "redis://:{password}@127.0.0.1:{port}",
        "redis://default:{password}@127.0.0.1:{port}/2",
        "redis://127.0.0.1:{port}?password={password}",
        "valkey://:{password}@127.0.0.1:{port}",
        "unix://:{password}@{socket}",
        "redis://:{password}@127.0.0.1:{port}?protocol=3&socket_keepalive=true&client_name=x",
        "unix://{socket}?db=2&password={password}",
    ],
)
def test_a_password_is_used_and_never_shown(form):
    with redis_server(requirepass=PASSWORD) as server:
        store = store_at(form.format(password=ENCODED, port=server.port, socket=server.socket))
        assert_works(store)
        assert "s3cret" not in store.location
        assert str(server.port) in store.location or str(server.socket) in store.location


@pytest.mark.parametrize("credentials", ["", ":wrong@"])
def test_a_refused_password_is_named_as_the_cause(credentials):
    with redis_server(requirepass=PASSWORD) as server:
        assert_unavailable(store_at(f"redis://{credentials}127.0.0.1:{server.port}"), "password")


def test_a_user_needs_only_two_commands_under_the_prefix(server):
    server.client.execute_command("ACL SETUSER iudex on >word ~iudex:* +set +getex")
    url = f"redis://iudex:word@127.0.0.1:{server.port}"
    store_at(url).check()
    assert_unavailable(RedisSnapshots(url, 600, "other:", 0.5), "denies")


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("127.0.0.1:6379", "must look like"),
        ("http://:s3cret@127.0.0.1", "must look like"),
        ("redis://", "must look like"),
        ("redis://:s3cret", "must look like"),
        ("redis://:s3cret/x@127.0.0.1", "percent-encoded"),
        ("redis://user:1#s3cret@127.0.0.1", "percent-encoded"),
        ("redis://user:1?s3cret=x@127.0.0.1", "option"),
        ("redis://127.0.0.1:70000", "must look like"),
        ("redis://127.0.0.1/one", "must look like"),
        ("redis://a..b", "must look like"),
        ("redis://[::1", "must look like"),
        ("unix://relative/redis.sock", "must look like"),
        ("redis://127.0.0.1?decode_responses=true", "decode_responses"),
        ("redis://127.0.0.1?ssl_cert_reqs=none", "option"),
        ("rediss://127.0.0.1?ssl_cert_reqs=maybe", "option"),
    ],
)
def test_a_wrong_url_is_refused_without_being_quoted(url, complaint):
    with pytest.raises(ValueError, match=complaint) as refusal:
        store_at(url)
    assert "s3cret" not in str(refusal.value)


def test_the_store_opens_while_redis_is_down_and_works_once_it_is_up(server):
    with server.stopped():
        store = store_at(server.url)
        assert_unavailable(store, "cannot be reached")
    assert_works(store)


def test_a_restart_costs_no_request(server, store):
    server.restart()
    assert store.get("id") is None


def test_a_late_reply_never_answers_another_request(server, store):
    store.put("other", b"other")
    with server.hung():
        assert_unavailable(store, "in time")
        with ThreadPoolExecutor(32) as threads:
            calls = [threads.submit(store.get, "id") for _ in range(64)]
        assert all(isinstance(call.exception(), StoreUnavailable) for call in calls)
    assert [patiently(store.get, "other") for _ in range(40)] == [b"other"] * 40


def test_a_full_redis_is_still_read(server, store):
    with server.full():
        for write in (lambda: store.put("new", b"{}"), store.check):
            with pytest.raises(StoreUnavailable, match="full"):
                write()
        assert store.get("id") == b"{}"
        assert store.get("new") is None
    assert_works(store)


def test_a_replica_that_may_lag_is_not_believed(server, store):
    with redis_server() as primary:
        server.client.replicaof("127.0.0.1", primary.port)
        assert_unavailable(store, "replica|loading")
        server.client.replicaof("no", "one")
    assert_works(store)
