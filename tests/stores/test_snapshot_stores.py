"""What every store promises."""

import multiprocessing
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from iudex.stores.redis_snapshots import RedisSnapshots
from iudex.stores.sqlite_snapshots import SqliteSnapshots
from tests.support.redis_server import redis_server
from tests.support.stores import patiently, state_of


@pytest.fixture(params=["redis", "sqlite"])
def open_store(request, tmp_path):
    """Opens the same store as often as asked, as each instance of the service would."""
    if request.param == "sqlite":
        yield lambda ttl=600: SqliteSnapshots(tmp_path / "cache", ttl, 64 << 20)
    else:
        with redis_server() as server:
            yield lambda ttl=600: RedisSnapshots(server.url, ttl, "iudex:", 0.5)


@pytest.mark.parametrize("state", [b"", b"{}", bytes(range(256)), b"\r\n$-1\r\n" * 30_000], ids=len)
def test_a_state_comes_back_byte_for_byte(open_store, state):
    store = open_store()
    store.put("id", state)
    assert store.get("id") == state
    assert open_store().get("id") == state


@pytest.mark.parametrize("other", ["", "ID", "id ", "i", "i*", "i%", "id\0", "id\r\n"])
def test_only_the_very_id_finds_a_state(open_store, other):
    store = open_store()
    store.put("id", b"{}")
    assert store.get(other) is None


def test_a_put_can_be_repeated(open_store):
    store = open_store()
    store.put("id", b"{}")
    store.put("id", b"{}")
    store.check()
    assert store.get("id") == b"{}"


@pytest.mark.slow
def test_use_renews_the_lifetime_and_disuse_ends_it(open_store):
    store = open_store(ttl=3)
    store.put("idle", b"1")
    store.put("used", b"2")
    end = time.monotonic() + 3.2
    while time.monotonic() < end:
        assert store.get("used") == b"2"
        time.sleep(0.2)
    assert store.get("idle") is None
    assert store.get("used") == b"2"


def write_and_read(store, ids):
    def one(snapshot):
        patiently(store.put, snapshot, state_of(snapshot))
        return patiently(store.get, snapshot) == state_of(snapshot)

    with ThreadPoolExecutor(32) as threads:
        assert all(threads.map(one, ids))


def test_forked_workers_with_many_threads_never_mix_up_states(open_store):
    store = open_store()
    batches = [[secrets.token_urlsafe(16) for _ in range(100)] for _ in range(3)]
    fork = multiprocessing.get_context("fork")
    workers = [fork.Process(target=write_and_read, args=(store, ids)) for ids in batches]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0, 0, 0]
    assert all(store.get(snapshot) == state_of(snapshot) for ids in batches for snapshot in ids)
