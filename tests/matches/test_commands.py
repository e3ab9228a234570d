"""`iudex matches`, on either store."""

import gzip
import secrets
import shutil
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from iudex.matches.settings import match_store
from iudex.matches.store import Version
from tests.matches.tables import ROMANS, Caller, Table
from tests.support.match_stores import CREATOR, KEY, command


@pytest.fixture
def other_place(place, tmp_path, shared_redis):
    """An empty store of the other kind."""
    if "://" in place["IUDEX_MATCHES"]:
        return {"IUDEX_MATCHES": str(tmp_path / "other")}
    prefix = f"{secrets.token_hex(4)}:"
    url = shared_redis.url
    return {"IUDEX_MATCHES": url, "IUDEX_REDIS_PREFIX": prefix, "IUDEX_REDIS_TIMEOUT": "10"}


def moved_to(site, person):
    return Caller(Table(site, person.table.game, person.table.id), person.token)


def test_a_backup_moves_every_view_token_and_record_to_the_other_store(
    site, open_site, place, other_place, tmp_path
):
    waiting = site.create().join(name="Ann")
    _, eagle, wolf = site.start_trajan(move_seconds=600)
    eagle.finish_turn()
    table, winner = site.start(seats=["person", "random"])
    table.play_out(winner)
    file = tmp_path / "backup"
    said = command(place, "backup", file).output
    assert said == f"Copied 3 matches from {site.store.location} to {file}.\n"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "Restored 3 matches" in command(other_place, "restore", file).output

    other = open_site(**other_place)
    for person in waiting, eagle, wolf, winner:
        assert moved_to(other, person).look(after=0) == person.look(after=0)
    assert moved_to(other, winner).ok("record") == winner.ok("record")

    later = moved_to(other, wolf).play()
    assert "Restored 0 matches" in command(other_place, "restore", file).output
    assert moved_to(other, wolf).look()["version"] == later["version"]


def test_a_backup_during_play_has_each_match_with_the_log_of_its_version(place, tmp_path):
    store, done = match_store(place), threading.Event()
    store.create(Version(KEY, 1, b"1", "open"), CREATOR)

    def play():
        number = 1
        while not done.is_set():
            number += 1
            assert store.append(Version(KEY, number, b"%d" % number, "started", [b"entry"]))

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play)
        try:
            dumps = [list(match_store(place).dump()) for _ in range(30)]
        finally:
            done.set()
    playing.result()
    assert all(int(dump.match) == dump.number == len(dump.log) + 1 for [dump] in dumps)


def test_a_backup_goes_through_pipes(site, place, other_place):
    site.start()
    backup = command(place, "backup", "-").stdout_bytes
    assert "Restored 1 match " in command(other_place, "restore", "-", input=backup).output


def test_a_backup_replaces_no_file_and_leaves_nothing_where_it_fails(site, place, tmp_path):
    site.start()
    (folder := tmp_path / "backups").mkdir()
    (folder / "old").write_text("old")
    lost = {"IUDEX_MATCHES": str(tmp_path / "mistyped")}
    for where, file, cause in [
        (place, "old", "exists already"),
        (place, "no/folder", "No such file or directory"),
        (lost, "new", "There is no"),
    ]:
        result = command(where, "backup", folder / file)
        assert (result.exit_code, cause in result.output) == (1, True), result.output
    assert [(file.name, file.read_text()) for file in folder.iterdir()] == [("old", "old")]


def another_database(whole):
    with closing(sqlite3.connect(":memory:")) as sql:
        sql.execute("CREATE TABLE matches (striker)")
        return sql.serialize()


BAD_FILES = {
    "empty": (lambda whole: b"", "is empty"),
    "cut in the header": (lambda whole: whole[:90], "cut short"),
    "cut after a page": (lambda whole: whole[:-4096], "cut short"),
    "without its last byte": (lambda whole: whole[:-1], "cut short"),
    "with a changed letter": (lambda whole: whole.replace(b"person", b"parson"), "damaged"),
    "text": (lambda whole: b"Dear diary", "no backup of matches"),
    "another database": (another_database, "no backup of matches"),
    "compressed": (gzip.compress, "gunzip"),
    "a dump of Redis": (lambda whole: b"REDIS0010", "dump of Redis"),
    "of a later release": (lambda whole: whole[:63] + b"\x09" + whole[64:], "later release"),
}


def test_a_file_that_is_no_whole_backup_changes_nothing(site, place, other_place):
    for _ in range(3):
        site.start_trajan()
    whole = command(place, "backup", "-").stdout_bytes
    for name, (spoil, cause) in BAD_FILES.items():
        result = command(other_place, "restore", "-", input=spoil(whole))
        assert (result.exit_code, cause in result.output) == (1, True), (name, result.output)
    assert match_store(other_place).usage().matches == 0


def test_the_whole_matches_of_a_damaged_backup_can_be_restored(site, place, other_place):
    site.create()
    site.create()
    damaged = command(place, "backup", "-").stdout_bytes.replace(b"deal_seed", b"real_seed", 1)
    restored = command(other_place, "restore", "-", "--skip-damaged", input=damaged)
    assert "Restored 1 match " in restored.output


def test_a_copy_of_a_running_stores_files_is_restored_with_its_last_moves(open_site, tmp_path):
    _, eagle, _ = open_site(IUDEX_MATCHES=str(tmp_path / "live")).start()
    eagle.play()
    shutil.copytree(tmp_path / "live", tmp_path / "copy")
    place = {"IUDEX_MATCHES": str(tmp_path / "new")}
    assert command(place, "restore", tmp_path / "copy/matches.sqlite3").exit_code == 0
    assert moved_to(open_site(**place), eagle).look() == eagle.look()


def test_prune_counts_and_removes_the_matches_that_are_unchanged(site, place):
    site.time = 1_000_000_000_000
    old, *_ = site.start()
    site.store.clock = None
    fresh, *_ = site.start()
    assert command(place, "prune", "--older-than", 90, "--dry-run").output == (
        "Would remove 1 match.\n"
    )
    assert old.spectator.send("").status_code == 200
    assert command(place, "prune", "--older-than", 90).output == "Removed 1 match.\n"
    assert [table.spectator.send("").status_code for table in (old, fresh)] == [404, 200]
    for wrong in [], *(["--older-than", days] for days in ("-1", "nan", "soon")):
        assert command(place, "prune", *wrong).exit_code == 2


def test_the_operator_removes_a_match(site, place):
    table, eagle, _ = site.start()
    other = site.create()
    eagle.play()
    assert command(place, "remove", table.id).exit_code == 0
    assert (eagle.send("").json["code"], site.store.log(table.key)) == ("unknown_match", [])
    assert (other.players(), site.store.usage().matches) == (["open", "open"], 1)
    again = command(place, "remove", table.id)
    assert (again.exit_code, "no match with this id" in again.output) == (1, True)


def test_reseat_ends_a_token_and_prints_the_new_one_alone(site, place):
    table, eagle, _ = site.start()
    token = command(place, "reseat", table.id, 0).stdout.removesuffix("\n")
    assert eagle.send("").json["code"] == "unknown_token"
    assert Caller(table, token).play()["seat"] == 0
    for arguments in [table.id, 2], ["mistyped", 0], [site.create(ROMANS).id, 0]:
        result = command(place, "reseat", *arguments)
        assert (result.exit_code, result.stdout, result.stderr[:7]) == (1, "", "Error: ")
