"""/metrics, read as Prometheus reads it."""

import os
import resource
import signal

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import Client
from tests.support.service import fetch, free_port, in_shell, serving, wait_until

NEW = "/v1/games/trajan/new"
on_linux = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


def samples(text):
    return [s for family in text_string_to_metric_families(text) for s in family.samples]


def total(text, name, **labels):
    found = (s for s in samples(text) if s.name == name and labels.items() <= s.labels.items())
    return sum(sample.value for sample in found)


def test_refusals_are_counted_by_rule_and_lookups_by_result(client):
    start = client.ok("trajan", "new", players=2, include=["snapshot", "legal_actions"])
    move = {"snapshot": start["snapshot"], "action": start["legal_actions"][0] | {"seat": 1}}
    for _ in range(2):
        rule = client.problem("trajan", "apply", move, "illegal_action")["rule"]
    client.problem("trajan", "score", {"snapshot": "A" * 22}, "unknown_snapshot")

    text = client.get("/metrics").text
    assert total(text, "iudex_refusals_total", rule=rule) == 2
    assert total(text, "iudex_requests_total", status="409", method="POST") == 2
    assert total(text, "iudex_snapshot_lookups_total", result="hit") == 2
    assert total(text, "iudex_snapshot_lookups_total", result="miss") == 1


def test_a_lookup_in_a_dead_store_is_no_miss(tmp_path):
    client = Client(tmp_path, IUDEX_REDIS_URL=f"redis://127.0.0.1:{free_port()}")
    client.problem("trajan", "score", {"snapshot": "A" * 22}, "store_unavailable")
    text = client.get("/metrics").text
    assert total(text, "iudex_snapshot_lookups_total", result="error") == 1
    assert total(text, "iudex_snapshot_lookups_total") == 1


def test_no_client_can_add_a_series(client):
    def series_after(word):
        client.get(f"/{word}")
        client.get(f"/v1/games/{word}")
        client.get(f"/v1/games/trajan/snapshots/{word}")
        client.get(f"/playground/{word}.js")
        client.request(word.upper(), NEW)
        client.post("trajan", "new", {word: 1})
        client.get("/metrics")
        return [(sample.name, sample.labels) for sample in samples(client.get("/metrics").text)]

    assert series_after("first") == series_after("second")


@pytest.mark.slow
@on_linux
def test_counts_are_summed_over_workers_and_outlive_them():
    with serving(workers=2) as service:
        wait_until(lambda: len(service.worker_ids()) == 2, "both workers")
        workers = service.worker_ids()
        for resting in workers:  # so that each serves half
            os.kill(resting, signal.SIGSTOP)
            assert {fetch(service.url + NEW, {"players": 2}).status for _ in range(10)} == {200}
            os.kill(resting, signal.SIGCONT)
        os.kill(workers[0], signal.SIGKILL)
        wait_until(lambda: workers[0] not in service.worker_ids(), "its end")

        text = fetch(f"{service.url}/metrics").body.decode()
        assert total(text, "iudex_requests_total", route=NEW, status="200") == 20
        assert total(text, "iudex_request_duration_seconds_count", route=NEW) == 20


@pytest.mark.slow
@on_linux
def test_the_referee_works_when_no_file_can_be_written():
    with serving() as service:
        # The worker that replaces this one can write neither counts, nor log, nor snapshots.
        resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (0, 0))
        [worker] = service.worker_ids()
        os.kill(worker, signal.SIGKILL)
        wait_until(lambda: worker not in service.worker_ids(), "its end")

        state = service.post("trajan", "new", {"players": 2}).json["state"]
        assert service.post("trajan", "snapshots", {"state": state}).status == 503
        assert service.post("trajan", "score", {"snapshot": "A" * 22}).status == 503
        assert fetch(f"{service.url}/metrics").status == 200


@pytest.mark.slow
@on_linux
def test_a_line_that_cannot_be_logged_is_counted():
    with serving(command=in_shell('iudex "$@" > /dev/full')) as service:
        text = fetch(f"{service.url}/metrics").body.decode()
        assert total(text, "iudex_log_lines_dropped_total") >= 1
        assert "Traceback" not in service.log.read_text()


def test_the_store_of_matches_shows_how_full_it_is_and_whether_it_can_be_written(tmp_path):
    client = Client(tmp_path, IUDEX_MATCHES_LIMIT="5")
    for _ in range(4):
        client.ok("romans-go-home", "matches", seats=["person", "person"])
    text, condition = client.get("/metrics").text, client.get("/readyz").json["matches"]
    gauges = ("stored", "fill_ratio", "writable")
    assert [total(text, f"iudex_matches_{name}") for name in gauges] == [4, 0.8, 1]
    assert total(text, "iudex_matches_bytes") > 0
    assert total(text, "iudex_match_events_total", event="created") == 4
    assert (condition["nearly_full"], condition["full"]) == (True, False)

    dead = Client(tmp_path, IUDEX_MATCHES=f"redis://127.0.0.1:{free_port()}")
    assert "\niudex_matches_writable 0.0\n" in dead.get("/metrics").text
