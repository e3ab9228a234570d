"""`wait`, on real services."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from iudex.api.long_polls import _warn_once
from tests.support.remote_match import RemoteMatch, reply_on, wait_for_waiting
from tests.support.service import fetch, in_shell, serving


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def settings(request, tmp_path_factory):
    if request.param == "sqlite":
        return {"IUDEX_MATCHES": str(tmp_path_factory.mktemp("matches"))}
    url = request.getfixturevalue("shared_redis").url
    return {"IUDEX_MATCHES": url, "IUDEX_REDIS_TIMEOUT": "10"}


@pytest.fixture(scope="module")
def pair(settings):
    """Two instances on one store."""
    with serving(**settings) as first, serving(**settings) as second:
        yield first, second


def woken(connection):
    """The reply, which must have come before a wait of 25 seconds could be up."""
    connection.settimeout(20)
    status, reply = reply_on(connection)
    assert status == 200, reply
    return reply


def test_a_move_wakes_those_who_wait_for_its_match_on_any_instance(pair):
    match, other = RemoteMatch(pair[0]), RemoteMatch(pair[0])
    undisturbed = other.begin_waiting(pair[1], other.version)
    for version in (3, 4, 5):
        waiting = [match.begin_waiting(service, version) for service in pair]
        wait_for_waiting(pair[0], 1)
        wait_for_waiting(pair[1], 2)
        match.play(pair[0], 0)
        for reply in map(woken, waiting):
            assert (reply["version"], reply["events_after"]) == (version + 1, version)
            assert reply["view"]["events"][0]["type"] == "acted"
    other.ok(pair[0], 1, "leave")
    assert woken(undisturbed)["seats"][1]["player"] == "greedy"


def test_a_poll_answers_when_any_of_its_matches_changes_on_any_instance(pair):
    matches = RemoteMatch(pair[0], "trajan"), RemoteMatch(pair[0])
    entries = [{"game": m.path.split("/")[3], "match": m.id, "after": 3} for m in matches]
    body = {"matches": [*entries, entries[0] | {"match": "unknown"}], "wait": 25}
    with ThreadPoolExecutor() as pool:
        polling = pool.submit(fetch, f"{pair[1].url}/v1/matches/poll", body)
        wait_for_waiting(pair[1], 1)
        matches[1].play(pair[0], 0)
        listed = polling.result(timeout=20).json["matches"]
    assert [each.get("version") for each in listed] == [3, 4, None]


def test_a_wait_for_what_has_happened_or_without_after_answers_at_once(pair):
    match = RemoteMatch(pair[0])
    assert woken(match.begin_waiting(pair[1], 2))["version"] == 3
    assert woken(match.begin_waiting(pair[1], ""))["events_after"] is None


def test_when_the_time_is_up_the_reply_is_as_usual(pair):
    match, began = RemoteMatch(pair[0]), time.monotonic()
    assert match.ok(pair[1], 0, after=3, wait=0.5) == match.ok(pair[1], 0, after=3)
    assert time.monotonic() - began >= 0.5


def test_a_request_that_hangs_up_is_let_go(pair):
    match = RemoteMatch(pair[0])
    with match.begin_waiting(pair[1], match.version):
        wait_for_waiting(pair[1], 1)
    wait_for_waiting(pair[1], 0, seconds=20)


@pytest.mark.slow
def test_a_client_that_only_waits_sees_a_clock_run_out_and_the_bot_move(pair):
    match = RemoteMatch(pair[0], "trajan", options={"quick_setup": True}, move_seconds=5)
    timed_out, acted, *_ = woken(match.begin_waiting(pair[1], 3))["view"]["events"]
    assert (timed_out["type"], acted["type"], acted["seat"]) == ("seat_timed_out", "acted", 0)


@pytest.mark.slow
def test_a_client_that_only_waits_sees_the_bots_of_a_dead_process_move(pair, settings):
    with serving(**settings) as doomed:
        match = RemoteMatch(doomed, seats=["person", "search", "search", "search"])
        doomed.kill()
    reply = match.ok(pair[1], 0)
    assert len(reply["view"]["status"]["to_act"]) > 1
    while len(reply["view"]["status"]["to_act"]) > 1:
        reply = woken(match.begin_waiting(pair[1], reply["version"]))


@pytest.mark.slow
def test_past_its_places_a_worker_refuses_to_wait_and_when_it_stops_it_answers_all():
    # With so few files, it has 64 connections, and 48 of them for waiting.
    few_files = in_shell('ulimit -n 128 && iudex "$@"')
    with serving(command=few_files) as service:
        match = RemoteMatch(service)
        waiting = [match.begin_waiting(service, match.version) for _ in range(48)]
        wait_for_waiting(service, 48)
        refused = match.send(service, 0, after=match.version, wait=25)
        assert (refused.status, refused.headers["Retry-After"]) == (429, "1")
        match.ok(service, 0, after=match.version - 1, wait=25)
        service.process.send_signal(signal.SIGTERM)
        assert {woken(connection)["version"] for connection in waiting} == {match.version}


def test_a_server_that_cannot_hold_requests_cuts_the_wait_short_and_warns(site, caplog):
    _warn_once.cache_clear()
    _, eagle, _ = site.start()
    began = time.monotonic()
    assert [eagle.look(after=3, wait=25)["version"] for _ in range(2)] == [3, 3]
    assert time.monotonic() - began < 25
    assert caplog.text.count("cannot hold requests") == 1
