"""The embedded store's folder, its cap, and each way in which a file fails."""

import multiprocessing
import os
import random
import resource
import shutil
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from iudex.environment import WrongSetting
from iudex.stores.errors import StoreUnavailable
from iudex.stores.folder import default_folder
from iudex.stores.settings import snapshot_store
from iudex.stores.sqlite_snapshots import SqliteSnapshots
from tests.support.service import wait_until
from tests.support.stores import FILE, locked, patiently, state_of

CAP = 1 << 20
FORK = multiprocessing.get_context("fork")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def store(folder):
    return SqliteSnapshots(folder, 600, CAP)


def fill(store, count, name="id", size=6000):
    ids = [f"{name}-{number}" for number in range(count)]
    for snapshot in ids:
        patiently(store.put, snapshot, state_of(snapshot, size))
    return ids


def bytes_in(folder):
    return sum(file.stat().st_size for file in folder.iterdir())


def test_the_folder_and_its_files_are_private(folder, store):
    fill(store, 1)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert {stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()} == {0o600}


def test_a_folder_that_is_not_the_users_alone_is_refused(tmp_path, monkeypatch):
    def refused(path, reason):
        with pytest.raises(WrongSetting, match=f"IUDEX_CACHE_DIR: .*{reason}"):
            snapshot_store({"IUDEX_CACHE_DIR": str(path)})

    (tmp_path / "file").touch()
    refused(tmp_path / "file", "is a file")
    refused(tmp_path / "file" / "cache", "cannot be made")
    for mode in (0o770, 0o707):
        tmp_path.chmod(mode)
        refused(tmp_path, "chmod 700")
    tmp_path.chmod(0o700)
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    refused(tmp_path, "another user")


def test_the_default_folder_is_the_users_own(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "caches"))
    assert default_folder() == tmp_path / "caches/iudex"
    monkeypatch.delenv("XDG_CACHE_HOME")
    assert default_folder() == tmp_path / ".cache/iudex"
    monkeypatch.setenv("HOME", str(tmp_path / "nonexistent"))
    assert default_folder().name == f"iudex-{os.geteuid()}"


@pytest.mark.parametrize("size", [2000, 7500])
def test_the_cap_bounds_the_files_under_many_writers(folder, store, size):
    fill(store, 1)
    sizes = []
    with ThreadPoolExecutor(16) as threads:
        writers = [threads.submit(fill, store, 50, f"thread{n}", size) for n in range(16)]
        while not all(writer.done() for writer in writers):
            sizes.append(bytes_in(folder))
            time.sleep(0.002)
    assert all(writer.result() for writer in writers)
    assert CAP * 0.75 < max(*sizes, bytes_in(folder)) <= CAP


def test_the_least_recently_used_go_first(store):
    store.put("favourite", b"{}")
    ids = []
    for batch in range(40):
        ids += fill(store, 10, f"batch{batch}")
        assert store.get("favourite") == b"{}"
    kept = [store.get(snapshot) is not None for snapshot in ids]
    assert kept == sorted(kept)
    assert 100 < sum(kept) < 175


def test_expired_snapshots_make_room_before_the_file_grows(folder, monkeypatch):
    store = SqliteSnapshots(folder, 600, 64 * CAP)
    fill(store, 200, "early")
    before = bytes_in(folder)
    later = time.time() + 1000
    monkeypatch.setattr(time, "time", lambda: later)
    fill(store, 100, "late")
    assert bytes_in(folder) < before * 1.1


def test_a_lowered_cap_holds_too(folder):
    fill(SqliteSnapshots(folder, 600, 8 * CAP), 500)
    fill(SqliteSnapshots(folder, 600, CAP), 1)
    assert bytes_in(folder) <= CAP


def test_a_locked_file_is_given_up_on(folder, store):
    [snapshot] = fill(store, 1)
    with locked(folder):
        for call in (lambda: store.get(snapshot), lambda: store.put("id", b"{}"), store.check):
            with pytest.raises(StoreUnavailable, match="in time"):
                call()
    assert store.get(snapshot) == state_of(snapshot)


def run_out_of_disk(folder, room):
    store = SqliteSnapshots(folder, 600, 64 * CAP)
    ids = fill(store, 50)
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, unlimited[1]))
    with suppress(StoreUnavailable):
        for number in range(1000):
            store.put(f"more-{number}", state_of(f"more-{number}"))
            ids.append(f"more-{number}")
    with pytest.raises(StoreUnavailable):
        store.check()
    for reader in (store, SqliteSnapshots(folder, 600, 64 * CAP)):
        assert all(reader.get(snapshot) == state_of(snapshot) for snapshot in ids)
        assert reader.get(f"more-{number}") is None
    resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
    store.check()


@pytest.mark.parametrize("room", [0, CAP])
def test_a_full_disk_loses_nothing_and_is_still_read(folder, room):
    child = FORK.Process(target=run_out_of_disk, args=(folder, room))
    child.start()
    child.join()
    assert child.exitcode == 0


def test_a_worker_killed_while_it_writes_loses_nothing_that_was_stored(folder):
    store = SqliteSnapshots(folder, 600, 256 * CAP)
    ids = fill(store, 50)
    for attempt in range(10):
        worker = FORK.Process(
            target=fill, args=(SqliteSnapshots(folder, 600, 256 * CAP), 3000, f"worker{attempt}")
        )
        worker.start()
        wait_until(lambda: patiently(store.get, f"worker{attempt}-0"), "a write")  # noqa: B023
        worker.kill()
        worker.join()
        store.check()
    assert all(store.get(snapshot) == state_of(snapshot) for snapshot in ids)


def garble_all(folder):
    for file in folder.iterdir():
        file.write_bytes(random.Random(0).randbytes(file.stat().st_size))


@pytest.mark.parametrize(
    "damage",
    [
        garble_all,
        lambda folder: os.truncate(folder / FILE, 0),
        lambda folder: os.truncate(folder / FILE, 10_000),
        lambda folder: (folder / FILE).unlink(),
        shutil.rmtree,
    ],
    ids=["garbled", "emptied", "cut short", "file deleted", "folder deleted"],
)
def test_all_workers_move_on_to_one_new_file(folder, store, damage):
    other = SqliteSnapshots(folder, 600, CAP)
    old = fill(store, 20) + fill(other, 20, "other")
    damage(folder)
    patiently(store.put, "new", b"{}")
    assert other.get("new") == b"{}"
    assert all(store.get(snapshot) is None for snapshot in old)


def test_a_service_starts_on_a_damaged_file(folder, store):
    fill(store, 20)
    garble_all(folder)
    restarted = SqliteSnapshots(folder, 600, CAP)
    with pytest.raises(StoreUnavailable, match="damaged"):
        restarted.check()
    restarted.check()


@pytest.mark.parametrize("seed", range(12))
def test_changed_bytes_never_give_a_wrong_state_or_a_lasting_failure(folder, store, seed):
    ids = fill(store, 30, size=2000)
    chance = random.Random(seed)
    content = bytearray((folder / FILE).read_bytes())
    # The header, the schema, the roots of the table and its indexes, or anywhere.
    start, end = chance.choice([(16, 100), (3700, 4096), (4096, 16384), (0, len(content))])
    for _ in range(chance.choice([1, 5, 50])):
        content[chance.randrange(start, end)] = chance.randrange(256)
    (folder / FILE).write_bytes(content)

    restarted = SqliteSnapshots(folder, 600, CAP)
    for snapshot in ids:
        assert patiently(restarted.get, snapshot) in (state_of(snapshot, 2000), None)
    fill(restarted, 200, "later")
    [latest] = fill(restarted, 1, "last")
    assert restarted.get(latest) == state_of(latest)


def test_a_full_file_that_has_lost_its_free_pages_is_replaced(folder, store):
    fill(store, 200)
    content = bytearray((folder / FILE).read_bytes())
    content[32:40] = bytes(8)  # the list of free pages
    for root in (1, 2, 3):
        content[root * 4096 : root * 4096 + 8] = b"%c\0\0\0\0\x10\0\0" % (13 if root == 1 else 10)
    (folder / FILE).write_bytes(content)
    restarted = SqliteSnapshots(folder, 600, CAP)
    with pytest.raises(StoreUnavailable, match="damaged"):
        restarted.put("id", state_of("id", 100_000))
    restarted.check()
