"""What the service makes of the matches that a store gives it."""

import zlib

import pytest

from iudex.matches import codec
from iudex.matches.store import Version
from tests.support.match_stores import OTHER_KEY


def of_a_later_format(key, match):
    text = b'{"format":3}'
    return b"%08x " % zlib.crc32(text, zlib.crc32(key)) + text


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda key, match: match.replace(b'"version":3', b'"version":4'), "damaged"),
        (lambda key, match: match[:-1], "damaged"),
        (
            lambda key, match: codec.encode_match(OTHER_KEY, codec.decode_match(key, match)),
            "damaged",
        ),
        (of_a_later_format, "format 3, from a later release"),
    ],
)
def test_a_match_that_cannot_be_read_is_a_503_and_is_left_as_it_is(site, damage, said):
    table, eagle, _ = site.start()
    other = site.create()
    damaged = damage(table.key, table.stored()[0])
    site.store.append(Version(table.key, 4, damaged, "started"))
    for route in ("", "join", "leave"):
        problem = eagle.send(route).json
        assert (problem["status"], problem["code"]) == (503, "store_unavailable")
        assert said in problem["detail"]
    assert table.stored()[0] == damaged
    other.join()


def test_a_damaged_log_is_never_replayed(site, monkeypatch):
    table, eagle, _ = site.start()
    for _ in range(6):
        eagle.play()
        eagle.undo()
    entries = table.stored()[1]
    for log in ([], [entry.replace(b'"seat":0', b'"seat":1') for entry in entries]):
        monkeypatch.setattr(site.store, "log", lambda *_, log=log: log)
        assert "damaged" in eagle.send("", after=0).json["detail"]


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
