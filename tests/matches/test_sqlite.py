"""The file of matches: where it is, what befalls it, and its backup."""

import shutil
import sqlite3
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from iudex.cli import main
from iudex.matches import sqlite_file, sqlite_store
from iudex.stores.errors import StoreUnavailable
from tests.matches.tables import ROMANS, TRAJAN, Table
from tests.support.client import Client

BODY = {"seats": ["person", "person"]}


@pytest.fixture
def place(tmp_path):
    return {"IUDEX_MATCHES": str(tmp_path / "matches")}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "matches" / sqlite_file.NAME


def back_up(place, target):
    return CliRunner().invoke(main, ["matches", "backup", str(target)], env=place)


def test_the_default_folder_is_made_at_the_first_match_and_is_private(client, tmp_path):
    client.ok(TRAJAN, "new", players=2, include=["snapshot"])
    assert client.get(f"/v1/games/trajan/matches/{'x' * 22}").json["code"] == "unknown_match"
    condition = {"kind": "sqlite", "available": True, "detail": None, "full": False}
    assert client.get("/readyz").json["matches"] == condition
    assert not (tmp_path / "data").exists()
    client.ok(TRAJAN, "matches", **BODY)
    folder = tmp_path / "data/iudex"
    assert (folder / sqlite_file.NAME).exists()
    assert not any(
        stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (folder, *folder.iterdir())
    )


def test_each_change_is_synced_to_the_disk(site):
    site.start()
    assert site.store._writer.run(lambda sql: sqlite_file.number(sql, "PRAGMA synchronous")) == 2


def test_a_full_store_refuses_new_matches_and_lets_the_others_finish(open_site, place):
    site = open_site(**place, IUDEX_MATCHES_MB="1", IUDEX_MATCHES_PER_MINUTE="off")
    table, eagle = site.start(seats=["person", "random"])
    codes = (site.client.post(TRAJAN, "matches", BODY).json.get("code") for _ in range(500))
    assert next(filter(None, codes)) == "too_many_matches"
    assert 2**20 <= site.store.usage().bytes < 2**20 + 2**15
    table.play_out(eagle)
    eagle.ok("record")


def test_the_last_of_the_disk_is_left_to_matches_under_way(site, monkeypatch):
    _, eagle, _ = site.start()
    monkeypatch.setattr(sqlite_store, "_DISK_RESERVE", 2**60)
    site.client.problem(ROMANS, "matches", BODY, "too_many_matches")
    eagle.play()


def test_a_full_disk_is_a_503_that_loses_nothing(site):
    table, eagle, _ = site.start_trajan()

    def limit(pages):
        site.store._writer.run(
            lambda sql: sqlite_file.number(sql, f"PRAGMA max_page_count={pages}")
        )

    before = table.stored()
    limit(1)
    assert "disk" in site.client.problem(TRAJAN, "matches", BODY, "store_unavailable")["detail"]
    assert table.stored() == before
    limit(10**6)
    eagle.play()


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
    file = folder / sqlite_file.NAME
    back_up(place, file)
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


def test_a_locked_file_is_read_and_not_written(site, file, monkeypatch, open_site, place):
    table, eagle, _ = site.start()
    monkeypatch.setattr(sqlite_file, "LOCK_SECONDS", 0.05)
    eagle.table = Table(open_site(**place), ROMANS, table.id)
    request = eagle.next_request()
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in eagle.refused("act", "store_unavailable", **request)["detail"]
    eagle.ok("act", **request)


def test_a_crowd_waits_for_a_healthy_file_but_not_for_a_locked_one(site, file, monkeypatch):
    site.start()
    monkeypatch.setattr(sqlite_file, "LOCK_SECONDS", 0.05)
    connection = sqlite_file.Connection(file)

    def write(_):
        try:
            connection.run(lambda sql: (sql.execute("BEGIN IMMEDIATE"), time.sleep(0.02)))
        except StoreUnavailable as error:
            return str(error)
        return "written"

    with ThreadPoolExecutor(30) as crowd, closing(sqlite3.connect(file)) as other:
        assert set(crowd.map(write, range(30))) == {"written"}
        other.execute("BEGIN IMMEDIATE")
        assert set(crowd.map(write, range(30))) == {
            "The file of matches stays locked.",
            "The file of matches does not answer in time.",
        }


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


def test_a_link_to_a_file_that_is_not_there_is_named_as_the_cause(site, file, tmp_path):
    file.parent.mkdir(0o700)
    file.symlink_to(tmp_path / "unmounted" / file.name)
    assert "link" in site.client.problem(ROMANS, "matches", BODY, "store_unavailable")["detail"]


def test_a_503_tells_nobody_to_repeat_a_join_that_could_take_a_second_seat(site, file):
    table = site.create()
    file.write_bytes(b"")
    detail = table.spectator.send("join").json["detail"]
    assert detail.endswith("Repeat the request, but a join only if it has a token of your own.")


def test_a_backup_taken_during_play_is_restored(site, open_site, place, file, tmp_path):
    table, eagle, _ = site.start()
    backup = tmp_path / "backup.sqlite3"
    then = eagle.play(after=0)
    assert back_up(place, backup).exit_code == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "exists" in back_up(place, backup).output
    later = eagle.play()

    shutil.rmtree(file.parent)
    file.parent.mkdir(0o700)
    shutil.copy(backup, file)
    eagle.table = Table(open_site(**place), ROMANS, table.id)
    assert eagle.look(after=later["version"]) == then
    eagle.play()
