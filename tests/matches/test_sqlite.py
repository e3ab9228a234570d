"""The file of matches: where it is, and what befalls it."""

import fcntl
import multiprocessing
import re
import resource
import shutil
import sqlite3
import stat
from contextlib import closing
from dataclasses import replace

import pytest

from iudex.matches import sqlite_store
from iudex.matches.sqlite_schema import LAYOUT
from iudex.matches.sqlite_store import FILE_NAME
from iudex.matches.store import StoredMatch
from iudex.stores.errors import StoreUnavailable
from iudex.stores.sqlite import scalar
from tests.matches.tables import ROMANS, TRAJAN, Table
from tests.support.client import Client
from tests.support.match_stores import command
from tests.support.programs import ROOT

BODY = {"seats": ["person", "person"]}


@pytest.fixture
def place(tmp_path):
    return {"IUDEX_MATCHES": str(tmp_path / "matches")}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "matches" / FILE_NAME


def test_the_default_folder_is_made_at_the_first_match_and_is_private(client, tmp_path):
    client.ok(TRAJAN, "new", players=2, include=["snapshot"])
    assert client.get(f"/v1/games/trajan/matches/{'x' * 22}").json["code"] == "unknown_match"
    condition = {
        "kind": "sqlite",
        "available": True,
        "detail": None,
        "full": False,
        "nearly_full": False,
    }
    assert client.get("/readyz").json["matches"] == condition
    assert not (tmp_path / "data").exists()
    client.ok(TRAJAN, "matches", **BODY)
    folder = tmp_path / "data/iudex"
    assert (folder / FILE_NAME).exists()
    assert not any(
        stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (folder, *folder.iterdir())
    )


def test_no_statement_has_a_numbered_placeholder_of_which_python_3_12_0_warns():
    sources = [path.read_text() for path in (ROOT / "service").rglob("sqlite*.py")]
    assert len(sources) == 4
    assert not any(re.search(r"\?\d", source) for source in sources)


def test_each_change_is_synced_to_the_disk(site):
    site.start()
    assert site.store._writer.write(lambda sql: scalar(sql, "PRAGMA synchronous")) == 2


def test_a_creation_and_a_move_take_no_more_steps_in_a_large_store(site):
    def steps():
        """Of SQLite's virtual machine, which are the same on any computer."""
        counted = []
        for file in site.store._reader, site.store._writer:
            file.read(lambda sql: sql.set_progress_handler(lambda: counted.append(1), 1))
        site.start()[1].play()
        return len(counted)

    site.start()
    with_few = steps()
    keys = (b"%d" % number for number in range(5000))
    site.store.restore([StoredMatch(key, 1, key, "finished", site.time, []) for key in keys])
    assert 0 < steps() < with_few * 1.2


def test_a_full_store_refuses_new_matches_and_lets_the_others_finish(open_site, place):
    site = open_site(**place, IUDEX_MATCHES_MB="1", IUDEX_MATCHES_PER_MINUTE="off")
    table, eagle = site.start(seats=["person", "random"])
    codes = (site.client.post(TRAJAN, "matches", BODY).json.get("code") for _ in range(500))
    assert next(filter(None, codes)) == "too_many_matches"
    assert 2**20 <= site.store.usage().bytes < 2**20 + 2**17
    table.play_out(eagle)
    eagle.ok("record")


def test_the_last_of_the_disk_is_left_to_matches_under_way(site, monkeypatch):
    _, eagle, _ = site.start()
    monkeypatch.setattr(sqlite_store, "_DISK_RESERVE", 2**60)
    site.client.problem(ROMANS, "matches", BODY, "too_many_matches")
    eagle.play()


def play_until_the_disk_is_full(site):
    table, eagle, wolf = site.start_trajan()
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, unlimited[1]))
    while True:
        person = eagle if eagle.look()["view"]["legal_actions"] else wolf
        before, request = table.stored(), person.next_request()
        if (response := person.send("act", **request)).status_code != 200:
            break
    assert (response.json["code"], table.stored()) == ("store_unavailable", before)
    readiness = site.client.get("/readyz").json
    assert (readiness["status"], readiness["matches"]["available"]) == ("degraded", False)
    assert "iudex_matches_writable 0.0" in site.client.get("/metrics").text

    resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
    person.ok("act", **request)
    assert "iudex_matches_writable 1.0" in site.client.get("/metrics").text


def test_a_full_disk_is_a_503_that_loses_nothing_and_that_monitoring_shows(site):
    fork = multiprocessing.get_context("fork")
    child = fork.Process(target=play_until_the_disk_is_full, args=[site])
    child.start()
    child.join()
    assert child.exitcode == 0


DAMAGE = {
    "emptied": lambda whole: b"",
    "one byte": lambda whole: whole[:1],
    "cut short": lambda whole: whole[:5000],
    "no database": lambda whole: b"Dear diary" * 1000,
    "garbled pages": lambda whole: whole[:4096] + b"\xff" * (len(whole) - 4096),
    "garbled schema": lambda whole: whole.replace(b"CREATE TABLE log", b"CREATE \xff\xfeBLE log"),
    "another program's": lambda whole: whole[:68] + b"Else" + whole[72:],
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_a_503_and_is_left_as_it_is(site, open_site, place, tmp_path, kind):
    table, *_ = site.start()
    folder = tmp_path / "damaged"
    folder.mkdir(0o700)
    file = folder / FILE_NAME
    command(place, "backup", file)
    whole = file.read_bytes()
    file.write_bytes(damaged := DAMAGE[kind](whole))
    later = open_site(IUDEX_MATCHES=str(folder))
    for response in (later.client.get(table.path), later.client.post(ROMANS, "matches", BODY)):
        assert (response.status_code, response.json["code"]) == (503, "store_unavailable")
        assert "damaged" in response.json["detail"]
    readiness = later.client.get("/readyz").json
    assert (readiness["status"], readiness["store"]["available"]) == ("degraded", True)
    assert "damaged" in readiness["matches"]["detail"]
    later.client.ok(ROMANS, "new", players=2)
    assert file.read_bytes() == damaged

    file.write_bytes(whole)
    assert later.client.get(table.path).status_code == 200


@pytest.fixture
def impatient_site(open_site, place, monkeypatch):
    monkeypatch.setattr(sqlite_store, "LAYOUT", replace(LAYOUT, lock_seconds=0.05))
    return open_site(**place)


def test_a_locked_file_is_read_and_not_written(impatient_site, file):
    _, eagle, _ = impatient_site.start()
    request = eagle.next_request()
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "in time" in eagle.refused("act", "store_unavailable", **request)["detail"]
    eagle.ok("act", **request)


def test_no_write_meets_another_processs_checkpoint(site, file):
    """That is SQLite's WAL-reset bug. A checkpoint follows a commit, when SQLite's lock is free."""
    site.start()
    with file.with_suffix(".lock").open() as lock:

        def commit_and_try_the_lock(sql):
            sql.commit()
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)

        with pytest.raises(StoreUnavailable, match="temporarily unavailable"):
            site.store._writer.write(commit_and_try_the_lock)
        fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)


def test_a_folder_that_cannot_be_used_is_named_as_the_cause(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared").chmod(0o777)
    for folder in ("file/matches", "shared"):
        client = Client(tmp_path, IUDEX_MATCHES=str(tmp_path / folder))
        assert "folder" in client.problem(ROMANS, "matches", BODY, "store_unavailable")["detail"]
        assert "folder" in client.get("/readyz").json["matches"]["detail"]


def test_no_new_file_is_made_beside_the_log_of_a_lost_one(site, file):
    site.start()
    file.unlink()
    assert "gone" in site.client.problem(ROMANS, "matches", BODY, "store_unavailable")["detail"]
    assert not file.exists()


def test_a_link_to_a_file_that_is_not_there_is_not_replaced(site, file, tmp_path):
    file.parent.mkdir(0o700)
    file.symlink_to(tmp_path / "unmounted" / file.name)
    assert (
        "No such file"
        in site.client.problem(ROMANS, "matches", BODY, "store_unavailable")["detail"]
    )


def test_a_backup_can_take_the_place_of_the_file(site, open_site, place, file, tmp_path):
    table, eagle, _ = site.start()
    backup = tmp_path / "backup.sqlite3"
    then = eagle.play(after=0)
    assert command(place, "backup", backup).exit_code == 0
    later = eagle.play()

    shutil.rmtree(file.parent)
    file.parent.mkdir(0o700)
    shutil.copy(backup, file)
    eagle.table = Table(open_site(**place), ROMANS, table.id)
    assert eagle.look(after=later["version"]) == then
    eagle.play()
